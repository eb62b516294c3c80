//! Bombs and walls, each taking a whole turn.

use super::{Events, Next, Rules, judge, pass_turn, place, require_empty, target};
use crate::{Board, Event, Mark, Move, MoveError, Piece};

/// The charges that each side has left.
///
/// ```
/// use throughline_rules::Game;
///
/// let game: Game = "powers e5 e6 bomb:e6".parse().unwrap();
/// let left = game.position().powers().unwrap().bombs;
/// assert_eq!(left[0] + 1, left[1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Powers {
    pub bombs: [u8; 2],
    pub walls: [u8; 2],
}

impl Rules for Powers {
    fn list(&self, board: &Board, side: Mark, moves: &mut Vec<Move>) {
        moves.extend(board.empty_cells().map(Move::Place));
        if self.bombs[side.index()] > 0 {
            moves.extend(
                board
                    .shape()
                    .cells()
                    .filter(|&cell| board.holds(cell, side.other()))
                    .map(Move::Bomb),
            );
        }
        if self.walls[side.index()] > 0 {
            moves.extend(board.empty_cells().map(Move::Wall));
        }
    }

    fn check(&self, board: &Board, side: Mark, played: Move) -> Result<(), MoveError> {
        match played {
            Move::Bomb(_) if self.bombs[side.index()] == 0 => Err(MoveError::NoCharge),
            Move::Wall(_) if self.walls[side.index()] == 0 => Err(MoveError::NoCharge),
            Move::Bomb(cell) => board.holds(cell, side.other()).then_some(()).ok_or(MoveError::NoTarget),
            Move::Place(cell) | Move::Wall(cell) => require_empty(board, cell),
            _ => Err(MoveError::WrongKind),
        }
    }

    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        let cell = target(played);
        match played {
            Move::Bomb(_) => {
                self.bombs[side.index()] -= 1;
                board.set(cell, None);
                events(Event::Bombed {
                    cell,
                    mark: side.other(),
                });
            }
            Move::Wall(_) => {
                self.walls[side.index()] -= 1;
                board.set(cell, Some(Piece::Rock));
                events(Event::Walled { cell });
            }
            _ => {
                place(board, cell, side, events);
                return judge(board, cell, side);
            }
        }
        pass_turn(board)
    }

    fn can_be_won(&self, board: &Board, _: Mark) -> bool {
        let geometry = board.geometry();
        let can_clear = |window, side: Mark| {
            let cells = geometry.window(window);
            let enemies = cells.iter().filter(|&&cell| board.holds(cell, side.other())).count();
            enemies <= usize::from(self.bombs[side.index()])
                && cells.iter().all(|&cell| board.piece(cell) != Some(Piece::Rock))
        };
        geometry
            .windows()
            .any(|window| Mark::BOTH.into_iter().any(|side| can_clear(window, side)))
    }
}
