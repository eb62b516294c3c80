//! Writing in the tree: comments, marks and labels, and reordering it.

use throughline_core::Context;
use throughline_library::{Change, Edit, MAX_COMMENT_CHARS, MAX_LABEL_CHARS};
use throughline_rules::notation::cell_name;
use throughline_rules::{Cell, Move};
use throughline_tree::{Annotation, Sign};

use crate::action::{Marking, NoteAction};
use crate::analysis::Analysis;
use crate::view::AnalysisSheet;

/// What is typed is saved after this long a pause, as well as when its sheet closes or the app is left.
const PAUSE_MS: u64 = 2_000;

#[derive(Default)]
pub(crate) struct Notes {
    pub marking: Option<Marking>,
    /// The forks that the player has opened or closed.
    pub unfolded: Vec<(Vec<Move>, bool)>,
    /// The comments that the open sheet stands for. One that another device adds meanwhile is not among them.
    replaced: Option<Vec<String>>,
    draft: Option<Draft>,
}

struct Draft {
    line: String,
    /// For a label.
    cell: Option<Cell>,
    text: String,
    due: u64,
}

impl Analysis {
    pub(crate) fn annotation(&self) -> Annotation {
        let tree = &self.workbook.record.tree;
        tree.find(self.cursor.moves())
            .map(|node| tree.annotation(node))
            .unwrap_or_default()
    }

    /// How many moves lead to the last fork at which the line on show is not the first choice.
    pub(crate) fn last_side_step(&self) -> Option<usize> {
        let tree = &self.workbook.record.tree;
        let nodes = Vec::from_iter(tree.along(self.cursor.moves()));
        nodes
            .windows(2)
            .rposition(|step| tree.children(step[0]).next() != Some(step[1]))
    }

    fn line_here(&self) -> String {
        Edit::line_of(&self.cursor.game, self.cursor.ply)
    }

    pub(crate) fn note(&mut self, action: NoteAction, cx: &mut Context) {
        match action {
            NoteAction::Unfold(line, is_open) => {
                self.notes.unfolded.retain(|(own, _)| *own != line);
                return self.notes.unfolded.push((line, is_open));
            }
            NoteAction::Pick(marking) => return self.notes.marking = marking,
            NoteAction::Promote => {
                if let Some(ply) = self.last_side_step() {
                    self.workbook
                        .edit(Edit::line_of(&self.cursor.game, ply + 1), Change::Promote, cx);
                }
            }
            NoteAction::Delete if self.cursor.ply > 0 => self.workbook.delete(self.line_here(), cx),
            NoteAction::Delete => {}
            NoteAction::Undo => self.workbook.undo(cx),
        }
        self.follow_tree(cx);
    }

    /// Pressing a point again takes its sign away.
    pub(crate) fn mark(&mut self, marking: Marking, cell: Cell, cx: &mut Context) {
        let annotation = self.annotation();
        let sign = match (marking, annotation.sign(cell)) {
            (Marking::Text, _) => return cx.open_sheet(AnalysisSheet::Label(cell.0)),
            (Marking::Shape(sign), old) => Some(sign).filter(|sign| Some(sign) != old),
            (Marking::Letter, Some(Sign::Label(_))) => None,
            (Marking::Letter, _) => {
                let mut letters = ('A'..='Z').chain('a'..='z').map(|letter| Sign::Label(letter.into()));
                letters.find(|letter| annotation.signs().all(|(_, used)| used != letter))
            }
        };
        let cell = cell_name(self.cursor.game.setup().shape, cell);
        self.workbook.edit(self.line_here(), Change::Sign { cell, sign }, cx);
        self.write_address(cx);
    }

    pub(crate) fn type_note(&mut self, text: &str, cx: &Context) {
        let (cell, most_chars) = match cx.navigation.sheet() {
            Some(AnalysisSheet::Comment) => (None, MAX_COMMENT_CHARS),
            Some(AnalysisSheet::Label(cell)) => (Some(Cell(cell)), MAX_LABEL_CHARS),
            _ => return,
        };
        self.notes.draft = Some(Draft {
            line: self.line_here(),
            cell,
            text: text.trim().chars().take(most_chars).collect(),
            due: cx.step.now.steady + PAUSE_MS,
        });
    }

    pub(crate) fn tick_notes(&mut self, cx: &mut Context) {
        let is_typing = matches!(
            cx.navigation.sheet(),
            Some(AnalysisSheet::Comment | AnalysisSheet::Label(_))
        );
        match &self.notes.draft {
            Some(draft) if is_typing && cx.device.is_visible && draft.due > cx.step.now.steady => {
                cx.step.wake_at(draft.due)
            }
            Some(_) => {
                self.save_draft(cx);
                self.write_address(cx);
            }
            None => {}
        }
        if !is_typing {
            self.notes.replaced = None;
        } else if self.notes.replaced.is_none() {
            self.notes.replaced = Some(self.annotation().comments);
        }
    }

    pub(crate) fn save_draft(&mut self, cx: &mut Context) {
        let Some(Draft { line, cell, text, .. }) = self.notes.draft.take() else {
            return;
        };
        let change = match cell {
            Some(cell) => Change::Sign {
                cell: cell_name(self.cursor.game.setup().shape, cell),
                sign: (!text.is_empty()).then_some(Sign::Label(text)),
            },
            None => Change::comment(&text, self.notes.replaced.as_deref().unwrap_or_default()),
        };
        if let Change::Comment { text, .. } = &change {
            self.notes.replaced = Some(vec![text.clone()]);
        }
        self.workbook.edit(line, change, cx);
    }
}
