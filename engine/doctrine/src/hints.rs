//! What a faulty doctrine might have meant, or how the word at fault is written.

use throughline_territory::Verb;
use throughline_territory::board::Compass;

use crate::reader::{Form, Shape};
use crate::vocabulary::{ENTRIES, Type, WORDS, Word};
use crate::{ErrorKind, Hint, Location, ScriptError};

const SIDES: [&str; 3] = ["me", "them", "neutral"];
/// What other languages, and the game's own screens, call our words.
const SYNONYMS: [(&str, &str); 16] = [
    ("attack", "contest"),
    ("begin", "do"),
    ("bridges", "chokepoints"),
    ("car", "first"),
    ("cdr", "rest"),
    ("def", "define"),
    ("defn", "define"),
    ("defun", "define"),
    ("enemy", ":them"),
    ("fn", "lambda"),
    ("len", "count"),
    ("length", "count"),
    ("opponent", ":them"),
    ("print", "say"),
    ("reduce", "fold"),
    ("when", "if"),
];
const FORMS: [(&str, &str); 6] = [
    ("cond", "(cond (test value) (else value))"),
    ("define", "(define (name n) value)"),
    ("if", "(if test value value)"),
    ("lambda", "(lambda (n) value)"),
    ("let", "(let ((name value)) value)"),
    ("set!", "(set! name value)"),
];

pub(crate) fn hint(error: &ScriptError, forms: &[&Form]) -> Option<Hint> {
    match &error.kind {
        ErrorKind::Unknown(name) => known_name(name, forms).map(Hint::Meant),
        ErrorKind::BadToken(token) => mended_token(token).map(Hint::Meant),
        ErrorKind::BadForm(name)
        | ErrorKind::NoBody(name)
        | ErrorKind::Undefined(name)
        | ErrorKind::Arity { name, .. } => usage(name),
        ErrorKind::NotNow(_) => usage("turn"),
        ErrorKind::Expected(Type::Number, found) if found == "false" => Some(Hint::NoElse),
        ErrorKind::Expected(Type::Function, _) if let Some(operator) = infix(forms, error.location?) => {
            Some(Hint::Meant(format!("({operator} … …)")))
        }
        ErrorKind::Expected(wanted, found) => right_value(*wanted, found)
            .map(Hint::Meant)
            .or_else(|| usage(caller(forms, error.location?)?)),
        _ => None,
    }
}

/// These forms, and all those inside them.
pub(crate) fn flattened<'a>(forms: impl IntoIterator<Item = &'a Form<'a>>) -> Vec<&'a Form<'a>> {
    let mut all = Vec::from_iter(forms);
    let mut opened = 0;
    while let Some(form) = all.get(opened) {
        all.extend(form.items().unwrap_or_default());
        opened += 1;
    }
    all
}

/// The choice that is fewest slips of the keyboard away, if it is near at all.
fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let most_slips = (typed.chars().count() / 3).min(2);
    let lower = typed.to_lowercase();
    let others = choices.into_iter().filter(|&choice| choice != typed);
    let slips = others.map(|choice| (strsim::osa_distance(&lower, &choice.to_lowercase()), choice));
    slips
        .filter(|&(slips, _)| slips <= most_slips)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, choice)| choice)
}

fn known_name(name: &str, forms: &[&Form]) -> Option<String> {
    let is_keyword = SIDES.contains(&name)
        || Compass::ALL.map(Compass::word).contains(&name)
        || name.len() == 1 && name.chars().all(|letter| letter.is_ascii_uppercase());
    if is_keyword {
        return Some(format!(":{name}"));
    }
    let synonym = SYNONYMS
        .into_iter()
        .find(|&(other, _)| other == name)
        .map(|(_, own)| own);
    let own_names = forms.iter().filter_map(|form| form.name());
    // Of two words that are as near, the one that takes as many arguments as the call has comes first.
    let mut calls = forms.iter().filter_map(|form| form.items()?.split_first());
    let given = calls
        .find(|(head, _)| head.name() == Some(name))
        .map(|(_, arguments)| arguments.len());
    let fitting = WORDS.iter().filter(|word| Some(word.takes.len()) == given);
    let names = fitting
        .chain(WORDS)
        .map(|word| word.name)
        .chain(["true", "false", "else"])
        .chain(own_names);
    synonym.or_else(|| nearest(name, names)).map(str::to_owned)
}

fn mended_token(token: &str) -> Option<String> {
    let word = token.trim_matches(['"', '\'', '“', '”', '‘', '’']);
    match token.chars().next()? {
        '[' | '{' => Some("(".to_owned()),
        _ if token == "#t" || token == "#f" => Some((token == "#t").to_string()),
        _ if word != token && !word.is_empty() && word.chars().all(char::is_alphanumeric) => Some(format!(":{word}")),
        _ => None,
    }
}

fn right_value(wanted: Type, found: &str) -> Option<String> {
    let keyword = |choices: &[&'static str]| {
        Some(format!(
            ":{}",
            nearest(found.strip_prefix(':')?, choices.iter().copied())?
        ))
    };
    match wanted {
        // A function is shown as `#name`, so it was named and not called.
        _ if let Some(name) = found.strip_prefix('#') => {
            Some(Word::named(name).map_or_else(|| format!("({name} …)"), Word::signature))
        }
        Type::Node if found.eq_ignore_ascii_case(":I") => Some(":Z".to_owned()),
        Type::Node
            if Verb::ALL
                .iter()
                .any(|verb| found.starts_with(&format!("(:{} ", verb.word()))) =>
        {
            Some("(target move)".to_owned())
        }
        Type::Number if found.starts_with('(') => Some("(count …)".to_owned()),
        Type::List if SIDES.contains(&found.strip_prefix(':')?) => Some(format!("(nodes {found})")),
        Type::Side if found == ":enemy" || found == ":opponent" => Some(":them".to_owned()),
        Type::Side => keyword(&SIDES),
        Type::Direction => keyword(&Compass::ALL.map(Compass::word)),
        Type::Verb => keyword(&Verb::ALL.map(Verb::word)),
        _ => None,
    }
}

fn usage(name: &str) -> Option<Hint> {
    let entry = ENTRIES.into_iter().find(|&(own, _)| own == name);
    let entry = entry.map(|(_, parameter)| format!("(define ({}) …)", format!("{name} {parameter}").trim_end()));
    let form = FORMS
        .into_iter()
        .find(|&(own, _)| own == name)
        .map(|(_, shape)| shape.to_owned());
    entry
        .or(form)
        .or_else(|| Word::named(name).map(Word::signature))
        .map(Hint::Usage)
}

/// The name of the function that is given the form at this location.
fn caller<'a>(forms: &[&Form<'a>], location: Location) -> Option<&'a str> {
    forms.iter().find_map(|form| match &form.shape {
        Shape::List(items) if items.iter().skip(1).any(|item| item.location == location) => items[0].name(),
        _ => None,
    })
}

/// The operator of a form such as `(1 + 2)`.
fn infix<'a>(forms: &[&Form<'a>], location: Location) -> Option<&'a str> {
    let Shape::List(items) = &forms.iter().find(|form| form.location == location)?.shape else {
        return None;
    };
    items.get(1)?.name().filter(|name| Word::named(name).is_some())
}
