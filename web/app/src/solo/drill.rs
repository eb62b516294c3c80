//! A board on which there is a right move to find: a puzzle, or a lesson's exercise.

use throughline_rules::threats::winning_moves;
use throughline_rules::{Event, Game, Move, MoveError};
use throughline_solo::lesson::Exercise;
use throughline_solo::puzzle::{Judgement, Puzzle};

use crate::message::Step;
use crate::play::{Action, Draft, Tool, typed};
use crate::sound::Cue;

const REPLY_MS: u64 = 550;
/// How long a refutation stays on the board, unless the board is pressed.
const REFUTATION_MS: u64 = 2_200;

pub(crate) enum Task {
    Puzzle(Puzzle),
    Exercise(Exercise),
}

impl Task {
    fn game(&self) -> &Game {
        let (Task::Puzzle(Puzzle { game, .. }) | Task::Exercise(Exercise { game, .. })) = self;
        game
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Asking,
    /// The reply to a right move is yet to be shown.
    Replying(Move),
    /// The same for a wrong one, which may have none.
    Refuting(Option<Move>),
    Refuted,
    Solved,
}

/// What a drill has to tell the rest of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Mistake,
    Hint,
    /// The refutation has been shown, and taken back.
    Reset,
    Solved,
}

pub(crate) struct Drill {
    pub task: Task,
    pub game: Game,
    pub draft: Draft,
    pub fresh_events: Vec<Event>,
    pub refusal: Option<MoveError>,
    pub beat: Beat,
    pub mistakes: u32,
    /// The last wrong move at this step, and what refuted it.
    pub blunder: Option<(Move, Option<Move>)>,
    pub shows_hint: bool,
    pub cues: Vec<Cue>,
    pub news: Vec<News>,
    /// The moves played when the question was asked.
    asked_at: usize,
    due: u64,
}

impl Drill {
    pub fn new(task: Task) -> Drill {
        let (game, asked_at, beat) = (task.game().clone(), task.game().moves().len(), Beat::Asking);
        let (draft, fresh_events, refusal, mistakes, blunder, shows_hint, cues, news, due) = Default::default();
        Drill {
            task,
            game,
            draft,
            fresh_events,
            refusal,
            beat,
            mistakes,
            blunder,
            shows_hint,
            cues,
            news,
            asked_at,
            due,
        }
    }

    pub fn start(&self) -> &Game {
        self.task.game()
    }

    /// Whether this reply to a wrong move of the present step wins the game.
    pub fn loses_to(&self, wrong: Move, reply: Move) -> bool {
        let mut game = self.game.rewound(self.asked_at);
        game.play(wrong).and_then(|_| game.play(reply)).is_ok()
            && game.outcome().is_some_and(|outcome| outcome.winner.is_some())
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Task::Puzzle(puzzle) = &self.task {
            Some(puzzle)
        } else {
            None
        }
    }

    /// Shows a puzzle as it stands once it is solved.
    pub fn skip_to_end(&mut self) {
        for played in self.puzzle().map(|puzzle| puzzle.solution.clone()).unwrap_or_default() {
            let _ = self.game.play(played);
        }
        self.beat = Beat::Solved;
    }

    /// Takes a puzzle up after so many right moves. The last is always left to find.
    pub fn resume(&mut self, found: usize, shows_hint: bool) {
        let solution = self.puzzle().map(|puzzle| puzzle.solution.clone()).unwrap_or_default();
        for &played in solution.chunks_exact(2).take(found).flatten() {
            let _ = self.game.play(played);
        }
        self.asked_at = self.game.moves().len();
        if shows_hint {
            self.show_hint();
        }
    }

    fn show_hint(&mut self) {
        // So that pressing the marked cell makes the move that is meant.
        let tool = match self.hint() {
            Some(Move::PlaceAs(_, mark)) => Tool::Chosen(mark),
            Some(Move::Bomb(_)) => Tool::Bomb,
            Some(Move::Wall(_)) => Tool::Wall,
            _ => Tool::OwnMark,
        };
        (self.shows_hint, self.draft) = (
            true,
            Draft {
                tool,
                ..Draft::default()
            },
        );
    }

    /// How many right moves have been found.
    pub fn found(&self) -> u32 {
        self.puzzle()
            .map_or(0, |puzzle| (self.asked_at - puzzle.game.moves().len()) as u32 / 2)
    }

