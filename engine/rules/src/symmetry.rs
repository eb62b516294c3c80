//! The ways to turn or mirror a game that leave it the same game.

use crate::{Cell, Family, Game, Move, Setup, Shape};

/// For each way to order the axes, which one each takes its value from.
const AXES: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 1, 0], [1, 2, 0], [2, 0, 1]];

#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    shape: Shape,
    axes: [usize; 3],
    /// A bit for each axis.
    flips: usize,
}

impl Symmetry {
    /// The first changes nothing.
    pub fn all(setup: &Setup) -> Vec<Symmetry> {
        let (orders, flips) = match (setup.mode.family, setup.shape.layers) {
            (Family::Falling | Family::PopOut, _) => (1, 2),
            (_, 1) => (2, 4),
            _ => (6, 8),
        };
        let with_axes = |&axes| {
            (0..flips).map(move |flips| Symmetry {
                shape: setup.shape,
                axes,
                flips,
            })
        };
        AXES[..orders].iter().flat_map(with_axes).collect()
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let place = self.shape.coordinates(cell);
        let sides = [self.shape.width, self.shape.height, self.shape.layers];
        let turned = [0, 1, 2].map(|axis| match self.flips >> axis & 1 {
            0 => place[self.axes[axis]],
            _ => i32::from(sides[axis]) - 1 - place[self.axes[axis]],
        });
        self.shape.cell(turned).unwrap_or(cell)
    }

    fn column(self, column: u8) -> u8 {
        self.cell(Cell(column.into())).0 as u8
    }

    pub fn of_move(self, played: Move) -> Move {
        match played {
            Move::Place(cell) => Move::Place(self.cell(cell)),
            Move::Drop(column) => Move::Drop(self.column(column)),
            Move::Pop(column) => Move::Pop(self.column(column)),
            Move::Offer(cell) => Move::Offer(self.cell(cell)),
            Move::Pick(cell) => Move::Pick(self.cell(cell)),
            Move::PlaceAs(cell, mark) => Move::PlaceAs(self.cell(cell), mark),
            Move::Bomb(cell) => Move::Bomb(self.cell(cell)),
            Move::Wall(cell) => Move::Wall(self.cell(cell)),
            Move::Entangle(first, second) => Move::Entangle(self.cell(first), self.cell(second)).canonical(),
            Move::Measure(cell) => Move::Measure(self.cell(cell)),
            Move::Claim | Move::Swap | Move::Take(_) | Move::Add | Move::Count(_) => played,
        }
    }

    pub fn game(self, game: &Game) -> Option<Game> {
        let mut setup = game.setup().clone();
        for cell in setup.marks.iter_mut().flatten().chain(&mut setup.rocks) {
            *cell = self.cell(*cell);
        }
        let mut turned = Game::new(setup).ok()?;
        game.moves()
            .iter()
            .try_for_each(|&played| turned.play(self.of_move(played)).map(drop))
            .ok()?;
        Some(turned)
    }
}
