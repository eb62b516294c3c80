//! Objects that hold sockets or keep time: queues, matches, tournaments, inboxes, referees and the office.
//!
//! Each is a function from its database and an [`Event`] to frames and letters. This module runs that function in a
//! transaction, and only then sends the frames, so nothing is seen that has not been saved.

mod alarm;
mod bout;
mod delivery;
mod greeting;
pub(crate) mod inbox;
pub(crate) mod office;
mod outbox;
mod queue;
pub(crate) mod referee;
mod scene;
pub(crate) mod tournament;

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Refusal;
use throughline_protocol::live::{Down, Farewell, MAX_FRAME_BYTES, Player, Stakes, Timing, Up, VERSION};

pub use scene::{Peer, Sockets};

use self::outbox::Sequel;
use self::scene::{NoSockets, Role, Scene};
use crate::object::{read, write};
use crate::sql::Sql;
use crate::{Cleanup, Host, Kind, Result};

/// What such an object needs from the platform.
#[expect(
    async_fn_in_trait,
    reason = "workers run on one thread, so the futures need not be Send"
)]
pub trait Station: Sockets {
    fn kind(&self) -> Kind;

    fn host(&self) -> &impl Host;

    /// Undoes the work's writes if it fails.
    fn transact(&self, work: &mut dyn FnMut(&dyn Sql) -> Result<()>) -> Result<()>;

    /// True the first time that it is asked after the object has been started, or started again.
    fn take_is_fresh(&self) -> bool;

    /// When [`tick`] is to be called. During a tick, `None` until it has been set again.
    async fn alarm(&self) -> Result<Option<u64>>;

    /// Replaces the alarm, or with `None` cancels it.
    async fn set_alarm(&self, time: Option<u64>) -> Result<()>;

    async fn clean_up(&self, cleanup: Cleanup) -> Result<()>;
}

/// Somebody who has proved who they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    /// Empty for a bot, and for a former player.
    pub account: String,
    pub player: Player,
}

/// A match that is to be made. A room has only its host so far, and a challenge has its guest second.
#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub code: String,
    pub stakes: Stakes,
    pub setup: String,
    pub timing: Option<Timing>,
    pub entrants: Vec<Entrant>,
    pub days: Option<u8>,
    /// Its id. The entrants are then in the order of their seats.
    pub tournament: Option<String>,
}

/// What has become of an account.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Amendment {
    Gone,
    Changed {
        name: Option<String>,
        is_muted: bool,
        is_suspended: bool,
    },
}

impl Amendment {
    fn ends_play(&self) -> bool {
        matches!(self, Amendment::Gone | Amendment::Changed { is_suspended: true, .. })
    }

    fn farewell(&self) -> Farewell {
        if let Amendment::Gone = self {
            Farewell::SignedOut
        } else {
            Farewell::Suspended
        }
    }

    fn apply(&self, entrant: &mut Entrant) {
        match self {
            Amendment::Gone => {
                *entrant = Entrant {
                    account: String::new(),
                    player: entrant.player.as_former(),
                }
            }
            Amendment::Changed { name, .. } => entrant.player.name.clone_from(name),
        }
    }
}

/// From the gateway, or from another object.
#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    /// Makes a match, unless it exists.
    Open(Box<Opening>),
    /// The account is going to the socket path `to`. Answered with the code of a game that it has to finish first.
    Release {
        account: String,
        to: String,
    },
    /// A frame that came to a match by a call, and not by a socket.
    Act {
        account: String,
        frame: Up,
    },
    /// Answered with the other player's account, and the game as evidence.
    Opponent {
        account: String,
    },
    /// For any station, from the inbox of an account that it may know.
    Amend {
        account: String,
        amendment: Amendment,
    },
    /// Likewise: the account has blocked the player with this tag, or no longer does.
    Block {
        account: String,
        tag: String,
        is_blocked: bool,
    },
    /// To a knockout's match, from a player's inbox: they are in another game, or no longer are.
    Excuse {
        account: String,
        is_busy: bool,
    },
    /// To a challenge, from its host's inbox: the friend has sent one too, and both are to meet in that room.
    Merge {
        into: String,
    },
    /// To a queue, from a match that was called off. If that was the opponent's doing, the account is owed its place.
    Unpair {
        account: String,
        is_owed: bool,
    },
    Inbox(inbox::Order),
    /// With the tournament's id.
    Tournament(String, tournament::Order),
    Office(office::Order),
    Referee(referee::Order),
}

/// What a match is to somebody who greets it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub mode: String,
    pub has_seat: bool,
    pub is_mail: bool,
    /// Its players' tags, unless the greeter is one of them.
    pub strangers: Vec<String>,
}

struct Arrival {
    pass: inbox::Pass,
    /// What casual pairing takes for their rating.
    strength: u32,
}

enum Event {
    Opened,
    /// Answered with a [`Welcome`] for this account.
    Knocked(String),
    /// `None` only watches.
    Admitted(Peer, Option<Box<Arrival>>),
    Heard(Peer, Up),
    Left(Peer),
    Tick,
    Order(Order),
    Delivered(Sequel, String),
}

/// What is left to do once an event has been saved and its frames sent.
struct Outcome {
    answer: String,
    letters: Vec<outbox::Letter>,
    cleanup: Option<Cleanup>,
}

fn dispatch(kind: Kind, scene: &mut Scene, event: Event) -> Result<String> {
    if matches!(
        event,
        Event::Order(Order::Amend {
            amendment: Amendment::Gone,
            ..
        })
    ) {
        scene.scrub();
    }
    match kind {
        Kind::Queue => queue::react(scene, event),
        Kind::Inbox => inbox::react(scene, event),
        Kind::Tournament => tournament::react(scene, event),
        Kind::Referee => referee::react(scene, event),
        Kind::Office => office::react(scene, event),
        _ => bout::react(scene, event),
    }
}

