//! Everything that can happen to the app.

use throughline_core::text::Language;
use throughline_core::{FormFactor, Input, Install, Recipient, ServiceEvent};
use throughline_protocol::{bot, records, store};

use crate::routes::Start;

pub enum Event {
    /// From a control.
    Input(Input),
    /// The browser arrived at a history entry: `url` is from the site's root, and `state` is what was stored with it.
    Arrived {
        url: String,
        state: Option<String>,
    },
    Visible(bool),
    Resized(FormFactor),
    Online,
    /// The time that was asked for has come.
    Wake,
    /// The art style whose sheet the page came with.
    FirstStyle(String),
    /// The device's language tags, the most wanted first.
    DeviceLanguages(Vec<String>),
    /// In these three, `None` could not be fetched.
    Catalog(Language, Option<String>),
    /// One of the build's files, by its path. A stylesheet's text is empty.
    Fetched(String, Option<String>),
    Chunk(&'static str, Option<Start>),
    /// Keys of local storage as they now stand; `None` was removed.
    Local(Vec<(String, Option<String>)>),
    Bot(bot::Reply),
    BotCrashed,
    Store(Box<store::Reply>),
    StoreCrashed,
    /// The browser has brought back a page that it kept, whose store was stopped for that.
    Thawed,
    /// News that only features have a use for.
    Service(ServiceEvent),
    RecordsOpened(Vec<records::ChosenFile>),
    /// From the share sheet.
    RecordsShared(Vec<records::ChosenFile>),
    Records(records::Reply),
    /// Something was put on the clipboard, or could not be shared at all.
    Copied(bool),
    Installable(Install),
    Installed,
    /// Whether the browser has promised not to clear the site's storage.
    Persisted(bool),
    /// Whether the browser asks not to be tracked.
    PrivacySignal(bool),
    OfflineReady,
    UpdateReady,
}

impl From<Input> for Event {
    fn from(input: Input) -> Event {
        Event::Input(input)
    }
}

impl From<ServiceEvent> for Event {
    fn from(event: ServiceEvent) -> Event {
        Event::Service(event)
    }
}

/// What the shell's own controls send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellAction {
    Dismiss(Notice),
    /// After the store has failed.
    SaveAgain,
    /// After a screen's code or content has failed to come.
    FetchAgain,
}

impl From<ShellAction> for Input {
    fn from(action: ShellAction) -> Input {
        Input::send(Recipient::Shell, action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    Damage,
    Language,
    Copied,
    /// A new level or achievement.
    Rewards,
    Update,
}
