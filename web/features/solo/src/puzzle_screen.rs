//! A puzzle, the daily puzzle, a Rush or a lesson's step, and what solving it earns.

use serde::{Deserialize, Serialize};
use throughline_core::ui::{BlockPage, Placeholder, SheetView};
use throughline_core::{Activity, Context, Message, Redraw, Route, RouteError, Screen, ScreenStatus, ScreenView, t};
use throughline_game::puzzle::{AttemptEvent, Phase, Task};
use throughline_game::view::board_rules_sheet;
use throughline_game::{GameAction, PuzzleAttempt};
use throughline_progress::{Attempt, Day, SoloFact};
use throughline_solo::puzzle::Pack;

use crate::content::all_lessons;
use crate::daily::DailyPuzzle;
use crate::rush::{Rush, StartRush};
use crate::{Address, view};

pub(crate) struct PuzzleScreen {
    pub address: Address,
    /// When it began, which is the daily puzzle's day even if midnight has passed.
    pub day: Day,
    /// `None` before and after a Rush.
    pub attempt: Option<PuzzleAttempt>,
    pub rush: Option<Rush>,
    seen_on: Day,
}

/// The screen as its history entry holds it, so that a reload takes it up where it stood.
#[derive(Serialize, Deserialize)]
struct SavedState {
    /// An entry keeps what it holds when its address is replaced.
    url: String,
    day: Day,
    found: usize,
    mistakes: u32,
    shows_hint: bool,
    rush: Option<Rush>,
}

impl Screen for PuzzleScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        match (view::puzzle::view(cx, self), &self.address) {
            (Some(view), _) => view.into(),
            (None, Address::Rush) => {
                let blocks = view::puzzles::rush(cx, self.rush.as_ref());
                BlockPage::screen("rush", t!("rush-title"), Address::Puzzles, blocks)
            }
            (None, _) => Placeholder::from(&RouteError::NoSuchPage).into(),
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        board_rules_sheet(self.attempt.as_ref()?.game.setup(), None, cx)
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        if let Some(StartRush) = message.read() {
            self.attempt = self.rush.insert(Rush::start(cx)).attempt(cx);
            return Redraw::Yes;
        }
        // A Rush gives no hint, and takes no move after its time.
        let is_refused = |rush: &Rush| message.read::<GameAction>().is_some() || rush.ends_at <= cx.step.now.steady;
        match &mut self.attempt {
            Some(attempt) if !self.rush.as_ref().is_some_and(is_refused) => attempt.update(message, cx),
            _ => Redraw::Yes,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.watch_for_midnight();
        self.turn_day(cx);
        if let Some(attempt) = &mut self.attempt {
            attempt.tick(self.rush.is_some(), &mut cx.step);
            let events = std::mem::take(&mut attempt.events);
            for &event in events.iter().filter(|&&event| event != AttemptEvent::Reset) {
                for solo_fact in self.solo_facts(event == AttemptEvent::Solved, cx) {
                    cx.store.record_solo_fact(solo_fact, &mut cx.step);
                }
            }
            if let Some(rush) = &mut self.rush {
                rush.tick(&mut self.attempt, &events, cx);
            }
        }
        let state = self.saved_state().and_then(|state| serde_json::to_string(&state).ok());
        cx.navigation.keep_screen_state(state, &mut cx.step);
    }

    fn status(&self) -> ScreenStatus {
        let is_rushing = self.rush.is_some() && self.attempt.is_some();
        ScreenStatus {
            activity: if is_rushing {
                Activity::ClockRunning
            } else {
                Activity::Idle
            },
            ..ScreenStatus::default()
        }
    }
}

impl PuzzleScreen {
    /// `None` if the address names no puzzle or lesson.
    pub fn open(address: Address, cx: &mut Context) -> Option<PuzzleScreen> {
        let text = cx.navigation.entry.screen_state.as_deref().unwrap_or_default();
        let saved = serde_json::from_str::<SavedState>(text).ok();
        let saved = saved.filter(|saved| saved.url == Route::from(address.clone()).url());
        let day = saved.as_ref().map_or(cx.today, |saved| saved.day);
        let attempt = if address == Address::Rush {
            None
        } else {
            Some(new_attempt(&address, day, cx)?)
        };
        let mut screen = PuzzleScreen {
            address,
            day,
            attempt,
            rush: None,
            seen_on: day,
        };
        if let Some(saved) = saved {
            screen.restore(saved, cx);
        }
        Some(screen)
    }

    fn restore(&mut self, saved: SavedState, cx: &mut Context) {
        if let Some(rush) = saved.rush {
            self.attempt = self.rush.insert(rush.resumed(&cx.step.now)).attempt(cx);
        }
        if let Some(attempt) = &mut self.attempt
            && attempt.phase == Phase::Asking
        {
            attempt.resume(saved.found, saved.shows_hint);
            attempt.mistakes = attempt.mistakes.max(saved.mistakes);
        }
    }

