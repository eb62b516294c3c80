//! Gathers what the lobby shows, and hands it to the lobby's shards.
//!
//! It hears only of the few who have waited longest in each queue, and of each shard's head count. All that it knows of players is
//! in memory, and is told to it again within seconds if that is lost.

mod introductions;
mod rota;
mod survey;
mod ticks;

use std::collections::BTreeMap;

use throughline_protocol::ids::{ModeKey, PlayerTag};
use throughline_protocol::lobby::{SHOWN_SEEKS, Seek};

use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::{Event, outbox};
use crate::json::write;
use crate::requests::bulletin::{BulletinRequest, Census, PostedSeek, Posting, REPEAT_MS};
use crate::requests::lobby::{Digest, LobbyRequest};
use crate::sql::{Migrations, migrate, sql};
use crate::stub::Stub;
use introductions::Introductions;
use rota::Rota;
use survey::Survey;
use ticks::is_due;

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE shards (name TEXT PRIMARY KEY, viewers INTEGER NOT NULL, has_listeners INTEGER NOT NULL)",
    outbox::TABLE,
]];
/// A queue that has been silent for this long is taken to be empty.
const STALE_MS: u64 = 3 * REPEAT_MS;
/// Listeners are told of a wait that has lasted this long, and of one wait in each pause.
const WANTED_AFTER_MS: u64 = 5_000;
const WANTED_PAUSE_MS: u64 = 60_000;

#[derive(Default)]
struct Bulletin {
    /// Each queue's latest, with its time.
    postings: BTreeMap<ModeKey, (u64, Posting)>,
    survey: Survey,
    introductions: Introductions,
    digest: Digest,
    rota: Rota,
    wanted_at: u64,
}

pub(super) fn handle_event(cx: &mut EventContext, event: Event<BulletinRequest>) -> Result<String> {
    migrate(cx.database, MIGRATIONS)?;
    let mut bulletin: Bulletin = cx.scratch.take();
    bulletin.postings.retain(|_, (at, _)| cx.now < *at + STALE_MS);
    let is_tick = matches!(event, Event::Tick);
    let mut answer = write(&())?;
    match event {
        Event::Request(BulletinRequest::Post { queue, at, posting }) => {
            if bulletin.postings.get(&queue).is_none_or(|&(earlier, _)| earlier <= at) {
                bulletin.postings.insert(queue, (at, posting));
                bulletin.survey.expect_change();
            }
        }
        Event::Request(BulletinRequest::Viewers { shard, viewers }) => {
            let put = "INSERT INTO shards VALUES (?, ?, 0) ON CONFLICT DO UPDATE SET viewers = excluded.viewers
                WHERE viewers != excluded.viewers RETURNING 1";
            if !sql!(cx.database, put, &shard, viewers)?.is_empty() {
                bulletin.survey.expect_change();
            }
            answer = write(&bulletin.digest)?;
        }
        Event::Request(BulletinRequest::Census) => answer = write(&bulletin.census(&viewed_shards(cx)?))?,
        Event::Request(BulletinRequest::HasListeners { shard }) => {
            sql!(
                cx.database,
                "INSERT INTO shards VALUES (?, 0, 1) ON CONFLICT DO UPDATE SET has_listeners = 1",
                &shard
            )?;
        }
        Event::Delivered(follow_up, answer) => bulletin.survey.hear(cx, follow_up, &answer)?,
        // It has no sockets, and stores nothing of any account.
        Event::Tick | Event::Opened | Event::Admitted(..) | Event::Frame(..) | Event::Left(_) | Event::Account(_) => {}
    }
    let seeks = bulletin.seeks();
    bulletin.introductions.make(cx, &seeks, is_tick)?;
    bulletin.call_listeners(cx, &seeks, is_tick)?;
    bulletin.show(cx, &seeks, is_tick)?;
    cx.scratch.keep(bulletin);
    Ok(answer)
}

/// Each with how many are looking at it.
fn viewed_shards(cx: &EventContext) -> Result<Vec<(String, u64)>> {
    let shards = sql!(cx.database, "SELECT name, viewers FROM shards WHERE viewers > 0")?;
    Ok(shards.iter().map(|shard| (shard.text(0), shard.number(1))).collect())
}

impl Bulletin {
    /// The earliest first.
    fn seeks(&self) -> Vec<PostedSeek> {
        let mut seeks = Vec::from_iter(self.postings.values().flat_map(|(_, posting)| posting.seeks.clone()));
        seeks.sort_by_key(|posted| posted.seek.since);
        seeks
    }

    fn census(&self, shards: &[(String, u64)]) -> Census {
        let viewers = shards.iter().map(|&(_, viewers)| viewers as u32).sum::<u32>();
        let sum = |part: fn(&Posting) -> u32| self.postings.values().map(|(_, posting)| part(posting)).sum::<u32>();
        let waiting = sum(|posting| posting.waiting);
        Census {
            idle: (viewers + sum(|posting| posting.away)).max(waiting),
            waiting,
            playing: self.survey.news.as_ref().map(|news| news.playing),
        }
    }

    fn show(&mut self, cx: &mut EventContext, seeks: &[PostedSeek], is_tick: bool) -> Result<()> {
        let shards = viewed_shards(cx)?;
        if shards.is_empty() {
            (self.digest, self.survey) = Default::default();
            return Ok(());
        }
        let idle = self.census(&shards).idle;
        self.survey.advance(cx, idle, is_tick)?;
        let latest = &seeks[seeks.len().saturating_sub(SHOWN_SEEKS)..];
        let seeks: Vec<Seek> = latest.iter().map(|posted| posted.seek.clone()).collect();
        if (&seeks, &self.survey.news) != (&self.digest.seeks, &self.digest.news) {
            self.digest = Digest {
                stamp: cx.now.max(self.digest.stamp + 1),
                seeks,
                news: self.survey.news.clone(),
            };
        }
        self.rota.hand_out(cx, &shards, &self.digest, is_tick)
    }

    /// A queue's postings keep coming while anybody waits, so this needs no alarm until it is due.
    fn call_listeners(&mut self, cx: &mut EventContext, seeks: &[PostedSeek], is_tick: bool) -> Result<()> {
        // A wait that was there at the last call has been told of.
        let is_news = |seek: &&Seek| (self.wanted_at + 1..=cx.now).contains(&(seek.since + WANTED_AFTER_MS));
        let wanted_by: Option<&PlayerTag> = seeks
            .iter()
            .map(|posted| &posted.seek)
            .find(is_news)
            .map(|seek| &seek.player.tag);
        let Some(by) = wanted_by.filter(|_| cx.now >= self.wanted_at + WANTED_PAUSE_MS) else {
            return Ok(());
        };
        let shards = sql!(cx.database, "SELECT name FROM shards WHERE has_listeners")?;
        if !shards.is_empty() && is_due(cx, cx.now, is_tick) {
            self.wanted_at = cx.now;
            for shard in shards {
                cx.post_fleeting(
                    Stub::named(&shard.text(0)),
                    &LobbyRequest::Wanted { by: by.clone() },
                    None,
                )?;
            }
        }
        Ok(())
    }
}
