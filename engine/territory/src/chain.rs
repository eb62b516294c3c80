//! Contracts of several stages. Each stage is a cartridge, which takes what the last one handed over and hands on a result of
//! its own type. A chain keeps no state: it is loaded afresh from its record, so it can be resumed anywhere.

use std::str::Chars;

use crate::Game;

/// The steps of a run of puzzles.
pub const RIGHT_MOVE: char = 'm';
pub const MISTAKE: char = 'x';
/// It counts as a mistake too.
pub const HINT: char = 'h';
pub const SOLVED: char = 's';

/// All that has been done in a chain. Each stage reads its own part.
pub struct Record<'a> {
    pub steps: Chars<'a>,
    pub game: Option<&'a Game>,
}

pub trait Cartridge {
    type Given;
    type Handover;

    fn load(given: Self::Given, record: &mut Record) -> Self;

    /// `None` until the stage has been won.
    fn handover(&self) -> Option<Self::Handover>;
}

/// One cartridge after another, which is itself a cartridge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Then<First, Next> {
    pub first: First,
    pub next: Option<Next>,
}

impl<First: Cartridge, Next: Cartridge<Given = First::Handover>> Cartridge for Then<First, Next> {
    type Given = First::Given;
    type Handover = Next::Handover;

    fn load(given: First::Given, record: &mut Record) -> Self {
        let first = First::load(given, record);
        Then {
            next: first.handover().map(|handover| Next::load(handover, record)),
            first,
        }
    }

    fn handover(&self) -> Option<Next::Handover> {
        self.next.as_ref()?.handover()
    }
}

/// Stands for a win-in-N puzzle, which the app takes from its pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub key: u32,
    pub moves: u32,
}

/// A stage's puzzles, and how far the player has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locks {
    pub all: Vec<Lock>,
    pub solved: usize,
    /// In the puzzle at hand.
    pub right_moves: usize,
    pub mistakes: u32,
    /// Whether a hint has been paid for at the step at hand.
    pub has_hint: bool,
}

impl Locks {
    pub(crate) fn load(all: Vec<Lock>, record: &mut Record) -> Locks {
        let mut locks = Locks {
            all,
            solved: 0,
            right_moves: 0,
            mistakes: 0,
            has_hint: false,
        };
        while locks.current().is_some()
            && let Some(step) = record.steps.next()
        {
            locks.has_hint = step == HINT || locks.has_hint && step == MISTAKE;
            match step {
                SOLVED => (locks.solved, locks.right_moves) = (locks.solved + 1, 0),
                RIGHT_MOVE => locks.right_moves += 1,
                _ => locks.mistakes += 1,
            }
        }
        locks
    }

    pub fn current(&self) -> Option<Lock> {
        self.all.get(self.solved).copied()
    }
}
