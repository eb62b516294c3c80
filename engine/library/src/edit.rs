//! One change to a study. It names its place by the moves that lead there, so it means the same on every device.

use serde::{Deserialize, Serialize};
use throughline_progress::{Day, Entry, hash};
use throughline_rules::notation::{parse_cell, parse_move};
use throughline_rules::{Game, Move, Shape};
use throughline_tree::{Header, Record, Sign};

use crate::{ChapterId, Stamp, StudyId};

const KIND: &str = "edit/";
const VERSION: u32 = 1;

/// With the longest game's moves beside it, such a comment still fits in one change.
pub const MAX_COMMENT_CHARS: usize = 10_000;
pub const MAX_NAME_CHARS: usize = 200;
pub const MAX_LABEL_CHARS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    v: u32,
    pub stamp: Stamp,
    /// `None` for the study as a whole.
    pub chapter: Option<ChapterId>,
    /// The words of some moves. It is empty for the start of the chapter, and for the chapter as a whole.
    pub line: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// Tells enough of the base for the study to be listed without it. `cover` is a game line.
    Import {
        name: String,
        parts: usize,
        chapters: usize,
        modes: Vec<String>,
        cover: String,
    },
    /// A new chapter, from a game line.
    Begin {
        game: String,
        header: Header,
    },
    Rename(String),
    /// The line itself.
    Add,
    /// In place of the comments with these hashes. One that its writer never saw stays.
    Comment {
        text: String,
        replaces: Vec<u64>,
    },
    Sign {
        cell: String,
        sign: Option<Sign>,
    },
    Promote,
    /// The line's last move, or the chapter, or the study. `seen` is how many additions there its writer knew of.
    Delete {
        seen: usize,
    },
    Undo(Stamp),
    /// The player was asked for the move after the line.
    Drill {
        day: Day,
        is_right: bool,
    },
}

impl Change {
    pub fn comment(text: &str, in_place_of: &[String]) -> Change {
        let is_kept = |own: &char| !own.is_control() || *own == '\n';
        Change::Comment {
            text: text.trim().chars().filter(is_kept).collect(),
            replaces: in_place_of.iter().map(|old| hash(old.as_bytes())).collect(),
        }
    }

    /// Whether it is work that a deletion elsewhere must not take away unseen.
    pub(crate) fn is_addition(&self) -> bool {
        !matches!(
            self,
            Change::Promote | Change::Delete { .. } | Change::Undo(_) | Change::Drill { .. }
        )
    }
}

impl Edit {
    pub fn new(stamp: Stamp, chapter: Option<ChapterId>, line: String, change: Change) -> Edit {
        Edit {
            v: VERSION,
            stamp,
            chapter,
            line,
            change,
        }
    }

    /// A game's moves, as an edit's line.
    pub fn line_of(game: &Game, plies: usize) -> String {
        Vec::from_iter(game.moves().iter().take(plies).map(|&played| game.word(played))).join(" ")
    }

    pub fn moves_of(line: &str, shape: Shape) -> Option<Vec<Move>> {
        line.split_whitespace()
            .map(|word| parse_move(shape, word).ok())
            .collect()
    }

    pub fn entry(&self, study: &StudyId) -> Entry {
        let Stamp(time, random) = self.stamp;
        let value = serde_json::to_string(self).expect("an edit is plain data");
        study.entry(&format!("{KIND}{time:x}-{random:x}"), value)
    }

    /// From a key and a value of its study. `None` for anything else, or for an edit that this build cannot read.
    pub fn read(key: &str, value: &str) -> Option<Edit> {
        key.strip_prefix(KIND)?;
        serde_json::from_str(value).ok().filter(|edit: &Edit| edit.v == VERSION)
    }

    /// Whether it is in this chapter, or in any if that is `None`, and at this line or beyond it.
    pub(crate) fn is_within(&self, chapter: Option<ChapterId>, line: &str) -> bool {
        (chapter.is_none() || self.chapter == chapter) && goes_on_from(&self.line, line)
    }

    /// Makes the change to its own chapter. `None` if it names what is not there.
    pub fn apply(&self, record: &mut Record, shape: Shape) -> Option<()> {
        let (tree, moves) = (&mut record.tree, Edit::moves_of(&self.line, shape)?);
        match &self.change {
            Change::Rename(title) => record.header.title.clone_from(title),
            Change::Add => _ = tree.add_line(&moves),
            Change::Comment { text, replaces } => {
                let node = tree.add_line(&moves);
                tree.annotate(node, |annotation| {
                    annotation
                        .comments
                        .retain(|old| old != text && !replaces.contains(&hash(old.as_bytes())));
                    annotation
                        .comments
                        .extend(Some(text.clone()).filter(|text| !text.is_empty()));
                });
            }
            Change::Sign { cell, sign } => {
                let (cell, node) = (parse_cell(shape, cell).ok()?, tree.add_line(&moves));
                tree.annotate(node, |annotation| annotation.set_sign(cell, sign.clone()));
            }
            Change::Promote => tree.promote(&moves),
            Change::Delete { .. } => _ = tree.remove(&moves),
            Change::Import { .. } | Change::Begin { .. } | Change::Undo(_) | Change::Drill { .. } => {}
        }
        Some(())
    }
}

pub(crate) fn goes_on_from(line: &str, start: &str) -> bool {
    start.is_empty()
        || line
            .strip_prefix(start)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}
