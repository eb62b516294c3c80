//! Sends an event's messages. Those for different objects go together, so that none waits on another's answer.

use std::collections::BTreeMap;

use futures::future::join_all;

use super::alarm;
use super::platform::LiveObject;
use super::transaction::{Outcome, run};
use crate::call::send;
use crate::error::Result;
use crate::event::message::OutboxMessage;
use crate::event::{Event, outbox};
use crate::host::Host;
use crate::json::{read, write};
use crate::object::{Cleanup, Kind, Object};
use crate::push::{self, Delivery};

/// Delivers the outcome's messages, and those that their answers lead to. Gives the most that any event on the way asked for.
async fn deliver(instance: &impl LiveObject, outcome: Outcome) -> Result<Option<Cleanup>> {
    let mut cleanup = outcome.cleanup;
    // Matches come first: a ladder has to rate a deleted player's resignation before it forgets them.
    let is_for_match = |message: &OutboxMessage| message.to.as_ref().is_some_and(|object| object.kind == Kind::Match);
    let (for_matches, others): (Vec<OutboxMessage>, Vec<OutboxMessage>) =
        outcome.messages.into_iter().partition(is_for_match);
    for messages in [for_matches, others] {
        let deliveries = lanes(messages).map(|lane| Box::pin(deliver_in_order(instance, lane)));
        for asked in join_all(deliveries).await {
            cleanup = cleanup.max(asked?);
        }
    }
    Ok(cleanup)
}

/// Letters for one object keep their order. Each push goes by itself.
fn lanes(messages: Vec<OutboxMessage>) -> impl Iterator<Item = Vec<OutboxMessage>> {
    let mut by_object: BTreeMap<Object, Vec<OutboxMessage>> = BTreeMap::new();
    let mut pushes = Vec::new();
    for message in messages {
        match message.to.clone() {
            Some(object) => by_object.entry(object).or_default().push(message),
            None => pushes.push(vec![message]),
        }
    }
    by_object.into_values().chain(pushes)
}

async fn deliver_in_order(instance: &impl LiveObject, messages: Vec<OutboxMessage>) -> Result<Option<Cleanup>> {
    let mut cleanup = None;
    for message in messages {
        let Some(answer) = attempt(instance, &message).await? else {
            continue;
        };
        if let Some(id) = message.id {
            instance.transact(&mut |database| outbox::forget(database, id))?;
        }
        if let Some(event) = message
            .follow_up
            .and_then(|follow_up| Event::of_answer(follow_up, answer))
        {
            cleanup = cleanup.max(deliver(instance, run(instance, event).await?).await?);
        }
    }
    Ok(cleanup)
}

/// `None` if the message is left in the outbox for a later tick.
async fn attempt(instance: &impl LiveObject, message: &OutboxMessage) -> Result<Option<String>> {
    let Some(object) = &message.to else {
        return match push::deliver(instance.host(), read(&message.request)?).await {
            Delivery::Finished => write(&false).map(Some),
            Delivery::SubscriptionIsDead => write(&true).map(Some),
            Delivery::Retry { parcel, after_ms } => {
                let message = OutboxMessage {
                    request: write(&parcel)?,
                    ..message.clone()
                };
                postpone(instance, &message, after_ms).await.map(|()| None)
            }
        };
    };
    let answer = send(instance.host(), object, message.request.clone()).await.ok();
    if answer.is_none() && message.id.is_none() && !message.is_fleeting {
        postpone(instance, message, outbox::RETRY_MS).await?;
    }
    Ok(answer)
}

async fn postpone(instance: &impl LiveObject, message: &OutboxMessage, after_ms: u64) -> Result<()> {
    let due_at = instance.host().now() + after_ms;
    instance.transact(&mut |database| outbox::postpone(database, message, due_at))?;
    alarm::set_no_later_than(instance, due_at).await
}

/// A message that cannot be delivered now stays in the outbox, and a later tick tries again.
pub(super) async fn process(instance: &impl LiveObject, event: Event<String>) -> Result<String> {
    let mut outcome = run(instance, event).await?;
    let answer = std::mem::take(&mut outcome.answer);
    if let Some(cleanup) = deliver(instance, outcome).await? {
        instance.clean_up(cleanup).await?;
    }
    Ok(answer)
}
