//! A game between two players, with what only such a game has: clocks, a bot, hints, callouts and undo.

use throughline_board::{BoardInput, Picture, Pointer};
use throughline_core::sound::{Cue, Tension};
use throughline_core::ui::Widget;
use throughline_core::{Activity, Context, Input, Party, Recipient, Session, Step, summary};
use throughline_rules::clock::Clock;
use throughline_rules::{Ending, Move, Position, Seat, Style};

use crate::Controller;
use crate::bot::{Bot, BotMove};
use crate::callout::{self, Callout};
use crate::controller::Latest;
use crate::debrief::Debrief;
use crate::hints::TurnHints;
use crate::view;

pub const LOW_TIME_MS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Undo,
    Resign,
    /// Face to face, where each player has a button of their own.
    Concede(Party),
    /// Ends a game in which no line is possible.
    Conclude,
    /// A rematch, or a restart if the game is unfinished.
    BeginAgain,
    RetryBot,
    Hint,
}

impl From<GameAction> for Input {
    fn from(action: GameAction) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

pub struct Match {
    pub session: Session,
    pub controller: Controller,
    pub clock: Option<Clock>,
    pub(crate) bot: Bot,
    pub(crate) hints: TurnHints,
    pub(crate) debrief: Debrief,
    /// In how many more of its moves the bot has just said that it wins.
    pub(crate) announced_win: Option<u32>,
    /// By seat: what its latest move did.
    pub(crate) callouts: [Option<Callout>; 2],
    pub(crate) tension: Tension,
    /// The last move, until it has been searched for threats.
    unweighed: Option<Unweighed>,
    /// The person on turn, if their clock is nearly out.
    pub(crate) short_of_time: Option<Seat>,
    /// Whether the session has changed since it was last saved.
    pub(crate) is_dirty: bool,
}

struct Unweighed {
    mover: Seat,
    before: Position,
    earlier_callouts: [Option<Callout>; 2],
}

impl Match {
    pub fn new(session: Session) -> Match {
        let mut new = Match {
            session,
            controller: Controller::default(),
            clock: None,
            bot: Bot::Idle,
            debrief: Debrief::default(),
            hints: TurnHints::default(),
            announced_win: None,
            callouts: [None; 2],
            tension: Tension::Calm,
            unweighed: None,
            short_of_time: None,
            is_dirty: false,
        };
        new.restore_clock();
        new.gauge_tension();
        new
    }

    pub fn is_players_turn(&self) -> bool {
        let is_locked = self.session.remote.as_ref().is_some_and(|remote| remote.is_locked);
        !is_locked
            && self
                .session
                .game
                .to_move()
                .is_some_and(|seat| !self.session.is_played_by_other(seat))
    }

    /// The seat that the Resign button gives up for.
    pub fn resigning_seat(&self) -> Option<Seat> {
        let to_move = self.session.game.to_move()?;
        Some(if self.is_players_turn() {
            to_move
        } else {
            self.session.seat_of(Party::Owner)
        })
    }

    /// How many moves an undo keeps. It goes back into the last turn that a person played, past any bot's answer.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        let session = &self.session;
        if session.is_over() || !session.allows(|terms| terms.allows_undo) {
            return None;
        }
        let peoples_turns = session
            .game
            .turns()
            .into_iter()
            .filter(|turn| session.bot_in(turn.seat).is_none());
        let last_ply = peoples_turns.rev().find_map(|turn| turn.last_ply())?;
        (last_ply >= session.given_plies).then_some(last_ply)
    }

    pub(crate) fn can_give_hint(&self, cx: &Context) -> bool {
        self.is_players_turn() && self.session.allows(|terms| terms.allows_hints) && summary::live_game(cx).is_none()
    }

    pub fn activity(&self) -> Activity {
        if self.clock.is_some_and(|clock| clock.running().is_some()) {
            Activity::ClockRunning
        } else if self.session.is_under_way() {
            Activity::Playing
        } else {
            Activity::Idle
        }
    }

