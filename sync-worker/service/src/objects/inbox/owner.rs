//! Who the owner is to others, and telling every object that knows them when that changes.

use throughline_protocol::ids::AccountId;
use throughline_protocol::live::{CloseReason, RANKED_MODES};
use throughline_protocol::social::{Measure, Relationship, Topic};

use super::state::{Inbox, Owner};
use crate::error::Result;
use crate::event::message::FollowUp;
use crate::event::peer::Role;
use crate::json::write;
use crate::object::{Kind, Object};
use crate::requests::account::{AccountInfo, AccountRequest};
use crate::requests::directory::{DirectoryAction, DirectoryRequest, Holder, code_entry, name_entry, tag_entry};
use crate::requests::gallery::GalleryRequest;
use crate::requests::inbox::{Admission, Restrictions, Visit};
use crate::requests::ladder::{LadderAction, ladder_request};
use crate::requests::players::{AccountChange, AccountNews};
use crate::requests::roster::RosterRequest;
use crate::sql::sql;
use crate::stub::Stub;
use crate::{names, secret};

/// A deletion is announced at once and twice more, for any message with the account's name in it that was still on its way.
const SWEEPS_MS: [u64; 3] = [0, 20_000, 10 * 60_000];

impl Inbox<'_, '_> {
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

    pub(super) fn claim_tag(&mut self) -> Result<()> {
        let account = self.owner.account.clone();
        let entry = tag_entry(&secret::tag(&account));
        let claim = DirectoryAction::Claim {
            account,
            expires_at: None,
            abandoned: None,
        };
        self.cx
            .post(Stub::shard(&entry), &DirectoryRequest(entry, claim), None, 0)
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
            is_renamed: self.given_name().is_some(),
        })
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
        if self.given_name().is_some() {
            self.owner.chosen_name = None;
        }
        self.spread_change(name)
    }

    pub(super) fn spread_change(&mut self, earlier_name: Option<String>) -> Result<()> {
        let account = self.owner.account.clone();
        let (name, nickname) = (self.shown_name(), self.nickname());
        self.relist(earlier_name)?;
        self.announce();
        self.tell_contacts(&[Relationship::Asked, Relationship::Friend])?;
        let is_muted = self.is_under(&Measure::Mute);
        let is_suspended = self.is_under(&Measure::Suspend);
        let holders = self.traces()?.into_iter().filter(|object| object.kind != Kind::Inbox);
        self.amend(
            holders,
            &AccountChange::Changed {
                name: name.clone(),
                nickname: nickname.clone(),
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
                nickname: nickname.clone(),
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
        self.follow_listening()?;
        self.follow_name(name)
    }

    /// These messages wait in the outbox long after the deletion, so none of them carries the name.
    fn close(&mut self) -> Result<()> {
        let account = self.owner.account.clone();
        let mut holders = self.traces()?;
        holders.sort_by_key(|object| object.kind != Kind::Match);
        holders.extend([Object::shard(Kind::Referee, &account), Object::sole(Kind::Office)]);
        let name_entry = self.owner.name.as_deref().map(|name| name_entry(&names::key(name)));
        let entries = name_entry
            .into_iter()
            .chain([code_entry(&self.owner.code), tag_entry(&secret::tag(&account))]);
        let entries = Vec::from_iter(entries);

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
            for shard in self.roster_shards() {
                self.cx.post(
                    shard,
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
        for table in [
            "contacts",
            "blockers",
            "notices",
            "games",
            "subscriptions",
            "traces",
            "conversations",
            "messages",
        ] {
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
        self.forget_conversation(&tag)?;
        self.announce();
        self.cx
            .post(Stub::named(&self.owner.account), &AccountRequest::Former(tag), None, 0)
    }
}
