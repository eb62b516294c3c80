//! The rules of the solo game. Its content is text under `static/content`, which these modules read; its progress is
//! a `Career`. Nothing here searches.

pub mod arcade;
pub mod banter;
mod dailies;
mod encounter;
pub mod feats;
pub mod journey;
pub mod lesson;
pub mod puzzle;
pub mod rewards;
pub mod symmetry;
mod theme;

pub use dailies::Dailies;
pub use encounter::{Encounter, Rule};
pub use theme::Theme;

/// The lines of a content file that are neither blank nor comments.
fn records(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}
