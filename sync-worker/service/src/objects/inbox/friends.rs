//! Friends and blocks. Each side keeps its own view, and tells the other where it stands.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::AccountId;
use throughline_protocol::live::ServerFrame;
use throughline_protocol::social::{Contact, MAX_FRIENDS, Measure, Presence, Relationship, RelationshipChange, Topic};

use super::state::Inbox;
use crate::error::Result;
use crate::json::{read, write};
use crate::object::Object;
use crate::requests::inbox::{FriendState, InboxRequest, PlayerCard};
use crate::sql::sql;
use crate::stub::Stub;

const MAX_BLOCKED: usize = 2_000;
/// Any more are dropped.
const MAX_ASKING: usize = 200;

impl Inbox<'_, '_> {
    /// Each with its account.
    pub(super) fn contacts(&self) -> Result<Vec<(AccountId, Contact)>> {
        let rows = sql!(self.cx.database, "SELECT account, contact FROM contacts ORDER BY rowid")?;
        rows.iter().map(|row| Ok((row.id(0), read(&row.text(1))?))).collect()
    }

    /// With the stamp of the last message from them.
    fn contact(&self, account: &AccountId) -> Result<Option<(Contact, u64)>> {
        let rows = sql!(
            self.cx.database,
            "SELECT contact, stamp FROM contacts WHERE account = ?",
            account
        )?;
        rows.first()
            .map(|row| Ok((read(&row.text(0))?, row.number(1))))
            .transpose()
    }

    pub(super) fn tie_to(&self, account: &AccountId) -> Result<Relationship> {
        Ok(self
            .contact(account)?
            .map_or(Relationship::Stranger, |(contact, _)| contact.tie))
    }

    pub(super) fn has_blocked(&self, account: &AccountId) -> Result<bool> {
        Ok(self.tie_to(account)? == Relationship::Blocked)
    }

    fn count(&self, ties: &[Relationship]) -> Result<usize> {
        Ok(self
            .contacts()?
            .iter()
            .filter(|(_, contact)| ties.contains(&contact.tie))
            .count())
    }

    fn put(&mut self, party: &PlayerCard, tie: Relationship, presence: Presence, stamp: u64) -> Result<()> {
        let PlayerCard { code, entrant } = party.clone();
        self.trace(&Object::inbox(&entrant.account))?;
        if tie == Relationship::Stranger {
            return sql!(
                self.cx.database,
                "DELETE FROM contacts WHERE account = ?",
                &entrant.account
            )
            .map(drop);
        }
        let presence = if tie == Relationship::Friend {
            presence
        } else {
            Presence::Offline
        };
        let contact = write(&Contact {
            code,
            player: entrant.player,
            tie,
            presence,
        })?;
        let put = "INSERT INTO contacts VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET contact = excluded.contact, stamp = max(stamp, excluded.stamp)";
        sql!(self.cx.database, put, &entrant.account, &contact, stamp).map(drop)
    }

    fn friend_state(&mut self, tie: Relationship, is_blocking: Option<bool>) -> InboxRequest {
        let presence = if tie == Relationship::Friend {
            self.owner.presence
        } else {
            Presence::Offline
        };
        let is_willing = matches!(tie, Relationship::Asked | Relationship::Friend);
        InboxRequest::Relate(FriendState {
            from: self.party(),
            stamp: self.next_revision(),
            is_willing,
            is_blocking,
            presence,
        })
    }

    fn send_friend_state(&mut self, account: &AccountId, tie: Relationship, is_blocking: Option<bool>) -> Result<()> {
        let friend_state = self.friend_state(tie, is_blocking);
        self.cx.post_to_inbox(account, friend_state)
    }

    pub(super) fn tell_contacts(&mut self, ties: &[Relationship]) -> Result<()> {
        let contacts = self
            .contacts()?
            .into_iter()
            .filter(|(_, contact)| ties.contains(&contact.tie));
        Vec::from_iter(contacts)
            .iter()
            .try_for_each(|(account, contact)| self.send_friend_state(account, contact.tie, None))
    }

