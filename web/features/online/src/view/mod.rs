//! Online play's screens as plain values. All but the game are pages of blocks.

mod blocks;
mod chat;
mod controls;
mod forms;
mod friends;
mod game;
mod hub;
mod inbox;
mod ladder;
mod lobby;
mod mail;
mod planning;
mod player;
mod report;
mod room_form;
mod sheets;
mod tournament_form;
mod tournaments;
mod waiting;

use std::ops::Deref;

use throughline_core::ui::{Block, BlockPage, Button, Tile};
use throughline_core::{Context, Input, ScreenView, t, text};
use throughline_game::names;
use throughline_protocol::account::ClientError;
use throughline_protocol::api;
use throughline_protocol::live::{Phase, Player};
use throughline_rules::{Mode, Setup};

use crate::connection::Stage;
use crate::online::Online;
use crate::screen::OnlineScreen;
use crate::{Action, EntryKind, Page, labels};
use blocks::entry;

pub use blocks::{
    Bubble, ChatView, Drawer, EntryView, PlayerHead, PlayerList, PlayerRow, Prompt, Pulse, RatingChart, SeekList,
    SeekView, StartPicker, Strip, Waiting,
};
pub(crate) use inbox::{home_news, toast};
pub(crate) use mail::own_turns;
pub(crate) use sheets::sheet;

/// The services, with online play's own state beside them.
pub(crate) struct ViewContext<'a> {
    pub context: &'a Context,
    pub online: &'a Online,
    pub screen: &'a OnlineScreen,
}

impl Deref for ViewContext<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.context
    }
}

pub(crate) fn view(cx: &ViewContext) -> ScreenView {
    let screen = cx.screen;
    let connection = screen.connection.as_ref();
    if screen.needs_consent(cx) {
        return waiting::consent(screen.address.page).into();
    }
    let wait = cx.online.wait.as_ref().filter(|wait| wait.search == screen.address);
    let queue = wait.and_then(|wait| wait.connection.as_ref());
    if let Some(Stage::Ended(close_reason)) = connection.or(queue).map(|connection| connection.stage) {
        return waiting::close_reason(cx, close_reason).into();
    }
    if let Some(game) = &screen.game {
        match game.state.phase {
            Phase::Waiting => {}
            Phase::Void => return waiting::void(cx).into(),
            Phase::Playing | Phase::Over | Phase::Forfeited => {
                return game::view(cx, game, connection.is_none_or(|connection| connection.is_greeted)).into();
            }
        }
    }
    match (connection, &screen.standings) {
        (Some(connection), Some(standings)) => {
            let (title, blocks) = tournaments::one(cx, connection, standings);
            BlockPage::screen("tournament", title, Page::Tournaments, blocks)
        }
        (Some(connection), None) => {
            let (title, blocks) = waiting::waiting(cx, connection);
            BlockPage::screen("lobby", title, Page::Hub, blocks)
        }
        (None, _) if screen.address.queue().is_some() => {
            let (title, blocks) = waiting::searching(cx, wait);
            BlockPage::screen("lobby", title, Page::Hub, blocks)
        }
        (None, _) => page_without_socket(cx),
    }
}

fn page_without_socket(cx: &ViewContext) -> ScreenView {
    let address = &cx.screen.address;
    let up = match (address.friend.is_empty(), address.player.is_empty()) {
        (false, _) => Page::Friends.of(""),
        (_, false) => Page::Player.of(&address.player),
        _ => Page::Hub.of(""),
    };
    let back = || {
        if cx.navigation.entry.has_parent {
            Input::Leave
        } else {
            Page::Hub.into()
        }
    };
    let page = |name, (title, blocks)| BlockPage::screen(name, title, up, blocks);
    match address.page {
        Page::Join | Page::Watch | Page::Tournaments if !address.id.is_empty() => waiting::no_such_game(cx).into(),
        Page::Hub | Page::Ranked | Page::Join => BlockPage::tab("online", t!("online"), hub::page(cx)),
        Page::Casual => page("casual", (t!("live-casual"), hub::modes(cx))),
        Page::Room => page("room", room_form::page(cx, address)),
        Page::NewTournament => {
            let (title, blocks) = tournament_form::page(cx, address);
            BlockPage::screen("new-bracket", title, Page::Tournaments, blocks)
        }
        Page::Report => BlockPage::screen("report", report::title(cx), Input::Leave, report::form(cx, address)),
        Page::Player => {
            let (title, blocks) = player::page(cx, address);
            BlockPage::screen("player", title, back(), blocks)
        }
        Page::Chat => {
            let (title, blocks) = chat::page(cx);
            BlockPage::screen("chat", title, back(), blocks)
        }
        Page::Friends => page("friends", (t!("friends"), friends::page(cx))),
        Page::Inbox => page("inbox", (t!("inbox"), inbox::page(cx))),
        Page::Mail => page("mail", (t!("mail"), mail::page(cx, address))),
        Page::Tournaments => page("tournaments", (t!("tournaments"), tournaments::list(cx))),
        Page::Ladder => page("ladder", ladder::page(cx, address)),
        Page::Watch => page("watch", (t!("live-watch"), hub::games(cx))),
    }
}

fn mode_name(mode: &'static Mode) -> String {
    names::mode_name(&Setup::new(mode))
}

/// Safe to set in a sentence.
fn name_of(player: Option<&Player>) -> String {
    text::isolated(&player.map(labels::name).unwrap_or_default())
}

fn code_entry(cx: &ViewContext, kind: EntryKind, label: String) -> Block {
    let error = cx.screen.has_bad_code.then(|| t!("live-bad-code"));
    entry(EntryView {
        kind,
        label,
        submit: t!("live-join"),
        can_submit: true,
        error,
    })
}

/// Nothing, if there are no tiles.
fn section(id: &str, tiles: Vec<Tile>) -> Vec<Block> {
    if tiles.is_empty() {
        Vec::new()
    } else {
        vec![Block::Heading(t!(id)), Block::Tiles(tiles)]
    }
}

/// What to show with the inbox as last seen, or in place of it.
fn inbox_state(cx: &ViewContext) -> Vec<Block> {
    let has_copy = cx.online.inbox.overview.is_some();
    let answers = &cx.online.answers;
    match answers
        .error_with::<api::ReadInbox>()
        .filter(|_| !cx.online.inbox.is_connected())
    {
        Some(failure) => error(failure, has_copy).into(),
        None => Vec::from_iter((!has_copy && answers.is_waiting_for::<api::ReadInbox>()).then_some(Block::Loading)),
    }
}

/// Why a call failed, and a way to try it again.
fn error(error: ClientError, has_copy: bool) -> [Block; 2] {
    let reason = labels::error(error);
    let words = if has_copy {
        t!("live-stale", reason = reason)
    } else {
        reason
    };
    [
        Block::Warning(words),
        Block::Buttons(vec![Button::new(t!("action-retry"), Input::from(Action::AskAgain))]),
    ]
}

/// For a device that has no account yet.
fn account_note(cx: &ViewContext) -> Option<Block> {
    cx.store
        .membership()
        .is_none()
        .then(|| Block::Text(t!("live-account-note")))
}
