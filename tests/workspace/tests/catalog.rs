//! The catalog and the code that uses it agree.

use std::fs;
use std::path::Path;

use throughline_app::text::ENGLISH;

/// Ids that the code builds from a prefix and a value. The app's own tests show each of them on a screen.
const BUILT: [&str; 16] = [
    "mode-",
    "level-",
    "small-board-",
    "opening-",
    "pace-",
    "setting-",
    "scheme-",
    "confirm-taps-",
    "avatar-",
    "verdict-",
    "shelf-",
    "style-",
    "art-",
    "hint-",
    "graphics-",
    "callout-",
];

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn code() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    ["web/app/src", "web/ui/src", "web/ui/index.html", "static/manifest.webmanifest"]
        .map(|path| sources(&root.join(path)))
        .concat()
}

fn ids() -> Vec<&'static str> {
    let definitions = ENGLISH.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
    definitions.map(|line| line.split_once(" =").unwrap().0).collect()
}

#[test]
fn every_message_is_used() {
    let code = code();
    for id in ids() {
        let is_used = code.contains(&format!("\"{id}\""))
            || code.contains(&format!("{{{{{id}}}}}"))
            || ENGLISH.contains(&format!("{{ {id} }}"))
            || BUILT.iter().any(|prefix| id.starts_with(prefix));
        assert!(is_used, "nothing uses `{id}`");
    }
}

#[test]
fn every_id_in_the_code_is_a_message() {
    let (code, ids) = (code(), ids());
    let families = [
        "ask-", "reason-", "refusal-", "error-", "rule-", "said-", "action-", "note-", "notice-", "cell-", "trouble-",
        "blank-", "persist-", "merged-",
    ];
    for piece in code.split("t!(\"").skip(1) {
        let id = piece.split('"').next().unwrap();
        // `format!("…")` ends the same way.
        assert!(
            ids.contains(&id) || !id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') || id.is_empty(),
            "{id}"
        );
    }
    for literal in code.split('"').filter(|literal| families.iter().any(|family| literal.starts_with(family))) {
        assert!(ids.contains(&literal), "there is no message `{literal}`");
    }
}

#[test]
fn every_mode_has_a_name_and_a_one_line_rule() {
    for mode in &throughline_rules::MODES {
        assert!(ids().contains(&format!("mode-{}", mode.key).as_str()), "{}", mode.key);
        assert!(ids().contains(&format!("mode-{}-blurb", mode.key).as_str()), "{}", mode.key);
    }
}
