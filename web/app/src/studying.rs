//! The app's part in analysis: opening and closing the desk, importing, puzzles, and games from a position.

use std::rc::Rc;

use throughline_progress::{Opponent, PuzzleFact};
use throughline_records::{ImportError, Imported};
use throughline_rules::Seat;

use crate::message::Step;
use crate::play::{Controller, Session};
use crate::study::{Desk, Lens, Spot};
use crate::{App, IS_WHOLE, MatchOptions, Route};

const LISTED_AT_A_TIME: usize = 30;

/// What came of the last import.
#[derive(Default)]
pub(crate) struct Importing {
    pub result: Option<Result<Vec<Imported>, ImportError>>,
    pub listed: usize,
}

impl Importing {
    pub fn list_more(&mut self) {
        self.listed += LISTED_AT_A_TIME;
    }
}

impl App {
    pub(crate) fn spot(&self) -> Option<&Spot> {
        if let Route::Analysis(spot) = &self.navigation.route {
            Some(spot)
        } else {
            None
        }
    }

    /// Lets the desk do something, and goes where it says.
    pub(crate) fn at_desk(&mut self, step: &mut Step, work: impl FnOnce(&mut Desk, &Spot, &mut Step) -> Option<Spot>) {
        let (Route::Analysis(spot), Some(desk), true) = (&self.navigation.route, &mut self.desk, IS_WHOLE) else {
            return;
        };
        if let Some(next) = work(desk, spot, step) {
            self.navigation.place.lines = desk.lines.written();
            self.navigation.revise(next.into(), step);
        }
    }

    /// Comes before a bot is set going, since closing the desk cancels whatever the worker is doing.
    pub(crate) fn settle_desk(&mut self, step: &mut Step) {
        self.at_desk(step, Desk::tick);
        let is_allowed = !self.is_playing_online();
        match (&self.navigation.route, &mut self.desk) {
            (Route::Analysis(spot), desk) if is_allowed => {
                desk.get_or_insert_with(|| Desk::new(spot, &self.navigation.place.lines))
                    .drive(spot, &mut self.rng, step);
            }
            (_, desk) => desk
                .take()
                .into_iter()
                .for_each(|mut desk| desk.errand.want(None, &mut self.rng, step)),
        }
    }

    /// A single game about which there is nothing to say opens at once.
    pub(crate) fn import(&mut self, bytes: &[u8], step: &mut Step) {
        let result = throughline_records::read(bytes);
        let route = match result.as_deref() {
            Ok([only]) if only.notes.is_empty() => Spot::end_of(only.game.clone(), Lens::Plain).into(),
            _ => Route::Import,
        };
        self.importing = Importing {
            result: Some(result),
            listed: LISTED_AT_A_TIME,
        };
        self.go(route, None, step);
    }

    /// The line ends with the move that missed the win.
    pub(crate) fn keep_puzzle(&mut self, line: String, step: &mut Step) {
        self.saving.record(
            PuzzleFact {
                v: PuzzleFact::VERSION,
                at: step.now.wall,
                line,
            }
            .entry(),
            step,
        );
    }

    pub(crate) fn play_from_here(&mut self, owner: Seat, step: &mut Step) {
        let (Some(spot), Some(desk)) = (self.spot(), &self.desk) else {
            return;
        };
        let game = Rc::clone(&spot.game).rewound(spot.ply);
        let mut options = MatchOptions::from_setup(game.setup().clone(), Opponent::Bot(desk.level));
        options.owner_opens = owner == Seat::One;
        let id = Session::new_id(&mut self.rng);
        // The game takes the sheet's place in the history, so that Back returns to the board.
        self.navigation
            .replace_sheet_with(Route::Play(options.clone()), id.clone(), step);
        let mut controller = Controller::new(Session::practice(id, options, game));
        controller.is_dirty = true;
        self.controller = Some(controller);
    }
}
