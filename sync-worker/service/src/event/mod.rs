//! What happens to a live object, and what it may do in return.

pub(crate) mod context;
pub(crate) mod message;
pub(crate) mod outbox;
pub(crate) mod peer;
pub(crate) mod scratch;

use throughline_protocol::ids::{ModeKey, PlayerTag};
use throughline_protocol::live::ClientFrame;

use crate::error::Result;
use crate::json::read;
use crate::requests::inbox::{Admission, GONE};
use crate::requests::players::{AccountChange, AccountNews};
use crate::stub::Request;
use message::FollowUp;
use peer::Peer;

/// `R` is what the object can be asked, or that request's JSON on its way there.
pub(crate) enum Event<R> {
    /// A socket has been accepted, and is yet to greet.
    Opened,
    /// `None` only watches.
    Admitted(Peer, Option<Box<Arrival>>),
    Frame(Peer, ClientFrame),
    Left(Peer),
    Tick,
    Request(R),
    Account(AccountNews),
    /// With the answer to a message from the outbox.
    Delivered(FollowUp, String),
}

pub(crate) struct Arrival {
    pub pass: Admission,
    /// What casual pairing takes for their rating.
    pub strength: u32,
    /// How many of their rated games in this mode, in the last day, were by choice.
    pub friendly_games: u32,
    /// These two are from their greeting.
    pub also: Vec<ModeKey>,
    pub opponent: Option<PlayerTag>,
}

impl Arrival {
    pub fn new(pass: Admission) -> Arrival {
        Arrival {
            pass,
            strength: 0,
            friendly_games: 0,
            also: Vec::new(),
            opponent: None,
        }
    }
}

impl Event<String> {
    /// An inbox's word that its account is gone comes to the same as the news that it would have sent, had it known in time.
    pub fn of_answer(follow_up: FollowUp, answer: String) -> Option<Event<String>> {
        match follow_up {
            FollowUp::Reached { account } if answer == GONE => Some(Event::Account(AccountNews::Amend {
                account,
                amendment: AccountChange::Gone,
            })),
            FollowUp::Reached { .. } => None,
            follow_up => Some(Event::Delivered(follow_up, answer)),
        }
    }

    pub fn decode<R: Request>(self) -> Result<Event<R>> {
        Ok(match self {
            Event::Request(json) => match read(&json) {
                Ok(news) => Event::Account(news),
                Err(_) => Event::Request(R::decode(&json)?),
            },
            Event::Opened => Event::Opened,
            Event::Admitted(peer, arrival) => Event::Admitted(peer, arrival),
            Event::Frame(peer, frame) => Event::Frame(peer, frame),
            Event::Left(peer) => Event::Left(peer),
            Event::Tick => Event::Tick,
            Event::Account(news) => Event::Account(news),
            Event::Delivered(follow_up, answer) => Event::Delivered(follow_up, answer),
        })
    }
}
