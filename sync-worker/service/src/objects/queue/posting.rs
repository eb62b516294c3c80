//! Tells the bulletin who is waiting.

use throughline_protocol::ids::ModeKey;
use throughline_protocol::live::Timing;
use throughline_protocol::lobby::Seek;
use throughline_rules::clock::Pace;

use super::waiter::SELECT;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::requests::bulletin::{BulletinRequest, PostedSeek, Posting, REPEAT_MS};
use crate::requests::queue::Waiter;
use crate::sql::sql;
use crate::stub::Stub;

/// In a queue with more, everybody is soon paired.
const MOST_POSTED: u64 = 12;
/// The least time between two postings.
const SPACING_MS: u64 = 100;

#[derive(Default)]
struct Posted {
    /// The queue's own mode, which it learns from those who wait in it.
    queue: ModeKey,
    at: u64,
    posting: Posting,
}

pub(super) fn post(cx: &mut EventContext) -> Result<()> {
    let mut last: Posted = cx.scratch.take();
    let posting = posting(cx)?;
    if let Some(first) = posting.seeks.first() {
        last.queue = first.seek.mode.clone();
    }
    let has_news = posting != last.posting || !posting.seeks.is_empty() && cx.now >= last.at + REPEAT_MS;
    if has_news && cx.now < last.at + SPACING_MS {
        cx.wake_by(last.at + SPACING_MS);
    } else if has_news {
        (last.at, last.posting) = (cx.now, posting.clone());
        cx.post_fleeting(
            Stub::sole(),
            &BulletinRequest::Post {
                queue: last.queue.clone(),
                at: cx.now,
                posting,
            },
            None,
        )?;
    }
    cx.scratch.keep(last);
    Ok(())
}

fn posting(cx: &EventContext) -> Result<Posting> {
    let mut seeks = Vec::new();
    for row in sql!(cx.database, &format!("{SELECT} ORDER BY since LIMIT ?"), MOST_POSTED)? {
        let waiter = Waiter::read(&row)?;
        if cx.is_awake(&waiter.socket) {
            let (mode, is_ranked) = (waiter.mode()?, waiter.is_ranked());
            let Waiter {
                entrant,
                also,
                since,
                rating,
                ..
            } = waiter;
            let timing = Timing::of(mode, Pace::Standard);
            let seek = Seek {
                player: entrant.player,
                mode: mode.key.into(),
                also,
                is_ranked,
                timing,
                since,
            };
            seeks.push(PostedSeek { seek, strength: rating });
        }
    }
    if seeks.is_empty() {
        return Ok(Posting::default());
    }
    let counts = sql!(cx.database, "SELECT count(*), sum(is_away) FROM waiting")?;
    let [waiting, away] = [0, 1].map(|column| counts.first().map_or(0, |row| row.number(column) as u32));
    Ok(Posting { seeks, waiting, away })
}
