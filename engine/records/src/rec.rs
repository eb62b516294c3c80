//! Piskvork's `.rec`: two names, then `x,y,ms` from 0 at the top left of a 20×20 board, then perhaps a status number.

use throughline_tree::Header;

use crate::error::quoted;
use crate::psq::program_name;
use crate::stones::{self, Stone};
use crate::{ImportErrorKind, Imported, Note};

const SIDE: u8 = 20;

fn triple(line: &str) -> Option<[i32; 3]> {
    stones::numbers(line.splitn(4, ','))?.try_into().ok()
}

fn stone(line: &str) -> Result<Stone<'_>, ImportErrorKind> {
    let [x, y, _] = triple(line).ok_or_else(|| ImportErrorKind::Unreadable(quoted(line)))?;
    Ok((line, [x, i32::from(SIDE) - 1 - y]))
}

/// `None` if it is no such record.
pub(crate) fn read(text: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let first_move = text
        .lines()
        .position(|line| triple(line).is_some())
        .filter(|&at| at >= 2)?;
    let filled = |line: &&str| !line.trim().is_empty();
    let mut moves = Vec::from_iter(text.lines().skip(first_move).filter(filled));
    moves.pop_if(|last| last.trim().parse::<i64>().is_ok());
    // `4,4,5` is three moves of Connect Four.
    let is_column = |number: &i32| (1..=7).contains(number);
    if moves
        .iter()
        .filter_map(|line| triple(line))
        .all(|numbers| numbers.iter().all(is_column))
    {
        return None;
    }
    let names = Vec::from_iter(text.lines().take(first_move).filter(filled));
    let header = Header {
        players: names
            .last_chunk()
            .map(|names| names.map(program_name))
            .unwrap_or_default(),
        ..Header::default()
    };
    let mut notes = vec![Note::AssumedFreestyle];
    let played: Result<Vec<Stone>, _> = moves.into_iter().map(stone).collect();
    let game = played.and_then(|played| stones::play_gomoku(stones::square("gomoku-15", SIDE), &played, &mut notes));
    Some(game.map(|game| Imported::of(&game, header, notes)))
}
