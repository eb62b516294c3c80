//! Runs one event in a transaction, and only then sends its frames, so nothing is seen that has not been saved.

use throughline_protocol::api::ApiError;
use throughline_protocol::live::ServerFrame;

use super::alarm;
use super::platform::LiveObject;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::OutboxMessage;
use crate::event::{Event, outbox};
use crate::host::Host;
use crate::json::write;
use crate::object::Cleanup;
use crate::objects;

/// What is left to do once an event has been saved and its frames sent.
pub(super) struct Outcome {
    pub answer: String,
    pub messages: Vec<OutboxMessage>,
    pub cleanup: Option<Cleanup>,
}

/// Runs one event, and sends the frames that come of it.
pub(super) async fn run(instance: &impl LiveObject, event: Event<String>) -> Result<Outcome> {
    let host = instance.host();
    let is_tick = matches!(event, Event::Tick);
    let mut seed = [0; 8];
    let mut event = Some(event);
    let mut result = None;
    host.fill_random(&mut seed)?;
    let is_fresh = instance.take_is_fresh();
    instance.transact(&mut |database| {
        let mut cx = EventContext::new(
            database,
            instance,
            host.settings(),
            host.now(),
            is_fresh,
            u64::from_le_bytes(seed),
        );
        cx.scratch = instance.scratch();
        let answer = objects::handle_event(instance.kind(), &mut cx, event.take().ok_or(ApiError::ServerFault)?)?;
        let messages = if cx.has_tables {
            outbox::take_due(&mut cx)?
        } else {
            Vec::new()
        };
        result = Some((
            Outcome {
                answer,
                messages,
                cleanup: cx.cleanup,
            },
            cx.frames,
            cx.changed_peers,
            cx.wake_at,
        ));
        Ok(())
    })?;
    let (outcome, frames, changed_peers, wake_at) = result.ok_or(ApiError::ServerFault)?;
    for peer in changed_peers.iter() {
        instance.keep(peer);
    }
    for (sockets, frame) in frames {
        instance.send_to_all(&sockets, &write(&frame)?);
        if matches!(frame, ServerFrame::Bye { .. }) {
            sockets.iter().for_each(|socket| instance.close(socket));
        }
    }
    match wake_at {
        // A tick knows all that the object waits for.
        _ if is_tick && instance.alarm().await? != wake_at => instance.set_alarm(wake_at).await?,
        Some(time) if !is_tick => alarm::set_no_later_than(instance, time).await?,
        _ => {}
    }
    Ok(outcome)
}
