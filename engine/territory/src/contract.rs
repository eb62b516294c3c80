//! The terms of a game: its goal, its opponent, its board and its length.

use std::fmt;
use std::ops::RangeInclusive;

use throughline_rules::Rng;

use crate::{Board, HOLDING_CHECKS, Side, Topology};

const HEAD_START_TURNS: u8 = 10;
/// At one check, whoever blundered into the hub at the right moment would win.
const SPLIT_CHECKS: u8 = 2;
/// So that a goal held on a chain wins on turn 20 at the earliest.
const CHAIN_CHECKED_FROM: u8 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Control,
    Encirclement,
    Severance,
    Marathon,
    /// The guided first contract.
    Training,
    /// The middle stage of a [chain](crate::mapping).
    Mapping,
    /// Control, played wholly by the player's script.
    Doctrine,
}

impl Kind {
    pub const OFFERED: [Kind; 4] = [Kind::Control, Kind::Encirclement, Kind::Severance, Kind::Marathon];
    /// These are offered beside the rest.
    pub const SPECIAL: [Kind; 2] = [Kind::Doctrine, Kind::Mapping];

    pub fn word(self) -> &'static str {
        [
            "control",
            "encirclement",
            "severance",
            "marathon",
            "training",
            "mapping",
            "doctrine",
        ][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Kind> {
        Kind::OFFERED
            .into_iter()
            .chain(Kind::SPECIAL)
            .chain([Kind::Training])
            .find(|kind| kind.word() == word)
    }

    pub fn threats(self) -> RangeInclusive<u8> {
        match self {
            Kind::Control | Kind::Doctrine => 1..=5,
            Kind::Mapping => 3..=5,
            Kind::Encirclement | Kind::Severance => 2..=4,
            Kind::Marathon => 4..=5,
            Kind::Training => 1..=1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Personality {
    Aggressive,
    Defensive,
    Adaptive,
    Asymmetric,
}

impl Personality {
    pub const ALL: [Personality; 4] = [
        Personality::Aggressive,
        Personality::Defensive,
        Personality::Adaptive,
        Personality::Asymmetric,
    ];

    pub fn word(self) -> &'static str {
        ["aggressive", "defensive", "adaptive", "asymmetric"][self as usize]
    }
}

/// What each random sequence under a contract's seed is for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Terms = 1,
    Slip,
    Plans,
    Playouts,
    Bluff,
    Firewall,
    Locks,
}

/// A contract as the contract board lists it. Its seed decides the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: Kind,
    pub threat: u8,
    pub seed: u64,
}

impl Offer {
    pub const TRAINING: Offer = Offer {
        kind: Kind::Training,
        threat: 1,
        seed: 0,
    };

    /// The reverse of its `Display`.
    pub fn read(text: &str) -> Option<Offer> {
        let [kind, threat, seed] = Vec::from_iter(text.split('-')).try_into().ok()?;
        let offer = Offer {
            kind: Kind::from_word(kind)?,
            threat: threat.parse().ok()?,
            seed: seed.parse().ok()?,
        };
        offer.kind.threats().contains(&offer.threat).then_some(offer)
    }

    pub(crate) fn rng(self, purpose: Purpose, turn: u8) -> Rng {
        // Streams under one seed are alike in their first numbers, so the seed is stirred as well.
        let stream = (purpose as u64) << 8 | u64::from(turn);
        Rng::stream(
            throughline_progress::hash(&(self.seed ^ stream << 48).to_le_bytes()),
            stream,
        )
    }

    fn draw(self, number: u8, bound: u32) -> u32 {
        self.rng(Purpose::Terms, number).below(bound)
    }

    /// A Mapping's threat is raised only by its first stage.
    pub fn as_offered(self) -> Offer {
        Offer {
            threat: if self.kind == Kind::Mapping {
                *self.kind.threats().start()
            } else {
                self.threat
            },
            ..self
        }
    }

    pub fn topology(self) -> Topology {
        match self.kind {
            Kind::Mapping => Topology::Mapping,
            Kind::Control | Kind::Doctrine => Topology::ALL[self.draw(0, 3) as usize],
            Kind::Encirclement => Topology::Clustered,
            Kind::Severance | Kind::Marathon => Topology::Radial,
            Kind::Training => Topology::Linear,
        }
    }

