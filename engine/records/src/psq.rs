//! Piskvork's `.psq`: a header, then `x,y,ms` from 1 at the top left, up to the first other line.

use throughline_rules::Ending;
use throughline_tree::Header;

use crate::error::quoted;
use crate::reading::Reader;
use crate::stones::{self, Stone};
use crate::{ImportErrorKind, Imported, decoding, result, rule};

fn sides(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.trim_start().split_at_checked("piskvorky".len())?;
    let sides = rest.split(',').next()?.split_once(['x', 'X'])?;
    (name.eq_ignore_ascii_case("piskvorky") && sides.0.trim().parse::<u64>().is_ok()).then_some(sides)
}

pub(crate) fn is_header(line: &str) -> bool {
    sides(line).is_some()
}

fn stone(line: &str, side: u8) -> Option<Stone<'_>> {
    let ([x, y] | [x, y, _]) = stones::numbers(line.split(','))?[..] else {
        return None;
    };
    Some((line, [x - 1, i32::from(side) - y]))
}

/// Gomocup ends a record with a line such as `2,Renju`.
fn verdict(line: &str) -> Option<(i8, &str)> {
    let (digit, league) = line.split_once(',')?;
    Some((digit.trim().parse().ok()?, league)).filter(|_| league.trim().starts_with(char::is_alphabetic))
}

pub(crate) fn read(text: &str, reader: &mut Reader) -> Result<(), ImportErrorKind> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut done = 0;
    for record in lines.chunk_by(|_, next| !is_header(next)) {
        if let Some((width, height)) = sides(record[0]) {
            reader.take(game(record, width, height))?;
        }
        done += record.len();
        reader.advance(done, lines.len());
    }
    Ok(())
}

fn game(record: &[&str], width: &str, height: &str) -> Result<Imported, ImportErrorKind> {
    let board = stones::gomoku(width, height, record[0])?;
    let side = board.shape.width;
    let played: Vec<Stone> = record[1..].iter().map_while(|line| stone(line, side)).collect();
    let trailer = &record[1 + played.len()..];
    // A move after the first other line means that the other line is a damaged move, and not the end.
    if let [damaged, next, ..] = trailer
        && damaged.contains(',')
        && stone(next, side).is_some()
    {
        return Err(ImportErrorKind::Unreadable(quoted(damaged)));
    }
    let (digit, league) = trailer.iter().rev().find_map(|line| verdict(line)).unwrap_or((-1, ""));
    let mut notes = Vec::new();
    let mut game = stones::play_gomoku(rule::apply(league, board), &played, &mut notes)?;
    // 1 and 2 are not colours. They say only that somebody won, and with no five the side to move has forfeited.
    let stated = match digit {
        0 => Some(Ending::Draw),
        1 | 2 => game.to_move().map(Ending::Resign),
        _ => None,
    };
    result::settle(&mut game, stated, &mut notes);
    let is_name = |line: &str| line.parse::<i64>().is_err() && verdict(line).is_none();
    let players = match *trailer {
        [black, white, ..] if is_name(black) && is_name(white) => [black, white].map(program_name),
        _ => Default::default(),
    };
    Ok(Imported::of(
        &game,
        Header {
            players,
            ..Header::default()
        },
        notes,
    ))
}

/// Piskvork names a player by its file.
pub(crate) fn program_name(file: &str) -> String {
    decoding::name(file.trim_end_matches(".zip").trim_end_matches(".exe"))
}
