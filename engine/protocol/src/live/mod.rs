//! Online play over a WebSocket: one JSON frame for each message. A socket is to the lobby, a queue, a match, a
//! tournament or an inbox.

mod codes;
mod modes;
mod plans;
mod terms;

use serde::{Deserialize, Serialize};
use throughline_rules::clock::Pace;
use throughline_rules::{Game, Mode, Seat};

pub use codes::{short_tag, tidy_code};
pub use modes::{RANKED_MODES, is_on_ladder_terms, public_setup, searchable};
pub use plans::{MAX_PLAN_MOVES, MAX_PLANS, plans_contradict};
pub use terms::{FRIENDLY_GAMES_A_DAY, RoomTerms};

use crate::ids::{FriendCode, GameCode, ModeKey, PlayerTag, TournamentId};
use crate::lobby::{LobbyNews, Seek};
use crate::social::{Overview, Presence};
use crate::tournament::Standings;

pub const VERSION: u32 = 1;
/// From the server's root. `lobby/ACCOUNT`, `casual/MODE`, `ranked/MODE`, `match/CODE`, `tournament/ID` or `inbox/ACCOUNT`
/// follows it.
pub const PATH: &str = "api/v1/live/";
/// These two are bare text, which the platform answers without waking the object.
pub const PING: &str = "ping";
pub const PONG: &str = "pong";

pub const MAX_FRAME_BYTES: usize = 1_024;
pub const GREETING_MS: u64 = 10_000;
pub const PING_MS: u64 = 5_000;
/// A socket that has been silent for this long is dropped.
pub const DEAD_MS: u64 = 20_000;
/// The most of one move's time that is put down to the network.
pub const LAG_MS: u64 = 500;
pub const WITHHELD_PLIES: usize = 2;
pub const MAX_WATCHERS: usize = 200;
/// The time for each move of a game by mail.
pub const MAIL_DAYS: [u8; 5] = [1, 2, 3, 5, 7];
/// What one player can add to the other's clock at a time.
pub const GIFT_SECONDS: u64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    pub seconds: u32,
    pub increment: u32,
}

impl Timing {
    pub fn of(mode: &Mode, pace: Pace) -> Timing {
        let (seconds, increment) = pace.seconds(mode);
        Timing { seconds, increment }
    }

