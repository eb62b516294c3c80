//! Who the owner is to others, and telling every object that knows them when that changes.

use throughline_protocol::ids::{AccountId, TournamentId};
use throughline_protocol::live::{CloseReason, RANKED_MODES};
use throughline_protocol::social::{Measure, Relationship, Topic};
use throughline_protocol::tournament::arena_start;

use super::state::{Inbox, Owner};
use crate::durations::DAY_MS;
use crate::error::Result;
use crate::event::message::FollowUp;
use crate::event::peer::Role;
use crate::json::write;
use crate::object::{Kind, Object};
use crate::requests::account::{AccountInfo, AccountRequest};
use crate::requests::directory::{DirectoryAction, DirectoryRequest, Holder, code_entry, name_entry};
use crate::requests::gallery::GalleryRequest;
use crate::requests::inbox::{Admission, Restrictions, Visit};
use crate::requests::ladder::{LadderAction, ladder_request};
use crate::requests::players::{AccountChange, AccountNews};
use crate::requests::roster::{RosterRequest, roster_shard};
use crate::sql::{Value, sql, values};
use crate::stub::Stub;
use crate::{names, secret};

/// Longer than a match or a tournament is kept after the account last had to do with it.
const TRACE_MS: u64 = 15 * DAY_MS;
/// A deletion is announced at once and twice more, for any message with the account's name in it that was still on its way.
const SWEEPS_MS: [u64; 3] = [0, 20_000, 10 * 60_000];

impl Inbox<'_, '_> {
    pub(super) fn shown_name(&self) -> Option<String> {
        let mut measures = self
            .owner
            .restraints
            .sanctions
            .iter()
            .rev()
            .map(|sanction| &sanction.measure);
        measures
            .find_map(|measure| {
                if let Measure::Rename(name) = measure {
                    Some(name.clone())
                } else {
                    None
                }
            })
            .or(self.owner.name.clone())
    }

    pub(super) fn is_under(&self, measure: &Measure) -> bool {
        self.owner
            .restraints
            .sanctions
            .iter()
            .any(|sanction| sanction.measure == *measure)
    }

    pub(super) fn claim_code(&mut self) -> Result<()> {
        self.owner.code = self.cx.new_code(2);
        self.announce();
        let claim = DirectoryAction::Claim {
            account: self.owner.account.clone(),
            expires_at: None,
            abandoned: None,
        };
        let entry = code_entry(&self.owner.code);
        self.cx.post(
            Stub::shard(&entry),
            &DirectoryRequest(entry, claim),
            Some(FollowUp::Claimed),
            0,
        )
    }

    pub(super) fn follow_claim(&mut self, holder: Option<Holder>) -> Result<()> {
        if holder.is_some_and(|holder| holder.account == self.owner.account) {
            Ok(())
        } else {
            self.claim_code()
        }
    }

    pub(super) fn visit(
        &mut self,
        Visit {
            name,
            device,
            avatar,
            trace,
            ..
        }: Visit,
    ) -> Result<Admission> {
        trace.iter().try_for_each(|object| self.trace(object))?;
        if !avatar.is_empty() && std::mem::replace(&mut self.owner.avatar, avatar.clone()) != avatar {
            self.tell_contacts(&[Relationship::Asked, Relationship::Friend])?;
        }
        self.follow_name(name)?;
        Ok(Admission {
            entrant: self.party().entrant,
            device,
            blocked: self.blocked()?,
            is_muted: self.is_under(&Measure::Mute),
            is_suspended: self.is_under(&Measure::Suspend),
        })
    }

    /// A name is never taken away, so an earlier answer that has none is passed over.
    fn follow_name(&mut self, name: Option<String>) -> Result<()> {
        if name.is_none() || name == self.owner.name {
            return Ok(());
        }
        let before = self.shown_name();
        self.owner.name = name;
        self.spread_change(before)
    }

