//! Records of one line each: our game line, a Gomoku position, a Connect Four position, or a link that holds one.

use throughline_rules::notation::{parse_ending, parse_move};
use throughline_rules::{Game, Mode, SIDES, Shape};

use crate::error::quoted;
use crate::stones::{self, Stone};
use crate::{Games, ImportErrorKind, Imported, Note};

pub(crate) fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|character: char| character.is_ascii_digit());
    if rest.len() < word.len() && rest.starts_with('.') {
        rest.trim_start_matches('.')
    } else {
        word
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || [',', ';'].contains(&character)
}

pub(crate) fn read(text: &str, games: &mut Games) -> Result<(), ImportErrorKind> {
    let lines: Vec<&str> = text
        .lines()
        .map(|line| line.trim().trim_matches('"'))
        .filter(|line| !line.is_empty())
        .collect();
    let titles = lines
        .iter()
        .take(lines.len().saturating_sub(1))
        .take_while(|line| is_title(line))
        .count();
    let lines = &lines[titles..];
    // Nobody keeps a list of games of one move, so these are one game's moves, a line each.
    let is_one_move = |line: &&str| {
        cells(line).is_some_and(|cells| cells.len() == 1) || columns(line).is_some_and(|all| all.len() == 1)
    };
    if lines.len() > 1 && lines.iter().all(is_one_move) {
        return games.add(record(&lines.join(" ")).unwrap_or(Err(ImportErrorKind::Unrecognised))?);
    }
    for line in lines {
        match record(line) {
            Some(imported) => games.add(imported?)?,
            None if lines.len() == 1 && !has_moves(line) => return Ok(()),
            None => return Err(ImportErrorKind::Unreadable(quoted(line))),
        }
    }
    Ok(())
}

/// A line that looks as if it holds moves is never passed over, however badly it reads.
fn is_title(line: &str) -> bool {
    let is_setup_with_options = line.split_whitespace().next().is_some_and(|word| word.contains('='));
    !has_moves(line)
        && !is_setup_with_options
        && cells(line).is_none()
        && columns(line).is_none()
        && !line.contains("://")
}

fn has_moves(line: &str) -> bool {
    let words: Vec<String> = line
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
        .collect();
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
    line.split(is_separator)
        .next()
        .is_some_and(|key| Mode::by_key(&key.to_ascii_lowercase()).is_some())
}

/// `None` if the line is no kind of record.
fn record(line: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let plain = |game: Result<Game, _>| {
        game.map(|game| Imported {
            game,
            notes: Vec::new(),
        })
        .map_err(ImportErrorKind::Line)
    };
    if starts_with_mode(line) {
        Some(plain(line.parse()))
    } else if let Some(inner) = linked(line) {
        record(&inner)
    } else if let Some(columns) = columns(line) {
        Some(plain(
            columns
                .iter()
                .fold("connect-four".to_owned(), |line, column| {
                    line + " " + &column.to_string()
                })
                .parse(),
        ))
    } else {
        Some(stones::play_gomoku(
            stones::square("gomoku-15", 15),
            &cells(line)?,
            vec![Note::AssumedBoard],
        ))
    }
}

/// What a link's `game` or `pos` holds, unless that is a link again.
fn linked(line: &str) -> Option<String> {
    let query = line.split_once('?')?.1.split('#').next()?;
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    let (_, value) = pairs.find(|(name, _)| name.eq_ignore_ascii_case("game") || name.eq_ignore_ascii_case("pos"))?;
    (!value.contains('?')).then(|| value.into_owned())
}

fn columns(line: &str) -> Option<Vec<char>> {
    let digits: Vec<char> = line.chars().filter(|&character| !is_separator(character)).collect();
    (!digits.is_empty() && digits.iter().all(char::is_ascii_digit)).then_some(digits)
}

fn cells(line: &str) -> Option<Vec<Stone<'_>>> {
    let mut cells = Vec::new();
    for mut rest in line.split(is_separator).map(without_move_number) {
        while let Some(letter) = rest.chars().next() {
            let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
            let (word, later) = rest
                .split_at_checked(1 + digits)
                .filter(|_| letter.is_ascii_alphabetic())?;
            cells.push((
                word,
                [
                    letter.to_ascii_lowercase() as i32 - 'a' as i32,
                    i32::from(word[1..].parse::<u8>().ok()?) - 1,
                ],
            ));
            rest = later;
        }
    }
    Some(cells).filter(|cells| !cells.is_empty())
}
