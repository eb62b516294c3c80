//! The transposition table. An entry keeps its whole 64-bit key, and its move is used only if the position lists it.

use std::cell::Cell;

use super::Code;
use crate::memory::{Memory, Spare};
use crate::score::Score;

/// 16 MB.
const MOST_BUCKETS: usize = 1 << 19;
const GENERATIONS: u64 = (1 << 16) - 1;

/// Two keys, then their entries. The first keeps the deepest result, and the second the latest.
type Bucket = [u64; 4];

thread_local! {
    static SHELF: Cell<Spare<Bucket>> = Cell::default();
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: Score,
    pub is_at_least: bool,
    pub is_at_most: bool,
    pub depth: i32,
    pub code: Code,
}

impl Entry {
    fn pack(self, generation: u64) -> u64 {
        let flags = u64::from(self.is_at_least) << 1 | u64::from(self.is_at_most);
        let depth = u64::from(self.depth as u16);
        generation << 48 | depth << 32 | flags << 28 | u64::from(self.code.0) << 16 | u64::from(self.score as u16)
    }

    fn unpack(bits: u64) -> Entry {
        Entry {
            score: Score::from(bits as i16),
            is_at_least: bits >> 29 & 1 == 1,
            is_at_most: bits >> 28 & 1 == 1,
            depth: i32::from((bits >> 32) as i16),
            code: Code((bits >> 16) as u16 % Code::COUNT as u16),
        }
    }
}

pub(super) struct Table {
    memory: Memory<Bucket>,
    mask: usize,
}

impl Table {
    /// A short search gets a small table, which stays in the processor's cache.
    pub fn for_nodes(nodes: u64) -> Table {
        let buckets = ((nodes / 4).clamp(256, MOST_BUCKETS as u64) as usize).next_power_of_two();
        Table {
            memory: Memory::borrow(&SHELF, buckets, MOST_BUCKETS, GENERATIONS),
            mask: buckets - 1,
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let bucket = &self.memory.buckets[key as usize & self.mask];
        let slot = (0..2).find(|&slot| bucket[slot] == key && bucket[slot + 2] >> 48 == self.memory.generation)?;
        Some(Entry::unpack(bucket[slot + 2]))
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let bits = entry.pack(self.memory.generation);
        let bucket = &mut self.memory.buckets[key as usize & self.mask];
        let [first_key, second_key, first, second] = *bucket;
        *bucket = if first_key == key && first >> 48 == bits >> 48 {
            [key, second_key, bits, second]
        } else if first >> 48 != bits >> 48 || entry.depth >= Entry::unpack(first).depth {
            [key, first_key, bits, first]
        } else {
            [first_key, key, first, bits]
        };
    }
}
