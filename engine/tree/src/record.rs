//! A tree, with what is known of the game that it grew from.

use serde::{Deserialize, Serialize};
use throughline_rules::{Ending, Game, Mark, Move, Seat};

use crate::{NodeId, Tree, code};

/// Whatever is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub title: String,
    /// By seat.
    pub players: [String; 2],
    pub event: String,
    /// As its record wrote it.
    pub date: String,
}

/// A game that was played to a result. It is kept beside the tree, whose main line may come to be another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    codes: Vec<u16>,
    ending: Option<Ending>,
    /// And the side that it held. `None` is a draw.
    pub winner: Option<(Seat, Mark)>,
}

impl Finished {
    pub fn new(moves: &[Move], ending: Option<Ending>, winner: Option<(Seat, Mark)>) -> Finished {
        let codes = moves.iter().map(|&played| code::encode(played)).collect();
        Finished { codes, ending, winner }
    }

    pub fn of(game: &Game) -> Option<Finished> {
        let winner = game.outcome()?.winner.map(|seat| (seat, game.position().side_of(seat)));
        Some(Finished::new(game.moves(), game.ending(), winner))
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.codes.iter().map(|&code| code::decode(code))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The setup word of a game line.
    pub setup: String,
    pub header: Header,
    pub finished: Option<Finished>,
    pub tree: Tree,
}

impl Record {
    pub fn of(game: &Game, header: Header) -> Record {
        let mut tree = Tree::default();
        tree.add_line(game.moves());
        Record {
            setup: game.setup().to_string(),
            header,
            finished: Finished::of(game),
            tree,
        }
    }

    pub fn mode_key(&self) -> &str {
        self.setup.split(',').next().unwrap_or_default()
    }

    /// The game before any move. `None` for a mode that only a later release knows.
    pub fn start(&self) -> Option<Game> {
        self.setup.parse().ok()
    }

    /// The game as it was played or, if it has no result, the main line.
    pub fn game(&self) -> Option<Game> {
        match &self.finished {
            Some(finished) => self.play(finished.moves()),
            None => self.line_through(&[]),
        }
    }

    /// These moves, and then the main line from there.
    pub fn line_through(&self, line: &[Move]) -> Option<Game> {
        let following = self
            .tree
            .find(line)
            .into_iter()
            .flat_map(|node| self.tree.main_line(node));
        self.play(line.iter().copied().chain(following.map(|node| self.tree.played(node))))
    }

    /// As far as the moves are legal. Only the game as it was played has an ending off the board.
    pub fn play(&self, mut moves: impl Iterator<Item = Move>) -> Option<Game> {
        let mut game = self.start()?;
        moves.all(|played| game.play(played).is_ok());
        let finished = self.finished.as_ref();
        let as_played = finished.filter(|finished| finished.moves().eq(game.moves().iter().copied()));
        if let Some(ending) = as_played.and_then(|finished| finished.ending) {
            let _ = game.end(ending);
        }
        Some(game)
    }

    pub fn has_variations(&self) -> bool {
        let mut main_line = [NodeId::ROOT].into_iter().chain(self.tree.main_line(NodeId::ROOT));
        main_line.any(|node| self.tree.children(node).nth(1).is_some())
    }
}