    pub fn is_allowed(self) -> bool {
        (5..=7_200).contains(&self.seconds) && self.increment <= 180
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchKind {
    Room,
    Casual,
    Ranked,
    Tournament,
    Mail,
}

impl MatchKind {
    /// Its players came by invitation, and nobody can watch unless they allow it.
    pub fn is_private(self) -> bool {
        matches!(self, MatchKind::Room | MatchKind::Mail)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Emote {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
}

impl Emote {
    pub const ALL: [Emote; 6] = [
        Emote::Hello,
        Emote::GoodLuck,
        Emote::NiceMove,
        Emote::Oops,
        Emote::Thanks,
        Emote::GoodGame,
    ];

    pub fn word(self) -> &'static str {
        ["hello", "good-luck", "nice-move", "oops", "thanks", "good-game"][self as usize]
    }
}

/// Somebody as others see them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub tag: PlayerTag,
    /// `None` for a guest.
    pub name: Option<String>,
    /// What a guest has chosen to be called. Nobody owns it, so it is always shown as a guest's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nickname: Option<String>,
    pub avatar: String,
    /// In this mode, once they have one.
    pub rating: Option<u32>,
    pub is_provisional: bool,
    /// A bot's level.
    pub bot: Option<u8>,
    /// Their account has been deleted.
    #[serde(default)]
    pub is_former: bool,
}

impl Player {
    /// The tag stays, so that an opponent's history can tell which games were against them.
    pub fn as_former(&self) -> Player {
        Player {
            tag: self.tag.clone(),
            is_former: true,
            ..Player::default()
        }
    }

    pub fn short_tag(&self) -> String {
        short_tag(&self.tag)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// Without one, a public game can only be watched.
    pub token: Option<String>,
    #[serde(default)]
    pub avatar: String,
    /// The level of bot that suits the player. Casual pairing uses it where they have no rating.
    #[serde(default)]
    pub level: u8,
    /// At a match, even one with a seat for this account.
    #[serde(default)]
    pub only_watches: bool,
    /// The client tells its player when a room is rated. No other is seated in one.
    #[serde(default)]
    pub shows_rated: bool,
    /// At a casual queue: the other modes that the player would play.
    #[serde(default)]
    pub also: Vec<ModeKey>,
    /// At a queue: the waiting player whose game they are taking.
    pub opponent: Option<PlayerTag>,
}

/// From a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientFrame {
    Hello(Hello),
    /// `round` and `ply` say which position it is for, so sending it twice does no harm.
    Move {
        round: u32,
        ply: usize,
        word: String,
        thought_ms: u64,
    },
    /// Until each player has made a move, this calls the game off.
    Resign,
    /// Takes the win from an opponent whose grace has run out.
    Claim,
    /// Offers a draw, or accepts the opponent's offer.
    Draw,
    DeclineDraw,
    /// Ends a game in which no line is possible.
    Conclude,
    Rematch,
    /// Asks to take the player's last turn back, or agrees to the opponent's wish.
    Takeback,
    DeclineTakeback,
    GiveTime,
    /// In a private game: whether anybody who has its code may watch.
    Onlookers {
        are_welcome: bool,
    },
    /// By mail: replaces the player's conditional moves. Each line is words with spaces between, from the position after
    /// `ply` moves, in which the opponent is to move.
    Plan {
        ply: usize,
        lines: Vec<String>,
    },
    Emote {
        emote: Emote,
    },
    TakeBot,
    /// To a queue: whether the player is doing something else while they wait, and so has to be asked.
    Away {
        is_away: bool,
    },
    /// In an arena, before the player's first move.
    Berserk,
    /// To the inbox, for friends to see.
    Doing {
        presence: Presence,
    },
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerFrame {
    Searching,
    BotOffer {
        level: u8,
    },
    /// To a player who is away, just before [`ServerFrame::Go`].
    Found {
        opponent: Player,
        mode: ModeKey,
    },
    /// The player's game is this one: just made, or still going on.
    Go {
        code: GameCode,
    },
    State(Box<State>),
    /// A fresh state follows.
    Refused {
        reason: PlayError,
    },
    Emote {
        seat: Seat,
        emote: Emote,
    },
    Inbox(Box<Overview>),
    /// Of the friend with this code.
    Presence {
        code: FriendCode,
        presence: Presence,
    },
    Tournament(Box<Standings>),
    /// The earliest first.
    Seeks {
        seeks: Vec<Seek>,
    },
    Lobby(Box<LobbyNews>),
    /// The socket is closed after this.
    Bye {
        reason: CloseReason,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayError {
    NotYourTurn,
    IllegalMove,
    AlreadyOffered,
    NotNow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CloseReason {
    PleaseUpdate,
    BadFrame,
    TooFast,
    Silent,
    SignedOut,
    /// The account has opened a newer socket.
    Displaced,
    NoSuchGame,
    /// Both seats of a private room are taken.
    Private,
    Crowded,
    Suspended,
    ServerFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Over,
    /// The loser's resignation stands for never coming back.
    Forfeited,
    /// It ended with no result.
    Void,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// `None` while a room waits for its guest.
    pub player: Option<Player>,
    pub is_present: bool,
    /// How long an absent player has left. At 0, their opponent can claim the game.
    pub grace_ms: Option<u64>,
    pub clock_ms: u64,
    pub wins: u32,
    pub offers_draw: bool,
    pub can_offer_draw: bool,
    pub wants_rematch: bool,
    /// The new rating, once the game has been rated.
    pub rated: Option<u32>,
    /// They have been challenged, and have not yet come.
    pub is_invited: bool,
    pub is_berserk: bool,
    pub can_go_berserk: bool,
    /// They are finishing another game, and their knockout waits for them.
    #[serde(default)]
    pub is_busy: bool,
    /// The game is void because of them.
    #[serde(default)]
    pub has_called_off: bool,
    #[serde(default)]
    pub wants_takeback: bool,
    #[serde(default)]
    pub can_ask_takeback: bool,
    /// Their conditional moves, which only they are sent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plans: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mail {
    pub days: u8,
    /// When the player on turn loses. 0 unless the game is being played.
    pub due_at: u64,
}

/// The whole of a match, as one socket may see it. It follows every change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub code: GameCode,
    /// Counts rematches.
    pub round: u32,
    pub stakes: MatchKind,
    pub timing: Option<Timing>,
    /// Whether it is among the games that are listed for watching.
    #[serde(default)]
    pub is_public: bool,
    #[serde(default)]
    pub is_rated: bool,
    /// It was to be rated, but a player has had all their [`FRIENDLY_GAMES_A_DAY`].
    #[serde(default)]
    pub is_past_rated_limit: bool,
    /// Whether a private game can be watched.
    #[serde(default)]
    pub has_onlookers: bool,
    /// Over its rematches.
    #[serde(default)]
    pub draws: u32,
    pub phase: Phase,
    pub game: Game,
    /// `None` for a watcher.
    pub you: Option<Seat>,
    pub seats: [SeatState; 2],
    /// Whose time it is. `None` while an outage has stopped their clock.
    pub running: Option<Seat>,
    /// No clock runs until each player has made a move.
    #[serde(default)]
    pub clocks_wait: bool,
    pub watchers: usize,
    /// Whether the latest moves are withheld.
    pub is_delayed: bool,
    /// 0 until a game that was being played is over or void.
    pub ended_at: u64,
    /// Among strangers, how long a first move is still waited for.
    #[serde(default)]
    pub first_move_ms: Option<u64>,
    /// How long the game's arena has left, or had when the game ended. At 0, the game does not count.
    #[serde(default)]
    pub arena_ms: Option<u64>,
    pub mail: Option<Mail>,
    /// The id of the tournament that it belongs to.
    pub tournament: Option<TournamentId>,
    /// Rises with every change.
    pub revision: u64,
}

/// A finished game, for the history of a player who may not have seen its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub code: GameCode,
    pub round: u32,
    pub at: u64,
    pub game: Game,
    pub timing: Option<Timing>,
    pub seat: Seat,
    pub opponent: Player,
    /// Whether anybody could have watched it.
    #[serde(default)]
    pub is_public: bool,
}

/// A game that can be watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub code: GameCode,
    pub mode: ModeKey,
    pub stakes: MatchKind,
    pub players: [Player; 2],
}

/// Whether each player has made a move. Until then no clock runs, and nobody can lose.
pub fn has_begun(game: &Game) -> bool {
    Seat::BOTH.iter().all(|seat| game.movers().contains(seat))
}

impl State {
    /// Whether a game that was being played has come to an end, with or without a result.
    pub fn has_ended(&self) -> bool {
        self.ended_at > 0
    }

    /// The player's own seat, and then the other. `None` for a watcher.
    pub fn sides(&self) -> Option<[&SeatState; 2]> {
        self.you
            .map(|seat| [&self.seats[seat.index()], &self.seats[seat.other().index()]])
    }

    pub fn is_own_turn(&self) -> bool {
        self.phase == Phase::Playing && self.you.is_some() && self.you == self.game.to_move()
    }

    /// For a player, once there is a result.
    pub fn finished(&self) -> Option<Finished> {
        let seat = self
            .you
            .filter(|_| matches!(self.phase, Phase::Over | Phase::Forfeited))?;
        let code = self.code.clone();
        let game = self.game.clone();
        let opponent = self.seats[seat.other().index()].player.clone()?;
        Some(Finished {
            code,
            round: self.round,
            at: self.ended_at,
            game,
            timing: self.timing,
            seat,
            opponent,
            is_public: self.is_public,
        })
    }
}
