//! The one game controller: turns presses, bot replies and the passing of time into moves.

use throughline_protocol::bot::{Job, Reply, Request};
use throughline_protocol::study::Question;
use throughline_rules::clock::Clock;
use throughline_rules::notation::parse_move;
use throughline_rules::{Cell, Ending, Event, Move, MoveError, Rng, Seat, Style};

use super::{Callout, Draft, Hinting, Party, Pointer, Session, Tool, callout, typed};
use crate::Effect;
use crate::message::Step;
use crate::sound::{Cue, Tension};

/// A reply that comes sooner is held back, so that the player sees their own move land first.
const LEAST_THINKING_MS: u64 = 380;
const MOST_THINKING_MS: u64 = 2_000;
/// A bot spends at most this share of its remaining time on a move.
const CLOCK_SHARE: u64 = 25;
pub(crate) const LOW_TIME_MS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Cell, Pointer),
    LookAt(Option<Cell>),
    Pick(Tool),
    Decide(Move),
    DropDraft,
    Undo,
    Resign,
    /// Ends a game in which no line is possible.
    Conclude,
    /// A rematch, or a restart if the game is unfinished.
    BeginAgain,
    RetryBot,
    Hint,
}

impl Action {
    /// Whether it is part of making a move, and nothing more.
    pub(crate) fn is_on_board(self) -> bool {
        matches!(
            self,
            Action::Press(..) | Action::LookAt(_) | Action::Pick(_) | Action::Decide(_) | Action::DropDraft
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Idle,
    Thinking {
        job: u32,
        due: u64,
    },
    Holding {
        played: Move,
        wins_in: Option<u32>,
        due: u64,
    },
    Failed,
}

/// The last thing that a person or a bot did, which is what a screen reader is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Latest {
    Move,
    Undo,
    Pick,
    /// Half a move, or a refused one.
    Attempt,
    TypedTooSoon,
}

pub(crate) struct Controller {
    pub session: Session,
    pub draft: Draft,
    pub clock: Option<Clock>,
    pub bot: Bot,
    /// What the last move did, if it was made just now rather than restored.
    pub fresh_events: Vec<Event>,
    /// In how many more of its moves the bot has just said that it wins.
    pub announced_win: Option<u32>,
    /// By seat: what its latest move did.
    pub callouts: [Option<Callout>; 2],
    pub tension: Tension,
    /// What has happened that is yet to be sounded.
    pub cues: Vec<Cue>,
    /// The person on turn, if their clock is nearly out.
    pub short_of_time: Option<Seat>,
    pub hinting: Hinting,
    pub latest: Latest,
    /// Counts refusals, so that the same one twice is told twice.
    pub refusals: u32,
    /// Why the last press did nothing.
    pub refusal: Option<MoveError>,
    /// Whether the session has changed since it was last saved.
    pub is_dirty: bool,
}

impl Controller {
    pub fn new(session: Session) -> Controller {
        let (draft, fresh_events, callouts, tension, cues, short_of_time) = Default::default();
        let mut controller = Controller {
            session,
            draft,
            clock: None,
            bot: Bot::Idle,
            fresh_events,
            callouts,
            tension,
            cues,
            short_of_time,
            announced_win: None,
            hinting: Hinting::default(),
            latest: Latest::Move,
            refusals: 0,
            refusal: None,
            is_dirty: false,
        };
        controller.restore_clock();
        controller.gauge_tension();
        controller
    }

    pub fn is_players_turn(&self) -> bool {
        let is_locked = self.session.remote.as_ref().is_some_and(|remote| remote.is_locked);
        !is_locked
            && self
                .session
                .game
                .to_move()
                .is_some_and(|seat| !self.session.is_rival_in(seat))
    }

