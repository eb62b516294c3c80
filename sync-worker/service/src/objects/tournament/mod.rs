//! One tournament. A scheduled arena is not stored until somebody enters.

mod arena;
mod blocks;
mod bracket;
mod round_robin;
mod state;
mod view;

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, GameCode};
use throughline_protocol::live::{CloseReason, ServerFrame};
use throughline_protocol::tournament::{EntryAction, Format, MAX_ARENA_PLAYERS, MAX_ROUND_ROBIN_PLAYERS, Stage};

use crate::error::Result;
use crate::event::Event;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::peer::{Peer, Role};
use crate::json::write;
use crate::object::Object;
use crate::requests::players::{AccountChange, AccountNews, Entrant};
use crate::requests::tournament::{TournamentAction, TournamentRequest, scheduled_arena};
use crate::sql::{migrate, sole_value, sql, version};
use state::{Entry, MIGRATIONS, Tournament};

const MAX_STRANGERS: usize = 200;
/// Besides its players.
const MAX_ONLOOKERS: usize = 500;

impl Tournament {
    /// Sends a player to their game, if they have one.
    fn send_to_game(&self, cx: &mut EventContext, peer: &Peer) {
        if let Some(board) = self
            .index_at(peer)
            .and_then(|index| self.board_of(index))
            .filter(|board| board.is_open)
        {
            cx.send(
                &peer.id,
                ServerFrame::Go {
                    code: board.code.clone(),
                },
            );
        }
    }

    fn admit(&self, cx: &mut EventContext, peer: &Peer, account: Option<AccountId>) -> Result<()> {
        if account
            .as_ref()
            .map_or(Ok(false), |account| self.is_hidden_from(cx, account))?
        {
            cx.disconnect(&peer.id, CloseReason::NoSuchGame);
            return Ok(());
        }
        let peer = peer.admitted(account.map_or(Role::Watcher, Role::Player));
        let onlookers = cx
            .peers()
            .iter()
            .filter(|other| other.is_admitted() && self.index_at(other).is_none())
            .count();
        if self.index_at(&peer).is_none() && onlookers >= MAX_ONLOOKERS {
            cx.disconnect(&peer.id, CloseReason::Crowded);
            return Ok(());
        }
        cx.admit(&peer, peer.role.clone());
        self.tell(cx, &self.ranks(), &peer)?;
        self.send_to_game(cx, &peer);
        Ok(())
    }

    fn attend(&mut self, cx: &EventContext, entrant: Entrant, intent: EntryAction) -> Result<()> {
        let is_closed = self.summary.stage == Stage::Over || !self.is_arena() && self.summary.stage == Stage::Running;
        let most = if self.is_arena() {
            MAX_ARENA_PLAYERS
        } else {
            MAX_ROUND_ROBIN_PLAYERS
        };
        let places = self.summary.size.map_or(most, usize::from);
        match (intent, self.index_of(&entrant.account)) {
            (EntryAction::Leave, Some(index)) => self.withdraw(index),
            (EntryAction::Leave, None) => {}
            (EntryAction::Enter, Some(index)) if !self.entries[index].is_out => {}
            _ if is_closed => return Err(ApiError::TooLate),
            (EntryAction::Enter, Some(index)) => self.entries[index].is_out = false,
            (EntryAction::Enter, None) if self.entries.len() >= places => return Err(ApiError::Full),
            (EntryAction::Enter, None) => self.entries.push(Entry {
                entrant,
                free_since: cx.now,
                ..Entry::default()
            }),
            (EntryAction::Begin, Some(0)) if self.summary.is_private() && self.entries.len() >= 2 => {
                self.begin_early(cx.now)
            }
            (EntryAction::Begin, _) => return Err(ApiError::BadRequest),
        }
        Ok(())
    }

    fn begin_early(&mut self, now: u64) {
        let early_by = self.summary.starts_at.saturating_sub(now);
        match self.summary.format() {
            Format::Knockout => self.seed(),
            Format::RoundRobin => self.summary.starts_at -= early_by,
            Format::Arena => {
                self.summary.starts_at -= early_by;
                self.summary.ends_at -= early_by;
            }
        }
    }

    /// Before the start, this gives the place up.
    fn withdraw(&mut self, index: usize) {
        match self.summary.stage {
            Stage::Waiting => drop(self.entries.remove(index)),
            Stage::Running => self.entries[index].is_out = true,
            Stage::Over => {}
        }
    }

    fn amend(&mut self, cx: &EventContext, account: &AccountId, amendment: &AccountChange) -> Result<()> {
        if matches!(amendment, AccountChange::Gone) && version(cx.database)? > 0 {
            blocks::replace(cx, account, &[])?;
        }
        let Some(index) = self.index_of(account) else {
            return Ok(());
        };
        amendment.apply(&mut self.entries[index].entrant);
        if amendment.ends_play() {
            self.withdraw(index);
        }
        Ok(())
    }

