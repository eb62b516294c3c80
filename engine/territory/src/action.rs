//! The sides, and what they can do.

use std::fmt;

use crate::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Opponent,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Player, Side::Opponent];

    pub fn other(self) -> Side {
        Side::BOTH[1 - self as usize]
    }
}

/// In the order in which a bound opponent plays them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    Capture,
    Claim,
    Contest,
    Fortify,
}

impl Verb {
    pub const ALL: [Verb; 4] = [Verb::Capture, Verb::Claim, Verb::Contest, Verb::Fortify];

    pub fn word(self) -> &'static str {
        ["capture", "claim", "contest", "fortify"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    On(Verb, Node),
    Scout,
    /// Ends the turn.
    Wait,
    /// The player abandons the contract, or the opponent concedes it.
    Resign,
}

impl Action {
    pub fn node(self) -> Option<Node> {
        if let Action::On(_, node) = self {
            Some(node)
        } else {
            None
        }
    }

    pub fn verb(self) -> Option<Verb> {
        if let Action::On(verb, _) = self {
            Some(verb)
        } else {
            None
        }
    }

    /// Words such as `claim:C fortify:C wait`.
    pub fn write_all(actions: &[Action]) -> String {
        Vec::from_iter(actions.iter().map(Action::to_string)).join(" ")
    }

    pub fn read_all(words: &str) -> Option<Vec<Action>> {
        let read = |word: &str| match word.split_once(':') {
            Some((verb, letter)) => Some(Action::On(
                Verb::ALL.into_iter().find(|own| own.word() == verb)?,
                Node::from_letter(letter.parse().ok()?)?,
            )),
            None => [Action::Scout, Action::Wait, Action::Resign]
                .into_iter()
                .find(|own| own.to_string() == word),
        };
        words.split_whitespace().map(read).collect()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::On(verb, node) => write!(formatter, "{}:{node}", verb.word()),
            Action::Scout => formatter.write_str("scout"),
            Action::Wait => formatter.write_str("wait"),
            Action::Resign => formatter.write_str("resign"),
        }
    }
}

/// Why an action cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionError {
    Over,
    Core,
    NoSource,
    /// A firewall zone needs two sources.
    Firewall,
    CutOff,
    FullyFortified,
    /// It was contested this turn, and can be captured in the next.
    NotRipe,
    TooDear,
    /// The node is not in the state that the action needs.
    WrongVerb,
    CannotScout,
}
