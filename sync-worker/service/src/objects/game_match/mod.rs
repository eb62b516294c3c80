//! One match: its seats, its game and its rematches.

mod courtesies;
mod deadlines;
mod plans;
mod play;
mod presence;
mod reports;
mod state;
mod view;

use throughline_protocol::api::{ActAnswer, ApiError};
use throughline_protocol::ids::AccountId;
use throughline_protocol::live::{ClientFrame, CloseReason, MatchKind, Phase, PlayError};
use throughline_rules::Seat;

use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::{Event, outbox};
use crate::json::write;
use crate::requests::game_match::{MatchRequest, Opening, Welcome};
use crate::requests::players::AccountNews;
use crate::sql::{Migrations, migrate, sole_value, sql};
use state::{Match, Slot, new_game};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE bout (id INTEGER PRIMARY KEY, state TEXT NOT NULL)",
    outbox::TABLE,
]];

const MAX_STRANGERS: usize = 50;

enum Reply {
    Plain(String),
    /// The state goes with it, once that has its revision.
    Acted(Seat, Option<PlayError>),
}

/// Anyone can name a match that does not exist, and that must write nothing.
fn handle_while_absent(cx: &mut EventContext, event: &Event<MatchRequest>) -> Result<String> {
    cx.has_tables = false;
    cx.disconnect_all(CloseReason::NoSuchGame);
    if let Event::Request(MatchRequest::Welcome { .. }) = event {
        write(&Welcome::default())
    } else {
        write(&())
    }
}

pub(super) fn handle_event(cx: &mut EventContext, event: Event<MatchRequest>) -> Result<String> {
    let stored: Option<Match> = sole_value(cx.database, MIGRATIONS, "bout")?;
    let (mut current, event) = match (stored.clone(), event) {
        (Some(current), event) => (current, event),
        (None, Event::Request(MatchRequest::Open(opening))) => (Match::open(cx, *opening)?, Event::Tick),
        (None, event) => return handle_while_absent(cx, &event),
    };
    let is_tick = matches!(event, Event::Tick);
    let is_arrival = matches!(event, Event::Admitted(..));
    current.catch_up(
        cx,
        if let Event::Left(peer) = &event {
            Some(&peer.id)
        } else {
            None
        },
    )?;
    if is_tick {
        for socket in cx.sweep().iter() {
            current.lose(cx, socket);
        }
    }
    let audience_changed = is_arrival || matches!(&event, Event::Left(peer) if peer.is_admitted());
    let reply = current.handle(cx, event)?;
    let has_changed = stored.as_ref() != Some(&current);
    current.revision += u64::from(has_changed);
    let answer = match reply {
        Reply::Plain(answer) => answer,
        Reply::Acted(seat, play_error) => write(&ActAnswer {
            state: current.state(cx.now, Some(seat), 0),
            play_error,
        })?,
    };
    if current.erased_at().is_some_and(|time| time <= cx.now) && !cx.has_unsent_messages()? {
        cx.erase(MIGRATIONS)?;
        return handle_while_absent(cx, &Event::Tick).map(|_| answer);
    }
    if has_changed && (current.is_in_inboxes() || stored.as_ref().is_some_and(Match::is_in_inboxes)) {
        current.tell_inboxes(cx)?;
    }
    if current.is_in_unlisted_play() != stored.as_ref().is_some_and(Match::is_in_unlisted_play) {
        current.count_players(cx)?;
    }
    if has_changed || audience_changed {
        current.tell_all(cx);
    }
    if has_changed || current.heartbeat_due_at().is_some_and(|due_at| due_at <= cx.now) {
        current.alive_at = cx.now;
        sql!(
            cx.database,
            "INSERT OR REPLACE INTO bout VALUES (1, ?)",
            &write(&current)?
        )?;
    }
    // Once it is overdue, it waits only for its messages, which set the alarm themselves.
    let erasure = current.erased_at().filter(|&time| time > cx.now);
    for time in current.deadlines(cx.now).chain(erasure) {
        cx.wake_by(time.max(cx.now + 1));
    }
    Ok(answer)
}

