//! Mines puzzles from games between bots. The same code always gives the same pack.

use std::collections::HashSet;

use throughline_ai::Horizon;
use throughline_progress::hash;
use throughline_rules::starts::scatter_rocks;
use throughline_rules::threats::{exposure, standing_wins, winning_moves};
use throughline_rules::{Game, Goal, Mark, Move, Position, Rng, Seat, Setup};
use throughline_solo::puzzle::{Puzzle, Refutations};
use throughline_solo::symmetry::likeness;

use crate::{level, searched, themes};

#[derive(Clone, Copy)]
pub struct Recipe {
    pub setup: &'static str,
    /// How many wins in 1 to 6 are wanted. The wider the board, the less deep a full proof can go.
    pub wanted: [usize; 6],
    /// Whether each is to be won on a point where X may not block. If not, none is.
    pub by_foul: bool,
}

const fn recipe(setup: &'static str, wanted: [usize; 6]) -> Recipe {
    Recipe {
        setup,
        wanted,
        by_foul: false,
    }
}

pub const RECIPES: [Recipe; 18] = [
    recipe("gomoku-15", [0, 22, 35, 18, 0, 0]),
    recipe("gomoku-13", [0, 22, 35, 22, 0, 0]),
    recipe("grid-9", [3, 22, 30, 28, 6, 0]),
    recipe("obstacles", [0, 22, 30, 25, 6, 0]),
    recipe("gomoku-pro,opening=free", [0, 15, 25, 10, 0, 0]),
    recipe("pente", [2, 30, 35, 0, 0, 0]),
    recipe("qubic", [2, 20, 30, 25, 6, 0]),
    recipe("order-chaos", [0, 20, 25, 15, 0, 0]),
    recipe("grid-6", [2, 22, 25, 22, 10, 0]),
    recipe("ultimate", [0, 20, 25, 25, 20, 15]),
    recipe("connect-four", [3, 28, 32, 32, 25, 20]),
    recipe("gravity", [0, 20, 25, 25, 20, 15]),
    recipe("vanish", [0, 12, 12, 10, 8, 6]),
    recipe("classic", [3, 4, 0, 0, 0, 0]),
    recipe("renju", [0, 10, 22, 8, 0, 0]),
    Recipe {
        by_foul: true,
        ..recipe("renju", [0, 10, 10, 0, 0, 0])
    },
    recipe("caro", [0, 14, 26, 12, 0, 0]),
    recipe("pop-out", [0, 14, 16, 16, 10, 4]),
];

const MOST_GAMES: u64 = 20_000;
/// A position is passed over if its proof takes more.
const PROOF_NODES: u64 = 12_000_000;
/// With fewer legal moves, a guess solves it too often.
pub const FEWEST_CHOICES: usize = 3;
const FIRST_PLY: usize = 3;
/// Between two puzzles of one game.
const PLIES_APART: usize = 14;
const GAME_NODES: u64 = 2_000;
const SCOUT_NODES: u64 = 3_000;
/// Of the replies that resist longest, how many are tried for one that leaves a single answer.
const REPLIES_TRIED: usize = 4;
/// With more legal moves than this, most wrong ones share an answer.
const FEW_MOVES: usize = 12;

pub fn mine(recipe: &Recipe) -> Vec<Puzzle> {
    let (word, mut wanted) = (recipe.setup, recipe.wanted);
    let mut puzzles = Vec::new();
    let mut seen = HashSet::new();
    for number in 0..MOST_GAMES {
        let Some(deepest) = wanted.iter().rposition(|&count| count > 0) else {
            break;
        };
        let mut rng = Rng::stream(hash(word.as_bytes()), number);
        let whole = bot_game(word, &mut rng);
        let mut ply = FIRST_PLY;
        while ply < whole.moves().len() {
            let found = slips(&whole.rewound(ply), &mut rng)
                .filter(|game| !recipe.by_foul || game.position().side() == Mark::O)
                .filter(is_promising)
                .find_map(|game| {
                    let mut miner = Miner {
                        horizon: Horizon::new(PROOF_NODES),
                        attacker: game.position().side(),
                    };
                    let moves = miner
                        .shortest(game.position(), deepest as u32 + 1)
                        .filter(|&moves| wanted[moves as usize - 1] > 0)?;
                    let solution = miner.solution(&game, moves)?;
                    let solution = Some(solution).filter(|moves| is_won_by_foul(&game, moves) == recipe.by_foul)?;
                    let puzzle = miner.puzzle(&game, solution)?;
                    is_fresh(&puzzle, &mut seen).then_some(puzzle)
                });
            ply += if found.is_some() { PLIES_APART } else { 1 };
            for puzzle in found.iter() {
                wanted[puzzle.moves() as usize - 1] -= 1;
            }
            puzzles.extend(found);
        }
    }
    puzzles
}

