//! What just happened and what comes next, in words.

use throughline_board::{Draft, Look, Tool, mark_name, place_name, small_board_name};
use throughline_core::t;
use throughline_rules::{Event, Game, Goal, Reason, Seat, SmallBoard, Stage};

use crate::names::Subject;

/// A move, for those who cannot see the board.
pub fn narrate(game: &Game, events: &[Event], mover: &Subject) -> String {
    let place = |cell| place_name(Look::of(game.setup()), game.setup().shape, cell);
    let name = |mark| mark_name(Look::of(game.setup()), mark);
    let who = mover.name.as_str();
    let person = mover.person;
    let sentence = |event: &Event| {
        Some(match *event {
            Event::Placed { cell, mark } | Event::Fell { cell, mark } => {
                t!(
                    "said-placed",
                    name = who,
                    person = person,
                    mark = name(mark),
                    cell = place(cell)
                )
            }
            Event::Entangled { cells, mark, .. } => {
                t!(
                    "said-entangled",
                    name = who,
                    person = person,
                    mark = name(mark),
                    first = place(cells[0]),
                    second = place(cells[1])
                )
            }
            Event::Bombed { cell, .. } => t!("said-bombed", name = who, person = person, cell = place(cell)),
            Event::Walled { cell } => t!("said-walled", name = who, person = person, cell = place(cell)),
            Event::SideTaken { mark, .. } => t!("said-took", name = who, person = person, mark = name(mark)),
            Event::ChoicePassed => mover.says("said-passed"),
            Event::Captured { cells, .. } => t!("said-captured", first = place(cells[0]), second = place(cells[1])),
            Event::Vanished { cell, mark } => t!("said-vanished", mark = name(mark), cell = place(cell)),
            Event::Collapsed { cell, mark, number } => {
                t!("said-collapsed", mark = name(mark), number = number, cell = place(cell))
            }
            Event::SmallBoardClosed {
                board,
                state: SmallBoard::Won(mark),
            } => {
                t!("said-board-won", mark = name(mark), board = small_board_name(board))
            }
            Event::SmallBoardClosed { board, .. } => t!("said-board-drawn", board = small_board_name(board)),
            Event::Ended(_) => return None,
        })
    };
    events.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

/// A finished game's headline, and the reason below it.
pub fn result(game: &Game, subject: impl Fn(Seat) -> Subject) -> Option<(String, String)> {
    let outcome = game.outcome()?;
    let Some(winner) = outcome.winner else {
        let reason = match outcome.reason {
            Reason::MoveLimit => "reason-move-limit",
            Reason::Agreement if game.position().can_be_won() => "reason-agreed",
            Reason::Agreement => "reason-no-line",
            _ => "reason-board-full",
        };
        return Some((t!("result-draw"), t!(reason)));
    };
    let loser = subject(winner.other());
    let goal = game.setup().mode.goal;
    let chaos_held = goal == Goal::OrderAndChaos && winner == Seat::Two && !game.position().can_be_won();
    let reason = match outcome.reason {
        _ if chaos_held => t!("reason-chaos"),
        Reason::Resignation => loser.says("reason-resigned"),
        Reason::Timeout => loser.says("reason-timeout"),
        Reason::Captures => t!("reason-captures"),
        _ if goal == Goal::AvoidLine => loser.says("reason-own-line"),
        _ if game.position().ultimate().is_some() => t!("reason-boards"),
        _ => t!("reason-line", run = game.setup().run),
    };
    Some((subject(winner).says("result-win"), reason))
}

/// What the player on turn must do, where that is more than placing a mark.
pub fn instruction(game: &Game, draft: &Draft) -> Option<String> {
    let position = game.position();
    let mark = mark_name(Look::of(game.setup()), position.side());
    let id = match (position.stage(), draft.tool, position.quantum()) {
        _ if draft.ghost.is_some() => "ask-confirm",
        _ if game.foregone_ending().is_some() => "reason-no-line",
        (Stage::BeforeSwap, ..) => "ask-before-swap",
        (Stage::MaySwap, ..) => "ask-swap",
        (Stage::ProCentre, ..) => "ask-centre",
        (Stage::ProDistant, ..) => "ask-distant",
        (Stage::Proposing(left) | Stage::Adding(left), ..) => return Some(t!("ask-propose", mark = mark, left = left)),
        (Stage::Choosing, ..) => "ask-choose",
        (Stage::Deciding, ..) => "ask-decide",
        (_, Tool::Bomb, _) => "ask-bomb",
        (_, Tool::Wall, _) => "ask-wall",
        (.., Some(quantum)) if quantum.to_measure().is_some() => "ask-measure",
        (.., Some(_)) if position.board().empty_count() == 1 => "ask-last-cell",
        (.., Some(_)) if draft.first.is_some() => "ask-second-cell",
        (.., Some(_)) => "ask-two-cells",
        _ => return family_instruction(game),
    };
    Some(t!(id))
}

fn family_instruction(game: &Game) -> Option<String> {
    let position = game.position();
    if let Some(ultimate) = position.ultimate() {
        return Some(ultimate.sent_to.map_or_else(
            || t!("ask-any-board"),
            |to| t!("ask-board", board = small_board_name(to)),
        ));
    }
    if let Some(vanish) = position.vanish() {
        return match vanish.leaving(position.side())? {
            _ if vanish.plies_left() <= 10 => Some(t!("ask-plies-left", left = vanish.plies_left())),
            cell => Some(t!(
                "ask-leaving",
                cell = place_name(Look::of(game.setup()), game.setup().shape, cell)
            )),
        };
    }
    match (position.goal(), position.to_move()?) {
        (Goal::AvoidLine, _) => Some(t!("ask-avoid", run = game.setup().run)),
        (Goal::OrderAndChaos, Seat::One) => Some(t!("ask-order", run = game.setup().run)),
        (Goal::OrderAndChaos, Seat::Two) => Some(t!("ask-chaos", run = game.setup().run)),
        (Goal::MakeLine, _) => None,
    }
}
