//! Memory for transposition tables. Clearing megabytes costs more than a short search, so a table's memory is passed on
//! to the next, and each entry carries the number of the search that wrote it. Older entries read as empty, so a search
//! finds the same whatever came before it.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::LocalKey;

/// Its words are atomic, so that threads can share a table with no lock.
pub(crate) type Bucket<const WORDS: usize> = [AtomicU64; WORDS];

#[derive(Default)]
pub(crate) struct Spare<const WORDS: usize> {
    buckets: Vec<Bucket<WORDS>>,
    /// How many buckets may hold entries.
    used: usize,
    generation: u64,
}

pub(crate) type Shelf<const WORDS: usize> = LocalKey<Cell<Spare<WORDS>>>;

pub(crate) struct Memory<const WORDS: usize> {
    pub buckets: Vec<Bucket<WORDS>>,
    /// Never 0, which marks an entry that was never written.
    pub generation: u64,
    used: usize,
    shelf: &'static Shelf<WORDS>,
}

impl<const WORDS: usize> Memory<WORDS> {
    /// Room for `wanted` buckets. It is reserved at `most` from the start, since wasm's memory never shrinks.
    pub fn borrow(shelf: &'static Shelf<WORDS>, wanted: usize, most: usize, generations: u64) -> Memory<WORDS> {
        let Spare {
            mut buckets,
            mut used,
            mut generation,
        } = shelf.take();
        if buckets.len() < most {
            buckets = bytemuck::zeroed_vec(most);
            used = 0;
        }
        if generation == generations {
            buckets[..used]
                .as_flattened()
                .iter()
                .for_each(|word| word.store(0, Relaxed));
            used = 0;
            generation = 0;
        }
        Memory {
            buckets,
            generation: generation + 1,
            used: used.max(wanted),
            shelf,
        }
    }
}

impl<const WORDS: usize> Drop for Memory<WORDS> {
    fn drop(&mut self) {
        let spare = Spare {
            buckets: std::mem::take(&mut self.buckets),
            used: self.used,
            generation: self.generation,
        };
        // A thread that is ending has no shelf left, and no use for one.
        let _ = self.shelf.try_with(|shelf| shelf.set(spare));
    }
}
