//! What every board has beside it for making and reading moves: the typing field, the tools and the list.

use std::rc::Rc;

use throughline_board::{BoardInput, Draft, Look, Tool, mark_art, mark_name};
use throughline_core::ui::Button;
use throughline_core::{Context, Icon, Input, Preference, t};
use throughline_rules::{Family, Game, Mark, Move, Opening, Position};

use crate::typed;

/// The field for typing a move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveEntry {
    pub example: String,
    pub is_pinned: bool,
    pub takes_moves: bool,
}

impl MoveEntry {
    pub fn new(position: &Position, takes_moves: bool, cx: &Context) -> MoveEntry {
        MoveEntry {
            example: typed::example(position),
            is_pinned: Preference::MoveEntry.is_on(&cx.store.profile),
            takes_moves,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveView {
    pub word: String,
    pub is_current: bool,
    /// How a review marks it.
    pub sign: Option<&'static str>,
}

pub fn move_list(game: &Game, plies: usize, sign: impl Fn(usize) -> Option<&'static str>) -> Rc<[MoveView]> {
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
pub fn tools(game: &Game, draft: &Draft, side: Mark, is_on_turn: bool) -> Option<Vec<Button>> {
    let position = game.position();
    let look = Look::of(game.setup());
    let pick = |label, tool, art: &str| {
        Button::new(label, Input::from(BoardInput::Pick(tool)))
            .art(art)
            .chosen(draft.tool == tool)
    };
    let buttons = if position.family() == Family::EitherMark {
        let choice = |mark: Mark| {
            pick(
                t!("tool-place", mark = mark_name(look, mark)),
                Tool::Chosen(mark),
                mark.word(),
            )
        };
        Mark::BOTH
            .map(|mark| choice(mark).chosen(draft.mark(position) == mark).key(mark.word()))
            .into()
    } else if let Some(powers) = position.powers() {
        vec![
            pick(t!("tool-mark"), Tool::OwnMark, &mark_art(look, side)).key("m"),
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
    let input = Input::from(BoardInput::Choose(decision));
    match decision {
        Move::Take(mark) => {
            Button::new(t!("tool-take", mark = mark_name(look, mark)), input).art(&mark_art(look, mark))
        }
        Move::Add => Button::new(t!("tool-add"), input).icon(Icon::Add),
        _ => Button::new(t!("tool-swap"), input).icon(Icon::Swap),
    }
}
