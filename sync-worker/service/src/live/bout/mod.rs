//! One match: its seats, its game and its rematches. The whole of it is one stored value.

mod fate;
mod letters;
mod play;
mod presence;
mod sight;

use serde::{Deserialize, Serialize};
use throughline_protocol::api::{Acted, Refusal};
use throughline_protocol::live::{Farewell, Objection, Phase, Stakes, Timing, Up, has_begun};
use throughline_protocol::tournament::arena_start;
use throughline_rules::starts::scatter_rocks;
use throughline_rules::{Game, Rng, Seat, Setup};

use super::outbox;
use super::scene::Scene;
use super::{Entrant, Event, Opening, Order, Welcome};
use crate::object::write;
use crate::sql::{Migrations, migrate, sole_value, sql};
use crate::{DAY_MS, Result};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE bout (id INTEGER PRIMARY KEY, state TEXT NOT NULL)",
    outbox::TABLE,
]];

const MAX_STRANGERS: usize = 50;

/// A match that has not been playing for this long is erased.
pub(super) fn kept_ms(stakes: Stakes) -> u64 {
    if stakes == Stakes::Mail { 7 * DAY_MS } else { DAY_MS }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Chair {
    entrant: Option<Entrant>,
    socket: Option<String>,
    /// When an absent player's grace runs out.
    #[serde(rename = "forfeits_at")]
    grace_ends_at: Option<u64>,
    /// Whether an outage cut them off, and they have not yet come back.
    is_stranded: bool,
    /// As of when the running clock was started.
    banked_ms: u64,
    wins: u32,
    /// The ply at which a draw was last offered, and whether that offer stands.
    offer: Option<(usize, bool)>,
    wants_rematch: bool,
    rated: Option<u32>,
    #[serde(default)]
    is_invited: bool,
    #[serde(default)]
    is_berserk: bool,
    #[serde(default)]
    is_muted: bool,
    /// By the opponent, who then hears no emotes from this chair, and no wish for a rematch.
    #[serde(default)]
    is_blocked: bool,
    /// In another game, for which a knockout waits.
    #[serde(default)]
    is_busy: bool,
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
    /// For each move of a game by mail.
    days: Option<u8>,
    tournament: Option<String>,
    round: u32,
    phase: Phase,
    game: Game,
    /// How long each move took, in milliseconds.
    #[serde(default)]
    thoughts: Vec<u64>,
    /// By seat.
    chairs: [Chair; 2],
    /// When the clock of the seat on turn was started. `None` until the game has begun, and after an outage until that
    /// player is back.
    running_since: Option<u64>,
    /// Strangers do not wait for ever for each other's first moves.
    #[serde(default)]
    first_move_due_at: Option<u64>,
    /// The seat because of which the game is void, if it is only one.
    #[serde(default)]
    called_off_by: Option<Seat>,
    /// Whether it ended after its board had been shown.
    #[serde(default)]
    has_ended_in_play: bool,
    #[serde(default)]
    arena_ends_at: Option<u64>,
    /// The room that its players were sent on to.
    #[serde(default)]
    merged_into: Option<String>,
    /// The heartbeat: the last time at which the object is known to have been running.
    alive_at: u64,
    /// When it was opened, or its last game ended.
    idle_since: u64,
    #[serde(default)]
    revision: u64,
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
    fn open(scene: &mut Scene, opening: Opening) -> Result<Bout> {
        let Opening {
            code,
            stakes,
            setup,
            timing,
            entrants,
            days,
            tournament,
        } = opening;
        let game = new_game(&setup, &mut scene.rng).ok_or(Refusal::BadRequest)?;
        let mut chairs = [0, 1].map(|index| Chair {
            entrant: entrants.get(index).cloned(),
            ..Chair::default()
        });
        chairs[1].is_invited = stakes.is_private() && entrants.len() == 2;
        chairs.rotate_left(if tournament.is_some() {
            0
        } else {
            scene.rng.below(2) as usize
        });
        migrate(scene.database, MIGRATIONS)?;
        let arena_ends_at = tournament
            .as_deref()
            .and_then(arena_start)
            .map(|start| start + scene.settings.arena_ms);
        let mut bout = Bout {
            code,
            stakes,
            setup,
            timing,
            days,
            tournament,
            round: 0,
            phase: Phase::Waiting,
            game,
            thoughts: Vec::new(),
            chairs,
            running_since: None,
            first_move_due_at: None,
            called_off_by: None,
            has_ended_in_play: false,
            arena_ends_at,
            merged_into: None,
            alive_at: scene.now,
            idle_since: scene.now,
            revision: 0,
        };
        bout.await_absent(scene);
        Ok(bout)
    }

    fn is_mail(&self) -> bool {
        self.days.is_some()
    }

    fn is_in_bracket(&self) -> bool {
        self.tournament.as_deref().is_some_and(|id| arena_start(id).is_none())
    }

    fn has_begun(&self) -> bool {
        has_begun(&self.game)
    }

    /// Friends wait for each other's first moves for as long as their room is kept.
    fn is_idle_room(&self) -> bool {
        self.stakes == Stakes::Room && matches!(self.phase, Phase::Waiting | Phase::Playing) && !self.has_begun()
    }

    /// `None` while it is being played.
    fn erased_at(&self) -> Option<u64> {
        (self.phase != Phase::Playing || self.is_idle_room()).then_some(self.idle_since + kept_ms(self.stakes))
    }

    fn seat_of(&self, account: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| {
            self.chairs[seat.index()]
                .entrant
                .as_ref()
                .is_some_and(|entrant| entrant.account == account)
        })
    }

    fn seat_at(&self, socket: &str) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.chairs[seat.index()].socket.as_deref() == Some(socket))
    }

    /// The account's own seat, or else a room's empty one.
    fn seat_for(&self, account: &str) -> Option<Seat> {
        let empty = Seat::BOTH
            .into_iter()
            .find(|seat| self.phase == Phase::Waiting && self.chairs[seat.index()].entrant.is_none());
        self.seat_of(account).or(empty)
    }

    fn handle(&mut self, scene: &mut Scene, event: Event) -> Result<Reply> {
        match event {
            Event::Opened => scene.limit_strangers(MAX_STRANGERS),
            Event::Knocked(account) => {
                let (mode, has_seat) = (self.game.setup().mode.key.to_owned(), self.seat_for(&account).is_some());
                let strangers = self
                    .chairs
                    .iter()
                    .flat_map(|chair| &chair.entrant)
                    .filter(|_| self.seat_of(&account).is_none());
                let strangers = strangers.map(|entrant| entrant.player.tag.clone()).collect();
                return write(&Welcome {
                    mode,
                    has_seat,
                    is_mail: self.is_mail(),
                    strangers,
                })
                .map(Reply::Plain);
            }
            Event::Admitted(peer, arrival) => self.admit(scene, &peer, arrival.map(|arrival| arrival.pass))?,
            Event::Heard(peer, frame) => self.hear(scene, &peer, frame)?,
            Event::Left(peer) => self.lose(scene, &peer.id),
            Event::Order(Order::Release { account, .. }) => {
                return write(&self.release(scene, &account)?).map(Reply::Plain);
            }
            Event::Order(Order::Act { account, frame }) if let Some(seat) = self.seat_of(&account) => {
                let needs_no_socket = self.is_mail() || (self.phase, &frame) == (Phase::Waiting, &Up::Resign);
                let objection = if needs_no_socket {
                    self.act(scene, seat, frame)?
                } else {
                    Some(Objection::NotNow)
                };
                return Ok(Reply::Acted(seat, objection));
            }
            Event::Order(Order::Opponent { account }) => return write(&self.opponent_of(&account)).map(Reply::Plain),
            Event::Order(Order::Amend { account, amendment }) => self.amend(scene, &account, &amendment)?,
            Event::Order(Order::Block {
                account,
                tag,
                is_blocked,
            }) => self.block(scene, &account, &tag, is_blocked)?,
            Event::Order(Order::Excuse { account, is_busy }) => self.excuse(scene, &account, is_busy),
            Event::Order(Order::Merge { into }) => self.merge(scene, into)?,
            Event::Delivered(sequel, answer) => self.follow(scene, sequel, &answer)?,
            Event::Tick | Event::Order(_) => {}
        }
        write(&()).map(Reply::Plain)
    }
}

