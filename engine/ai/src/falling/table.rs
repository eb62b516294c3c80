//! The solver's transposition table. A bucket's place and an entry's check bits together hold the whole key, so one
//! position is never taken for another.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crate::memory::{Memory, Spare};
use crate::shared::{Claims, SharedTable};

/// 32 MB.
pub(crate) const USUAL_BITS: u32 = 21;
/// Positions near the end are many, quick to solve and soon done with. They have a part of their own, small enough to
/// stay in the processor's cache.
const LATE_BITS: u32 = 15;
const LATE_EMPTIES: i32 = 22;
const KEY_BITS: u32 = 56;
/// Odd, so that multiplying by it loses nothing.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

// An entry, from the top: the check bits, 5 bits of generation, 5 of work, 6 of the upper bound and 6 of the lower.
const GENERATIONS: u64 = 31;
const TAG_SHIFT: u32 = 17;
const WORK: u64 = 31 << 12;
const BIAS: i32 = 32;

thread_local! {
    static SHELF: Cell<Spare<2>> = Cell::default();
}

/// What is known of a score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const OPEN: Bounds = Bounds {
        lower: 1 - BIAS,
        upper: BIAS - 1,
    };

    pub fn and(self, other: Bounds) -> Bounds {
        Bounds {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }
}

pub(crate) struct Table {
    /// The first entry of a bucket keeps the costliest result, and the second the latest.
    memory: Arc<Memory<2>>,
    bits: u32,
    pub claims: Option<Claims>,
}

impl Table {
    pub fn new(bits: u32, shared: Option<&SharedTable>) -> Table {
        let buckets = (1 << LATE_BITS) + (1 << bits);
        let borrow = || Arc::new(Memory::borrow(&SHELF, buckets, buckets, GENERATIONS));
        Table {
            memory: shared.map_or_else(borrow, |shared| shared.0.for_falling.get_or_init(borrow).clone()),
            bits,
            claims: shared.and_then(|shared| shared.0.claims.clone()),
        }
    }

    #[inline(always)]
    fn locate(&self, key: u64, empties: i32) -> (usize, u64) {
        let (bits, first) = if empties <= LATE_EMPTIES {
            (LATE_BITS, 0)
        } else {
            (self.bits, 1 << LATE_BITS)
        };
        let scrambled = key.wrapping_mul(SCRAMBLE) & ((1 << KEY_BITS) - 1);
        (
            first + (scrambled >> (KEY_BITS - bits)) as usize,
            (scrambled << 5 | self.memory.generation) << TAG_SHIFT,
        )
    }

    #[inline(always)]
    fn read(&self, index: usize) -> [u64; 2] {
        self.memory.buckets[index].each_ref().map(|entry| entry.load(Relaxed))
    }

    /// Has no branch on what it reads, so that the reads for several positions wait for memory together.
    #[inline(always)]
    pub fn get(&self, key: u64, empties: i32) -> Bounds {
        let (index, tag) = self.locate(key, empties);
        let [first, second] = self
            .read(index)
            .map(|entry| entry * u64::from((entry ^ tag) >> TAG_SHIFT == 0));
        let entry = if first != 0 { first } else { second } as i32;
        Bounds {
            lower: (entry & 63) - BIAS,
            upper: BIAS - (entry >> 6 & 63),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, empties: i32, bounds: Bounds, nodes: u64) {
        let (index, tag) = self.locate(key, empties);
        let work = u64::from(nodes.max(1).ilog2().min(31)) << 12;
        let entry = tag | ((BIAS - bounds.upper) << 6 | (bounds.lower + BIAS)) as u64;
        let [first, second] = self.read(index);
        let entries = if (first ^ tag) >> TAG_SHIFT == 0 {
            [entry | work.max(first & WORK), second]
        } else if (first ^ tag) >> TAG_SHIFT & GENERATIONS != 0 || work >= first & WORK || empties <= LATE_EMPTIES {
            [entry | work, first]
        } else {
            [first, entry | work]
        };
        for (word, entry) in self.memory.buckets[index].iter().zip(entries) {
            word.store(entry, Relaxed);
        }
    }
}
