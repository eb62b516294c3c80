//! A bot's search for one move.

use throughline_rules::{Game, Move, Position, Rng, Stage, Style};

use crate::root_position::RootPosition;
use crate::score::{DECISIVE, Score, loss_in, plies_to_end};
use crate::task::Task;
use crate::think::Thinker;
use crate::tree::Choice;
use crate::{Level, Margins, SharedTable, habit};

/// What a search can be given beside its level.
#[derive(Clone, Default)]
pub struct Aids {
    /// A table that other searches of this game have too.
    pub table: Option<SharedTable>,
    /// In place of the game's own.
    pub margins: Option<Margins>,
}

/// A bot's choice of a move.
///
/// ```
/// use throughline_ai::{Level, Search};
/// use throughline_rules::Game;
///
/// let game: Game = "classic a1 a2 b1 b2".parse().unwrap();
/// let mut search = Search::new(game.position(), Level::numbered(6).unwrap(), 1).unwrap();
/// while !search.advance(1_000) {}
/// assert_eq!(game.word(search.answer()), "c1");
/// ```
pub struct Search {
    task: Task<Choice>,
    root_position: RootPosition,
    style: Option<Style>,
    seed: u64,
}

impl Search {
    /// `None` if the game is over. The same position, level and seed give the same answer on every machine.
    pub fn new(position: &Position, level: Level, seed: u64) -> Option<Search> {
        Search::start(RootPosition::new(position), level, None, seed)
    }

    /// The same, but knowing the last moves, which guide the search and which a style may answer.
    pub fn for_game(game: &Game, level: Level, style: Option<Style>, seed: u64) -> Option<Search> {
        game.to_move()
            .and_then(|_| Search::start(RootPosition::of(game), level, style, seed))
    }

    /// The same again, for the command and the tools.
    pub fn aided(game: &Game, level: Level, style: Option<Style>, seed: u64, aids: &Aids) -> Option<Search> {
        let root_position = RootPosition {
            shared: aids.table.clone(),
            margins: aids.margins,
            ..RootPosition::of(game)
        };
        game.to_move()
            .and_then(|_| Search::start(root_position, level, style, seed))
    }

    fn start(mut root_position: RootPosition, level: Level, style: Option<Style>, seed: u64) -> Option<Search> {
        root_position.uses_network = level.uses_network;
        let first = Choice::only(*root_position.position.legal_moves().first()?, 0);
        let mut thinker = Thinker {
            level,
            rng: Rng::new(seed),
            needs_score: false,
        };
        let own_root = root_position.clone();
        let task = Task::start(level.nodes, first, |budget, findings| async move {
            thinker
                .think(&own_root, &budget, &mut |choice| {
                    findings.update(|kept| kept.clone_from(choice))
                })
                .await
        });
        Some(Search {
            task,
            root_position,
            style,
            seed,
        })
    }

    /// Searches about `nodes` more nodes. Returns whether the search has finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.task.advance(nodes)
    }

    pub fn nodes(&self) -> u64 {
        self.task.nodes()
    }

    /// The move to play if the search were stopped now.
    pub fn answer(&self) -> Move {
        let Choice { moves, score, .. } = self.task.findings();
        if score <= loss_in(2) {
            return self.root_position.last_stand(moves[0]);
        } else if score <= -DECISIVE {
            return moves[0];
        }
        let liked = match self.style {
            Some(style) => habit::favourites(style, &self.root_position, moves),
            None => moves,
        };
        liked[Rng::stream(self.seed, 1).below(liked.len() as u32) as usize]
    }

    /// The moves that the level finds good enough so far, the best first.
    pub fn good_moves(&self) -> Vec<Move> {
        self.task.findings().moves
    }

    /// The best move's score so far, for the seat on turn.
    pub fn score(&self) -> Score {
        self.task.findings().score
    }

    /// Of several searches of one position, the answer of the one with the greatest is to be played: a proved win, or
    /// else one that has finished, or else the deepest.
    pub fn authority(&self) -> impl Ord + use<> {
        let Choice { score, depth, .. } = self.task.findings();
        (
            Some(score).filter(|&score| score >= DECISIVE),
            self.task.is_finished(),
            depth,
        )
    }

    /// If it has proved a win, the most plies that it takes, counting the answer.
    pub fn forced_win(&self) -> Option<u32> {
        plies_to_end(self.score()).filter(|_| self.score() > 0 && self.root_position.position.stage() == Stage::Open)
    }
}
