//! What a file has given so far. A bad game is named, and costs only itself.

use throughline_rules::Game;
use throughline_tree::{Header, Record};

use crate::{ImportError, ImportErrorKind, MAX_GAMES, MAX_MOVES, Note};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Which game of the file, from 1.
    pub number: usize,
    pub record: Record,
    pub notes: Vec<Note>,
}

impl Imported {
    pub(crate) fn new(record: Record, notes: Vec<Note>) -> Imported {
        Imported {
            number: 0,
            record,
            notes,
        }
    }

    pub(crate) fn of(game: &Game, header: Header, notes: Vec<Note>) -> Imported {
        Imported::new(Record::of(game, header), notes)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// At least one.
    pub games: Vec<Imported>,
    /// The games that were left out.
    pub faults: Vec<ImportError>,
    /// Whether its licence forbids any online use.
    pub must_stay_offline: bool,
}

pub(crate) struct Reader<'a> {
    pub reading: Reading,
    moves: usize,
    percent: u8,
    progress: &'a mut dyn FnMut(u8),
}

impl Reader<'_> {
    pub fn run(
        progress: &mut dyn FnMut(u8),
        read: impl FnOnce(&mut Reader) -> Result<(), ImportErrorKind>,
    ) -> Result<Reading, ImportError> {
        let mut reader = Reader {
            reading: Reading::default(),
            moves: 0,
            percent: 0,
            progress,
        };
        read(&mut reader)?;
        if reader.reading.games.is_empty() {
            let first_fault = reader.reading.faults.into_iter().next();
            return Err(first_fault.unwrap_or(ImportErrorKind::Unrecognised.into()));
        }
        Ok(reader.reading)
    }

    /// Fails only if the file is past a limit.
    pub fn take(&mut self, game: Result<Imported, ImportErrorKind>) -> Result<(), ImportErrorKind> {
        let number = self.reading.games.len() + self.reading.faults.len() + 1;
        match game {
            _ if number > MAX_GAMES => return Err(ImportErrorKind::TooManyGames),
            Ok(game) if game.record.tree.size() > self.room() => return Err(ImportErrorKind::TooManyMoves),
            Err(ImportErrorKind::TooManyMoves) => return Err(ImportErrorKind::TooManyMoves),
            Ok(mut game) => {
                self.moves += game.record.tree.size();
                game.record.tree = game.record.tree.compacted();
                self.reading.games.push(Imported { number, ..game });
            }
            Err(kind) => self.reading.faults.push(ImportError {
                game: Some(number),
                kind,
            }),
        }
        Ok(())
    }

    /// For how many more moves.
    pub fn room(&self) -> usize {
        MAX_MOVES - self.moves
    }

    pub fn advance(&mut self, done: usize, total: usize) {
        let percent = (100 * done as u64 / total.max(1) as u64) as u8;
        if percent > self.percent {
            self.percent = percent;
            (self.progress)(percent);
        }
    }
}
