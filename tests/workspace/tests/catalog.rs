//! The catalog and the code that uses it agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use throughline_solo::banter::Moment;
use throughline_solo::journey::RIVALS;
use throughline_workspace_tests::catalog;

/// The catalogs whose ids are mostly written out in the code.
static ENGLISH: LazyLock<String> = LazyLock::new(|| {
    [
        "",
        "solo/",
        "pages/",
        "nodespace/",
        "doctrine/",
        "online/",
        "social/",
        "study/",
        "library/",
    ]
    .map(|folder| catalog(folder, "en"))
    .concat()
});

/// Ids that the code builds from a prefix and a value. The app's own tests show each of them on a screen.
const BUILT: &[&str] = &[
    "mode-",
    "level-",
    "theme-",
    "mistake-",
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
    "rival-",
    "title-",
    "world-",
    "habit-",
    "boss-",
    "stage-",
    "course-",
    "room-",
    "relic-",
    "count-",
    "achievement-",
    "kind-",
    "marks-",
    "celebration-",
    "line-",
    "frame-",
    "live-tier-",
    "live-emote-",
    "live-why-",
    "news-",
    "notify-of-",
    "presence-",
    "sanction-",
    "why-",
    "tactic-",
    "grade-",
    "complaint-",
    "friend-block-",
    "friend-remove-",
    "arena-new",
    "arena-create",
    "arena-title",
    "arena-help",
    "bracket-new",
    "bracket-create",
    "bracket-title",
    "bracket-help",
    "robin-",
    "ns-kind-",
    "ns-topology-",
    "ns-opponent-",
    "ns-character-",
    "ns-title-",
    "ns-colour-",
    "ns-goal-",
    "ns-terms-",
    "ns-do-",
    "ns-did-",
    "ns-lesson-",
    "ns-plan-",
    "ns-posture-",
    "ns-count-",
    "ns-legend-",
    "ns-rule-",
    "ns-key-",
    "ns-won-by-",
    "ns-lost-by-",
    "ns-unlock-",
    "ns-moral-",
    "ns-close-",
    "ns-stage-",
    "ns-cartridge-",
    "ns-example-",
    "ns-family-",
    "ns-type-",
    "ns-word-",
];

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("tests") || path.ends_with("css") => String::new(),
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn code() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    [
        "web/core/src",
        "web/board/src",
        "web/game/src",
        "web/features",
        "web/shell/src",
        "web/shell/page",
        "static/manifest.webmanifest",
    ]
    .map(|path| sources(&root.join(path)))
    .concat()
}

fn ids() -> Vec<&'static str> {
    let definitions = ENGLISH
        .lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
    definitions.map(|line| line.split_once(" =").unwrap().0).collect()
}

#[test]
fn every_message_is_used() {
    let code = code();
    let literals: BTreeSet<&str> = code.split('"').collect();
    for id in ids() {
        let is_used = literals.contains(id)
            || BUILT.iter().any(|prefix| id.starts_with(prefix))
            || ENGLISH.contains(&format!("{{ {id} }}"))
            || code.contains(&format!("{{{{{id}}}}}"));
        assert!(is_used, "nothing uses `{id}`");
    }
}

#[test]
fn every_id_in_the_code_is_a_message() {
    let (code, ids) = (code(), ids());
    let families = [
        "ask-",
        "reason-",
        "refusal-",
        "error-",
        "rule-",
        "said-",
        "action-",
        "note-",
        "notice-",
        "cell-",
        "client-error-",
        "blank-",
        "persist-",
        "merged-",
    ];
    for piece in code.split("t!(\"").skip(1) {
        let id = piece.split('"').next().unwrap();
        // `format!("…")` ends the same way.
        assert!(
            ids.contains(&id) || !id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') || id.is_empty(),
            "{id}"
        );
    }
    for literal in code
        .split('"')
        .filter(|literal| families.iter().any(|family| literal.starts_with(family)))
    {
        assert!(ids.contains(&literal), "there is no message `{literal}`");
    }
}

/// A message's text, with its indented lines.
fn text_of(id: &str) -> Option<String> {
    let (_, rest) = ENGLISH.split_once(&format!("\n{id} ="))?;
    let mut lines = rest.lines();
    let first = lines.next();
    let further = lines.take_while(|line| line.starts_with([' ', '}']));
    Some(first.into_iter().chain(further).collect())
}

/// What is left of a call, up to its closing bracket.
fn rest_of_call(code: &str) -> &str {
    let mut depth = 1;
    let end = code.find(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth == 0
    });
    &code[..end.unwrap()]
}

#[test]
fn every_call_gives_its_message_the_arguments_that_it_takes() {
    let code = code();
    let mut checked = 0;
    for (at, opening) in code.match_indices("t!(") {
        let call = code[at + opening.len()..].trim_start();
        let id = call.strip_prefix('"').and_then(|rest| rest.split('"').next());
        let Some(text) = id.and_then(text_of) else { continue };
        for after_dollar in text.split('$').skip(1) {
            let name = after_dollar.split([' ', ',', ')']).next().unwrap();
            assert!(
                rest_of_call(call).contains(&format!(" {name} =")),
                "{id:?} is given no `{name}`"
            );
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn every_rival_has_a_full_deck_of_different_lines() {
    let rivals = catalog("rivals/", "en");
    let lines: BTreeMap<&str, &str> = rivals.lines().filter_map(|line| line.split_once(" = ")).collect();
    let deck = |rival| {
        Moment::ALL
            .into_iter()
            .flat_map(move |moment| (1..=moment.lines()).map(move |n| format!("{rival}-{}-{n}", moment.word())))
    };
    assert_eq!(
        BTreeSet::from_iter(RIVALS.into_iter().flat_map(deck)),
        lines.keys().map(|id| id.to_string()).collect()
    );
    assert_eq!(BTreeSet::from_iter(lines.values()).len(), lines.len());
}

#[test]
fn every_mode_has_a_name_and_a_one_line_rule() {
    for mode in &throughline_rules::MODES {
        assert!(ids().contains(&format!("mode-{}", mode.key).as_str()), "{}", mode.key);
        assert!(
            ids().contains(&format!("mode-{}-blurb", mode.key).as_str()),
            "{}",
            mode.key
        );
    }
}
