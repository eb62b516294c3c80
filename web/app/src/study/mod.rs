//! The analysis board. The route says which line and move are shown; the desk holds the other lines, and what the AI
//! worker has found.

pub(crate) mod editor;
pub(crate) mod errand;
mod lines;

use std::rc::Rc;

use throughline_protocol::study::{Candidate, Finding, News, Question};
use throughline_rules::{Game, Move, Piece, Rng};

use crate::message::Step;
use crate::play::{self, Draft};
use crate::{Route, text};
use errand::Errand;
pub(crate) use lines::Lines;

const AUTOPLAY_MS: u64 = 900;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Plain,
    Review,
    /// The next move of the line was a mistake, and the player looks for a better one.
    Retry,
    Edit,
}

impl Lens {
    pub(crate) const WORDS: [(Lens, &str); 3] =
        [(Lens::Review, "review"), (Lens::Retry, "retry"), (Lens::Edit, "edit")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Autoplay(bool),
    ShowBestMoves(bool),
    ShowBetter(bool),
    DeleteVariation,
    TryAnother,
    AskAgain,
    /// `None` erases.
    Brush(Option<Piece>),
    /// For a game from here.
    Level(u8),
}

/// Where the board stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub game: Rc<Game>,
    pub ply: usize,
    pub lens: Lens,
}

impl Spot {
    pub fn end_of(game: Game, lens: Lens) -> Spot {
        Spot {
            ply: game.moves().len(),
            game: Rc::new(game),
            lens,
        }
    }

    pub fn at(&self, ply: usize) -> Spot {
        Spot { ply, ..self.clone() }
    }

    pub(crate) fn through(&self, lens: Lens) -> Spot {
        Spot { lens, ..self.clone() }
    }

    /// The game as far as it is shown. Only the whole line has an ending off the board.
    pub(crate) fn shown(&self) -> Game {
        if self.ply == self.game.moves().len() {
            Game::clone(&self.game)
        } else {
            self.game.rewound(self.ply)
        }
    }
}

impl From<Spot> for Route {
    fn from(spot: Spot) -> Route {
        Route::Analysis(spot)
    }
}

pub(crate) struct Desk {
    pub lines: Lines,
    pub draft: Draft,
    pub refusal: Option<String>,
    /// Of the main line, from its last move backwards.
    pub findings: Vec<Finding>,
    /// `None` while they are not wanted.
    pub best_moves: Option<Vec<Candidate>>,
    /// Whether a flawed move gives way to the better line, once the player has said.
    pub shows_better: Option<bool>,
    /// In a retry: the game with the player's move, and what the worker made of it.
    pub tried: Option<(Game, Option<Finding>)>,
    pub autoplay_at: Option<u64>,
    pub brush: Option<Piece>,
    pub level: u8,
    pub errand: Errand,
    seen: Spot,
}

impl Desk {
    pub fn new(spot: &Spot, kept_lines: &[String]) -> Desk {
        let (draft, refusal, findings, best_moves, shows_better, tried, autoplay_at, errand) = Default::default();
        let (lines, brush) = (
            Lines::new(&spot.game, kept_lines),
            Some(Piece::Mark(throughline_rules::Mark::X)),
        );
        let (level, seen) = (crate::options::DEFAULT_LEVEL, spot.clone());
        Desk {
            lines,
            draft,
            refusal,
            findings,
            best_moves,
            shows_better,
            tried,
            autoplay_at,
            brush,
            level,
            errand,
            seen,
        }
    }

    pub fn is_reviewed(&self) -> bool {
        self.findings.len() == self.lines.main().moves().len()
    }

    /// What the review found of a move, if the line shown follows the main one that far.
    pub fn finding(&self, spot: &Spot, ply: usize) -> Option<&Finding> {
        self.findings
            .iter()
            .find(|finding| finding.ply == ply)
            .filter(|_| self.lines.shared_plies(&spot.game) > ply)
    }

    /// Each of these returns where the board goes next, if anywhere.
    pub fn act(&mut self, action: Action, spot: &Spot, step: &Step) -> Option<Spot> {
        match action {
            Action::Autoplay(is_on) => {
                self.autoplay_at = is_on.then_some(step.now.steady + AUTOPLAY_MS);
                return (is_on && spot.ply == spot.game.moves().len()).then(|| spot.at(0));
            }
            Action::ShowBestMoves(is_on) => (self.best_moves, self.shows_better) = (is_on.then(Vec::new), None),
            Action::ShowBetter(is_on) => self.shows_better = Some(is_on),
            Action::DeleteVariation => return Some(self.lines.delete(spot)),
            Action::TryAnother => self.tried = None,
            Action::AskAgain => self.errand = Errand::default(),
            Action::Brush(piece) => self.brush = piece,
            Action::Level(level) => self.level = level,
        }
        None
    }

