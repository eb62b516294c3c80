//! A drill's words and buttons.

use throughline_board::markers::of_move;
use throughline_core::t;
use throughline_core::ui::{Button, Tone};
use throughline_game::names::{move_name, side_name};

use super::{Presentation, act, go};
use crate::analysis::Analysis;
use crate::drill::Phase;
use crate::{Action, AnalysisMode};

/// Not while they might give the answer away.
pub(super) fn shows_comments(analysis: &Analysis) -> bool {
    analysis
        .drill
        .as_ref()
        .is_some_and(|drill| matches!(drill.phase, Phase::Missed(_) | Phase::Resting))
}

pub(super) fn present(analysis: &Analysis) -> Presentation {
    let (cursor, tree) = (&analysis.cursor, &analysis.workbook.record.tree);
    let mut shown = Presentation {
        game: cursor.game.rewound(cursor.ply),
        takes_moves: false,
        markers: Vec::new(),
        headline: t!("drill-title"),
        detail: t!("records-loading"),
        actions: vec![Button::new(t!("drill-stop"), go(cursor.in_mode(AnalysisMode::Plain)))],
    };
    let Some(drill) = &analysis.drill else { return shown };
    let game = &shown.game;
    shown.takes_moves = matches!(drill.phase, Phase::Asking | Phase::Missed(_));
    shown.detail = t!("drill-counts", right = drill.counts[0], missed = drill.counts[1]);
    match drill.phase {
        Phase::Asking => {
            shown.headline = t!("drill-asking", side = side_name(game, drill.seat));
            if !drill.due.is_empty() {
                shown.detail = t!("drill-due-left", count = drill.due.len());
            }
        }
        Phase::Replying(_) => shown.headline = t!("drill-replying"),
        Phase::Missed(played) => {
            let answers = tree.find(game.moves()).into_iter().flat_map(|node| tree.children(node));
            let answers = Vec::from_iter(answers.map(|child| game.word(tree.played(child))));
            shown.headline = t!("retry-wrong", move = move_name(game.setup(), &game.word(played)));
            shown.detail =
                t!("drill-missed", move = move_name(game.setup(), answers.first().map_or("", String::as_str)));
            let spoken = t!("notes-branch");
            shown.markers = answers
                .iter()
                .flat_map(|word| of_move(game.position(), word, "best", "", &spoken))
                .collect();
        }
        Phase::Resting => {
            let (headline, next) = match (drill.due.is_empty(), drill.finished.is_empty()) {
                (false, _) => ("drill-recalled", "drill-next-due"),
                (true, true) => ("drill-none-due", "drill-lines"),
                _ if drill.is_complete(tree, game) => ("drill-all-done", "drill-again"),
                _ => ("drill-line-done", "drill-next"),
            };
            shown.headline = t!(headline);
            shown.offer_first([act(next, Action::NextDrill).tone(Tone::Primary)]);
        }
    }
    shown
}
