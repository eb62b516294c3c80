//! The Renju International Federation's database, in XML. Its games name their rules, players and tournaments by id.

use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use throughline_rules::{Ending, MAX_LINE_BYTES, Seat};
use throughline_tree::{Header, NodeId};

use crate::error::quoted;
use crate::reading::Reader;
use crate::{ImportErrorKind, Imported, MAX_GAMES, Note, decoding, result, stones};

const SIDE: u8 = 15;

pub(crate) fn is_database(text: &str) -> bool {
    let is_named = |tag: &str| {
        tag.get(.."database".len())
            .is_some_and(|name| name.eq_ignore_ascii_case("database"))
    };
    text.lines()
        .take(20)
        .any(|line| line.trim_start().starts_with('<') && line.split('<').take(20).any(is_named))
}

/// What the games refer to.
#[derive(Default)]
struct Tables {
    categories: HashMap<String, String>,
    players: HashMap<String, String>,
    /// A name and a date.
    tournaments: HashMap<String, [String; 2]>,
}

struct Listed<'a> {
    element: BytesStart<'a>,
    moves: String,
    info: String,
    is_whole: bool,
}

fn plain(escaped: &str) -> String {
    unescape(escaped).map_or_else(|_| escaped.to_owned(), String::from)
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let mut attributes = element.attributes();
    let mut sound = attributes.with_checks(false).map_while(Result::ok);
    let found = sound.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name));
    found.map(|attribute| plain(&attribute.value)).unwrap_or_default()
}

pub(crate) fn read(text: &str, reader: &mut Reader) -> Result<(), ImportErrorKind> {
    let (tables, games, is_whole) = parse(text)?;
    reader.reading.must_stay_offline = true;
    for (index, listed) in games.iter().enumerate() {
        reader.take(game(listed, &tables))?;
        reader.advance(index, games.len());
    }
    if !is_whole && games.last().is_none_or(|last| last.is_whole) {
        reader.take(Err(ImportErrorKind::CutOff))?;
    }
    Ok(())
}

/// And whether the database was read to its end.
fn parse(text: &str) -> Result<(Tables, Vec<Listed<'_>>, bool), ImportErrorKind> {
    let mut xml = quick_xml::Reader::from_str(text);
    xml.config_mut().check_end_names = false;
    xml.config_mut().allow_dangling_amp = true;
    xml.config_mut().expand_empty_elements = true;
    let mut tables = Tables::default();
    let mut games: Vec<Listed> = Vec::new();
    loop {
        let element = match xml.read_event() {
            Ok(Event::Start(element)) => element,
            Ok(Event::End(end)) => {
                match (end.name().as_ref().to_ascii_lowercase().as_str(), games.last_mut()) {
                    ("database", _) => return Ok((tables, games, true)),
                    ("game", Some(game)) => game.is_whole = true,
                    _ => {}
                }
                continue;
            }
            Ok(Event::Eof) | Err(_) => return Ok((tables, games, false)),
            Ok(_) => continue,
        };
        let value = |name| attribute(&element, name);
        let mut content = || {
            xml.read_text(element.name())
                .map(|text| plain(&text))
                .unwrap_or_default()
        };
        let open_game = games.last_mut().filter(|game| !game.is_whole);
        match (element.name().as_ref().to_ascii_lowercase().as_str(), open_game) {
            ("rule", _) => drop(tables.categories.insert(value("id"), value("category"))),
            ("player", _) => drop(
                tables
                    .players
                    .insert(value("id"), value("name") + " " + &value("surname")),
            ),
            ("tournament", _) => drop(tables.tournaments.insert(value("id"), [value("name"), value("start")])),
            ("move", Some(game)) => game.moves = content(),
            ("info", Some(game)) => game.info = content(),
            ("game", _) => games.push(Listed {
                element,
                moves: String::new(),
                info: String::new(),
                is_whole: false,
            }),
            _ => {}
        }
        if games.len() > MAX_GAMES {
            return Err(ImportErrorKind::TooManyGames);
        }
    }
}

fn game(listed: &Listed, tables: &Tables) -> Result<Imported, ImportErrorKind> {
    let value = |name| attribute(&listed.element, name);
    let (setup, mut notes) = match tables.categories.get(&value("rule")).map(String::as_str) {
        _ if !listed.is_whole => return Err(ImportErrorKind::CutOff),
        _ if listed.moves.len() > MAX_LINE_BYTES => return Err(ImportErrorKind::LongLine),
        Some("1") => (stones::square("renju", SIDE), Vec::new()),
        Some("2") => (
            stones::exact(stones::square("gomoku-15", SIDE)),
            vec![Note::ReadAsExact],
        ),
        _ => {
            return Err(ImportErrorKind::Unsupported(quoted(&format!(
                "rule=\"{}\"",
                value("rule")
            ))));
        }
    };
    let played = stones::named(&listed.moves).ok_or_else(|| ImportErrorKind::Unreadable(quoted(&listed.moves)))?;
    let mut game = stones::play(setup, &played)?;
    let stated = match value("bresult").as_str() {
        "1" => Some(Ending::Resign(Seat::Two)),
        "0" => Some(Ending::Resign(Seat::One)),
        "0.5" => Some(Ending::Draw),
        _ => None,
    };
    result::settle(&mut game, stated, &mut notes);
    let player = |colour| tables.players.get(&value(colour)).map(|name| decoding::name(name));
    let tournament = tables.tournaments.get(&value("tournament")).cloned();
    let [event, date] = tournament.unwrap_or_default().map(|text| decoding::name(&text));
    let header = Header {
        title: String::new(),
        players: ["black", "white"].map(|colour| player(colour).unwrap_or_default()),
        event,
        date,
    };
    let mut imported = Imported::of(&game, header, notes);
    let info = Some(listed.info.trim().to_owned()).filter(|info| !info.is_empty());
    imported
        .record
        .tree
        .annotate(NodeId::ROOT, |root| root.comments.extend(info));
    Ok(imported)
}
