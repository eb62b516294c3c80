//! What analysis and hints draw on cells.

use throughline_core::t;
use throughline_rules::notation::parse_move;
use throughline_rules::{Cell, Move, Position};

use crate::draft::target;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    /// Each kind has a shape of its own.
    pub kind: &'static str,
    /// The piece that the move would put there, where that is not plain.
    pub piece: Option<&'static str>,
    pub text: String,
    pub spoken: String,
}

pub type Markers = Vec<(Cell, Marker)>;

fn cells(position: &Position, played: Move) -> Vec<Cell> {
    if let Move::Entangle(first, second) = played {
        vec![first, second]
    } else {
        target(position, played).into_iter().collect()
    }
}

pub fn of_move(position: &Position, word: &str, kind: &'static str, text: &str, spoken: &str) -> Markers {
    let Ok(played) = parse_move(position.board().shape(), word) else {
        return Vec::new();
    };
    let piece = if let Move::PlaceAs(_, mark) = played {
        Some(mark.word())
    } else {
        None
    };
    let marker = Marker {
        kind,
        piece,
        text: text.to_owned(),
        spoken: format!("{word}: {spoken}"),
    };
    cells(position, played)
        .into_iter()
        .map(|cell| (cell, marker.clone()))
        .collect()
}

/// Moves yet to be played, as numbered ghosts.
pub fn of_line(start: &Position, words: &[String]) -> Markers {
    let mut position = start.clone();
    let mut markers = Vec::new();
    // Spooky marks share cells, so more than a turn or two of them cannot be read.
    let most = if start.quantum().is_some() { 2 } else { words.len() };
    for (word, number) in words.iter().zip(1usize..).take(most) {
        let Ok(played) = parse_move(position.board().shape(), word) else {
            break;
        };
        let piece = Some(match played {
            Move::PlaceAs(_, mark) => mark.word(),
            Move::Bomb(_) => "bomb",
            Move::Wall(_) => "rock",
            _ => position.side().word(),
        });
        let marker = Marker {
            kind: "step",
            piece,
            text: number.to_string(),
            spoken: t!("marker-step", number = number),
        };
        markers.extend(cells(&position, played).into_iter().map(|cell| (cell, marker.clone())));
        if position.try_play(played).is_err() {
            break;
        }
    }
    markers
}
