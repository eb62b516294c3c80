//! When a rival speaks, and which line comes next.

use throughline_rules::threats::{is_forked, standing_wins, winning_moves};
use throughline_rules::{Game, Rng, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Start,
    /// The rival's.
    Threat,
    /// The player's.
    Block,
    /// The player's.
    Fork,
    /// The rival's fork.
    Trap,
    /// The player, threatened on one of the rival's last two moves, now threatens.
    Turnaround,
    Won,
    Lost,
    Drawn,
}

impl Moment {
    pub const ALL: [Moment; 9] = {
        use Moment::*;
        [Start, Threat, Block, Fork, Trap, Turnaround, Won, Lost, Drawn]
    };

    pub fn word(self) -> &'static str {
        [
            "start",
            "threat",
            "block",
            "fork",
            "trap",
            "turnaround",
            "won",
            "lost",
            "drawn",
        ][self as usize]
    }

    /// How many lines each rival has for it.
    pub fn lines(self) -> u8 {
        [5, 5, 5, 4, 3, 4, 4, 3, 2][self as usize]
    }

    /// What the latest move of a game gives the rival to talk about.
    pub fn of(game: &Game, player: Seat) -> Option<Moment> {
        if let Some(outcome) = game.outcome() {
            return Some(outcome.winner.map_or(
                Moment::Drawn,
                |seat| if seat == player { Moment::Lost } else { Moment::Won },
            ));
        }
        let Some(&mover) = game.movers().last() else {
            return Some(Moment::Start);
        };
        let position = game.position();
        // A threat means nothing beside a win that was left open.
        if winning_moves(position).next().is_some() {
            return None;
        }
        let was_threatened = |ago: usize| {
            let earlier = game.moves().len().checked_sub(ago).map(|plies| game.rewound(plies));
            earlier.is_some_and(|earlier| {
                earlier.to_move() == Some(player) && !standing_wins(earlier.position()).is_empty()
            })
        };
        match (mover == player, !standing_wins(position).is_empty()) {
            (true, true) if is_forked(position) => Some(Moment::Fork),
            (true, true) if was_threatened(1) || was_threatened(3) => Some(Moment::Turnaround),
            (true, _) => was_threatened(1).then_some(Moment::Block),
            (false, true) => Some(if is_forked(position) {
                Moment::Trap
            } else {
                Moment::Threat
            }),
            (false, false) => None,
        }
    }
}

/// One rival's lines: for each moment, those not yet drawn and the last that was.
#[derive(Clone, Debug, Default)]
pub struct ShuffleBag([(Vec<u8>, u8); Moment::ALL.len()]);

impl ShuffleBag {
    /// A line's number, from 1. None comes again until all have, and never twice running.
    pub fn draw(&mut self, moment: Moment, rng: &mut Rng) -> u8 {
        let (left, last) = &mut self.0[moment as usize];
        if left.is_empty() {
            left.extend(1..=moment.lines());
            rng.shuffle(left);
            if left.last() == Some(last) {
                left.reverse();
            }
        }
        *last = left.pop().unwrap_or(1);
        *last
    }
}
