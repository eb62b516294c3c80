//! What the player does on a page of online play.

use throughline_core::{Context, Input, Recipient, preferences};
use throughline_protocol::api::{self, Call};
use throughline_protocol::live::{ClientFrame, tidy_code};
use throughline_protocol::social::MAX_REPORT_CHARS;

use super::OnlineScreen;
use crate::answers::key_of;
use crate::planning::Planning;
use crate::{Address, Page, lobby};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Send(ClientFrame),
    /// A call to the server, by its key.
    Call(String),
    /// Likewise, but a sheet stays open.
    CallFromSheet(String),
    /// What was typed in a page's field.
    Submit(EntryKind, String),
    /// From a sheet, whose place in the history the page takes.
    Open(Address),
    WantPush(bool),
    WantLobbyPushes(bool),
    /// A mode, by its key, for quick play.
    Tick(&'static str, bool),
    Say(String),
    /// Sends again the messages that failed, or with false gives them up.
    Resend(bool),
    /// Starts or stops making conditional moves.
    Plan(bool),
    UndoPlanned,
    /// A tournament's start, by the wall clock.
    StartAt(u64),
    /// A link that has to be a button.
    Go(Address),
    /// Agrees to a guest account, or takes the seat back from another tab.
    Connect,
    Resign {
        and_leave: bool,
    },
    AskAgain,
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

impl Action {
    pub(crate) fn call(call: &impl Call) -> Input {
        Action::Call(key_of(call)).into()
    }
}

/// A page's one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    RoomCode,
    BracketCode,
    Player,
    Report,
}

/// A whole link may have been pasted.
fn code_in(typed: &str) -> Option<String> {
    tidy_code(typed.trim().trim_end_matches('/').rsplit(['/', '=']).next()?)
}

impl OnlineScreen {
    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) {
        match (action, &self.connection) {
            (Action::Send(frame), _) => self.send(frame, cx),
            (Action::Resign { .. }, None) => self.send(&ClientFrame::Resign, cx),
            (&Action::Resign { and_leave }, Some(_)) => {
                if let Some(game) = &mut self.game {
                    game.resign(and_leave);
                }
                if !and_leave {
                    cx.close_sheet();
                }
            }
            (Action::Open(address), _) => {
                let subject = self.player(&address.whom()).map(|player| (address.clone(), player));
                self.online.borrow_mut().subject = subject;
                cx.navigation.redirect(address.clone().into(), &mut cx.step);
            }
            (Action::Go(address), _) if self.address.queue().is_some() => cx.replace_route(address.clone()),
            (Action::Go(address), _) => {
                self.online.borrow_mut().is_willing = true;
                cx.go(address.clone());
            }
            (Action::CallFromSheet(key), _) => self.ask(key, cx),
            (&Action::WantLobbyPushes(is_wanted), _) => self.online.borrow_mut().want_lobby_pushes(is_wanted, cx),
            (&Action::Tick(key, is_ticked), _) => lobby::tick_mode(cx, key, is_ticked),
            (Action::Say(typed), _) => {
                if let Some((to, whom)) = self.chat_partner(cx) {
                    self.online.borrow_mut().chats.say(to, whom, typed, &mut cx.step);
                }
            }
            (Action::Resend(true), _) => self.online.borrow_mut().chats.try_again(),
            (Action::Resend(false), _) => self
                .online
                .borrow_mut()
                .chats
                .unsent
                .retain(|unsent| unsent.error.is_none()),
            (&Action::Plan(is_planning), _) => {
                if let Some(game) = &mut self.game {
                    game.planning = is_planning.then(|| Planning::new(&game.state.game));
                }
            }
            (Action::UndoPlanned, _) => self
                .game
                .iter_mut()
                .flat_map(|game| &mut game.planning)
                .for_each(Planning::undo),
            (Action::StartAt(wall), _) => {
                cx.replace_route(self.address.with("wait", "").with("at", &(wall / 60_000).to_string()))
            }
            (Action::Call(key), _) => self.call(key, cx),
            (&Action::Submit(kind, ref typed), _) => self.submit(kind, typed, cx),
            (&Action::WantPush(is_wanted), _) => self.online.borrow_mut().want_push(is_wanted, cx),
            (Action::Connect, _) => {
                let mut online = self.online.borrow_mut();
                online.is_willing = true;
                online.stop_waiting(&mut cx.step);
                (self.connection, self.has_begun_wait) = (None, false);
            }
            (Action::AskAgain, _) => {
                let mut online = self.online.borrow_mut();
                online.answers.ask_afresh();
                online.chats.try_again();
            }
        }
    }

    fn send(&mut self, frame: &ClientFrame, cx: &mut Context) {
        match (&self.connection, &mut self.game) {
            (Some(connection), _) => connection.send(frame, &mut cx.step),
            (None, Some(game)) => {
                game.planning = game.planning.take().map(|_| Planning::new(&game.state.game));
                let act = api::Act {
                    code: game.state.code.clone(),
                    frame: frame.clone(),
                };
                self.ask(&key_of(&act), cx);
            }
            (None, None) => {}
        }
        // These two are changed in their sheets, which show what comes of them.
        if !matches!(frame, ClientFrame::Onlookers { .. } | ClientFrame::Plan { .. }) {
            cx.close_sheet();
        }
    }

    fn ask(&self, key: &str, cx: &mut Context) {
        let answers = &mut self.online.borrow_mut().answers;
        if !answers.is_waiting_on(key) {
            answers.ask_by_key(key, true, &mut cx.step);
        }
    }

    fn call(&self, key: &str, cx: &mut Context) {
        self.ask(key, cx);
        cx.close_sheet();
    }

    fn submit(&mut self, kind: EntryKind, typed: &str, cx: &mut Context) {
        match (kind, code_in(typed)) {
            (EntryKind::RoomCode, Some(code)) => cx.go(Page::Join.of(&code)),
            (EntryKind::BracketCode, Some(code)) => cx.go(Page::Tournaments.of(&code)),
            (EntryKind::RoomCode | EntryKind::BracketCode, None) => self.has_bad_code = true,
            (EntryKind::Player, code) => {
                let text = match code {
                    Some(code) if typed.contains('=') => code,
                    _ => preferences::tidy(typed),
                };
                self.online
                    .borrow_mut()
                    .answers
                    .ask(self.search.insert(api::Search { text }), true, &mut cx.step);
            }
            (EntryKind::Report, _) => {
                let Some(complaint) = self.address.complaint() else {
                    return;
                };
                let whom = self.address.whom();
                let text = typed.chars().take(MAX_REPORT_CHARS).collect();
                self.call(&key_of(&api::Report { whom, complaint, text }), cx);
            }
        }
    }
}
