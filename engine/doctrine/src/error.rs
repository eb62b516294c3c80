//! Why a doctrine stopped, and where.

use serde::{Deserialize, Serialize};
use throughline_territory::Action;

use crate::vocabulary::Type;

/// Both count from 1, and the column in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    /// Whether it is in the expression that was tried, and not in the doctrine.
    pub is_tried: bool,
}

/// Each string is a name, as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    TooLong,
    TooNested,
    Unclosed,
    Unopened,
    BadToken(String),
    BadForm(String),
    Unknown(String),
    NoBody(String),
    /// One that takes any number has its least as `takes`.
    Arity {
        name: String,
        takes: usize,
        given: usize,
    },
    /// With what was there in its place.
    Expected(Type, String),
    EmptyList,
    Arithmetic,
    /// A command, outside `turn`.
    NotNow(String),
    /// The doctrine lacks the function that was wanted.
    Undefined(String),
    Steps,
    Depth,
    Memory,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptError {
    pub kind: ErrorKind,
    pub location: Option<Location>,
    pub hint: Option<Hint>,
    /// The move that `rank` was being asked about, in words such as `claim:C`.
    pub ranking: Option<String>,
}

/// Each string is a piece of code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Meant(String),
    /// How it is written.
    Usage(String),
    /// An `if` or a `cond` may have had no case that held.
    NoElse,
}

impl From<ErrorKind> for ScriptError {
    fn from(kind: ErrorKind) -> ScriptError {
        ScriptError {
            kind,
            location: None,
            hint: None,
            ranking: None,
        }
    }
}

impl ErrorKind {
    pub(crate) fn at(self, location: Location) -> ScriptError {
        ScriptError {
            location: Some(location),
            ..self.into()
        }
    }
}

/// Why evaluation is unwinding.
pub(crate) enum Stop {
    Error(Box<ScriptError>),
    /// By `wait` or `resign`.
    TurnOver,
}

impl From<ErrorKind> for Stop {
    fn from(kind: ErrorKind) -> Stop {
        Stop::Error(Box::new(kind.into()))
    }
}

impl Stop {
    pub fn while_ranking(mut self, action: Action) -> Stop {
        if let Stop::Error(error) = &mut self {
            error.ranking = Some(action.to_string());
        }
        self
    }

    /// The innermost place stands.
    pub fn at(mut self, location: Location) -> Stop {
        if let Stop::Error(error) = &mut self {
            error.location.get_or_insert(location);
        }
        self
    }
}

pub(crate) type Outcome<T> = Result<T, Stop>;
