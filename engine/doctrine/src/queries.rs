//! Questions about the game. Each answers only with what the deck shows the player.

use throughline_territory::board::Compass;
use throughline_territory::insight::{influence, price, region};
use throughline_territory::{Action, Node, Nodes, Reason, Side, play};

use crate::ErrorKind;
use crate::error::Outcome;
use crate::eval::Machine;
use crate::value::{Value, words_of};
use crate::vocabulary::Type;
use crate::world::SURVEY_STEPS;

/// The fields of `node`, and the words that answer them.
const FIELDS: [(&str, &str); 7] = [
    ("owner", "owner"),
    ("level", "level"),
    ("defence", "defence"),
    ("supplied", "supplied?"),
    ("contested", "contested?"),
    ("braced", "braced?"),
    ("core", "core?"),
];
/// More than any node that can be taken costs.
const CORE_PRICE: u8 = 99;

fn side_word(side: Option<Side>) -> &'static str {
    side.map_or("neutral", |side| ["me", "them"][side as usize])
}

fn side(value: &Value) -> Outcome<Option<Side>> {
    value.choice(Type::Side, [Some(Side::Player), Some(Side::Opponent), None], side_word)
}

fn number<'a>(number: impl Into<f64>) -> Outcome<Value<'a>> {
    Ok(Value::Number(number.into()))
}

