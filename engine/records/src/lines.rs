//! Games as people type them: our game line, a Gomoku position, a Connect Four position, or a link that holds one.

use std::ops::RangeInclusive;

use throughline_rules::notation::{parse_ending, parse_move};
use throughline_rules::{Ending, Game, MAX_LINE_BYTES, Mode, SIDES, Shape};
use throughline_tree::Header;

use crate::error::quoted;
use crate::links::{self, Linked};
use crate::reading::Reader;
use crate::stones::{self, Stone, is_separator, move_number};
use crate::{ImportErrorKind, Imported, MAX_GAMES, Note, decoding, pgn, result};

/// What a Connect Four solver's benchmark puts after a position.
const SOLVER_SCORES: RangeInclusive<i8> = -18..=18;
const USUAL_SIDE: u8 = 15;

pub(crate) fn read(text: &str, reader: &mut Reader) -> Result<(), ImportErrorKind> {
    let lines = text.lines().map(|line| line.trim().trim_matches('"'));
    let records = joined(lines.filter(|line| !line.is_empty()))?;
    let is_title = |index: &usize| index + 1 < records.len() && is_title(&records[*index]);
    let first = (0..records.len()).take_while(is_title).count();
    // Nobody keeps a list of games of one move, so these are one game's moves, a line each.
    if records.len() > first + 1 && records[first..].iter().all(|line| is_one_move(line)) {
        return reader.take(record(&records[first..].join(" ")).unwrap_or(Err(ImportErrorKind::Unrecognised)));
    }
    let mut title = "";
    for (index, line) in records.iter().enumerate() {
        // Where the first game has no title, words between games are more likely a game that went wrong.
        if first > 0 && is_title(&index) {
            title = line;
            continue;
        }
        let game = match record(line) {
            None if records.len() == first + 1 && !has_moves(line) => return Ok(()),
            game => game.unwrap_or_else(|| Err(ImportErrorKind::Unreadable(quoted(line)))),
        };
        let title = decoding::name(std::mem::take(&mut title));
        reader.take(game.map(|mut game| {
            game.record.header.title = title;
            game
        }))?;
        reader.advance(index, records.len());
    }
    Ok(())
}

/// One text for each game. Move numbers that run on across lines are one game, and a new `1.` starts the next.
fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<String>, ImportErrorKind> {
    let mut records: Vec<String> = Vec::new();
    let mut is_numbered = false;
    for line in lines {
        let mut words = line
            .split(is_separator)
            .take(MAX_LINE_BYTES)
            .filter(|word| !word.is_empty());
        let number = words.clone().find_map(move_number).map(|(number, _)| number);
        let (count, is_result) = (
            words.clone().count(),
            words.all(|word| result::of_score(word).is_some()),
        );
        // A wrapped line may have no number of its own, but then it has at most the two moves of the last, and a result.
        let is_wrapped = || count <= 3 && stones::named(without_result(line).0).is_some_and(|moves| moves.len() <= 2);
        let runs_on = is_result || (is_numbered && number.map_or_else(is_wrapped, |number| number > 1));
        match records.last_mut().filter(|_| runs_on) {
            Some(last) => last.extend([" ", line]),
            None => {
                records.push(line.to_owned());
                is_numbered = number.is_some();
            }
        }
        // Each game may have a title.
        if records.len() > 2 * MAX_GAMES {
            return Err(ImportErrorKind::TooManyGames);
        }
    }
    Ok(records)
}

fn is_one_move(line: &str) -> bool {
    let (moves, _) = without_result(line);
    line.len() <= MAX_LINE_BYTES
        && (cells(moves).is_some_and(|all| all.len() == 1) || columns(moves).is_some_and(|all| all.len() == 1))
}

/// A line that looks as if it holds moves is never passed over, however badly it reads.
fn is_title(line: &str) -> bool {
    let is_setup_with_options = line.split_whitespace().next().is_some_and(|word| word.contains('='));
    record(line).is_none_or(|_| starts_with_mode(line))
        && !has_moves(line)
        && !is_setup_with_options
        && !line.contains("://")
}

