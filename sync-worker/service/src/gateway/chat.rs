//! The calls for chat.

use serde::de::DeserializeOwned;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::chat::{Chat, MAX_MESSAGE_CHARS, tidy_message};
use throughline_protocol::ids::{GameCode, PlayerTag};
use throughline_protocol::live::tidy_code;
use throughline_protocol::social::{Overview, PlayerRef};

use super::context::Gateway;
use super::own::Caller;
use crate::error::Result;
use crate::host::Host;
use crate::requests::game_match::MatchRequest;
use crate::requests::inbox::{ChatRequest, InboxRequest, Words};
use crate::requests::players::Entrant;
use crate::requests::throttle::Rate;
use crate::stub::Stub;

const MESSAGES: Rate = Rate {
    attempts: 30,
    minutes: 1,
};
/// On one machine, each has a file rewritten.
const DELETIONS: Rate = Rate {
    attempts: 60,
    minutes: 60,
};
/// How many of a reported player's latest messages go to the moderator.
const QUOTED: usize = 30;

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn say(&self, caller: &Caller, api::Say { whom, text, key }: api::Say) -> Result<Chat> {
        self.visit(caller, None).await?.unless_suspended()?;
        let text = tidy_message(&text);
        match text.chars().count() {
            0 => return Err(ApiError::BadRequest),
            length if length > MAX_MESSAGE_CHARS => return Err(ApiError::RequestTooLarge),
            _ => {}
        }
        self.check_disk().await?;
        self.count(&format!("messages of {}", caller.account), MESSAGES).await?;
        let (to, shares_room) = match &whom {
            PlayerRef::Opponent(code) => (self.companion(caller, code).await?, true),
            PlayerRef::Code(_) | PlayerRef::Tag(_) => (self.find(caller, &whom, true).await?.0.entrant, false),
        };
        let request = ChatRequest::Say {
            to,
            shares_room,
            words: Words { key, text },
        };
        self.inbox(&caller.account, InboxRequest::Chat(request)).await
    }

    async fn companion(&self, caller: &Caller, code: &GameCode) -> Result<Entrant> {
        let room = Stub::named(&tidy_code::<GameCode>(code).ok_or(ApiError::NotFound)?);
        let request = MatchRequest::Companion {
            account: caller.account.clone(),
        };
        self.ask::<Option<Entrant>, _>(room, &request)
            .await?
            .ok_or(ApiError::NotFound)
    }

    async fn chat<T: DeserializeOwned>(&self, caller: &Caller, request: ChatRequest) -> Result<T> {
        self.visit(caller, None).await?;
        self.inbox(&caller.account, InboxRequest::Chat(request)).await
    }

    pub(super) async fn read_chat(&self, caller: &Caller, api::ReadChat { tag }: api::ReadChat) -> Result<Chat> {
        self.chat(caller, ChatRequest::Read { tag }).await
    }

    pub(super) async fn mute_chat(
        &self,
        caller: &Caller,
        api::MuteChat { tag, is_muted }: api::MuteChat,
    ) -> Result<Overview> {
        self.chat(caller, ChatRequest::Mute { tag, is_muted }).await
    }

    pub(super) async fn delete_chat(
        &self,
        caller: &Caller,
        api::DeleteChat { tag }: api::DeleteChat,
    ) -> Result<Overview> {
        self.authenticate(caller).await?;
        self.count(&format!("chat deletions of {}", caller.account), DELETIONS)
            .await?;
        self.chat(caller, ChatRequest::Delete { tag }).await
    }

    /// What this player has lately said to the caller. It is the server's copy, so a reporter cannot make it up.
    pub(super) async fn quote(&self, caller: &Caller, tag: PlayerTag) -> Result<Vec<String>> {
        let Chat { mut messages } = self.chat(caller, ChatRequest::Quote { tag }).await?;
        messages.retain(|message| !message.is_own);
        Ok(messages
            .drain(messages.len().saturating_sub(QUOTED)..)
            .map(|message| message.text)
            .collect())
    }
}
