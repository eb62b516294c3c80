//! The player's library. A **study** is a list of chapters, each a [`Record`](throughline_tree::Record). It is stored as
//! its **base**, which is what was imported and never changes, and a log of [`Edit`]s, which are only ever added to. So
//! merging two devices is a union of their edits.
//!
//! The store worker keeps a [`Library`] and answers the page's [`Query`]s from it.

pub mod base;
mod drill;
mod edit;
mod explorer;
mod ids;
mod log;
mod own_games;
mod query;
mod saved_review;
mod shelves;
mod study;

pub use drill::due_lines;
pub use edit::{Change, Edit, MAX_COMMENT_CHARS, MAX_LABEL_CHARS, MAX_NAME_CHARS};
pub use explorer::Tally;
pub use ids::{ChapterId, Place, Stamp, StudyId};
pub use log::{Log, Seen};
pub use query::{Answer, Head, Opened, Query, Row, Scope, Search};
pub use saved_review::SavedReview;
pub use shelves::Library;

/// With those that have been deleted. Each is a document, and the server takes 10,000 of all kinds.
pub const MAX_STUDIES: usize = 5_000;
pub const ROWS_PER_PAGE: usize = 20;
