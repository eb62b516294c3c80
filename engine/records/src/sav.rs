//! Yixin's `.sav`: the height, the width and the number of moves, then `row column` from 0 at the top left.

use throughline_rules::SIDES;
use throughline_tree::Header;

use crate::error::quoted;
use crate::stones::{self, Stone};
use crate::{ImportErrorKind, Imported, Note};

/// `None` if it is no such record.
pub(crate) fn read(text: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut lines = lines.skip_while(|line| !line.starts_with(|first: char| first.is_ascii_digit()));
    let mut number = || lines.next()?.parse::<u16>().ok();
    let (height, width, count) = (number()?, number()?, usize::from(number()?));
    let pair = |line: &str| <[i32; 2]>::try_from(stones::numbers(line.split_whitespace().take(3))?).ok();
    let moves = Vec::from_iter(lines);
    // Games of Connect Four are all digits too, but no three of them are followed by a spaced pair.
    let is_board = [height, width]
        .iter()
        .all(|side| (5..=u16::from(*SIDES.end()) + 2).contains(side));
    if !is_board || moves.first().map_or(count > 0, |line| pair(line).is_none()) {
        return None;
    }
    let game = || {
        let setup = stones::gomoku(&width.to_string(), &height.to_string(), &format!("{width}x{height}"))?;
        let unreadable = |line| ImportErrorKind::Unreadable(quoted(line));
        let stone = |&line| {
            let [row, column] = pair(line).ok_or_else(|| unreadable(line))?;
            Ok((line, [column, i32::from(height) - 1 - row]))
        };
        let played = match moves.get(count) {
            Some(extra) => Err(unreadable(extra)),
            None if moves.len() < count => Err(ImportErrorKind::CutOff),
            None => moves.iter().map(stone).collect::<Result<Vec<Stone>, _>>(),
        };
        let mut notes = vec![Note::AssumedFreestyle];
        let game = stones::play_gomoku(setup, &played?, &mut notes)?;
        Ok(Imported::of(&game, Header::default(), notes))
    };
    Some(game())
}
