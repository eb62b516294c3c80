//! A game line, stepped through move by move.

use std::rc::Rc;

use throughline_rules::Game;

use super::board::{BoardView, Showing};
use super::names::{self, Subject};
use super::play::move_list;
use super::{Button, MoveView, narration};
use crate::{App, Icon, Input, Preference, Route, t};

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayView {
    pub title: String,
    pub subtitle: String,
    pub board: Rc<BoardView>,
    pub headline: String,
    pub detail: String,
    pub controls: Vec<Button>,
    pub moves: Rc<[MoveView]>,
    game: Rc<Game>,
}

impl ReplayView {
    pub fn jump_to(&self, ply: usize) -> Input {
        jump(&self.game, ply)
    }
}

fn jump(game: &Rc<Game>, ply: usize) -> Input {
    Input::Revise(Route::Analysis { game: Rc::clone(game), ply })
}

pub(super) fn view(app: &App, game: &Rc<Game>, ply: usize) -> ReplayView {
    let (profile, total) = (&app.saving.profile, game.moves().len());
    let shown = if ply == total { Game::clone(game) } else { game.rewound(ply) };
    let events = shown.events().last().unwrap_or_default();
    let showing = Showing {
        draft: None,
        is_locked: true,
        fresh_events: &events,
        coordinates: Preference::Coordinates.is_on(profile),
        move_numbers: Preference::MoveNumbers.is_on(profile),
    };
    let (headline, detail) = narration::result(&shown, Subject::seat).unwrap_or_else(|| match shown.movers().last() {
        Some(&seat) => {
            (t!("replay-move", number = ply, total = total), narration::narrate(game, &events, &Subject::seat(seat)))
        }
        None => (t!("replay-start"), String::new()),
    });
    let step = |id, icon, to: usize| Button::new(t!(id), jump(game, to)).icon(icon).enabled(to != ply);
    ReplayView {
        title: names::mode_name(game.setup()),
        subtitle: names::measurements(game.setup()),
        board: BoardView::new(&shown, showing),
        headline,
        detail,
        controls: vec![
            step("replay-first", Icon::First, 0),
            step("replay-previous", Icon::Back, ply.saturating_sub(1)),
            step("replay-next", Icon::Next, total.min(ply + 1)),
            step("replay-last", Icon::Last, total),
        ],
        moves: move_list(game, ply),
        game: Rc::clone(game),
    }
}
