//! The list of doctrines, and the editor.

use throughline_doctrine::vocabulary::{Family, WORDS};
use throughline_doctrine::{Fault, Flaw, Report, sample_game};
use throughline_progress::Doctrine;
use throughline_territory as territory;
use throughline_territory::career::DOCTRINE_REPUTATION;

use super::map::MapView;
use super::{Block, PageView, button, page, section};
use crate::nodespace::doctrine::{Action, Answer, Blank, Editor, Writing, built_in, is_built_in, words as told};
use crate::nodespace::words::{self, named};
use crate::nodespace::{Page, Place};
use crate::view::{Button, Figure, Tone};
use crate::{App, Icon, Input, Sheet, t};

#[derive(Clone, Debug, PartialEq)]
pub struct CodeView {
    pub blank: Blank,
    pub label: String,
    pub text: String,
    /// In UTF-16 units.
    pub caret: usize,
    /// The field takes the text and caret only when this changes, and then the focus too if it says so.
    pub revision: (u64, bool),
    pub is_editable: bool,
    pub brackets: Vec<Button>,
    pub tokens: Vec<Button>,
    /// How the word at the caret is called, and what it does.
    pub hint: Option<Figure>,
    pub caret_words: String,
    pub tools: Vec<Button>,
    /// What is said of the code, and whether that is an error.
    pub verdict: Option<(String, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub text: String,
    pub value: String,
    pub remark: String,
    pub has_failed: bool,
}

pub(super) fn page_at(app: &App, place: &Place) -> PageView {
    match &app.deck.editor {
        Some(editor) => page_of_editor(app, editor, place),
        None => page(app, "doctrines", t!("ns-doctrines"), list(app)),
    }
}

pub(super) fn locked() -> Vec<Block> {
    vec![
        Block::Text(t!("ns-doctrines-about")),
        Block::Lead(t!("ns-needs", reputation = DOCTRINE_REPUTATION)),
    ]
}

pub(super) fn row(doctrine: &Doctrine, input: Input) -> Button {
    let detail = match is_built_in(&doctrine.id) {
        true => named("example", &format!("{}-text", doctrine.id)),
        false => t!("ns-doctrine-lines", count = doctrine.source.lines().count()),
    };
    Button::new(told::name(doctrine), input).detail(detail)
}

fn list(app: &App) -> Vec<Block> {
    if !app.has_doctrines() {
        return locked();
    }
    let link = |doctrine: &Doctrine| row(doctrine, Page::Doctrines.of(&doctrine.id).into()).icon(Icon::List);
    let own = app
        .deck
        .shelf
        .own
        .iter()
        .map(link)
        .chain([button("ns-doctrine-new", Icon::Add, Action::New)]);
    let examples = built_in().map(|doctrine| link(&doctrine)).collect();
    [
        vec![Block::Text(t!("ns-doctrines-about"))],
        section("ns-doctrines-own", own.collect()),
        section("ns-doctrines-built-in", examples),
    ]
    .concat()
}

/// What it would play, and what it said.
fn outcome(report: &Report) -> String {
    let actions = territory::Action::read_all(&report.actions).filter(|actions| !actions.is_empty());
    let played = actions.map(|actions| t!("ns-doctrine-would", actions = words::orders(&actions)));
    Vec::from_iter(played.into_iter().chain(told::said(report))).join(" ")
}

fn verdict(answer: Option<&Answer>) -> (String, bool) {
    match answer {
        None => (t!("ns-doctrine-running"), false),
        Some(Ok(report)) => (outcome(report), false),
        Some(Err(Some(Fault {
            flaw: Flaw::Undefined(_),
            ..
        }))) => (t!("ns-doctrine-sound"), false),
        Some(Err(fault)) => (told::fault(fault.as_ref(), false), true),
    }
}

fn code(editor: &Editor, blank: Blank, board: &territory::Board) -> Block {
    let (code, is_source) = (&editor.codes[blank as usize], blank == Blank::Source);
    let (draft, spot) = (&code.draft, code.draft.spot());
    let write = |label: String, writing: Writing| Button::new(label, Input::from(Action::Write(blank, writing)));
    let bracket = |sign: &str, id: &str, writing: Writing| write(sign.into(), writing).detail(t!(id));
    let other = match blank {
        Blank::Source => editor
            .fault_spot()
            .map(|_| button("ns-caret-to-fault", Icon::Warning, Action::GoToFault)),
        Blank::Tried => Some(button("ns-try-run", Icon::Play, Action::Try).enabled(!draft.text.trim().is_empty())),
    };
    let undo = write(t!("ns-undo"), Writing::Undo)
        .icon(Icon::Undo)
        .enabled(!code.earlier.is_empty());
    let mut view = CodeView {
        blank,
        label: t!(if is_source {
            "ns-doctrine-source"
        } else {
            "ns-try-field"
        }),
        text: draft.text.clone(),
        caret: draft.caret_units(),
        revision: code.revision,
        is_editable: true,
        brackets: vec![
            bracket("(", "ns-bracket-open", Writing::Open),
            bracket(")", "ns-bracket-close", Writing::Close),
        ],
        tokens: draft
            .suggestions(!is_source, board.nodes())
            .into_iter()
            .map(|token| write(token.label, Writing::Token(token.insertion)))
            .collect(),
        hint: draft.enclosing_word().map(|word| Figure {
            label: word.signature(),
            value: named("word", word.id),
        }),
        caret_words: t!("ns-caret", line = spot.line, column = spot.column),
        tools: other.into_iter().chain([undo]).collect(),
        verdict: code
            .was_too_long
            .then(|| (told::flaw(&Flaw::TooLong), true))
            .or_else(|| is_source.then(|| verdict(editor.check.latest.as_ref()))),
    };
    if is_source && editor.is_read_only() {
        (view.is_editable, view.brackets, view.tokens, view.tools) = Default::default();
    }
    Block::Code(view.into())
}

fn trial((text, answer): &(String, Option<Answer>)) -> Trial {
    let (value, remark) = match answer {
        None => (String::new(), t!("ns-doctrine-running")),
        Some(Ok(report)) => (report.value.clone(), outcome(report)),
        Some(Err(fault)) => (String::new(), told::fault(fault.as_ref(), true)),
    };
    Trial {
        text: text.clone(),
        value,
        remark,
        has_failed: matches!(answer, Some(Err(_))),
    }
}

fn vocabulary() -> impl Iterator<Item = Block> {
    let families = [
        (Family::Query, "query"),
        (Family::Command, "command"),
        (Family::Form, "form"),
        (Family::Plain, "plain"),
    ];
    let glossary = |(family, id): (Family, &str)| {
        let words = WORDS.iter().filter(|word| word.family == family);
        Block::Glossary(
            named("family", id),
            words
                .map(|word| Figure {
                    label: word.signature(),
                    value: named("word", word.id),
                })
                .collect(),
        )
    };
    [Block::Heading(t!("ns-vocabulary")), Block::Text(t!("ns-entries"))]
        .into_iter()
        .chain(families.map(glossary))
}

fn page_of_editor(app: &App, editor: &Editor, place: &Place) -> PageView {
    let (game, caption) = match app.waiting_game(place) {
        Some(game) => (game.clone(), t!("ns-turn-number", turn = game.position().turn)),
        None => (sample_game(), t!("ns-try-sample")),
    };
    let mut blocks = vec![
        if editor.is_read_only() {
            Block::Text(t!("ns-doctrine-copy-text"))
        } else {
            Block::Name(editor.name.clone())
        },
        code(editor, Blank::Source, &game.contract.board),
        Block::Heading(t!("ns-try")),
        code(editor, Blank::Tried, &game.contract.board),
        Block::Trials(editor.tried.iter().rev().map(trial).collect()),
        Block::Maps(vec![(
            MapView::new(&game.contract.board, game.position()).into(),
            caption,
        )]),
        Block::Text(t!("ns-try-text")),
    ];
    blocks.extend(vocabulary());
    let copy = button("ns-doctrine-copy", Icon::Copy, Action::Copy(editor.saved.id.clone()));
    let board = (!place.with.is_empty()).then(|| Input::from(Page::Board.of(&place.with)));
    let mut foot = Vec::from_iter(
        board
            .clone()
            .map(|board| button("ns-doctrine-to-board", Icon::Network, board)),
    );
    if editor.is_read_only() {
        foot.push(copy.tone(Tone::Primary));
    } else {
        let delete = button(
            "ns-doctrine-delete",
            Icon::Discard,
            Input::OpenSheet(Sheet::DeleteDoctrine),
        );
        blocks.push(Block::Rows(vec![copy, delete.tone(Tone::Danger)]));
    }
    let up = button("action-back", Icon::Back, board.unwrap_or(Page::Doctrines.into()));
    PageView {
        up,
        foot,
        ..page(app, "editor", told::name(&editor.saved), blocks)
    }
}
