//! The list of games by mail.

use throughline_board::BoardView;
use throughline_core::ui::{Block, Card, Thumbnail, Tile};
use throughline_core::{Icon, t, text};
use throughline_game::names;
use throughline_protocol::live::{Phase, State};

use super::{ViewContext, friends, inbox_state, name_of, section};
use crate::online::Online;
use crate::{Address, Page, labels};

const TURNS_ON_HOME: usize = 3;

/// In how many games it is the player's move.
pub(crate) fn news(cx: &ViewContext) -> Option<String> {
    let count = cx
        .online
        .mail_games()
        .iter()
        .filter(|state| state.is_own_turn())
        .count();
    (count > 0).then(|| t!("mail-waiting", count = count))
}

/// Of a game that is being played.
pub(crate) fn time_left(cx: &ViewContext, state: &State) -> Option<String> {
    let due_at = state.mail.filter(|_| state.phase == Phase::Playing)?.due_at;
    Some(match due_at.saturating_sub(cx.step.now.wall) {
        _ if cx.online.has_queued_move(&state.code) => t!("mail-queued"),
        0 => t!("mail-overdue"),
        left => t!("time-left", span = labels::span(left)),
    })
}

/// For Home: the few games in which the player's move is most urgent.
pub(crate) fn own_turns(online: &Online, now: u64) -> Vec<Card> {
    let mut games = online.mail_games();
    games.retain(State::is_own_turn);
    games.sort_by_key(|state| state.mail.map(|mail| mail.due_at));
    let card = |state: &State| {
        let ([_, other], left) = (state.sides()?, state.mail?.due_at.saturating_sub(now));
        let left = if left == 0 {
            t!("mail-overdue")
        } else {
            t!("time-left", span = labels::span(left))
        };
        Some(Card {
            board: BoardView::picture(&state.game),
            title: t!("mail-home", name = name_of(other.player.as_ref())),
            text: text::dotted([names::mode_name(state.game.setup()), left]),
            input: Page::Mail.of(&state.code).into(),
        })
    };
    games.iter().filter_map(card).take(TURNS_ON_HOME).collect()
}

fn tile(cx: &ViewContext, state: &State) -> Option<Tile> {
    let [_, other] = state.sides()?;
    let mode = names::mode_name(state.game.setup());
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
            text::dotted([mode].into_iter().chain(time_left(cx, state).or(verdict))),
            Page::Mail,
        ),
    };
    Some(Tile::new(Thumbnail::Board(BoardView::picture(&state.game)), title, text).leading_to(page.of(&state.code)))
}

pub(crate) fn page(cx: &ViewContext, address: &Address) -> Vec<Block> {
    let mut games = cx.online.mail_games();
    games.sort_by_key(|state| (state.mail.map(|mail| mail.due_at), std::cmp::Reverse(state.ended_at)));
    let part = |id, is_wanted: &dyn Fn(&State) -> bool| {
        section(
            id,
            games
                .iter()
                .filter(|state| is_wanted(state))
                .filter_map(|state| tile(cx, state))
                .collect(),
        )
    };
    let mut state = inbox_state(cx);
    let form = Address {
        clock: "1".to_owned(),
        ..Page::Room.of("")
    };
    if !address.id.is_empty()
        && state.is_empty()
        && !cx
            .online
            .answers
            .is_waiting_for::<throughline_protocol::api::ReadInbox>()
    {
        state.push(Block::Warning(t!("mail-missing")));
    }
    let is_unanswered = |state: &State| state.seats.iter().any(|seat| seat.player.is_none());
    [
        state,
        friends::challenges(cx, |state| state.mail.is_some()),
        part("mail-yours", &State::is_own_turn),
        part("mail-theirs", &|state| {
            state.phase == Phase::Playing && !state.is_own_turn() || is_unanswered(state)
        }),
        vec![Block::Hero(
            Tile::new(Thumbnail::Icon(Icon::Mail), t!("mail-new"), t!("mail-new-text")).leading_to(form),
        )],
        part("mail-finished", &State::has_ended),
        vec![Block::Text(t!("mail-help"))],
    ]
    .concat()
}
