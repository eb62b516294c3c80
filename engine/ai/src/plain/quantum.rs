//! Judges Quantum by how much of each line a side holds, counting a spooky mark as part of a settled one.

use throughline_rules::{Mark, Position, Quantum};

pub(super) fn score(position: &Position, state: &Quantum) -> i32 {
    let board = position.board();
    let geometry = position.board().geometry();
    let prospects = |side: Mark| -> i32 {
        let mut presence = [1; 9];
        for cell in state
            .spooky_marks()
            .filter(|spooky| spooky.mark() == side)
            .flat_map(|spooky| spooky.cells)
        {
            presence[cell.index()] = 3;
        }
        for cell in board.shape().cells().filter(|&cell| board.holds(cell, side)) {
            presence[cell.index()] = 5;
        }
        let open = geometry.windows().filter(|&window| board.gap(window, side).is_some());
        open.map(|window| {
            geometry
                .window(window)
                .iter()
                .map(|cell| presence[cell.index()])
                .product::<i32>()
        })
        .sum()
    };
    prospects(position.side()) - prospects(position.side().other())
}