impl<'a> Machine<'a> {
    fn nodes(&mut self, nodes: Nodes) -> Outcome<Value<'a>> {
        self.list(nodes.iter().map(Value::from))
    }

    fn table(&mut self, rows: impl IntoIterator<Item = Vec<Value<'a>>>) -> Outcome<Value<'a>> {
        let rows = rows
            .into_iter()
            .map(|row| self.list(row))
            .collect::<Outcome<Vec<_>>>()?;
        self.list(rows)
    }

    fn about_node(&mut self, name: &str, node: Node) -> Outcome<Value<'a>> {
        let board = self.world.board();
        let position = self.world.position;
        let owner = position.owner(node);
        match name {
            "owner" => Ok(Value::Keyword(side_word(owner))),
            "neighbours" => self.nodes(board.neighbours(node)),
            "cuts" => self.nodes(owner.map_or(Nodes::NONE, |owner| position.cut_by(board, owner, node.into()))),
            "price" => number(price(board, &position, node).unwrap_or(CORE_PRICE)),
            "influence" => number(influence(board, &position, node)),
            "level" => number(position.level(node)),
            "defence" => number(position.defence(board, node)),
            "contested?" => Ok(Value::Boolean(position.contested.has(node))),
            "supplied?" => Ok(Value::Boolean(
                owner.is_some_and(|owner| position.supplied(owner).has(node)),
            )),
            "braced?" => Ok(Value::Boolean(position.braced.has(node))),
            "core?" => Ok(Value::Boolean(board.is_core(node))),
            "group" => self.nodes(region(board, &position, node)),
            "liberties" => {
                let group = region(board, &position, node);
                self.nodes(board.around(group) - group - position.owned(Side::Player) - position.owned(Side::Opponent))
            }
            "node" => {
                let fields = FIELDS.map(|(key, word)| Ok(vec![Value::Keyword(key), self.about_node(word, node)?]));
                self.table(fields.into_iter().collect::<Outcome<Vec<_>>>()?)
            }
            _ => Err(ErrorKind::Unknown(name.to_owned()).into()),
        }
    }

    /// The enemy nodes that touch the player's, and the player's that are contested, which lie this way from the middle of those supplied.
    fn encroachment(&self, way: Compass) -> u32 {
        let board = self.world.board();
        let position = &self.world.position;
        let own = position.owned(Side::Player);
        let home = position.supplied(Side::Player);
        let (x, y) = home
            .iter()
            .map(|node| board.point(node))
            .fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        let lies_that_way = |&node: &Node| {
            let point = board.point(node);
            let count = home.len() as i32;
            Compass::of((point.0 * count - x, point.1 * count - y)) == way
        };
        ((board.around(own) & position.owned(Side::Opponent)) | (position.contested & own))
            .iter()
            .filter(lies_that_way)
            .count() as u32
    }

    /// It is worked out once, and only for the present turn: a hook that looks back is shown none.
    fn forecast(&mut self) -> Vec<Action> {
        let world = &mut self.world;
        let is_shown = world.position.scouted_on == Some(world.game.position().turn)
            && world.position.turn == world.game.position().turn;
        if is_shown {
            world
                .forecast
                .get_or_insert_with(|| play::forecast(world.game).steps)
                .clone()
        } else {
            Vec::new()
        }
    }

    /// The number of arguments has been checked.
    pub fn query(&mut self, name: &str, arguments: &[Value<'a>]) -> Outcome<Value<'a>> {
        let is_survey = matches!(
            name,
            "legal-moves" | "chokepoints" | "influence-map" | "encroachment" | "history" | "forecast"
        );
        self.spend(if is_survey { SURVEY_STEPS } else { 2 })?;
        let board = self.world.board();
        let position = self.world.position;
        match (name, arguments) {
            ("verb", [action]) => self.world.action(action).map(|(verb, _)| Value::Keyword(verb.word())),
            ("target", [action]) => self.world.action(action).map(|(_, node)| node.into()),
            ("cost", [action]) => self
                .world
                .action(action)
                .and_then(|(verb, node)| number(position.cost(board, verb, node))),
            ("nodes", [owner]) => {
                let owner = side(owner)?;
                self.nodes(
                    board
                        .nodes()
                        .iter()
                        .filter(|&node| position.owner(node) == owner)
                        .collect(),
                )
            }
            ("chokepoints", [owner]) => {
                self.nodes(side(owner)?.map_or(Nodes::NONE, |owner| position.bridges(board, owner)))
            }
            ("score", [owner]) => number(side(owner)?.map_or(0, |owner| position.supplied(owner).len())),
            ("groups", [nodes]) => {
                self.spend(nodes.size())?;
                let nodes = nodes
                    .items()?
                    .iter()
                    .map(|node| self.world.node(node))
                    .collect::<Outcome<Nodes>>()?;
                self.table(board.groups(nodes).map(|group| group.iter().map(Value::from).collect()))
            }
            ("distance", [one, other]) => number(board.distance(self.world.node(one)?, self.world.node(other)?) as u32),
            ("encroachment", [way]) => {
                number(self.encroachment(way.choice(Type::Direction, Compass::ALL, Compass::word)?))
            }
            (_, [node]) => self.about_node(name, self.world.node(node)?),
            ("board", _) => self.nodes(board.nodes()),
            ("legal-moves", _) => self.table(self.world.legal_moves().into_iter().map(words_of)),
            ("influence-map", _) => self.table(
                board
                    .nodes()
                    .iter()
                    .map(|node| vec![node.into(), Value::Number(influence(board, &position, node).into())]),
            ),
            ("actions-left", _) => number(if position.mover == Side::Player {
                position.pool
            } else {
                0
            }),
            ("brace-cost", _) => number(board.brace),
            ("turn-count", _) => number(position.turn),
            ("phase", _) => Ok(Value::Keyword(self.world.phase())),
            ("goal", _) => Ok(Value::Keyword(match self.world.game.contract.goal(Side::Player) {
                Some(Reason::Dominance) => "dominance",
                Some(Reason::Siege) => "siege",
                Some(Reason::Split) => "split",
                _ => "score",
            })),
            ("history", _) => {
                let row = |&(side, action): &(Side, Action)| {
                    [vec![Value::Keyword(side_word(Some(side)))], words_of(action)].concat()
                };
                self.table(Vec::from_iter(self.world.past.iter().map(row)))
            }
            ("forecast", _) => {
                let steps = self.forecast();
                self.table(steps.into_iter().map(words_of))
            }
            _ => Err(ErrorKind::Unknown(name.to_owned()).into()),
        }
    }
}
