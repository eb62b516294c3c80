//! SGF, with its variations, comments and marks. It is for Gomoku, Renju and Caro, and three private properties let it hold
//! any of our games: `XS` is a setup word, `XM` a move's word, and `XG` the game as played if that is not the main line.

mod moves;
pub(crate) mod points;
mod tokens;

use throughline_rules::{Ending, Game, Mark, Position, Seat, Setup};
use throughline_tree::{Finished, Header, Record};

use crate::error::quoted;
use crate::reading::Reader;
use crate::{ImportErrorKind, Imported, MAX_NESTING, Note, decoding, result, rule, stones};
use tokens::{Token, Tokens, unescaped};

/// Gomoku is 4, but real files also say 1 or 5.
const GAME_NUMBERS: [&str; 3] = ["1", "4", "5"];
/// Enough to fill and clear the largest board. A rectangle names hundreds in a few bytes, so there has to be an end.
const MOST_SETUP_POINTS: usize = 1_000;
/// The properties for [`Sign::SHAPES`](throughline_tree::Sign::SHAPES).
pub(crate) const SHAPE_NAMES: [&str; 4] = ["CR", "TR", "SQ", "MA"];

/// Where the first game begins, past any title.
pub(crate) fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let Some(nodes) = text[at + 1..].trim_start().strip_prefix(';') else {
            return false;
        };
        let name = nodes.trim_start_matches(|character: char| character.is_whitespace() || character == ';');
        let after = name.trim_start_matches(|character: char| character.is_ascii_alphabetic());
        after.len() < name.len() && after.trim_start().starts_with('[')
    })
}

pub(crate) fn read(whole: &str, reader: &mut Reader) -> Result<(), ImportErrorKind> {
    let mut rest = whole;
    while let Some(at) = start(rest) {
        let text = &rest[at..];
        let survey = Survey::of(text);
        let mut advance = |left: usize| reader.advance(whole.len() - left, whole.len());
        let game = game(&survey, text, &mut advance);
        reader.take(game)?;
        rest = survey.rest;
    }
    Ok(())
}

/// What a first pass over one game finds.
#[derive(Default)]
struct Survey<'a> {
    /// Those of the main line, each name's first value.
    properties: Vec<(&'static str, &'a str)>,
    /// The main line's `AB`, `AW`, `AE` and `PL` before its first move, and then that move.
    prelude: Vec<(&'static str, &'a str)>,
    fault: Option<ImportErrorKind>,
    /// The text after the game.
    rest: &'a str,
}

impl<'a> Survey<'a> {
    fn of(text: &'a str) -> Survey<'a> {
        let mut survey = Survey::default();
        let mut tokens = Tokens::new(text);
        let (mut depth, mut last_opened) = (0, text);
        // The main line is all that comes before the first closing bracket.
        let (mut is_main, mut has_moved) = (true, false);
        loop {
            let before = tokens.rest;
            let Some(token) = tokens.next() else { break };
            match token {
                Token::Open => (depth, last_opened) = (depth + 1, before),
                Token::Close if depth == 1 => {
                    return Survey {
                        rest: tokens.rest,
                        ..survey
                    };
                }
                Token::Close => (depth, is_main) = (depth - 1, false),
                // A second header is the next game's, so this one was never closed.
                Token::Value(name @ ("GM" | "FF" | "SZ"), _)
                    if depth > 1 && has_moved && survey.value(name).is_some() =>
                {
                    survey.rest = last_opened;
                    break;
                }
                Token::Value(name, value) if is_main => {
                    let is_move = matches!(name, "B" | "W" | "XM") && !value.is_empty();
                    if !has_moved && (is_move || matches!(name, "AB" | "AW" | "AE" | "PL")) {
                        survey.prelude.push((name, value.trim()));
                    }
                    has_moved |= is_move;
                    if survey.value(name).is_none() {
                        survey.properties.push((name, value.trim()));
                    }
                }
                Token::Junk(junk) if survey.fault.is_none() => {
                    survey.fault = Some(ImportErrorKind::Unreadable(quoted(junk)))
                }
                _ => {}
            }
            if depth > MAX_NESTING {
                survey.fault = Some(ImportErrorKind::TooDeep);
            }
        }
        survey.fault.get_or_insert(ImportErrorKind::CutOff);
        survey
    }

    fn value(&self, name: &str) -> Option<&'a str> {
        self.properties
            .iter()
            .find(|(own, _)| *own == name)
            .map(|&(_, value)| value)
    }