    pub(super) fn follow_presence(&mut self) -> Result<()> {
        let presence = self
            .listeners()
            .iter()
            .map(|peer| peer.presence)
            .max()
            .unwrap_or_default();
        if std::mem::replace(&mut self.owner.presence, presence) == presence {
            return Ok(());
        }
        self.excuse_from_knockouts()?;
        let friend_state = self.friend_state(Relationship::Friend, None);
        for (account, _) in self
            .contacts()?
            .into_iter()
            .filter(|(_, contact)| contact.tie == Relationship::Friend)
        {
            self.cx.post_unsaved(Stub::named(&account), &friend_state, None)?;
        }
        Ok(())
    }

    pub(super) fn wish(&mut self, party: PlayerCard, wish: RelationshipChange) -> Result<()> {
        let before = self.tie_to(&party.entrant.account)?;
        let after = match (wish, before) {
            (RelationshipChange::Befriend, Relationship::Asked | Relationship::Friend)
            | (RelationshipChange::Part, Relationship::Stranger)
            | (RelationshipChange::Block, Relationship::Blocked) => {
                return Ok(());
            }
            (RelationshipChange::Befriend, _) if self.is_under(&Measure::Suspend) => return Err(ApiError::Suspended),
            (RelationshipChange::Befriend, _)
                if self.count(&[Relationship::Asked, Relationship::Friend])? >= MAX_FRIENDS =>
            {
                return Err(ApiError::Full);
            }
            (RelationshipChange::Befriend, Relationship::Asking) => Relationship::Friend,
            (RelationshipChange::Befriend, _) if self.is_under(&Measure::Mute) => return Err(ApiError::Muted),
            (RelationshipChange::Befriend, _) => Relationship::Asked,
            (RelationshipChange::Part, _) => Relationship::Stranger,
            (RelationshipChange::Block, _) if self.count(&[Relationship::Blocked])? >= MAX_BLOCKED => {
                return Err(ApiError::Full);
            }
            (RelationshipChange::Block, _) => Relationship::Blocked,
        };
        self.put(&party, after, Presence::Offline, 0)?;
        self.drop_notice(&party.code)?;
        let is_blocking = [before, after]
            .contains(&Relationship::Blocked)
            .then_some(after == Relationship::Blocked);
        if let Some(is_blocked) = is_blocking {
            self.spread_block(&party.entrant.player.tag, is_blocked)?;
            self.tell_lobby_of_blocks()?;
        }
        self.announce();
        self.send_friend_state(&party.entrant.account, after, is_blocking)
    }

    pub(super) fn relate(
        &mut self,
        FriendState {
            from,
            stamp,
            is_willing,
            is_blocking,
            presence,
        }: FriendState,
    ) -> Result<()> {
        if let Some(is_blocking) = is_blocking {
            self.store_blocker(&from.entrant.account, stamp, is_blocking)?;
            self.tell_lobby_of_blocks()?;
        }
        let known = self.contact(&from.entrant.account)?;
        if known.as_ref().is_some_and(|&(_, last)| stamp <= last) {
            return Ok(());
        }
        let before = known
            .as_ref()
            .map_or(Relationship::Stranger, |(contact, _)| contact.tie);
        let after = match (before, is_willing) {
            (Relationship::Blocked, _) => Relationship::Blocked,
            (_, false) => Relationship::Stranger,
            (Relationship::Stranger, true) if self.count(&[Relationship::Asking])? >= MAX_ASKING => {
                Relationship::Stranger
            }
            (Relationship::Stranger | Relationship::Asking, true) => Relationship::Asking,
            (Relationship::Asked | Relationship::Friend, true) => Relationship::Friend,
        };
        self.put(&from, after, presence, stamp)?;
        let who = Some(from.entrant.player.clone());
        match (before, after) {
            (Relationship::Stranger, Relationship::Asking) => self.notify(Topic::Request, &from.code, who)?,
            (Relationship::Asked, Relationship::Friend) => self.notify(Topic::Accepted, &from.code, who)?,
            (Relationship::Asking, Relationship::Stranger) => self.drop_notice(&from.code)?,
            _ => {}
        }
        if before != after
            || known
                .as_ref()
                .is_some_and(|(contact, _)| contact.player != from.entrant.player)
        {
            self.announce();
        } else if after == Relationship::Friend {
            self.tell(&ServerFrame::Presence {
                code: from.code.clone(),
                presence,
            });
        }
        // A new friend needs our presence. A parting is echoed, in case a message of ours crossed it.
        if before != after && matches!(before, Relationship::Asked | Relationship::Friend) {
            self.send_friend_state(&from.entrant.account, after, None)?;
        }
        Ok(())
    }
}
