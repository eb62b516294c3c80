//! Finds two players who would play one mode, but wait in different queues. The queues then settle it between them.

use std::collections::BTreeMap;

use throughline_protocol::ids::PlayerTag;

use super::ticks::is_due;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::requests::bulletin::PostedSeek;
use crate::requests::queue::{QueueRequest, time_to_fit};
use crate::stub::Stub;

/// Two who are still waiting may have blocked each other, so others get a turn before they are tried again.
const RETRY_MS: u64 = 10_000;
/// Long enough for an introduction's outcome to be posted.
const SETTLING_MS: u64 = 1_000;

/// When each pair was last introduced.
#[derive(Default)]
pub(super) struct Introductions(BTreeMap<[PlayerTag; 2], u64>);

impl Introductions {
    /// `seeks` has the earliest first.
    pub fn make(&mut self, cx: &mut EventContext, seeks: &[PostedSeek], is_tick: bool) -> Result<()> {
        self.0.retain(|_, at| cx.now < *at + RETRY_MS);
        let casual = Vec::from_iter(seeks.iter().filter(|posted| !posted.seek.is_ranked));
        for (place, earlier) in casual.iter().enumerate() {
            for later in casual[place + 1..]
                .iter()
                .filter(|later| later.seek.mode != earlier.seek.mode)
            {
                let Some(mode) = earlier
                    .seek
                    .modes()
                    .find(|&mode| later.seek.modes().any(|own| own == mode))
                else {
                    continue;
                };
                let pair = [earlier, later].map(|posted| posted.seek.player.tag.clone());
                let fits_at = earlier.seek.since + time_to_fit(earlier.strength, later.strength);
                if !self.0.contains_key(&pair) && is_due(cx, fits_at.max(self.settled_at(&pair)), is_tick) {
                    let [host, guest] = pair.clone();
                    let request = QueueRequest::Introduce {
                        guest,
                        host,
                        queue: earlier.seek.mode.clone(),
                        mode: mode.clone(),
                    };
                    cx.post_fleeting(Stub::named(&later.seek.mode), &request, None)?;
                    self.0.insert(pair, cx.now);
                }
            }
        }
        Ok(())
    }

    /// When neither of the two is being introduced to anybody else.
    fn settled_at(&self, pair: &[PlayerTag; 2]) -> u64 {
        let theirs = self
            .0
            .iter()
            .filter(|(others, _)| others.iter().any(|tag| pair.contains(tag)));
        theirs.map(|(_, at)| at + SETTLING_MS).max().unwrap_or(0)
    }
}
