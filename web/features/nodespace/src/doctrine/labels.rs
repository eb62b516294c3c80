//! What a doctrine's runs come to, in words.

use throughline_core::t;
use throughline_doctrine::{
    ErrorKind, Hint, MAX_CELLS, MAX_DEPTH, MAX_NESTING, MAX_SOURCE_BYTES, MAX_STEPS, Report, ScriptError,
};
use throughline_progress::Doctrine;
use throughline_territory::Action;

use crate::labels::{named, orders};

/// Set apart, so that a right-to-left sentence leaves its brackets alone.
fn code(text: &str) -> String {
    format!("\u{2066}{text}\u{2069}")
}

pub(crate) fn name(doctrine: &Doctrine) -> String {
    if doctrine.name.trim().is_empty() {
        t!("ns-doctrine")
    } else {
        doctrine.name.clone()
    }
}

pub(crate) fn reason(kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::TooLong => t!("ns-flaw-too-long", most = MAX_SOURCE_BYTES),
        ErrorKind::TooNested => t!("ns-flaw-too-nested", most = MAX_NESTING),
        ErrorKind::Unclosed => t!("ns-flaw-unclosed"),
        ErrorKind::Unopened => t!("ns-flaw-unopened"),
        ErrorKind::BadToken(name) => t!("ns-flaw-token", name = code(name)),
        ErrorKind::BadForm(name) => t!("ns-flaw-form", name = code(name)),
        ErrorKind::Unknown(name) => t!("ns-flaw-unknown", name = code(name)),
        ErrorKind::NoBody(name) => t!("ns-flaw-no-body", name = code(name)),
        ErrorKind::Arity { name, takes, given } => {
            t!("ns-flaw-arity", name = code(name), takes = *takes, given = *given)
        }
        ErrorKind::Expected(wanted, found) => {
            t!(
                "ns-flaw-expected",
                found = code(found),
                wanted = named("type", wanted.word())
            )
        }
        ErrorKind::EmptyList => t!("ns-flaw-empty"),
        ErrorKind::Arithmetic => t!("ns-flaw-arithmetic"),
        ErrorKind::NotNow(name) => t!("ns-flaw-not-now", name = code(name)),
        ErrorKind::Undefined(name) => t!("ns-flaw-undefined", name = code(name)),
        ErrorKind::Steps => t!("ns-flaw-steps", most = MAX_STEPS),
        ErrorKind::Depth => t!("ns-flaw-depth", most = MAX_DEPTH),
        ErrorKind::Memory => t!("ns-flaw-memory", most = MAX_CELLS),
    }
}

/// Of something that was tried, it says if the place is in the doctrine.
pub(crate) fn error(error: Option<&ScriptError>, was_tried: bool) -> String {
    let Some(error) = error else {
        return t!("ns-doctrine-silent");
    };
    let hint = error.hint.as_ref().map(|hint| match hint {
        Hint::Meant(text) => t!("ns-hint-meant", code = code(text)),
        Hint::Usage(text) => t!("ns-hint-usage", code = code(text)),
        Hint::NoElse => t!("ns-hint-else"),
    });
    let ranked = error.ranking.as_deref().and_then(Action::read_all);
    let ranking = ranked.map(|actions| t!("ns-fault-ranking", action = orders(&actions)));
    let reason = Vec::from_iter([reason(&error.kind)].into_iter().chain(hint).chain(ranking)).join(" ");
    let Some(location) = error.location else {
        return reason;
    };
    let id = if was_tried && !location.is_tried {
        "ns-fault-in-source"
    } else {
        "ns-fault-at"
    };
    t!(id, line = location.line, column = location.column, reason = reason)
}

pub(crate) fn said(report: &Report) -> Option<String> {
    (!report.said.is_empty()).then(|| t!("ns-doctrine-said", words = code(&report.said.join(" · "))))
}
