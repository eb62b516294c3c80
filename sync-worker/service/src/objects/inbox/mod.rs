//! One account's life among others: its friends, conversations, notices, games by mail and sanctions.
//!
//! It is made by the account's first visit to online play. It also keeps traces of the objects that know the account, so
//! that they can all be told when it is renamed, restrained or deleted.

mod blocks;
mod chat;
mod friends;
mod games;
mod lobby;
mod names;
mod notices;
mod owner;
mod pushes;
mod state;
mod traces;

use serde_json::json;
use throughline_protocol::api::ApiError;
use throughline_protocol::live::{ClientFrame, CloseReason, ServerFrame};
use throughline_protocol::social::{Presence, Topic};

use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::peer::{Peer, Role};
use crate::event::{Event, outbox};
use crate::json::{read, write};
use crate::requests::account::AccountRequest;
use crate::requests::inbox::{GONE, InboxRequest};
use crate::requests::players::{AccountChange, AccountNews};
use crate::sql::{Migrations, migrate, sole_value, sql};
use crate::stub::Stub;
use state::{Inbox, Owner};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE owner (id INTEGER PRIMARY KEY, state TEXT NOT NULL)",
        "CREATE TABLE contacts (account TEXT PRIMARY KEY, contact TEXT NOT NULL, stamp INTEGER NOT NULL)",
        "CREATE TABLE notices (subject TEXT PRIMARY KEY, id INTEGER NOT NULL, notice TEXT NOT NULL)",
        "CREATE TABLE games (code TEXT PRIMARY KEY, state TEXT NOT NULL, is_shown INTEGER NOT NULL, remind_at INTEGER, kept_until INTEGER)",
        "CREATE TABLE subscriptions (device TEXT PRIMARY KEY, subscription TEXT NOT NULL)",
        "CREATE TABLE traces (object TEXT PRIMARY KEY, kept_until INTEGER)",
        outbox::TABLE,
    ],
    &[blocks::TABLE],
    chat::TABLES,
];

const MAX_SOCKETS: usize = 16;

/// Anyone can name an inbox that does not exist, and that must write nothing.
fn handle_while_absent(cx: &mut EventContext, event: &Event<InboxRequest>) -> Result<String> {
    match event {
        Event::Opened => cx.limit_strangers(MAX_SOCKETS),
        Event::Tick => drop(cx.sweep()),
        Event::Admitted(peer, _) => cx.disconnect(&peer.id, CloseReason::SignedOut),
        Event::Request(request) => match request {
            InboxRequest::Export
            | InboxRequest::Tournaments
            | InboxRequest::Blockers
            | InboxRequest::Shunned
            | InboxRequest::Verify { .. }
            | InboxRequest::Card { .. } => {}
            InboxRequest::Relate(_)
            | InboxRequest::Wanted { .. }
            | InboxRequest::Hear { .. }
            | InboxRequest::Game { .. }
            | InboxRequest::Trace(_)
            | InboxRequest::ArenaBegun { .. }
            | InboxRequest::Restrain { .. } => {
                return Ok(GONE.to_owned());
            }
            InboxRequest::Visit(_)
            | InboxRequest::Read { .. }
            | InboxRequest::ChooseName { .. }
            | InboxRequest::TieTo { .. }
            | InboxRequest::Chat(_)
            | InboxRequest::Subscribe { .. }
            | InboxRequest::ChangeRelationship { .. }
            | InboxRequest::Host { .. } => return Err(ApiError::SignedOut),
        },
        Event::Frame(..) | Event::Left(_) | Event::Account(_) | Event::Delivered(..) => {}
    }
    write(&())
}

pub(super) fn handle_event(cx: &mut EventContext, event: Event<InboxRequest>) -> Result<String> {
    let stored: Option<Owner> = sole_value(cx.database, MIGRATIONS, "owner")?;
    let owner = match (stored.clone(), &event) {
        (Some(owner), _) if !owner.is_gone => owner,
        (None, Event::Request(InboxRequest::Visit(visit))) => {
            migrate(cx.database, MIGRATIONS)?;
            Owner {
                account: visit.account.clone(),
                ..Owner::default()
            }
        }
        (gone, _) => {
            cx.has_tables = gone.is_some();
            if cx.has_tables && !cx.has_unsent_messages()? {
                cx.erase(MIGRATIONS)?;
            } else if cx.has_tables && matches!(event, Event::Tick) {
                cx.scrub();
            }
            return handle_while_absent(cx, &event);
        }
    };
    let mut inbox = Inbox {
        cx,
        owner,
        has_news: false,
    };
    if stored.is_none() {
        inbox.claim_code()?;
        inbox.claim_tag()?;
    }
    let answer = inbox.handle(event)?;
    inbox.follow_presence()?;
    if inbox.has_news && !inbox.owner.is_gone {
        let overview = inbox.overview()?;
        inbox.tell(&ServerFrame::Inbox(overview.into()));
    }
    inbox.set_game_alarm()?;
    if stored.as_ref() != Some(&inbox.owner) {
        sql!(
            inbox.cx.database,
            "INSERT OR REPLACE INTO owner VALUES (1, ?)",
            &write(&inbox.owner)?
        )?;
    }
    Ok(answer)
}

