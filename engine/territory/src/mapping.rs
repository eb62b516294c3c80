//! Network Mapping: an intrusion, the territory that it finds, and a sabotage from what was held.

use throughline_progress::{Close, Settlement};

use crate::career::{Pay, Standing};
use crate::chain::{Cartridge, Lock, Locks, Record, Then};
use crate::contract::Purpose;
use crate::{Action, Game, Kind, Node, Offer, Side};

pub const FLAWLESS_BONUS: u32 = 400;
/// The mistakes at which the threat rises by one.
pub const ALARMS: [u32; 2] = [1, 3];

pub type Mapping = Then<Intrusion, Then<Territory, Sabotage>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intrusion {
    seed: u64,
    pub locks: Locks,
}

impl Intrusion {
    /// The next stage's terms, as the mistakes so far leave them.
    pub fn offer(&self) -> Offer {
        let raised = ALARMS.iter().filter(|&&alarm| self.locks.mistakes >= alarm).count() as u8;
        Offer {
            kind: Kind::Mapping,
            threat: Kind::Mapping.threats().start() + raised,
            seed: self.seed,
        }
    }
}

impl Cartridge for Intrusion {
    type Given = Offer;
    type Handover = Offer;

    fn load(offer: Offer, record: &mut Record) -> Intrusion {
        let mut rng = offer.rng(Purpose::Locks, 0);
        let lengths = &[2, 2, 3][rng.below(2) as usize..];
        Intrusion {
            seed: offer.seed,
            locks: Locks::load(
                lengths
                    .iter()
                    .map(|&moves| Lock {
                        key: rng.next_u32(),
                        moves,
                    })
                    .collect(),
                record,
            ),
        }
    }

    fn handover(&self) -> Option<Offer> {
        self.locks.current().is_none().then(|| self.offer())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Territory {
    pub offer: Offer,
    /// `None` until it is begun.
    pub game: Option<Game>,
}

impl Cartridge for Territory {
    type Given = Offer;
    /// The game that was won, whose last position has the nodes held.
    type Handover = Game;

    fn load(offer: Offer, record: &mut Record) -> Territory {
        Territory {
            offer: record.game.map_or(offer, |game| game.contract.offer),
            game: record.game.cloned(),
        }
    }

    fn handover(&self) -> Option<Game> {
        self.game.clone().filter(Game::is_won)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sabotage {
    pub game: Game,
    /// One for each puzzle: the held nodes nearest to the opponent's core.
    pub targets: Vec<Node>,
    pub locks: Locks,
}

impl Cartridge for Sabotage {
    type Given = Game;
    type Handover = Pay;

    fn load(game: Game, record: &mut Record) -> Sabotage {
        let board = &game.contract.board;
        let position = game.position();
        let mut rng = game.contract.offer.rng(Purpose::Locks, 1);
        let mut targets = Vec::from_iter(position.supplied(Side::Player).iter());
        targets.sort_by_key(|&node| board.distance(board.core(Side::Opponent), node));
        targets.truncate(1 + rng.below(2) as usize);
        // A fortified node is a better place to work from.
        let lock = |&node: &Node| Lock {
            key: rng.next_u32() ^ u32::from(node.0),
            moves: if position.level(node) > 0 { 2 } else { 3 },
        };
        Sabotage {
            locks: Locks::load(targets.iter().map(lock).collect(), record),
            targets,
            game,
        }
    }

    fn handover(&self) -> Option<Pay> {
        let flawless = if self.locks.mistakes == 0 { FLAWLESS_BONUS } else { 0 };
        self.locks.current().is_none().then(|| Pay {
            flawless,
            ..Pay::earned(&self.game)
        })
    }
}

impl Mapping {
    pub fn replay(seed: u64, steps: &str, game: Option<&Game>) -> Mapping {
        let offer = Offer {
            kind: Kind::Mapping,
            threat: 0,
            seed,
        }
        .as_offered();
        Mapping::load(
            offer,
            &mut Record {
                steps: steps.chars(),
                game,
            },
        )
    }

    pub fn territory(&self) -> Option<&Territory> {
        Some(&self.next.as_ref()?.first)
    }

    pub fn sabotage(&self) -> Option<&Sabotage> {
        self.next.as_ref()?.next.as_ref()
    }

    /// From 0.
    pub fn stage(&self) -> usize {
        usize::from(self.territory().is_some()) + usize::from(self.sabotage().is_some())
    }

    /// `None` in the middle stage.
    pub fn locks(&self) -> Option<&Locks> {
        self.sabotage()
            .map(|sabotage| &sabotage.locks)
            .or(self.next.is_none().then_some(&self.first.locks))
    }

    /// Once the last puzzle has fallen.
    pub fn settlement(&self, standing: &Standing, now: u64) -> Option<Settlement> {
        Some(Settlement {
            credits: self.handover()?.credits(),
            ..standing.settle(&self.sabotage()?.game, now)
        })
    }

    /// For giving up between the stages, or in one of puzzles.
    pub fn abandonment(&self, id: u64, standing: &Standing, now: u64) -> Settlement {
        let mut game = Game::new(id, self.first.offer().contract());
        let _ = game.play(Action::Resign);
        let turns = self
            .territory()
            .and_then(|stage| stage.game.as_ref())
            .map_or(1, |game| game.position().turn);
        Settlement {
            close: Close::Abandoned,
            turns,
            ..standing.settle(&game, now)
        }
    }
}
