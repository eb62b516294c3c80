//! One match: its seats, its game and its rematches. The whole of it is one stored value.

mod play;
mod presence;
mod sight;

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Refusal;
use throughline_protocol::live::{Farewell, Phase, Stakes, Timing};
use throughline_rules::starts::scatter_rocks;
use throughline_rules::{Game, Rng, Seat, Setup};

use super::outbox;
use super::scene::Scene;
use super::{Entrant, Event, Order, Welcome};
use crate::Result;
use crate::object::{read, write};
use crate::sql::{Migrations, migrate, sql, version};

const MIGRATIONS: Migrations = &[&["CREATE TABLE bout (id INTEGER PRIMARY KEY, state TEXT NOT NULL)", outbox::TABLE]];

const MAX_STRANGERS: usize = 50;
/// A match in which nothing has happened for this long is erased.
const KEPT_MS: u64 = 24 * 3_600_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Chair {
    entrant: Option<Entrant>,
    socket: Option<String>,
    forfeits_at: Option<u64>,
    /// Whether an outage cut them off, and they have not yet come back.
    is_stranded: bool,
    /// As of when the running clock was started.
    banked_ms: u64,
    wins: u32,
    /// The ply at which a draw was last offered, and whether that offer stands.
    offer: Option<(usize, bool)>,
    wants_rematch: bool,
    rated: Option<u32>,
}

impl Chair {
    fn bot(&self) -> Option<u8> {
        self.entrant.as_ref()?.player.bot
    }

    fn is_present(&self) -> bool {
        self.socket.is_some() || self.bot().is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Bout {
    code: String,
    stakes: Stakes,
    /// Before any rocks are scattered.
    setup: String,
    timing: Option<Timing>,
    round: u32,
    phase: Phase,
    game: Game,
    /// By seat.
    chairs: [Chair; 2],
    /// When the clock of the seat on turn was started. `None` after an outage, until that player is back.
    running_since: Option<u64>,
    /// The heartbeat: the last time at which the object is known to have been running.
    alive_at: u64,
    /// When it was opened, or its last game ended.
    idle_since: u64,
}

/// `None` if the rules refuse the setup.
fn new_game(setup: &str, rng: &mut Rng) -> Option<Game> {
    let mut setup: Setup = setup.parse().ok()?;
    let plain = Game::new(setup.clone()).ok().filter(|game| game.outcome().is_none())?;
    if setup.mode.scatters_rocks && setup.rocks.is_empty() {
        scatter_rocks(&mut setup, rng);
    }
    Some(Game::new(setup).unwrap_or(plain))
}

impl Bout {
    fn open(scene: &mut Scene, order: Order) -> Result<Bout> {
        let Order::Open { code, stakes, setup, timing, entrants } = order else { return Err(Refusal::ServerFault) };
        let game = new_game(&setup, &mut scene.rng).ok_or(Refusal::BadRequest)?;
        let mut chairs = [0, 1].map(|index| Chair { entrant: entrants.get(index).cloned(), ..Chair::default() });
        chairs.rotate_left(scene.rng.below(2) as usize);
        for chair in chairs.iter_mut().filter(|chair| stakes != Stakes::Room && !chair.is_present()) {
            chair.forfeits_at = Some(scene.now + scene.settings.grace_ms);
        }
        let (phase, alive_at) = (Phase::Waiting, scene.now);
        migrate(scene.database, MIGRATIONS)?;
        Ok(Bout {
            code,
            stakes,
            setup,
            timing,
            round: 0,
            phase,
            game,
            chairs,
            running_since: None,
            alive_at,
            idle_since: alive_at,
        })
    }

    fn seat_of(&self, account: &str) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.chairs[seat.index()].entrant.as_ref().is_some_and(|entrant| entrant.account == account))
    }

