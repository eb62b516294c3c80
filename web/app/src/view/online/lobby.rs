//! Before a game, and in place of one: searching, a room that waits, and every reason that there is no game.

use throughline_protocol::account::Trouble;
use throughline_protocol::live::{Farewell, Up};
use throughline_protocol::qr;

use super::{friends, mode_name, name_of};
use crate::online::link::Link;
use crate::online::{Action, Page, words};
use crate::view::page::Block;
use crate::view::{Button, CodesView, Emblem, Message, Tile, Tone, modes, names};
use crate::{App, Icon, Input, Route, Shared, t};

fn message(scene: &'static str, id: &str, action: Option<Button>) -> Message {
    let actions = action
        .map(|action| action.tone(Tone::Primary))
        .into_iter()
        .chain([Button::new(t!("online"), Input::from(Page::Hub))]);
    Message {
        scene,
        title: t!(id),
        text: t!(&format!("{id}-text")),
        actions: actions.collect(),
    }
}

pub(super) fn consent(page: Page) -> Message {
    let (id, yes) = match page {
        Page::Join => ("live-why-invited", "action-play"),
        _ => ("live-why-consent", "live-agree"),
    };
    let actions = vec![
        Button::new(t!(yes), Input::from(Action::Connect)).tone(Tone::Primary),
        Button::new(t!("action-back"), Input::Leave),
    ];
    Message {
        actions,
        ..message("empty", id, None)
    }
}

/// A room's code and a knockout's look alike, so one may have been typed where the other belongs.
pub(super) fn no_such_game(app: &App) -> Message {
    let mut missing = message("lost", "live-why-missing", None);
    match &app.navigation.route {
        Route::Online(place) if place.page == Page::Tournaments => {
            return message(
                "lost",
                "live-why-no-tournament",
                Some(Button::new(t!("tournaments"), Input::from(Page::Tournaments))),
            );
        }
        Route::Online(place) if place.page == Page::Join && place.socket().is_some() => {
            missing.actions.push(Button::new(
                t!("bracket-try"),
                Input::from(Page::Tournaments.of(&place.id)),
            ));
        }
        _ => {}
    }
    missing
}

pub(super) fn void(app: &App) -> Message {
    let state = app.online.table.as_ref().map(|table| &table.state);
    let Some(state) = state else { return no_such_game(app) };
    let back = state
        .tournament
        .as_ref()
        .map(|id| Button::new(t!("stakes-tournament"), Input::from(Page::Tournaments.of(id))));
    let why = match state.sides() {
        _ if back.is_some() => "live-why-no-show",
        Some([_, other]) if other.is_invited => "live-why-declined",
        Some([_, other]) if other.has_called_off => "live-why-withdrawn",
        _ if state.stakes.is_private() && !state.has_ended() => "live-why-closed",
        _ => "live-why-void",
    };
    message("empty", why, back)
}

pub(super) fn farewell(app: &App, farewell: Farewell) -> Message {
    let again = |id: &str| Some(Button::new(t!(id), Input::from(Action::Connect)));
    match farewell {
        Farewell::NoSuchGame => no_such_game(app),
        Farewell::Private => message("lost", "live-why-private", None),
        Farewell::Displaced => message("empty", "live-why-displaced", again("live-play-here")),
        Farewell::Suspended => message(
            "broken",
            "live-why-suspended",
            Some(Button::new(t!("inbox"), Input::from(Page::Inbox))),
        ),
        Farewell::Crowded => message("broken", "live-why-crowded", again("action-retry")),
        Farewell::PleaseUpdate => message(
            "broken",
            "live-why-update",
            app.has_update
                .then(|| Button::new(t!("action-update"), Input::AcceptUpdate)),
        ),
        Farewell::SignedOut => message(
            "broken",
            "live-why-signed-out",
            Some(Button::new(
                t!("account-title"),
                Input::Go(Route::Account { link: None }),
            )),
        ),
        _ => message("broken", "live-why-dropped", again("action-retry")),
    }
}

