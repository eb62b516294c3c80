//! A match on the board. The player's move is shown at once, and whatever the server then says replaces it.

use throughline_board::BoardInput;
use throughline_core::{Context, Remote, Session, Step};
use throughline_game::Match;
use throughline_protocol::live::{ClientFrame, Emote, Phase, State, has_begun};
use throughline_rules::clock::Clock;
use throughline_rules::{Ending, Game, Reason, Seat};

use crate::connection::Connection;
use crate::labels;
use crate::planning::Planning;

const EMOTE_MS: u64 = 4_000;

/// It is sent on each socket until the server has it.
struct Unconfirmed {
    frame: ClientFrame,
    /// On the present socket.
    is_sent: bool,
}

pub(crate) struct OnlineGame {
    pub state: State,
    /// When that arrived, by the steady clock.
    pub received_at: u64,
    pub current: Match,
    /// A move that the server has not yet confirmed.
    pending: Option<Unconfirmed>,
    turn_began_at: u64,
    /// By seat, each with when it goes.
    pub emotes: [Option<(Emote, u64)>; 2],
    resignation: Option<Unconfirmed>,
    /// Whether the player has resigned in order to leave.
    pub is_leaving: bool,
    pub planning: Option<Planning>,
}

/// The player's own first.
fn names(state: &State) -> [String; 2] {
    let owner = state.you.unwrap_or(Seat::One);
    [owner, owner.other()].map(|seat| {
        state.seats[seat.index()]
            .player
            .as_ref()
            .map(labels::name)
            .unwrap_or_default()
    })
}

fn match_for(state: &State) -> Match {
    let owner = state.you.unwrap_or(Seat::One);
    let remote = Remote {
        names: names(state),
        is_watching: state.you.is_none(),
        is_locked: true,
    };
    Match::new(Session::online(
        state.game.clone(),
        owner,
        labels::pace(&state.game, state.timing),
        remote,
    ))
}

/// The ending that a game had off the board.
fn ending(game: &Game) -> Option<Ending> {
    let outcome = game.outcome()?;
    match (outcome.reason, outcome.winner) {
        (Reason::Resignation, Some(winner)) => Some(Ending::Resign(winner.other())),
        (Reason::Timeout, Some(winner)) => Some(Ending::Timeout(winner.other())),
        (Reason::Agreement, _) => Some(Ending::Draw),
        _ => None,
    }
}

impl OnlineGame {
    pub fn new(state: State, step: &mut Step) -> OnlineGame {
        let current = match_for(&state);
        let now = step.now.steady;
        let mut game = OnlineGame {
            state: state.clone(),
            received_at: now,
            current,
            pending: None,
            turn_began_at: now,
            emotes: [None; 2],
            resignation: None,
            is_leaving: false,
            planning: None,
        };
        game.receive(state, step);
        game
    }

    /// Whether this player has a game going on.
    pub fn is_playing(&self) -> bool {
        self.state.you.is_some() && self.state.phase == Phase::Playing
    }

    /// The same, for a game that they cannot walk away from.
    pub fn is_live(&self) -> bool {
        self.is_playing() && self.state.mail.is_none()
    }

    /// What is left by now of a time that the state gave.
    pub fn left_of(&self, ms: Option<u64>, now: u64) -> Option<u64> {
        ms.map(|ms| ms.saturating_sub(now - self.received_at))
    }

    /// Whether the opponent has been away for so long that the win can be taken.
    pub fn can_claim(&self, now: u64) -> bool {
        self.state
            .sides()
            .is_some_and(|[_, other]| self.left_of(other.grace_ms, now) == Some(0))
    }

    /// Whether the game's arena ended before it did.
    pub fn is_past_arena(&self, now: u64) -> bool {
        self.left_of(
            self.state.arena_ms,
            if self.state.has_ended() { self.received_at } else { now },
        ) == Some(0)
    }

    /// For a game by mail, whose moves wait in a queue of their own.
    pub fn take_move(&mut self) -> Option<ClientFrame> {
        self.pending.take().map(|pending| pending.frame)
    }

