//! The order in which the solver tries moves. The weights were tuned for the fewest nodes on random positions.

use super::bits::{BOTTOM, Rack, SLANTS, Stack, column_of, each, open_twos};

const FOR_WINDOW: i32 = 6;
const FOR_STEP_FROM_CENTRE: i32 = -14;
const FOR_ANSWERING_ROW: i32 = 30;
const FOR_THREAT: i32 = 45;
const FOR_THREAT_ON_OWN_ROW: i32 = 15;
const FOR_STACKED_THREATS: i32 = 40;
const FOR_OPEN_TWO: i32 = 11;
/// For playing under one's own winning cell, which the reply then takes.
const FOR_WASTED_THREAT: i32 = -180;
const FOR_REPLY: i32 = -26;
const MOST_HISTORY: i32 = 40;
const HISTORY_SCALE: i32 = 64;

pub(super) struct Order {
    answering_rows: u64,
    /// By cell.
    worth: [i32; 64],
    /// By side and cell: whether it lately succeeded where others had failed.
    history: [[i32; 64]; 2],
}

/// Counts no further than three, which takes fewer steps than a full count.
#[inline(always)]
fn few(cells: u64) -> i32 {
    let rest = cells & cells.wrapping_sub(1);
    i32::from(cells != 0) + i32::from(rest != 0) + i32::from(rest & rest.wrapping_sub(1) != 0)
}

fn index_of(cell: u64) -> usize {
    cell.trailing_zeros() as usize % 64
}

impl Order {
    pub fn new(rack: &Rack) -> Order {
        let mut worth = [0; 64];
        for step in [1, 7, 8, 9] {
            for start in each(open_twos(rack.cells, 0, step)) {
                for place in 0..4 {
                    worth[index_of(start << (place * step))] += FOR_WINDOW;
                }
            }
        }
        for cell in each(rack.cells) {
            let half_steps = i32::from((2 * column_of(cell) + 1).abs_diff(rack.width));
            worth[index_of(cell)] += FOR_STEP_FROM_CENTRE * half_steps / 2;
            worth[index_of(cell)] += FOR_ANSWERING_ROW * i32::from(cell & rack.answering_rows != 0);
        }
        Order {
            answering_rows: rack.answering_rows,
            worth,
            history: [[0; 64]; 2],
        }
    }

    /// How promising the move on `cell` is, which leads from `before` to `after`.
    #[inline(always)]
    pub fn rank(&self, before: &Stack, cell: u64, after: &Stack, empties: i32) -> i32 {
        let threats = after.other_wins & !(after.own_wins << 1);
        let own_rows = if empties % 2 == 1 {
            self.answering_rows
        } else {
            !self.answering_rows
        };
        // Shifting keeps most windows of different slants on different bits, so one count does for all.
        let [down, along, up] = SLANTS.map(|step| open_twos(before.own | cell, after.empty, step));
        let replies = ((after.safe_moves() + 0x7f * BOTTOM) >> 7 & BOTTOM).wrapping_mul(BOTTOM) >> 56;
        self.worth[index_of(cell)]
            + self.history[empties as usize % 2][index_of(cell)] / HISTORY_SCALE
            + FOR_THREAT * few(threats)
            + FOR_THREAT_ON_OWN_ROW * few(threats & own_rows)
            + FOR_STACKED_THREATS * i32::from(threats & threats >> 1 != 0)
            + FOR_OPEN_TWO * (along << 32 | down | up).count_ones() as i32
            + FOR_WASTED_THREAT * i32::from(cell << 1 & before.own_wins != 0)
            + FOR_REPLY * replies as i32
    }

    /// Notes that the move on `cell` succeeded after those on `failed` had not.
    #[inline]
    pub fn learn(&mut self, cell: u64, failed: u64, empties: i32) {
        for tried in each(cell | failed) {
            let record = &mut self.history[empties as usize % 2][index_of(tried)];
            let towards = if tried == cell { MOST_HISTORY } else { -MOST_HISTORY };
            *record += (towards * HISTORY_SCALE - *record) / 4;
        }
    }
}
