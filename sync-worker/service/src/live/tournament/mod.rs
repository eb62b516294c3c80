//! One arena or bracket. The whole of it is one stored value, and an arena is not stored until somebody enters.

mod arena;
mod blocks;
mod bracket;
mod sight;

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Refusal;
use throughline_protocol::live::{Down, Farewell, Stakes, Timing, public_setup, searchable};
use throughline_protocol::tournament::{Intent, MAX_ARENA_PLAYERS, Stage, Summary};
use throughline_rules::Seat;

pub(crate) use arena::{ARENAS_AHEAD, scheduled as scheduled_arena};

use super::outbox::{self, Sequel};
use super::scene::{Role, Scene};
use super::{Amendment, Entrant, Event, Opening, Peer};
use crate::object::write;
use crate::sql::{Migrations, migrate, sole_value, sql, version};
use crate::{DAY_MS, Kind, Object, Result};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE contest (id INTEGER PRIMARY KEY, state TEXT NOT NULL)",
        outbox::TABLE,
    ],
    blocks::STATEMENTS,
];

const KEPT_MS: u64 = 7 * DAY_MS;
const MAX_STRANGERS: usize = 200;
/// Besides its players.
const MAX_ONLOOKERS: usize = 500;
/// With more sockets than this, the standings go out at most once in this long.
const CROWD: (usize, u64) = (16, 1_000);

#[derive(Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub code: String,
    pub at: u64,
    /// If not, the winner is the one who came.
    pub was_played: bool,
    pub winner: Option<Seat>,
    pub berserks: [bool; 2],
}

/// Each is answered with null if there is no such tournament.
#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Summarise,
    Read {
        account: String,
    },
    Open {
        mode: String,
        timing: Timing,
        size: u8,
        host: Entrant,
        blocked: Vec<String>,
    },
    Attend {
        entrant: Entrant,
        blocked: Vec<String>,
        intent: Intent,
    },
    Result(GameResult),
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    entrant: Entrant,
    is_out: bool,
    /// The rest is for an arena.
    sheet: Vec<u8>,
    wins: u32,
    streak: u32,
    openings: u32,
    last_opponent: Option<usize>,
    free_since: u64,
}

/// A game that is going on.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Board {
    code: String,
    /// Each seat's index among the entries.
    players: [usize; 2],
    /// Whether its match exists yet.
    is_open: bool,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Contest {
    summary: Summary,
    /// In the order of entry, which is a bracket's seeding.
    entries: Vec<Entry>,
    boards: Vec<Board>,
    rounds: Vec<Vec<bracket::Meeting>>,
    /// Whether a change has yet to go out to the crowd.
    is_untold: bool,
}

impl Contest {
    fn new(summary: Summary) -> Contest {
        Contest {
            summary,
            entries: Vec::new(),
            boards: Vec::new(),
            rounds: Vec::new(),
            is_untold: false,
        }
    }

    fn is_arena(&self) -> bool {
        self.summary.size.is_none()
    }

    fn erased_at(&self) -> u64 {
        self.summary.starts_at.max(self.summary.ends_at) + KEPT_MS
    }