    pub fn receive(&mut self, state: State, step: &mut Step) {
        let shown = self.current.session.game.clone();
        let now = step.now.steady;
        let is_same_game = (state.round, state.game.setup(), self.state.phase != Phase::Waiting)
            == (self.state.round, shown.setup(), true);
        // Such a state was sent before the server had the move.
        self.pending.take_if(|_| {
            !is_same_game || state.phase != Phase::Playing || state.game.moves().len() >= shown.moves().len()
        });
        if self.pending.is_none() {
            if is_same_game
                && state.game.moves().starts_with(shown.moves())
                && (shown.outcome().is_none() || shown == state.game)
            {
                for &played in &state.game.moves()[shown.moves().len()..] {
                    self.current.play(played, step);
                }
                self.current.end(ending(&state.game), step);
            } else {
                self.current = match_for(&state);
            }
            self.current.clock = state
                .timing
                .map(|timing| Clock::of(state.seats.each_ref().map(|seat| seat.clock_ms), timing.increment));
            if let (Some(clock), false) = (&mut self.current.clock, state.clocks_wait) {
                clock.run(state.running, now);
            }
        }
        if (state.round, state.phase, state.game.moves().len())
            != (self.state.round, self.state.phase, self.state.game.moves().len())
        {
            self.turn_began_at = now;
        }
        if let Some(remote) = &mut self.current.session.remote {
            remote.names = names(&state);
        }
        self.planning.take_if(|_| state.game != self.state.game);
        self.state = state;
        self.received_at = now;
    }

    /// Whether the game has ended here, and the server has not confirmed it.
    pub fn has_unconfirmed_end(&self) -> bool {
        self.resignation.is_some() || (self.pending.is_some() && self.current.session.is_over())
    }

    pub fn resign(&mut self, and_leave: bool) {
        self.resignation = Some(Unconfirmed {
            frame: ClientFrame::Resign,
            is_sent: false,
        });
        self.is_leaving = and_leave;
    }

    pub fn yield_to_server(&mut self) {
        self.pending = None;
    }

    pub fn emote(&mut self, seat: Seat, emote: Emote, now: u64) {
        self.emotes[seat.index()] = Some((emote, now + EMOTE_MS));
    }

    /// That which takes the player's taps.
    pub fn on_board(&self) -> &Match {
        self.planning
            .as_ref()
            .map_or(&self.current, |planning| &planning.current)
    }

    pub fn touch(&mut self, input: &BoardInput, cx: &mut Context) {
        if let Some(planning) = &mut self.planning {
            return planning.touch(input, cx);
        }
        let ply = self.current.session.game.moves().len();
        let Some(played) = self.current.touch(input, cx) else {
            return;
        };
        let game = &self.current.session.game;
        let now = cx.step.now.steady;
        if let Some(clock) = &mut self.current.clock {
            clock.run(if has_begun(game) { game.to_move() } else { None }, now);
        }
        let frame = ClientFrame::Move {
            round: self.state.round,
            ply,
            word: game.word(played),
            thought_ms: now - self.turn_began_at,
        };
        self.pending = Some(Unconfirmed { frame, is_sent: false });
    }

    pub fn send_unconfirmed(&mut self, connection: &Connection, step: &mut Step) {
        if self.state.phase != Phase::Playing {
            self.resignation = None;
        }
        for unconfirmed in self.pending.iter_mut().chain(&mut self.resignation) {
            if connection.is_greeted && !unconfirmed.is_sent {
                connection.send(&unconfirmed.frame, step);
            }
            unconfirmed.is_sent = connection.is_greeted;
        }
    }

    /// Locks the board while no move can be sent, and asks to be woken for whatever counts down.
    pub fn tick(&mut self, can_send: bool, step: &mut Step) {
        let is_locked = !can_send || !self.is_playing() || self.pending.is_some();
        if let Some(remote) = &mut self.current.session.remote {
            remote.is_locked = is_locked;
        }
        self.current.warn_of_low_time(step);

        let now = step.now.steady;
        for emote in &mut self.emotes {
            match *emote {
                Some((_, until)) if now < until => step.wake_at(until),
                _ => *emote = None,
            }
        }
        let countdowns = self
            .state
            .seats
            .iter()
            .map(|seat| seat.grace_ms)
            .chain([self.state.first_move_ms]);
        for left in countdowns
            .filter_map(|ms| self.left_of(ms, now))
            .filter(|&left| left > 0)
        {
            step.wake_at(now + (left - 1) % 1_000 + 1);
        }
        if let Some(left @ 1..) = self.left_of(self.state.arena_ms, now) {
            step.wake_at(now + left);
        }
    }
}
