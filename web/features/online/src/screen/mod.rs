//! The open page of online play. Once its socket has brought a match, it is that match's screen.

mod actions;
mod frames;
mod people;
mod requests;

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use throughline_board::BoardInput;
use throughline_core::summary::{LIVE_GAME, WAITING_ROOM};
use throughline_core::ui::SheetView;
use throughline_core::{Activity, Context, Message, Redraw, Route, Screen, ScreenStatus, ScreenView, ServiceEvent};
use throughline_protocol::api;
use throughline_protocol::ids::{GameCode, PlayerTag};
use throughline_protocol::live::{MatchKind, Phase, tidy_code};
use throughline_protocol::social::PlayerRef;
use throughline_protocol::tournament::{Format, Standings};

use crate::connection::Connection;
use crate::game::OnlineGame;
use crate::lobby::Lobby;
use crate::online::Online;
use crate::view::{self, ViewContext};
use crate::wait::Wait;
use crate::{Address, Page};

pub use actions::{Action, EntryKind};

/// How long the marks of a game in progress and of a waiting room last in local storage, unless they are renewed.
const LIVE_MARK_MS: u64 = 90_000;
const ROOM_MARK_MS: u64 = 24 * 3_600_000;
/// Pages count down in minutes.
const COUNTDOWN_MS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnlineSheet {
    #[serde(rename = "ResignOnline")]
    Resign,
    LeaveGame,
    /// With what can be done about the opponent.
    Emotes,
    /// Takebacks, time and onlookers.
    Courtesies,
    Chat,
    Plans,
    /// All the games that can be ticked for quick play.
    Modes,
    Player(PlayerRef),
    Block(PlayerRef),
    Unfriend(PlayerRef),
    ReportChat(PlayerRef),
    DeleteChat(PlayerTag),
}

pub(crate) struct OnlineScreen {
    online: Rc<RefCell<Online>>,
    pub address: Address,
    pub connection: Option<Connection>,
    pub game: Option<OnlineGame>,
    pub lobby: Option<Lobby>,
    /// Whether the page has begun the wait that its address names.
    has_begun_wait: bool,
    /// The tournament on show, and when that arrived by the steady clock.
    pub standings: Option<(Standings, u64)>,
    /// What was last looked for among the players.
    pub search: Option<api::Search>,
    pub has_bad_code: bool,
}

impl Screen for OnlineScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        view::view(&ViewContext {
            context: cx,
            online: &self.online.borrow(),
            screen: self,
        })
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        view::sheet(&ViewContext {
            context: cx,
            online: &self.online.borrow(),
            screen: self,
        })
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        match (message.read::<Action>(), message.read::<BoardInput>(), &mut self.game) {
            (Some(action), ..) => self.act(action, cx),
            (_, Some(input), Some(game)) if !game.on_board().controller.ignores(input) => game.touch(input, cx),
            _ => return Redraw::No,
        }
        Redraw::Yes
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        if let Some(frame) = self
            .connection
            .as_mut()
            .and_then(|connection| connection.on_event(event, cx))
        {
            self.receive_frame(frame, cx);
        }
        if *event == ServiceEvent::OnlineAccountChanged && self.lobby.is_some() {
            self.disconnect(cx);
        }
        if let Some(lobby) = &mut self.lobby {
            lobby.on_event(event, cx);
        }
        if let ServiceEvent::Answered {
            call,
            answer: Ok(answer),
        } = event
        {
            self.receive_answer(call, answer, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.finish_leaving(cx) {
            return;
        }
        if !self.needs_consent(cx) {
            self.connect_or_ask(cx);
        }
        if matches!(
            self.address.page,
            Page::Hub | Page::Tournaments | Page::Mail | Page::Inbox
        ) {
            cx.step.wake_at(cx.step.now.steady + COUNTDOWN_MS);
        }
        if self.address.page == Page::Mail {
            self.follow_mail_game(cx);
        }
        if let Some(connection) = &mut self.connection {
            connection.tick(&mut cx.step);
            if let Some(game) = &mut self.game {
                game.send_unconfirmed(connection, &mut cx.step);
                game.tick(connection.is_greeted, &mut cx.step);
                mark_game(game, connection.is_greeted, cx);
            }
        }
        if let Some(game) = self.game.as_mut().filter(|game| !game.has_unconfirmed_end()) {
            game.current.tick_debrief(cx);
        }
        let chat = self.chat_partner(cx).map(|(tag, _)| tag);
        let mut online = self.online.borrow_mut();
        (online.is_playing, online.chats.open) = (self.is_in_live_game(), chat);
    }

    /// Leaving a game is resigning it, so any way out leads back to it and asks first.
    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        if Address::of_route(&cx.navigation.route).as_ref() == Some(&self.address) {
            return true;
        }
        let is_connected = self.connection.as_ref().is_some_and(|own| !own.has_ended());
        if !(is_connected && self.is_in_live_game()) {
            return false;
        }
        cx.go(self.address.clone());
        cx.open_sheet(OnlineSheet::LeaveGame);
        true
    }

    fn close(&mut self, cx: &mut Context) {
        self.disconnect(cx);
        let mut online = self.online.borrow_mut();
        online.shown = None;
        (online.is_playing, online.chats.open) = (false, None);
        online.inbox.fresh.clear();
        online.answers.ask_afresh();
    }

    fn status(&self) -> ScreenStatus {
        let Some(game) = &self.game else {
            return ScreenStatus::default();
        };
        let activity = match game.current.activity() {
            Activity::ClockRunning => Activity::ClockRunning,
            _ if game.is_live() => Activity::Playing,
            _ => Activity::Idle,
        };
        let game = Some((game.state.code.to_string(), game.state.game.setup().mode));
        ScreenStatus {
            activity,
            game,
            ..ScreenStatus::default()
        }
    }
}

