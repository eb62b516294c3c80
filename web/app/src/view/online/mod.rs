//! Online play's screens. All but the game are pages of blocks, as the solo game's are.

mod game;
mod hub;
mod ladder;
mod lobby;

use throughline_protocol::account::Trouble;
use throughline_protocol::live::Phase;
use throughline_rules::{Mode, Setup};

pub(super) use game::sheet;

use super::solo::{Block, Page as PageView, SoloView};
use super::{Button, Message, Screen, Tone, names, shown};
use crate::online::link::Stage;
use crate::online::{Action, Page, Place};
use crate::{App, Icon, Input, Route, t, text};

pub(super) fn view(app: &App, place: &Place) -> (String, Screen) {
    let online = &app.online;
    let table = online.table.as_ref();
    let (title, blocks) = match (online.link.as_ref(), table.map(|table| table.state.phase), place.page) {
        _ if app.needs_consent(place) => return shown(lobby::consent()),
        (Some(link), ..) if let Stage::Ended(farewell) = link.stage => return shown(lobby::farewell(app, farewell)),
        (Some(_), Some(Phase::Void), _) => return shown(lobby::void(app)),
        (Some(link), Some(Phase::Playing | Phase::Over | Phase::Forfeited), _) if let Some(table) = table => {
            let view = game::view(app, link, table);
            return (view.title.clone(), Screen::Play(view.into()));
        }
        (Some(link), ..) => lobby::waiting(app, link),
        (None, _, Page::Join | Page::Watch) if !place.id.is_empty() => return shown(lobby::no_such_game()),
        (None, _, Page::Casual) => (t!("live-casual"), hub::modes(app)),
        (None, _, Page::Room) => (t!("live-room"), hub::room(app, place)),
        (None, _, Page::Ladder) => ladder::page(app, place),
        (None, _, Page::Watch) => (t!("live-watch"), hub::games(app)),
        (None, _, Page::Hub | Page::Ranked | Page::Join) => (t!("online"), hub::page(app)),
    };
    let is_hub = title == t!("online");
    let up =
        Button::new(t!("action-back"), if is_hub { Input::Go(Route::Home) } else { Page::Hub.into() }).icon(Icon::Back);
    let name = if online.link.is_some() {
        "lobby"
    } else {
        ["online", "casual", "online", "room", "ladder", "watch", "online"][place.page as usize]
    };
    (title.clone(), Screen::Solo(SoloView::Page(PageView { name, title, up, blocks }.into()).into()))
}

/// In place of the analysis board, while the player has a game going on.
pub(super) fn no_analysis(code: &str) -> Message {
    let actions = vec![Button::new(t!("live-return"), Input::from(Page::Join.of(code))).tone(Tone::Primary)];
    Message { scene: "empty", title: t!("live-no-analysis"), text: t!("live-no-analysis-text"), actions }
}

fn mode_name(mode: &'static Mode) -> String {
    names::mode_name(&Setup::new(mode))
}

/// Why a call failed, and a way to try it again.
fn trouble(trouble: Trouble, has_copy: bool) -> [Block; 2] {
    let reason = if trouble == Trouble::Offline { t!("live-offline") } else { text::trouble(trouble) };
    let words = if has_copy { t!("live-stale", reason = reason) } else { reason };
    [Block::Warning(words), Block::Buttons(vec![Button::new(t!("action-retry"), Input::from(Action::AskAgain))])]
}

/// For a device that has no account yet.
fn account_note(app: &App) -> Option<Block> {
    app.membership().is_none().then(|| Block::Text(t!("live-account-note")))
}
