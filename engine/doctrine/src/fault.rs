//! Why a doctrine stopped, and where.

use serde::{Deserialize, Serialize};

use crate::vocabulary::Type;

/// Both count from 1, and the column in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub line: u32,
    pub column: u32,
    /// Whether it is in the expression that was tried, and not in the doctrine.
    pub is_tried: bool,
}

/// Each string is a name, as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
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
pub struct Fault {
    pub flaw: Flaw,
    pub spot: Option<Spot>,
}

impl Flaw {
    pub(crate) fn at(self, spot: Spot) -> Fault {
        Fault {
            flaw: self,
            spot: Some(spot),
        }
    }
}

/// Why evaluation is unwinding.
pub(crate) enum Stop {
    Fault(Box<Fault>),
    /// By `wait` or `resign`.
    TurnOver,
}

impl From<Flaw> for Stop {
    fn from(flaw: Flaw) -> Stop {
        Stop::Fault(Fault { flaw, spot: None }.into())
    }
}

impl Stop {
    /// The innermost place stands.
    pub fn at(mut self, spot: Spot) -> Stop {
        if let Stop::Fault(fault) = &mut self {
            fault.spot.get_or_insert(spot);
        }
        self
    }
}

pub(crate) type Outcome<T> = Result<T, Stop>;