    /// Gives the account that is to be answered with its standings.
    fn handle(&mut self, cx: &mut EventContext, event: Event<TournamentRequest>) -> Result<Option<AccountId>> {
        match event {
            Event::Admitted(peer, arrival) => {
                self.admit(cx, &peer, arrival.map(|arrival| arrival.pass.entrant.account))?
            }
            Event::Frame(peer, _) => cx.disconnect(&peer.id, CloseReason::BadFrame),
            Event::Request(TournamentRequest(_, action)) => return self.handle_request(cx, action),
            Event::Account(AccountNews::Amend { account, amendment }) => self.amend(cx, &account, &amendment)?,
            Event::Account(AccountNews::Block {
                account,
                tag,
                is_blocked,
            }) => {
                if self.index_of(&account).is_some() {
                    blocks::change(cx, &account, &tag, is_blocked)?;
                    self.is_untold = true;
                }
            }
            Event::Delivered(FollowUp::Opened { code, .. }, _) => self.seat_players(cx, &code),
            Event::Opened | Event::Left(_) | Event::Tick | Event::Delivered(..) => {}
        }
        Ok(None)
    }

    fn handle_request(&mut self, cx: &mut EventContext, action: TournamentAction) -> Result<Option<AccountId>> {
        match action {
            TournamentAction::Summarise => {}
            TournamentAction::Open { host, blocked, .. } => blocks::replace(cx, &host.account, &blocked)?,
            TournamentAction::Read { account } => return Ok(Some(account)),
            TournamentAction::Attend {
                entrant,
                blocked,
                intent,
            } => {
                if self.is_hidden_from(cx, &entrant.account)? {
                    return Err(ApiError::NotFound);
                }
                self.attend(cx, entrant.clone(), intent)?;
                if self.index_of(&entrant.account).is_some() {
                    blocks::replace(cx, &entrant.account, &blocked)?;
                }
                return Ok(Some(entrant.account));
            }
            TournamentAction::Result(result) => {
                if let Some(place) = self.boards.iter().position(|board| board.code == result.code) {
                    let players = self.boards.remove(place).players;
                    match self.summary.format() {
                        Format::Arena => self.score(players, &result),
                        Format::Knockout => self.record_meeting(players, &result),
                        Format::RoundRobin => self.record_result(players, &result),
                    }
                }
            }
        }
        Ok(None)
    }

    /// The match with this code now exists.
    fn seat_players(&mut self, cx: &mut EventContext, code: &GameCode) {
        let Some(board) = self.boards.iter_mut().find(|board| board.code == *code) else {
            return;
        };
        board.is_open = true;
        let players = board.players;
        for peer in cx.peers() {
            if self.index_at(&peer).is_some_and(|index| players.contains(&index)) {
                self.send_to_game(cx, &peer);
            }
        }
    }
}

/// What there is of a tournament that is not stored.
fn unstored(cx: &EventContext, event: &Event<TournamentRequest>) -> Option<Tournament> {
    match event {
        Event::Request(TournamentRequest(_, TournamentAction::Open { summary, host, .. })) => Some(Tournament {
            entries: vec![Entry {
                entrant: host.clone(),
                ..Entry::default()
            }],
            ..Tournament::new(summary.clone())
        }),
        Event::Request(TournamentRequest(id, _)) => scheduled_arena(cx.settings, cx.now, id).map(Tournament::new),
        Event::Opened
        | Event::Admitted(..)
        | Event::Frame(..)
        | Event::Left(_)
        | Event::Tick
        | Event::Account(_)
        | Event::Delivered(..) => {
            scheduled_arena(cx.settings, cx.now, &Object::at_socket(&cx.peers().first()?.path)?.name)
                .map(Tournament::new)
        }
    }
}

pub(super) fn handle_event(cx: &mut EventContext, event: Event<TournamentRequest>) -> Result<String> {
    let is_tick = matches!(event, Event::Tick);
    let wants_summary = matches!(event, Event::Request(TournamentRequest(_, TournamentAction::Summarise)));
    if let Event::Opened = event {
        cx.limit_strangers(MAX_STRANGERS);
    }
    if is_tick {
        cx.sweep();
    }
    let stored: Option<Tournament> = sole_value(cx.database, MIGRATIONS, "contest")?;
    let is_expired = stored
        .as_ref()
        .is_some_and(|tournament| tournament.erased_at() <= cx.now)
        && !cx.has_unsent_messages()?;
    if is_expired {
        cx.erase(MIGRATIONS)?;
    }
    let Some(mut tournament) = stored.clone().or_else(|| unstored(cx, &event)).filter(|_| !is_expired) else {
        cx.has_tables = false;
        cx.disconnect_all(CloseReason::NoSuchGame);
        return write(&());
    };
    tournament.follow_schedule(cx)?;
    let asker = tournament.handle(cx, event)?;
    tournament.summary.players = tournament.entries.len();
    cx.has_tables = stored.is_some() || !tournament.entries.is_empty();
    if cx.has_tables {
        migrate(cx.database, MIGRATIONS)?;
        match tournament.summary.format() {
            Format::Arena => tournament.pair(cx, is_tick)?,
            Format::Knockout => tournament.advance(cx)?,
            Format::RoundRobin => tournament.play_rounds(cx)?,
        }
        cx.wake_by(tournament.erased_at().max(cx.now + 1_000));
    }
    tournament.is_untold |= stored
        .as_ref()
        .map_or(is_tick || cx.has_tables, |stored| *stored != tournament);
    tournament.tell_all(cx, is_tick)?;
    if cx.has_tables && stored.as_ref() != Some(&tournament) {
        sql!(
            cx.database,
            "INSERT OR REPLACE INTO contest VALUES (1, ?)",
            &write(&tournament)?
        )?;
    }
    match asker {
        Some(account) => write(&tournament.standings(cx, &tournament.ranks(), Some(&account))?),
        None => write(&wants_summary.then_some(tournament.summary)),
    }
}
