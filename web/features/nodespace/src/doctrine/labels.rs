//! What a doctrine's runs come to, in words.

use throughline_core::t;
use throughline_doctrine::{Fault, Flaw, MAX_CELLS, MAX_DEPTH, MAX_NESTING, MAX_SOURCE_BYTES, MAX_STEPS, Report};
use throughline_progress::Doctrine;

use crate::labels::named;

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

pub(crate) fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::TooLong => t!("ns-flaw-too-long", most = MAX_SOURCE_BYTES),
        Flaw::TooNested => t!("ns-flaw-too-nested", most = MAX_NESTING),
        Flaw::Unclosed => t!("ns-flaw-unclosed"),
        Flaw::Unopened => t!("ns-flaw-unopened"),
        Flaw::BadToken(name) => t!("ns-flaw-token", name = code(name)),
        Flaw::BadForm(name) => t!("ns-flaw-form", name = code(name)),
        Flaw::Unknown(name) => t!("ns-flaw-unknown", name = code(name)),
        Flaw::NoBody(name) => t!("ns-flaw-no-body", name = code(name)),
        Flaw::Arity { name, takes, given } => t!("ns-flaw-arity", name = code(name), takes = *takes, given = *given),
        Flaw::Expected(wanted, found) => {
            t!(
                "ns-flaw-expected",
                found = code(found),
                wanted = named("type", wanted.word())
            )
        }
        Flaw::EmptyList => t!("ns-flaw-empty"),
        Flaw::Arithmetic => t!("ns-flaw-arithmetic"),
        Flaw::NotNow(name) => t!("ns-flaw-not-now", name = code(name)),
        Flaw::Undefined(name) => t!("ns-flaw-undefined", name = code(name)),
        Flaw::Steps => t!("ns-flaw-steps", most = MAX_STEPS),
        Flaw::Depth => t!("ns-flaw-depth", most = MAX_DEPTH),
        Flaw::Memory => t!("ns-flaw-memory", most = MAX_CELLS),
    }
}

/// Of something that was tried, it says if the place is in the doctrine.
pub(crate) fn fault(fault: Option<&Fault>, was_tried: bool) -> String {
    match fault {
        Some(Fault {
            flaw: own,
            spot: Some(spot),
        }) => {
            let id = if was_tried && !spot.is_tried {
                "ns-fault-in-source"
            } else {
                "ns-fault-at"
            };
            t!(id, line = spot.line, column = spot.column, flaw = flaw(own))
        }
        Some(Fault { flaw: own, spot: None }) => flaw(own),
        None => t!("ns-doctrine-silent"),
    }
}

pub(crate) fn said(report: &Report) -> Option<String> {
    (!report.said.is_empty()).then(|| t!("ns-doctrine-said", words = code(&report.said.join(" · "))))
}
