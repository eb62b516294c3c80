//! An online game: the usual game screen, with other players, words and controls.

use std::rc::Rc;

use throughline_protocol::live::{Emote, Phase, SeatState, Stakes, Up};
use throughline_rules::Seat;

use crate::online::link::Link;
use crate::online::table::Table;
use crate::online::{Action, Page, words};
use crate::study::{Lens, Spot};
use crate::view::solo::dotted;
use crate::view::{Button, Control, Field, Passage, PlayView, PlayerView, SheetView, Tone, play};
use crate::{App, Icon, Input, Preference, Sheet, t, text};

fn send(id: &str, icon: Icon, frame: Up) -> Button {
    Button::new(t!(id), Input::from(Action::Send(frame))).icon(icon)
}

fn name_of(seat: &SeatState) -> String {
    text::isolated(&seat.player.as_ref().map(words::name).unwrap_or_default())
}

fn emote_text(emote: Emote) -> String {
    t!(&format!("live-emote-{}", emote.word()))
}

pub(super) fn view(app: &App, link: &Link, table: &Table) -> PlayView {
    let (state, mut view) = (&table.state, play::view(app, &table.controller));
    let owner = state.you.unwrap_or(Seat::One);
    for (player, seat) in view.players.iter_mut().zip([owner.other(), owner]) {
        dress_player(Rc::make_mut(player), table, seat, app.online.now.steady);
    }
    let stakes = ["live-stakes-room", "live-stakes-casual", "live-stakes-ranked"][state.stakes as usize];
    let notes = [
        (state.watchers > 0).then(|| t!("live-watchers", count = state.watchers)),
        state.is_delayed.then(|| t!("live-delayed")),
    ];
    view.subtitle = dotted([t!(stakes)].into_iter().chain(notes.into_iter().flatten()));
    let said = Seat::BOTH
        .into_iter()
        .filter(|&seat| state.you != Some(seat))
        .find_map(|seat| Some((seat, table.emotes[seat.index()]?.0)));
    view.alarm
        .extend(said.map(|(seat, emote)| format!(" {}: {}", name_of(&state.seats[seat.index()]), emote_text(emote))));
    if !link.is_greeted && state.phase == Phase::Playing {
        (view.headline, view.detail) =
            (t!("live-reconnecting"), state.you.map(|_| t!("live-reconnecting-text")).unwrap_or_default());
    } else if table.has_unconfirmed_end() || table.resignation.is_some() {
        (view.headline, view.detail) = (t!("live-sending"), String::new());
    } else if let Some(detail) = detail(table).filter(|_| !view.is_refusal) {
        view.detail = detail;
    } else if state.you.is_none() && state.phase == Phase::Playing {
        view.detail.clear();
    }
    view.entry = view.entry.filter(|_| state.you.is_some());
    view.controls = controls(table, link.is_greeted);
    view
}

fn dress_player(view: &mut PlayerView, table: &Table, seat: Seat, now: u64) {
    let own = &table.state.seats[seat.index()];
    let Some(player) = &own.player else { return };
    (view.name, view.avatar, view.is_framed) =
        (words::name(player), words::avatar(player).to_owned(), table.state.you == Some(seat));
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
        _ => String::new(),
    };
    match own.grace_ms {
        Some(grace) => {
            view.note = t!("live-grace", seconds = grace.saturating_sub(now - table.heard_at).div_ceil(1_000))
        }
        None if !own.is_present => view.note = t!("live-left"),
        None => {}
    }
}

fn detail(table: &Table) -> Option<String> {
    let state = &table.state;
    let (own, other) =
        (state.you.map(|seat| &state.seats[seat.index()]), state.you.map(|seat| &state.seats[seat.other().index()]));
    let loser = state.game.outcome().and_then(|outcome| outcome.winner).map(Seat::other);
    let says = |id: &str, seat: &SeatState| Some(t!(id, name = name_of(seat)));
    match (own, other) {
        (_, Some(other)) if other.wants_rematch => says("live-wants-rematch", other),
        (Some(own), _) if own.wants_rematch => Some(t!("live-rematch-offered")),
        _ if state.phase == Phase::Forfeited && loser == state.you => Some(t!("live-you-forfeited")),
        _ if state.phase == Phase::Forfeited => says("live-forfeited", &state.seats[loser?.index()]),
        (_, Some(other)) if other.offers_draw => says("live-offers-draw", other),
        (_, Some(other)) if other.grace_ms.is_some() => says("live-dropped", other),
        (Some(own), _) if own.offers_draw => Some(t!("live-draw-offered")),
        _ => None,
    }
}

