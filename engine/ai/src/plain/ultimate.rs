//! Judges Ultimate by each side's chances in the small boards, multiplied along the lines of the large one.

use throughline_rules::{Cell, Mark, Position, SmallBoard, Ultimate};

use super::lines::Lines;

const CERTAIN: i32 = 64;
/// What an open window adds to the chance of taking its small board, by the marks that it lacks.
const CHANCE: [i32; 4] = [0, 13, 4, 2];
const FREE_MOVE: i32 = 25;

pub(super) fn score(position: &Position, state: &Ultimate, lines: &Lines) -> i32 {
    let geometry = position.board().geometry();
    let prospects = |side: Mark| {
        let mut chances = [0; 9];
        for window in geometry.windows() {
            chances[Ultimate::board_of(geometry.window(window)[0])] += CHANCE[lines.gap(side, window)];
        }
        let chance = |small: usize| match state.boards[small] {
            SmallBoard::Open => chances[small].min(CERTAIN * 2 / 3),
            closed => CERTAIN * i32::from(closed == SmallBoard::Won(side)),
        };
        Ultimate::LINES
            .iter()
            .map(|line| line.iter().map(|&small| chance(small)).product::<i32>())
            .sum::<i32>()
            / 256
    };
    prospects(position.side()) - prospects(position.side().other()) + FREE_MOVE * i32::from(state.sent_to.is_none())
}

pub(super) fn promise(position: &Position, state: &Ultimate, lines: &Lines, cell: Cell) -> i32 {
    let side = position.side();
    let frees_reply = state.boards[Ultimate::destination(cell)] != SmallBoard::Open;
    lines.policy(side, cell) + lines.policy(side.other(), cell) / 2 - 5_000 * i32::from(frees_reply)
}