    /// Returns the move, if the input has completed one.
    pub fn touch(&mut self, input: &BoardInput, cx: &mut Context) -> Option<Move> {
        if !self.is_players_turn() {
            self.controller.read_out_of_turn(input);
            return None;
        }
        let played = self.controller.read(&self.session.game, input, cx);
        if let Some(played) = played {
            self.play(played, &mut cx.step);
        }
        if matches!(input, BoardInput::Press(_, Pointer::Finger(_))) {
            cx.step.stone = Some(Widget::new(Picture(view::board(self, cx))));
        }
        played
    }

    pub(crate) fn act(&mut self, action: GameAction, cx: &mut Context) {
        self.controller.move_error = None;
        match action {
            GameAction::Undo => self.undo(&mut cx.step),
            GameAction::Resign => self.end(self.resigning_seat().map(Ending::Resign), &mut cx.step),
            GameAction::Concede(party) => self.end(Some(Ending::Resign(self.session.seat_of(party))), &mut cx.step),
            GameAction::Conclude => self.end(self.session.game.foregone_ending(), &mut cx.step),
            GameAction::BeginAgain => self.begin_again(&mut cx.step),
            GameAction::RetryBot => self.bot = Bot::Idle,
            GameAction::Hint if self.can_give_hint(cx) => self.ask_for_hint(),
            GameAction::Hint => {}
        }
    }

    fn ask_for_hint(&mut self) {
        if self.hints.has_failed() {
            self.hints = TurnHints::default();
        } else if self.hints.asks == 0 {
            self.session.hints = self.session.hints.saturating_add(1);
            self.is_dirty = true;
        }
        self.hints.asks = self.hints.asks.saturating_add(1);
        self.controller.latest = Latest::Attempt;
    }

    pub(crate) fn begin_again(&mut self, step: &mut Step) {
        self.session.begin_again(&mut step.rng);
        self.controller.reset();
        self.after_change(step);
        self.restore_clock();
    }

    /// Does what has fallen due. Comes before any action, so that a move made after the flag fell is too late.
    pub(crate) fn catch_up(&mut self, step: &mut Step) {
        let flagged = self.clock.and_then(|clock| clock.flagged(step.now.steady));
        self.end(flagged.map(Ending::Timeout), step);
        if let Some(BotMove { played, wins_in }) = self.bot.due_move(&self.session.game, step.now.steady) {
            self.play(played, step);
            if self.session.options.style() == Some(Style::Announcer) {
                self.announced_win = wins_in.map(|plies| plies / 2).filter(|&moves| moves > 0);
            }
        }
    }

    /// Sets the clock and the bot going as the game now requires. Time runs only while the game `is_watched`.
    pub(crate) fn run(&mut self, is_watched: bool, step: &mut Step) {
        self.weigh_last_move();
        self.run_clock(is_watched, step.now.steady);
        self.hints.tick(&self.session.game, step);
        if is_watched
            && matches!(self.bot, Bot::Idle)
            && let Some(seat) = self.session.game.to_move()
            && let Some(level) = self.session.bot_in(seat)
        {
            let time_left = self.clock.map(|clock| clock.remaining(seat, step.now.steady));
            self.bot = Bot::think(&self.session, level, time_left, step);
        }
        if let Bot::Holding { due, .. } = self.bot {
            step.wake_at(due);
        }
        if let Some(deadline) = self.clock.and_then(|clock| clock.deadline()) {
            step.wake_at(deadline);
        }
        self.warn_of_low_time(step);
    }

    /// Has the engine go over the game, once it has ended.
    pub fn tick_debrief(&mut self, cx: &mut Context) {
        self.debrief.tick(&self.session, cx);
    }

