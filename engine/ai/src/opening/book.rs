//! Even openings for Swap2 and for Renju, found by far longer searches than a game has time for.

use throughline_rules::{Game, Mark, Move, Opening, Position, Rng, Stage, Symmetry};

/// A game line on each line. The sides that are taken in them count for nothing.
const BOOK: &str = include_str!("../../data/openings.book");

/// The next stone or count of any opening that has come this far, however it is turned or mirrored.
pub(super) fn look_up(position: &Position, rng: &mut Rng) -> Option<Move> {
    if !matches!(
        position.stage(),
        Stage::Proposing(_) | Stage::Confined(_) | Stage::Fourth | Stage::Counting
    ) {
        return None;
    }
    rng.pick(&continuations(position, |own| own == position.opening()))
        .copied()
}

/// Each move that the book has for these stones, whatever the game's opening is. Of those that mirror one another, the highest
/// stands for all, as it does in the explorer.
pub(crate) fn known_moves(position: &Position) -> Vec<Move> {
    let board = position.board();
    let Some(opening) = BOOK
        .lines()
        .flat_map(str::parse::<Game>)
        .find(|game| game.setup().shape == board.shape())
    else {
        return Vec::new();
    };
    let mut symmetries = Symmetry::all(opening.setup());
    symmetries.retain(|symmetry| {
        board
            .shape()
            .cells()
            .all(|cell| board.piece(cell) == board.piece(symmetry.cell(cell)))
    });
    let mut moves = Vec::new();
    for played in continuations(position, |_| true) {
        let images = symmetries.iter().map(|symmetry| symmetry.of_move(played));
        let highest = images.max_by_key(|image| image.cells().next());
        moves.extend(highest.filter(|image| !moves.contains(image)));
    }
    moves
}

/// Once for each opening and each way to turn it.
fn continuations(position: &Position, takes: impl Fn(Opening) -> bool) -> Vec<Move> {
    let rules = |position: &Position| {
        let board = position.board();
        (
            position.family(),
            board.shape(),
            board.row_rule(),
            board.geometry().run(),
        )
    };
    let board = position.board();
    let placed = usize::from(board.shape().cell_count() - board.empty_count());
    let mut next = Vec::new();
    for opening in BOOK
        .lines()
        .flat_map(str::parse::<Game>)
        .filter(|game| rules(game.position()) == rules(position) && takes(game.setup().opening))
    {
        let moves = || opening.moves().iter().filter(|played| !matches!(played, Move::Take(_)));
        for symmetry in Symmetry::all(opening.setup()) {
            let mut turned = moves().map(|&played| symmetry.of_move(played));
            let mut so_far = turned.by_ref().take(placed).zip(Mark::BOTH.into_iter().cycle());
            if so_far.all(|(stone, mark)| matches!(stone, Move::Place(cell) if board.holds(cell, mark))) {
                next.extend(turned.next().filter(|&played| position.check(played).is_ok()));
            }
        }
    }
    next
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_book_is_a_legal_game_that_is_still_in_its_opening() {
        for line in BOOK.lines() {
            assert_ne!(line.parse::<Game>().unwrap().position().stage(), Stage::Open, "{line}");
        }
        assert!(BOOK.lines().count() > 100);
    }
}
