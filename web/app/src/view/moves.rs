//! What every board has beside it for making and reading moves: the typing field, the tools and the list.

use std::rc::Rc;

use throughline_rules::{Family, Game, Mark, Move, Opening};

use super::board::Look;
use super::{Button, names};
use crate::play::{Action, Draft, Tool};
use crate::{Icon, Input, t};

/// The field for typing a move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveEntry {
    pub example: String,
    pub is_pinned: bool,
    pub takes_moves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveView {
    pub word: String,
    pub is_current: bool,
    /// How a review marks it.
    pub sign: Option<&'static str>,
}

pub(super) fn move_list(game: &Game, plies: usize, sign: impl Fn(usize) -> Option<&'static str>) -> Rc<[MoveView]> {
    let moves = game.moves().iter().zip(1..);
    moves
        .map(|(&played, number)| MoveView {
            word: game.word(played),
            is_current: number == plies,
            sign: sign(number - 1),
        })
        .collect()
}

/// `side` is whose bombs and walls are shown.
pub(super) fn tools(game: &Game, draft: &Draft, side: Mark, is_on_turn: bool) -> Option<Vec<Button>> {
    let (position, look) = (game.position(), Look::of(game.setup()));
    let pick = |label, tool, art: &str| {
        Button::new(label, Input::Play(Action::Pick(tool)))
            .art(art)
            .chosen(draft.tool == tool)
    };
    let buttons = if position.family() == Family::EitherMark {
        let choice = |mark: Mark| {
            pick(
                t!("tool-place", mark = names::mark_name(look, mark)),
                Tool::Chosen(mark),
                mark.word(),
            )
        };
        Mark::BOTH
            .map(|mark| choice(mark).chosen(draft.mark(position) == mark).key(mark.word()))
            .into()
    } else if let Some(powers) = position.powers() {
        vec![
            pick(t!("tool-mark"), Tool::OwnMark, &names::mark_art(look, side)).key("m"),
            pick(t!("tool-bomb"), Tool::Bomb, "bomb")
                .key("b")
                .enabled(powers.bombs[side.index()] > 0),
            pick(t!("tool-wall"), Tool::Wall, "rock")
                .key("w")
                .enabled(powers.walls[side.index()] > 0),
        ]
    } else if matches!(game.setup().opening, Opening::Swap | Opening::Swap2) {
        let decisions = position.decisions().iter().filter(|_| is_on_turn);
        decisions.map(|&decision| decision_button(look, decision)).collect()
    } else {
        return None;
    };
    let buttons = buttons.into_iter().filter(|_| game.outcome().is_none());
    Some(buttons.map(|button: Button| button.enabled(is_on_turn)).collect())
}

fn decision_button(look: Look, decision: Move) -> Button {
    let input = Input::Play(Action::Decide(decision));
    match decision {
        Move::Take(mark) => {
            Button::new(t!("tool-take", mark = names::mark_name(look, mark)), input).art(&names::mark_art(look, mark))
        }
        Move::Add => Button::new(t!("tool-add"), input).icon(Icon::Add),
        _ => Button::new(t!("tool-swap"), input).icon(Icon::Swap),
    }
}
