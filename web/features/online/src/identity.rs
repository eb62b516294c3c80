//! Keeps the name that others see in step with the profile's.

use throughline_core::summary::{self, NAME_SENT, NameSent};
use throughline_core::{Context, Preference};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{ApiError, ChooseName};

use crate::answers::key_of;
use crate::online::Online;

fn is_registered(cx: &Context) -> bool {
    cx.store
        .membership()
        .is_some_and(|membership| membership.name.is_some())
}

impl Online {
    /// A device whose player has made no choice sends nothing, since their profile may have yet to arrive.
    pub fn publish_name(&mut self, cx: &mut Context) {
        let name = summary::public_name(cx);
        let sent = self.local.get_json::<NameSent>(NAME_SENT);
        let is_sent = sent.is_some_and(|sent| sent.name == name && sent.is_registered == is_registered(cx));
        let call = ChooseName { name };
        let has_chosen = cx.preference(Preference::ShowName) != "ask";
        let has_failed = matches!(self.answers.result(&key_of(&call)), Some(Err(_)));
        if has_chosen
            && !is_sent
            && !has_failed
            && self.inbox.is_connected()
            && !self.answers.is_waiting_for::<ChooseName>()
        {
            self.answers.ask(&call, false, &mut cx.step);
        }
    }

    /// A failure that is not about the name is tried again on the next page.
    pub fn note_name_sent(&self, ChooseName { name }: ChooseName, error: Option<ClientError>, cx: &mut Context) {
        let refusal = match error {
            None => None,
            Some(ClientError::Refused(
                error @ (ApiError::BadName | ApiError::RudeName | ApiError::NameTaken | ApiError::Muted),
            )) => Some(error),
            Some(_) => return,
        };
        self.local.set_json(
            NAME_SENT,
            &NameSent {
                name,
                is_registered: is_registered(cx),
                refusal,
            },
            &mut cx.step,
        );
    }
}