    pub fn is_large(self) -> bool {
        matches!(
            (self.kind, self.threat),
            (Kind::Control | Kind::Doctrine, 3..) | (Kind::Severance | Kind::Marathon, _)
        )
    }

    pub fn personality(self) -> Personality {
        match (self.kind, self.threat) {
            (Kind::Mapping, _) => Personality::Defensive,
            (Kind::Marathon, _) | (_, 5..) => Personality::Asymmetric,
            (Kind::Encirclement | Kind::Severance, 4) => Personality::Adaptive,
            (_, ..=1) => Personality::Aggressive,
            (_, threat) => Personality::ALL[usize::from(threat) - 2 + self.draw(1, 2) as usize],
        }
    }

    pub fn limit(self) -> u8 {
        match self.kind {
            Kind::Mapping => 30,
            Kind::Control | Kind::Doctrine if self.topology() == Topology::Linear => 20 + 2 * self.threat,
            Kind::Control | Kind::Doctrine => 20 + 6 * self.threat,
            Kind::Encirclement => 35 + 4 * self.threat,
            Kind::Severance => 30 + 3 * self.threat,
            Kind::Marathon => 50 + self.draw(2, 51) as u8,
            Kind::Training => 9,
        }
    }

    pub fn contract(self) -> Contract {
        self.on(match self.kind {
            Kind::Training => crate::training::board(),
            _ => Board::generate(self.topology(), self.is_large(), self.seed),
        })
    }

    pub fn on(self, board: Board) -> Contract {
        let limit = self.limit();
        let from = match self.kind {
            Kind::Control | Kind::Doctrine if self.topology() == Topology::Linear => CHAIN_CHECKED_FROM,
            Kind::Control | Kind::Doctrine => (u32::from(limit) * 3 / 5) as u8,
            Kind::Encirclement | Kind::Severance | Kind::Mapping => 11,
            Kind::Marathon | Kind::Training => 1,
        };
        Contract {
            offer: self,
            personality: self.personality(),
            limit,
            from,
            checks: if self.kind == Kind::Severance {
                SPLIT_CHECKS
            } else {
                HOLDING_CHECKS
            },
            board,
        }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}-{}", self.kind.word(), self.threat, self.seed)
    }
}

/// All of it is saved, so that a later generator does not change a game already begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contract {
    pub offer: Offer,
    pub personality: Personality,
    /// The last turn.
    pub limit: u8,
    /// The first turn on which goals are checked.
    pub from: u8,
    /// How many checks running a goal must be met at.
    pub checks: u8,
    pub board: Board,
}

impl Contract {
    /// A game for the score, in which neither seat loses or gains an action.
    pub fn even(board: Board, limit: u8) -> Contract {
        let offer = Offer {
            kind: Kind::Marathon,
            threat: 4,
            seed: 0,
        };
        Contract {
            offer,
            personality: Personality::Adaptive,
            limit,
            from: 1,
            checks: HOLDING_CHECKS,
            board,
        }
    }

    /// Asymmetric's phase on a turn, from 0: it consolidates, expands, and then cuts supply.
    pub fn phase(&self, turn: u8) -> Option<usize> {
        (self.personality == Personality::Asymmetric).then_some(usize::from(turn > 10) + usize::from(turn > 25))
    }

    /// Whether the side has an extra action on this turn, for having broken in.
    pub fn has_head_start(&self, side: Side, turn: u8) -> bool {
        self.offer.kind == Kind::Mapping && side == Side::Player && turn <= HEAD_START_TURNS
    }

    /// A side's actions on a turn, before any that it saved.
    pub(crate) fn allowance(&self, side: Side, turn: u8) -> u8 {
        if self.has_head_start(side, turn) {
            return 4;
        }
        if side == Side::Player {
            return if turn == 1 { 2 } else { 3 };
        }
        let chance = if self.offer.kind == Kind::Training {
            0
        } else {
            [50, 25, 10, 0, 0][usize::from(self.offer.threat) - 1]
        };
        let slips = chance > 0 && self.offer.rng(Purpose::Slip, turn).below(100) < chance;
        let is_expanding =
            self.phase(turn) == Some(1) && (turn % 3 == 2 || self.offer.threat == 5 && turn.is_multiple_of(3));
        let has_extra = is_expanding || self.phase(turn) == Some(2);
        3 + u8::from(has_extra) - u8::from(slips)
    }
}
