//! The bytes between the page and its workers, in Postcard. It names no fields, which is safe because a page and its workers
//! always come from one build.
//!
//! Nor can it skip a field, or find a variant by a field's value. A type whose JSON does either has a plain twin here, and
//! the compiler holds each twin to its original.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use throughline_progress::{GameFact, GameSource, Opponent, PlayerTag};
use throughline_rules::Seat;
use throughline_rules::clock::Pace;

use crate::api::ApiError;

/// Everything that a worker sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromWorker<T> {
    /// The worker is listening. Messages sent before this would be lost.
    Ready,
    Reply(T),
    Panicked(String),
    /// It has downloaded all that it needs for now, so the next download can have the link.
    Loaded,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ApiError")]
pub(crate) enum PlainApiError {
    BadRequest,
    DamagedChange,
    BadName,
    RudeName,
    BadPassword,
    SignedOut,
    WrongCredentials,
    OtherAccount,
    ForeignOrigin,
    NotFound,
    WrongMethod,
    NameTaken,
    AlreadyNamed,
    RequestTooLarge,
    RequestTooSlow,
    ChangeTooLarge,
    QuotaFull,
    ServerFull,
    Throttled { retry_after_s: u64 },
    Suspended,
    Muted,
    Full,
    TooLate,
    UnknownPushService,
    ServerFault,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameFact")]
struct PlainGameFact {
    v: u32,
    at: u64,
    date: String,
    xp: u32,
    line: String,
    opponent: Opponent,
    seat: Seat,
    winner: Option<Seat>,
    pace: Option<Pace>,
    handicap: i8,
    undos: u32,
    hints: u32,
    is_practice: bool,
    venue: Option<GameSource>,
    feats: Vec<String>,
    rival: Option<String>,
    rival_tag: Option<PlayerTag>,
    friends: Vec<String>,
}

/// For a field that is a list of games.
pub(crate) mod games {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{GameFact, PlainGameFact};

    #[derive(Serialize)]
    struct Sent<'a>(#[serde(with = "PlainGameFact")] &'a GameFact);

    #[derive(Deserialize)]
    struct Received(#[serde(with = "PlainGameFact")] GameFact);

    pub fn serialize<S: Serializer>(games: &[GameFact], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(games.iter().map(Sent))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<GameFact>, D::Error> {
        let games = Vec::<Received>::deserialize(deserializer)?;
        Ok(games.into_iter().map(|Received(game)| game).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::account::ClientError;
    use crate::store::Reply;

    #[test]
    fn types_with_a_twin_arrive_as_they_were_sent() {
        let stored = r#"{"v":1,"at":5,"date":"2027-01-15","xp":3,"line":"classic a1","opponent":{"bot":2},"seat":"1",
            "winner":null,"pace":null,"handicap":-1,"undos":0,"rival":"Ada"}"#;
        let games = vec![GameFact::read("game/1", stored).unwrap()];
        let refused = ClientError::Refused(ApiError::Throttled { retry_after_s: 90 });
        for reply in [Reply::Listed { games, matching: 7 }, Reply::Synced(Err(refused))] {
            let bytes = encode(&reply);
            assert_eq!(decode::<Reply>(&bytes[..bytes.len() - 1]), None);
            assert_eq!(decode(&bytes), Some(reply));
        }
    }
}