    fn setup(&self, notes: &mut Vec<Note>) -> Result<Setup, ImportErrorKind> {
        if let Some(word) = self.value("XS") {
            let start: Game = word.parse().map_err(|error| ImportErrorKind::in_line(word, error))?;
            return Ok(start.setup().clone());
        }
        if let Some(number) = self.value("GM").filter(|number| !GAME_NUMBERS.contains(number)) {
            return Err(ImportErrorKind::Unsupported(quoted(&format!("GM[{number}]"))));
        }
        notes.extend(self.value("SZ").is_none().then_some(Note::AssumedBoard));
        notes.extend((self.value("GM") == Some("1")).then_some(Note::AssumedGomoku));
        let size = self.value("SZ").unwrap_or("15");
        let (width, height) = size.split_once(':').unwrap_or((size, size));
        let board = stones::gomoku(width, height, &format!("SZ[{size}]"))?;
        let mut setup = rule::apply(self.value("RU").unwrap_or_default(), board);
        let mut set_up = 0;
        for &(name, value) in &self.prelude {
            match (name, value) {
                ("W", _) | ("PL", "W" | "w" | "2") => setup.turn = Seat::Two,
                ("B" | "PL" | "XM", _) => setup.turn = Seat::One,
                (_, "") => {}
                _ => {
                    let cells = points::area(value, setup.shape)?;
                    set_up += cells.len();
                    if set_up > MOST_SETUP_POINTS {
                        return Err(ImportErrorKind::Unsupported(quoted(&format!("{name}[{value}]"))));
                    }
                    for (marks, own) in setup.marks.iter_mut().zip(["AB", "AW"]) {
                        marks.retain(|cell| cells.binary_search(cell).is_err());
                        marks.extend(cells.iter().filter(|_| own == name));
                    }
                }
            }
        }
        Ok(setup)
    }

    /// `RE` names the winner's colour.
    fn stated(&self, end: &Position) -> Option<Ending> {
        let text = self.value("RE")?.to_ascii_lowercase();
        let (winner, reason) = match text
            .split_once('+')
            .map(|(colour, reason)| (colour.trim(), reason.trim()))
        {
            Some(("b" | "black", reason)) => (Mark::X, reason),
            Some(("w" | "white", reason)) => (Mark::O, reason),
            _ if ["0", "d", "draw", "jigo"].contains(&text.as_str()) => return Some(Ending::Draw),
            _ => return result::of_score(&text).flatten(),
        };
        let loser = end.holder(winner.other());
        Some(if reason.starts_with('t') {
            Ending::Timeout(loser)
        } else {
            Ending::Resign(loser)
        })
    }

    fn header(&self, end: &Position) -> Header {
        let text = |name| decoding::name(&unescaped(self.value(name).unwrap_or_default()));
        Header {
            title: text("GN"),
            players: Seat::BOTH.map(|seat| text(["PB", "PW"][end.side_of(seat).index()])),
            event: text("EV"),
            date: text("DT"),
        }
    }
}

/// `advance` is told how much of the file is left.
fn game(survey: &Survey, text: &str, advance: &mut dyn FnMut(usize)) -> Result<Imported, ImportErrorKind> {
    survey.fault.clone().map_or(Ok(()), Err)?;
    let mut notes = Vec::new();
    let setup = survey.setup(&mut notes)?;
    let setup_values = survey.prelude.iter().filter(|(name, _)| name.starts_with('A')).count();
    let (mut game, tree, has_cut_line) = stones::or_exact(setup, &mut notes, |setup| {
        moves::read(text, stones::start(setup)?, setup_values, advance)
    })?;
    notes.extend(has_cut_line.then_some(Note::LineCut));
    if let Some(words) = survey.value("XG") {
        let line = format!("{} {words}", game.setup());
        game = line.parse().map_err(|error| ImportErrorKind::in_line(&line, error))?;
    }
    let stated = survey.stated(game.position());
    result::settle(&mut game, stated, &mut notes);
    let mut record = Record {
        setup: game.setup().to_string(),
        header: survey.header(game.position()),
        finished: None,
        tree,
    };
    // A tree of analysis is no game just because its first line ends in a win.
    record.finished = Finished::of(&game).filter(|_| stated.is_some() || !record.has_variations());
    Ok(Imported::new(record, notes))
}
