//! What the player does on a page of online play.

use throughline_core::{Context, Input, Recipient, preferences};
use throughline_protocol::api::{self, Call};
use throughline_protocol::live::{ClientFrame, tidy_code};
use throughline_protocol::social::{MAX_REPORT_CHARS, PlayerRef};

use super::OnlineScreen;
use crate::answers::key_of;
use crate::{Address, Page};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Send(ClientFrame),
    /// A call to the server, by its key.
    Call(String),
    /// What was typed in a page's field.
    Submit(EntryKind, String),
    /// From a sheet, whose place in the history the page takes.
    Open(Address),
    WantPush(bool),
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
            (Action::Send(frame), Some(connection)) => {
                connection.send(frame, &mut cx.step);
                cx.close_sheet();
            }
            (Action::Send(frame), None) => self.act_by_mail(frame.clone(), cx),
            (Action::Resign { .. }, None) => self.act_by_mail(ClientFrame::Resign, cx),
            (&Action::Resign { and_leave }, Some(_)) => {
                if let Some(game) = &mut self.game {
                    game.resign(and_leave);
                }
                if !and_leave {
                    cx.close_sheet();
                }
            }
            (Action::Open(address), _) => {
                let subject = self.player(&address.friend).map(|player| (address.clone(), player));
                self.online.borrow_mut().subject = subject;
                cx.navigation.redirect(address.clone().into(), &mut cx.step);
            }
            (Action::Call(key), _) => self.call(key, cx),
            (&Action::Submit(kind, ref typed), _) => self.submit(kind, typed, cx),
            (&Action::WantPush(is_wanted), _) => self.online.borrow_mut().want_push(is_wanted, cx),
            (Action::Connect, _) => {
                self.online.borrow_mut().is_willing = true;
                self.connection = None;
            }
            (Action::AskAgain, _) => self.online.borrow_mut().answers.ask_afresh(),
        }
    }

    fn act_by_mail(&self, frame: ClientFrame, cx: &mut Context) {
        if let Some(game) = &self.game {
            self.call(
                &key_of(&api::Act {
                    code: game.state.code.clone(),
                    frame,
                }),
                cx,
            );
        }
    }

    fn call(&self, key: &str, cx: &mut Context) {
        let answers = &mut self.online.borrow_mut().answers;
        if !answers.is_waiting_on(key) {
            answers.ask_by_key(key, true, &mut cx.step);
        }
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
                let Address { id, friend, .. } = self.address.clone();
                let whom = if id.is_empty() {
                    PlayerRef::Code(friend)
                } else {
                    PlayerRef::Opponent(id.into())
                };
                let text = typed.chars().take(MAX_REPORT_CHARS).collect();
                self.call(&key_of(&api::Report { whom, complaint, text }), cx);
            }
        }
    }
}