    pub fn touch(&mut self, action: play::Action, confirm_taps: &str, spot: &Spot) -> Option<Spot> {
        let game = spot.game.rewound(spot.ply);
        let meaning = match action {
            play::Action::Press(cell, _) if spot.lens == Lens::Edit => {
                let edited = editor::paint(&game, cell, self.brush);
                self.refusal = edited
                    .as_ref()
                    .err()
                    .map(|error| text::problem(&crate::Problem::BadGame(error.clone().into())));
                return edited.ok().map(|game| Spot::end_of(game, Lens::Edit));
            }
            play::Action::Press(cell, pointer) => {
                self.draft.press(game.position(), cell, pointer.confirms(confirm_taps))
            }
            play::Action::Decide(decision) => game.position().check(decision).map(|()| Some(decision)),
            play::Action::LookAt(cell) => {
                self.draft.looked_at = cell;
                return None;
            }
            play::Action::Pick(tool) => {
                self.draft = Draft {
                    tool,
                    ..Draft::default()
                };
                return None;
            }
            _ => {
                self.draft = self.draft.cleared();
                return None;
            }
        };
        self.refusal = meaning.err().map(text::move_error);
        self.play(game, meaning.ok()??, spot)
    }

    pub fn type_move(&mut self, typed: &str, spot: &Spot) -> Option<Spot> {
        let game = spot.game.rewound(spot.ply);
        let meaning = play::typed::read(game.position(), &mut self.draft, typed);
        self.refusal = meaning.err().map(text::move_error);
        self.play(game, meaning.ok()??, spot)
    }

    fn play(&mut self, mut game: Game, played: Move, spot: &Spot) -> Option<Spot> {
        game.play(played).ok()?;
        (self.draft, self.autoplay_at) = (self.draft.cleared(), None);
        if spot.lens == Lens::Retry {
            self.tried = Some((game, None));
            return None;
        }
        let keeps_main = spot.lens == Lens::Review || !self.findings.is_empty();
        Some(Spot {
            game: self.lines.add(game, keeps_main),
            ply: spot.ply + 1,
            lens: spot.lens,
        })
    }

    pub fn hear(&mut self, job: u32, news: Vec<News>) {
        for news in self.errand.accept(job, news) {
            match (news, &mut self.tried) {
                (News::Finding(finding), Some((_, verdict @ None))) => *verdict = Some(finding),
                (News::Finding(finding), _) if self.findings.iter().all(|known| known.ply != finding.ply) => {
                    self.findings.push(finding)
                }
                (News::BestMoves(moves), _) => self.best_moves = self.best_moves.as_ref().map(|_| moves),
                _ => {}
            }
        }
    }

    /// Steps autoplay on, if that is due.
    pub fn tick(&mut self, spot: &Spot, step: &mut Step) -> Option<Spot> {
        let is_due = self.autoplay_at? <= step.now.steady;
        let next = spot.at((spot.ply + usize::from(is_due)).min(spot.game.moves().len()));
        self.autoplay_at = if is_due {
            Some(step.now.steady + AUTOPLAY_MS)
        } else {
            self.autoplay_at
        };
        self.autoplay_at
            .take_if(|_| next.ply == spot.game.moves().len() || spot.lens == Lens::Retry);
        self.autoplay_at.into_iter().for_each(|time| step.wake_at(time));
        is_due.then_some(next)
    }

    /// Brings the desk and the worker into line with what is shown.
    pub fn drive(&mut self, spot: &Spot, rng: &mut Rng, step: &mut Step) {
        if self.seen != *spot {
            if !self.lines.holds(&spot.game) {
                (self.lines, self.findings) = (Lines::new(&spot.game, &[]), Vec::new());
            }
            (self.draft, self.refusal, self.shows_better, self.tried) = (self.draft.cleared(), None, None, None);
            self.best_moves.iter_mut().for_each(Vec::clear);
            self.errand.forget_answer();
            self.seen = spot.clone();
        }
        let wanted = match (spot.lens, &self.tried) {
            (Lens::Retry, Some((game, _))) => Some((game.to_string(), Question::Review { first_ply: spot.ply })),
            (Lens::Review, _) if !self.is_reviewed() => {
                Some((self.lines.main().to_string(), Question::Review { first_ply: 0 }))
            }
            (Lens::Plain | Lens::Review, _) if self.best_moves.is_some() => {
                Some((spot.game.rewound(spot.ply).to_string(), Question::BestMoves))
            }
            _ => None,
        };
        self.errand.want(wanted, rng, step);
    }
}
