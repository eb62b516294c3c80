//! Online play's screens. All but the game are pages of blocks, as the solo game's are.

mod forms;
mod friends;
mod game;
mod hub;
mod inbox;
mod ladder;
mod lobby;
mod mail;
mod sheets;
mod tournaments;

use throughline_protocol::account::Trouble;
use throughline_protocol::api;
use throughline_protocol::live::{Phase, Player};
use throughline_rules::{Mode, Setup};

pub(super) use inbox::{news, toast};
pub(super) use sheets::sheet;

use super::page::{Block, EntryView, Page as PageView};
use super::solo::SoloView;
use super::{Button, Message, Screen, Tile, Tone, names, shown};
use crate::online::link::Stage;
use crate::online::{Action, Blank, Page, Place, words};
use crate::{App, Icon, Input, Route, t, text};

pub(super) fn view(app: &App, place: &Place) -> (String, Screen) {
    let online = &app.online;
    let table = online.table.as_ref();
    let (title, blocks) = match (online.link.as_ref(), table.map(|table| table.state.phase), place.page) {
        _ if app.needs_consent(place) => return shown(lobby::consent(place.page)),
        (Some(link), ..) if let Stage::Ended(farewell) = link.stage => return shown(lobby::farewell(app, farewell)),
        (_, Some(Phase::Void), _) => return shown(lobby::void(app)),
        (link, Some(Phase::Playing | Phase::Over | Phase::Forfeited), _) if let Some(table) = table => {
            let view = game::view(app, table, link.is_none_or(|link| link.is_greeted));
            return (view.title.clone(), Screen::Play(view.into()));
        }
        (Some(link), _, Page::Tournaments) if let Some(standings) = &online.standings => {
            tournaments::one(app, link, standings)
        }
        (Some(link), ..) => lobby::waiting(app, link),
        (None, _, Page::Join | Page::Watch | Page::Tournaments) if !place.id.is_empty() => {
            return shown(lobby::no_such_game(app));
        }
        (None, _, Page::Casual) => (t!("live-casual"), hub::modes(app)),
        (None, _, Page::Room) => forms::room(app, place),
        (None, _, Page::NewBracket) => (t!("bracket-new"), forms::bracket(app, place)),
        (None, _, Page::Report) => {
            let named = online
                .subject
                .as_ref()
                .map(|player| t!("report-whom", name = name_of(Some(player))));
            (named.unwrap_or_else(|| t!("report")), forms::report(app, place))
        }
        (None, _, Page::Friends) => (t!("friends"), friends::page(app)),
        (None, _, Page::Inbox) => (t!("inbox"), inbox::page(app)),
        (None, _, Page::Mail) => (t!("mail"), mail::page(app, place)),
        (None, _, Page::Tournaments) => (t!("tournaments"), tournaments::list(app)),
        (None, _, Page::Ladder) => ladder::page(app, place),
        (None, _, Page::Watch) => (t!("live-watch"), hub::games(app)),
        (None, _, Page::Hub | Page::Ranked | Page::Join) => (t!("online"), hub::page(app)),
    };
    let name = match place.page {
        Page::Tournaments if online.standings.is_some() => "tournament",
        _ if online.link.is_some() => "lobby",
        Page::Hub | Page::Ranked | Page::Join => "online",
        page => Page::PATHS[page as usize].0.rsplit('/').next().unwrap_or_default(),
    };
    let name = if place.page == Page::NewBracket {
        "new-bracket"
    } else {
        name
    };
    let up = match name {
        "online" => Input::Go(Route::Home),
        "tournament" | "new-bracket" => Page::Tournaments.into(),
        "report" => Input::Leave,
        _ if !place.friend.is_empty() => Page::Friends.into(),
        _ => Page::Hub.into(),
    };
    let up = Button::new(t!("action-back"), up).icon(Icon::Back);
    (
        title.clone(),
        Screen::Solo(
            SoloView::Page(
                PageView {
                    name,
                    title,
                    up,
                    blocks,
                }
                .into(),
            )
            .into(),
        ),
    )
}

/// In place of the analysis board, while the player has a game going on.
pub(super) fn no_analysis(code: &str) -> Message {
    let actions = vec![Button::new(t!("live-return"), Input::from(Page::Join.of(code))).tone(Tone::Primary)];
    Message {
        scene: "empty",
        title: t!("live-no-analysis"),
        text: t!("live-no-analysis-text"),
        actions,
    }
}

fn mode_name(mode: &'static Mode) -> String {
    names::mode_name(&Setup::new(mode))
}

/// Safe to set in a sentence.
fn name_of(player: Option<&Player>) -> String {
    text::isolated(&player.map(words::name).unwrap_or_default())
}

fn code_entry(app: &App, blank: Blank, label: String) -> Block {
    let error = app.online.has_bad_code.then(|| t!("live-bad-code"));
    Block::Entry(EntryView {
        blank,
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
fn inbox_state(app: &App) -> Vec<Block> {
    let (has_copy, answers) = (app.online.inbox.overview.is_some(), &app.online.answers);
    match answers
        .trouble_with::<api::ReadInbox>()
        .filter(|_| !app.online.inbox.is_connected())
    {
        Some(failure) => trouble(failure, has_copy).into(),
        None => Vec::from_iter((!has_copy && answers.is_waiting_for::<api::ReadInbox>()).then_some(Block::Loading)),
    }
}

/// Why a call failed, and a way to try it again.
fn trouble(trouble: Trouble, has_copy: bool) -> [Block; 2] {
    let reason = words::trouble(trouble);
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
fn account_note(app: &App) -> Option<Block> {
    app.membership().is_none().then(|| Block::Text(t!("live-account-note")))
}
