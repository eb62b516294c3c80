//! The list of doctrines, and the editor.

use std::ops::Range;

use throughline_core::ui::{Button, Stat, Tone};
use throughline_core::{Icon, Input, t};
use throughline_doctrine::reader::span;
use throughline_doctrine::vocabulary::{Family, WORDS};
use throughline_doctrine::{ErrorKind, Report, ScriptError, sample_game};
use throughline_progress::Doctrine;
use throughline_territory as territory;
use throughline_territory::career::DOCTRINE_REPUTATION;

use super::{Block, MapView, PageView, ViewContext, button, page, section};
use crate::doctrine::editor::Editor;
use crate::doctrine::job::Answer;
use crate::doctrine::labels as doctrine_labels;
use crate::doctrine::list::{built_in, is_built_in};
use crate::labels::{self, named};
use crate::{Address, CodeField, DoctrineAction, EditorAction, NodespaceSheet, Page, TextEdit};

#[derive(Clone, Debug, PartialEq)]
pub struct CodeView {
    pub kind: CodeField,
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
    pub hint: Option<Stat>,
    pub caret_words: String,
    pub tools: Vec<Button>,
    /// What is said of the code, and whether that is an error.
    pub verdict: Option<(String, bool)>,
    /// The bytes of `text` that are at fault.
    pub marked: Option<Range<usize>>,
}

/// The line of a doctrine that a fault begins on, in three parts, of which the middle one is at fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt(pub [String; 3]);

impl Excerpt {
    pub(crate) fn of(source: &str, error: &ScriptError) -> Option<Excerpt> {
        Some(Excerpt::around(
            source,
            span(source, error.location.filter(|location| !location.is_tried)?)?,
        ))
    }

