//! The calls for friends, notices and reports.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use throughline_protocol::api::{self, ApiError, Done};
use throughline_protocol::ids::{AccountId, GameCode, PlayerTag};
use throughline_protocol::live::{Player, tidy_code};
use throughline_protocol::social::{
    Contact, MAX_REPORT_CHARS, MIN_SEARCH_CHARS, Overview, PlayerRef, Relationship, RelationshipChange,
};

use super::context::Gateway;
use super::own::Caller;
use crate::error::Result;
use crate::host::Host;
use crate::object::Object;
use crate::requests::account::{CallerInfo, DeviceRequest};
use crate::requests::directory::{DirectoryAction, code_entry};
use crate::requests::game_match::MatchRequest;
use crate::requests::inbox::{Admission, InboxRequest, PlayerCard, Visit};
use crate::requests::office::{Evidence, Ground, OfficeRequest};
use crate::requests::referee::RefereeRequest;
use crate::requests::roster::{RosterRequest, roster_shard};
use crate::requests::throttle::Rate;
use crate::stub::Stub;
use crate::{names, push};

/// These also bound the guessing of friend codes.
const SEARCHES: Rate = Rate {
    attempts: 120,
    minutes: 15,
};
const REQUESTS: Rate = Rate {
    attempts: 60,
    minutes: 60,
};
const PARTINGS: Rate = Rate {
    attempts: 600,
    minutes: 60,
};
const REPORTS: Rate = Rate {
    attempts: 20,
    minutes: 24 * 60,
};

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn inbox<T: DeserializeOwned>(&self, account: &AccountId, request: InboxRequest) -> Result<T> {
        self.ask(Stub::named(account), &request).await
    }

    pub(super) async fn office<T: DeserializeOwned>(&self, request: OfficeRequest) -> Result<T> {
        self.ask(Stub::sole(), &request).await
    }

    /// Has the inbox catch up with the account. The account has changed whether or not this works.
    pub(super) async fn have_verified(&self, account: &AccountId) {
        let _: Result<()> = self.inbox(account, InboxRequest::Verify { after_ms: 0 }).await;
    }

    /// Checks the token, and makes the inbox if there is none. `trace` is an object that is about to learn of the account.
    pub(super) async fn visit(&self, caller: &Caller, trace: Option<Object>) -> Result<Admission> {
        let CallerInfo { name, device, .. } = self.own(caller, DeviceRequest::CallerInfo).await?;
        let visit = Visit {
            account: caller.account.clone(),
            name,
            device,
            avatar: String::new(),
            trace,
        };
        self.inbox(&caller.account, InboxRequest::Visit(visit)).await
    }

    pub(super) async fn read_inbox(&self, caller: &Caller, call: api::ReadInbox) -> Result<Overview> {
        self.visit(caller, None).await?;
        self.inbox(&caller.account, InboxRequest::Read { ids: call.read }).await
    }

    pub(super) async fn subscribe(
        &self,
        caller: &Caller,
        api::Subscribe { subscription }: api::Subscribe,
    ) -> Result<Done> {
        let device = self.visit(caller, None).await?.device;
        subscription
            .iter()
            .try_for_each(|subscription| push::check(self.settings, subscription))?;
        self.inbox(&caller.account, InboxRequest::Subscribe { device, subscription })
            .await
            .map(|()| Done {})
    }

    pub(super) async fn holder_of(&self, typed_code: &str) -> Result<Option<AccountId>> {
        let Some(code) = tidy_code(typed_code) else {
            return Ok(None);
        };
        Ok(self
            .directory(&code_entry(&code), DirectoryAction::Find)
            .await?
            .map(|holder| holder.account))
    }

    /// `None` if they are gone, or have blocked the viewer.
    pub(super) async fn party(&self, account: &AccountId, viewer: Option<&AccountId>) -> Result<Option<PlayerCard>> {
        self.inbox(
            account,
            InboxRequest::Card {
                viewer: viewer.cloned().unwrap_or_default(),
            },
        )
        .await
    }

    /// The caller of a public call, if it came with a good token.
    pub(super) async fn viewer(&self) -> Result<Option<AccountId>> {
        let Ok(caller) = self.caller() else { return Ok(None) };
        match self.authenticate(&caller).await {
            Err(ApiError::SignedOut) => Ok(None),
            answer => answer.map(|()| Some(caller.account)),
        }
    }

    /// The tags of those who have blocked the viewer.
    pub(super) async fn blockers_of(&self, viewer: Option<&AccountId>) -> Result<Vec<PlayerTag>> {
        let Some(viewer) = viewer else { return Ok(Vec::new()) };
        Ok(self
            .inbox::<Option<_>>(viewer, InboxRequest::Blockers)
            .await?
            .unwrap_or_default())
    }

    pub(super) async fn search(&self, caller: &Caller, api::Search { text }: api::Search) -> Result<api::Found> {
        self.visit(caller, None).await?.unless_suspended()?;
        self.count(&format!("searches of {}", caller.account), SEARCHES).await?;
        let mut accounts = Vec::from_iter(self.holder_of(&text).await?);
        let prefix = names::key(&text);
        if accounts.is_empty() && prefix.chars().count() >= MIN_SEARCH_CHARS {
            accounts = self.ask(roster_shard(&prefix), &RosterRequest::Find { prefix }).await?;
        }
        let known = self
            .inbox::<Overview>(&caller.account, InboxRequest::Read { ids: Vec::new() })
            .await?
            .contacts;
        let mut players = Vec::new();
        for account in accounts.iter().filter(|&account| *account != caller.account) {
            let Some(PlayerCard { code, entrant }) = self.party(account, Some(&caller.account)).await? else {
                continue;
            };
            let contact = known.iter().find(|contact| contact.code == code).cloned();
            players.push(contact.unwrap_or(Contact {
                code,
                player: entrant.player,
                tie: Relationship::Stranger,
                presence: Default::default(),
            }));
        }
        Ok(api::Found { players })
    }

    /// With `is_asking`, somebody who has blocked the caller is not found. They can still be blocked in turn, or reported.
    pub(super) async fn find(
        &self,
        caller: &Caller,
        whom: &PlayerRef,
        is_asking: bool,
    ) -> Result<(PlayerCard, Option<Evidence>)> {
        let found: Option<(AccountId, Option<Evidence>)> = match whom {
            PlayerRef::Code(code) => self.holder_of(code).await?.map(|account| (account, None)),
            PlayerRef::Tag(tag) => self.bearer_of(tag).await?.map(|account| (account, None)),
            PlayerRef::Opponent(code) => {
                let request = MatchRequest::Opponent {
                    account: caller.account.clone(),
                };
                self.ask(
                    Stub::named(&tidy_code::<GameCode>(code).ok_or(ApiError::NotFound)?),
                    &request,
                )
                .await?
            }
        };
        let (account, evidence) = found
            .filter(|(account, _)| *account != caller.account)
            .ok_or(ApiError::NotFound)?;
        let party = self.party(&account, is_asking.then_some(&caller.account)).await?;
        Ok((party.ok_or(ApiError::NotFound)?, evidence))
    }

    pub(super) async fn set_tie(&self, caller: &Caller, api::SetTie { whom, wish }: api::SetTie) -> Result<Overview> {
        self.visit(caller, None).await?;
        let is_asking = wish == RelationshipChange::Befriend;
        self.count(
            &format!("ties {is_asking} of {}", caller.account),
            if is_asking { REQUESTS } else { PARTINGS },
        )
        .await?;
        let (mut party, _) = self.find(caller, &whom, is_asking).await?;
        // Blocking in turn must not show what a blocker is now called.
        if !is_asking
            && self
                .party(&party.entrant.account, Some(&caller.account))
                .await?
                .is_none()
        {
            party.entrant.player = Player {
                tag: party.entrant.player.tag,
                ..Player::default()
            };
        }
        self.inbox(&caller.account, InboxRequest::ChangeRelationship { party, wish })
            .await
    }

    pub(super) async fn report(
        &self,
        caller: &Caller,
        api::Report { whom, complaint, text }: api::Report,
    ) -> Result<Done> {
        self.visit(caller, None).await?.unless_suspended()?;
        if text.chars().count() > MAX_REPORT_CHARS {
            return Err(ApiError::RequestTooLarge);
        }
        self.count(&format!("reports of {}", caller.account), REPORTS).await?;
        let (party, evidence) = self.find(caller, &whom, false).await?;
        let messages = self.quote(caller, party.entrant.player.tag.clone()).await?;
        let ground = Ground::Report {
            reporter: caller.account.clone(),
            complaint,
            messages,
        };
        self.office::<u64>(OfficeRequest::Open {
            about: party.entrant,
            ground,
            text,
            games: Vec::from_iter(evidence),
        })
        .await?;
        Ok(Done {})
    }

    pub(super) async fn export(&self, caller: &Caller, _: api::Export) -> Result<Value> {
        self.authenticate(caller).await?;
        let account = caller.account.clone();
        let inbox: Value = self.inbox(&account, InboxRequest::Export).await?;
        let moderation: Value = self
            .office(OfficeRequest::Export {
                account: account.clone(),
            })
            .await?;
        let request = RefereeRequest::Export {
            account: account.clone(),
        };
        let fair_play: Value = self.ask(Stub::shard(&account), &request).await?;
        let tournaments = self.own_standings(&account).await?;
        let page = self.page_of(&account, None).await?;
        Ok(
            json!({ "inbox": inbox, "page": page, "moderation": moderation, "fair_play": fair_play, "tournaments": tournaments }),
        )
    }
}
