//! The profile, the account and backups. The store worker does the work.
//!
//! A command may end after the player has left the account screen, and what it brings, such as recovery codes, must
//! still be shown. So the commands and their sheets belong to the feature and not to the screen.

mod commands;
mod form;
#[cfg(target_family = "wasm")]
mod html;
pub mod profile;
pub mod sheets;
pub mod trends;
pub mod view;

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use throughline_core::ui::SheetView;
use throughline_core::{
    Asset, Context, Effect, Feature, Message, Needs, Route, RouteError, Screen, ScreenView, ServiceEvent, t,
};
use throughline_protocol::account::ClientError;
use throughline_protocol::store::{Request, StorageError};

use crate::commands::Commands;
use crate::profile::ProfileScreen;

pub use commands::Action;
pub use form::{Form, FormField};

#[derive(Serialize, Deserialize)]
enum AccountSheet {
    Form(Form),
    /// What came of the last command.
    Result,
}

struct AccountFeature(Rc<RefCell<Commands>>);

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(AccountFeature(Rc::default()))
}

impl Feature for AccountFeature {
    fn needs(&self, _: &Context) -> Needs {
        Needs {
            assets: &[Asset::Catalog("pages")],
            progress: false,
        }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        if cx.navigation.route.path() == "profile" {
            return Ok(Box::new(ProfileScreen));
        }
        let query = cx.navigation.route.query();
        let link_code = query.get("link").map(str::to_owned);
        // Anyone can send a link, so the player confirms it before any progress goes anywhere.
        let form = match (&link_code, query.get("form")) {
            (Some(_), _) => Some(Form::UseLink),
            (None, Some("register")) => Some(Form::Register),
            (None, _) => None,
        };
        self.0.borrow_mut().link_code = link_code;
        if let Some(form) = form {
            // A code is a secret, and must not stay in the address bar.
            cx.replace_route(Route::account());
            cx.open_sheet(AccountSheet::Form(form));
        }
        describe_account(cx);
        Ok(Box::new(AccountScreen(Rc::clone(&self.0))))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) {
        if let Some(action) = message.read::<Action>() {
            self.0.borrow_mut().act(action.clone(), cx);
        }
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        let mut commands = self.0.borrow_mut();
        match event {
            ServiceEvent::AccountCommandEnded(result) => commands.finish(result.clone(), cx),
            ServiceEvent::StoreLost if cx.account.is_busy => {
                commands.finish(Err(ClientError::Storage(StorageError::Blocked)), cx)
            }
            // The list of devices stays as it was last seen while the server is out of reach.
            ServiceEvent::AccountDescribed(Err(ClientError::Offline)) => {}
            ServiceEvent::AccountDescribed(details) => commands.details = Some(details.clone()),
            ServiceEvent::BackupChosen { name, size, url } => commands.import_backup(name, *size, url, cx),
            ServiceEvent::PlayerLeft => commands.recovery_codes = None,
            _ => {}
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        match cx.navigation.sheet()? {
            AccountSheet::Form(form) => Some(sheets::form(cx, &self.0.borrow(), &form)),
            AccountSheet::Result => sheets::result(&self.0.borrow()),
        }
    }
}

struct AccountScreen(Rc<RefCell<Commands>>);

impl Screen for AccountScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::new("account", t!("account-title"), view::view(cx, &self.0.borrow()))
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        if *event == ServiceEvent::Synced {
            describe_account(cx);
        }
    }

    /// When a sheet closes, it opens afresh, and so asks again for the list of devices.
    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        cx.navigation.route == Route::account() && cx.navigation.entry.sheet.is_some()
    }
}

fn describe_account(cx: &mut Context) {
    if cx.store.is_signed_in() {
        cx.step.emit(Effect::Store(Request::Describe));
    }
}