impl Inbox<'_, '_> {
    fn handle(&mut self, event: Event<InboxRequest>) -> Result<String> {
        match event {
            Event::Opened => self.cx.limit_strangers(MAX_SOCKETS),
            Event::Admitted(peer, Some(arrival)) => self.admit(&peer, arrival.pass.device)?,
            Event::Frame(peer, ClientFrame::Doing { presence }) => {
                self.cx.changed_peers.push(peer.doing(presence.max(Presence::Online)));
            }
            Event::Frame(peer, _) => self.cx.disconnect(&peer.id, CloseReason::BadFrame),
            Event::Tick => {
                self.cx.sweep();
                self.handle_due_games()?;
                self.prune_traces()?;
            }
            Event::Request(request) => return self.handle_request(request),
            Event::Account(AccountNews::Amend {
                account,
                amendment: AccountChange::Gone,
            }) => self.forget(&account)?,
            Event::Delivered(FollowUp::Vouched, answer) => self.follow_account(read(&answer)?)?,
            Event::Delivered(FollowUp::Claimed, answer) => self.follow_claim(read(&answer)?)?,
            Event::Delivered(FollowUp::Pushed { endpoint, .. }, is_dead) if read(&is_dead)? => {
                self.cx.cancel_pushes("endpoint", &endpoint)?;
                self.unsubscribe(&endpoint)?;
                self.follow_listening()?;
            }
            // Presence follows every event, and contacts tell each other of their names and blocks.
            Event::Admitted(_, None)
            | Event::Left(_)
            | Event::Delivered(..)
            | Event::Account(
                AccountNews::Amend {
                    amendment: AccountChange::Changed { .. },
                    ..
                }
                | AccountNews::Block { .. },
            ) => {}
        }
        write(&())
    }

    fn handle_request(&mut self, request: InboxRequest) -> Result<String> {
        match request {
            InboxRequest::Visit(visit) => return write(&self.visit(visit)?),
            InboxRequest::Read { ids } => return write(&self.mark_read(&ids).and_then(|()| self.overview())?),
            InboxRequest::ChangeRelationship { party, wish } => {
                return write(&self.wish(party, wish).and_then(|()| self.overview())?);
            }
            InboxRequest::Host { game, is_mail, friend } => {
                return write(&self.host(&game, is_mail, friend.as_ref())?);
            }
            InboxRequest::Card { viewer } => return write(&(!self.has_blocked(&viewer)?).then(|| self.party())),
            InboxRequest::ChooseName { name } => return write(&self.choose_name(name).and_then(|()| self.overview())?),
            InboxRequest::TieTo { other } => return write(&self.tie_to(&other)?),
            InboxRequest::Chat(request) => return self.handle_chat(request),
            InboxRequest::Shunned => return write(&self.shunned()?),
            InboxRequest::Blockers => return write(&self.blockers()?),
            InboxRequest::Tournaments => return write(&self.tournaments(0)?),
            InboxRequest::Export => {
                let overview = self.overview()?;
                let subscriptions = self.subscriptions()?;
                let endpoints = Vec::from_iter(subscriptions.into_iter().map(|subscription| subscription.endpoint));
                let (player, chats) = (&overview.player, self.export_chats()?);
                return write(
                    &json!({ "player": player, "overview": overview, "chats": chats, "push_endpoints": endpoints }),
                );
            }
            InboxRequest::Subscribe { device, subscription } => {
                self.subscribe(&device, subscription)?;
                self.follow_listening()?;
            }
            InboxRequest::Verify { after_ms } => {
                self.cx.post(
                    Stub::named(&self.owner.account),
                    &AccountRequest::ReadInfo,
                    Some(FollowUp::Vouched),
                    after_ms,
                )?;
            }
            InboxRequest::Hear { from, words } => self.hear(&from, &words)?,
            InboxRequest::Wanted { by } => self.tell_of_wait(&by)?,
            InboxRequest::Relate(friend_state) => self.relate(friend_state)?,
            InboxRequest::Game { state, traces } => {
                traces.iter().try_for_each(|object| self.trace(object))?;
                self.store_game(&state)?;
            }
            InboxRequest::Trace(traces) => traces.iter().try_for_each(|object| self.trace(object))?,
            InboxRequest::ArenaBegun { id } => self.notify(Topic::ArenaBegun, &id, None)?,
            InboxRequest::Restrain { stamp, restraints } => self.restrain(stamp, restraints)?,
        }
        write(&())
    }

    fn admit(&mut self, peer: &Peer, device: String) -> Result<()> {
        if self.listeners().len() >= MAX_SOCKETS {
            self.cx.disconnect(&peer.id, CloseReason::Crowded);
        } else {
            self.cx.admit(peer, Role::Device(device));
            self.cx.send(&peer.id, ServerFrame::Inbox(self.overview()?.into()));
        }
        Ok(())
    }
}