    pub(super) fn restrain(&mut self, stamp: u64, restraints: Restrictions) -> Result<()> {
        if stamp <= self.owner.restraints_stamp || restraints == self.owner.restraints {
            self.owner.restraints_stamp = stamp.max(self.owner.restraints_stamp);
            return Ok(());
        }
        let name = self.shown_name();
        let before = std::mem::replace(&mut self.owner.restraints, restraints).sanctions;
        self.owner.restraints_stamp = stamp;
        if self
            .owner
            .restraints
            .sanctions
            .iter()
            .any(|sanction| !before.contains(sanction))
        {
            self.notify(Topic::Sanction, "sanction", None)?;
        }
        self.announce();
        self.spread_change(name)
    }

    fn spread_change(&mut self, earlier_name: Option<String>) -> Result<()> {
        let account = self.owner.account.clone();
        let name = self.shown_name();
        let keys = [&earlier_name, &name].map(|name| name.as_deref().map(names::key));
        if keys[0] != keys[1] {
            if let Some(key) = keys[0].clone() {
                self.cx.post(
                    roster_shard(&key),
                    &RosterRequest::Remove {
                        key,
                        account: account.clone(),
                    },
                    None,
                    0,
                )?;
            }
            if let Some(key) = keys[1].clone() {
                self.cx.post(
                    roster_shard(&key),
                    &RosterRequest::Put {
                        key,
                        account: account.clone(),
                    },
                    None,
                    0,
                )?;
            }
        }
        self.tell_contacts(&[Relationship::Asked, Relationship::Friend])?;
        let is_muted = self.is_under(&Measure::Mute);
        let is_suspended = self.is_under(&Measure::Suspend);
        let holders = self.traces()?.into_iter().filter(|object| object.kind != Kind::Inbox);
        self.amend(
            holders,
            &AccountChange::Changed {
                name: name.clone(),
                is_muted,
                is_suspended,
            },
            0,
        )?;
        let is_held = self.owner.restraints.is_held || is_suspended;
        self.tell_ladders(
            || LadderAction::Amend {
                account: account.clone(),
                name: name.clone(),
                is_held,
            },
            0,
        )
    }

    fn amend(
        &mut self,
        holders: impl IntoIterator<Item = Object>,
        amendment: &AccountChange,
        after_ms: u64,
    ) -> Result<()> {
        let request = AccountNews::Amend {
            account: self.owner.account.clone(),
            amendment: amendment.clone(),
        };
        holders
            .into_iter()
            .try_for_each(|object| self.cx.post_news(object, &request, after_ms))
    }

    fn tell_ladders(&mut self, request: impl Fn() -> LadderAction, after_ms: u64) -> Result<()> {
        RANKED_MODES.into_iter().try_for_each(|mode| {
            let (to, envelope) = ladder_request(self.cx.settings, &mode.into(), request());
            self.cx.post(to, &envelope, None, after_ms)
        })
    }

    pub(super) fn follow_account(&mut self, info: Option<AccountInfo>) -> Result<()> {
        let Some(AccountInfo { name, devices }) = info else {
            return self.close();
        };
        for peer in self.listeners() {
            if matches!(&peer.role, Role::Device(device) if !devices.contains(device)) {
                self.cx.disconnect(&peer.id, CloseReason::SignedOut);
            }
        }
        let subscribed = sql!(self.cx.database, "SELECT device FROM subscriptions")?;
        let signed_out = subscribed
            .iter()
            .map(|row| row.text(0))
            .filter(|device| !devices.contains(device));
        Vec::from_iter(signed_out)
            .iter()
            .try_for_each(|device| self.subscribe(device, None))?;
        self.follow_name(name)
    }

