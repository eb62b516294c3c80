//! The names of Nodespace's things, and sentences about its actions.

use throughline_core::t;
use throughline_territory::{
    Action, ActionError, Contract, Game, Kind, Moment, Node, Reason, SIEGE_NODES, SPLIT_GROUPS, Side,
};

/// A message whose id is made of a family's name and one of the engine's words.
pub(crate) fn named(family: &str, word: &str) -> String {
    t!(&format!("ns-{family}-{word}"))
}

pub(crate) fn number(number: impl Into<i64>) -> String {
    t!("number", number = number.into())
}

pub(crate) fn listed(items: impl Iterator<Item = String>) -> String {
    Some(Vec::from_iter(items).join(&t!("list-separator")))
        .filter(|list| !list.is_empty())
        .unwrap_or_else(|| t!("ns-none"))
}

pub(crate) fn in_order(nodes: impl Iterator<Item = Node>) -> Vec<Node> {
    let mut nodes = Vec::from_iter(nodes);
    nodes.sort_unstable_by_key(|node| node.name());
    nodes
}

/// In alphabetical order.
pub(crate) fn nodes(nodes: impl Iterator<Item = Node>) -> String {
    listed(in_order(nodes).iter().map(Node::to_string))
}

pub(crate) fn owner(side: Option<Side>) -> String {
    t!(side.map_or("ns-neutral", |side| ["ns-yours", "ns-theirs"][side as usize]))
}

pub(crate) fn title(kind: &str, threat: u8) -> String {
    match Kind::from_word(kind) {
        Some(Kind::Training) => named("kind", kind),
        known => {
            t!(
                "ns-kind-at",
                kind = known.map_or_else(|| t!("ns-contract"), |_| named("kind", kind)),
                threat = threat
            )
        }
    }
}

/// An action as it is asked for: "Claim C".
pub(crate) fn order(action: Action) -> String {
    match action {
        Action::On(verb, node) => t!(&format!("ns-do-{}", verb.word()), node = node.to_string()),
        Action::Scout => t!("ns-scout"),
        Action::Wait => t!("ns-end-turn"),
        Action::Resign => t!("ns-abandon"),
    }
}

pub(crate) fn orders(actions: &[Action]) -> String {
    listed(actions.iter().copied().map(order))
}

/// An action as it is reported: "claimed C".
pub(crate) fn report(moment: &Moment) -> String {
    match moment.action {
        Action::On(_, node) if !moment.severed().is_empty() => {
            t!(
                "ns-did-cut",
                node = node.to_string(),
                nodes = nodes(moment.severed().iter())
            )
        }
        Action::On(verb, node) => t!(&format!("ns-did-{}", verb.word()), node = node.to_string()),
        action => named("did", &action.to_string()),
    }
}

pub(crate) fn error(game: &Game, action: Action, error: ActionError) -> String {
    let position = game.position();
    match (error, action) {
        (ActionError::TooDear, _) if position.pool == 0 => t!("ns-refused-spent"),
        (ActionError::TooDear, Action::On(verb, node)) => {
            t!(
                "ns-refused-dear",
                cost = position.cost(&game.contract.board, verb, node),
                left = position.pool
            )
        }
        (ActionError::CannotScout, _) if position.turn < position.next_scouting() => {
            t!("ns-refused-resting", turn = position.next_scouting())
        }
        (ActionError::CannotScout, _) => t!("ns-refused-acted"),
        (ActionError::Over, _) => t!("ns-refused-over"),
        (ActionError::Core, _) => t!("ns-refused-core"),
        (ActionError::NoSource, _) => t!("ns-refused-source"),
        (ActionError::Firewall, _) => t!("ns-refused-firewall"),
        (ActionError::CutOff, _) => t!("ns-refused-cut-off"),
        (ActionError::FullyFortified, _) => t!("ns-refused-fortified"),
        (ActionError::NotRipe, _) => t!("ns-refused-unripe"),
        (ActionError::WrongVerb | ActionError::TooDear, _) => t!("ns-refused-changed"),
    }
}

/// The goal in one sentence.
pub(crate) fn goal(contract: &Contract) -> String {
    let is_split_held = contract.offer.kind == Kind::Severance && contract.checks > 1;
    t!(
        &format!(
            "ns-goal-{}",
            if is_split_held {
                "severance-held"
            } else {
                contract.offer.kind.word()
            }
        ),
        nodes = contract.dominance(Side::Player),
        size = contract.board.size(),
        checks = contract.checks,
        siege = SIEGE_NODES,
        groups = SPLIT_GROUPS,
    )
}

/// How a finished game ended, in one sentence.
pub(crate) fn ending(game: &Game) -> Option<String> {
    let position = game.position();
    let outcome = game.position().outcome?;
    let reason = match outcome.reason {
        Reason::Dominance => "dominance",
        Reason::Siege => "siege",
        Reason::Split => "split",
        Reason::Score => "score",
        Reason::OutOfTurns => "turns",
        Reason::Resigned => "resigned",
    };
    let id = format!("ns-{}-by-{reason}", if game.is_won() { "won" } else { "lost" });
    Some(t!(
        &id,
        turn = position.turn,
        own = position.scores[0],
        other = position.scores[1]
    ))
}
