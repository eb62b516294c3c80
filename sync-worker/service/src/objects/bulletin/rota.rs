//! Hands the digest to the lobby's shards in turn. On one machine, telling them all at once would hold up every game's moves.

use std::collections::BTreeMap;

use super::ticks::is_due;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::requests::lobby::{Digest, LobbyRequest};
use crate::stub::Stub;

/// The least time between two digests to one shard, and so about the longest that a change takes to be seen.
const SPACING_MS: u64 = 500;
/// That time is cut into so many turns, which share the viewers between them.
const TURNS: u64 = 16;
/// So few viewers take no time, and can all be told in one turn.
const FEW_VIEWERS: u64 = 64;

#[derive(Default)]
pub(super) struct Rota {
    /// By shard: when it was last sent a digest, and that one's stamp.
    sent: BTreeMap<String, (u64, u64)>,
    last_turn_at: u64,
}

impl Rota {
    /// `shards` has each one's name and its number of viewers.
    pub fn hand_out(
        &mut self,
        cx: &mut EventContext,
        shards: &[(String, u64)],
        digest: &Digest,
        is_tick: bool,
    ) -> Result<()> {
        let sent = |shard: &str| self.sent.get(shard).copied().unwrap_or_default();
        let mut behind = Vec::from_iter(shards.iter().filter(|(shard, _)| sent(shard).1 < digest.stamp));
        behind.sort_by_key(|(shard, _)| sent(shard).0);
        let behind = Vec::from_iter(
            behind
                .into_iter()
                .map(|(shard, viewers)| (sent(shard).0 + SPACING_MS, shard, viewers)),
        );
        // A late turn does more, so that a busy server does not fall further behind.
        let share_ms = cx.now.saturating_sub(self.last_turn_at).min(2 * SPACING_MS / TURNS);
        let mut room =
            (shards.iter().map(|(_, viewers)| viewers).sum::<u64>() * share_ms / SPACING_MS).max(FEW_VIEWERS);
        let next_turn_at = self.last_turn_at + SPACING_MS / TURNS;
        for (due_at, shard, &viewers) in behind {
            let turn_at = if room == 0 {
                cx.now + SPACING_MS / TURNS
            } else {
                next_turn_at
            };
            if !is_due(cx, due_at.max(turn_at), is_tick) {
                break;
            }
            let request = LobbyRequest::Show {
                shard: shard.clone(),
                digest: digest.clone().into(),
            };
            cx.post_fleeting(Stub::named(shard), &request, None)?;
            self.sent.insert(shard.clone(), (cx.now, digest.stamp));
            (self.last_turn_at, room) = (cx.now, room.saturating_sub(viewers));
        }
        Ok(())
    }
}
