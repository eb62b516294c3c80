//! A game's dialogs: its rules, and the questions asked before it is thrown away.

use serde::{Deserialize, Serialize};
use throughline_core::ui::{Button, Paragraph, SheetView};
use throughline_core::{Context, Input, MatchOptions, Party, t};
use throughline_rules::clock::Pace;
use throughline_rules::{Family, Goal, Opening, Position, Seat, Setup};

use crate::names::{self, Subject};
use crate::{GameAction, Match, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameSheet {
    Rules,
    Resign,
    Restart,
    /// These two are for friends who sit face to face.
    Concede {
        is_across: bool,
    },
    RestartAcross,
}

/// A question about a game lapses when the game ends behind it.
pub fn match_sheet(current: &Match, cx: &Context) -> Option<SheetView> {
    let session = &current.session;
    let ask_to_resign = |loser: Seat, action: GameAction| {
        let winner = Subject::side(session, &cx.store.profile, loser.other());
        let resign = Button::new(t!("action-resign"), Input::from(action));
        SheetView::question(t!("resign-title"), winner.says("resign-text"), resign)
    };
    let sheet = cx.navigation.sheet()?;
    let question = match sheet {
        GameSheet::Rules => return rules_sheet(&session.options, cx),
        GameSheet::Resign => ask_to_resign(current.resigning_seat()?, GameAction::Resign),
        GameSheet::Concede { is_across } if !session.is_over() => {
            let party = if is_across { Party::Opponent } else { Party::Owner };
            ask_to_resign(session.seat_of(party), GameAction::Concede(party))
        }
        GameSheet::Restart | GameSheet::RestartAcross if session.is_under_way() => {
            let restart = Button::new(t!("action-restart"), Input::from(GameAction::BeginAgain));
            SheetView::question(t!("restart-title"), t!("restart-text"), restart)
        }
        GameSheet::Concede { .. } | GameSheet::Restart | GameSheet::RestartAcross => return None,
    };
    Some(SheetView {
        is_upside_down: matches!(sheet, GameSheet::Concede { is_across: true } | GameSheet::RestartAcross),
        ..question
    })
}

/// If that is the sheet that is open.
pub fn rules_sheet(options: &MatchOptions, cx: &Context) -> Option<SheetView> {
    open_rules(options.setup(), options.pace, options.scatters_rocks(), cx)
}

/// The same for a board whose rocks are set, such as a puzzle's or an online game's.
pub fn board_rules_sheet(setup: &Setup, pace: Option<Pace>, cx: &Context) -> Option<SheetView> {
    open_rules(setup, pace, false, cx)
}

fn open_rules(setup: &Setup, pace: Option<Pace>, scatters_rocks: bool, cx: &Context) -> Option<SheetView> {
    if cx.navigation.sheet() != Some(GameSheet::Rules) {
        return None;
    }
    let title = t!("rules-title", mode = names::mode_name(setup));
    Some(SheetView::explanation(title, rules(setup, pace, scatters_rocks)))
}

/// The rules of this very game, options included.
fn rules(setup: &Setup, pace: Option<Pace>, scatters_rocks: bool) -> Vec<Paragraph> {
    let family = setup.family();
    let goal = match (setup.mode.goal, family) {
        (Goal::AvoidLine, _) => "rule-goal-avoid",
        (Goal::OrderAndChaos, _) => "rule-goal-order-chaos",
        (_, Family::EitherMark) => "rule-goal-either",
        (_, Family::Ultimate) => "rule-goal-ultimate",
        (_, Family::Pente) => "rule-goal-pente",
        (_, Family::Quantum) => "rule-goal-quantum",
        (_, Family::Renju) => "rule-goal-renju",
        (_, Family::Caro) => "rule-goal-caro",
        _ if setup.shape.layers > 1 => "rule-goal-cube",
        _ => "rule-goal-line",
    };
    let turn = match family {
        Family::Line | Family::Renju | Family::Caro => "rule-turn-line",
        Family::PopOut => "rule-turn-pop-out",
        Family::Falling => "rule-turn-falling",
        Family::EitherMark => "rule-turn-either",
        Family::Vanish => "rule-turn-vanish",
        Family::Powers => "rule-turn-powers",
        Family::Pente => "rule-turn-pente",
        Family::Ultimate => "rule-turn-ultimate",
        Family::Quantum => "rule-turn-quantum",
    };
    let clock = pace.map(|pace| t!("rule-clock", increment = pace.seconds(setup.mode).1));
    let paragraphs = [
        ("rules-goal", Some(t!(goal, run = setup.run))),
        ("rules-turn", Some(t!(turn))),
        (
            "rules-measuring",
            (family == Family::Quantum).then(|| t!("rule-measuring")),
        ),
        ("rules-fouls", (family == Family::Renju).then(|| t!("rule-fouls"))),
        (
            "rules-draws",
            (family == Family::PopOut).then(|| t!("rule-pop-out-draws")),
        ),
        ("field-exact", setup.exact.then(|| t!("rule-exact", run = setup.run))),
        (
            "field-rocks",
            (scatters_rocks || !setup.rocks.is_empty()).then(|| t!("rule-rocks")),
        ),
        (
            "field-opening",
            (setup.opening != Opening::Free).then(|| names::opening_rule(setup.opening)),
        ),
        ("field-clock", clock),
        (
            "rules-keys",
            Position::new(setup)
                .ok()
                .map(|start| t!("rule-keys", example = typed::example(&start))),
        ),
    ];
    let paragraph = |(heading, text): (&str, Option<String>)| {
        Some(Paragraph {
            icon: None,
            heading: Some(t!(heading)),
            text: text?,
        })
    };
    paragraphs.into_iter().filter_map(paragraph).collect()
}