/// The pack's text.
pub fn pack(mut puzzles: Vec<Puzzle>) -> String {
    puzzles.sort_by(|one, other| (one.rating, &one.id).cmp(&(other.rating, &other.id)));
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    format!("# Made by `throughline puzzles make`. The format is in docs/contributors/content.md.\n{lines}")
}

fn bot_game(word: &str, rng: &mut Rng) -> Game {
    let mut setup: Setup = word.parse().expect("a recipe's setup");
    if setup.mode.scatters_rocks {
        scatter_rocks(&mut setup, rng);
    }
    let mut game = Game::new(setup).expect("a recipe's setup");
    // Bots would repeat each other's games, and on a small board the opener would win them at once.
    let random_plies = if game.position().board().empty_count() < 50 {
        4 + rng.below(8)
    } else {
        2
    };
    while let Some(search) = searched(&game, level(4, GAME_NODES), None, rng.next_u64()) {
        let shape = game.setup().shape;
        let mut near = game.legal_moves();
        near.retain(|played| played.cells().all(|cell| shape.king_steps(cell, shape.centre()) <= 3));
        let random = rng
            .pick(&near)
            .copied()
            .filter(|_| game.moves().len() < random_plies as usize);
        game.play(random.unwrap_or(search.answer())).expect("a legal move");
    }
    game
}

/// The game after each move that a weak bot might make. A win that has only just become possible is likeliest to be the
/// only one.
fn slips(game: &Game, rng: &mut Rng) -> impl Iterator<Item = Game> {
    let answers = [3, 2, 2, 1].map(|number| searched(game, level(number, GAME_NODES), None, rng.next_u64()));
    let mut tried = HashSet::new();
    answers
        .into_iter()
        .flatten()
        .map(|search| search.answer())
        .filter(move |&played| tried.insert(played))
        .map(|played| after(game, played))
}

/// Whether neither it nor any step of it is like one already taken. If so, they are now.
fn is_fresh(puzzle: &Puzzle, seen: &mut HashSet<Vec<u8>>) -> bool {
    let whole = puzzle
        .solution
        .iter()
        .fold(puzzle.game.clone(), |game, &played| after(&game, played));
    // Vanish has so few positions that all its wins end in the same handful.
    let steps = if whole.position().vanish().is_some() {
        1
    } else {
        puzzle.moves() as usize
    };
    let likenesses =
        Vec::from_iter((0..steps).map(|step| likeness(&whole.rewound(puzzle.game.moves().len() + 2 * step))));
    let is_fresh = likenesses.iter().all(|likeness| !seen.contains(likeness));
    seen.extend(likenesses.into_iter().filter(|_| is_fresh));
    is_fresh
}

/// Whether the last threat could have been stopped, had the block not been a foul.
pub fn is_won_by_foul(game: &Game, solution: &[Move]) -> bool {
    let [earlier @ .., _, win] = solution else {
        return false;
    };
    let threatened = earlier
        .iter()
        .fold(game.position().clone(), |position, &played| position.after(played));
    threatened.foul_by(*win).is_some() && standing_wins(&threatened).len() == 1
}

fn is_promising(game: &Game) -> bool {
    let position = game.position();
    let can_make_line = position.goal() != Goal::OrderAndChaos || game.to_move() == Some(Seat::One);
    can_make_line
        && game.legal_moves().len() >= FEWEST_CHOICES
        && position.vanish().is_none_or(|vanish| vanish.plies_left() > 14)
        && searched(game, level(6, SCOUT_NODES), None, 0).is_some_and(|search| search.forced_win().is_some())
}

fn best_defence(game: &Game) -> Option<Move> {
    searched(game, level(6, SCOUT_NODES), None, 0).map(|search| search.answer())
}

fn after(game: &Game, played: Move) -> Game {
    let mut next = game.clone();
    next.play(played).expect("a legal move");
    next
}

/// Each method gives `None` if the nodes run out.
struct Miner {
    horizon: Horizon,
    attacker: Mark,
}