    fn run_clock(&mut self, is_watched: bool, now: u64) {
        let Some(clock) = &mut self.clock else { return };
        let game = &self.session.game;
        let runs = is_watched && !game.moves().is_empty() && !self.bot.has_failed();
        self.is_dirty |= clock.running().is_some() && !runs;
        clock.run(if runs { game.to_move() } else { None }, now);
        if let Some(latest) = self.session.times.last_mut() {
            *latest = clock.times(now);
        }
    }

    /// Warns a person once in each turn in which their time runs low.
    pub fn warn_of_low_time(&mut self, step: &mut Step) {
        let was_short = self.short_of_time.take();
        let running = self.clock.and_then(|clock| clock.running().zip(clock.deadline()));
        let (Some((seat, deadline)), true) = (running, self.is_players_turn()) else {
            return;
        };
        let low_at = (deadline + 1).saturating_sub(LOW_TIME_MS);
        if step.now.steady < low_at {
            return step.wake_at(low_at);
        }
        self.short_of_time = Some(seat);
        if was_short != Some(seat) {
            step.cues.push(Cue::LowTime);
        }
    }

    pub fn play(&mut self, played: Move, step: &mut Step) {
        let before = self.session.game.position().clone();
        let earlier_callouts = self.callouts;
        let Some(mover) = self.controller.play(&mut self.session.game, played, step) else {
            return;
        };
        self.after_change(step);
        // Warnings of threats are help, which an online game does not give.
        if !self.session.is_over() && self.session.remote.is_none() {
            self.unweighed = Some(Unweighed {
                mover,
                before,
                earlier_callouts,
            });
        }
        if let Some(clock) = &mut self.clock {
            clock.add_increment(mover);
            self.session.times.push(clock.times(step.now.steady));
            // At once, since the update may end a frame later, and that frame is not the mover's.
            if clock.running().is_some() && self.session.remote.is_none() {
                clock.run(self.session.game.to_move(), step.now.steady);
            }
        }
    }

    fn weigh_last_move(&mut self) {
        let Some(last) = self.unweighed.take() else { return };
        let after = self.session.game.position();
        self.callouts = last.earlier_callouts;
        self.callouts[last.mover.index()] = Callout::of(&last.before, after, &self.controller.fresh_events);
        self.gauge_tension();
    }

    pub fn end(&mut self, ending: Option<Ending>, step: &mut Step) {
        if let Some(ending) = ending
            && self.session.game.end(ending).is_ok()
        {
            self.controller.reset();
            self.after_change(step);
        }
    }

    fn undo(&mut self, step: &mut Step) {
        let Some(plies) = self.undo_point() else { return };
        self.session.game = self.session.game.rewound(plies);
        self.session.times.truncate(plies);
        self.session.undos = self.session.undos.saturating_add(1);
        self.controller.reset();
        self.controller.latest = Latest::Undo;
        self.after_change(step);
        self.gauge_tension();
        self.restore_clock();
    }

    fn after_change(&mut self, step: &mut Step) {
        self.debrief = Debrief::default();
        self.bot = Bot::Idle;
        self.hints = TurnHints::default();
        self.announced_win = None;
        self.unweighed = None;
        self.callouts = [None; 2];
        self.tension = Tension::Calm;
        self.is_dirty = true;
        if let Some(outcome) = self.session.game.outcome() {
            step.cues.push(match outcome.winner {
                Some(seat) if self.session.is_played_by_other(seat) => Cue::Lost,
                Some(_) => Cue::Won,
                None => Cue::Drawn,
            });
        }
    }

    fn gauge_tension(&mut self) {
        if !self.session.is_over() {
            self.tension = callout::tension(self.session.game.position(), self.callouts);
        }
    }

    fn restore_clock(&mut self) {
        let session = &self.session;
        let clock = session
            .options
            .pace
            .map(|pace| Clock::new(session.game.setup().mode, pace));
        self.clock = clock.map(|clock| session.times.last().map_or(clock, |&times| clock.showing(times)));
    }
}
