//! Finding a position in records, by any order of moves and in any rotation or mirror.
//!
//! There is no index to build or keep. A line is given up at its first stone that the position does not have, which for nearly
//! every game is within three moves.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use throughline_rules::{Cell, Family, Game, Mark, Move, Piece, Position, Symmetry, Ultimate};
use throughline_tree::{NodeId, Record, Tree};

/// A cube's.
const MOST_SYMMETRIES: usize = 48;

/// For each symmetry, how many of a line's stones the position lacks.
type Strays = [u8; MOST_SYMMETRIES];

/// What has come of one move. The results are for the side that makes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub word: String,
    /// Wins, draws and losses.
    pub results: [u32; 3],
    /// The records that have it as a variation, or have no result.
    pub lines: u32,
}

impl Tally {
    pub fn games(&self) -> u32 {
        self.results.iter().sum()
    }
}

struct Match<'a> {
    node: NodeId,
    line: &'a [Move],
    /// Each turns the record's position into the one sought.
    symmetries: &'a [Symmetry],
}

pub(crate) struct Explorer {
    game: Game,
    /// Each with the position as a record would have to hold it.
    views: Vec<(Symmetry, Vec<Option<Piece>>)>,
    /// The starting pieces and the moves on the board.
    age: usize,
    /// How many stones have been placed and have left again.
    gone: u8,
    /// By setup word. `None` for a game with other rules.
    starts: IndexMap<String, Option<Position>>,
}

fn piece_count(position: &Position) -> usize {
    usize::from(position.board().shape().cell_count() - position.board().empty_count())
}

fn placed(position: &Position, played: Move) -> Option<(Cell, Piece)> {
    let own = Piece::Mark(position.side());
    match played {
        Move::Place(cell) | Move::Pick(cell) => Some((cell, own)),
        Move::Drop(column) => Some((position.board().landing(column)?, own)),
        Move::PlaceAs(cell, mark) => Some((cell, Piece::Mark(mark))),
        Move::Wall(cell) => Some((cell, Piece::Rock)),
        _ => None,
    }
}

impl Explorer {
    pub fn new(game: Game) -> Explorer {
        let (board, start) = (game.position().board(), piece_count(game.rewound(0).position()));
        let view = |symmetry: Symmetry| {
            (
                symmetry,
                board
                    .shape()
                    .cells()
                    .map(|cell| board.piece(symmetry.cell(cell)))
                    .collect(),
            )
        };
        let on_board = || game.moves().iter().filter(|played| !played.is_decision());
        let placements = start + on_board().filter(|played| !matches!(played, Move::Bomb(_))).count();
        let gone = match game.position().family() {
            // Its discs move, so no stone says anything until the end.
            Family::PopOut => u8::MAX,
            Family::Vanish | Family::Quantum => 0,
            _ => (placements - piece_count(game.position()))
                .try_into()
                .unwrap_or(u8::MAX),
        };
        Explorer {
            views: Symmetry::all(game.setup()).into_iter().map(view).collect(),
            age: start + on_board().count(),
            gone,
            starts: IndexMap::new(),
            game,
        }
    }

    fn has_same_rules(&self, other: &Position) -> bool {
        let rules = |position: &Position| {
            let board = position.board();
            (
                position.family(),
                position.goal(),
                board.shape(),
                board.geometry().run(),
                board.row_rule(),
            )
        };
        rules(self.game.position()) == rules(other)
    }

    fn find(&mut self, record: &Record, found: &mut dyn FnMut(Match)) {
        let index = self.starts.get_index_of(&record.setup).unwrap_or_else(|| {
            let start = record.start().map(|start| start.position().clone());
            let start = start.filter(|start| self.has_same_rules(start));
            self.starts.insert_full(record.setup.clone(), start).0
        });
        let Some(start) = &self.starts[index] else { return };
        let mut strays = [0; MOST_SYMMETRIES];
        let pieces = piece_count(start);
        for cell in start
            .board()
            .shape()
            .cells()
            .take(if pieces > 0 { usize::MAX } else { 0 })
        {
            if let Some(piece) = start.board().piece(cell) {
                self.count_strays(&mut strays, cell, piece);
            }
        }
        let mut walk = Walk {
            explorer: self,
            tree: &record.tree,
            line: Vec::new(),
            found,
        };
        walk.visit(NodeId::ROOT, start, pieces, strays);
    }

    fn count_strays(&self, strays: &mut Strays, cell: Cell, piece: Piece) {
        for ((_, pieces), count) in self.views.iter().zip(strays) {
            *count = count.saturating_add((pieces.get(cell.index()) != Some(&Some(piece))).into());
        }
    }

    /// Where the order of the moves is part of the position, it has to be the same.
    fn count_out_of_order(&self, strays: &mut Strays, ply: usize, played: Move) {
        for ((symmetry, _), count) in self.views.iter().zip(strays) {
            *count = count.saturating_add((self.game.moves().get(ply) != Some(&symmetry.of_move(played))).into());
        }
    }

