//! An online game: the usual game screen, with other players, words and controls.

use std::rc::Rc;

use throughline_protocol::account::Trouble;
use throughline_protocol::live::{Emote, Phase, SeatState, Stakes, Up, has_begun};
use throughline_rules::Seat;

use super::mail;
use crate::online::table::Table;
use crate::online::{Action, Page, words};
use crate::study::{Lens, Spot};
use crate::view::page::dotted;
use crate::view::{Button, PlayView, PlayerView, Tone, play};
use crate::{App, Icon, Input, Sheet, t};

fn send(id: &str, icon: Icon, frame: Up) -> Button {
    Button::new(t!(id), Input::from(Action::Send(frame))).icon(icon)
}

fn name_of(seat: &SeatState) -> String {
    super::name_of(seat.player.as_ref())
}

pub(super) fn emote_text(emote: Emote) -> String {
    t!(&format!("live-emote-{}", emote.word()))
}

pub(super) fn view(app: &App, table: &Table, is_connected: bool) -> PlayView {
    let (state, mut view) = (&table.state, play::view(app, &table.controller));
    let now = app.online.now.steady;
    let (owner, is_queued) = (state.you.unwrap_or(Seat::One), app.online.has_queued_move(&state.code));
    for (player, seat) in view.players.iter_mut().zip([owner.other(), owner]) {
        dress_player(Rc::make_mut(player), table, seat, now);
    }
    let notes = [
        (state.watchers > 0).then(|| t!("live-watchers", count = state.watchers)),
        state.is_delayed.then(|| t!("live-delayed")),
    ];
    view.subtitle = dotted(
        [words::stakes(state.stakes)]
            .into_iter()
            .chain(notes.into_iter().flatten()),
    );
    let said = Seat::BOTH
        .into_iter()
        .filter(|&seat| state.you != Some(seat))
        .find_map(|seat| Some((seat, table.emotes[seat.index()]?.0)));
    view.alarm
        .extend(said.map(|(seat, emote)| format!(" {}: {}", name_of(&state.seats[seat.index()]), emote_text(emote))));
    if let Some(player) = view.players.get_mut(usize::from(state.game.to_move() == Some(owner))) {
        mail::time_left(app, state)
            .filter(|_| !is_queued)
            .into_iter()
            .for_each(|left| Rc::make_mut(player).note = left);
    }
    if is_queued {
        (view.headline, view.detail) = match app.online.inbox.outgoing.trouble {
            None => (t!("live-sending"), String::new()),
            Some(Trouble::Offline) => (t!("mail-queued"), t!("mail-queued-text")),
            Some(trouble) => (t!("mail-queued"), words::trouble(trouble)),
        };
    } else if !is_connected && state.phase == Phase::Playing {
        (view.headline, view.detail) = (
            t!("live-reconnecting"),
            state.you.map(|_| t!("live-reconnecting-text")).unwrap_or_default(),
        );
    } else if table.has_unconfirmed_end() || table.resignation.is_some() {
        (view.headline, view.detail) = (t!("live-sending"), String::new());
    } else if let Some(detail) = detail(table, now).filter(|_| !view.is_refusal) {
        view.detail = detail;
    } else if state.you.is_none() && state.phase == Phase::Playing {
        view.detail.clear();
    }
    view.entry = view.entry.filter(|_| state.you.is_some());
    view.controls = controls(table, is_connected && !is_queued, now);
    view
}

fn dress_player(view: &mut PlayerView, table: &Table, seat: Seat, now: u64) {
    let own = &table.state.seats[seat.index()];
    let Some(player) = &own.player else { return };
    (view.name, view.avatar, view.is_framed) = (
        words::name(player),
        words::avatar(player).to_owned(),
        table.state.you == Some(seat),
    );
    view.score = (table.state.round > 0).then(|| (own.wins, t!("series-wins", wins = own.wins)));
    view.callout = table.emotes[seat.index()].map(|(emote, _)| emote_text(emote));
    let before = player.rating.unwrap_or(throughline_protocol::ladder::START_RATING);
    view.tally = match (own.rated, table.state.stakes) {
        (Some(after), _) => {
            let change = format!(
                "\u{2066}{}{}\u{2069}",
                if after < before { "−" } else { "+" },
                t!("number", number = after.abs_diff(before))
            );
            format!("{} ({change})", t!("number", number = after))
        }
        (None, Stakes::Ranked) => words::rating(before, player.is_provisional),
        _ if own.is_berserk => t!("arena-berserk"),
        // Two guests' names and faces can look alike.
        _ if table.state.you == Some(seat) => t!("player-you"),
        _ => String::new(),
    };
    match table.left_of(own.grace_ms, now).filter(|&left| left > 0) {
        Some(left) => view.note = t!("live-grace", seconds = left.div_ceil(1_000)),
        None if !own.is_present && table.state.mail.is_none() => view.note = t!("live-left"),
        None => {}
    }
}

