//! A game of stones, from the places at which a record puts them.

use throughline_rules::{Game, LineError, Mode, Move, MoveError, SIDES, Setup, Shape};

use crate::error::quoted;
use crate::{ImportErrorKind, Imported, Note};

/// A move as the record writes it, and its column and row from 0 at the bottom left.
pub(crate) type Stone<'a> = (&'a str, [i32; 2]);

/// `written` is how the record gives the board, for an error.
pub(crate) fn gomoku(width: &str, height: &str, written: &str) -> Result<Setup, ImportErrorKind> {
    let side = |text: &str| {
        text.trim()
            .parse::<u8>()
            .ok()
            .filter(|side| (5..=*SIDES.end()).contains(side))
    };
    let side = side(width).filter(|&width| Some(width) == side(height));
    Ok(square(
        if side == Some(13) { "gomoku-13" } else { "gomoku-15" },
        side.ok_or(ImportErrorKind::Unsupported(quoted(written)))?,
    ))
}

pub(crate) fn square(key: &str, side: u8) -> Setup {
    Setup {
        shape: Shape::square(side),
        ..Setup::new(Mode::by_key(key).expect("one of the modes"))
    }
}

pub(crate) fn play(setup: Setup, stones: &[Stone]) -> Result<Game, ImportErrorKind> {
    let mut game = Game::new(setup).map_err(LineError::from)?;
    for (&(word, [column, row]), number) in stones.iter().zip(1..) {
        let cell = game.setup().shape.cell([column, row, 0]).ok_or(MoveError::OffBoard);
        cell.and_then(|cell| game.play(Move::Place(cell)))
            .map_err(|reason| ImportErrorKind::in_move(number, word, reason))?;
    }
    Ok(game)
}

/// Few records name their rule. One that goes on after a line of six shows that it was exactly five.
pub(crate) fn play_gomoku(setup: Setup, stones: &[Stone], mut notes: Vec<Note>) -> Result<Imported, ImportErrorKind> {
    let game = play(setup.clone(), stones).or_else(|kind| {
        notes.push(Note::AssumedExact);
        play(Setup { exact: true, ..setup }, stones).map_err(|_| kind)
    })?;
    Ok(Imported { game, notes })
}
