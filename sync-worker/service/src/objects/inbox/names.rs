//! What the owner is called.

use throughline_protocol::social::Measure;

use super::state::Inbox;
use crate::error::Result;
use crate::names;
use crate::requests::roster::{Look, RosterRequest, roster_shard};
use crate::stub::Stub;

impl Inbox<'_, '_> {
    /// By a moderator.
    pub(super) fn given_name(&self) -> Option<String> {
        let mut sanctions = self.owner.restraints.sanctions.iter().rev();
        sanctions.find_map(|sanction| match &sanction.measure {
            Measure::Rename(name) => Some(name.clone()),
            Measure::Mute | Measure::Suspend => None,
        })
    }

    /// The name that others see and nobody else can have. `None` for a guest.
    pub(super) fn shown_name(&self) -> Option<String> {
        let own = self
            .owner
            .name
            .as_ref()
            .map(|name| self.owner.chosen_name.as_ref().unwrap_or(name));
        self.given_name().or(own.cloned())
    }

    pub(super) fn nickname(&self) -> Option<String> {
        self.owner.chosen_name.clone().filter(|_| self.shown_name().is_none())
    }

    /// A name is never taken away, so an earlier answer that has none is passed over.
    pub(super) fn follow_name(&mut self, name: Option<String>) -> Result<()> {
        if name.is_none() || name == self.owner.name {
            return Ok(());
        }
        let before = self.shown_name();
        // What they chose as a guest was never theirs alone.
        (self.owner.name, self.owner.chosen_name) = (name, None);
        self.spread_change(before)
    }

    pub(super) fn choose_name(&mut self, name: Option<String>) -> Result<()> {
        if name == self.owner.chosen_name {
            return Ok(());
        }

        let before = self.shown_name();
        self.owner.chosen_name = name;
        self.spread_change(before)
    }

    /// Moves the owner's entries in the roster.
    pub(super) fn relist(&mut self, earlier_name: Option<String>) -> Result<()> {
        let (account, name) = (self.owner.account.clone(), self.shown_name());
        if earlier_name == name {
            return Ok(());
        }
        let mut requests = Vec::new();
        if let Some(earlier) = earlier_name {
            let (key, look) = (names::key(&earlier), Look::of(&earlier));
            requests.push((
                roster_shard(&key),
                RosterRequest::Remove {
                    key,
                    account: account.clone(),
                },
            ));
            if [&name, &self.owner.name]
                .into_iter()
                .flatten()
                .all(|kept| Look::of(kept) != look)
            {
                requests.push((
                    look.shard(),
                    RosterRequest::Release {
                        look,
                        account: account.clone(),
                    },
                ));
            }
        }
        if let Some(name) = name {
            let (key, look) = (names::key(&name), Look::of(&name));
            requests.push((
                roster_shard(&key),
                RosterRequest::Put {
                    key,
                    account: account.clone(),
                },
            ));
            requests.push((
                look.shard(),
                RosterRequest::Reserve {
                    look,
                    account,
                    rivals: None,
                },
            ));
        }
        requests
            .into_iter()
            .try_for_each(|(shard, request)| self.cx.post(shard, &request, None, 0))
    }

    /// Those that have an entry for the owner.
    pub(super) fn roster_shards(&self) -> Vec<Stub<RosterRequest>> {
        let shown = self.shown_name();
        let by_look = shown.iter().chain(&self.owner.name).map(|name| Look::of(name).shard());
        by_look
            .chain(shown.iter().map(|name| roster_shard(&names::key(name))))
            .collect()
    }
}
