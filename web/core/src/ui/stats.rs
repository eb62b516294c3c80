//! Figures about the player.

use throughline_progress::Rank;

use super::{Meter, Thumbnail, Tile};
use crate::{Route, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub value: String,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordTable {
    pub caption: Option<String>,
    /// The heading of the rows' names.
    pub corner: String,
    pub columns: [String; 4],
    pub rows: Vec<RecordRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordRow {
    pub name: String,
    pub counts: [String; 4],
}

pub fn rank_tile(xp: u64) -> Tile {
    let Rank { level, progress } = Rank::of(xp);
    let meter = progress.map(|(done, total)| Meter {
        label: t!("rank-next", xp = total - done),
        ..Meter::new(done, total)
    });
    Tile {
        meter,
        ..Tile::new(
            Thumbnail::Spot("won"),
            t!("rank-level", level = level),
            t!("solo-progress-text"),
        )
        .leading_to(Route::progress())
    }
}
