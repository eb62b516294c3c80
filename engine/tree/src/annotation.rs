//! What an author has said of a position, and drawn on it.

use serde::{Deserialize, Serialize};
use throughline_rules::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    /// There are several where two devices each wrote one.
    pub comments: Vec<String>,
    /// By cell, in order.
    signs: Vec<(u16, Sign)>,
}

/// A mark or a label on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Circle,
    Triangle,
    Square,
    Cross,
    Label(String),
}

impl Sign {
    pub const SHAPES: [Sign; 4] = [Sign::Circle, Sign::Triangle, Sign::Square, Sign::Cross];
}

impl Annotation {
    pub fn is_empty(&self) -> bool {
        self.comments.is_empty() && self.signs.is_empty()
    }

    /// All the comments as one text.
    pub fn comment(&self) -> String {
        self.comments.join("\n\n")
    }

    pub fn signs(&self) -> impl Iterator<Item = (Cell, &Sign)> {
        self.signs.iter().map(|(cell, sign)| (Cell(*cell), sign))
    }

    pub fn sign(&self, cell: Cell) -> Option<&Sign> {
        self.signs().find(|&(own, _)| own == cell).map(|(_, sign)| sign)
    }

    pub fn set_sign(&mut self, cell: Cell, sign: Option<Sign>) {
        self.signs.retain(|&(own, _)| own != cell.0);
        if let Some(sign) = sign {
            let place = self.signs.partition_point(|&(own, _)| own < cell.0);
            self.signs.insert(place, (cell.0, sign));
        }
    }
}
