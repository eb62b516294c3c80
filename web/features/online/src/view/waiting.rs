//! Before a game, and in place of one: searching, a room that waits, and every reason that there is no game.

use throughline_board::samples;
use throughline_core::ui::{Block, Button, CodesView, Placeholder, Thumbnail, Tile, Tone};
use throughline_core::{Icon, Input, MatchOptions, Route, Shared, t};
use throughline_game::names;
use throughline_progress::Opponent;
use throughline_protocol::account::ClientError;
use throughline_protocol::live::{ClientFrame, CloseReason, Player};
use throughline_protocol::qr;

use super::{ViewContext, Waiting, friends, lobby, mode_name, name_of, section};
use crate::connection::Connection;
use crate::wait::Wait;
use crate::{Action, Page, StopWaiting, labels};

fn message(scene: &'static str, id: &str, action: Option<Button>) -> Placeholder {
    let actions = action
        .map(|action| action.tone(Tone::Primary))
        .into_iter()
        .chain([Button::new(t!("online"), Input::from(Page::Hub))]);
    Placeholder {
        scene,
        title: t!(id),
        text: t!(&format!("{id}-text")),
        actions: actions.collect(),
    }
}

pub(crate) fn consent(page: Page) -> Placeholder {
    let (id, yes) = match page {
        Page::Join => ("live-why-invited", "action-play"),
        _ => ("live-why-consent", "live-agree"),
    };
    let actions = vec![
        Button::new(t!(yes), Input::from(Action::Connect)).tone(Tone::Primary),
        Button::new(t!("action-back"), Input::Leave),
    ];
    Placeholder {
        actions,
        ..message("empty", id, None)
    }
}

/// A room's code and a knockout's look alike, so one may have been typed where the other belongs.
pub(crate) fn no_such_game(cx: &ViewContext) -> Placeholder {
    let mut missing = message("lost", "live-why-missing", None);
    let address = &cx.screen.address;
    if address.page == Page::Tournaments {
        return message(
            "lost",
            "live-why-no-tournament",
            Some(Button::new(t!("tournaments"), Input::from(Page::Tournaments))),
        );
    }
    if address.page == Page::Join && address.socket().is_some() {
        missing.actions.push(Button::new(
            t!("bracket-try"),
            Input::from(Page::Tournaments.of(&address.id)),
        ));
    }
    missing
}

