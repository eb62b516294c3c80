//! Friends and blocks. Each side keeps its own view, and tells the other where it stands.

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Refusal;
use throughline_protocol::live::Down;
use throughline_protocol::social::{Contact, MAX_FRIENDS, Measure, Presence, Tie, Topic, Wish};

use super::{Inbox, Order, Party};
use crate::object::{read, write};
use crate::sql::sql;
use crate::{Object, Result, live};

const MAX_BLOCKED: usize = 2_000;
/// Any more are dropped.
const MAX_ASKING: usize = 200;

/// The whole of one side, so that only the latest matters. To the other player, a block looks like any parting.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stance {
    from: Party,
    stamp: u64,
    is_willing: bool,
    /// Only where a block is made or lifted.
    #[serde(default)]
    is_blocking: Option<bool>,
    presence: Presence,
}

impl Inbox<'_, '_> {
    /// Each with its account.
    pub(super) fn contacts(&self) -> Result<Vec<(String, Contact)>> {
        let rows = sql!(
            self.scene.database,
            "SELECT account, contact FROM contacts ORDER BY rowid"
        )?;
        rows.iter().map(|row| Ok((row.text(0), read(&row.text(1))?))).collect()
    }

    /// With the stamp of the last letter from them.
    fn contact(&self, account: &str) -> Result<Option<(Contact, u64)>> {
        let rows = sql!(
            self.scene.database,
            "SELECT contact, stamp FROM contacts WHERE account = ?",
            account
        )?;
        rows.first()
            .map(|row| Ok((read(&row.text(0))?, row.number(1))))
            .transpose()
    }

    fn tie_to(&self, account: &str) -> Result<Tie> {
        Ok(self.contact(account)?.map_or(Tie::Stranger, |(contact, _)| contact.tie))
    }

    pub(super) fn has_blocked(&self, account: &str) -> Result<bool> {
        Ok(self.tie_to(account)? == Tie::Blocked)
    }

    fn count(&self, ties: &[Tie]) -> Result<usize> {
        Ok(self
            .contacts()?
            .iter()
            .filter(|(_, contact)| ties.contains(&contact.tie))
            .count())
    }

    fn put(&mut self, party: &Party, tie: Tie, presence: Presence, stamp: u64) -> Result<()> {
        let Party { code, entrant } = party.clone();
        self.trace(&Object::inbox(&entrant.account))?;
        if tie == Tie::Stranger {
            return sql!(
                self.scene.database,
                "DELETE FROM contacts WHERE account = ?",
                &entrant.account
            )
            .map(drop);
        }
        let presence = if tie == Tie::Friend {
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
        sql!(self.scene.database, put, &entrant.account, &contact, stamp).map(drop)
    }

    fn stance(&mut self, tie: Tie, is_blocking: Option<bool>) -> Order {
        let presence = if tie == Tie::Friend {
            self.owner.presence
        } else {
            Presence::Offline
        };
        let is_willing = matches!(tie, Tie::Asked | Tie::Friend);
        Order::Relate(Stance {
            from: self.party(),
            stamp: self.next_revision(),
            is_willing,
            is_blocking,
            presence,
        })
    }

    fn state_stance(&mut self, account: &str, tie: Tie, is_blocking: Option<bool>) -> Result<()> {
        let stance = self.stance(tie, is_blocking);
        self.scene.write_to(account, stance)
    }

    pub(super) fn tell_contacts(&mut self, ties: &[Tie]) -> Result<()> {
        let contacts = self
            .contacts()?
            .into_iter()
            .filter(|(_, contact)| ties.contains(&contact.tie));
        Vec::from_iter(contacts)
            .iter()
            .try_for_each(|(account, contact)| self.state_stance(account, contact.tie, None))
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
        let stance = live::Order::Inbox(self.stance(Tie::Friend, None));
        for (account, _) in self
            .contacts()?
            .into_iter()
            .filter(|(_, contact)| contact.tie == Tie::Friend)
        {
            self.scene.post_unsaved(Object::inbox(&account), &stance, None)?;
        }
        Ok(())
    }

    pub(super) fn wish(&mut self, party: Party, wish: Wish) -> Result<()> {
        let before = self.tie_to(&party.entrant.account)?;
        let after = match (wish, before) {
            (Wish::Befriend, Tie::Asked | Tie::Friend) | (Wish::Part, Tie::Stranger) | (Wish::Block, Tie::Blocked) => {
                return Ok(());
            }
            (Wish::Befriend, _) if self.is_under(&Measure::Suspend) => return Err(Refusal::Suspended),
            (Wish::Befriend, _) if self.count(&[Tie::Asked, Tie::Friend])? >= MAX_FRIENDS => return Err(Refusal::Full),
            (Wish::Befriend, Tie::Asking) => Tie::Friend,
            (Wish::Befriend, _) if self.is_under(&Measure::Mute) => return Err(Refusal::Muted),
            (Wish::Befriend, _) => Tie::Asked,
            (Wish::Part, _) => Tie::Stranger,
            (Wish::Block, _) if self.count(&[Tie::Blocked])? >= MAX_BLOCKED => return Err(Refusal::Full),
            (Wish::Block, _) => Tie::Blocked,
        };
        self.put(&party, after, Presence::Offline, 0)?;
        self.drop_notice(&party.code)?;
        let is_blocking = [before, after].contains(&Tie::Blocked).then_some(after == Tie::Blocked);
        if let Some(is_blocked) = is_blocking {
            self.spread_block(&party.entrant.player.tag, is_blocked)?;
        }
        self.announce();
        self.state_stance(&party.entrant.account, after, is_blocking)
    }

    pub(super) fn relate(
        &mut self,
        Stance {
            from,
            stamp,
            is_willing,
            is_blocking,
            presence,
        }: Stance,
    ) -> Result<()> {
        if let Some(is_blocking) = is_blocking {
            self.hear_of_block(&from.entrant.account, stamp, is_blocking)?;
        }
        let known = self.contact(&from.entrant.account)?;
        if known.as_ref().is_some_and(|&(_, last)| stamp <= last) {
            return Ok(());
        }
        let before = known.as_ref().map_or(Tie::Stranger, |(contact, _)| contact.tie);
        let after = match (before, is_willing) {
            (Tie::Blocked, _) => Tie::Blocked,
            (_, false) => Tie::Stranger,
            (Tie::Stranger, true) if self.count(&[Tie::Asking])? >= MAX_ASKING => Tie::Stranger,
            (Tie::Stranger | Tie::Asking, true) => Tie::Asking,
            (Tie::Asked | Tie::Friend, true) => Tie::Friend,
        };
        self.put(&from, after, presence, stamp)?;
        let who = Some(from.entrant.player.clone());
        match (before, after) {
            (Tie::Stranger, Tie::Asking) => self.notify(Topic::Request, &from.code, who)?,
            (Tie::Asked, Tie::Friend) => self.notify(Topic::Accepted, &from.code, who)?,
            (Tie::Asking, Tie::Stranger) => self.drop_notice(&from.code)?,
            _ => {}
        }
        if before != after
            || known
                .as_ref()
                .is_some_and(|(contact, _)| contact.player != from.entrant.player)
        {
            self.announce();
        } else if after == Tie::Friend {
            self.tell(&Down::Presence {
                code: from.code.clone(),
                presence,
            });
        }
        // A new friend needs our presence. A parting is echoed, in case a letter of ours crossed it.
        if before != after && matches!(before, Tie::Asked | Tie::Friend) {
            self.state_stance(&from.entrant.account, after, None)?;
        }
        Ok(())
    }
}
