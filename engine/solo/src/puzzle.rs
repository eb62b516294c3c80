//! Win-in-N puzzles, which carry every answer that playing them needs.

use std::fmt;

use throughline_progress::{Attempt, Career, PuzzleRating};
use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Mark, Mode, Move, Rng, Symmetry};

use crate::Theme;

pub const RUSH_MS: u64 = 180_000;
pub const RUSH_MISSES: u32 = 5;
/// The next puzzle is this far below the player's rating, so that about three in five are solved.
const HEAD_START: u32 = 75;
/// A Rush would reach the hardest puzzles after this many.
const RUSH_RUNGS: usize = 50;
/// They need no rule beyond a line, and their cells are large on a phone.
const PLAIN_MODES: [&str; 4] = ["grid-6", "grid-9", "obstacles", "connect-four"];

/// The answer to each wrong move of one step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Refutations {
    pub usual: Option<Move>,
    /// A wrong move, and its own answer.
    pub special: Vec<(Move, Move)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    pub rating: u32,
    pub game: Game,
    pub themes: Vec<Theme>,
    /// The winning moves, with the longest resistance between them.
    pub solution: Vec<Move>,
    /// One for each winning move.
    pub refutations: Vec<Refutations>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// With the defender's reply.
    Right(Move),
    /// With the reply that refutes it, unless it ends the game.
    Wrong(Option<Move>),
}

impl Puzzle {
    pub fn moves(&self) -> u32 {
        self.refutations.len() as u32
    }

    /// `game` has followed the solution so far. At the last step any win will do.
    pub fn judge(&self, game: &Game, played: Move) -> Judgement {
        let ply = game.moves().len() - self.game.moves().len();
        let after = game.position().after(played);
        match (
            after.outcome(),
            self.solution.get(ply..ply + 2),
            self.refutations.get(ply / 2),
        ) {
            (Some(outcome), ..) if outcome.winner == game.to_move() => Judgement::Solved,
            (None, Some(&[right, reply]), _) if right == played => Judgement::Right(reply),
            (None, _, Some(Refutations { usual, special })) => Judgement::Wrong(
                special
                    .iter()
                    .find(|(wrong, _)| *wrong == played)
                    .map(|&(_, reply)| reply)
                    .or(*usual),
            ),
            _ => Judgement::Wrong(None),
        }
    }

    /// The same puzzle in the board's `number`th symmetry, counted round and round.
    pub fn turned(&self, number: usize) -> Option<Puzzle> {
        let all = Symmetry::all(self.game.setup());
        let symmetry = all[number % all.len()];
        let mut puzzle = self.clone();
        let answers = puzzle
            .refutations
            .iter_mut()
            .flat_map(|Refutations { usual, special }| {
                special
                    .iter_mut()
                    .flat_map(|(wrong, reply)| [wrong, reply])
                    .chain(usual)
            });
        for played in answers.chain(&mut puzzle.solution) {
            *played = symmetry.of_move(*played);
        }
        Some(Puzzle {
            game: symmetry.game(&self.game)?,
            ..puzzle
        })
    }
}

/// Its line in the pack.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |played: &Move| self.game.word(*played);
        write!(out, "{} {} {}", self.id, self.rating, self.moves())?;
        self.themes
            .iter()
            .try_for_each(|theme| write!(out, " {}", theme.word()))?;
        write!(out, "|{}|", self.game)?;
        write!(out, "{}", Vec::from_iter(self.solution.iter().map(word)).join(" "))?;
        for Refutations { usual, special } in &self.refutations {
            let special = special
                .iter()
                .map(|(wrong, reply)| format!("{}>{}", word(wrong), word(reply)));
            write!(
                out,
                "|{}",
                Vec::from_iter(usual.iter().map(word).chain(special)).join(" ")
            )?;
        }
        Ok(())
    }
}

/// A puzzle as the pack lists it. Its moves are read only when it is wanted.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: String,
    pub rating: u32,
    pub moves: u32,
    pub mode: &'static Mode,
    pub themes: Vec<Theme>,
    rest: String,
}

impl Listed {
    fn read(line: &str) -> Option<Listed> {
        let (head, rest) = line.split_once('|')?;
        let mut words = head.split(' ');
        let mode = Mode::by_key(rest.split([' ', ',']).next()?)?;
        let id = words.next()?.to_owned();
        let rating = words.next()?.parse().ok()?;
        let moves = words.next()?.parse().ok()?;
        Some(Listed {
            id,
            rating,
            moves,
            mode,
            themes: words.map(Theme::from_word).collect::<Option<_>>()?,
            rest: rest.to_owned(),
        })
    }

