//! Asks the galleries what is being played, and the best of those games for their boards.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use throughline_protocol::ids::GameCode;
use throughline_protocol::live::Listed;
use throughline_protocol::lobby::{LiveBoard, LobbyNews, SHOWN_BOARDS};
use throughline_rules::Game;

use super::ticks::is_due;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::json::read;
use crate::requests::gallery::{Activity, GalleryRequest, interest};
use crate::requests::game_match::MatchRequest;
use crate::requests::tournament::next_arena;
use crate::stub::Stub;

/// Between two surveys, while anything is going on and while nothing is.
const BUSY_MS: u64 = 3_000;
const QUIET_MS: u64 = 15_000;
/// How long its answers are waited for.
const GATHERING_MS: u64 = 150;

#[derive(Default)]
pub(super) struct Survey {
    pub news: Option<LobbyNews>,
    began_at: u64,
    is_gathering: bool,
    is_busy: bool,
    /// By gallery.
    activity: BTreeMap<String, Activity>,
    /// `None` for one that has been asked for its board, and has not given it.
    games: BTreeMap<GameCode, Option<Game>>,
}

impl Survey {
    pub fn expect_change(&mut self) {
        self.is_busy = true;
    }

    /// `idle` is how many are online and not playing.
    pub fn advance(&mut self, cx: &mut EventContext, idle: u32, is_tick: bool) -> Result<()> {
        if self.is_gathering && is_due(cx, self.began_at + GATHERING_MS, is_tick) {
            self.conclude(cx, idle);
        }
        let pause_ms = if self.is_busy { BUSY_MS } else { QUIET_MS };
        if !self.is_gathering && is_due(cx, self.began_at + pause_ms, is_tick) {
            (self.began_at, self.is_gathering, self.is_busy) = (cx.now, true, false);
            cx.wake_by(cx.now + GATHERING_MS);
            for stub in Stub::pool() {
                let follow_up = FollowUp::Surveyed {
                    gallery: stub.object.name.clone(),
                };
                cx.post_fleeting(stub, &GalleryRequest::Survey, Some(follow_up))?;
            }
            self.games.keys().try_for_each(|code| glimpse(cx, code))?;
        }
        Ok(())
    }

    pub fn hear(&mut self, cx: &mut EventContext, follow_up: FollowUp, answer: &str) -> Result<()> {
        match follow_up {
            FollowUp::Surveyed { gallery } => {
                self.activity.insert(gallery, read(answer)?);
                let best = self.best();
                self.games
                    .retain(|code, _| best.iter().any(|listed| listed.code == *code));
                for Listed { code, .. } in best {
                    if let Entry::Vacant(place) = self.games.entry(code) {
                        glimpse(cx, place.key())?;
                        place.insert(None);
                    }
                }
            }
            FollowUp::Glimpsed { code } if let Some(game) = self.games.get_mut(&code) => *game = read(answer)?,
            _ => {}
        }
        Ok(())
    }

    fn best(&self) -> Vec<Listed> {
        let mut games = Vec::from_iter(self.activity.values().flat_map(|activity| activity.best.clone()));
        games.sort_by_key(|listed| Reverse(interest(listed)));
        games.truncate(SHOWN_BOARDS);
        games
    }

    fn conclude(&mut self, cx: &EventContext, idle: u32) {
        let playing = self.activity.values().map(|activity| activity.playing).sum();
        let board = |listed: Listed| {
            Some(LiveBoard {
                game: self.games.get(&listed.code)?.clone()?,
                listed,
            })
        };
        let boards = self.best().into_iter().filter_map(board).collect();
        self.news = Some(LobbyNews {
            online: idle + playing,
            playing,
            arena: next_arena(cx.settings, cx.now),
            boards,
        });
        self.is_gathering = false;
        self.is_busy |= playing > 0;
    }
}

fn glimpse(cx: &mut EventContext, code: &GameCode) -> Result<()> {
    cx.post_fleeting(
        Stub::named(code),
        &MatchRequest::Glimpse,
        Some(FollowUp::Glimpsed { code: code.clone() }),
    )
}