    fn index_of(&self, account: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.entrant.account == account)
    }

    fn index_at(&self, peer: &Peer) -> Option<usize> {
        if let Role::Player(account) = &peer.role {
            self.index_of(account)
        } else {
            None
        }
    }

    fn board_of(&self, index: usize) -> Option<&Board> {
        self.boards.iter().find(|board| board.players.contains(&index))
    }

    fn open_board(&mut self, scene: &mut Scene, players: [usize; 2]) -> Result<()> {
        let (code, mode) = (
            scene.new_code(3),
            searchable(&self.summary.mode, false).ok_or(Refusal::ServerFault)?,
        );
        let opening = Opening {
            code: code.clone(),
            stakes: Stakes::Tournament,
            setup: public_setup(mode, true).to_string(),
            timing: Some(self.summary.timing),
            entrants: players.map(|index| self.entries[index].entrant.clone()).into(),
            days: None,
            tournament: Some(self.summary.id.clone()),
        };
        self.boards.push(Board {
            code: code.clone(),
            players,
            is_open: false,
        });
        let (to, sequel) = (
            Object {
                kind: Kind::Match,
                name: code.clone(),
            },
            Sequel::Opened {
                code,
                sockets: Vec::new(),
            },
        );
        scene.post(to, &super::Order::Open(opening.into()), Some(sequel), 0)
    }

    /// Sends a player to their game, if they have one.
    fn usher(&self, scene: &mut Scene, peer: &Peer) {
        if let Some(board) = self
            .index_at(peer)
            .and_then(|index| self.board_of(index))
            .filter(|board| board.is_open)
        {
            scene.say(
                &peer.id,
                Down::Go {
                    code: board.code.clone(),
                },
            );
        }
    }

    fn admit(&self, scene: &mut Scene, peer: &Peer, account: Option<String>) -> Result<()> {
        if account
            .as_ref()
            .map_or(Ok(false), |account| self.is_hidden_from(scene, account))?
        {
            scene.dismiss(&peer.id, Farewell::NoSuchGame);
            return Ok(());
        }
        let peer = peer.admitted(account.map_or(Role::Watcher, Role::Player));
        let onlookers = scene
            .peers()
            .iter()
            .filter(|other| other.is_admitted() && self.index_at(other).is_none())
            .count();
        if self.index_at(&peer).is_none() && onlookers >= MAX_ONLOOKERS {
            scene.dismiss(&peer.id, Farewell::Crowded);
            return Ok(());
        }
        scene.admit(&peer, peer.role.clone());
        self.tell(scene, &self.ranks(), &peer)?;
        self.usher(scene, &peer);
        Ok(())
    }

    fn attend(&mut self, scene: &Scene, entrant: Entrant, intent: Intent) -> Result<()> {
        let is_closed = self.summary.stage == Stage::Over || !self.is_arena() && self.summary.stage == Stage::Running;
        let places = self.summary.size.map_or(MAX_ARENA_PLAYERS, usize::from);
        match (intent, self.index_of(&entrant.account)) {
            (Intent::Leave, index) => index.into_iter().for_each(|index| self.withdraw(index)),
            (Intent::Enter, Some(index)) if !self.entries[index].is_out => {}
            _ if is_closed => return Err(Refusal::TooLate),
            (Intent::Enter, Some(index)) => self.entries[index].is_out = false,
            (Intent::Enter, None) if self.entries.len() >= places => return Err(Refusal::Full),
            (Intent::Enter, None) => self.entries.push(Entry {
                entrant,
                free_since: scene.now,
                ..Entry::default()
            }),
            (Intent::Begin, Some(0)) if !self.is_arena() && self.entries.len() >= 2 => self.seed(),
            (Intent::Begin, _) => return Err(Refusal::BadRequest),
        }
        Ok(())
    }

    /// Before the start, this gives the place up.
    fn withdraw(&mut self, index: usize) {
        match self.summary.stage {
            Stage::Waiting => drop(self.entries.remove(index)),
            Stage::Running => self.entries[index].is_out = true,
            Stage::Over => {}
        }
    }

    fn amend(&mut self, scene: &Scene, account: &str, amendment: &Amendment) -> Result<()> {
        if matches!(amendment, Amendment::Gone) && version(scene.database)? > 0 {
            blocks::replace(scene, account, &[])?;
        }
        let Some(index) = self.index_of(account) else {
            return Ok(());
        };
        amendment.apply(&mut self.entries[index].entrant);
        if amendment.ends_play() {
            self.withdraw(index);
        }
        Ok(())
    }

    /// Gives the account that is to be answered with its standings.
    fn handle(&mut self, scene: &mut Scene, event: Event) -> Result<Option<String>> {
        match event {
            Event::Admitted(peer, arrival) => {
                self.admit(scene, &peer, arrival.map(|arrival| arrival.pass.entrant.account))?
            }
            Event::Heard(peer, _) => scene.dismiss(&peer.id, Farewell::BadFrame),
            Event::Order(super::Order::Amend { account, amendment }) => self.amend(scene, &account, &amendment)?,
            Event::Order(super::Order::Block {
                account,
                tag,
                is_blocked,
            }) if self.index_of(&account).is_some() => {
                blocks::change(scene, &account, &tag, is_blocked)?;
                self.is_untold = true;
            }
            Event::Order(super::Order::Tournament(_, Order::Open { host, blocked, .. })) => {
                blocks::replace(scene, &host.account, &blocked)?;
            }
            Event::Order(super::Order::Tournament(_, Order::Read { account })) => return Ok(Some(account)),
            Event::Order(super::Order::Tournament(
                _,
                Order::Attend {
                    entrant,
                    blocked,
                    intent,
                },
            )) => {
                if self.is_hidden_from(scene, &entrant.account)? {
                    return Err(Refusal::NotFound);
                }
                self.attend(scene, entrant.clone(), intent)?;
                if self.index_of(&entrant.account).is_some() {
                    blocks::replace(scene, &entrant.account, &blocked)?;
                }
                return Ok(Some(entrant.account));
            }
            Event::Order(super::Order::Tournament(_, Order::Result(result))) => {
                if let Some(place) = self.boards.iter().position(|board| board.code == result.code) {
                    let players = self.boards.remove(place).players;
                    if self.is_arena() {
                        self.score(players, &result)
                    } else {
                        self.settle(players, &result)
                    }
                }
            }
            Event::Delivered(Sequel::Opened { code, .. }, _) => {
                let Some(board) = self.boards.iter_mut().find(|board| board.code == code) else {
                    return Ok(None);
                };
                board.is_open = true;
                let (players, peers) = (board.players, scene.peers());
                let seated = peers
                    .iter()
                    .filter(|peer| self.index_at(peer).is_some_and(|index| players.contains(&index)));
                seated.for_each(|peer| self.usher(scene, peer));
            }
            _ => {}
        }
        Ok(None)
    }
}

