//! The tokens that are likely to come next, by the type of value that is wanted there.

use throughline_territory::Nodes;
use throughline_territory::board::Compass;

use crate::reader::tokens;
use crate::vocabulary::{ENTRIES, Family, Type, WORDS, Word};

/// Enough for the largest board's nodes, and some words after them.
const MOST_OFFERED: usize = 32;
/// In what a token inserts: where the caret goes.
pub(crate) const CARET: char = '|';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub label: String,
    pub insertion: String,
}

/// A bracket that is open at the caret. Each item is an atom, or the head of a list.
#[derive(Default)]
pub(crate) struct Frame<'a> {
    pub items: Vec<&'a str>,
    /// The names that it has brought into view.
    names: Vec<&'a str>,
}

fn is_name(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

/// The outermost is the top level.
pub(crate) fn frames(before: &str) -> Vec<Frame<'_>> {
    let mut open = vec![Frame::default()];
    for (token, _) in tokens(before) {
        let closed = if token == ")" && open.len() > 1 {
            open.pop()
        } else {
            None
        };
        let is_in_let = open.len() > 1 && open[open.len() - 2].items == ["let"];
        let (depth, Some(frame)) = (open.len(), open.last_mut()) else {
            continue;
        };
        match (token, closed) {
            ("(", _) => open.push(Frame::default()),
            (_, Some(closed)) => {
                let head = closed.items.first().copied().unwrap_or_default();
                match frame.items[..] {
                    ["define"] | ["lambda"] => frame
                        .names
                        .extend(closed.items.iter().skip(usize::from(frame.items == ["define"]))),
                    ["let"] => frame.names.extend(closed.names),
                    _ if is_in_let && depth > 1 => frame.names.push(head),
                    _ if head == "define" => frame.names.extend(closed.items.get(1)),
                    _ => {}
                }
                frame.items.push(head);
            }
            (atom, None) => frame.items.push(atom),
        }
    }
    open
}

/// Whether the innermost bracket is a clause of a `cond`.
fn is_clause(open: &[Frame]) -> bool {
    matches!(open, [_, .., parent, _] if parent.items.first() == Some(&"cond"))
}

/// What the innermost bracket's next item should be. `None` if it has all that it takes.
fn wanted(open: &[Frame]) -> Option<Type> {
    let Some((frame, outer)) = open.split_last().filter(|(_, outer)| !outer.is_empty()) else {
        return Some(Type::Any);
    };
    match frame.items[..] {
        [] if is_clause(open) => Some(Type::Boolean),
        _ if is_clause(open) => wanted(outer),
        // A head, or a branch, gives the value of its whole bracket.
        [] | ["cond", ..] | ["if", _] | ["if", _, _] | ["let", _, ..] => wanted(outer).or(Some(Type::Any)),
        ["define", "rank" | "heat", ..] => Some(Type::Number),
        ["define" | "lambda", ..] => Some(Type::Any),
        // Whatever the other side gives.
        ["=", other] => Some(Word::named(other).map_or(Type::Any, |other| other.gives)),
        [head, ref given @ ..] => match Word::named(head) {
            Some(word) => word
                .takes
                .get(given.len())
                .or(word.takes.last().filter(|_| word.repeats))
                .copied(),
            None => Some(Type::Any),
        },
    }
}

fn keywords(wanted: Type) -> Vec<&'static str> {
    match wanted {
        Type::Side => vec!["me", "them", "neutral"],
        Type::Verb => vec!["claim", "contest", "capture", "fortify"],
        Type::Phase => vec!["opening", "middle", "end"],
        Type::Goal => vec!["dominance", "siege", "split", "score"],
        Type::Direction => Compass::ALL.map(Compass::word).into(),
        _ => Vec::new(),
    }
}

fn token(label: &str, insertion: String) -> Token {
    Token {
        label: label.to_owned(),
        insertion,
    }
}

fn call(word: &Word) -> Token {
    let inside = match word.name {
        "lambda" => " (n) |",
        "let" => " ((|))",
        "cond" => " (|)",
        _ if word.takes.is_empty() => "",
        _ => " |",
    };
    token(word.name, format!("({}{inside})", word.name))
}

fn bare(name: &str) -> Token {
    token(name, format!("{name} "))
}

/// The values that follow the best words.
fn literals(wanted: Type, nodes: Nodes) -> Vec<Token> {
    match wanted {
        Type::Number => ["0", "1", "2", "10", "-1"].map(bare).into(),
        Type::Node => nodes.iter().map(|node| bare(&format!(":{node}"))).collect(),
        _ => Vec::new(),
    }
}

