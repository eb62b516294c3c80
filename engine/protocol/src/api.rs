//! The edge worker's API. Every call is a POST of JSON to its own path, answered with JSON.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::change::Change;
use crate::chat::Chat;
use crate::ids::{AccountId, FriendCode, GameCode, ModeKey, PlayerTag, TournamentId};
use crate::ladder::{LadderPage, Record};
use crate::live::{ClientFrame, Listed, PlayError, RoomTerms, State, Timing};
use crate::lobby::Headcount;
use crate::player_page::PlayerPage;
use crate::social::{Contact, Overview, PlayerRef, RelationshipChange, ReportReason, Subscription};
use crate::tournament::{EntryAction, Standings, Summary};

pub const VERSION: u32 = 1;

pub trait Call: Serialize + DeserializeOwned {
    /// From the server's root.
    const PATH: &'static str;
    type Answer: Serialize + DeserializeOwned;
}

macro_rules! calls {
    ($($(#[$doc:meta])* $path:literal $name:ident { $($(#[$attribute:meta])* $field:ident: $kind:ty),* } -> $answer:ty;)*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
            pub struct $name {
                $($(#[$attribute])* pub $field: $kind,)*
            }

            impl Call for $name {
                const PATH: &'static str = concat!("api/v1/", $path);
                type Answer = $answer;
            }
        )*

        pub const PATHS: &[&str] = &[$($name::PATH,)*];
    };
}

calls! {
    /// Makes an account with no name. `device` is a label for the list of devices.
    "accounts" CreateAccount { device: String } -> Session;
    "sign-in" SignIn { name: String, password: String, device: String, holds: Option<HeldAccount> } -> Session;
    "link" UseLink { code: String, device: String, holds: Option<HeldAccount> } -> Session;
    /// Spends a recovery code to set a new password, and signs out every other device.
    "recover" Recover { name: String, code: String, password: String, device: String, holds: Option<HeldAccount> } -> Session;
    /// Signs out the device whose token has this SHA-256, in hex. A device that signed out offline keeps only that.
    "revoke" Revoke { account: AccountId, token_hash: String } -> Done;

    "account" Describe {} -> Account;
    "account/name" Register { name: String, password: String } -> RecoveryCodes;
    /// Signs out every other device.
    "account/password" ChangePassword { password: String, new_password: String } -> Done;
    "account/recovery-codes" RenewCodes { password: String } -> RecoveryCodes;
    "account/link-code" NewLink {} -> LinkCode;
    /// `None` signs out the caller.
    "account/sign-out" SignOut { device: Option<String> } -> Done;
    /// An account with no name has no password, and takes any.
    "account/delete" Delete { password: String } -> Done;
    /// What online play holds on the account, beyond its record.
    "account/export" Export {} -> serde_json::Value;

    /// Stores `push`, and returns the next page of other devices' changes after `cursor`.
    "sync" Sync { cursor: u64, push: Vec<Change> } -> Synced;
    "sync/digests" ListDigests {} -> Digests;
    /// Every change of one document, a page at a time.
    "sync/document" ReadDocument { doc: String, cursor: u64 } -> Page;

    /// `setup` is a game line's first word. With `days` it is a game by mail, and with a `friend` code or an
    /// `opponent` a challenge.
    "online/room" OpenRoom {
        setup: String, timing: Option<Timing>, days: Option<u8>, friend: Option<FriendCode>, opponent: Option<PlayerTag>,
        #[serde(default)] terms: RoomTerms
    } -> Room;
    /// Plays in a game by mail, or calls off a game that has not begun.
    "online/act" Act { code: GameCode, frame: ClientFrame } -> ActAnswer;
    /// The account's ratings, and the games that it has finished since `cursor`.
    "online/record" ReadRecord { cursor: u64 } -> Record;
    /// These three need no token. `page` is from 0, and no `season` means the present one.
    "online/ladder" ReadLadder { mode: ModeKey, season: Option<u32>, page: u32 } -> LadderPage;
    "online/games" ListGames {} -> Games;
    "online/count" CountPlayers {} -> Headcount;

    /// Marks the notices with these ids as read.
    "inbox" ReadInbox { read: Vec<u64> } -> Overview;
    /// For the calling device. `None` ends its pushes.
    "inbox/push" Subscribe { subscription: Option<Subscription> } -> Done;
    /// By friend code, or by how a name begins.
    "players/search" Search { text: String } -> Found;
    /// What others are to call the player. `None` goes back to the account's own name, or to none.
    "players/name" ChooseName { name: Option<String> } -> Overview;
    /// It needs no token.
    "players/page" ReadPlayer { tag: PlayerTag } -> PlayerPage;
    "players/tie" SetTie { whom: PlayerRef, wish: RelationshipChange } -> Overview;
    "players/report" Report { whom: PlayerRef, complaint: ReportReason, text: String } -> Done;

    /// To a friend, or to the opponent in a private game. A second copy with the same `key` is not delivered.
    "chat/send" Say { whom: PlayerRef, text: String, key: u32 } -> Chat;
    /// Marks the conversation as read.
    "chat/read" ReadChat { tag: PlayerTag } -> Chat;
    "chat/mute" MuteChat { tag: PlayerTag, is_muted: bool } -> Overview;
    /// The other player keeps their copy.
    "chat/delete" DeleteChat { tag: PlayerTag } -> Overview;
    "tournaments/bracket" OpenBracket { mode: ModeKey, timing: Timing, size: u8 } -> Bracket;
    /// A private arena of so many `minutes`, or with none a round robin.
    "tournaments/open" OpenTournament {
        mode: ModeKey, timing: Timing, starts_in_ms: u64, minutes: Option<u32>, #[serde(default)] is_rated: bool
    } -> Bracket;
    "tournaments/enter" Attend { id: TournamentId, intent: EntryAction } -> Standings;
    /// These two need no token. The list has the last arena and the next few.
    "tournaments" ListArenas {} -> Arenas;
    "telemetry" Tell { counts: BTreeMap<String, u32>, crashes: Vec<String> } -> Done;
}

impl OpenRoom {
    /// A plain one, for whoever has its code.
    pub fn new(setup: &str, timing: Option<Timing>) -> OpenRoom {
        OpenRoom {
            setup: setup.to_owned(),
            timing,
            days: None,
            friend: None,
            opponent: None,
            terms: RoomTerms::default(),
        }
    }
}

/// The named account whose progress a device holds. It can sign in to that account, or to one made again under the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldAccount {
    pub account: AccountId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActAnswer {
    pub state: State,
    #[serde(rename = "objection")]
    pub play_error: Option<PlayError>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub players: Vec<Contact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arenas {
    pub arenas: Vec<Summary>,
    /// The private tournaments that the caller has lately entered, the latest first.
    #[serde(default)]
    pub own: Vec<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub code: GameCode,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    pub code: TournamentId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Games {
    pub games: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub account: AccountId,
    /// Sent back as `Authorization: Bearer …`.
    pub token: String,
    pub name: Option<String>,
}

/// All that the server holds on an account, apart from its credentials and its changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub id: AccountId,
    pub name: Option<String>,
    pub created_at: u64,
    pub devices: Vec<Device>,
    pub recovery_codes_left: u32,
    pub used_bytes: u64,
    pub quota_bytes: u64,
    /// In how many modes it has a rating.
    #[serde(default)]
    pub ratings: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub id: String,
    pub label: String,
    pub signed_in_at: u64,
    pub seen_at: u64,
    pub is_this: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecoveryCodes {
    pub name: String,
    pub codes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkCode {
    pub code: String,
    pub expires_at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub changes: Vec<Change>,
    pub cursor: u64,
    /// Roughly how many changes follow; 0 exactly when none do.
    pub left: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Synced {
    pub page: Page,
    /// Over everything that the account holds, for the client to compare with its own.
    pub digest: String,
    pub name: Option<String>,
    /// The account has no name, and the devices that were linked to this one have all left it.
    #[serde(default)]
    pub is_left_behind: bool,
}

/// Each document's digest, in hex, by its id.
pub type Digests = BTreeMap<String, String>;

/// The body of every answer that is not a 200.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "error", rename_all = "snake_case")]
pub enum ApiError {
    BadRequest,
    DamagedChange,
    BadName,
    RudeName,
    BadPassword,
    /// The token is unknown or revoked.
    SignedOut,
    /// A wrong name, password or code. Which of them is never said.
    WrongCredentials,
    /// The credentials are right, but for another account than the device holds. No code has been spent.
    OtherAccount,
    ForeignOrigin,
    NotFound,
    WrongMethod,
    NameTaken,
    AlreadyNamed,
    RequestTooLarge,
    /// The request's body stopped coming.
    RequestTooSlow,
    ChangeTooLarge,
    QuotaFull,
    /// The server's disk has no room for new data.
    ServerFull,
    Throttled {
        retry_after_s: u64,
    },
    Suspended,
    Muted,
    /// There is no room for another friend, game or entrant.
    Full,
    /// It has begun, or is over.
    TooLate,
    UnknownPushService,
    ServerFault,
}

impl ApiError {
    pub fn status(self) -> u16 {
        match self {
            ApiError::BadRequest | ApiError::DamagedChange => 400,
            ApiError::SignedOut => 401,
            ApiError::WrongCredentials | ApiError::ForeignOrigin | ApiError::Suspended | ApiError::Muted => 403,
            ApiError::NotFound => 404,
            ApiError::WrongMethod => 405,
            ApiError::NameTaken
            | ApiError::AlreadyNamed
            | ApiError::Full
            | ApiError::TooLate
            | ApiError::OtherAccount => 409,
            ApiError::RequestTooSlow => 408,
            ApiError::RequestTooLarge | ApiError::ChangeTooLarge | ApiError::QuotaFull => 413,
            ApiError::BadName | ApiError::RudeName | ApiError::BadPassword | ApiError::UnknownPushService => 422,
            ApiError::Throttled { .. } => 429,
            ApiError::ServerFault => 500,
            ApiError::ServerFull => 507,
        }
    }
}
