//! A doctrine from a file, and its faults in words.

use std::io;
use std::path::Path;

use throughline_cli::input;
use throughline_doctrine::{
    BUILT_IN, ErrorKind, Hint, MAX_CELLS, MAX_DEPTH, MAX_NESTING, MAX_SOURCE_BYTES, MAX_STEPS, ScriptError,
    play_contract,
};
use throughline_territory::{Game, Offer};

pub struct Doctrine<'a> {
    name: &'a str,
    source: String,
}

impl Doctrine<'_> {
    /// A built-in one's key, or else a path.
    pub fn open(name: &str) -> io::Result<Doctrine<'_>> {
        let source = match BUILT_IN.into_iter().find(|&(key, _)| key == name) {
            Some((_, source)) => source.to_owned(),
            None => input::about(Path::new(name), std::fs::read_to_string(name))?,
        };
        Ok(Doctrine { name, source })
    }

    pub fn play(&self, offer: Offer) -> io::Result<Game> {
        play_contract(&self.source, offer.contract()).map_err(
            |ScriptError {
                 kind,
                 location,
                 hint,
                 ranking,
             }| {
                let place = location
                    .map(|location| format!(":{}:{}", location.line, location.column))
                    .unwrap_or_default();
                let ranking = ranking
                    .map(|action| format!(", in ranking {action}"))
                    .unwrap_or_default();
                let hint = match hint {
                    Some(Hint::Meant(code)) => format!("; did you mean {code}?"),
                    Some(Hint::Usage(code)) => format!("; it is written {code}"),
                    Some(Hint::NoElse) => "; does an if or a cond lack its else?".to_owned(),
                    None => String::new(),
                };
                io::Error::other(format!("{}{place}: {}{ranking}{hint}", self.name, in_words(&kind)))
            },
        )
    }
}

fn in_words(kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::TooLong => format!("the source is over {MAX_SOURCE_BYTES} bytes long"),
        ErrorKind::TooNested => format!("brackets or lists are nested more than {MAX_NESTING} deep"),
        ErrorKind::Unclosed => "this bracket is never closed".to_owned(),
        ErrorKind::Unopened => "this bracket closes nothing".to_owned(),
        ErrorKind::BadToken(token) => format!("{token:?} is not a number, a keyword or a name"),
        ErrorKind::BadForm(name) => format!("this {name} is malformed"),
        ErrorKind::Unknown(name) => format!("nothing is called {name}"),
        ErrorKind::NoBody(name) => format!("{name} has no body"),
        ErrorKind::Arity { name, takes, given } => {
            format!("wrong number of arguments: {name} takes {takes}, and was given {given}")
        }
        ErrorKind::Expected(wanted, found) => format!("found {found}, but expected a {}", wanted.word()),
        ErrorKind::EmptyList => "the list has no such item".to_owned(),
        ErrorKind::Arithmetic => "this divides by zero, or gives a number that is too large".to_owned(),
        ErrorKind::NotNow(name) => format!("{name} is a command, which can be given only under turn"),
        ErrorKind::Undefined(name) => format!("the doctrine does not define {name}"),
        ErrorKind::Steps => format!("stopped after {MAX_STEPS} steps"),
        ErrorKind::Depth => format!("stopped at {MAX_DEPTH} calls within calls"),
        ErrorKind::Memory => format!("stopped after making {MAX_CELLS} list cells"),
    }
}
