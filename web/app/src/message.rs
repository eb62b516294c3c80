//! What goes into the app, and what comes out.

use serde::{Deserialize, Serialize};
use throughline_protocol::{bot, store};
use throughline_rules::Seat;

use crate::play::Action;
use crate::text::Language;
use crate::{MatchOptions, Preference, Route, account, nodespace, online, solo, sound, study};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970. The player can change this clock.
    pub wall: u64,
    /// Milliseconds on a clock that never jumps.
    pub steady: u64,
    /// The player's own date, as `YYYY-MM-DD`.
    pub date: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The browser arrived at a history entry: `url` is from the site's root, and `state` is what was stored with it.
    Arrived {
        url: String,
        state: Option<String>,
    },
    Go(Route),
    /// Changes the route in place, as a form or a replay does.
    Revise(Route),
    /// Goes back, or home if there is nothing of ours to go back to.
    Leave,
    Start(MatchOptions),
    Resume(String),
    Discard(String),
    OpenSheet(Sheet),
    CloseSheet,
    Play(Action),
    TypeMove(String),
    Account(account::Action),
    Persistence(account::persistence::Action),
    /// The answer to the home screen's warning that the browser may clear the player's progress.
    Safeguard(Safeguard),
    Set(Preference, String),
    ListGames(store::Page),
    Study(study::Action),
    Solo(solo::Action),
    Nodespace(nodespace::Action),
    Live(online::Action),
    PlayFromHere(Seat),
    /// A game line that ends with a missed win.
    KeepPuzzle(String),
    Share(Shared),
    ChooseRecord,
    Import(Vec<u8>),
    ListMoreImported,
    Dismiss(Notice),
    AskToInstall,
    AcceptUpdate,
    /// After the store has failed.
    SaveAgain,

    Visible(bool),
    Wake,
    /// The device's language tags, the most wanted first.
    DeviceLanguages(Vec<String>),
    /// `None` if it could not be fetched.
    Catalog(Language, Option<String>),
    /// One of the build's files, by its path, and its text if it came.
    Fetched(String, Option<String>),
    /// Keys of local storage as they now stand; `None` was removed.
    Local(Vec<(String, Option<String>)>),
    Bot(bot::Reply),
    BotCrashed,
    Store(Box<store::Reply>),
    StoreCrashed,
    /// The browser has brought back a page that it kept, whose store was stopped for that.
    Thawed,
    Online,
    /// Something was put on the clipboard, or could not be shared at all.
    Copied(bool),
    Installable(Install),
    OfflineReady,
    UpdateReady,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Push {
        url: String,
        state: String,
    },
    Replace {
        url: String,
        state: String,
    },
    Back,
    /// Writes local storage; `None` removes the key.
    Keep {
        key: String,
        value: Option<String>,
    },
    Store(store::Request),
    Bot(bot::Request),
    Socket(online::Order),
    InboxSocket(online::Order),
    Alert(online::Alert),
    /// Asks for [`Input::Wake`] at this steady time, in place of any earlier request.
    WakeAt(u64),
    Sound(sound::Order),
    FetchCatalog(Language),
    /// Asks for [`Input::Fetched`].
    Fetch(String),
    /// Opens the page again in the whole build, once that has been downloaded. If it cannot be, [`Input::Fetched`] says so.
    LoadWhole,
    PromptInstall,
    ApplyUpdate,
    ChooseFile,
    ChooseRecord,
    Share(Shared),
    SaveFile {
        name: String,
        text: String,
    },
    /// Asks the browser not to clear the site's storage by itself.
    Persist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safeguard {
    CreateAccount,
    Install,
    Decline,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// From the site's root.
    Link(String),
    Text(String),
    /// A text for the share sheet, which ends with a link.
    Boast {
        text: String,
        path: String,
    },
    File {
        name: String,
        text: String,
    },
    /// To be turned into a PNG.
    Picture {
        name: String,
        svg: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sheet {
    Rules,
    Resign,
    Restart,
    Discard(String),
    InstallGuide,
    Share,
    PlayFromHere,
    /// The briefing of the journey's stage with this id.
    Stage(String),
    AbandonRun,
    AbandonContract,
    DeleteDoctrine,
    ResignOnline,
    LeaveGame,
    /// With what can be done about the opponent.
    Emotes,
    /// By friend code.
    Player(String),
    /// Likewise, or empty for the opponent.
    Block(String),
    /// Not a dialog, but Back closes it as it does one.
    Pane(nodespace::Pane),
    Form(account::Form),
    /// What came of the last account command.
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    Damage,
    /// The home screen's offer of a graphics preset.
    Graphics,
    Language,
    Copied,
    /// A new level or achievement.
    Honours,
    /// From the inbox, or about a call.
    Online,
    Update,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Install {
    /// Already installed, or the browser offers no way.
    #[default]
    No,
    ByPrompt,
    /// iOS has no prompt.
    ByShareMenu,
}

/// What one update may use, and the effects that it has asked for so far.
pub(crate) struct Step<'a> {
    pub now: &'a Now,
    pub effects: Vec<Effect>,
}

impl Step<'_> {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The shell has one timer, so the earliest wish wins. Each update makes its wishes afresh.
    pub fn wake_at(&mut self, steady: u64) {
        match self.effects.iter_mut().find_map(|effect| {
            if let Effect::WakeAt(time) = effect {
                Some(time)
            } else {
                None
            }
        }) {
            Some(time) => *time = steady.min(*time),
            None => self.ask(Effect::WakeAt(steady)),
        }
    }
}
