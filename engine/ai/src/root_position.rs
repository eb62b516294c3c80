//! A position as a search meets it, and the search position that suits it.

use throughline_rules::threats::{exposure, standing_wins};
use throughline_rules::{Cell, Family, Game, Goal, Move, Position, Stage};

use crate::columns::Columns;
use crate::falling::Falling;
use crate::lines::Lines;
use crate::net::Described;
use crate::network::AnyWeights;
use crate::plain::Plain;
use crate::small::quantum::Quantum;
use crate::tally::order_chaos::OrderChaos;
use crate::tally::qubic::Qubic;
use crate::tally::wild::Wild;
use crate::tree::{Opinions, SearchPosition, Table, Tree};
use crate::ultimate::Ultimate;
use crate::{Margins, Model, Network, SharedTable};

/// With more cells or bombs left than this, a search to the end would not finish, or would outrun its stack.
const MOST_MOVES_LEFT: u16 = 40;

/// How far to advance a search between two looks at the clock, for it to stop within a millisecond or two of its time.
///
/// The worst node of a plain search plays every move to look for a win, so its cost grows as the square of the usual one's.
pub fn nodes_between_clock_reads(game: &Game) -> u64 {
    (256 / RootPosition::new(game.position()).node_cost().pow(2)).max(1)
}

#[derive(Clone)]
pub(crate) struct RootPosition {
    pub position: Position,
    /// The last move on the board, and the one before it.
    pub recent: [Option<Move>; 2],
    /// Whether its searches use the game's large network, if that is at hand.
    pub uses_network: bool,
    pub shared: Option<SharedTable>,
    /// In place of the game's own.
    pub margins: Option<Margins>,
}

/// Something to do with whichever search position a model has.
pub(crate) trait PositionUser {
    type Result;

    fn with(self, search_position: impl SearchPosition + Described) -> Self::Result;
}

struct TreeBuilder<'a>(&'a [Move], Table, Option<Margins>);

impl PositionUser for TreeBuilder<'_> {
    type Result = Tree;

    fn with(self, search_position: impl SearchPosition + Described) -> Tree {
        Tree::new(search_position, self.0, self.1, self.2)
    }
}

impl RootPosition {
    pub fn new(position: &Position) -> RootPosition {
        RootPosition {
            position: position.clone(),
            recent: [None; 2],
            uses_network: false,
            shared: None,
            margins: None,
        }
    }

    pub fn of(game: &Game) -> RootPosition {
        let mut moves = game
            .moves()
            .iter()
            .rev()
            .copied()
            .filter(|played| !played.is_decision());
        RootPosition {
            recent: [moves.next(), moves.next()],
            ..RootPosition::new(game.position())
        }
    }

    /// Another position, to be searched in the same way.
    fn with(&self, position: Position, recent: [Option<Move>; 2]) -> RootPosition {
        RootPosition {
            position,
            recent,
            uses_network: self.uses_network,
            shared: self.shared.clone(),
            margins: self.margins,
        }
    }

    pub fn after(&self, played: Move) -> RootPosition {
        let recent = if played.is_decision() {
            self.recent
        } else {
            [Some(played), self.recent[0]]
        };
        self.with(self.position.after(played), recent)
    }

    /// As if the opening were over.
    pub fn without_opening(&self) -> RootPosition {
        self.with(self.position.without_opening(), self.recent)
    }

    /// The legal moves, without an opening's decisions.
    pub fn board_moves(&self) -> Vec<Move> {
        self.position
            .legal_moves()
            .into_iter()
            .filter(|played| !played.is_decision())
            .collect()
    }

    /// The move itself, unless it loses to a win in one. Then all is lost, but a person would still block something.
    pub fn last_stand(&self, played: Move) -> Move {
        let position = &self.position;
        let is_sensible = |&block: &Move| position.check(block).is_ok() && exposure(position, block) < u32::MAX;
        standing_wins(position)
            .into_iter()
            .filter(|_| exposure(position, played) > 0)
            .find(is_sensible)
            .unwrap_or(played)
    }

    fn is_small_wild(&self) -> bool {
        let position = &self.position;
        position.family() == Family::EitherMark && position.goal() == Goal::MakeLine && Wild::fits(position)
    }

    /// Whether a bot has time to search the game to its end.
    pub fn is_small(&self) -> bool {
        let bombs = self.position.powers().map_or([0; 2], |powers| powers.bombs);
        (self.position.board().shape().cell_count() <= 9 && bombs[0].max(bombs[1]) <= 3) || self.is_small_wild()
    }