fn has_moves(line: &str) -> bool {
    let words = Vec::from_iter(stones::words(line).take(MAX_LINE_BYTES).map(str::to_ascii_lowercase));
    let shapes = [1, 4].map(|layers| Shape {
        layers,
        ..Shape::square(*SIDES.end())
    });
    let is_move = |word: &&String| {
        shapes.iter().any(|&shape| parse_move(shape, word).is_ok())
            || parse_ending(word).is_some()
            || cells(word).is_some()
    };
    let moves = words.iter().filter(is_move).count();
    // "Game 1" is a title, and "connect-four 1" is not.
    if starts_with_mode(line) {
        moves > 0 && moves + 2 >= words.len()
    } else {
        moves > 1 && 2 * moves >= words.len()
    }
}

fn starts_with_mode(line: &str) -> bool {
    let key = line.split(is_separator).next();
    key.is_some_and(|key| Mode::by_key(&key.to_ascii_lowercase()).is_some())
}

fn without_result(line: &str) -> (&str, Option<Ending>) {
    let (moves, last) = line.rsplit_once(is_separator).unwrap_or(("", line));
    result::of_score(last).map_or((line, None), |stated| (moves, stated))
}

/// `None` if the line is no kind of record.
fn record(line: &str) -> Option<Result<Imported, ImportErrorKind>> {
    if line.len() > MAX_LINE_BYTES {
        return Some(Err(ImportErrorKind::LongLine));
    }
    match links::read(line).filter(|_| !starts_with_mode(line)) {
        None => typed(line),
        Some(Ok(Linked::Line(inner))) => typed(&inner),
        Some(Ok(Linked::PlayOkRecord(text))) => Some(pgn::game(&Vec::from_iter(text.lines()))),
        Some(Ok(Linked::PlayOkMoves(moves))) => {
            let game = stones::play(stones::exact(stones::square("gomoku-15", USUAL_SIDE)), &cells(&moves)?);
            Some(game.map(|game| Imported::of(&game, Header::default(), vec![Note::ReadAsExact])))
        }
        Some(Err(kind)) => Some(Err(kind)),
    }
}

fn typed(line: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let (moves, stated) = without_result(line);
    let parsed = |line: &str| {
        line.parse::<Game>()
            .map_err(|error| ImportErrorKind::in_line(line, error))
    };
    let mut notes = Vec::new();
    let game = if starts_with_mode(moves) {
        parsed(moves)
    } else if let Some(columns) = scored_columns(moves)
        .inspect(|_| notes.push(Note::ScoreLeftOut))
        .or(columns(moves))
    {
        parsed(
            &columns
                .iter()
                .fold("connect-four".to_owned(), |line, column| format!("{line} {column}")),
        )
    } else {
        let played = cells(moves)?;
        let is_large = played
            .iter()
            .flat_map(|(_, place)| place)
            .any(|&along| along >= USUAL_SIDE.into());
        let (side, note) = if is_large {
            (*SIDES.end(), Note::AssumedLargeBoard)
        } else {
            (USUAL_SIDE, Note::AssumedBoard)
        };
        notes.push(note);
        stones::play_gomoku(stones::square("gomoku-15", side), &played, &mut notes)
    };
    Some(game.map(|mut game| {
        result::settle(&mut game, stated, &mut notes);
        Imported::of(&game, Header::default(), notes)
    }))
}

/// The columns of a line such as `4453 -2`. But `4 4` is two moves.
fn scored_columns(line: &str) -> Option<Vec<char>> {
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    let (Some(position), Some(score), None) = (words.next(), words.next(), words.next()) else {
        return None;
    };
    let is_score = score
        .replace('−', "-")
        .parse()
        .is_ok_and(|score| SOLVER_SCORES.contains(&score));
    columns(position).filter(|columns| is_score && columns.len() > 1)
}

fn columns(line: &str) -> Option<Vec<char>> {
    let digits = Vec::from_iter(stones::words(line).flat_map(str::chars));
    (!digits.is_empty() && digits.iter().all(char::is_ascii_digit)).then_some(digits)
}

fn cells(line: &str) -> Option<Vec<Stone<'_>>> {
    stones::named(line).filter(|stones| !stones.is_empty())
}