impl OnlineScreen {
    pub fn open(online: Rc<RefCell<Online>>, address: Address, cx: &mut Context) -> OnlineScreen {
        if address.page == Page::Join
            && let Some(code) = tidy_code::<GameCode>(&address.id)
        {
            online.borrow_mut().end_wait_for(&code, &mut cx.step);
        }
        online.borrow_mut().shown = Some(address.clone());
        OnlineScreen {
            online,
            address,
            connection: None,
            game: None,
            lobby: None,
            has_begun_wait: false,
            standings: None,
            search: None,
            has_bad_code: false,
        }
    }

    pub fn needs_consent(&self, cx: &Context) -> bool {
        self.address.enrols() && !self.online.borrow().is_willing && cx.store.membership().is_none()
    }

    fn is_in_live_game(&self) -> bool {
        self.game.as_ref().is_some_and(OnlineGame::is_live)
    }

    fn connect_or_ask(&mut self, cx: &mut Context) {
        if self.address.socket().is_none() {
            self.ask_for_page(cx);
        }
        // Nobody is paired with a phone that has been put down, nor counted as being in the lobby.
        let is_in_arena = self
            .standings
            .as_ref()
            .is_some_and(|(standings, _)| standings.summary.format() == Format::Arena);
        if self.address.shows_lobby() {
            self.follow_wait(cx);
        }
        if (is_in_arena || self.address.shows_lobby()) && !cx.device.is_visible {
            self.disconnect(cx);
        } else if self.address.shows_lobby() {
            self.lobby.get_or_insert_with(Lobby::new).tick(cx);
        } else if self.connection.is_none() {
            self.connection = Connection::for_page(&self.address);
        }
    }

    /// A player who is looking at the lobby is taken to their game unasked.
    fn follow_wait(&mut self, cx: &mut Context) {
        let mut online = self.online.borrow_mut();
        let is_search = self.address.queue().is_some();
        if is_search && !std::mem::replace(&mut self.has_begun_wait, true) {
            online.wait_for(&self.address, &mut cx.step);
        }
        match &online.wait {
            Some(Wait {
                found: Some((code, _)), ..
            }) if is_search => cx.replace_route(Page::Join.of(code)),
            Some(Wait {
                found: Some((code, _)), ..
            }) => cx.go(Page::Join.of(code)),
            None if is_search => cx.replace_route(Route::online()),
            _ => {}
        }
    }

    fn disconnect(&mut self, cx: &mut Context) {
        if let Some(connection) = self
            .connection
            .take()
            .or(self.lobby.take().map(|lobby| lobby.connection))
        {
            connection.close(&mut cx.step);
        }
    }

    /// A player who has resigned in order to leave goes once the server has that, or cannot be reached.
    fn finish_leaving(&mut self, cx: &mut Context) -> bool {
        let (Some(connection), Some(game)) = (&self.connection, &self.game) else {
            return false;
        };
        if !game.is_leaving || (game.is_live() && connection.is_greeted) {
            return false;
        }
        if !game.is_live() {
            cx.store.local.set(LIVE_GAME, None, &mut cx.step);
        }
        self.game = None;
        cx.navigation.redirect(Route::online(), &mut cx.step);
        true
    }

    /// A game by mail has no socket. Its board is drawn from the inbox's copy.
    fn follow_mail_game(&mut self, cx: &mut Context) {
        let Some(code) = tidy_code::<GameCode>(&self.address.id) else {
            return;
        };
        let mut online = self.online.borrow_mut();
        if let Some(frame) = self.game.as_mut().and_then(OnlineGame::take_move) {
            online.queue_move(
                api::Act {
                    code: code.clone(),
                    frame,
                },
                &mut cx.step,
            );
        }
        let state = online
            .mail_games()
            .into_iter()
            .find(|state| state.code == code && state.phase != Phase::Waiting);
        match (state, &mut self.game) {
            (Some(state), Some(game)) if state == game.state => {}
            (Some(state), Some(game)) => game.receive(state, &mut cx.step),
            (state, game) => *game = state.map(|state| OnlineGame::new(state, &mut cx.step)),
        }
        if let Some(game) = &mut self.game {
            game.tick(true, &mut cx.step);
        }
    }
}

/// Tells other tabs, and the next launch, of a game in progress or a room that waits.
fn mark_game(game: &OnlineGame, is_connected: bool, cx: &mut Context) {
    let state = &game.state;
    let now = cx.step.now.wall;
    let is_waiting_room = state.stakes == MatchKind::Room && state.phase == Phase::Waiting;
    for (key, is_so, life_ms) in [
        (LIVE_GAME, game.is_live(), LIVE_MARK_MS),
        (WAITING_ROOM, is_waiting_room, ROOM_MARK_MS),
    ] {
        let mark = cx
            .store
            .local
            .get_json::<(GameCode, u64)>(key)
            .filter(|(code, _)| *code == state.code);
        if !is_so && state.you.is_some() && mark.is_some() {
            cx.store.local.set(key, None, &mut cx.step);
        } else if is_so && is_connected && mark.is_none_or(|(_, until)| until < now + life_ms / 2) {
            cx.store
                .local
                .set_json(key, &(&state.code, now + life_ms), &mut cx.step);
        }
    }
}