fn controls(table: &Table, is_connected: bool) -> Vec<Button> {
    let state = &table.state;
    let review = Button::new(t!("action-review"), Input::Go(Spot::end_of(state.game.clone(), Lens::Review).into()))
        .icon(Icon::Review);
    let Some(seat) = state.you else {
        let others = Button::new(t!("live-watch-others"), Input::from(Page::Watch)).icon(Icon::Eye);
        return vec![review.enabled(state.game.outcome().is_some()), others];
    };
    let (own, other) = (&state.seats[seat.index()], &state.seats[seat.other().index()]);
    let emotes = Button::new(t!("live-emotes"), Input::OpenSheet(Sheet::Emotes)).icon(Icon::Emote);
    let resign = Button::new(t!("action-resign"), Input::OpenSheet(Sheet::ResignOnline)).icon(Icon::Resign);
    let mut all = match state.phase {
        Phase::Playing if other.offers_draw => {
            vec![
                send("live-decline", Icon::Close, Up::DeclineDraw),
                send("live-accept-draw", Icon::Draw, Up::Draw).tone(Tone::Primary),
                resign,
            ]
        }
        Phase::Playing if state.game.foregone_ending().is_some() => {
            vec![emotes, send("action-conclude", Icon::Draw, Up::Conclude).tone(Tone::Primary), resign]
        }
        Phase::Playing => {
            vec![emotes, send("live-offer-draw", Icon::Draw, Up::Draw).enabled(own.can_offer_draw), resign]
        }
        _ => {
            let label = if state.stakes == Stakes::Ranked { "live-unrated-rematch" } else { "action-rematch" };
            vec![emotes, send(label, Icon::Restart, Up::Rematch).enabled(other.is_present && !own.wants_rematch)]
        }
    };
    all = all.into_iter().map(|button| button.enabled(is_connected)).collect();
    if state.phase != Phase::Playing {
        let page = [Page::Room, Page::Casual, Page::Ranked][state.stakes as usize];
        let is_rematch_first = state.stakes == Stakes::Room && other.is_present || other.wants_rematch;
        all.splice(..0, [review]);
        all.push(
            Button::new(t!("action-new-game"), Input::from(page.of(state.game.setup().mode.key))).icon(Icon::Online),
        );
        all[if is_rematch_first { 2 } else { 3 }].tone = Tone::Primary;
    }
    all
}

pub(in crate::view) fn sheet(app: &App, sheet: &Sheet) -> Option<SheetView> {
    let table = app.online.table.as_ref()?;
    if *sheet == Sheet::Emotes {
        let is_on = Preference::Emotes.is_on(&app.saving.profile);
        let flip = Some(Input::Set(Preference::Emotes, if is_on { "off" } else { "on" }.into()));
        let chips =
            Emote::ALL.map(|emote| Button::new(emote_text(emote), Input::from(Action::Send(Up::Emote { emote }))));
        let fields = vec![
            Field::new(t!("live-say"), Control::Chips(chips.into())),
            Field::new(t!("live-show-emotes"), Control::Switch { is_on, flip }),
        ];
        return Some(SheetView {
            title: t!("live-emotes"),
            fields,
            buttons: vec![Button::new(t!("action-done"), Input::CloseSheet)],
            ..SheetView::default()
        });
    }
    let and_leave = *sheet == Sheet::LeaveGame;
    let (title, action) = (if and_leave { "live-leave-title" } else { "resign-title" }, Action::Resign { and_leave });
    let text = t!(if table.state.stakes == Stakes::Ranked { "live-resign-ranked" } else { "live-resign-text" });
    table.is_live().then(|| SheetView {
        title: t!(title),
        passages: vec![Passage { icon: None, heading: None, text }],
        buttons: vec![
            Button::new(t!("action-keep"), Input::CloseSheet),
            Button::new(t!("action-resign"), Input::from(action)).tone(Tone::Danger),
        ],
        ..SheetView::default()
    })
}
