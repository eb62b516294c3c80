//! Conditional moves: the board on which a line is made, and the list of those that are kept.

use throughline_core::ui::{Button, Paragraph, SheetView, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_game::{GameView, names};
use throughline_protocol::live::{ClientFrame, State};

use super::ViewContext;
use crate::planning::Planning;
use crate::{Action, OnlineSheet};

fn plans(state: &State) -> &[String] {
    state.sides().map_or(&[], |[own, _]| &own.plans)
}

/// Keeps the real game's players around the planned board.
pub(super) fn overlay(cx: &ViewContext, view: GameView, planning: &Planning, state: &State) -> GameView {
    let planned = GameView::new(&planning.current, cx);
    let is_own = planning.game().to_move() == state.you;
    let undo = Button::new(t!("action-undo"), Input::from(Action::UndoPlanned))
        .icon(Icon::Undo)
        .repeating();
    let save = Button::new(
        t!("plan-save"),
        planning.saved(state).map(|frame| Action::Send(frame).into()),
    );
    GameView {
        headline: t!(if is_own { "plan-your-answer" } else { "plan-their-move" }),
        detail: if planned.is_error {
            planned.detail
        } else {
            t!("plan-help")
        },
        tools: Some(planned.tools.unwrap_or_default()),
        controls: vec![
            undo.enabled(!planning.words().is_empty()),
            save.icon(Icon::Check).tone(Tone::Primary),
            Button::new(
                t!("plan-lines", count = plans(state).len()),
                Input::open_sheet(OnlineSheet::Plans),
            )
            .icon(Icon::List),
            Button::new(t!("action-done"), Input::from(Action::Plan(false))).icon(Icon::Close),
        ],
        board: planned.board,
        entry: planned.entry,
        moves: planned.moves,
        is_error: planned.is_error,
        error_count: planned.error_count,
        ..view
    }
}

pub(super) fn sheet(state: &State) -> SheetView {
    let row = |line: &String| {
        let lines = plans(state).iter().filter(|&other| other != line).cloned().collect();
        let moves = line
            .split(' ')
            .map(|word| names::move_name(state.game.setup(), word))
            .collect();
        let without = Action::Send(ClientFrame::Plan {
            ply: state.game.moves().len(),
            lines,
        });
        Button::new(text::listed(moves), Input::from(without))
            .icon(Icon::Discard)
            .detail(t!("plan-remove"))
    };
    SheetView {
        title: t!("plan-title"),
        paragraphs: vec![Paragraph::plain(t!("plan-text"))],
        rows: plans(state).iter().map(row).collect(),
        buttons: vec![Button::new(t!("action-done"), Input::CloseSheet)],
        ..SheetView::default()
    }
}