    /// These messages wait in the outbox long after the deletion, so none of them carries the name.
    fn close(&mut self) -> Result<()> {
        let account = self.owner.account.clone();
        let mut holders = self.traces()?;
        holders.sort_by_key(|object| object.kind != Kind::Match);
        holders.extend([Object::shard(Kind::Referee, &account), Object::sole(Kind::Office)]);
        let name_entry = self.owner.name.as_deref().map(|name| name_entry(&names::key(name)));
        let entries = name_entry.into_iter().chain([code_entry(&self.owner.code)]);
        let entries = Vec::from_iter(entries);
        let name_key = self.shown_name().map(|name| names::key(&name));
        for after_ms in SWEEPS_MS {
            self.amend(holders.clone(), &AccountChange::Gone, after_ms)?;
            self.tell_ladders(
                || LadderAction::Forget {
                    account: account.clone(),
                },
                after_ms,
            )?;
            for entry in &entries {
                let forget = DirectoryRequest(
                    String::new(),
                    DirectoryAction::Forget {
                        account: account.clone(),
                    },
                );
                self.cx.post(Stub::shard(entry), &forget, None, after_ms)?;
            }
            if let Some(key) = &name_key {
                self.cx.post(
                    roster_shard(key),
                    &RosterRequest::Forget {
                        account: account.clone(),
                    },
                    None,
                    after_ms,
                )?;
            }
            for shard in Stub::pool() {
                self.cx.post(
                    shard,
                    &GalleryRequest::Forget {
                        tag: secret::tag(&account),
                    },
                    None,
                    after_ms,
                )?;
            }
        }
        for subscription in self.subscriptions()? {
            self.cx.cancel_pushes("endpoint", &subscription.endpoint)?;
        }
        self.cx.scrub();
        for table in ["contacts", "blockers", "notices", "games", "subscriptions", "traces"] {
            sql!(self.cx.database, &format!("DELETE FROM {table}"))?;
        }
        self.cx.disconnect_all(CloseReason::SignedOut);
        self.owner = Owner {
            is_gone: true,
            ..Default::default()
        };
        Ok(())
    }

    /// Somebody else has deleted their account.
    pub(super) fn forget(&mut self, account: &AccountId) -> Result<()> {
        let tag = secret::tag(account);
        sql!(self.cx.database, "DELETE FROM contacts WHERE account = ?", account)?;
        sql!(self.cx.database, "DELETE FROM blockers WHERE account = ?", account)?;
        sql!(
            self.cx.database,
            "DELETE FROM traces WHERE object = ?",
            &write(&Object::inbox(account))?
        )?;
        self.anonymise_notices(&tag)?;
        self.anonymise_games(&tag)?;
        self.announce();
        self.cx
            .post(Stub::named(&self.owner.account), &AccountRequest::Former(tag), None, 0)
    }

    /// Queues and other inboxes last for ever, and so do their traces.
    pub(super) fn trace(&mut self, object: &Object) -> Result<()> {
        let is_passing = matches!(object.kind, Kind::Match | Kind::Tournament);
        let until = if is_passing {
            Value::from(self.cx.now + TRACE_MS)
        } else {
            Value::Null
        };
        let put = "INSERT INTO traces VALUES (?, ?)
            ON CONFLICT DO UPDATE SET kept_until = excluded.kept_until WHERE kept_until IS NOT NULL";
        sql!(self.cx.database, put, &write(object)?, until)?;
        if object.kind == Kind::Tournament {
            self.announce();
        }
        Ok(())
    }

    pub(super) fn prune_traces(&mut self) -> Result<()> {
        sql!(
            self.cx.database,
            "DELETE FROM traces WHERE kept_until <= ?",
            self.cx.now
        )
        .map(drop)
    }

    fn traces(&self) -> Result<Vec<Object>> {
        values(sql!(self.cx.database, "SELECT object FROM traces"))
    }

    /// With those that last for ever.
    pub(super) fn traces_since(&self, since: u64) -> Result<Vec<Object>> {
        let recent = "SELECT object FROM traces WHERE kept_until IS NULL OR kept_until > ?";
        values(sql!(self.cx.database, recent, since + TRACE_MS))
    }

    /// Those entered in the last day.
    pub(super) fn brackets(&self) -> Result<Vec<TournamentId>> {
        Ok(self
            .tournaments(self.cx.now - DAY_MS)?
            .into_iter()
            .filter(|id| arena_start(id).is_none())
            .collect())
    }

    /// The latest first.
    pub(super) fn tournaments(&self, since: u64) -> Result<Vec<TournamentId>> {
        let recent =
            "SELECT object FROM traces WHERE kept_until > ? AND instr(object, 'Tournament') ORDER BY kept_until DESC";
        let objects: Vec<Object> = values(sql!(self.cx.database, recent, since + TRACE_MS))?;
        Ok(objects.into_iter().map(|object| object.name.into()).collect())
    }
}
