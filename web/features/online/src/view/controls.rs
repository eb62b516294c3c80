//! The buttons under an online game.

use throughline_core::ui::{Button, Tone};
use throughline_core::{Icon, Input, t};
use throughline_game::view::review_button;
use throughline_protocol::live::{ClientFrame, MatchKind, Phase, SeatState, State, has_begun};

use super::ViewContext;
use crate::game::OnlineGame;
use crate::{Action, OnlineSheet, Page};

pub(super) fn send(id: &str, icon: Icon, frame: ClientFrame) -> Button {
    Button::new(t!(id), Input::from(Action::Send(frame))).icon(icon)
}

/// In a private game only.
fn chat(cx: &ViewContext, state: &State, other: &SeatState) -> Option<Button> {
    let opponent = other
        .player
        .as_ref()
        .filter(|opponent| state.stakes.is_private() && !opponent.is_former)?;
    let chat = match cx
        .online
        .conversation(&opponent.tag)
        .map_or(0, |conversation| conversation.unread)
    {
        0 => Button::new(t!("chat"), Input::open_sheet(OnlineSheet::Chat)),
        count => Button::new(t!("chat-new", count = count), Input::open_sheet(OnlineSheet::Chat)).tone(Tone::Primary),
    };
    Some(chat.icon(Icon::Comment))
}

/// In a game by mail: conditional moves, and the next game in which it is the player's move.
pub(super) fn mail_tools(cx: &ViewContext, state: &State) -> Vec<Button> {
    let Some([own, _]) = state.sides().filter(|_| !state.is_own_turn()) else {
        return Vec::new();
    };
    let label = if own.plans.is_empty() {
        t!("plan")
    } else {
        t!("plan-kept", count = own.plans.len())
    };
    let plan = Button::new(label, Input::from(Action::Plan(true))).icon(Icon::Branch);
    let waiting = cx.online.mail_games().into_iter().filter(State::is_own_turn);
    let next = waiting
        .min_by_key(|other| other.mail.map(|mail| mail.due_at))
        .map(|next| {
            Button::new(t!("mail-next"), Input::Replace(Page::Mail.of(&next.code).into()))
                .icon(Icon::Next)
                .tone(Tone::Primary)
        });
    let can_plan = state.phase == Phase::Playing && !cx.online.has_queued_move(&state.code);
    can_plan.then_some(plan).into_iter().chain(next).collect()
}

pub(super) fn controls(cx: &ViewContext, game: &OnlineGame, is_connected: bool, now: u64) -> Vec<Button> {
    let state = &game.state;
    let review = review_button(&state.game);
    let tournament = state
        .tournament
        .as_ref()
        .map(|id| Button::new(t!("stakes-tournament"), Input::from(Page::Tournaments.of(id))).icon(Icon::Trophy));
    let Some([own, other]) = state.sides() else {
        let others = Button::new(t!("live-watch-others"), Input::from(Page::Watch)).icon(Icon::Eye);
        return vec![
            review.enabled(state.game.outcome().is_some()),
            tournament.unwrap_or(others),
        ];
    };
    let (label, icon) = if game.is_live() {
        ("live-emotes", Icon::Emote)
    } else {
        ("field-opponent", Icon::Profile)
    };
    let emotes = Button::new(t!(label), Input::open_sheet(OnlineSheet::Emotes)).icon(icon);
    let chat = chat(cx, state, other);
    let mail = state
        .mail
        .map(|_| Button::new(t!("live-watch-others"), Input::from(Page::Mail)).icon(Icon::Mail));
    if let Some(onward) = tournament.or(mail).filter(|_| state.phase != Phase::Playing) {
        return [Some(review), Some(emotes), chat, Some(onward.tone(Tone::Primary))]
            .into_iter()
            .flatten()
            .collect();
    }
    let label = if has_begun(&state.game) {
        "action-resign"
    } else {
        "live-call-off"
    };
    let resign = Button::new(t!(label), Input::open_sheet(OnlineSheet::Resign)).icon(Icon::Resign);
    let playing = match state.phase {
        Phase::Playing if game.can_claim(now) => [
            emotes,
            send("live-claim", Icon::Trophy, ClientFrame::Claim).tone(Tone::Primary),
            resign,
        ],
        Phase::Playing if other.offers_draw => [
            send("live-decline", Icon::Close, ClientFrame::DeclineDraw),
            send("live-accept-draw", Icon::Draw, ClientFrame::Draw).tone(Tone::Primary),
            resign,
        ],
        Phase::Playing if other.wants_takeback => [
            send("live-decline", Icon::Close, ClientFrame::DeclineTakeback),
            send("takeback-allow", Icon::Undo, ClientFrame::Takeback).tone(Tone::Primary),
            resign,
        ],
        Phase::Playing if own.can_go_berserk => {
            [emotes, send("arena-berserk", Icon::Flame, ClientFrame::Berserk), resign]
        }
        Phase::Playing if state.game.foregone_ending().is_some() => [
            emotes,
            send("action-conclude", Icon::Draw, ClientFrame::Conclude).tone(Tone::Primary),
            resign,
        ],
        Phase::Playing => [
            emotes,
            send("live-offer-draw", Icon::Draw, ClientFrame::Draw).enabled(own.can_offer_draw),
            resign,
        ],
        _ => {
            let [rematch, new_game] = ways_on(cx, state, own, other);
            let all = [
                Some(review),
                Some(emotes.enabled(is_connected)),
                chat,
                Some(rematch.enabled(is_connected)),
                Some(new_game),
            ];
            return all.into_iter().flatten().collect();
        }
    };
    let has_courtesies = state.tournament.is_none() && other.player.as_ref().is_some_and(|other| other.bot.is_none());
    let more = has_courtesies
        .then(|| Button::new(t!("action-more"), Input::open_sheet(OnlineSheet::Courtesies)).icon(Icon::More));
    playing
        .into_iter()
        .chain(more)
        .map(|button| button.enabled(is_connected))
        .chain(chat)
        .collect()
}

/// After a game: the rematch, and a new game or the way back to what this one interrupted.
fn ways_on(cx: &ViewContext, state: &State, own: &SeatState, other: &SeatState) -> [Button; 2] {
    let label = if state.stakes == MatchKind::Ranked {
        "live-unrated-rematch"
    } else {
        "action-rematch"
    };
    let rematch = send(label, Icon::Restart, ClientFrame::Rematch).enabled(other.is_present && !own.wants_rematch);
    let page = match state.stakes {
        MatchKind::Room => Page::Room,
        MatchKind::Ranked => Page::Ranked,
        _ => Page::Casual,
    };
    let new_game = if cx
        .online
        .found
        .as_ref()
        .is_some_and(|found| found.code == state.code && found.has_interrupted)
    {
        Button::new(t!("wait-go-back"), Input::Leave).icon(Icon::Back)
    } else {
        Button::new(t!("action-new-game"), Input::from(page.of(state.game.setup().mode.key))).icon(Icon::Online)
    };
    if other.wants_rematch || (state.stakes == MatchKind::Room && other.is_present) {
        [rematch.tone(Tone::Primary), new_game]
    } else {
        [rematch, new_game.tone(Tone::Primary)]
    }
}