    pub fn open(&self) -> Option<Puzzle> {
        let mut parts = self.rest.split('|');
        let game: Game = parts.next()?.parse().ok()?;
        let read = |word: &str| parse_move(game.setup().shape, word).ok();
        let solution = parts.next()?.split(' ').map(read).collect::<Option<_>>()?;
        let step = |part: &str| {
            let mut step = Refutations::default();
            for word in part.split_whitespace() {
                match word.split_once('>') {
                    Some((wrong, reply)) => step.special.push((read(wrong)?, read(reply)?)),
                    None => step.usual = read(word),
                }
            }
            Some(step)
        };
        let refutations = parts.map(step).collect::<Option<_>>()?;
        Some(Puzzle {
            id: self.id.clone(),
            rating: self.rating,
            themes: self.themes.clone(),
            game,
            solution,
            refutations,
        })
    }
}

/// The easiest first.
#[derive(Clone, Debug)]
pub struct Pack(pub Vec<Listed>);

impl Pack {
    pub fn read(text: &str) -> Option<Pack> {
        crate::records(text)
            .map(Listed::read)
            .collect::<Option<Vec<_>>>()
            .filter(|all| !all.is_empty())
            .map(Pack)
    }

    pub fn find(&self, id: &str) -> Option<&Listed> {
        self.0.iter().find(|listed| listed.id == id)
    }

    /// One of this length that a player can take up without knowing its mode. X is to move, since that is drawn in the player's colour.
    pub fn plain(&self, moves: u32, key: u64) -> Option<Puzzle> {
        let pool = self
            .0
            .iter()
            .filter(|listed| listed.moves == moves && PLAIN_MODES.contains(&listed.mode.key));
        let pool = pool
            .filter_map(Listed::open)
            .filter(|puzzle| puzzle.game.position().side() == Mark::X);
        Rng::new(key).pick(&Vec::from_iter(pool)).cloned()
    }

    /// Until a puzzle has been rated, those that were tried earlier stand in, the easiest first.
    pub fn rating_of(&self, career: &Career) -> u32 {
        let replay = |rating: PuzzleRating, listed: &Listed| match career.attempt(&listed.id) {
            Some(attempt) => rating.after(listed.rating, attempt == Attempt::Clean),
            None => rating,
        };
        match career.puzzle_ratings().last() {
            Some(&(_, rating)) => rating,
            None => self.0.iter().fold(PuzzleRating::default(), replay).rating,
        }
    }

    /// The one that best suits this rating, of those that the player has not tried and that `is_wanted`.
    pub fn next(&self, career: &Career, rating: u32, is_wanted: impl Fn(&Listed) -> bool) -> Option<&Listed> {
        let untried = self
            .0
            .iter()
            .filter(|listed| is_wanted(listed) && career.attempt(&listed.id).is_none());
        untried.min_by_key(|listed| (listed.rating + HEAD_START).abs_diff(rating))
    }

    /// The next after this one, round and round, so that skipping goes through them all.
    pub fn following(&self, career: &Career, id: &str, is_wanted: impl Fn(&Listed) -> bool) -> Option<&Listed> {
        let place = self.0.iter().position(|listed| listed.id == id)?;
        let mut others = self.0[place + 1..].iter().chain(&self.0[..place]);
        others.find(|listed| is_wanted(listed) && career.attempt(&listed.id).is_none())
    }

    /// Those that were tried, and never solved without a mistake.
    pub fn failed<'a>(&'a self, career: &'a Career) -> impl Iterator<Item = &'a Listed> {
        self.0.iter().filter(|listed| {
            career
                .attempt(&listed.id)
                .is_some_and(|attempt| attempt < Attempt::Clean)
        })
    }

    /// A Rush's puzzle after `played` others. Each rung is a harder slice of the pack than the last; `None` past the top.
    pub fn rung(&self, played: usize, rng: &mut Rng) -> Option<&Listed> {
        let edge = |rung: usize| {
            (self.0.len() - 5 * RUSH_RUNGS.min(self.0.len() / 5)) * rung * rung / RUSH_RUNGS.pow(2) + 5 * rung
        };
        rng.pick(self.0.get(edge(played)..edge(played + 1))?)
    }
}
