//! Every word of the language, with what it takes and gives. The evaluator checks calls by it, and the palette suggests from it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Type {
    Any,
    Number,
    Boolean,
    List,
    Function,
    Node,
    Move,
    Side,
    Direction,
    Verb,
    Phase,
    Goal,
}

impl Type {
    pub fn word(self) -> &'static str {
        [
            "value",
            "number",
            "test",
            "list",
            "function",
            "node",
            "move",
            "side",
            "direction",
            "verb",
            "phase",
            "goal",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Query,
    Command,
    /// Its arguments are not all evaluated first.
    Form,
    Plain,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Word {
    pub name: &'static str,
    /// Its name in letters alone.
    pub id: &'static str,
    pub family: Family,
    pub takes: &'static [Type],
    /// Whether it takes any number of its last argument.
    pub repeats: bool,
    pub gives: Type,
}

impl Word {
    pub fn named(name: &str) -> Option<&'static Word> {
        WORDS.iter().find(|word| word.name == name)
    }

    pub fn signature(&self) -> String {
        // A form's own words show its shape.
        if self.family == Family::Form {
            return self.name.to_owned();
        }
        let arguments = self
            .takes
            .iter()
            .map(|own| own.word())
            .chain(self.repeats.then_some("…"));
        format!(
            "({})",
            Vec::from_iter([self.name].into_iter().chain(arguments)).join(" ")
        )
    }
}

macro_rules! words {
    (@id $name:literal) => { $name };
    (@id $name:literal $id:literal) => { $id };
    (@repeats) => { false };
    (@repeats $dots:tt) => { true };
    ($($family:ident { $($name:literal $(as $id:literal)? ($($takes:ident)*) $([$dots:tt])? -> $gives:ident;)* })*) => {
        /// The game's own words come first, and within a family the most used.
        pub static WORDS: &[Word] = &[$($(Word {
            name: $name,
            id: words!(@id $name $($id)?),
            family: Family::$family,
            takes: &[$(Type::$takes),*],
            repeats: words!(@repeats $($dots)?),
            gives: Type::$gives,
        },)*)*];
    };
}

words! {
    Query {
        "target" (Move) -> Node;
        "verb" (Move) -> Verb;
        "owner" (Node) -> Side;
        "neighbours" (Node) -> List;
        "nodes" (Side) -> List;
        "legal-moves" () -> List;
        "cuts" (Node) -> List;
        "chokepoints" (Side) -> List;
        "price" (Node) -> Number;
        "influence" (Node) -> Number;
        "level" (Node) -> Number;
        "defence" (Node) -> Number;
        "cost" (Move) -> Number;
        "score" (Side) -> Number;
        "contested?" as "is-contested" (Node) -> Boolean;
        "supplied?" as "is-supplied" (Node) -> Boolean;
        "braced?" as "is-braced" (Node) -> Boolean;
        "core?" as "is-core" (Node) -> Boolean;
        "board" () -> List;
        "node" (Node) -> List;
        "group" (Node) -> List;
        "groups" (List) -> List;
        "liberties" (Node) -> List;
        "distance" (Node Node) -> Number;
        "influence-map" () -> List;
        "encroachment" (Direction) -> Number;
        "actions-left" () -> Number;
        "brace-cost" () -> Number;
        "turn-count" () -> Number;
        "phase" () -> Phase;
        "goal" () -> Goal;
        "history" () -> List;
        "forecast" () -> List;
    }
    Command {
        "claim" (Node) -> Boolean;
        "contest" (Node) -> Boolean;
        "capture" (Node) -> Boolean;
        "fortify" (Node) -> Boolean;
        "cut" () -> Boolean;
        "play" (Move) -> Boolean;
        "scout" () -> Boolean;
        "wait" () -> Boolean;
        "resign" () -> Boolean;
    }
    Form {
        "if" (Boolean Any Any) -> Any;
        "cond" (List)[..] -> Any;
        "let" (List Any) -> Any;
        "lambda" (List Any) -> Function;
        "define" (Any Any) -> Any;
        "set!" as "set" (Any Any) -> Any;
        "do" (Any)[..] -> Any;
        "and" (Boolean)[..] -> Boolean;
        "or" (Boolean)[..] -> Boolean;
    }
    Plain {
        "=" as "equal" (Any Any) -> Boolean;
        "+" as "add" (Number)[..] -> Number;
        "-" as "subtract" (Number Number)[..] -> Number;
        "*" as "multiply" (Number)[..] -> Number;
        "/" as "divide" (Number Number) -> Number;
        "<" as "less" (Number Number) -> Boolean;
        ">" as "greater" (Number Number) -> Boolean;
        "<=" as "at-most" (Number Number) -> Boolean;
        ">=" as "at-least" (Number Number) -> Boolean;
        "not" (Boolean) -> Boolean;
        "count" (List) -> Number;
        "map" (Function List) -> List;
        "filter" (Function List) -> List;
        "sort" (Function List) -> List;
        "fold" (Function Any List) -> Any;
        "first" (List) -> Any;
        "rest" (List) -> List;
        "nth" (List Number) -> Any;
        "list" (Any)[..] -> List;
        "cons" (Any List) -> List;
        "append" (List)[..] -> List;
        "reverse" (List) -> List;
        "has?" as "has" (List Any) -> Boolean;
        "get" (List Any) -> Any;
        "min" (Number Number)[..] -> Number;
        "max" (Number Number)[..] -> Number;
        "mod" (Number Number) -> Number;
        "say" (Any)[..] -> Any;
    }
}

/// The functions that the deck calls, with their parameters.
pub const ENTRIES: [(&str, &str); 5] = [
    ("rank", "move"),
    ("heat", "n"),
    ("turn", ""),
    ("on-opponent-move", "move"),
    ("on-phase-change", "now"),
];
