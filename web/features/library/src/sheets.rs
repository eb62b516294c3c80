//! The library's sheets: naming things, and asking before they are deleted.

use serde::{Deserialize, Serialize};
use throughline_core::ui::{Button, Control, Field, SheetView, Tone, Widget};
use throughline_core::{Input, t, text};
use throughline_game::library::TextBox;
use throughline_library::{ChapterId, MAX_NAME_CHARS, Seen, StudyId};
use throughline_progress::ModeKey;
use throughline_rules::{MODES, Mode};

use crate::screen::Action;

/// A study or one of its chapters, as it was on the screen when its sheet was opened.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Target {
    pub study: StudyId,
    pub chapter: Option<ChapterId>,
    pub seen: Seen,
}

/// A text beside a target is its name.
#[derive(Serialize, Deserialize)]
pub(crate) enum LibrarySheet {
    /// A chapter of this study, or else a new study. Its game is chosen first, and then it is named.
    New(Option<Target>, Option<ModeKey>),
    Rename(Target, String),
    Delete(Target, String),
    /// When it was kept, and its line.
    DeletePuzzle(u64, String),
}

pub(crate) fn sheet(sheet: LibrarySheet) -> SheetView {
    let delete = || Button::new(t!("library-delete"), Input::from(Action::Confirm));
    let new = |within: &Option<Target>| {
        if within.is_some() {
            "library-new-chapter"
        } else {
            "library-new-study"
        }
    };
    match sheet {
        LibrarySheet::New(within, None) => {
            let choice = |mode: &Mode| {
                let named = LibrarySheet::New(within.clone(), Some(mode.key.into()));
                Button::new(mode_name(mode.key), Input::open_sheet(named))
            };
            SheetView {
                title: t!(new(&within)),
                fields: vec![Field::new(
                    t!("records-mode"),
                    Control::Chips(MODES.iter().map(choice).collect()),
                )],
                buttons: vec![Button::new(t!("action-keep"), Input::CloseSheet)],
                ..SheetView::default()
            }
        }
        LibrarySheet::New(within, Some(mode)) => naming(
            text::dotted([t!(new(&within)), mode_name(&mode)]),
            String::new(),
            "library-create",
        ),
        LibrarySheet::Rename(_, name) => naming(t!("library-rename"), name, "action-done"),
        LibrarySheet::Delete(Target { chapter, .. }, name) => {
            let text = t!(if chapter.is_some() {
                "library-delete-chapter"
            } else {
                "library-delete-study"
            });
            SheetView::question(t!("library-delete-title", name = text::isolated(&name)), text, delete())
        }
        LibrarySheet::DeletePuzzle(..) => {
            SheetView::question(t!("library-delete-puzzle"), t!("library-delete-puzzle-text"), delete())
        }
    }
}

fn mode_name(key: &str) -> String {
    t!(&format!("mode-{key}"))
}

fn naming(title: String, name: String, confirm: &str) -> SheetView {
    let field = TextBox {
        label: t!("library-name"),
        text: name,
        most_chars: MAX_NAME_CHARS,
        is_multiline: false,
        buttons: vec![
            Button::new(t!("action-keep"), Input::CloseSheet),
            Button::new(t!(confirm), Input::from(Action::Confirm)).tone(Tone::Primary),
        ],
    };
    SheetView {
        title,
        form: Some(Widget::new(field)),
        ..SheetView::default()
    }
}
