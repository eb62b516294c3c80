//! A match on the board. The player's move is shown at once, and whatever the server then says replaces it.

use throughline_protocol::live::{Emote, Phase, State, Up, has_begun};
use throughline_rules::clock::Clock;
use throughline_rules::{Ending, Game, Reason, Seat};

use super::link::Link;
use super::words;
use crate::message::Step;
use crate::play::{Controller, Remote, Session};

const EMOTE_MS: u64 = 4_000;

pub(crate) struct Table {
    pub state: State,
    /// When that arrived, by the steady clock.
    pub heard_at: u64,
    pub controller: Controller,
    /// A move that the server has not yet confirmed, and whether it has gone out on the present socket.
    pending: Option<(Up, bool)>,
    turn_began_at: u64,
    /// By seat, each with when it goes.
    pub emotes: [Option<(Emote, u64)>; 2],
    /// Once the player has resigned: whether that has gone out on the present socket.
    pub resignation: Option<bool>,
    /// Whether the player has resigned in order to leave.
    pub is_leaving: bool,
}

fn controller_for(state: &State) -> Controller {
    let owner = state.you.unwrap_or(Seat::One);
    let names = [owner, owner.other()].map(|seat| {
        state.seats[seat.index()]
            .player
            .as_ref()
            .map(words::name)
            .unwrap_or_default()
    });
    let remote = Remote {
        names,
        is_watching: state.you.is_none(),
        is_locked: true,
    };
    Controller::new(Session::online(
        state.game.clone(),
        owner,
        words::pace(&state.game, state.timing),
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

impl Table {
    pub fn new(state: State, step: &mut Step) -> Table {
        let (controller, now) = (controller_for(&state), step.now.steady);
        let mut table = Table {
            state: state.clone(),
            heard_at: now,
            controller,
            pending: None,
            turn_began_at: now,
            emotes: [None; 2],
            resignation: None,
            is_leaving: false,
        };
        table.hear(state, step);
        table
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
        ms.map(|ms| ms.saturating_sub(now - self.heard_at))
    }

    /// Whether the game's arena ended before it did.
    pub fn is_past_arena(&self, now: u64) -> bool {
        self.left_of(
            self.state.arena_ms,
            if self.state.has_ended() { self.heard_at } else { now },
        ) == Some(0)
    }

    /// For a game by mail, whose moves wait in a queue of their own.
    pub fn take_move(&mut self) -> Option<Up> {
        self.pending.take().map(|(frame, _)| frame)
    }

    pub fn hear(&mut self, state: State, step: &mut Step) {
        let (shown, now) = (self.controller.session.game.clone(), step.now.steady);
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
                state.game.moves()[shown.moves().len()..]
                    .iter()
                    .for_each(|&played| self.controller.play(played, step));
                self.controller.end(ending(&state.game), step);
            } else {
                self.controller = controller_for(&state);
            }
            self.controller.clock = state
                .timing
                .map(|timing| Clock::of(state.seats.each_ref().map(|seat| seat.clock_ms), timing.increment));
            self.controller
                .clock
                .iter_mut()
                .for_each(|clock| clock.run(state.running.filter(|_| !state.clocks_wait), now));
        }
        if (state.round, state.phase, state.game.moves().len())
            != (self.state.round, self.state.phase, self.state.game.moves().len())
        {
            self.turn_began_at = now;
        }
        (self.state, self.heard_at) = (state, now);
    }

    /// Whether the board shows an ending that the server has not confirmed.
    pub fn has_unconfirmed_end(&self) -> bool {
        self.pending.is_some() && self.controller.session.is_over()
    }

    pub fn yield_to_server(&mut self) {
        self.pending = None;
    }

    pub fn emote(&mut self, seat: Seat, emote: Emote, now: u64) {
        self.emotes[seat.index()] = Some((emote, now + EMOTE_MS));
    }

    /// Lets the player use the board, and notes any move that they make.
    pub fn touch(&mut self, step: &mut Step, work: impl FnOnce(&mut Controller, &mut Step)) {
        let (ply, now) = (self.controller.session.game.moves().len(), step.now.steady);
        work(&mut self.controller, step);
        let game = &self.controller.session.game;
        if let Some(&played) = game.moves().get(ply) {
            let frame = Up::Move {
                round: self.state.round,
                ply,
                word: game.word(played),
                thought_ms: now - self.turn_began_at,
            };
            self.controller
                .clock
                .iter_mut()
                .for_each(|clock| clock.run(game.to_move().filter(|_| has_begun(game)), now));
            self.pending = Some((frame, false));
        }
    }

    pub fn drive(&mut self, link: &Link, step: &mut Step) {
        self.resignation.take_if(|_| self.state.phase != Phase::Playing);
        let owed = self.pending.iter_mut().map(|(frame, is_sent)| (&*frame, is_sent));
        for (frame, is_sent) in owed.chain(self.resignation.iter_mut().map(|is_sent| (&Up::Resign, is_sent))) {
            if !std::mem::replace(is_sent, link.is_greeted) && link.is_greeted {
                link.send(frame, step);
            }
        }
        self.tend(link.is_greeted, step);
    }

    pub fn tend(&mut self, can_send: bool, step: &mut Step) {
        let is_locked = !can_send || !self.is_playing() || self.pending.is_some();
        self.controller
            .session
            .remote
            .iter_mut()
            .for_each(|remote| remote.is_locked = is_locked);
        // Warnings of threats are help, which an online game does not give.
        self.controller.callouts = Default::default();
        self.controller.watch_time(step);
        let now = step.now.steady;
        for emote in &mut self.emotes {
            emote.take_if(|&mut (_, until)| until <= now);
            emote.iter().for_each(|&(_, until)| step.wake_at(until));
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
        self.left_of(self.state.arena_ms, now)
            .filter(|&left| left > 0)
            .into_iter()
            .for_each(|left| step.wake_at(now + left));
    }
}