/// Whether the opponent has been away for so long that the win can be taken.
fn can_claim(table: &Table, now: u64) -> bool {
    table
        .state
        .sides()
        .is_some_and(|[_, other]| table.left_of(other.grace_ms, now) == Some(0))
}

fn detail(table: &Table, now: u64) -> Option<String> {
    let state = &table.state;
    let (own, other) = state.sides().map(|[own, other]| (own, other)).unzip();
    let loser = state.game.outcome().and_then(|outcome| outcome.winner).map(Seat::other);
    let says = |id: &str, seat: &SeatState| Some(t!(id, name = name_of(seat)));
    match (own, other) {
        (_, Some(other)) if other.wants_rematch => says("live-wants-rematch", other),
        (Some(own), _) if own.wants_rematch => Some(t!("live-rematch-offered")),
        _ if state.phase == Phase::Forfeited && loser == state.you => Some(t!("live-you-forfeited")),
        _ if state.phase == Phase::Forfeited => says("live-forfeited", &state.seats[loser?.index()]),
        (_, Some(other)) if can_claim(table, now) => says("live-can-claim", other),
        (_, Some(other)) if other.offers_draw => says("live-offers-draw", other),
        (_, Some(other)) if other.grace_ms.is_some() => says("live-dropped", other),
        (Some(own), _) if own.can_go_berserk && !state.is_own_turn() => Some(t!("arena-berserk-help")),
        (Some(own), _) if own.offers_draw => Some(t!("live-draw-offered")),
        _ if table.is_past_arena(now) => Some(t!("arena-ended")),
        _ if !table.is_live() || has_begun(&state.game) => None,
        _ if let Some(left) = table.left_of(state.first_move_ms, now) => {
            Some(t!("live-first-move", seconds = left.div_ceil(1_000)))
        }
        (_, Some(other)) if !other.is_present => says("live-away", other),
        _ if state.timing.is_some() => Some(t!("live-clocks-wait")),
        _ => None,
    }
}

fn controls(table: &Table, is_connected: bool, now: u64) -> Vec<Button> {
    let state = &table.state;
    let review = Button::new(
        t!("action-review"),
        Input::Go(Spot::end_of(state.game.clone(), Lens::Review).into()),
    )
    .icon(Icon::Review);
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
    let (label, icon) = if table.is_live() {
        ("live-emotes", Icon::Emote)
    } else {
        ("field-opponent", Icon::Profile)
    };
    let emotes = Button::new(t!(label), Input::OpenSheet(Sheet::Emotes)).icon(icon);
    let mail = state
        .mail
        .map(|_| Button::new(t!("live-watch-others"), Input::from(Page::Mail)).icon(Icon::Mail));
    if let Some(onward) = tournament.or(mail).filter(|_| state.phase != Phase::Playing) {
        return vec![review, emotes, onward.tone(Tone::Primary)];
    }
    let label = if has_begun(&state.game) {
        "action-resign"
    } else {
        "live-call-off"
    };
    let resign = Button::new(t!(label), Input::OpenSheet(Sheet::ResignOnline)).icon(Icon::Resign);
    let mut all = match state.phase {
        Phase::Playing if can_claim(table, now) => {
            vec![
                emotes,
                send("live-claim", Icon::Trophy, Up::Claim).tone(Tone::Primary),
                resign,
            ]
        }
        Phase::Playing if other.offers_draw => {
            vec![
                send("live-decline", Icon::Close, Up::DeclineDraw),
                send("live-accept-draw", Icon::Draw, Up::Draw).tone(Tone::Primary),
                resign,
            ]
        }
        Phase::Playing if own.can_go_berserk => vec![emotes, send("arena-berserk", Icon::Flame, Up::Berserk), resign],
        Phase::Playing if state.game.foregone_ending().is_some() => {
            vec![
                emotes,
                send("action-conclude", Icon::Draw, Up::Conclude).tone(Tone::Primary),
                resign,
            ]
        }
        Phase::Playing => {
            vec![
                emotes,
                send("live-offer-draw", Icon::Draw, Up::Draw).enabled(own.can_offer_draw),
                resign,
            ]
        }
        _ => {
            let label = if state.stakes == Stakes::Ranked {
                "live-unrated-rematch"
            } else {
                "action-rematch"
            };
            vec![
                emotes,
                send(label, Icon::Restart, Up::Rematch).enabled(other.is_present && !own.wants_rematch),
            ]
        }
    };
    all = all.into_iter().map(|button| button.enabled(is_connected)).collect();
    if state.phase != Phase::Playing {
        let page = match state.stakes {
            Stakes::Room => Page::Room,
            Stakes::Ranked => Page::Ranked,
            _ => Page::Casual,
        };
        let is_rematch_first = state.stakes == Stakes::Room && other.is_present || other.wants_rematch;
        all.splice(..0, [review]);
        all.push(
            Button::new(t!("action-new-game"), Input::from(page.of(state.game.setup().mode.key))).icon(Icon::Online),
        );
        all[if is_rematch_first { 2 } else { 3 }].tone = Tone::Primary;
    }
    all
}
