//! Friends, notices and reports. Players know each other by friend code or by tag, and never by account.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::chat::Conversation;
use crate::ids::{FriendCode, GameCode, PlayerTag, TournamentId};
use crate::live::{Player, State};

/// Friends and requests that one has sent, together.
pub const MAX_FRIENDS: usize = 500;
pub const MAX_MAIL_GAMES: usize = 100;
pub const MAX_REPORT_CHARS: usize = 1_000;
pub const MIN_SEARCH_CHARS: usize = 2;
/// Stands for the other player in the words of a push, and for their tag in the word for a guest.
pub const NAME_SLOT: &str = "%name%";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    Offline,
    Online,
    Searching,
    Playing,
}

/// What somebody is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relationship {
    Stranger,
    /// They have sent a request.
    Asking,
    /// They have been sent one.
    Asked,
    Friend,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RelationshipChange {
    /// Sends a request, or accepts one.
    Befriend,
    /// Declines or withdraws a request, ends a friendship, or lifts a block.
    Part,
    Block,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub code: FriendCode,
    pub player: Player,
    pub tie: Relationship,
    /// Offline for all but friends.
    pub presence: Presence,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerRef {
    /// By friend code.
    Code(FriendCode),
    /// In the game with this code.
    Opponent(GameCode),
    Tag(PlayerTag),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReportReason {
    Cheating,
    Name,
    Conduct,
    Other,
}

impl ReportReason {
    pub const ALL: [ReportReason; 4] = [
        ReportReason::Cheating,
        ReportReason::Name,
        ReportReason::Conduct,
        ReportReason::Other,
    ];

    pub fn word(self) -> &'static str {
        ["cheating", "name", "conduct", "other"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Request,
    Accepted,
    Challenge,
    Declined,
    /// A game waits for the player to sit down.
    Ready,
    YourMove,
    Reminder,
    DrawOffer,
    GameOver,
    ArenaBegun,
    Sanction,
}

impl Topic {
    pub const WORDS: [&str; 11] = [
        "request",
        "accepted",
        "challenge",
        "declined",
        "ready",
        "your-move",
        "reminder",
        "draw-offer",
        "game-over",
        "arena-begun",
        "sanction",
    ];

    pub fn word(self) -> &'static str {
        Topic::WORDS[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    /// A later notice has a higher one.
    pub id: u64,
    pub at: u64,
    pub topic: Topic,
    pub who: Option<Player>,
    /// A game's code, a tournament's id or a friend code. A new notice replaces any other on its subject.
    pub subject: String,
    pub is_read: bool,
}

impl Notice {
    /// The page that it opens, from the site's root.
    pub fn path(&self) -> String {
        match self.topic {
            Topic::Request | Topic::Accepted | Topic::Challenge | Topic::Declined => "friends".to_owned(),
            Topic::Ready => format!("join/{}", self.subject),
            Topic::YourMove | Topic::Reminder | Topic::DrawOffer | Topic::GameOver => {
                format!("online/mail?id={}", self.subject)
            }
            Topic::ArenaBegun => format!("tournaments?id={}", self.subject),
            Topic::Sanction => "online/inbox".to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// No emotes or messages, and no friend requests or challenges to strangers.
    Mute,
    /// No online play. Sync, export and deletion go on.
    Suspend,
    /// Others see this name. Signing in still takes the old one.
    Rename(String),
}

impl Measure {
    pub fn word(&self) -> &'static str {
        match self {
            Measure::Mute => "mute",
            Measure::Suspend => "suspend",
            Measure::Rename(_) => "rename",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sanction {
    pub id: u64,
    pub measure: Measure,
    /// `None` until it is revoked.
    pub until: Option<u64>,
    /// The moderator's words to the player.
    pub reason: String,
}

/// All that an inbox shows. It follows every change but a friend's presence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    /// Rises with every change, so that a late copy can be told from a new one.
    pub revision: u64,
    pub code: FriendCode,
    /// The owner, as others see them.
    #[serde(default)]
    pub player: Player,
    pub contacts: Vec<Contact>,
    /// The latest first.
    pub notices: Vec<Notice>,
    /// Games by mail, and games that wait to begin.
    pub games: Vec<State>,
    /// The latest first.
    #[serde(default)]
    pub conversations: Vec<Conversation>,
    /// The codes of the private tournaments that the player has entered lately.
    pub brackets: Vec<TournamentId>,
    /// Those in force.
    pub sanctions: Vec<Sanction>,
    /// The server's VAPID key, if it sends pushes.
    pub push_key: Option<String>,
}

/// A browser's push subscription. Its keys are in base64url.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// In the device's language: each topic's sentence by its word, and `guest`, `nickname`,
    /// `former`, `message` and `wanted`.
    #[serde(default)]
    pub words: BTreeMap<String, String>,
    /// What it is to be told of. Without them, [`PushKind::USUAL`].
    #[serde(default)]
    pub kinds: Option<Vec<PushKind>>,
}

impl Subscription {
    pub fn takes(&self, kind: PushKind) -> bool {
        self.kinds.as_deref().unwrap_or(PushKind::USUAL).contains(&kind)
    }
}

/// What a device can choose to be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PushKind {
    Challenges,
    Mail,
    Messages,
    Friends,
    Tournaments,
    Moderation,
    /// Somebody in the lobby wants a game.
    Lobby,
}

impl PushKind {
    pub const ALL: [PushKind; 7] = [
        PushKind::Challenges,
        PushKind::Mail,
        PushKind::Messages,
        PushKind::Friends,
        PushKind::Tournaments,
        PushKind::Moderation,
        PushKind::Lobby,
    ];
    /// All that concern the player in person.
    pub const USUAL: &[PushKind] = PushKind::ALL.split_at(6).0;

    pub fn word(self) -> &'static str {
        [
            "challenges",
            "mail",
            "messages",
            "friends",
            "tournaments",
            "moderation",
            "lobby",
        ][self as usize]
    }
}
