//! The transposition table. An entry keeps its whole 64-bit key, and its move is used only if the position lists it.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{Code, Opinions};
use crate::memory::{Memory, Spare};
use crate::score::Score;
use crate::shared::{Claims, SharedTable};

/// 16 MB.
const MOST_BUCKETS: usize = 1 << 19;
const GENERATIONS: u64 = (1 << 12) - 1;
/// An entry's stamp is its generation, above its age in a shared table.
const AGE_BITS: u32 = 4;
const STAMP_SHIFT: u32 = 48;

// A bucket holds two keys, then their entries. The first keeps the deepest result, and the second the latest. A key is
// stored XORed with its entry, so that a pair which two threads wrote half each matches no position.
thread_local! {
    static SHELF: Cell<Spare<4>> = Cell::default();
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
    fn pack(self, stamp: u64) -> u64 {
        let flags = u64::from(self.is_at_least) << 1 | u64::from(self.is_at_most);
        let depth = u64::from(self.depth as u16);
        stamp << STAMP_SHIFT | depth << 32 | flags << 28 | u64::from(self.code.0) << 16 | u64::from(self.score as u16)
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

pub(crate) struct Table {
    memory: Arc<Memory<4>>,
    mask: usize,
    stamp: u64,
    pub(super) claims: Option<Claims>,
    /// Only a large network is slow enough for these to be worth keeping.
    pub opinions: Option<Opinions>,
}

impl Table {
    /// A short search gets a small table, which stays in the processor's cache.
    pub fn for_nodes(nodes: u64, shared: Option<&SharedTable>) -> Table {
        let nodes = shared.map_or(nodes, |shared| shared.0.nodes);
        let buckets = ((nodes / 4).clamp(256, MOST_BUCKETS as u64) as usize).next_power_of_two();
        let borrow = || Arc::new(Memory::borrow(&SHELF, buckets, MOST_BUCKETS, GENERATIONS));
        let memory = shared.map_or_else(borrow, |shared| shared.0.for_trees.get_or_init(borrow).clone());
        let age = shared.map_or(0, |shared| shared.0.age.load(Relaxed) % (1 << AGE_BITS));
        Table {
            stamp: memory.generation << AGE_BITS | age,
            memory,
            mask: buckets - 1,
            claims: shared.and_then(|shared| shared.0.claims.clone()),
            opinions: None,
        }
    }

    #[inline(always)]
    fn holds(&self, key: u64, stored_key: u64, entry: u64) -> bool {
        stored_key ^ entry == key && entry >> (STAMP_SHIFT + AGE_BITS) == self.stamp >> AGE_BITS
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let bucket = &self.memory.buckets[key as usize & self.mask];
        let read = |slot: usize| (bucket[slot].load(Relaxed), bucket[slot + 2].load(Relaxed));
        let (_, entry) = [read(0), read(1)]
            .into_iter()
            .find(|&(stored_key, entry)| self.holds(key, stored_key, entry))?;
        Some(Entry::unpack(entry))
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let bits = entry.pack(self.stamp);
        let bucket = &self.memory.buckets[key as usize & self.mask];
        let write = |slot: usize, stored_key: u64, entry: u64| {
            bucket[slot].store(stored_key, Relaxed);
            bucket[slot + 2].store(entry, Relaxed);
        };
        let (first_key, first) = (bucket[0].load(Relaxed), bucket[2].load(Relaxed));
        if self.holds(key, first_key, first) {
            write(0, key ^ bits, bits);
        } else if first >> STAMP_SHIFT != self.stamp || entry.depth >= Entry::unpack(first).depth {
            write(1, first_key, first);
            write(0, key ^ bits, bits);
        } else {
            write(1, key ^ bits, bits);
        }
    }
}
