//! The owner's part in the lobby: whom they are not shown there, and being told that somebody is waiting.

use throughline_protocol::ids::PlayerTag;
use throughline_protocol::lobby::LOBBY_PUSHES_A_DAY;
use throughline_protocol::social::{Measure, PushKind};

use super::pushes::Push;
use super::state::Inbox;
use crate::durations::{DAY_MS, HOUR_MS};
use crate::error::Result;
use crate::requests::lobby::LobbyRequest;
use crate::secret;
use crate::stub::Stub;

/// Nobody waits much longer.
const PUSH_LIFE_SECONDS: u64 = 180;

impl Inbox<'_, '_> {
    pub(super) fn shunned(&self) -> Result<Vec<PlayerTag>> {
        Ok([self.blocked()?, self.blockers()?].concat())
    }

    /// For a lobby that is open already. One that is opened later asks.
    pub(super) fn tell_lobby_of_blocks(&mut self) -> Result<()> {
        if self.listeners().is_empty() {
            return Ok(());
        }
        let request = LobbyRequest::Shun {
            viewer: secret::tag(&self.owner.account),
            hidden: self.shunned()?,
        };
        self.cx.post_fleeting(Stub::shard(&self.owner.account), &request, None)
    }

    /// Follows any change of the subscriptions.
    pub(super) fn follow_listening(&mut self) -> Result<()> {
        let is_listening = self
            .subscriptions()?
            .iter()
            .any(|subscription| subscription.takes(PushKind::Lobby));
        if std::mem::replace(&mut self.owner.is_listening, is_listening) == is_listening {
            return Ok(());
        }
        let account = self.owner.account.clone();
        let shard = Stub::shard(&account);
        self.trace(&shard.object)?;
        self.cx
            .post(shard, &LobbyRequest::Listen { account, is_listening }, None, 0)
    }

    pub(super) fn tell_of_wait(&mut self, by: &PlayerTag) -> Result<()> {
        let now = self.cx.now;
        let recent = Vec::from_iter(self.owner.lobby_pushes.iter().copied().filter(|at| now < at + DAY_MS));
        let is_too_soon = recent.len() >= LOBBY_PUSHES_A_DAY || recent.iter().any(|at| now < at + HOUR_MS);
        if is_too_soon
            || *by == secret::tag(&self.owner.account)
            || self.shunned()?.contains(by)
            || self.is_under(&Measure::Suspend)
        {
            return Ok(());
        }
        let push = Push {
            kind: PushKind::Lobby,
            word: "wanted",
            who: None,
            subject: "lobby",
            path: "online".to_owned(),
            life_seconds: PUSH_LIFE_SECONDS,
            is_urgent: true,
        };
        if self.push(&push)? {
            self.owner.lobby_pushes = [recent, vec![now]].concat();
        }
        Ok(())
    }
}