enum Reply {
    Plain(String),
    /// The state goes with it, once that has its revision.
    Acted(Seat, Option<Objection>),
}

/// Anyone can name a match that does not exist, and that must write nothing.
fn react_to_nothing(scene: &mut Scene, event: &Event) -> Result<String> {
    scene.has_tables = false;
    scene.dismiss_all(Farewell::NoSuchGame);
    match event {
        Event::Knocked(_) => write(&Welcome::default()),
        _ => write(&()),
    }
}

pub(super) fn react(scene: &mut Scene, event: Event) -> Result<String> {
    let stored: Option<Bout> = sole_value(scene.database, MIGRATIONS, "bout")?;
    let (mut bout, event) = match (stored.clone(), event) {
        (Some(bout), event) => (bout, event),
        (None, Event::Order(Order::Open(opening))) => (Bout::open(scene, *opening)?, Event::Tick),
        (None, event) => return react_to_nothing(scene, &event),
    };
    let (is_tick, is_arrival) = (matches!(event, Event::Tick), matches!(event, Event::Admitted(..)));
    bout.catch_up(
        scene,
        if let Event::Left(peer) = &event {
            Some(&peer.id)
        } else {
            None
        },
    )?;
    if is_tick {
        scene.sweep().iter().for_each(|socket| bout.lose(scene, socket));
    }
    let audience_changed = is_arrival || matches!(&event, Event::Left(peer) if peer.is_admitted());
    let reply = bout.handle(scene, event)?;
    let has_changed = stored.as_ref() != Some(&bout);
    bout.revision += u64::from(has_changed);
    let answer = match reply {
        Reply::Plain(answer) => answer,
        Reply::Acted(seat, objection) => write(&Acted {
            state: bout.state(scene.now, Some(seat), 0),
            objection,
        })?,
    };
    if bout.erased_at().is_some_and(|time| time <= scene.now) && !scene.has_letters()? {
        scene.erase(MIGRATIONS)?;
        return react_to_nothing(scene, &Event::Tick).map(|_| answer);
    }
    if has_changed && (bout.is_in_inboxes() || stored.as_ref().is_some_and(Bout::is_in_inboxes)) {
        bout.tell_inboxes(scene)?;
    }
    if has_changed || audience_changed {
        bout.tell_all(scene);
    }
    if has_changed || bout.heartbeat_due_at().is_some_and(|due_at| due_at <= scene.now) {
        bout.alive_at = scene.now;
        sql!(
            scene.database,
            "INSERT OR REPLACE INTO bout VALUES (1, ?)",
            &write(&bout)?
        )?;
    }
    // Once it is overdue, it waits only for its letters, which set the alarm themselves.
    let erasure = bout.erased_at().filter(|&time| time > scene.now);
    bout.deadlines(scene.now)
        .chain(erasure)
        .for_each(|time| scene.wake_by(time.max(scene.now + 1)));
    Ok(answer)
}