    /// How many moves an undo keeps: against a bot, it takes back the bot's answer too.
    pub fn undo_point(&self) -> Option<usize> {
        let session = &self.session;
        session
            .game
            .movers()
            .iter()
            .rposition(|&seat| session.bot_in(seat).is_none())
            .filter(|&plies| plies >= session.given_plies)
            .filter(|_| !session.is_over() && session.allows(|terms| terms.allows_undo))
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

    pub fn act(&mut self, action: Action, confirm_taps: &str, rng: &mut Rng, step: &mut Step) {
        if !matches!(action, Action::LookAt(_)) {
            self.refusal = None;
        }
        match action {
            Action::Press(cell, pointer) if self.is_players_turn() => {
                let meaning = self
                    .draft
                    .press(self.session.game.position(), cell, pointer.confirms(confirm_taps));
                self.attempt(meaning, step);
            }
            Action::Decide(decision) if self.is_players_turn() => self.play(decision, step),
            Action::Hint if self.is_players_turn() && self.session.allows(|terms| terms.allows_hints) => {
                self.ask_hint()
            }
            Action::Press(..) | Action::Decide(_) | Action::Hint => {}
            Action::LookAt(cell) => self.draft.looked_at = cell.filter(|_| self.is_players_turn()),
            Action::Pick(tool) => {
                (self.draft, self.latest) = (
                    Draft {
                        tool,
                        ..Draft::default()
                    },
                    Latest::Pick,
                )
            }
            Action::DropDraft => self.draft = self.draft.cleared(),
            Action::Undo => self.undo(step),
            Action::Resign => self.end(self.resigning_seat().map(Ending::Resign), step),
            Action::Conclude => self.end(self.session.game.foregone_ending(), step),
            Action::BeginAgain => self.begin_again(rng, step),
            Action::RetryBot => self.stop_bot(step),
        }
    }

    pub fn type_move(&mut self, typed: &str, step: &mut Step) {
        if self.is_players_turn() {
            self.refusal = None;
            let meaning = typed::read(self.session.game.position(), &mut self.draft, typed);
            self.attempt(meaning, step);
        } else {
            self.latest = Latest::TypedTooSoon;
        }
    }

    fn ask_hint(&mut self) {
        if self.hinting.errand.has_failed {
            self.hinting = Hinting::default();
        } else if self.hinting.asks == 0 {
            (self.session.hints, self.is_dirty) = (self.session.hints.saturating_add(1), true);
        }
        (self.hinting.asks, self.latest) = (self.hinting.asks.saturating_add(1), Latest::Attempt);
    }

    fn attempt(&mut self, meaning: Result<Option<Move>, MoveError>, step: &mut Step) {
        self.latest = Latest::Attempt;
        match meaning {
            Ok(Some(played)) => self.play(played, step),
            Ok(None) => {}
            Err(refusal) => {
                (self.refusal, self.refusals) = (Some(refusal), self.refusals.wrapping_add(1));
                self.cues.push(Cue::Refused);
            }
        }
    }

    pub fn begin_again(&mut self, rng: &mut Rng, step: &mut Step) {
        self.session.begin_again(rng);
        self.changed(step);
        self.restore_clock();
    }

    /// A reply to any job but the current one is stale, and is dropped.
    pub fn hear(&mut self, reply: &Reply) {
        self.hinting.hear(reply.job, reply.news.clone());
        let Bot::Thinking { job, due } = self.bot else { return };
        if job == reply.job {
            let game = &self.session.game;
            let played = reply
                .word
                .as_deref()
                .and_then(|word| parse_move(game.setup().shape, word).ok());
            let played = played.filter(|&played| game.position().check(played).is_ok());
            self.bot = played.map_or(Bot::Failed, |played| Bot::Holding {
                played,
                wins_in: reply.wins_in,
                due,
            });
        }
    }

    pub fn lose_bot(&mut self) {
        self.hinting.errand.lose_worker();
        if let Bot::Thinking { .. } = self.bot {
            self.bot = Bot::Failed;
        }
    }

    pub fn stop_bot(&mut self, step: &mut Step) {
        if let Bot::Thinking { .. } = std::mem::replace(&mut self.bot, Bot::Idle) {
            step.ask(Effect::Bot(Request::Cancel));
        }
    }

    /// Does what has fallen due. Comes before any action, so that a move made after the flag fell is too late.
    pub fn catch_up(&mut self, step: &mut Step) {
        let flagged = self.clock.and_then(|clock| clock.flagged(step.now.steady));
        self.end(flagged.map(Ending::Timeout), step);
        if let Bot::Holding { played, wins_in, due } = self.bot
            && due <= step.now.steady
        {
            self.play(played, step);
            let announces = self.session.options.style() == Some(Style::Announcer);
            self.announced_win = wins_in.map(|plies| plies / 2).filter(|&moves| announces && moves > 0);
        }
    }

    /// Sets the clock and the bot going as the game now requires. Time runs only while the game `is_watched`.
    pub fn drive(&mut self, is_watched: bool, rng: &mut Rng, step: &mut Step) {
        let (game, now) = (&self.session.game, step.now.steady);
        if let Some(clock) = &mut self.clock {
            let runs = is_watched && !game.moves().is_empty() && self.bot != Bot::Failed;
            self.is_dirty |= clock.running().is_some() && !runs;
            clock.run(game.to_move().filter(|_| runs), now);
            if let Some(latest) = self.session.times.last_mut() {
                *latest = clock.times(now);
            }
        }
        self.hinting.errand.want(
            (self.hinting.asks > 0).then(|| (game.to_string(), Question::Hints)),
            rng,
            step,
        );
        let on_turn = game.to_move().and_then(|seat| Some((seat, self.session.bot_in(seat)?)));
        if let (Some((seat, level)), Bot::Idle, true) = (on_turn, self.bot, is_watched) {
            let share = self
                .clock
                .map_or(u64::MAX, |clock| clock.remaining(seat, now) / CLOCK_SHARE);
            let (id, max_ms) = (rng.next_u32(), share.min(MOST_THINKING_MS));
            let seed = self.session.bot_seed().wrapping_add(game.moves().len() as u64);
            let style = self.session.options.style().map(|style| style.word().to_owned());
            step.ask(Effect::Bot(Request::Think(Job {
                id,
                line: game.to_string(),
                level,
                style,
                seed,
                max_ms,
            })));
            self.bot = Bot::Thinking {
                job: id,
                due: now + LEAST_THINKING_MS.min(max_ms),
            };
        }
        let held_until = if let Bot::Holding { due, .. } = self.bot {
            Some(due)
        } else {
            None
        };
        if let Some(time) = held_until
            .into_iter()
            .chain(self.clock.and_then(|clock| clock.deadline()))
            .min()
        {
            step.wake_at(time);
        }
        self.watch_time(step);
    }

    /// Warns a person once in each turn in which their time runs low.
    pub fn watch_time(&mut self, step: &mut Step) {
        let running = self
            .clock
            .and_then(|clock| clock.running().zip(clock.deadline()))
            .filter(|_| self.is_players_turn());
        let low_at = running.map(|(seat, deadline)| (seat, (deadline + 1).saturating_sub(LOW_TIME_MS)));
        let short = low_at
            .filter(|&(_, time)| time <= step.now.steady)
            .map(|(seat, _)| seat);
        match (std::mem::replace(&mut self.short_of_time, short), short, low_at) {
            (before, Some(_), _) if before != short => self.cues.push(Cue::LowTime),
            (_, None, Some((_, time))) => step.wake_at(time),
            _ => {}
        }
    }

    pub fn play(&mut self, played: Move, step: &mut Step) {
        let Some(mover) = self.session.game.to_move() else {
            return;
        };
        let (before, mut callouts) = (self.session.game.position().clone(), self.callouts);
        let Ok(events) = self.session.game.play(played) else {
            return;
        };
        self.cues.push(Cue::Move {
            seat: mover,
            shape: before.board().shape(),
            events: events.clone(),
        });
        self.changed(step);
        if !self.session.is_over() {
            callouts[mover.index()] = Callout::of(&before, self.session.game.position(), &events);
            self.callouts = callouts;
            self.gauge_tension();
        }
        self.fresh_events = events;
        if let Some(clock) = &mut self.clock {
            clock.add_increment(mover);
            self.session.times.push(clock.times(step.now.steady));
        }
    }

    pub fn end(&mut self, ending: Option<Ending>, step: &mut Step) {
        if ending.is_some_and(|ending| self.session.game.end(ending).is_ok()) {
            self.changed(step);
        }
    }

    fn undo(&mut self, step: &mut Step) {
        let Some(plies) = self.undo_point() else { return };
        self.session.game = self.session.game.rewound(plies);
        self.session.times.truncate(plies);
        self.session.undos = self.session.undos.saturating_add(1);
        self.changed(step);
        self.latest = Latest::Undo;
        self.gauge_tension();
        self.restore_clock();
    }

    fn changed(&mut self, step: &mut Step) {
        self.stop_bot(step);
        self.draft = self.draft.cleared();
        self.fresh_events.clear();
        self.hinting.clear();
        self.latest = Latest::Move;
        (self.announced_win, self.callouts, self.tension) = Default::default();
        self.cues
            .extend(self.session.game.outcome().map(|outcome| match outcome.winner {
                Some(seat) if self.session.is_rival_in(seat) => Cue::Lost,
                Some(_) => Cue::Won,
                None => Cue::Drawn,
            }));
        self.is_dirty = true;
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
