//! The buttons under a game.

use throughline_core::ui::{Button, Tone};
use throughline_core::{Context, Icon, Input, Party, Route, Session, t};
use throughline_rules::Game;

use super::{GameSheet, next_step, tools};
use crate::{GameAction, Match};

pub(super) fn own_tools(current: &Match) -> Option<Vec<Button>> {
    let game = &current.session.game;
    let side = current
        .resigning_seat()
        .map_or(game.position().side(), |seat| game.position().side_of(seat));
    tools(game, &current.controller.draft, side, current.is_players_turn())
}

pub fn review_button(game: &Game) -> Button {
    Button::new(t!("action-review"), Input::Go(Route::review(game))).icon(Icon::Review)
}

/// Until the player's first move in their first game of a mode, its lesson stands in for Restart. A rival teaches instead.
pub(super) fn offers_lesson(session: &Session, cx: &Context) -> bool {
    let mode = session.game.setup().mode.key;
    let has_moved = session.game.movers().iter().any(|&seat| session.bot_in(seat).is_none());
    let is_new = cx
        .store
        .overview
        .as_ref()
        .is_some_and(|overview| !overview.totals.modes.contains_key(mode));
    let is_plain = session.remote.is_none() && session.rival().is_none();
    is_new && is_plain && !has_moved && !session.is_over() && !cx.store.career.has_learnt(mode)
}

/// Face to face, `side` says whose they are. Otherwise they serve whoever is on turn.
pub(super) fn controls(current: &Match, side: Option<Party>, cx: &Context) -> Vec<Button> {
    let session = &current.session;
    let act = |id, icon, action: GameAction| Button::new(t!(id), Input::from(action)).icon(icon);
    let ask = |id, icon, sheet: GameSheet| Button::new(t!(id), Input::open_sheet(sheet)).icon(icon);
    if session.is_over() {
        let rematch = act("action-rematch", Icon::Restart, GameAction::BeginAgain);
        let new_game = Button::new(t!("action-new-game"), Input::Go(Route::modes())).icon(Icon::Modes);
        return match next_step(current, cx) {
            Some(step) => vec![review_button(&session.game), rematch, step],
            None => vec![review_button(&session.game), rematch.tone(Tone::Primary), new_game],
        };
    }

    let is_across = side == Some(Party::Opponent);
    let is_own_turn = side.is_none_or(|party| session.game.to_move() == Some(session.seat_of(party)));
    let undo = act("action-undo", Icon::Undo, GameAction::Undo).enabled(current.undo_point().is_some());
    let hint_label = if current.hints.asks == 0 {
        "action-hint"
    } else {
        "action-suggest"
    };
    let hint = act(hint_label, Icon::Hint, GameAction::Hint).enabled(is_own_turn && current.can_give_hint(cx));
    let restart = if offers_lesson(session, cx) {
        let lesson = Route::lesson(session.game.setup().mode.key, 1);
        Button::new(t!("lesson-offer"), Input::Go(lesson)).icon(Icon::Lesson)
    } else {
        let can_restart = session.is_under_way() && session.allows(|terms| terms.allows_restart);
        let sheet = if is_across {
            GameSheet::RestartAcross
        } else {
            GameSheet::Restart
        };
        ask("action-restart", Icon::Restart, sheet).enabled(can_restart)
    };
    let ending = if current.bot.has_failed() {
        act("action-retry", Icon::Bot, GameAction::RetryBot).tone(Tone::Primary)
    } else if session.game.foregone_ending().is_some() {
        act("action-conclude", Icon::Draw, GameAction::Conclude).tone(Tone::Primary)
    } else {
        ask(
            "action-resign",
            Icon::Resign,
            side.map_or(GameSheet::Resign, |_| GameSheet::Concede { is_across }),
        )
    };
    vec![undo, hint, restart, ending]
}
