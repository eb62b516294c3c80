//! What the player is told of an import, however many games it had.

use serde::{Deserialize, Serialize};

use crate::{ImportError, Note, Reading};

const MOST_FAULTS_NAMED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The id of the study that has the games, and the line of the first.
    pub study: String,
    pub first_game: String,
    pub has_variations: bool,
    pub games: usize,
    /// Each with the number of games that it holds for.
    pub notes: Vec<(Note, usize)>,
    /// The first few, each with its file's name.
    pub faults: Vec<(String, ImportError)>,
    pub fault_count: usize,
}

impl Report {
    pub fn add(&mut self, file: &str, reading: &Reading) {
        self.games += reading.games.len();
        for &note in reading.games.iter().flat_map(|game| &game.notes) {
            match self.notes.iter_mut().find(|(own, _)| *own == note) {
                Some((_, count)) => *count += 1,
                None => self.notes.push((note, 1)),
            }
        }
        self.fault_count += reading.faults.len();
        let named = reading.faults.iter().take(MOST_FAULTS_NAMED - self.faults.len());
        self.faults.extend(named.map(|fault| (file.to_owned(), fault.clone())));
    }
}
