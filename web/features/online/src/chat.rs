//! The conversation that is on show, and the messages that the server does not have yet.

use throughline_core::{Context, Step};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{ReadChat, Say};
use throughline_protocol::chat::{Chat, Conversation, tidy_message};
use throughline_protocol::ids::PlayerTag;
use throughline_protocol::social::PlayerRef;

use crate::answers::{key_of, send};
use crate::online::Online;

pub(crate) struct Unsent {
    pub to: PlayerTag,
    pub call: Say,
    /// It then waits for the player to try again.
    pub error: Option<ClientError>,
}

#[derive(Default)]
pub(crate) struct Chats {
    /// With whom the open page or sheet is.
    pub open: Option<PlayerTag>,
    /// The messages that were last fetched, and with whom they are.
    pub fetched: Option<(PlayerTag, Chat)>,
    /// The conversation that was last asked for, and its latest message then.
    asked: Option<(PlayerTag, u64)>,
    /// They go one at a time, to keep their order.
    pub unsent: Vec<Unsent>,
    is_sending: bool,
}

impl Chats {
    pub fn say(&mut self, to: PlayerTag, whom: PlayerRef, typed: &str, step: &mut Step) {
        let text = tidy_message(typed);
        if !text.is_empty() {
            self.unsent.push(Unsent {
                to,
                call: Say {
                    whom,
                    text,
                    key: step.rng.next_u32(),
                },
                error: None,
            });
        }
    }

    pub fn try_again(&mut self) {
        self.unsent.iter_mut().for_each(|unsent| unsent.error = None);
        self.asked = None;
    }

    /// What was on its way is sent again, which does no harm.
    pub fn lose_store(&mut self) {
        self.is_sending = false;
        self.try_again();
    }

    pub fn finish_saying(&mut self, call: &Say, answer: Result<Chat, ClientError>) {
        self.is_sending = false;
        let Some(place) = self.unsent.iter().position(|unsent| unsent.call == *call) else {
            return;
        };
        match answer {
            Ok(chat) => {
                let to = self.unsent.remove(place).to;
                self.receive(to, chat);
            }
            Err(error) => self.unsent[place].error = Some(error),
        }
    }

    /// Answers can cross, so one that ends earlier than the last is passed over.
    pub fn receive(&mut self, with: PlayerTag, chat: Chat) {
        let last = |chat: &Chat| chat.messages.last().map(|message| message.id);
        let is_stale = self
            .fetched
            .as_ref()
            .is_some_and(|(tag, known)| *tag == with && last(known) > last(&chat));
        if !is_stale && self.open.as_ref() == Some(&with) {
            self.fetched = Some((with, chat));
        }
    }
}

impl Online {
    pub fn conversations(&self) -> impl Iterator<Item = &Conversation> {
        self.inbox.overview.iter().flat_map(|overview| &overview.conversations)
    }

    pub fn conversation(&self, with: &PlayerTag) -> Option<&Conversation> {
        self.conversations()
            .find(|conversation| conversation.player.tag == *with)
    }

    pub fn keep_chatting(&mut self, cx: &mut Context) {
        if !self.chats.is_sending
            && let Some(next) = self.chats.unsent.iter().find(|unsent| unsent.error.is_none())
        {
            send(&key_of(&next.call), false, &mut cx.step);
            self.chats.is_sending = true;
        }
        // Fetching marks it as read, so it has to be in view.
        let Some(tag) = self
            .chats
            .open
            .clone()
            .filter(|_| cx.device.is_visible && cx.store.is_signed_in())
        else {
            self.chats.asked = None;
            return;
        };
        let latest = Some((
            tag.clone(),
            self.conversation(&tag).map_or(0, |conversation| conversation.last),
        ));
        if self.chats.asked != latest {
            self.chats.asked = latest;
            self.answers.ask(&ReadChat { tag }, false, &mut cx.step);
        }
    }
}