    fn symmetries_onto(&self, position: &Position, strays: &Strays) -> Vec<Symmetry> {
        let sought = self.game.position();
        let state = |own: &Position| {
            (
                own.side(),
                piece_count(own),
                own.pente().cloned(),
                own.powers().cloned(),
            )
        };
        if state(position) != state(sought) {
            return Vec::new();
        }
        let board = position.board();
        let fits = |&((symmetry, pieces), &count): &(&(Symmetry, Vec<Option<Piece>>), &u8)| {
            let turned = |small| Ultimate::board_of(symmetry.cell(Ultimate::cells_of(small)[4]));
            let has_same_live_boards = |(own, other): (&Ultimate, &Ultimate)| {
                (0..9).all(|small| own.is_live(small) == other.is_live(turned(small)))
            };
            count <= self.gone
                && (self.gone == 0
                    || board
                        .shape()
                        .cells()
                        .all(|cell| board.piece(cell) == pieces[cell.index()]))
                && position
                    .ultimate()
                    .zip(sought.ultimate())
                    .is_none_or(has_same_live_boards)
        };
        self.views
            .iter()
            .zip(strays)
            .filter(fits)
            .map(|((symmetry, _), _)| *symmetry)
            .collect()
    }

    /// The moves by which a record first comes to the position.
    pub fn line_in(&mut self, record: &Record) -> Option<Vec<Move>> {
        let mut first = None;
        self.find(record, &mut |found| {
            _ = first.get_or_insert_with(|| found.line.to_vec())
        });
        first
    }

    /// The most played first. Moves that mirror one another count as one.
    pub fn tallies<'a>(&mut self, records: impl Iterator<Item = &'a Record>) -> Vec<Tally> {
        let mut tallies: IndexMap<Move, Tally> = IndexMap::new();
        let (game, side) = (self.game.clone(), self.game.position().side());
        for record in records {
            // Each move once, and whether it is one of the game as it was played.
            let mut moves: IndexMap<Move, bool> = IndexMap::new();
            self.find(record, &mut |Match { node, line, symmetries }| {
                let next = record.finished.as_ref().and_then(|finished| {
                    let mut moves = finished.moves();
                    line.iter()
                        .all(|&played| moves.next() == Some(played))
                        .then(|| moves.next())?
                });
                for played in record.tree.children(node).map(|child| record.tree.played(child)) {
                    if let Some(turned) = as_played_in(game.position(), played, symmetries) {
                        *moves.entry(turned).or_default() |= next == Some(played);
                    }
                }
            });
            for (played, is_of_game) in moves {
                let tally = tallies.entry(played).or_default();
                match record.finished.as_ref().filter(|_| is_of_game) {
                    Some(finished) => tally.results[result_for(side, finished.winner.map(|(_, winner)| winner))] += 1,
                    None => tally.lines += 1,
                }
            }
        }
        let mut tallies = Vec::from_iter(tallies.into_iter().map(|(played, tally)| Tally {
            word: game.word(played),
            ..tally
        }));
        tallies.sort_by_key(|tally| std::cmp::Reverse((tally.games(), tally.lines)));
        tallies
    }
}

fn result_for(side: Mark, winner: Option<Mark>) -> usize {
    winner.map_or(1, |winner| if winner == side { 0 } else { 2 })
}

/// Of a move's mirror images, always the same one. `None` if it is no move on this board.
fn as_played_in(position: &Position, played: Move, symmetries: &[Symmetry]) -> Option<Move> {
    let images = symmetries.iter().map(|symmetry| symmetry.of_move(played));
    let order = |image: &Move| match *image {
        Move::Drop(column) | Move::Pop(column) => u32::from(column),
        _ => image.cells().fold(0, |key, cell| (key << 16) | u32::from(cell.0)),
    };
    let image = match images.max_by_key(order).filter(|image| !image.is_decision())? {
        Move::Place(cell) | Move::Pick(cell) => position.stone_on(cell),
        other => other,
    };
    position.check(image).ok().map(|()| image)
}

struct Walk<'a> {
    explorer: &'a Explorer,
    tree: &'a Tree,
    line: Vec<Move>,
    found: &'a mut dyn FnMut(Match),
}

impl Walk<'_> {
    fn visit(&mut self, node: NodeId, position: &Position, age: usize, strays: Strays) {
        let explorer = self.explorer;
        if age == explorer.age {
            let symmetries = explorer.symmetries_onto(position, &strays);
            if !symmetries.is_empty() {
                (self.found)(Match {
                    node,
                    line: &self.line,
                    symmetries: &symmetries,
                });
            }
        }
        for child in self.tree.children(node) {
            let played = self.tree.played(child);
            let age = age + usize::from(!played.is_decision());
            if age > explorer.age {
                continue;
            }
            let mut strays = strays;
            if matches!(position.family(), Family::Vanish | Family::Quantum) {
                explorer.count_out_of_order(&mut strays, self.line.len(), played);
            } else if let Some((cell, piece)) = placed(position, played) {
                explorer.count_strays(&mut strays, cell, piece);
            }
            let may_match = strays[..explorer.views.len()]
                .iter()
                .any(|&count| count <= explorer.gone);
            if may_match && position.check(played).is_ok() {
                self.line.push(played);
                self.visit(child, &position.after(played), age, strays);
                self.line.pop();
            }
        }
    }
}
