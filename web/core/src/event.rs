//! News from the services.

use throughline_protocol::account::{ClientError, Details, Outcome};
use throughline_protocol::records;

use crate::Channel;

/// The features that have started are told first, and then the open screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ServiceEvent {
    CameIntoView,
    BackOnline,
    /// Another tab has written to local storage, or a signed-in account's keys are back in it.
    LocalStorageChanged,
    /// The store has sent a new overview of the player's progress.
    ProgressRead,
    /// The store has sent its copies of the unfinished games.
    SessionsRead,
    /// The store worker has stopped, and will not answer what it was asked.
    StoreLost,
    /// The number of a query of the library, and its answer.
    LibraryAnswered(u32, Vec<u8>),
    Records(records::Reply),
    Synced,
    AccountDescribed(Details),
    AccountCommandEnded(Result<Outcome, ClientError>),
    /// The device's player has signed out or deleted their account, in this tab or another.
    PlayerLeft,
    /// The device has another account, or none, and what it knew of online play has been removed.
    OnlineAccountChanged,
    /// The answer to a call to the server, with the call's path and body. A socket's ticket has neither.
    Answered {
        call: String,
        answer: Result<String, ClientError>,
    },
    Socket {
        channel: Channel,
        id: u32,
        event: SocketEvent,
    },
    Push(PushEvent),
    /// `url` is an object URL.
    BackupChosen {
        name: String,
        size: u64,
        url: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PushEvent {
    Subscribed {
        endpoint: String,
        p256dh: String,
        auth: String,
    },
    Denied,
    Unsupported,
    Failed,
}
