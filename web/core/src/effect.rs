//! What the app asks the browser to do. Effects are values, so a test can read them.

use throughline_protocol::{bot, records, store};

use crate::Route;
use crate::sound::SoundCommand;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Something that is shown may have changed.
    Draw,
    /// Only the board that [`Step::stone`](crate::Step::stone) holds. The app is woken for the rest once that is painted.
    DrawStoneFirst,
    PushHistory {
        url: String,
        state: String,
    },
    ReplaceHistory {
        url: String,
        state: String,
    },
    Back,
    /// `None` removes the key.
    WriteLocal {
        key: String,
        value: Option<String>,
    },
    Store(store::Request),
    Bot(bot::Request),
    Records(records::Request),
    Socket(Channel, SocketCommand),
    Push(PushCommand),
    /// Asks for an update at this steady time, in place of any earlier request.
    WakeAt(u64),
    Sound(SoundCommand),
    FetchCatalog(Language),
    /// One of the build's files, by its path.
    Fetch(String),
    LoadStylesheet(String),
    /// A feature's code, by the feature's name.
    LoadChunk(&'static str),
    PromptInstall,
    ApplyUpdate,
    ChooseBackup,
    ChooseRecord,
    Share(Shared),
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Asks the browser not to clear the site's storage by itself.
    Persist,
}

/// The page has at most one socket of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// To the lobby, match or tournament that is on show.
    Screen,
    Inbox,
    /// To the queue in which the player waits, whatever is on show.
    Wait,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Closes any other on its channel. Its events carry its id.
    Open {
        id: u32,
        url: String,
    },
    Send(String),
    Close,
}

/// The first two are answered with a [`PushEvent`](crate::PushEvent).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PushCommand {
    /// With the server's key. It asks for permission if it has to, so it must come straight from a tap.
    Subscribe(String),
    /// Likewise, but with no tap: it asks for nothing, and takes the subscription that there is.
    Renew(String),
    Unsubscribe,
    /// Sets the number on the app's icon.
    Badge(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Link(Route),
    Text(String),
    /// A text for the share sheet, which ends with a link.
    TextWithLink {
        text: String,
        route: Route,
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
    /// Pictures of one size, to be turned into a GIF.
    Animation {
        name: String,
        svgs: Vec<String>,
    },
}
