//! pente.org's records: tags, then numbered moves on a 19×19 board whose columns leave out I.

use throughline_rules::MoveError;

use crate::error::quoted;
use crate::stones::{self, Stone};
use crate::{Games, ImportErrorKind, Imported};

const COLUMNS: &str = "abcdefghjklmnopqrst";
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "0-0", "*"];
/// The site's other games have other rules.
const GAMES: [&str; 3] = ["pente", "speed pente", "tb pente"];

/// A name and a value, from `[Player 1 Name "value"]`.
pub(crate) fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line
        .trim()
        .strip_prefix('[')?
        .strip_suffix(']')?
        .split_once(['"', '“'])?;
    Some((name.trim(), value.trim_end().trim_end_matches(['"', '”'])))
}

fn stone(word: &str) -> Option<Stone<'_>> {
    let column = COLUMNS.find(word.chars().next()?.to_ascii_lowercase())?;
    Some((word, [column as i32, i32::from(word[1..].parse::<u8>().ok()?) - 1]))
}

pub(crate) fn read(text: &str, games: &mut Games) -> Result<(), ImportErrorKind> {
    let lines = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .skip_while(|line| tag(line).is_none());
    let lines: Vec<&str> = lines.collect();
    for record in lines.chunk_by(|line, next| tag(line).is_some() || tag(next).is_none()) {
        let name = record
            .iter()
            .filter_map(|line| tag(line))
            .find(|(name, _)| name.eq_ignore_ascii_case("game"));
        if let Some((_, name)) = name.filter(|(_, name)| !GAMES.iter().any(|known| name.eq_ignore_ascii_case(known))) {
            return Err(ImportErrorKind::Unsupported(quoted(name)));
        }
        let words = record
            .iter()
            .filter(|line| tag(line).is_none())
            .flat_map(|line| line.split_whitespace());
        let words = words
            .take_while(|word| !RESULTS.contains(word))
            .map(crate::lines::without_move_number);
        let read =
            |(word, number)| stone(word).ok_or_else(|| ImportErrorKind::in_move(number, word, MoveError::Unreadable));
        let played = words
            .filter(|word| !word.is_empty())
            .zip(1..)
            .map(read)
            .collect::<Result<Vec<Stone>, ImportErrorKind>>()?;
        games.add(Imported {
            game: stones::play(stones::square("pente", 19), &played)?,
            notes: Vec::new(),
        })?;
    }
    Ok(())
}