    /// Whether a draw from here takes just as many plies as there are empty cells.
    pub fn draws_on_a_full_board(&self) -> bool {
        use Family::*;
        matches!(self.position.family(), Line | Falling | EitherMark | Renju | Caro)
            && self.position.stage() == Stage::Open
    }

    pub fn may_reach_the_end(&self) -> bool {
        let bombs = self
            .position
            .powers()
            .map_or(0, |powers| u16::from(powers.bombs[0]) + u16::from(powers.bombs[1]));
        self.position.board().empty_count() + 2 * bombs <= MOST_MOVES_LEFT && self.position.pop_out().is_none()
    }

    /// About how many times longer a node takes than in Gomoku with its small model.
    pub fn node_cost(&self) -> u64 {
        match Model::of(&self.position) {
            Some(model) => 1 + u64::from(model == Model::Pente) + u64::from(self.network().is_some()),
            None => 1 + u64::from(self.position.board().shape().cell_count()) / 12,
        }
    }

    fn network(&self) -> Option<&'static AnyWeights> {
        Network::of(&self.position).filter(|_| self.uses_network)?.weights()
    }

    pub fn recent_cells(&self) -> [Option<Cell>; 2] {
        self.recent.map(|played| played?.cells().next())
    }

    pub fn table(&self, nodes: u64) -> Table {
        Table::for_nodes(nodes, self.shared.as_ref())
    }

    pub fn with_search_position<U: PositionUser>(&self, model: Model, user: U) -> U::Result {
        let position = &self.position;
        let recent = self.recent_cells();
        let weights = self.network();
        match model {
            Model::Lines | Model::ShortLines | Model::Renju | Model::Caro => user.with(
                Lines::<false>::new(model, position, recent).with_network(weights.and_then(AnyWeights::for_grid)),
            ),
            Model::Pente => user
                .with(Lines::<true>::new(model, position, recent).with_network(weights.and_then(AnyWeights::for_grid))),
            Model::Falling => user.with(Falling::new(position)),
            Model::Rectangles | Model::PopOut => user.with(Columns::new(model, position)),
            Model::Ultimate => user.with(Ultimate::new(position, weights.and_then(AnyWeights::for_bags))),
            Model::Qubic => user.with(Qubic::new(position)),
            Model::OrderChaos => user.with(OrderChaos::new(position)),
        }
    }

    /// The strongest search that there is for this game, over these of its moves.
    pub fn tree(&self, moves: &[Move], nodes: u64) -> Tree {
        let position = &self.position;
        let mut table = self.table(nodes);
        table.opinions = self.network().map(|_| Opinions::for_nodes(nodes, self.shared.as_ref()));
        match (Model::of(position), position.quantum()) {
            (Some(model), _) => self.with_search_position(model, TreeBuilder(moves, table, self.margins)),
            (_, Some(rules)) => Tree::new(Quantum::new(position, rules), moves, table, self.margins),
            _ if self.is_small_wild() => Tree::new(Wild::new(position), moves, table, self.margins),
            _ => Tree::new(Plain::new(position, true), moves, table, self.margins),
        }
    }
}

#[cfg(test)]
mod tests {
    use throughline_rules::Rng;

    use super::*;
    use crate::tree::Code;

    /// The key after these further moves.
    struct KeyAfter<'a>(&'a [Move]);

    impl PositionUser for KeyAfter<'_> {
        type Result = u64;

        fn with(self, mut search_position: impl SearchPosition + Described) -> u64 {
            for &played in self.0 {
                search_position.status();
                search_position.make(Code::of(played).unwrap());
            }
            search_position.key()
        }
    }

    #[test]
    fn a_position_has_one_key_wherever_its_search_began() {
        let setups =
            "gomoku-15 grid-6 renju caro pente powers gravity gravity,size=9x7 pop-out ultimate qubic order-chaos";
        let mut wrong = Vec::new();
        for setup in setups.split(' ') {
            let mut game: Game = setup.parse().unwrap();
            let model = Model::of(game.position()).unwrap();
            let mut rng = Rng::new(1);
            for _ in 0..6 {
                game.play(*rng.pick(&game.legal_moves()).unwrap()).unwrap();
            }
            let key_from = |ply: usize| {
                RootPosition::of(&game.rewound(ply)).with_search_position(model, KeyAfter(&game.moves()[ply..]))
            };
            if [0, 2, 4].map(key_from) != [key_from(6); 3] {
                wrong.push(setup);
            }
        }
        assert_eq!(wrong, [""; 0]);
    }
}