impl Match {
    fn open(cx: &mut EventContext, opening: Opening) -> Result<Match> {
        let Opening {
            code,
            stakes,
            setup,
            timing,
            entrants,
            days,
            tournament,
            terms,
            queues,
            is_patient,
            arena_ends_at,
        } = opening;

        let mut slots = [0, 1].map(|index| Slot {
            entrant: entrants.get(index).cloned(),
            queue: queues.get(index).cloned(),
            ..Slot::default()
        });
        slots[1].is_invited = stakes.is_private() && entrants.len() == 2;
        slots[usize::from(terms.handicap < 0)].handicap = terms.handicap.unsigned_abs();
        if tournament.is_none() && !terms.host_opens.unwrap_or_else(|| cx.rng.below(2) == 0) {
            slots.reverse();
        }
        let game = new_game(&setup, terms.scatters_rocks, &slots, &mut cx.rng).ok_or(ApiError::BadRequest)?;
        migrate(cx.database, MIGRATIONS)?;
        let mut current = Match {
            code,
            stakes,
            setup,
            timing,
            days,
            tournament,
            scatters_rocks: terms.scatters_rocks,
            is_meant_rated: terms.is_rated,
            has_onlookers: false,
            is_patient,
            draws: 0,
            round: 0,
            phase: Phase::Waiting,
            game,
            thoughts: Vec::new(),
            slots,
            running_since: None,
            first_move_due_at: None,
            called_off_by: None,
            has_ended_in_play: false,
            arena_ends_at,
            merged_into: None,
            alive_at: cx.now,
            idle_since: cx.now,
            revision: 0,
        };
        current.await_absent(cx);
        Ok(current)
    }

    fn handle(&mut self, cx: &mut EventContext, event: Event<MatchRequest>) -> Result<Reply> {
        match event {
            Event::Opened => cx.limit_strangers(MAX_STRANGERS),
            Event::Admitted(peer, arrival) => self.admit(cx, &peer, arrival.map(|arrival| *arrival))?,
            Event::Frame(peer, frame) => self.handle_frame(cx, &peer, frame)?,
            Event::Left(peer) => self.lose(cx, &peer.id),
            Event::Tick => {}
            Event::Request(request) => return self.handle_request(cx, request),
            Event::Account(AccountNews::Amend { account, amendment }) => self.amend(cx, &account, &amendment)?,
            Event::Account(AccountNews::Block {
                account,
                tag,
                is_blocked,
            }) => self.block(cx, &account, &tag, is_blocked)?,
            Event::Delivered(follow_up, answer) => self.follow(cx, follow_up, &answer)?,
        }
        write(&()).map(Reply::Plain)
    }

    fn handle_request(&mut self, cx: &mut EventContext, request: MatchRequest) -> Result<Reply> {
        let answer = match request {
            // A second copy.
            MatchRequest::Open(_) => write(&()),
            MatchRequest::Welcome { account } => write(&self.welcome(&account)),
            MatchRequest::Release { account } => write(&self.release(cx, &account)?),
            MatchRequest::Opponent { account } => write(&self.opponent_of(&account)),
            MatchRequest::Companion { account } => write(&self.companion_of(&account)),
            MatchRequest::Glimpse => {
                let is_on_show = self.is_public() && self.phase == Phase::Playing;
                write(&is_on_show.then(|| self.state(cx.now, None, 0).game))
            }
            MatchRequest::Excuse { account, is_busy } => {
                self.excuse(cx, &account, is_busy);
                write(&())
            }
            MatchRequest::Merge { into } => write(&self.merge(cx, into)?),
            MatchRequest::Act { account, frame } => {
                let Some(seat) = self.seat_of(&account) else {
                    return write(&()).map(Reply::Plain);
                };
                let needs_no_socket = self.is_mail() || (self.phase, &frame) == (Phase::Waiting, &ClientFrame::Resign);
                let play_error = if needs_no_socket {
                    self.act(cx, seat, frame)?
                } else {
                    Some(PlayError::NotNow)
                };
                return Ok(Reply::Acted(seat, play_error));
            }
        };
        answer.map(Reply::Plain)
    }

    fn welcome(&self, account: &AccountId) -> Welcome {
        let mut strangers = Vec::new();
        if self.seat_of(account).is_none() {
            strangers.extend(
                self.slots
                    .iter()
                    .flat_map(|slot| &slot.entrant)
                    .map(|entrant| entrant.player.tag.clone()),
            );
        }
        Welcome {
            mode: self.game.setup().mode.key.into(),
            has_seat: self.seat_for(account).is_some(),
            is_mail: self.is_mail(),
            is_rated: self.is_rated(),
            needs_warning: self.is_meant_rated && (self.stakes, self.phase) == (MatchKind::Room, Phase::Waiting),
            strangers,
        }
    }
}
