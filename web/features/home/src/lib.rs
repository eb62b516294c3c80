//! The home screen: what can be resumed, what is due today, and the ways into everything else.

#[cfg(target_family = "wasm")]
mod html;
mod offers;
mod presence;
mod today;
pub mod view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use throughline_core::ui::{Button, SheetView, ask_to_install};
use throughline_core::{
    Context, Feature, Input, MatchOptions, Message, Needs, Preference, Recipient, Redraw, Route, RouteError, Screen,
    ScreenView, ServiceEvent, SessionId, summary, t,
};
use throughline_game::{discard_game, prepare_bot, start_game};

use crate::presence::Presence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start(MatchOptions),
    Resume(SessionId),
    Discard(SessionId),
    Safeguard(Safeguard),
    DismissGraphics,
}

/// The answer to the warning that the browser may clear the player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safeguard {
    CreateAccount,
    Install,
    Decline,
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

#[derive(Serialize, Deserialize)]
enum HomeSheet {
    Discard(SessionId),
}

#[derive(Clone)]
struct Home {
    /// Whether no graphics preset had been chosen at launch. The offer stays after a choice, so that each can be tried.
    offers_graphics: Rc<Cell<bool>>,
    presence: Rc<RefCell<Presence>>,
}

pub fn start(cx: &Context) -> Box<dyn Feature> {
    let has_chosen = cx.store.profile.get(Preference::Graphics.key()).is_some();
    Box::new(Home {
        offers_graphics: Rc::new(Cell::new(!has_chosen)),
        presence: Rc::default(),
    })
}

impl Feature for Home {
    /// A contract that was begun on another device is known only to the store.
    fn needs(&self, cx: &Context) -> Needs {
        let has_game =
            || summary::live_game(cx).is_some() || cx.store.sessions().iter().any(|session| session.is_under_way());
        Needs {
            progress: cx.navigation.route.path() == "resume" && !has_game(),
            ..Needs::default()
        }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        if cx.navigation.route.path() == "resume" {
            resume_latest(cx);
        } else {
            prepare_bot(&cx.store.last_options.clone(), cx);
        }
        self.presence.borrow_mut().is_wanted = true;
        Ok(Box::new(self.clone()))
    }

    fn on_event(&mut self, event: &ServiceEvent, _: &mut Context) {
        self.presence.borrow_mut().hear(event);
    }
}

/// For the installed app's shortcut. With nothing under way, it is Home.
fn resume_latest(cx: &mut Context) {
    let latest = cx.store.sessions().into_iter().find(|session| session.is_under_way());
    let (route, session) = match (summary::live_game(cx), latest) {
        (Some(code), _) => (Route::online_game(&code), None),
        (None, Some(session)) => (Route::play(&session.options), Some(session.id.clone())),
        (None, None) if summary::has_open_contract(cx) => (Route::nodespace(), None),
        (None, None) => (Route::home(), None),
    };
    cx.navigation.redirect(route, &mut cx.step);
    if let Some(id) = session {
        cx.navigation.keep_session(&id, &mut cx.step);
    }
}

impl Screen for Home {
    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::new(
            "home",
            t!("tab-play"),
            view::view(cx, self.offers_graphics.get(), self.presence.borrow().count),
        )
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        let HomeSheet::Discard(id) = cx.navigation.sheet()?;
        let (title, text, label) = if cx.store.session(&id)?.is_arcade() {
            ("resign-title", "discard-arcade", "action-resign")
        } else {
            ("discard-title", "discard-text", "action-discard")
        };
        Some(SheetView::question(
            t!(title),
            t!(text),
            Button::new(t!(label), Input::from(Action::Discard(id))),
        ))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        let Some(action) = message.read() else {
            return Redraw::No;
        };
        match action {
            Action::Start(options) => start_game(options, cx),
            Action::Resume(id) => {
                if let Some(session) = cx.store.session(id) {
                    cx.navigation
                        .go(Route::play(&session.options), Some(id.clone()), &mut cx.step);
                }
            }
            Action::Discard(id) => {
                discard_game(id, cx);
                cx.close_sheet();
            }
            Action::Safeguard(safeguard) => {
                cx.account.persistence.finish_guiding(&mut cx.step);
                match safeguard {
                    Safeguard::CreateAccount => cx.go(Route::register()),
                    Safeguard::Install => ask_to_install(cx),
                    Safeguard::Decline => {}
                }
            }
            Action::DismissGraphics => {
                let kept = cx.preference(Preference::Graphics).to_owned();
                cx.set_preference(Preference::Graphics, &kept);
                self.offers_graphics.set(false);
            }
        }
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.watch_for_midnight();
        self.presence.borrow_mut().tick(cx);
    }
}
