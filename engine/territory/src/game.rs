//! A contract and all that was done in it.

use crate::{Action, ActionError, Board, Contract, Nodes, Position, Side, Verb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// When it was accepted, in milliseconds since 1970.
    pub id: u64,
    /// For a branch made in the study: the id of the contract that it comes from. A branch earns nothing.
    pub origin: Option<u64>,
    pub contract: Contract,
    actions: Vec<Action>,
    position: Position,
}

/// One action, with the positions on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub action: Action,
    pub before: Position,
    pub after: Position,
}

impl Moment {
    pub fn side(&self) -> Side {
        self.before.mover
    }

    pub fn is(&self, side: Side, verb: Verb) -> bool {
        self.side() == side && self.action.verb() == Some(verb)
    }

    pub fn cost(&self) -> u8 {
        if self.action.verb().is_some() {
            self.before.pool - self.after.pool
        } else {
            0
        }
    }

    /// The other side's nodes that it cut off.
    pub fn severed(&self) -> Nodes {
        let victim = self.side().other();
        self.after.cut_off(victim) - self.before.cut_off(victim)
    }

    /// Whether it is a contest that, with the side's others, would cut off more than they would alone.
    pub fn endangers_supply(&self, board: &Board) -> bool {
        let at_stake = |position: &Position| position.cut_by(board, self.side().other(), position.contested);
        self.action.verb() == Some(Verb::Contest) && !(at_stake(&self.after) - at_stake(&self.before)).is_empty()
    }

    pub fn ends_round(&self) -> bool {
        self.action == Action::Wait && self.side() == Side::Opponent
    }
}

impl Game {
    pub fn new(id: u64, contract: Contract) -> Game {
        Game {
            id,
            origin: None,
            position: Position::start(&contract),
            contract,
            actions: Vec::new(),
        }
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_over(&self) -> bool {
        self.position.outcome.is_some()
    }

    pub fn is_won(&self) -> bool {
        self.position
            .outcome
            .is_some_and(|outcome| outcome.winner == Side::Player)
    }

    pub fn play(&mut self, action: Action) -> Result<(), ActionError> {
        self.position.play(&self.contract, action)?;
        self.actions.push(action);
        Ok(())
    }

    /// Plays all of them, or none.
    pub fn play_all(&mut self, actions: &[Action]) -> Result<(), ActionError> {
        let mut position = self.position;
        actions
            .iter()
            .try_for_each(|&action| position.play(&self.contract, action))?;
        self.position = position;
        self.actions.extend(actions);
        Ok(())
    }

    pub fn moments(&self) -> impl Iterator<Item = Moment> {
        let mut position = Position::start(&self.contract);
        self.actions.iter().map_while(move |&action| {
            let before = position;
            position.play(&self.contract, action).ok()?;
            Some(Moment {
                action,
                before,
                after: position,
            })
        })
    }

    /// The game after its first so many actions.
    pub fn rewound(&self, count: usize) -> Game {
        let last = self.moments().take(count).last();
        let position = last.map_or_else(|| Position::start(&self.contract), |moment| moment.after);
        let actions = self.actions[..count.min(self.actions.len())].to_vec();
        Game {
            actions,
            position,
            contract: self.contract.clone(),
            ..*self
        }
    }

    /// How many actions came before a turn. Past the last turn, that is all of them.
    pub fn start_of(&self, turn: u8) -> usize {
        self.moments().take_while(|moment| moment.before.turn < turn).count()
    }

    /// This game at the point that another has reached: as far into the same side's same turn, or at its own end if that
    /// comes first.
    pub fn level_with(&self, other: &Game) -> Game {
        let half_turn = |position: &Position| (position.turn, position.mover as u8);
        let reached = half_turn(&other.position);
        let into_it = other
            .moments()
            .filter(|moment| half_turn(&moment.before) == reached)
            .count();
        let earlier = self
            .moments()
            .take_while(|moment| half_turn(&moment.before) < reached)
            .count();
        let within = self
            .moments()
            .skip(earlier)
            .take_while(|moment| half_turn(&moment.after) == reached);
        // A game that is over has played all of its last turn.
        self.rewound(earlier + within.take(if other.is_over() { usize::MAX } else { into_it }).count())
    }

    /// The game without the round that is under way.
    pub fn settled(&self) -> Game {
        self.rewound(if self.is_over() {
            self.actions.len()
        } else {
            self.start_of(self.position.turn)
        })
    }

    /// How many of the latest rounds, without a break, ended with a side's goal met, whether or not they counted.
    pub fn rounds_held(&self, side: Side) -> u8 {
        let ends = self.moments().filter(Moment::ends_round);
        ends.fold(0, |held, end| {
            if end.after.meets_goal(&self.contract, side) {
                held + 1
            } else {
                0
            }
        })
    }

    /// Scouting cannot be taken back, since its forecast has been seen.
    pub fn can_take_back(&self) -> bool {
        self.position.mover == Side::Player && matches!(self.actions.last(), Some(Action::On(..)))
    }
}
