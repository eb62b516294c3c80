//! The goal meter: how near the player is, and what is needed next.

use throughline_core::ui::{Meter, Pips};
use throughline_core::{Icon, t};
use throughline_territory::{Game, Reason, SIEGE_NODES, SPLIT_GROUPS, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct GoalView {
    /// One or two, side by side. Each is full when its condition is met.
    pub meters: Vec<Meter>,
    /// The rounds for which a goal has been held, if it has to be.
    pub held: Option<Pips>,
    pub status: String,
    /// `open`, `met` or `danger`.
    pub state: &'static str,
}

pub(crate) fn view(game: &Game) -> GoalView {
    let contract = &game.contract;
    let position = game.position();
    let is_met = |side| position.meets_goal(contract, side);
    let leader = if is_met(Side::Opponent) && !is_met(Side::Player) {
        Side::Opponent
    } else {
        Side::Player
    };
    let counted = position.streaks[leader as usize];
    // Rounds before the first check are shown too, since they lead to a concession.
    let held = game.rounds_held(leader).min(contract.checks);
    let is_lost = position.cannot_win(contract, Side::Player);
    let rounds = contract.checks.saturating_sub(counted);
    let can_still_hold = position.earliest_win(contract, Side::Player) <= contract.limit;
    let is_early = position.turn < contract.from;
    let status = match contract.scored_from() {
        _ if game.is_over() => t!(if game.is_won() { "ns-victory" } else { "ns-defeat" }),
        _ if is_lost => t!("ns-meter-lost"),
        Some(from) if contract.goal(Side::Player).is_none() && position.turn < from => {
            t!("ns-meter-scored-from", turn = from)
        }
        _ if leader == Side::Opponent && is_early => t!("ns-meter-they-lead", turn = contract.from),
        _ if leader == Side::Opponent => t!("ns-meter-they-hold", rounds = rounds),
        Some(_) if contract.goal(Side::Player).is_none() || !can_still_hold => {
            t!("ns-meter-score-decides", turn = contract.limit)
        }
        _ if is_met(Side::Player) && (is_early || held > counted) => {
            t!("ns-meter-early", turn = position.earliest_win(contract, Side::Player))
        }
        _ if is_met(Side::Player) => t!("ns-meter-hold", rounds = rounds),
        Some(from) if position.turn >= from => t!("ns-meter-or-score", turn = contract.limit),
        _ if contract.checks == 1 => t!("ns-meter-once", turn = contract.from.max(position.turn)),
        _ => t!("ns-meter-reach", rounds = contract.checks),
    };
    GoalView {
        meters: meters(game),
        held: (contract.goal(Side::Player).is_some() && contract.checks > 1).then(|| Pips {
            icon: Icon::Shield,
            filled: held.into(),
            total: contract.checks.into(),
            label: t!("ns-meter-held", held = held, rounds = contract.checks),
        }),
        status,
        state: match leader {
            _ if is_lost => "danger",
            Side::Opponent => "danger",
            Side::Player if is_met(Side::Player) => "met",
            Side::Player => "open",
        },
    }
}

fn meter(done: u32, total: u32, label: String) -> Meter {
    Meter {
        percent: (100 * done).checked_div(total).unwrap_or(0).min(100),
        label,
    }
}

fn meters(game: &Game) -> Vec<Meter> {
    let contract = &game.contract;
    let position = game.position();
    let board = &contract.board;
    let toward = |id: &str, have: u32, need: u32| meter(have, need, t!(id, have = have, need = need));
    let [own, theirs] = Side::BOTH.map(|side| position.supplied(side).len());
    let mut all = match contract.goal(Side::Player) {
        Some(Reason::Dominance) => vec![toward("ns-meter-nodes", own, contract.dominance(Side::Player))],
        Some(Reason::Siege) => {
            let (held, needed) = position.ring(board);
            let penned = t!("ns-meter-penned", have = theirs, need = SIEGE_NODES);
            vec![
                meter(SIEGE_NODES, theirs, penned),
                toward("ns-meter-ring", held, needed),
            ]
        }
        Some(_) => [
            ("ns-meter-their-groups", Side::Opponent),
            ("ns-meter-own-groups", Side::Player),
        ]
        .map(|(id, side)| toward(id, position.group_count(board, side) as u32, SPLIT_GROUPS as u32))
        .into(),
        None => Vec::new(),
    };
    if contract
        .scored_from()
        .is_some_and(|from| position.turn >= from || all.is_empty())
    {
        let [own, other] = position.scores.map(u32::from);
        all.push(meter(own, own + other, t!("ns-meter-score", own = own, other = other)));
    }
    all
}
