//! What was done, in words: the latest turn under the map, and the turns before it.

use throughline_core::{t, text};
use throughline_territory::play::Forecast;
use throughline_territory::{Action, Game, Moment, Side};

use crate::analyst;
use crate::board::active::ActiveContract;
use crate::labels::{self, number};

/// An action that is repeated is told once, and the end of a turn only if that is all there was.
fn reports(turn: &[Moment]) -> impl Iterator<Item = String> {
    let runs = turn.chunk_by(|one, next| one.action == next.action);
    runs.filter(|run| run[0].action != Action::Wait || turn.len() == 1)
        .map(|run| match run.len() {
            1 => labels::report(&run[0]),
            times => t!("ns-did-again", action = labels::report(&run[0]), times = times),
        })
}

fn speaker(side: Side) -> String {
    t!(["ns-log-you", "ns-log-them"][side as usize])
}

/// Every turn, the latest first.
pub(crate) fn turns(game: &Game) -> Vec<String> {
    let moments = Vec::from_iter(game.moments());
    let told = |turn: &[Moment]| {
        let actions = format!("{} {}", speaker(turn[0].side()), labels::listed(reports(turn)));
        text::dotted([number(turn[0].before.turn), actions])
    };
    moments
        .chunk_by(|one, next| one.side() == next.side())
        .rev()
        .map(told)
        .collect()
}

pub(crate) fn forecast(forecast: &Forecast) -> String {
    t!(
        "ns-forecast",
        steps = labels::orders(&forecast.steps),
        next = labels::orders(&forecast.fallbacks)
    )
}

/// The latest actions, or the answer to a command, in pieces.
pub(crate) fn latest(active: &ActiveContract) -> Vec<String> {
    let game = &active.game;
    let position = game.position();
    if let Some(message) = active.message.clone().or_else(|| labels::ending(game)) {
        return vec![message];
    }
    if let Some(shown) = active
        .opponent
        .forecast(game)
        .filter(|_| game.actions().last() == Some(&Action::Scout))
    {
        return vec![forecast(shown)];
    }
    let turn = analyst::latest_turn(game);
    let side = turn.first().map_or(position.mover, Moment::side);
    let head = match (side, turn.is_empty()) {
        (Side::Player, true) if active.is_scripted() => t!("ns-refused-scripted"),
        (Side::Player, true) => t!("ns-log-begin"),
        _ => speaker(side) + " ",
    };
    let reports = reports(&turn).enumerate();
    let reports = reports.map(|(index, report)| {
        if index == 0 {
            report
        } else {
            t!("list-separator") + &report
        }
    });
    let has_passed = side == Side::Opponent && active.is_players_turn();
    [head]
        .into_iter()
        .chain(reports)
        .chain(has_passed.then(|| format!(". {}", prompt(game))))
        .collect()
}

/// What the player most needs to know as a turn begins.
fn prompt(game: &Game) -> String {
    let position = game.position();
    let attacked = position.contested & position.owned(Side::Player);
    let at_stake = position.cut_by(&game.contract.board, Side::Player, attacked);
    match position.breached {
        Some(node) => t!("ns-log-breach", node = node.to_string()),
        None if !at_stake.is_empty() => t!("ns-log-at-stake", count = at_stake.len()),
        None => t!("ns-log-turn", turn = position.turn),
    }
}
