//! Writing a doctrine, and trying expressions beside it.

use throughline_core::{Input, Recipient, Step};
use throughline_doctrine::palette::Draft;
use throughline_doctrine::{Job, Location, MAX_SOURCE_BYTES, Request};
use throughline_progress::{Doctrine, Edit};

use crate::doctrine::job::{Answer, DoctrineJob};
use crate::doctrine::list::is_built_in;

pub const MAX_NAME_CHARS: usize = 40;
/// A source that is too long to run can still be kept and cut down. Past this, a paste is refused.
const MOST_KEPT_BYTES: usize = 5 * MAX_SOURCE_BYTES;
const SAVE_AFTER_MS: u64 = 700;
const MOST_UNDOS: usize = 200;
const MOST_TRIED: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Rename(String),
    Write(CodeField, TextEdit),
    GoToFault,
    Try,
    Delete,
}

impl From<EditorAction> for Input {
    fn from(action: EditorAction) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeField {
    Source,
    Tried,
}

impl CodeField {
    pub fn action_for_key(self, key: &str, has_control: bool) -> Option<EditorAction> {
        match (key, has_control) {
            ("Enter", _) if self == CodeField::Tried => Some(EditorAction::Try),
            // The browser forgets its own steps whenever the app sets the text.
            ("z", true) => Some(EditorAction::Write(self, TextEdit::Undo)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    /// What the field now holds, and its caret in UTF-16 units.
    Typed(String, usize),
    Token(String),
    Open,
    Close,
    Undo,
}

#[derive(Default)]
pub(crate) struct Code {
    pub draft: Draft,
    /// Counts the changes that the field has to be told of, and whether the last one takes the focus.
    pub revision: (u64, bool),
    pub was_too_long: bool,
    pub earlier: Vec<Draft>,
}

impl Code {
    fn revise(&mut self, draft: Draft, takes_focus: bool) {
        self.draft = draft;
        self.revision = (self.revision.0 + 1, takes_focus);
    }

    /// A run of typing is undone as one.
    fn write(&mut self, edit: &TextEdit, is_in_run: bool) {
        let old = self.draft.clone();
        let mut new = self.draft.clone();
        let typed = if let TextEdit::Typed(text, caret) = edit {
            Some(Draft::new(text.clone(), *caret))
        } else {
            None
        };
        match (edit, typed.clone()) {
            (_, Some(typed)) if typed.text == old.text => return self.draft = typed,
            (_, Some(typed)) => new.follow(typed),
            (TextEdit::Token(insertion), _) => new.insert(insertion),
            (TextEdit::Open, _) => new.open_bracket(),
            (TextEdit::Close, _) => new.close_bracket(),
            _ => {
                let undone = self.earlier.pop().unwrap_or(old);
                return self.revise(undone, true);
            }
        }
        self.was_too_long = new.text.len() > MOST_KEPT_BYTES.max(old.text.len());
        if self.was_too_long {
            return self.revise(old, true);
        }
        if new.text != old.text && !(is_in_run && typed.is_some() && new.text.len().abs_diff(old.text.len()) < 3) {
            self.earlier.push(old);
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        }
        if typed.as_ref() == Some(&new) {
            self.draft = new
        } else {
            self.revise(new, true)
        }
    }

    /// Takes a text that another device has changed. The caret keeps its distance from whichever end was left alone.
    fn adopt(&mut self, text: &str) {
        let (before, after) = self.draft.text.split_at(self.draft.caret);
        let caret = if text.starts_with(before) {
            before.len()
        } else {
            text.floor_char_boundary(text.len().saturating_sub(after.len()))
        };
        self.earlier.clear();
        self.revise(
            Draft {
                text: text.to_owned(),
                caret,
            },
            false,
        );
    }
}

pub(crate) struct Editor {
    /// As the store was last given it, or last gave it.
    pub saved: Doctrine,
    pub name: String,
    /// By [`CodeField`].
    pub codes: [Code; 2],
    /// Paints and plays a turn on a copy after each save, so that errors show at once.
    pub check: DoctrineJob,
    pub(crate) evaluation: DoctrineJob,
    /// Each expression, with its answer once that has come.
    pub tried: Vec<(String, Option<Answer>)>,
    writer: u64,
    edits: u32,
    due: Option<u64>,
}

impl Editor {
    pub(crate) fn new(saved: Doctrine, writer: u64) -> Editor {
        // Revisions count from the writer, so that a field cannot take another editor's text for the one that it holds.
        let code = |text: &str| Code {
            draft: Draft {
                text: text.to_owned(),
                caret: text.len(),
            },
            revision: (writer, false),
            ..Code::default()
        };
        Editor {
            name: saved.name.clone(),
            codes: [code(&saved.source), code("")],
            saved,
            check: DoctrineJob::default(),
            evaluation: DoctrineJob::default(),
            tried: Vec::new(),
            writer,
            edits: 0,
            due: None,
        }
    }

    pub fn is_read_only(&self) -> bool {
        is_built_in(&self.saved.id)
    }

    pub fn fault_spot(&self) -> Option<Location> {
        self.check.latest.as_ref()?.as_ref().err()?.as_ref()?.location
    }

    pub(crate) fn act(&mut self, action: &EditorAction, step: &Step) {
        match action {
            EditorAction::Rename(_) | EditorAction::Write(CodeField::Source, _) if self.is_read_only() => {}
            EditorAction::Rename(name) => self.name = name.chars().take(MAX_NAME_CHARS).collect(),
            EditorAction::Write(kind, edit) => self.codes[*kind as usize].write(edit, self.due.is_some()),
            EditorAction::GoToFault => {
                let mut draft = self.codes[0].draft.clone();
                if let Some(location) = self.fault_spot() {
                    draft.go_to(location);
                }
                self.codes[0].revise(draft, true);
            }
            EditorAction::Try
                if !self.codes[1].draft.text.trim().is_empty()
                    && self.tried.last().is_none_or(|(_, answer)| answer.is_some()) =>
            {
                let code = &mut self.codes[1];
                // Later entries may rest on a definition, so none is dropped.
                let oldest = self.tried.iter().position(|entry| !defines(entry));
                if let (Some(oldest), MOST_TRIED..) =
                    (oldest, self.tried.iter().filter(|entry| !defines(entry)).count())
                {
                    self.tried.remove(oldest);
                }
                self.tried.push((code.draft.text.clone(), None));
                code.earlier.push(code.draft.clone());
                code.revise(Draft::default(), true);
                self.evaluation = DoctrineJob::default();
            }
            EditorAction::Try | EditorAction::Delete => {}
        }
        if self.name != self.saved.name || self.codes[0].draft.text != self.saved.source {
            self.due.get_or_insert(step.now.steady + SAVE_AFTER_MS);
        }
    }

    fn edit(&mut self, is_deleted: bool) -> Option<Edit> {
        let after = Doctrine {
            id: self.saved.id.clone(),
            name: self.name.clone(),
            source: self.codes[0].draft.text.clone(),
            is_deleted,
        };
        self.edits += 1;
        self.due = None;
        let before = std::mem::replace(&mut self.saved, after.clone());
        (before != after && !self.is_read_only()).then_some(Edit {
            writer: self.writer,
            number: self.edits,
            before,
            after,
        })
    }

    pub(crate) fn deletion(mut self) -> Option<Edit> {
        self.edit(true)
    }

    pub(crate) fn due_edit(&mut self, is_urgent: bool, step: &mut Step) -> Option<Edit> {
        let due = self.due?;
        if is_urgent || due <= step.now.steady {
            return self.edit(false);
        }
        step.wake_at(due);
        None
    }

    /// Takes the list's copy, unless there is typing to save first. `false` if the doctrine is gone.
    pub(crate) fn follow(&mut self, listed: Option<Doctrine>) -> bool {
        match listed {
            _ if self.due.is_some() => {}
            Some(listed) => {
                if listed.source != self.saved.source {
                    self.codes[0].adopt(&listed.source);
                }
                self.name = listed.name.clone();
                self.saved = listed;
            }
            None => return false,
        }
        true
    }

    pub(crate) fn tick(&mut self, line: Option<String>, step: &mut Step) {
        let job = |source: &str, wish| Job {
            source: source.to_owned(),
            line: line.clone(),
            can_scout: false,
            wish,
        };
        self.check.ask(job(&self.saved.source, Request::Check), step);
        if let Some(((text, answer @ None), earlier)) = self.tried.split_last_mut() {
            let earlier = earlier
                .iter()
                .filter(|entry| defines(entry))
                .map(|(text, _)| text.clone())
                .collect();
            *answer = self
                .evaluation
                .ask(
                    job(
                        &self.codes[0].draft.text,
                        Request::Try {
                            earlier,
                            text: text.clone(),
                        },
                    ),
                    step,
                )
                .cloned();
        }
    }
}

/// Only such an entry is evaluated again. The rest can change nothing that a later one sees, and might fail in another position.
fn defines((text, answer): &(String, Option<Answer>)) -> bool {
    matches!(answer, Some(Ok(_))) && (text.contains("define") || text.contains("set!"))
}
