//! `.pos`: a byte with the number of moves, then one for each: 15 × row + column, from 0 at the top left.

use throughline_tree::Header;

use crate::reading::Reader;
use crate::stones::{self, Stone};
use crate::{ImportErrorKind, Imported, Note};

const SIDE: u8 = 15;
const PASS: u8 = 0xf0;

pub(crate) fn read(bytes: &[u8], reader: &mut Reader) -> Result<(), ImportErrorKind> {
    let points = match bytes.split_first() {
        Some((&count, points)) if count > 0 && usize::from(count) == points.len() => points,
        _ => return Ok(()),
    };
    let stone = |&point: &u8| {
        (
            "",
            [i32::from(point % SIDE), i32::from(SIDE) - 1 - i32::from(point / SIDE)],
        )
    };
    let played: Vec<Stone> = points.iter().take_while(|&&point| point != PASS).map(stone).collect();
    let mut notes = vec![Note::AssumedFreestyle];
    notes.extend((played.len() < points.len()).then_some(Note::LineCut));
    let game = stones::play_gomoku(stones::square("gomoku-15", SIDE), &played, &mut notes)?;
    reader.take(Ok(Imported::of(&game, Header::default(), notes)))
}
