//! Records in the style of chess's PGN: tags, then numbered moves. pente.org writes Pente so, and PlayOK Gomoku.

use throughline_rules::{Ending, Game, MAX_LINE_BYTES, Mark, Move, MoveError, Opening, Setup};
use throughline_tree::Header;

use crate::error::quoted;
use crate::reading::Reader;
use crate::stones::{self, Stone};
use crate::{ImportErrorKind, Imported, Note, decoding, result};

/// pente.org leaves out I.
const PENTE_COLUMNS: &str = "abcdefghjklmnopqrst";
/// The site's other games have other rules.
const PENTE_GAMES: [&str; 3] = ["pente", "speed pente", "tb pente"];
const PLAYOK_GOMOKU: &str = "61";
/// Swap2's first stones, and those with two more added.
const PROPOSALS: [usize; 2] = [3, 5];

/// A name and a value, from `[Player 1 Name "value"]`.
pub(crate) fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line
        .trim()
        .strip_prefix('[')?
        .strip_suffix(']')?
        .split_once(['"', '“'])?;
    Some((name.trim(), value.trim_end().trim_end_matches(['"', '”'])))
}

struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl Tags<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|&(_, value)| value)
    }

    fn header(&self, players: [&str; 2]) -> Header {
        let text = |name| decoding::name(self.get(name).unwrap_or_default());
        Header {
            title: String::new(),
            players: players.map(text),
            event: text("Event"),
            date: text("Date"),
        }
    }
}

pub(crate) fn read(text: &str, reader: &mut Reader) -> Result<(), ImportErrorKind> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let lines = Vec::from_iter(lines.skip_while(|line| tag(line).is_none()));
    let mut done = 0;
    for record in lines.chunk_by(|line, next| tag(line).is_some() || tag(next).is_none()) {
        reader.take(game(record))?;
        done += record.len();
        reader.advance(done, lines.len());
    }
    Ok(())
}

pub(crate) fn game(lines: &[&str]) -> Result<Imported, ImportErrorKind> {
    let tags = Tags(lines.iter().filter_map(|line| tag(line)).collect());
    let words = lines
        .iter()
        .filter(|line| tag(line).is_none())
        .flat_map(|line| stones::words(line));
    let mut words = Vec::from_iter(words.take(MAX_LINE_BYTES));
    let last_word = words
        .iter()
        .enumerate()
        .find_map(|(at, word)| Some((at, result::of_score(word)?)));
    words.truncate(last_word.map_or(words.len(), |(at, _)| at));
    let in_tag = tags.get("Result").and_then(result::of_score).flatten();
    let stated: Option<Ending> = match (in_tag, last_word.and_then(|(_, ending)| ending)) {
        (Some(one), Some(other)) if one != other => return Err(ImportErrorKind::TwoResults),
        (one, other) => one.or(other),
    };
    let is_playok = tags.get("Game").is_none() && ["GameType", "Black"].iter().any(|name| tags.get(name).is_some());
    let (mut game, header, mut notes) = if is_playok {
        (
            playok(&tags, &words)?,
            tags.header(["Black", "White"]),
            vec![Note::ReadAsExact],
        )
    } else {
        (
            pente(&tags, &words)?,
            tags.header(["Player 1 Name", "Player 2 Name"]),
            Vec::new(),
        )
    };
    result::settle(&mut game, stated, &mut notes);
    Ok(Imported::of(&game, header, notes))
}

fn pente(tags: &Tags, words: &[&str]) -> Result<Game, ImportErrorKind> {
    let is_known = |name: &&str| PENTE_GAMES.iter().any(|known| name.eq_ignore_ascii_case(known));
    if let Some(name) = tags.get("Game").filter(|name| !is_known(name)) {
        return Err(ImportErrorKind::Unsupported(quoted(name)));
    }
    let place = |word: &str| {
        let column = PENTE_COLUMNS.find(word.chars().next()?.to_ascii_lowercase())?;
        Some([column as i32, i32::from(word[1..].parse::<u8>().ok()?) - 1])
    };
    let stone = |(&word, number)| match place(word) {
        Some(place) => Ok((word, place)),
        None => Err(ImportErrorKind::in_move(number, word, MoveError::Unreadable)),
    };
    let played = words.iter().zip(1..).map(stone).collect::<Result<Vec<Stone>, _>>()?;
    stones::play(stones::square("pente", 19), &played)
}

fn playok(tags: &Tags, words: &[&str]) -> Result<Game, ImportErrorKind> {
    let game_type = tags.get("GameType").unwrap_or_default();
    let written = format!("GameType \"{game_type}\"");
    let mut fields = game_type.split(',');
    if fields.next() != Some(PLAYOK_GOMOKU) {
        return Err(ImportErrorKind::Unsupported(quoted(&written)));
    }
    let side = fields.next().unwrap_or("15");
    let colour = |word: &str| {
        let mut names = ["black", "white"].into_iter().zip(Mark::BOTH);
        names
            .find(|(name, _)| word.eq_ignore_ascii_case(name))
            .map(|(_, mark)| mark)
    };
    // `--` is an empty turn.
    let words = Vec::from_iter(words.iter().copied().filter(|&word| word != "--"));
    let choice = words.iter().position(|word| colour(word).is_some());
    let mut game = stones::start(Setup {
        opening: choice.map_or(Opening::Free, |_| Opening::Swap2),
        ..stones::exact(stones::gomoku(side, side, &written)?)
    })?;
    for (index, word) in words.into_iter().enumerate() {
        let refused = |reason| ImportErrorKind::in_move(index + 1, word, reason);
        if index == PROPOSALS[0] && choice == Some(PROPOSALS[1]) {
            game.play(Move::Add).map_err(refused)?;
        }
        let played = match (colour(word), stones::named(word).as_deref()) {
            (Some(mark), _) => Move::Take(mark),
            (_, Some(&[(_, [column, row])])) => {
                let cell = game.setup().shape.cell([column, row, 0]);
                Move::Place(cell.ok_or_else(|| refused(MoveError::OffBoard))?)
            }
            _ => return Err(refused(MoveError::Unreadable)),
        };
        game.play(played).map_err(refused)?;
    }
    Ok(game)
}
