//! A game of stones, from the places at which a record puts them.

use throughline_rules::{Game, Mode, Move, MoveError, SIDES, Setup, Shape};

use crate::error::quoted;
use crate::{ImportErrorKind, Note};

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

pub(crate) fn start(setup: Setup) -> Result<Game, ImportErrorKind> {
    Game::new(setup.clone()).map_err(|_| ImportErrorKind::Setup(setup.to_string()))
}

/// Cells such as `h8i9`, `h8_i9` or `1. h8 i9`, in our own coordinates. `None` unless that is all there is.
pub(crate) fn named(text: &str) -> Option<Vec<Stone<'_>>> {
    let mut stones = Vec::new();
    for mut rest in words(text) {
        while let Some(letter) = rest.chars().next() {
            let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
            let (word, later) = rest
                .split_at_checked(1 + digits)
                .filter(|_| letter.is_ascii_alphabetic())?;
            let column = letter.to_ascii_lowercase() as i32 - 'a' as i32;
            stones.push((word, [column, i32::from(word[1..].parse::<u8>().ok()?) - 1]));
            rest = later;
        }
    }
    Some(stones)
}

/// Small numbers, from a line that holds nothing else.
pub(crate) fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<i32>> {
    let number = |word: &str| Some(word.trim().parse::<i64>().ok()?.clamp(-99, 99) as i32);
    words.map(number).collect()
}

pub(crate) fn play(setup: Setup, stones: &[Stone]) -> Result<Game, ImportErrorKind> {
    let mut game = start(setup)?;
    for (&(word, [column, row]), number) in stones.iter().zip(1..) {
        let cell = game.setup().shape.cell([column, row, 0]).ok_or(MoveError::OffBoard);
        cell.and_then(|cell| game.play(Move::Place(cell)))
            .map_err(|reason| ImportErrorKind::in_move(number, word, reason))?;
    }
    Ok(game)
}

/// Few records name their rule. One that goes on after a line of six shows that it was exactly five.
pub(crate) fn or_exact<T>(
    setup: Setup,
    notes: &mut Vec<Note>,
    mut read: impl FnMut(Setup) -> Result<T, ImportErrorKind>,
) -> Result<T, ImportErrorKind> {
    match read(setup.clone()) {
        Err(
            kind @ ImportErrorKind::Move {
                reason: MoveError::GameOver,
                ..
            },
        ) if !setup.exact => {
            notes.push(Note::AssumedExact);
            read(Setup { exact: true, ..setup }).map_err(|_| kind)
        }
        result => result,
    }
}

pub(crate) fn play_gomoku(setup: Setup, stones: &[Stone], notes: &mut Vec<Note>) -> Result<Game, ImportErrorKind> {
    or_exact(setup, notes, |setup| play(setup, stones))
}

pub(crate) fn exact(setup: Setup) -> Setup {
    Setup { exact: true, ..setup }
}

pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || [',', ';', '_'].contains(&character)
}

/// The number in `12.` or `12...h8`, and what follows its dots.
pub(crate) fn move_number(word: &str) -> Option<(u32, &str)> {
    let (number, rest) = word.split_once('.').filter(|_| !word.contains('-'))?;
    Some((number.parse().ok()?, rest.trim_start_matches('.')))
}

/// Without their move numbers.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text
        .split(is_separator)
        .map(|word| move_number(word).map_or(word, |(_, rest)| rest));
    words.filter(|word| !word.is_empty())
}