    /// `None` if there is nothing that opening the address afresh would lose.
    fn saved_state(&self) -> Option<SavedState> {
        let url = Route::from(self.address.clone()).url().to_owned();
        let mut state = SavedState {
            url,
            day: self.day,
            found: 0,
            mistakes: 0,
            shows_hint: false,
            rush: self.rush.clone(),
        };
        let is_between_puzzles = self.rush.as_ref().is_some_and(|rush| rush.puzzle.is_none());
        if let Some(attempt) = &self.attempt
            && attempt.puzzle().is_some()
            && attempt.phase != Phase::Solved
            && !is_between_puzzles
        {
            let is_replying = matches!(attempt.phase, Phase::Replying(_));
            state.found = attempt.found() as usize + usize::from(is_replying);
            state.mistakes = attempt.mistakes;
            state.shows_hint = attempt.shows_hint && !is_replying;
        }
        (state.found > 0 || state.mistakes > 0 || state.rush.is_some()).then_some(state)
    }

    /// Midnight brings the next daily puzzle, but does not take one from under the player's hands.
    fn turn_day(&mut self, cx: &Context) {
        let is_midnight = self.seen_on != cx.today;
        self.seen_on = cx.today;
        let is_idle = |attempt: &PuzzleAttempt| {
            let is_untouched = attempt.game == *attempt.start() && attempt.mistakes == 0;
            attempt.events.is_empty() && (attempt.phase == Phase::Solved || is_untouched)
        };
        if is_midnight && matches!(self.address, Address::Daily(_)) && self.attempt.as_ref().is_none_or(is_idle) {
            self.day = cx.today;
            self.attempt = new_attempt(&self.address, self.day, cx);
        }
    }

    fn solo_facts(&self, is_solved: bool, cx: &Context) -> Vec<SoloFact> {
        let Some(attempt) = &self.attempt else {
            return Vec::new();
        };
        let mistakes = attempt.mistakes;
        let mut solo_facts = Vec::new();
        if let Some(puzzle) = attempt.puzzle() {
            let result = match (is_solved, mistakes) {
                (false, _) => Attempt::Missed,
                (true, 0) => Attempt::Clean,
                (true, _) => Attempt::Mended,
            };
            // Against the clock, a miss says too little.
            if let (None, None, Some(pack)) = (
                &self.rush,
                cx.store.career.attempt(&puzzle.id),
                cx.content.get::<Pack>(),
            ) {
                solo_facts.push(SoloFact::RatedPuzzle {
                    id: puzzle.id.clone(),
                    at: cx.step.now.wall,
                    from: pack.rating_of(&cx.store.career),
                    difficulty: puzzle.rating,
                    is_clean: result == Attempt::Clean,
                });
            }
            solo_facts.push(SoloFact::Puzzle {
                id: puzzle.id.clone(),
                attempt: result,
                moves: puzzle.moves(),
            });
        }
        match (&self.address, &self.rush) {
            (Address::Daily(_), _) => {
                let daily = DailyPuzzle::at(&self.address, self.day, cx);
                solo_facts.extend(
                    daily
                        .into_iter()
                        .flat_map(|daily| daily.solo_facts(is_solved, mistakes, cx.today)),
                );
            }
            (Address::Lesson { id, step }, _) if is_solved && !cx.store.career.has_learnt(id) => {
                solo_facts.push(lesson_fact(id, *step, cx));
            }
            // Kept as it grows, so that a Rush that is cut short still counts.
            (_, Some(rush)) if is_solved => solo_facts.push(SoloFact::Rush { score: rush.score + 1 }),
            _ => {}
        }
        solo_facts
    }
}

/// The lesson is learnt if this was the last of its steps to be solved.
fn lesson_fact(id: &str, step: usize, cx: &Context) -> SoloFact {
    let lesson = all_lessons(cx).iter().find(|lesson| lesson.id == id);
    let mut steps = 1..=lesson.map_or(0, |lesson| lesson.exercises.len());
    if steps.all(|other| other == step || cx.store.career.has_solved_step(id, other)) {
        SoloFact::Lesson { id: id.to_owned() }
    } else {
        SoloFact::LessonStep {
            id: id.to_owned(),
            step,
        }
    }
}

fn new_attempt(address: &Address, day: Day, cx: &Context) -> Option<PuzzleAttempt> {
    match address {
        Address::Puzzle { id, .. } => Some(PuzzleAttempt::new(Task::Puzzle(
            cx.content.get::<Pack>()?.find(id)?.open()?,
        ))),
        Address::Lesson { id, step } => {
            let lesson = all_lessons(cx).iter().find(|lesson| lesson.id == *id)?;
            Some(PuzzleAttempt::new(Task::Exercise(
                lesson.exercises.get(step.checked_sub(1)?)?.clone(),
            )))
        }
        Address::Daily(_) => DailyPuzzle::at(address, day, cx)?.attempt(cx),
        _ => None,
    }
}