impl Miner {
    /// With the attacker on turn.
    fn wins_in(&mut self, position: &Position, moves: u32) -> Option<bool> {
        self.horizon
            .wins_within(position, self.attacker, (2 * moves).saturating_sub(1))
    }

    fn shortest(&mut self, position: &Position, most: u32) -> Option<u32> {
        for moves in 1..=most {
            if self.wins_in(position, moves)? {
                return Some(moves);
            }
        }
        None
    }

    fn puzzle(&mut self, game: &Game, solution: Vec<Move>) -> Option<Puzzle> {
        let moves = solution.len().div_ceil(2) as u32;
        let mut refutations = Vec::new();
        let mut so_far = game.clone();
        let mut quiet = 0;
        for (left, turn) in (1..=moves).rev().zip(solution.chunks(2)) {
            refutations.push(self.refutations(&so_far, turn[0], left)?);
            quiet += u32::from(left > 1 && standing_wins(&so_far.position().after(turn[0])).is_empty());
            so_far = turn.iter().fold(so_far, |game, &played| after(&game, played));
        }
        let id = format!("{:08x}", hash(&likeness(game)) >> 32);
        Some(Puzzle {
            id,
            rating: rating(game, &solution, quiet),
            themes: themes::of(game, &solution),
            game: game.clone(),
            solution,
            refutations,
        })
    }

    /// A line on which each move but the last is the only one that wins in time.
    fn solution(&mut self, game: &Game, moves: u32) -> Option<Vec<Move>> {
        if moves == 1 {
            return Some(vec![winning_moves(game.position()).next()?]);
        }
        let mut only = None;
        for played in game.legal_moves() {
            let wins = self
                .horizon
                .wins_within(&game.position().after(played), self.attacker, 2 * moves - 2)?;
            if wins && only.replace(played).is_some() {
                return None;
            }
        }
        let next = after(game, only?);
        let mut tried = 0;
        // Where all replies lose as fast, a person would still block.
        let blocks = standing_wins(next.position());
        let likeliest = best_defence(&next);
        let mut replies = next.legal_moves();
        replies.sort_by_key(|reply| (Some(*reply) != likeliest, !blocks.contains(reply)));
        for reply in replies {
            let defended = after(&next, reply);
            if defended.outcome().is_some() || self.wins_in(defended.position(), moves - 2)? {
                continue;
            } else if let Some(rest) = self.solution(&defended, moves - 1) {
                return Some([vec![only?, reply], rest].concat());
            }
            tried += 1;
            if tried == REPLIES_TRIED {
                break;
            }
        }
        None
    }

    fn refutations(&mut self, game: &Game, right: Move, left: u32) -> Option<Refutations> {
        let mut wrong = game.legal_moves();
        wrong.retain(|&played| played != right && game.position().after(played).outcome().is_none());
        let sample = wrong
            .iter()
            .step_by(1 + wrong.len() / 7)
            .filter_map(|&played| best_defence(&after(game, played)));
        let sample = Vec::from_iter(sample);
        let usual = sample
            .iter()
            .copied()
            .max_by_key(|reply| sample.iter().filter(|&other| other == reply).count());
        let mut special = Vec::new();
        for &played in &wrong {
            let next = after(game, played);
            let position = next.position();
            let is_sensible = |&reply: &Move| {
                wrong.len() > FEW_MOVES && position.check(reply).is_ok() && exposure(position, reply) == 0
            };
            let first = winning_moves(position).next().or(usual.filter(is_sensible));
            let mut replies = first
                .into_iter()
                .chain(std::iter::once_with(|| best_defence(&next)).flatten())
                .chain(next.legal_moves());
            let reply = replies.find(|&reply| self.wins_in(&position.after(reply), left - 1) == Some(false))?;
            special.extend((Some(reply) != usual).then_some((played, reply)));
        }
        Some(Refutations { usual, special })
    }
}

/// An estimate: from the length, the moves that threaten nothing, the choice, and how many weak bots miss the first move.
fn rating(game: &Game, solution: &[Move], quiet: u32) -> u32 {
    let misses = |&(number, seed): &(u8, u64)| {
        searched(game, level(number, u64::MAX), None, seed).is_some_and(|search| search.answer() != solution[0])
    };
    let missed = [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (4, 1)]
        .into_iter()
        .filter(misses)
        .count() as u32;
    let later_moves = solution.len() as u32 / 2;
    400 + 230 * later_moves
        + 70 * quiet
        + 25 * game.legal_moves().len().ilog2()
        + if later_moves > 0 { 40 * missed } else { 0 }
}
