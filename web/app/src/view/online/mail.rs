//! The list of games by mail.

use throughline_protocol::live::{Phase, State};

use super::{friends, inbox_state, mode_name, name_of, section};
use crate::online::{Page, Place, words};
use crate::view::board::BoardView;
use crate::view::page::{Block, dotted};
use crate::view::{Emblem, Tile};
use crate::{App, Icon, t};

/// In how many games it is the player's move.
pub(super) fn news(app: &App) -> Option<String> {
    let count = app
        .online
        .mail_games()
        .iter()
        .filter(|state| state.is_own_turn())
        .count();
    (count > 0).then(|| t!("mail-waiting", count = count))
}

/// Of a game that is being played.
pub(super) fn time_left(app: &App, state: &State) -> Option<String> {
    let due_at = state.mail.filter(|_| state.phase == Phase::Playing)?.due_at;
    Some(match due_at.saturating_sub(app.online.now.wall) {
        _ if app.online.has_queued_move(&state.code) => t!("mail-queued"),
        0 => t!("mail-overdue"),
        left => t!("time-left", span = words::span(left)),
    })
}

fn tile(app: &App, state: &State) -> Option<Tile> {
    let ([_, other], mode) = (state.sides()?, mode_name(state.game.setup().mode));
    let verdict = state.game.outcome().map(|outcome| match outcome.winner {
        None => t!("verdict-drawn"),
        winner => t!(if winner == state.you {
            "verdict-won"
        } else {
            "verdict-lost"
        }),
    });
    let verdict = verdict.or(state.has_ended().then(|| t!("live-why-void")));
    let (title, text, page) = match state.phase {
        Phase::Waiting => (t!("mail-unanswered"), friends::terms(state), Page::Join),
        _ => (
            name_of(other.player.as_ref()),
            dotted([mode].into_iter().chain(time_left(app, state).or(verdict))),
            Page::Mail,
        ),
    };
    Some(Tile::new(Emblem::Board(BoardView::picture(&state.game)), title, text).leading(page.of(&state.code)))
}

pub(super) fn page(app: &App, place: &Place) -> Vec<Block> {
    let mut games = app.online.mail_games();
    games.sort_by_key(|state| (state.mail.map(|mail| mail.due_at), std::cmp::Reverse(state.ended_at)));
    let part = |id, is_wanted: &dyn Fn(&State) -> bool| {
        section(
            id,
            games
                .iter()
                .filter(|state| is_wanted(state))
                .filter_map(|state| tile(app, state))
                .collect(),
        )
    };
    let (mut state, form) = (
        inbox_state(app),
        Place {
            clock: "1".to_owned(),
            ..Page::Room.of("")
        },
    );
    if !place.id.is_empty()
        && state.is_empty()
        && !app
            .online
            .answers
            .is_waiting_for::<throughline_protocol::api::ReadInbox>()
    {
        state.push(Block::Warning(t!("mail-missing")));
    }
    let is_unanswered = |state: &State| state.seats.iter().any(|seat| seat.player.is_none());
    [
        state,
        friends::challenges(app, |state| state.mail.is_some()),
        part("mail-yours", &State::is_own_turn),
        part("mail-theirs", &|state| {
            state.phase == Phase::Playing && !state.is_own_turn() || is_unanswered(state)
        }),
        vec![Block::Hero(
            Tile::new(Emblem::Icon(Icon::Mail), t!("mail-new"), t!("mail-new-text")).leading(form),
        )],
        part("mail-finished", &State::has_ended),
        vec![Block::Text(t!("mail-help"))],
    ]
    .concat()
}
