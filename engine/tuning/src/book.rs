//! Makes the book of even openings for Swap2 and Renju. A short search sifts the candidates, and a long one judges the rest.

use std::cmp::Reverse;

use throughline_ai::score::Score;
use throughline_ai::{Level, Search};
use throughline_rules::{Cell, Game, MOST_COUNTED, Mark, Move, Rng, Symmetry, TARAGUCHI_OFFERS, twins};

/// Each search of an opening, as its share of the longest one's nodes and the most that its score may be from even.
/// The last is 55 to 45.
const SIEVES: [(u64, Score); 3] = [(100, 150), (10, 80), (1, 40)];
const SWAP2_SETUPS: [&str; 2] = ["gomoku-swap2", "gomoku-15,opening=swap2"];
/// How far apart a proposal's stones may lie.
const PROPOSAL_REACH: i32 = 4;
/// Renju's fourth and fifth stones are looked for this near to the others.
const NEAR: i32 = 2;
const FOURTHS_WEIGHED: usize = 16;
const FIFTHS_WEIGHED: usize = 12;

pub struct BookMaker {
    /// For the longest search of each opening.
    pub nodes: u64,
    /// For each of Swap2's two rules.
    pub proposals: usize,
}

fn game(setup: &str) -> Game {
    setup.parse().expect("the book's setups are good ones")
}

fn with(game: &Game, played: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(played).ok().map(|_| next)
}

/// These moves under an opening rule, with O taken wherever a side must be. `None` if the rule forbids one.
fn under_rule(setup: &str, moves: impl IntoIterator<Item = Move>) -> Option<Game> {
    let step = |game: Game, played| with(&game, played).or_else(|| with(&with(&game, Move::Take(Mark::O))?, played));
    moves.into_iter().try_fold(game(setup), step)
}

/// For the side that has just moved.
fn score(game: &Game, nodes: u64) -> Score {
    let master = Level::numbered(6).map(|master| Level {
        nodes,
        margin: -1,
        ..master
    });
    let mut search = master
        .and_then(|level| Search::for_game(game, level, None, 0))
        .expect("an opening is not over");
    search.advance(u64::MAX);
    -search.score()
}

/// The games with one more stone near the others, one for each set of twins.
fn continuations(game: &Game, reach: i32) -> Vec<Game> {
    let board = game.position().board();
    let is_near = |&cell: &Cell| {
        let mut stones = game.moves().iter().flat_map(|played| played.cells());
        stones.any(|stone| board.shape().king_steps(stone, cell) <= reach)
    };
    let is_first_twin = |&cell: &Cell| twins(board, cell).iter().all(|twin| twin.0 > cell.0);
    let cells = board.empty_cells().filter(is_near).filter(is_first_twin);
    cells.filter_map(|cell| with(game, Move::Place(cell))).collect()
}

impl BookMaker {
    pub fn make(&self, found: &mut dyn FnMut(Game)) {
        for setup in SWAP2_SETUPS {
            self.swap2(setup, found);
        }
        for start in renju_starts() {
            for (fourth, _) in self.best(&start, FOURTHS_WEIGHED) {
                self.renju(&fourth, found);
            }
        }
    }

    fn is_even(&self, game: &Game) -> bool {
        SIEVES
            .iter()
            .all(|&(share, most)| score(game, self.nodes / share).abs() <= most)
    }

    /// The best few continuations and their scores, the best first.
    fn best(&self, game: &Game, wanted: usize) -> Vec<(Game, Score)> {
        let mut rated = Vec::from_iter(continuations(game, NEAR).into_iter().map(|next| (next, 0)));
        for (share, _) in &SIEVES[..2] {
            rated
                .iter_mut()
                .for_each(|(next, rating)| *rating = score(next, self.nodes / share / 2));
            rated.sort_by_key(|&(_, rating)| Reverse(rating));
            rated.truncate(wanted);
        }
        rated
    }

    pub fn swap2(&self, setup: &str, found: &mut dyn FnMut(Game)) {
        let empty = game(setup);
        let shape = empty.setup().shape;
        let mut rng = Rng::new(0);
        let mut seen = Vec::new();
        let mut count = 0;
        while count < self.proposals {
            let focus = Cell(rng.below(shape.cell_count().into()) as u16);
            let mut cells = Vec::from_iter(
                shape
                    .cells()
                    .filter(|&cell| shape.king_steps(cell, focus) <= PROPOSAL_REACH),
            );
            rng.shuffle(&mut cells);
            let [first, second, third] = [cells[0], cells[1], cells[2]];
            let turned = |symmetry: Symmetry| [first, third, second].map(|cell| symmetry.cell(cell).0);
            let images = Symmetry::all(empty.setup()).into_iter().map(turned);
            let likeness = images.map(|[x, other_x, o]| [x.min(other_x), x.max(other_x), o]).min();
            let proposal =
                under_rule(setup, [first, second, third].map(Move::Place)).filter(|_| !seen.contains(&likeness));
            seen.push(likeness);
            let is_even =
                |proposal: &Game| with(proposal, Move::Take(Mark::O)).is_some_and(|taken| self.is_even(&taken));
            if let Some(proposal) = proposal.filter(is_even) {
                found(proposal);
                count += 1;
            }
        }
    }

    /// Both rules turn on the fifth stones that X can offer after these four, since O picks the worst.
    pub fn renju(&self, fourth: &Game, found: &mut dyn FnMut(Game)) {
        let fifths = self.best(fourth, FIFTHS_WEIGHED);
        let evenest = |among: usize| (0..among.min(fifths.len())).min_by_key(|&index| fifths[index].1.abs());
        let is_even = |&index: &usize| fifths[index].1.abs() <= SIEVES[1].1 && self.is_even(&fifths[index].0);
        let counted = evenest(MOST_COUNTED.into()).filter(is_even);
        let with_count = |index: usize| fourth.moves().iter().copied().chain([Move::Count(index as u8 + 1)]);
        let soosyrv = counted.and_then(|index| under_rule("renju,opening=soosyrv8", with_count(index)));

        let has_ten_offers = fifths
            .get(usize::from(TARAGUCHI_OFFERS) - 1)
            .is_some_and(|&(_, tenth)| tenth > 0);
        let placed =
            evenest(FIFTHS_WEIGHED).filter(|index| !has_ten_offers && (Some(*index) == counted || is_even(index)));
        let taraguchi =
            placed.and_then(|index| under_rule("renju,opening=taraguchi10", fifths[index].0.moves().to_vec()));
        soosyrv.into_iter().chain(taraguchi).for_each(found);
    }
}

/// The 26 ways to place Renju's first three stones.
pub fn renju_starts() -> Vec<Game> {
    let seconds = continuations(&game("renju h8"), 1);
    let mut starts = Vec::new();
    for second in seconds {
        let symmetries = Symmetry::all(second.setup());
        let keeps_two = |symmetry: &&Symmetry| second.moves().iter().all(|&played| symmetry.of_move(played) == played);
        let (shape, centre) = (second.setup().shape, Cell(second.setup().shape.cell_count() / 2));
        let is_first = |&cell: &Cell| {
            symmetries
                .iter()
                .filter(keeps_two)
                .all(|symmetry| symmetry.cell(cell).0 >= cell.0)
        };
        let thirds = shape
            .cells()
            .filter(|&cell| shape.king_steps(cell, centre) <= 2)
            .filter(is_first);
        starts.extend(thirds.filter_map(|cell| with(&second, Move::Place(cell))));
    }
    starts
}
