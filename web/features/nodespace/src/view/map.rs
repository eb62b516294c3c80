//! The graph, as shapes. Nothing about a node is told by colour alone.

use std::rc::Rc;

use throughline_core::{t, text};
use throughline_territory::board::Point;
use throughline_territory::{Board, Contract, Node, Nodes, Position, Side};

use crate::labels;

#[derive(Clone, Debug, PartialEq)]
pub struct MapView {
    pub label: String,
    pub edges: Vec<EdgeView>,
    pub nodes: Vec<NodeView>,
    /// The selected node, if the map can be played on.
    pub cursor: Option<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EdgeView {
    pub ends: [Point; 2],
    /// For the stylesheet: whose supply it carries, or that it is on a path.
    pub look: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeView {
    pub node: Node,
    pub point: Point,
    /// `own`, `enemy` or `neutral`.
    pub owner: &'static str,
    /// The names of its shapes, from the bottom up.
    pub shapes: Vec<&'static str>,
    /// A figure in its corner: a cost, or its influence.
    pub badge: Option<String>,
    /// From −100 to 100, while influence is shown.
    pub pull: Option<i32>,
    /// Empty unless it can be pressed.
    pub label: String,
}

impl NodeView {
    fn new(node: Node, point: Point, owner: Option<Side>, shapes: Vec<&'static str>) -> NodeView {
        let owner = owner.map_or("neutral", |side| ["own", "enemy"][side as usize]);
        NodeView {
            node,
            point,
            owner,
            shapes,
            badge: None,
            pull: None,
            label: String::new(),
        }
    }
}

impl MapView {
    pub(crate) fn new(board: &Board, position: &Position) -> MapView {
        let bridges = position.bridges(board, Side::Player) | position.bridges(board, Side::Opponent);
        let draw = |node: Node| {
            let owner = position.owner(node);
            let shapes = [
                ("firewall", board.is_firewall(node)),
                (owner.map_or("spot", |side| ["disc", "diamond"][side as usize]), true),
                (
                    if owner == Some(Side::Player) {
                        "own-core"
                    } else {
                        "enemy-core"
                    },
                    board.is_core(node),
                ),
                ("cut", owner.is_some_and(|side| position.cut_off(side).has(node))),
                (
                    ["", "level-1", "level-2", "level-3"][usize::from(position.level(node))],
                    position.level(node) > 0,
                ),
                ("contest", position.contested.has(node)),
                ("brace", position.braced.has(node)),
                ("bridge", bridges.has(node)),
            ];
            NodeView::new(
                node,
                board.point(node),
                owner,
                shapes
                    .into_iter()
                    .filter_map(|(name, is_on)| is_on.then_some(name))
                    .collect(),
            )
        };
        let edge = |(one, other): (Node, Node)| {
            let carrier = Side::BOTH
                .into_iter()
                .find(|&side| position.supplied(side).has(one) && position.supplied(side).has(other));
            EdgeView {
                ends: [board.point(one), board.point(other)],
                look: carrier.map_or("idle", |side| ["own", "enemy"][side as usize]),
            }
        };
        let [own, theirs] = Side::BOTH.map(|side| labels::nodes(position.owned(side).iter()));
        MapView {
            label: t!("ns-map", own = own, theirs = theirs),
            edges: board.edges().map(edge).collect(),
            nodes: board.nodes().iter().map(draw).collect(),
            cursor: None,
        }
    }

    pub(crate) fn opening(contract: &Contract) -> Rc<MapView> {
        MapView::new(&contract.board, &Position::start(contract)).into()
    }

    pub(crate) fn marking(mut self, nodes: Nodes, shape: &'static str) -> MapView {
        for view in self.nodes.iter_mut().filter(|view| nodes.has(view.node)) {
            view.shapes.insert(0, shape);
        }
        self
    }
}

/// All that a node's shapes show, in words.
pub(crate) fn describe(board: &Board, position: &Position, node: Node) -> String {
    let owner = position.owner(node);
    let states = [
        ("ns-is-core", board.is_core(node)),
        ("ns-is-firewall", board.is_firewall(node)),
        (
            "ns-is-cut-off",
            owner.is_some_and(|side| position.cut_off(side).has(node)),
        ),
        ("ns-is-level", position.level(node) > 0),
        ("ns-is-contested", position.contested.has(node)),
        ("ns-is-braced", position.braced.has(node)),
        (
            "ns-is-bridge",
            owner.is_some_and(|side| position.bridges(board, side).has(node)),
        ),
    ];
    let states = states
        .into_iter()
        .filter(|&(_, is_so)| is_so)
        .map(|(id, _)| t!(id, level = position.level(node)));
    text::dotted([labels::owner(owner)].into_iter().chain(states))
}

pub(crate) fn legend(board: &Board) -> Vec<(NodeView, String)> {
    let own = Some(Side::Player);
    let enemy = Some(Side::Opponent);
    let entries: [(_, &[&str], _); 14] = [
        (own, &["disc"], "own"),
        (enemy, &["diamond"], "enemy"),
        (None, &["spot"], "neutral"),
        (own, &["disc", "own-core"], "core"),
        (own, &["disc", "level-2"], "level"),
        (own, &["disc", "cut"], "cut"),
        (enemy, &["diamond", "contest"], "contest"),
        (own, &["disc", "level-1", "contest", "brace"], "brace"),
        (own, &["disc", "bridge"], "bridge"),
        (None, &["forecast", "spot"], "forecast"),
        (None, &["fallback", "spot"], "fallback"),
        (enemy, &["stake", "diamond"], "stake"),
        (None, &["flag", "spot"], "flag"),
        (None, &["firewall", "spot"], "firewall"),
    ];
    entries
        .into_iter()
        .filter(|&(.., word)| word != "firewall" || board.nodes().iter().any(|node| board.is_firewall(node)))
        .map(|(owner, shapes, word)| {
            (
                NodeView::new(Node(0), (0, 0), owner, shapes.into()),
                labels::named("legend", word),
            )
        })
        .collect()
}