/// Runs one event, and sends the frames that come of it.
async fn run(station: &impl Station, event: Event) -> Result<Outcome> {
    let (host, is_tick) = (station.host(), matches!(event, Event::Tick));
    let (mut seed, mut event, mut result) = ([0; 8], Some(event), None);
    host.fill_random(&mut seed)?;
    let is_fresh = station.take_is_fresh();
    station.transact(&mut |database| {
        let mut scene = Scene::new(
            database,
            station,
            host.settings(),
            host.now(),
            is_fresh,
            u64::from_le_bytes(seed),
        );
        let answer = dispatch(station.kind(), &mut scene, event.take().ok_or(Refusal::ServerFault)?)?;
        let letters = if scene.has_tables {
            outbox::take_due(&mut scene)?
        } else {
            Vec::new()
        };
        result = Some((
            Outcome {
                answer,
                letters,
                cleanup: scene.cleanup,
            },
            scene.said,
            scene.kept,
            scene.wake_at,
        ));
        Ok(())
    })?;
    let (outcome, said, kept, wake_at) = result.ok_or(Refusal::ServerFault)?;
    kept.iter().for_each(|peer| station.keep(peer));
    for (socket, frame) in said {
        station.say(&socket, &write(&frame)?);
        if matches!(frame, Down::Bye { .. }) {
            station.hang_up(&socket);
        }
    }
    match wake_at {
        // A tick knows all that the object waits for.
        _ if is_tick && station.alarm().await? != wake_at => station.set_alarm(wake_at).await?,
        Some(time) if !is_tick => alarm::ring_by(station, time).await?,
        _ => {}
    }
    Ok(outcome)
}

/// A letter that cannot be delivered now stays in the outbox, and a later tick tries again.
async fn react(station: &impl Station, event: Event) -> Result<String> {
    let mut outcome = run(station, event).await?;
    let answer = std::mem::take(&mut outcome.answer);
    if let Some(cleanup) = delivery::deliver(station, outcome).await? {
        station.clean_up(cleanup).await?;
    }
    Ok(answer)
}

/// A socket has been accepted. `id` is random, and `path` is the socket's, after the protocol's own.
pub async fn opened(station: &impl Station, id: String, path: String) -> Result<()> {
    station.keep(&Peer::new(id, path, station.host().now()));
    react(station, Event::Opened).await.map(drop)
}

/// `text` is `None` for a binary frame.
pub async fn heard(station: &impl Station, mut peer: Peer, text: Option<&str>) -> Result<()> {
    let frame = text
        .filter(|text| text.len() <= MAX_FRAME_BYTES)
        .ok_or(Farewell::BadFrame)
        .and_then(parse);
    let is_allowed = peer.spend(&frame, station.host().now());
    let verdict = match (frame, peer.role.clone()) {
        (Err(fault), _) => Err(fault),
        (Ok(Up::Emote { .. }), Role::Player(_)) if is_allowed == Some(false) => {
            station.keep(&peer);
            Ok(())
        }
        _ if is_allowed.is_none() => Err(Farewell::TooFast),
        (Ok(Up::Hello(hello)), Role::Unknown) => {
            peer.role = Role::Greeting;
            station.keep(&peer);
            greeting::greet(station, &peer, hello).await
        }
        (Ok(Up::Hello(_)), _) | (_, Role::Unknown | Role::Greeting | Role::Watcher) => Err(Farewell::BadFrame),
        (Ok(frame), Role::Player(_)) => {
            station.keep(&peer);
            react(station, Event::Heard(peer.clone(), frame))
                .await
                .map(drop)
                .map_err(|_| Farewell::ServerFault)
        }
    };
    let Err(reason) = verdict else { return Ok(()) };
    station.say(&peer.id, &write(&Down::Bye { reason })?);
    closed(station, peer).await
}

/// The version is read first, so that a greeting of any other shape still gets its "please update".
fn parse(text: &str) -> std::result::Result<Up, Farewell> {
    let frame: serde_json::Value = serde_json::from_str(text).map_err(|_| Farewell::BadFrame)?;
    if frame["type"] == "hello" && frame["version"] != VERSION {
        return Err(Farewell::PleaseUpdate);
    }
    serde_json::from_value(frame).map_err(|_| Farewell::BadFrame)
}

pub async fn closed(station: &impl Station, peer: Peer) -> Result<()> {
    station.hang_up(&peer.id);
    react(station, Event::Left(peer)).await.map(drop)
}

/// A tick that fails sets the alarm itself, since the platform would give up after a few tries.
pub async fn tick(station: &impl Station) -> Result<()> {
    // If the object crashes instead, its sockets come back and wake it. With none, only an alarm set beforehand can.
    if station.peers().is_empty() {
        alarm::ring_again_soon(station).await?;
    }
    match react(station, Event::Tick).await {
        Ok(_) => Ok(()),
        Err(_) => alarm::ring_again_soon(station).await,
    }
}

/// An order and its answer are JSON.
pub async fn obey(station: &impl Station, order: &str) -> Result<String> {
    react(station, Event::Order(read(order)?)).await
}

/// For an object that does not exist, and so has no sockets, alarm or letters.
pub(crate) fn obey_without_sockets(host: &impl Host, kind: Kind, database: &dyn Sql, order: &str) -> Result<String> {
    let mut scene = Scene::new(database, &NoSockets, host.settings(), host.now(), true, 0);
    dispatch(kind, &mut scene, Event::Order(read(order)?))
}
