//! What a run can find, and what each does to a game.

use throughline_rules::starts::{add_handicap, scatter_rocks};
use throughline_rules::{Rng, Seat};

use crate::Encounter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relic {
    Bomb,
    Wall,
    /// The bot's starting marks turn to rocks, and more fall.
    Rockfall,
    /// An extra mark.
    Seed,
    /// The first move.
    Banner,
    Lantern,
    Hourglass,
    /// Elites and the boss play a level lower.
    Lullaby,
    Heart,
    /// Takes the next loss.
    Shield,
    /// A draw counts as a win.
    Truce,
    /// A rest heals every heart.
    Kettle,
    /// Any room of the next floor can be entered.
    Compass,
    /// Beating an elite heals a heart.
    Trophy,
}

impl Relic {
    pub const ALL: [Relic; 14] = {
        use Relic::*;
        [
            Bomb, Wall, Rockfall, Seed, Banner, Lantern, Hourglass, Lullaby, Heart, Shield, Truce, Kettle, Compass,
            Trophy,
        ]
    };

    pub fn word(self) -> &'static str {
        const WORDS: [&str; Relic::ALL.len()] = [
            "bomb",
            "wall",
            "rockfall",
            "seed",
            "banner",
            "lantern",
            "hourglass",
            "lullaby",
            "heart",
            "shield",
            "truce",
            "kettle",
            "compass",
            "trophy",
        ];
        WORDS[self as usize]
    }

    pub(super) fn change(self, encounter: &mut Encounter, is_elite: bool, rng: &mut Rng) {
        let setup = &mut encounter.setup;
        match self {
            Relic::Bomb if setup.mode.takes.charges => setup.bombs[0] += 1,
            Relic::Wall if setup.mode.takes.charges => setup.walls[0] += 2,
            Relic::Rockfall if setup.mode.takes.rocks => {
                if setup.rocks.is_empty() {
                    scatter_rocks(setup, rng);
                }
                setup.rocks.append(&mut setup.marks[1]);
            }
            Relic::Seed => drop(add_handicap(setup, Seat::One, 1)),
            Relic::Banner => setup.turn = Seat::One,
            Relic::Lantern => encounter.allows_hints = true,
            Relic::Hourglass => encounter.allows_undo = true,
            Relic::Lullaby if is_elite => encounter.level -= 1,
            _ => {}
        }
    }
}