pub(crate) fn void(cx: &ViewContext) -> Placeholder {
    let state = cx.screen.game.as_ref().map(|game| &game.state);
    let Some(state) = state else { return no_such_game(cx) };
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

pub(crate) fn close_reason(cx: &ViewContext, close_reason: CloseReason) -> Placeholder {
    let again = |id: &str| Some(Button::new(t!(id), Input::from(Action::Connect)));
    match close_reason {
        CloseReason::NoSuchGame => no_such_game(cx),
        CloseReason::Private => message("lost", "live-why-private", None),
        CloseReason::Displaced => message("empty", "live-why-displaced", again("live-play-here")),
        CloseReason::Suspended => message(
            "broken",
            "live-why-suspended",
            Some(Button::new(t!("inbox"), Input::from(Page::Inbox))),
        ),
        CloseReason::Crowded => message("broken", "live-why-crowded", again("action-retry")),
        CloseReason::PleaseUpdate => message(
            "broken",
            "live-why-update",
            cx.device
                .has_update
                .then(|| Button::new(t!("action-update"), Input::AcceptUpdate)),
        ),
        CloseReason::SignedOut => message(
            "broken",
            "live-why-signed-out",
            Some(Button::new(t!("account-title"), Input::Go(Route::account()))),
        ),
        _ => message("broken", "live-why-dropped", again("action-retry")),
    }
}

/// `None` once the server has answered.
fn trouble(connection: Option<&Connection>) -> Option<String> {
    match connection.map_or((false, None, 0), |own| (own.is_greeted, own.error, own.failures)) {
        (true, ..) => None,
        (_, Some(error), _) if error != ClientError::Offline && error != ClientError::BadAnswer => {
            Some(labels::error(error))
        }
        (_, _, failures) => Some(t!(if failures > 1 {
            "live-unreachable"
        } else {
            "live-connecting"
        })),
    }
}

/// A search's title and blocks: what is waited for, who else is waiting, and what there is to do meanwhile.
pub(crate) fn searching(cx: &ViewContext, wait: Option<&Wait>) -> (String, Vec<Block>) {
    let search = &cx.screen.address;
    let is_quick = search.modes().count() > 1;
    let status = trouble(wait.and_then(|wait| wait.connection.as_ref())).unwrap_or_else(|| t!("live-searching"));
    let mut blocks = vec![Block::custom(Waiting {
        board: search.mode().map(samples::sample),
        status,
    })];
    blocks.extend(is_quick.then(|| Block::Text(lobby::modes_of(search))));
    blocks.extend((search.page == Page::Ranked).then(|| Block::Text(t!("live-ranked-warning"))));
    blocks.push(Block::Buttons(vec![Button::new(
        t!("action-keep"),
        Input::from(StopWaiting),
    )]));
    blocks.extend(lobby::name_prompt(cx));
    let others = lobby::seeks(cx);
    if !others.seeks.is_empty() {
        blocks.extend([Block::Heading(t!("lobby-also-waiting")), Block::custom(others)]);
    }
    let bot = wait
        .and_then(|wait| wait.bot_offer)
        .zip(search.mode())
        .map(|(level, mode)| {
            let avatar = labels::avatar(&Player {
                bot: Some(level),
                ..Player::default()
            });
            let game = Route::play(&MatchOptions::new(mode, Opponent::Bot(level)));
            Tile::new(
                Thumbnail::Art(avatar),
                names::opponent_name(Opponent::Bot(level)),
                t!("live-bot-offer"),
            )
            .leading_to(game)
        });
    let puzzles = Tile::link(Icon::Puzzle, "wait-puzzle", "wait-puzzle-text", Route::puzzles());
    blocks.extend(section("wait-meanwhile", [puzzles].into_iter().chain(bot).collect()));
    (
        search
            .mode()
            .filter(|_| !is_quick)
            .map_or_else(|| t!("lobby-quick"), mode_name),
        blocks,
    )
}

/// The page's title, and its blocks.
pub(crate) fn waiting(cx: &ViewContext, connection: &Connection) -> (String, Vec<Block>) {
    let state = cx.screen.game.as_ref().map(|game| &game.state);
    let mode = state.map(|state| state.game.setup().mode);
    let title = mode.map_or_else(|| t!("live-connecting"), mode_name);
    let room = state.filter(|state| state.seats.iter().any(|seat| seat.player.is_none()));
    let challenge = state.filter(|state| state.stakes.is_private() && room.is_none());
    let meeting = state.filter(|state| state.tournament.is_some());
    let status = match trouble(Some(connection)) {
        Some(trouble) => trouble,
        _ if room.is_some() => t!("live-room-waiting"),
        _ if let Some([_, other]) = challenge.or(meeting).and_then(|state| state.sides()) => {
            t!("challenge-waiting-for", name = name_of(other.player.as_ref()))
        }
        _ if let Some(state) = state.filter(|state| state.you.is_none()) => {
            let [first, second] = state.seats.each_ref().map(|seat| name_of(seat.player.as_ref()));
            t!("tournament-waiting", first = first, second = second)
        }
        _ => t!("live-arriving"),
    };
    let mut blocks = vec![Block::custom(Waiting {
        board: if room.is_none() {
            mode.map(samples::sample)
        } else {
            None
        },
        status,
    })];
    if let Some(room) = room {
        let route = Route::from(Page::Join.of(&room.code));
        let codes = CodesView {
            codes: vec![room.code.to_string()],
            qr: qr::draw(&format!("{}{}", connection.ticket.site, route.url())),
        };
        let share = Button::new(t!("live-share"), Input::Share(Shared::Link(route)))
            .icon(Icon::Share)
            .tone(Tone::Primary);
        let close = Button::new(t!("live-room-close"), Input::from(Action::Send(ClientFrame::Resign)))
            .enabled(connection.is_greeted);
        blocks.extend([
            Block::Text(friends::terms(room)),
            Block::Codes(codes),
            Block::Text(t!(if room.mail.is_some() {
                "mail-share"
            } else {
                "live-room-share"
            })),
            Block::Buttons(vec![close, share]),
        ]);
        blocks.extend(lobby::name_prompt(cx));
        return (title, blocks);
    }
    if let Some(state) = challenge {
        let withdraw = Button::new(t!("friend-withdraw"), Input::from(Action::Send(ClientFrame::Resign)))
            .enabled(connection.is_greeted);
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
    blocks.push(Block::Buttons(vec![Button::new(t!("action-keep"), Input::Leave)]));
    (title, blocks)
}
