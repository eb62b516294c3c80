//! What is stored of a tournament. All but the blocks is one value.

use serde::{Deserialize, Serialize};
use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, GameCode};
use throughline_protocol::live::{MatchKind, RoomTerms, public_setup, searchable};
use throughline_protocol::tournament::{Format, Summary};

use crate::durations::DAY_MS;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::outbox;
use crate::event::peer::{Peer, Role};
use crate::requests::game_match::{MatchRequest, Opening};
use crate::requests::players::Entrant;
use crate::sql::Migrations;
use crate::stub::Stub;

pub(super) const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE contest (id INTEGER PRIMARY KEY, state TEXT NOT NULL)",
        outbox::TABLE,
    ],
    BLOCK_TABLES,
];

const KEPT_MS: u64 = 7 * DAY_MS;

const BLOCK_TABLES: &[&str] = &[
    "CREATE TABLE blocks (account TEXT NOT NULL, tag TEXT NOT NULL, PRIMARY KEY (account, tag))",
    "CREATE INDEX blocks_by_tag ON blocks (tag)",
];

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub entrant: Entrant,
    pub is_out: bool,
    /// This is for an arena or a round robin, and the rest for an arena.
    pub sheet: Vec<u8>,
    pub wins: u32,
    pub streak: u32,
    pub openings: u32,
    pub last_opponent: Option<usize>,
    pub free_since: u64,
}

/// A game that is going on.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Board {
    pub code: GameCode,
    /// Each seat's index among the entries.
    pub players: [usize; 2],
    /// Whether its match exists yet.
    pub is_open: bool,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tournament {
    pub summary: Summary,
    /// In the order of entry, which is a bracket's seeding.
    pub entries: Vec<Entry>,
    pub boards: Vec<Board>,
    pub rounds: Vec<Vec<Meeting>>,
    /// Whether a change has yet to go out to the crowd.
    pub is_untold: bool,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Meeting {
    pub sides: [Option<usize>; 2],
    pub winner: Option<usize>,
    pub draws: u8,
    pub no_shows: u8,
    pub is_walkover: bool,
}

impl Entry {
    pub fn score(&self) -> u32 {
        self.sheet.iter().map(|&points| u32::from(points)).sum()
    }
}

impl Tournament {
    pub fn new(summary: Summary) -> Tournament {
        Tournament {
            summary,
            entries: Vec::new(),
            boards: Vec::new(),
            rounds: Vec::new(),
            is_untold: false,
        }
    }

    pub fn is_arena(&self) -> bool {
        self.summary.format() == Format::Arena
    }

    pub fn erased_at(&self) -> u64 {
        self.summary.starts_at.max(self.summary.ends_at) + KEPT_MS
    }

    pub fn index_of(&self, account: &AccountId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.entrant.account == *account)
    }

    pub fn index_at(&self, peer: &Peer) -> Option<usize> {
        if let Role::Player(account) = &peer.role {
            self.index_of(account)
        } else {
            None
        }
    }

    pub fn board_of(&self, index: usize) -> Option<&Board> {
        self.boards.iter().find(|board| board.players.contains(&index))
    }

    pub fn open_board(&mut self, cx: &mut EventContext, players: [usize; 2]) -> Result<()> {
        let code: GameCode = cx.new_code(3);
        let mode = searchable(&self.summary.mode, false).ok_or(ApiError::ServerFault)?;
        let entrants = players.map(|index| self.entries[index].entrant.clone()).into();
        let setup = public_setup(mode, true).to_string();
        let opening = Opening {
            tournament: Some(self.summary.id.clone()),
            terms: RoomTerms {
                is_rated: self.summary.is_rated,
                ..RoomTerms::default()
            },
            arena_ends_at: self.is_arena().then_some(self.summary.ends_at),
            ..Opening::new(
                code.clone(),
                MatchKind::Tournament,
                setup,
                Some(self.summary.timing),
                entrants,
            )
        };
        self.boards.push(Board {
            code: code.clone(),
            players,
            is_open: false,
        });
        let to = Stub::named(&code);
        let follow_up = FollowUp::Opened {
            code,
            sockets: Vec::new(),
        };
        cx.post(to, &MatchRequest::Open(opening.into()), Some(follow_up), 0)
    }
}