/// What there is of a tournament that is not stored.
fn unstored(scene: &Scene, event: &Event) -> Option<Contest> {
    match event {
        Event::Order(super::Order::Tournament(
            id,
            Order::Open {
                mode,
                timing,
                size,
                host,
                ..
            },
        )) => {
            let (id, mode, size, stage) = (id.clone(), mode.clone(), Some(*size), Stage::Waiting);
            let summary = Summary {
                id,
                mode,
                timing: *timing,
                size,
                stage,
                starts_at: scene.now,
                ends_at: 0,
                players: 0,
            };
            Some(Contest {
                entries: vec![Entry {
                    entrant: host.clone(),
                    ..Entry::default()
                }],
                ..Contest::new(summary)
            })
        }
        Event::Order(super::Order::Tournament(id, _)) => {
            arena::scheduled(scene.settings, scene.now, id).map(Contest::new)
        }
        _ => arena::scheduled(
            scene.settings,
            scene.now,
            &Object::at_socket(&scene.peers().first()?.path)?.name,
        )
        .map(Contest::new),
    }
}

pub(super) fn react(scene: &mut Scene, event: Event) -> Result<String> {
    let is_tick = matches!(event, Event::Tick);
    let wants_summary = matches!(event, Event::Order(super::Order::Tournament(_, Order::Summarise)));
    match event {
        Event::Opened => scene.limit_strangers(MAX_STRANGERS),
        Event::Tick => drop(scene.sweep()),
        _ => {}
    }
    let stored: Option<Contest> = sole_value(scene.database, MIGRATIONS, "contest")?;
    let is_expired = stored.as_ref().is_some_and(|contest| contest.erased_at() <= scene.now) && !scene.has_letters()?;
    if is_expired {
        scene.erase(MIGRATIONS)?;
    }
    let Some(mut contest) = stored
        .clone()
        .or_else(|| unstored(scene, &event))
        .filter(|_| !is_expired)
    else {
        scene.has_tables = false;
        scene.dismiss_all(Farewell::NoSuchGame);
        return write(&());
    };
    contest.follow_schedule(scene)?;
    let asker = contest.handle(scene, event)?;
    contest.summary.players = contest.entries.len();
    scene.has_tables = stored.is_some() || !contest.entries.is_empty();
    if scene.has_tables {
        migrate(scene.database, MIGRATIONS)?;
        if contest.is_arena() {
            contest.pair(scene, is_tick)
        } else {
            contest.advance(scene)
        }?;
        scene.wake_by(contest.erased_at().max(scene.now + 1_000));
    }
    contest.is_untold |= stored
        .as_ref()
        .map_or(is_tick || scene.has_tables, |stored| *stored != contest);
    contest.tell_all(scene, is_tick)?;
    if scene.has_tables && stored.as_ref() != Some(&contest) {
        sql!(
            scene.database,
            "INSERT OR REPLACE INTO contest VALUES (1, ?)",
            &write(&contest)?
        )?;
    }
    match asker {
        Some(account) => write(&contest.standings(scene, &contest.ranks(), Some(&account))?),
        None => write(&wants_summary.then_some(contest.summary)),
    }
}