    fn seat_at(&self, socket: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.chairs[seat.index()].socket.as_deref() == Some(socket))
    }

    /// The account's own seat, or else a room's empty one.
    fn seat_for(&self, account: &str) -> Option<Seat> {
        let empty = Seat::BOTH
            .into_iter()
            .find(|seat| self.phase == Phase::Waiting && self.chairs[seat.index()].entrant.is_none());
        self.seat_of(account).or(empty)
    }

    /// Whether an absent player is holding the other up.
    fn is_awaited(&self) -> bool {
        self.phase == Phase::Playing || self.phase == Phase::Waiting && self.stakes != Stakes::Room
    }

    fn handle(&mut self, scene: &mut Scene, event: Event) -> Result<String> {
        match event {
            Event::Opened => scene.limit_strangers(MAX_STRANGERS),
            Event::Knocked(account) => {
                return write(&Welcome {
                    mode: self.game.setup().mode.key.to_owned(),
                    has_seat: self.seat_for(&account).is_some(),
                });
            }
            Event::Admitted(peer, entrant) => self.admit(scene, &peer, entrant.map(|(entrant, _)| entrant))?,
            Event::Heard(peer, frame) => self.hear(scene, &peer, frame)?,
            Event::Left(peer) => self.lose(scene, &peer.id),
            Event::Order(Order::Release { account, .. }) => return write(&self.release(scene, &account)?),
            Event::Delivered(sequel, answer) => self.follow(scene, sequel, &answer)?,
            Event::Tick | Event::Order(Order::Open { .. }) => {}
        }
        write(&())
    }
}

fn load(scene: &Scene) -> Result<Option<Bout>> {
    if version(scene.database)? == 0 {
        return Ok(None);
    }
    migrate(scene.database, MIGRATIONS)?;
    sql!(scene.database, "SELECT state FROM bout")?.first().map(|row| read(&row.text(0))).transpose()
}

/// Anyone can name a match that does not exist, and that must write nothing.
fn react_to_nothing(scene: &mut Scene, event: &Event) -> Result<String> {
    scene.has_tables = false;
    scene.peers().iter().for_each(|peer| scene.dismiss(&peer.id, Farewell::NoSuchGame));
    match event {
        Event::Knocked(_) => write(&Welcome { mode: String::new(), has_seat: false }),
        _ => write(&()),
    }
}

pub(super) fn react(scene: &mut Scene, event: Event) -> Result<String> {
    let stored = load(scene)?;
    let (mut bout, event) = match (stored.clone(), event) {
        (Some(bout), event) => (bout, event),
        (None, Event::Order(order @ Order::Open { .. })) => (Bout::open(scene, order)?, Event::Tick),
        (None, event) => return react_to_nothing(scene, &event),
    };
    let (is_tick, is_arrival) = (matches!(event, Event::Tick), matches!(event, Event::Admitted(..)));
    bout.catch_up(scene, if let Event::Left(peer) = &event { Some(&peer.id) } else { None })?;
    if is_tick {
        scene.sweep().iter().for_each(|socket| bout.lose(scene, socket));
    }
    let audience_changed = is_arrival || matches!(&event, Event::Left(peer) if peer.is_admitted());
    let answer = bout.handle(scene, event)?;
    if bout.phase != Phase::Playing && bout.idle_since + KEPT_MS <= scene.now && !scene.has_letters()? {
        ["bout", "outbox", "schema_version"]
            .iter()
            .try_for_each(|table| sql!(scene.database, &format!("DROP TABLE {table}")).map(drop))?;
        return react_to_nothing(scene, &Event::Tick).map(|_| answer);
    }
    let has_changed = stored.as_ref() != Some(&bout);
    if has_changed || audience_changed {
        bout.tell_all(scene);
    }
    if has_changed || is_tick && bout.phase == Phase::Playing {
        bout.alive_at = scene.now;
        sql!(scene.database, "INSERT OR REPLACE INTO bout VALUES (1, ?)", &write(&bout)?)?;
    }
    bout.deadlines()
        .chain((bout.phase != Phase::Playing).then_some(bout.idle_since + KEPT_MS))
        .for_each(|time| scene.wake_by(time.max(scene.now + 1)));
    Ok(answer)
}
