//! A doctrine from a file, and its faults in words.

use std::io;
use std::path::Path;

use throughline_doctrine::{
    BUILT_IN, Fault, Flaw, MAX_CELLS, MAX_DEPTH, MAX_NESTING, MAX_SOURCE_BYTES, MAX_STEPS, play_contract,
};
use throughline_territory::{Game, Offer};

use crate::input;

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
        play_contract(&self.source, offer.contract()).map_err(|Fault { flaw, spot }| {
            let place = spot
                .map(|spot| format!(":{}:{}", spot.line, spot.column))
                .unwrap_or_default();
            io::Error::other(format!("{}{place}: {}", self.name, in_words(&flaw)))
        })
    }
}

fn in_words(flaw: &Flaw) -> String {
    match flaw {
        Flaw::TooLong => format!("the source is over {MAX_SOURCE_BYTES} bytes long"),
        Flaw::TooNested => format!("brackets or lists are nested more than {MAX_NESTING} deep"),
        Flaw::Unclosed => "this bracket is never closed".to_owned(),
        Flaw::Unopened => "this bracket closes nothing".to_owned(),
        Flaw::BadToken(token) => format!("{token:?} is not a number, a keyword or a name"),
        Flaw::BadForm(name) => format!("this {name} is malformed"),
        Flaw::Unknown(name) => format!("nothing is called {name}"),
        Flaw::NoBody(name) => format!("{name} has no body"),
        Flaw::Arity { name, takes, given } => {
            format!("wrong number of arguments: {name} takes {takes}, and was given {given}")
        }
        Flaw::Expected(wanted, found) => format!("found {found}, but expected a {}", wanted.word()),
        Flaw::EmptyList => "the list has no such item".to_owned(),
        Flaw::Arithmetic => "this divides by zero, or gives a number that is too large".to_owned(),
        Flaw::NotNow(name) => format!("{name} is a command, which can be given only under turn"),
        Flaw::Undefined(name) => format!("the doctrine does not define {name}"),
        Flaw::Steps => format!("stopped after {MAX_STEPS} steps"),
        Flaw::Depth => format!("stopped at {MAX_DEPTH} calls within calls"),
        Flaw::Memory => format!("stopped after making {MAX_CELLS} list cells"),
    }
}