/// The page's title, and its blocks.
pub(super) fn waiting(app: &App, link: &Link) -> (String, Vec<Block>) {
    let state = app.online.table.as_ref().map(|table| &table.state);
    let mode = state.map(|state| state.game.setup().mode).or(link.place.mode());
    let title = mode.map_or_else(|| t!("live-connecting"), mode_name);
    let room = state.filter(|state| state.seats.iter().any(|seat| seat.player.is_none()));
    let challenge = state.filter(|state| state.stakes.is_private() && room.is_none());
    let meeting = state.filter(|state| state.tournament.is_some());
    let status = match (link.is_greeted, link.trouble) {
        (false, Some(trouble)) if trouble != Trouble::Offline && trouble != Trouble::BadAnswer => {
            words::trouble(trouble)
        }
        (false, _) => t!(if link.failures > 1 {
            "live-unreachable"
        } else {
            "live-connecting"
        }),
        _ if room.is_some() => t!("live-room-waiting"),
        _ if let Some([_, other]) = challenge.or(meeting).and_then(|state| state.sides()) => {
            t!("challenge-waiting-for", name = name_of(other.player.as_ref()))
        }
        _ if let Some(state) = state.filter(|state| state.you.is_none()) => {
            let [first, second] = state.seats.each_ref().map(|seat| name_of(seat.player.as_ref()));
            t!("tournament-waiting", first = first, second = second)
        }
        _ => t!(if state.is_some() {
            "live-arriving"
        } else {
            "live-searching"
        }),
    };
    let mut blocks = vec![Block::Waiting(
        mode.filter(|_| room.is_none()).map(modes::sample),
        status,
    )];
    if let Some(room) = room {
        let path = Route::Online(Page::Join.of(&room.code)).url();
        let codes = CodesView {
            codes: vec![room.code.clone()],
            qr: qr::draw(&format!("{}{path}", link.ticket.site)),
        };
        let share = Button::new(t!("live-share"), Input::Share(Shared::Link(path)))
            .icon(Icon::Share)
            .tone(Tone::Primary);
        let close = Button::new(t!("live-room-close"), Input::from(Action::Send(Up::Resign))).enabled(link.is_greeted);
        blocks.extend([
            Block::Codes(codes),
            Block::Text(t!(if room.mail.is_some() {
                "mail-share"
            } else {
                "live-room-share"
            })),
            Block::Buttons(vec![close, share]),
        ]);
        return (title, blocks);
    }
    if let Some(state) = challenge {
        let withdraw =
            Button::new(t!("friend-withdraw"), Input::from(Action::Send(Up::Resign))).enabled(link.is_greeted);
        blocks.extend([Block::Text(friends::terms(state)), Block::Text(t!("challenge-help"))]);
        blocks.push(Block::Buttons(vec![
            withdraw,
            Button::new(t!("friends"), Input::from(Page::Friends)),
        ]));
        return (title, blocks);
    }
    if let Some([_, other]) = meeting.and_then(|state| state.sides()) {
        blocks.push(Block::Text(t!(if other.is_busy {
            "bracket-busy"
        } else {
            "tournament-waiting-help"
        })));
        return (title, blocks);
    }
    if let Some(level) = app.online.bot_offer.filter(|_| link.is_greeted) {
        let bot = throughline_protocol::live::Player {
            bot: Some(level),
            ..Default::default()
        };
        let name = names::opponent_name(throughline_progress::Opponent::Bot(level));
        blocks.push(Block::Hero(
            Tile::new(Emblem::Art(words::avatar(&bot)), name, t!("live-bot-offer")).leading(Action::Send(Up::TakeBot)),
        ));
    }
    blocks.extend((link.place.page == Page::Ranked).then(|| Block::Text(t!("live-ranked-warning"))));
    blocks.push(Block::Buttons(vec![Button::new(t!("action-keep"), Input::Leave)]));
    (title, blocks)
}
