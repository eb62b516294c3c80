//! Batches of games, and what came of them.

use throughline_rules::Rng;

use super::Player;
use crate::{Action, Board, Contract, Game, Kind, Moment, Offer, Side, Topology, Verb};

/// A game has stalled if it ends on this many turns without a capture.
const STALL_TURNS: u8 = 10;
const DUEL_TURNS: u8 = 32;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub games: u32,
    pub seed: u64,
    /// Whether to use the fixed boards in place of generated ones.
    pub on_reference: bool,
}

/// What Asymmetric did in one of its phases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub turns: u32,
    pub contests: u32,
    /// Contests that would cut the player's supply, alone or with the others open.
    pub threats: u32,
    pub fortifications: u32,
    /// Captures that cut the player's supply.
    pub cuts: u32,
    /// The player's nodes that those cut off.
    pub severed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub stalls: u32,
    pub conceded: u32,
    /// Captures of the boards' key nodes.
    pub key_captures: u32,
    /// Games in which one side held the key nodes for longer, and how many of them that side won.
    pub key_holders: (u32, u32),
    /// Of each game, in turns, the shortest first.
    pub lengths: Vec<u8>,
    /// Games against Asymmetric, and how many of them reached its third phase.
    pub asymmetric: (u32, u32),
    pub phases: [Habits; 3],
}

impl Record {
    fn add(&mut self, game: &Game) {
        let last_turn = game.position().turn;
        let captures = game
            .moments()
            .filter(|moment| moment.action.verb() == Some(Verb::Capture));
        self.stalls += u32::from(captures.last().map_or(0, |moment| moment.before.turn) + STALL_TURNS <= last_turn);
        self.wins += u32::from(game.is_won());
        self.conceded += u32::from(game.actions().last() == Some(&Action::Resign));
        self.add_key_nodes(game);
        self.lengths
            .insert(self.lengths.partition_point(|&length| length < last_turn), last_turn);
        if let Some(last_phase) = game.contract.phase(last_turn) {
            self.asymmetric = (self.asymmetric.0 + 1, self.asymmetric.1 + u32::from(last_phase == 2));
            for moment in game.moments().filter(|moment| moment.side() == Side::Opponent) {
                self.phases[game.contract.phase(moment.before.turn).unwrap_or(0)].add(&game.contract.board, &moment);
            }
        }
    }

    fn add_key_nodes(&mut self, game: &Game) {
        let keys = game.contract.board.key_nodes();
        let is_key_capture =
            |moment: &Moment| matches!(moment.action, Action::On(Verb::Capture, node) if keys.has(node));
        self.key_captures += game.moments().filter(is_key_capture).count() as u32;
        let [own, theirs] = Side::BOTH.map(|side| {
            let ends = game.moments().filter(Moment::ends_round);
            ends.map(|end| (end.after.supplied(side) & keys).len()).sum::<u32>()
        });
        if own != theirs {
            self.key_holders.0 += 1;
            self.key_holders.1 += u32::from((own > theirs) == game.is_won());
        }
    }

    pub fn median_length(&self) -> u8 {
        self.lengths[self.lengths.len() / 2]
    }
}

impl Habits {
    fn add(&mut self, board: &Board, moment: &Moment) {
        self.turns += u32::from(moment.ends_round());
        self.contests += u32::from(moment.is(Side::Opponent, Verb::Contest));
        self.threats += u32::from(moment.endangers_supply(board));
        self.fortifications += u32::from(moment.is(Side::Opponent, Verb::Fortify));
        self.cuts += u32::from(!moment.severed().is_empty());
        self.severed += moment.severed().len();
    }
}

impl Trial {
    fn board(self, topology: Topology, is_large: bool, seed: u64) -> Board {
        (if self.on_reference {
            Board::reference
        } else {
            Board::generate
        })(topology, is_large, seed)
    }

    fn run(self, player: Player, rival: Option<Player>, contract: impl Fn(u64) -> Contract) -> Record {
        let mut seeds = Rng::new(self.seed);
        let mut record = Record::default();
        for _ in 0..self.games {
            record.add(&player.play(contract(seeds.next_u64()), rival, &mut Rng::new(seeds.next_u64())));
        }
        record
    }

    /// With a topology, only offers on that one are played. The kind has to be one that is offered on it.
    pub fn contracts(self, player: Player, kind: Kind, threat: u8, topology: Option<Topology>) -> Record {
        self.run(player, None, |first_seed| {
            let mut offer = Offer {
                kind,
                threat,
                seed: first_seed,
            };
            while topology.is_some_and(|wanted| wanted != offer.topology()) {
                offer.seed = offer.seed.wrapping_add(1);
            }
            offer.on(self.board(offer.topology(), offer.is_large(), offer.seed))
        })
    }

    /// Two simulated players on equal terms. The wins are those of the first, who moves first.
    pub fn duel(self, [first, second]: [Player; 2], topology: Topology, is_large: bool) -> Record {
        self.run(first, Some(second), |seed| {
            Contract::even(self.board(topology, is_large, seed), DUEL_TURNS)
        })
    }
}
