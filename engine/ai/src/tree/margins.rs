//! A search's pruning as a list of named numbers, so that tools can vary it.

use std::fmt;
use std::ops::RangeInclusive;

use throughline_rules::Game;

use super::Pruning;
use crate::root_position::RootPosition;

/// One number that can be varied.
pub struct Knob {
    pub name: &'static str,
    /// A change that is large enough to show in play.
    pub step: i32,
    pub range: RangeInclusive<i32>,
    field: fn(&mut Pruning) -> &mut i32,
}

const fn knob(name: &'static str, step: i32, range: RangeInclusive<i32>, field: fn(&mut Pruning) -> &mut i32) -> Knob {
    Knob {
        name,
        step,
        range,
        field,
    }
}

/// How boldly a search prunes. It prints as `NAME=VALUE` for each knob, with commas between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins(Pruning);

impl Margins {
    pub const KNOBS: [Knob; 23] = [
        knob("futility_margin", 25, 10..=500, |all| &mut all.futility_margin),
        knob("moves", 1, 1..=16, |all| &mut all.moves.0),
        knob("more_moves", 1, 0..=8, |all| &mut all.moves.1),
        knob("policy_gap", 50, 30..=600, |all| &mut all.policy_gap.0),
        knob("more_policy_gap", 25, 0..=200, |all| &mut all.policy_gap.1),
        knob("late_reduction", 3, 0..=20, |all| &mut all.late_reduction),
        knob("policy_reduction", 3, 0..=40, |all| &mut all.policy_reduction),
        knob("history", 35, 0..=300, |all| &mut all.history),
        knob("quiet_cost", 3, 4..=30, |all| &mut all.refinements.quiet_cost),
        knob("threatened_cost", 4, -4..=24, |all| {
            &mut all.refinements.threatened_cost
        }),
        knob("forced_cost", 3, -10..=10, |all| &mut all.refinements.forced_cost),
        knob("doubt_cost", 3, 0..=20, |all| &mut all.refinements.doubt_cost),
        knob("unknown_cost", 5, 0..=24, |all| &mut all.refinements.unknown_cost),
        knob("threatened_reach", 7, 0..=60, |all| {
            &mut all.refinements.threatened_reach
        }),
        knob("reach", 12, 0..=100, |all| &mut all.refinements.reach),
        knob("futility_depth", 5, 0..=40, |all| &mut all.refinements.futility_depth),
        knob("most_pruned_depth", 25, 16..=200, |all| {
            &mut all.refinements.most_pruned_depth
        }),
        knob("razor", 8, 6..=80, |all| &mut all.refinements.razor),
        knob("shortfall_reduction", 4, 0..=30, |all| {
            &mut all.refinements.shortfall_reduction
        }),
        knob("principal_bonus", 6, 0..=40, |all| &mut all.refinements.principal_bonus),
        knob("killer", 25, -50..=150, |all| &mut all.refinements.killer),
        knob("counter", 30, 0..=200, |all| &mut all.refinements.counter),
        knob("threat_search_share", 5, 2..=60, |all| {
            &mut all.refinements.threat_search_share
        }),
    ];

    /// Those that Master has in this game. `None` if the game has no move on the board.
    pub fn of_master(game: &Game) -> Option<Margins> {
        let root_position = RootPosition {
            uses_network: true,
            ..RootPosition::of(game)
        };
        let moves = Some(root_position.board_moves()).filter(|moves| !moves.is_empty())?;
        Some(Margins(root_position.tree(&moves, 0).pruning()))
    }

    pub fn get(mut self, knob: &Knob) -> i32 {
        *(knob.field)(&mut self.0)
    }

    /// A value outside the knob's range is brought into it.
    pub fn set(&mut self, knob: &Knob, value: i32) {
        *(knob.field)(&mut self.0) = value.clamp(*knob.range.start(), *knob.range.end());
    }

    /// With some of them changed, as they print.
    pub fn changed(mut self, changes: &str) -> Result<Margins, String> {
        for change in changes.split(',') {
            let (name, value) = change.split_once('=').ok_or("a margin is NAME=VALUE")?;
            let knob = Margins::KNOBS.iter().find(|knob| knob.name == name);
            let knob = knob.ok_or_else(|| format!("there is no margin named {name}"))?;
            let value = value.parse().ok().filter(|value| knob.range.contains(value));
            let (least, most) = knob.range.clone().into_inner();
            self.set(
                knob,
                value.ok_or_else(|| format!("{name} goes from {least} to {most}"))?,
            );
        }
        Ok(self)
    }

    pub(super) fn pruning(self) -> Pruning {
        self.0
    }
}

impl fmt::Display for Margins {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = Margins::KNOBS
            .each_ref()
            .map(|knob| format!("{}={}", knob.name, self.get(knob)));
        out.write_str(&each.join(","))
    }
}
