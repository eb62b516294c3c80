//! Before a game, and in place of one: searching, a room that waits, and every reason that there is no game.

use throughline_protocol::account::Trouble;
use throughline_protocol::live::{Farewell, Stakes, Up};
use throughline_protocol::qr;

use super::mode_name;
use crate::online::link::Link;
use crate::online::{Action, Page, words};
use crate::view::solo::Block;
use crate::view::{Button, CodesView, Emblem, Message, Tile, Tone, modes, names};
use crate::{App, Icon, Input, Route, Shared, t, text};

fn message(scene: &'static str, id: &str, action: Option<Button>) -> Message {
    let actions = action
        .map(|action| action.tone(Tone::Primary))
        .into_iter()
        .chain([Button::new(t!("online"), Input::from(Page::Hub))]);
    Message { scene, title: t!(id), text: t!(&format!("{id}-text")), actions: actions.collect() }
}

pub(super) fn consent() -> Message {
    message("empty", "live-why-consent", Some(Button::new(t!("action-play"), Input::from(Action::Connect))))
}

pub(super) fn no_such_game() -> Message {
    message("lost", "live-why-missing", None)
}

pub(super) fn void(app: &App) -> Message {
    let state = app.online.table.as_ref().map(|table| &table.state);
    message(
        "empty",
        if state.is_some_and(|state| state.stakes == Stakes::Room) { "live-why-closed" } else { "live-why-void" },
        None,
    )
}

pub(super) fn farewell(app: &App, farewell: Farewell) -> Message {
    let again = |id: &str| Some(Button::new(t!(id), Input::from(Action::Connect)));
    match farewell {
        Farewell::NoSuchGame => no_such_game(),
        Farewell::Private => message("lost", "live-why-private", None),
        Farewell::Displaced => message("empty", "live-why-displaced", again("live-play-here")),
        Farewell::Crowded => message("broken", "live-why-crowded", again("action-retry")),
        Farewell::PleaseUpdate => message(
            "broken",
            "live-why-update",
            app.has_update.then(|| Button::new(t!("action-update"), Input::AcceptUpdate)),
        ),
        Farewell::SignedOut => message(
            "broken",
            "live-why-signed-out",
            Some(Button::new(t!("account-title"), Input::Go(Route::Account { link: None }))),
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
    let status = match (link.is_greeted, link.trouble) {
        (false, Some(trouble)) if trouble != Trouble::Offline && trouble != Trouble::BadAnswer => {
            text::trouble(trouble)
        }
        (false, _) => t!(if link.failures > 1 { "live-unreachable" } else { "live-connecting" }),
        _ if room.is_some() => t!("live-room-waiting"),
        _ => t!(if state.is_some() { "live-arriving" } else { "live-searching" }),
    };
    let mut blocks = vec![Block::Waiting(mode.filter(|_| room.is_none()).map(modes::sample), status)];
    if let Some(room) = room {
        let path = Route::Online(Page::Join.of(&room.code)).url();
        let codes = CodesView { codes: vec![room.code.clone()], qr: qr::draw(&format!("{}{path}", link.ticket.site)) };
        let share =
            Button::new(t!("live-share"), Input::Share(Shared::Link(path))).icon(Icon::Share).tone(Tone::Primary);
        let close = Button::new(t!("live-room-close"), Input::from(Action::Send(Up::Resign))).enabled(link.is_greeted);
        blocks.extend([Block::Codes(codes), Block::Text(t!("live-room-share")), Block::Buttons(vec![close, share])]);
        return (title, blocks);
    }
    if let Some(level) = app.online.bot_offer.filter(|_| link.is_greeted) {
        let bot = throughline_protocol::live::Player { bot: Some(level), ..Default::default() };
        let name = names::opponent_name(throughline_progress::Opponent::Bot(level));
        blocks.push(Block::Hero(
            Tile::new(Emblem::Art(words::avatar(&bot)), name, t!("live-bot-offer")).leading(Action::Send(Up::TakeBot)),
        ));
    }
    blocks.extend((link.place.page == Page::Ranked).then(|| Block::Text(t!("live-ranked-warning"))));
    blocks.push(Block::Buttons(vec![Button::new(t!("action-keep"), Input::Leave)]));
    (title, blocks)
}