    pub fn hint(&self) -> Option<Move> {
        match &self.task {
            Task::Puzzle(puzzle) => puzzle.solution.get(2 * self.found() as usize).copied(),
            Task::Exercise(exercise) => exercise.answers.first().copied(),
        }
    }

    pub fn act(&mut self, action: Action, confirm_taps: &str, step: &Step) {
        match action {
            Action::Press(..) if self.beat == Beat::Refuted => self.due = step.now.steady,
            _ if self.beat != Beat::Asking => {}
            Action::Press(cell, pointer) => {
                let meaning = self
                    .draft
                    .press(self.game.position(), cell, pointer.confirms(confirm_taps));
                self.attempt(meaning, step);
            }
            Action::Decide(decision) => {
                self.attempt(self.game.position().check(decision).map(|()| Some(decision)), step)
            }
            Action::LookAt(cell) => self.draft.looked_at = cell,
            Action::Pick(tool) => {
                self.draft = Draft {
                    tool,
                    ..Draft::default()
                }
            }
            Action::Hint if !self.shows_hint => {
                self.mistakes = self.mistakes.saturating_add(1);
                self.news.push(News::Hint);
                self.show_hint();
            }
            _ => self.draft = self.draft.cleared(),
        }
    }

    pub fn type_move(&mut self, typed: &str, step: &Step) {
        if self.beat == Beat::Asking {
            let meaning = typed::read(self.game.position(), &mut self.draft, typed);
            self.attempt(meaning, step);
        }
    }

    fn judge(&self, played: Move) -> Judgement {
        match &self.task {
            Task::Puzzle(puzzle) => puzzle.judge(&self.game, played),
            Task::Exercise(exercise) if exercise.answers.contains(&played) => Judgement::Solved,
            Task::Exercise(_) => {
                let after = self.game.position().after(played);
                Judgement::Wrong(
                    winning_moves(&after)
                        .next()
                        .filter(|_| after.to_move() != self.game.to_move()),
                )
            }
        }
    }

    fn attempt(&mut self, meaning: Result<Option<Move>, MoveError>, step: &Step) {
        self.refusal = meaning.err();
        self.cues.extend(self.refusal.map(|_| Cue::Refused));
        let Ok(Some(played)) = meaning.map(|played| played.map(Move::canonical)) else {
            return;
        };
        let judgement = self.judge(played);
        self.play(played);
        (self.due, self.blunder) = (step.now.steady + REPLY_MS, None);
        self.beat = match judgement {
            Judgement::Right(reply) => Beat::Replying(reply),
            Judgement::Solved => {
                self.cues.push(Cue::Won);
                self.news.push(News::Solved);
                Beat::Solved
            }
            Judgement::Wrong(reply) => {
                (self.mistakes, self.blunder) = (self.mistakes.saturating_add(1), Some((played, reply)));
                self.cues.push(Cue::Refused);
                self.news.push(News::Mistake);
                Beat::Refuting(reply)
            }
        };
    }

    fn play(&mut self, played: Move) {
        if let (Some(seat), Ok(events)) = (self.game.to_move(), self.game.play(played)) {
            self.cues.push(Cue::Move {
                seat,
                shape: self.game.setup().shape,
                events: events.clone(),
            });
            (self.fresh_events, self.draft) = (events, self.draft.cleared());
        }
    }

    /// Does what has fallen due. In a hurry, a refutation is shown for half as long.
    pub fn tick(&mut self, is_hurried: bool, step: &mut Step) {
        match self.beat {
            _ if step.now.steady < self.due => {}
            Beat::Replying(reply) => {
                self.play(reply);
                (self.beat, self.asked_at, self.shows_hint) = (Beat::Asking, self.game.moves().len(), false);
            }
            Beat::Refuting(reply) => {
                reply.into_iter().for_each(|reply| self.play(reply));
                (self.beat, self.due) = (Beat::Refuted, step.now.steady + (REFUTATION_MS >> u8::from(is_hurried)));
            }
            Beat::Refuted => {
                (self.game, self.fresh_events, self.beat) =
                    (self.game.rewound(self.asked_at), Vec::new(), Beat::Asking);
                self.news.push(News::Reset);
            }
            Beat::Asking | Beat::Solved => {}
        }
        if !matches!(self.beat, Beat::Asking | Beat::Solved) {
            step.wake_at(self.due);
        }
    }
}