    pub fn around(source: &str, marked: Range<usize>) -> Excerpt {
        let before = source[..marked.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .trim_start();
        let rest = source[marked.start..].lines().next().unwrap_or_default();
        let (marked, after) = rest.split_at(marked.len().min(rest.len()));
        Excerpt([before, marked, after].map(str::to_owned))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tried {
    pub text: String,
    pub value: String,
    pub remark: String,
    pub has_failed: bool,
}

pub(crate) fn locked() -> Vec<Block> {
    vec![
        Block::Text(t!("ns-doctrines-about")),
        Block::Lead(t!("ns-needs", reputation = DOCTRINE_REPUTATION)),
    ]
}

pub(crate) fn row(doctrine: &Doctrine, input: Input) -> Button {
    let detail = if is_built_in(&doctrine.id) {
        named("example", &format!("{}-text", doctrine.id))
    } else {
        t!("ns-doctrine-lines", count = doctrine.source.lines().count())
    };
    Button::new(doctrine_labels::name(doctrine), input).detail(detail)
}

pub(crate) fn list(cx: &ViewContext) -> Vec<Block> {
    if !cx.nodespace.has_doctrines() {
        return locked();
    }
    let link = |doctrine: &Doctrine| row(doctrine, Page::Doctrines.of(&doctrine.id).into()).icon(Icon::List);
    let own =
        cx.nodespace
            .doctrines
            .own
            .iter()
            .map(link)
            .chain([button("ns-doctrine-new", Icon::Add, DoctrineAction::New)]);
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
    let played = actions.map(|actions| t!("ns-doctrine-would", actions = labels::orders(&actions)));
    Vec::from_iter(played.into_iter().chain(doctrine_labels::said(report))).join(" ")
}

fn verdict(answer: Option<&Answer>) -> (String, bool) {
    match answer {
        None => (t!("ns-doctrine-running"), false),
        Some(Ok(report)) => (outcome(report), false),
        Some(Err(Some(ScriptError {
            kind: ErrorKind::Undefined(_),
            ..
        }))) => (t!("ns-doctrine-sound"), false),
        Some(Err(error)) => (doctrine_labels::error(error.as_ref(), false), true),
    }
}

fn code(editor: &Editor, kind: CodeField, board: &territory::Board) -> Block {
    let code = &editor.codes[kind as usize];
    let is_source = kind == CodeField::Source;
    let draft = &code.draft;
    let location = code.draft.location();
    let write = |label: String, edit: TextEdit| Button::new(label, Input::from(EditorAction::Write(kind, edit)));
    let bracket = |sign: &str, id: &str, edit: TextEdit| write(sign.into(), edit).detail(t!(id));
    let other = match kind {
        CodeField::Source => editor
            .fault_spot()
            .map(|_| button("ns-caret-to-fault", Icon::Warning, EditorAction::GoToFault)),
        CodeField::Tried => {
            Some(button("ns-try-run", Icon::Play, EditorAction::Try).enabled(!draft.text.trim().is_empty()))
        }
    };
    let undo = write(t!("ns-undo"), TextEdit::Undo)
        .icon(Icon::Undo)
        .enabled(!code.earlier.is_empty());
    let mut view = CodeView {
        kind,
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
            bracket("(", "ns-bracket-open", TextEdit::Open),
            bracket(")", "ns-bracket-close", TextEdit::Close),
        ],
        tokens: draft
            .suggestions(!is_source, board.nodes())
            .into_iter()
            .map(|token| write(token.label, TextEdit::Token(token.insertion)))
            .collect(),
        hint: draft.enclosing_word().map(|word| Stat {
            label: word.signature(),
            value: named("word", word.id),
        }),
        caret_words: t!("ns-caret", line = location.line, column = location.column),
        tools: other.into_iter().chain([undo]).collect(),
        verdict: code
            .was_too_long
            .then(|| (doctrine_labels::reason(&ErrorKind::TooLong), true))
            .or_else(|| is_source.then(|| verdict(editor.check.latest.as_ref()))),
        // The place holds only for the text that was checked.
        marked: (editor.fault_spot())
            .filter(|_| is_source && draft.text == editor.saved.source && editor.check.answer().is_some())
            .and_then(|location| span(&draft.text, location)),
    };
    if is_source && editor.is_read_only() {
        view = CodeView {
            is_editable: false,
            brackets: Vec::new(),
            tokens: Vec::new(),
            tools: Vec::new(),
            ..view
        };
    }
    Block::Code(view.into())
}

fn tried((text, answer): &(String, Option<Answer>)) -> Tried {
    let (value, remark) = match answer {
        None => (String::new(), t!("ns-doctrine-running")),
        Some(Ok(report)) => (report.value.clone(), outcome(report)),
        Some(Err(error)) => (String::new(), doctrine_labels::error(error.as_ref(), true)),
    };
    Tried {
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
                .map(|word| Stat {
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

pub(crate) fn page_of_editor(cx: &ViewContext, editor: &Editor, address: &Address) -> PageView {
    let (game, caption) = match cx.nodespace.waiting_game(address, cx) {
        Some(game) => (game.clone(), t!("ns-turn-number", turn = game.position().turn)),
        None => (sample_game(), t!("ns-try-sample")),
    };
    let mut blocks = vec![
        if editor.is_read_only() {
            Block::Text(t!("ns-doctrine-copy-text"))
        } else {
            Block::Name(editor.name.clone())
        },
        code(editor, CodeField::Source, &game.contract.board),
        Block::Heading(t!("ns-try")),
        code(editor, CodeField::Tried, &game.contract.board),
        Block::Tried(editor.tried.iter().rev().map(tried).collect()),
        Block::Maps(vec![(
            MapView::new(&game.contract.board, game.position()).into(),
            caption,
        )]),
        Block::Text(t!("ns-try-text")),
    ];
    blocks.extend(vocabulary());
    let copy = button(
        "ns-doctrine-copy",
        Icon::Copy,
        DoctrineAction::Copy(editor.saved.id.clone()),
    );
    let board = (!address.with.is_empty()).then(|| Input::from(Page::Board.of(&address.with)));
    let mut foot = Vec::from_iter(
        board
            .clone()
            .map(|board| button("ns-doctrine-to-board", Icon::Network, board)),
    );
    foot.push(button("ns-trial-run", Icon::Chart, Page::Trial.of(&editor.saved.id)));
    if editor.is_read_only() {
        foot.push(copy.tone(Tone::Primary));
    } else {
        let delete = button(
            "ns-doctrine-delete",
            Icon::Discard,
            Input::open_sheet(NodespaceSheet::DeleteDoctrine),
        );
        blocks.push(Block::Rows(vec![copy, delete.tone(Tone::Danger)]));
    }
    let up = button("action-back", Icon::Back, board.unwrap_or(Page::Doctrines.into()));
    PageView {
        up,
        foot,
        ..page(cx, "editor", doctrine_labels::name(&editor.saved), blocks)
    }
}
