//! The game as a run has it, and the commands that change that copy.

use throughline_territory::{Action, Board, Game, Moment, Node, Position, Side, Verb};

use crate::ErrorKind;
use crate::error::{Outcome, Stop};
use crate::eval::Machine;
use crate::value::Value;
use crate::vocabulary::Type;

/// What a command, or a question about the whole board, costs.
pub(crate) const SURVEY_STEPS: usize = 40;
const END_TURNS: u8 = 10;

pub(crate) struct World<'a> {
    pub game: &'a Game,
    /// For a hook, these two are as they were at the time.
    pub position: Position,
    pub past: Vec<(Side, Action)>,
    /// The commands taken so far. `None` while none may be given.
    pub taken: Option<Vec<Action>>,
    pub can_scout: bool,
    pub forecast: Option<Vec<Action>>,
    pub said: Vec<String>,
}

impl<'a> World<'a> {
    /// At the game's start.
    pub fn new(game: &'a Game, can_scout: bool) -> World<'a> {
        World {
            game,
            position: Position::start(&game.contract),
            past: Vec::new(),
            taken: None,
            can_scout,
            forecast: None,
            said: Vec::new(),
        }
    }

    pub fn follow(&mut self, moment: &Moment) {
        self.position = moment.after;
        self.past.push((moment.side(), moment.action));
    }

    pub fn board(&self) -> &'a Board {
        &self.game.contract.board
    }

    /// The game's own, which anybody can see. Asymmetric's phases are its secret.
    pub fn phase(&self) -> &'static str {
        let position = &self.position;
        let limit = self.game.contract.limit;
        let has_neutral = self.board().nodes().iter().any(|node| position.owner(node).is_none());
        match position.turn {
            turn if turn <= limit / 3 && has_neutral => "opening",
            turn if turn + END_TURNS > limit => "end",
            _ => "middle",
        }
    }

    /// The player's, so none while the opponent is moving.
    pub fn legal_moves(&self) -> Vec<Action> {
        let own = self
            .position
            .choices(self.board())
            .filter(|_| self.position.mover == Side::Player);
        own.map(|(verb, node)| Action::On(verb, node)).collect()
    }

    pub fn node(&self, value: &Value<'a>) -> Outcome<Node> {
        value.choice(Type::Node, self.board().nodes().iter(), Node::name)
    }

    pub fn action(&self, value: &Value<'a>) -> Outcome<(Verb, Node)> {
        match value.items() {
            Ok([verb, node]) => Ok((verb.choice(Type::Verb, Verb::ALL, Verb::word)?, self.node(node)?)),
            _ => value.mismatch(Type::Move),
        }
    }

    /// False if the rules refuse it.
    pub fn take(&mut self, action: Action) -> bool {
        let is_allowed = self.position.mover == Side::Player && (self.can_scout || action != Action::Scout);
        let is_taken = is_allowed && self.position.play(&self.game.contract, action).is_ok();
        if is_taken {
            self.past.push((Side::Player, action));
            if let Some(taken) = &mut self.taken {
                taken.push(action);
            }
        }
        is_taken
    }

    /// The attack whose node's loss would cut off most. Of equals, a capture comes before a contest.
    fn best_cut(&self) -> Option<Action> {
        let attacks = self
            .legal_moves()
            .into_iter()
            .filter(|action| matches!(action.verb(), Some(Verb::Contest | Verb::Capture)));
        let harm = |action: &Action| {
            action.node().map_or(0, |node| {
                self.position.cut_by(self.board(), Side::Opponent, node.into()).len()
            })
        };
        attacks
            .filter(|action| harm(action) > 0)
            .min_by_key(|action| (std::cmp::Reverse(harm(action)), *action))
    }
}

impl<'a> Machine<'a> {
    pub fn command(&mut self, name: &str, arguments: &[Value<'a>]) -> Outcome<Value<'a>> {
        self.spend(SURVEY_STEPS)?;
        let world = &mut self.world;
        let action = match (name, arguments) {
            _ if world.taken.is_none() => return Err(ErrorKind::NotNow(name.to_owned()).into()),
            ("cut", _) => world.best_cut(),
            ("scout", _) => Some(Action::Scout),
            ("wait" | "resign", _) => {
                world.take(if name == "wait" { Action::Wait } else { Action::Resign });
                return Err(Stop::TurnOver);
            }
            ("play", [action]) => world.action(action).map(|(verb, node)| Some(Action::On(verb, node)))?,
            (_, [node, ..]) => Verb::ALL
                .into_iter()
                .find(|verb| verb.word() == name)
                .zip(Some(world.node(node)?))
                .map(|(verb, node)| Action::On(verb, node)),
            _ => None,
        };
        Ok(Value::Boolean(action.is_some_and(|action| world.take(action))))
    }
}