/// The best first, and without the commands where none can be given.
fn words(open: &[Frame], wanted: Type, is_tried: bool) -> Vec<&'static Word> {
    let defined = open.get(1).and_then(|top| top.items.get(1)).filter(|_| !is_tried);
    let is_turn = defined == Some(&"turn");
    let can_command = is_turn || ENTRIES.iter().all(|(entry, _)| Some(entry) != defined);
    let is_body = open.iter().rev().find_map(|frame| frame.items.first()) == Some(&"define");
    let leading: &[&str] = match wanted {
        Type::Boolean => &["=", ">", "<"],
        Type::Number if is_body => &["cond", "if", "let", "+"],
        Type::Any if is_turn => &["map", "claim", "contest", "capture", "fortify", "cut", "if"],
        _ => &[],
    };
    let mut words = Vec::from_iter(
        WORDS
            .iter()
            .filter(|word| can_command || word.family != Family::Command),
    );
    words.sort_by_key(|word| {
        let misfit = match wanted {
            Type::Any => u8::from(!matches!(word.name, "if" | "cond") && is_turn != (word.family == Family::Command)),
            Type::Function => u8::from(is_turn != (word.family == Family::Command)),
            _ if word.gives == wanted => 0,
            _ => 1 + u8::from(word.gives != Type::Any || (word.family == Family::Form && word.name != "if")),
        };
        (
            leading.iter().position(|&name| name == word.name).unwrap_or(usize::MAX),
            misfit,
        )
    });
    words
}

fn definitions(text: &str) -> Vec<Token> {
    let missing = ENTRIES
        .into_iter()
        .filter(|(name, _)| !text.contains(&format!("(define ({name}")));
    let entry = |(name, parameter)| {
        token(
            name,
            format!("(define ({})\n  |)\n", format!("{name} {parameter}").trim()),
        )
    };
    missing
        .map(entry)
        .chain([token("define", "(define |)\n".to_owned())])
        .collect()
}

fn candidates(text: &str, open: &[Frame], is_tried: bool, nodes: Nodes) -> Vec<Token> {
    let (Some(wanted), Some(frame)) = (wanted(open), open.last()) else {
        return Vec::new();
    };
    let words = words(open, wanted, is_tried);
    let names = |frame: &Frame| Vec::from_iter(frame.names.iter().filter(|name| is_name(name)).map(|name| bare(name)));
    let locals = open[1..].iter().rev().flat_map(names);
    let globals = names(&open[0]);
    match frame.items[..] {
        _ if open.len() == 1 && !is_tried => definitions(text),
        [] if matches!(open, [.., top, _, _] if top.items == ["let"]) => ["n", "m", "k"].map(bare).into(),
        [] if open.len() > 1 && !is_clause(open) => words
            .iter()
            .map(|word| bare(word.name))
            .chain(globals)
            .chain(locals)
            .collect(),
        ["cond", ..] if open.len() > 1 => vec![token("(…)", "(|)".to_owned()), token("else", "(else |)".to_owned())],
        _ if wanted == Type::Function => {
            let unary = words
                .iter()
                .filter(|word| word.takes.len() == 1 && word.family != Family::Form);
            Word::named("lambda")
                .map(call)
                .into_iter()
                .chain(globals)
                .chain(unary.map(|word| bare(word.name)))
                .collect()
        }
        _ => {
            let keywords = keywords(wanted).into_iter().map(|word| bare(&format!(":{word}")));
            let (best, rest) = words.split_at(if wanted == Type::Node { 1 } else { 4 });
            let calls = |words: &[&Word]| Vec::from_iter(words.iter().copied().map(call));
            keywords
                .chain(locals)
                .chain(calls(best))
                .chain(literals(wanted, nodes))
                .chain(calls(rest))
                .chain(globals)
                .collect()
        }
    }
}

/// What may follow `before` in `text`, and begins as `typed` does. The likeliest come first.
pub(crate) fn likely(text: &str, before: &str, typed: &str, is_tried: bool, nodes: Nodes) -> Vec<Token> {
    let mut offered: Vec<Token> = Vec::new();
    for own in candidates(text, &frames(before), is_tried, nodes) {
        let fits = own
            .label
            .trim_start_matches(':')
            .starts_with(typed.trim_start_matches(':'));
        if fits && offered.len() < MOST_OFFERED && offered.iter().all(|other| other.label != own.label) {
            offered.push(own);
        }
    }
    offered
}
