//! Memory for transposition tables. Clearing megabytes costs more than a short search, so a table's memory is passed on
//! to the next, and each entry carries the number of the search that wrote it. Older entries read as empty, so a search
//! finds the same whatever came before it.

use std::cell::Cell;
use std::thread::LocalKey;

#[derive(Default)]
pub(crate) struct Spare<Bucket> {
    buckets: Vec<Bucket>,
    /// How many buckets may hold entries.
    used: usize,
    generation: u64,
}

pub(crate) type Shelf<Bucket> = LocalKey<Cell<Spare<Bucket>>>;

pub(crate) struct Memory<Bucket: 'static> {
    pub buckets: Vec<Bucket>,
    /// Never 0, which marks an entry that was never written.
    pub generation: u64,
    used: usize,
    shelf: &'static Shelf<Bucket>,
}

impl<Bucket: Copy + Default> Memory<Bucket> {
    /// Room for `wanted` buckets. It is reserved at `most` from the start, since wasm's memory never shrinks.
    pub fn borrow(shelf: &'static Shelf<Bucket>, wanted: usize, most: usize, generations: u64) -> Memory<Bucket> {
        let Spare {
            mut buckets,
            mut used,
            mut generation,
        } = shelf.take();
        if buckets.len() < most {
            buckets = vec![Bucket::default(); most];
            used = 0;
        }
        if generation == generations {
            buckets[..used].fill(Bucket::default());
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

impl<Bucket> Drop for Memory<Bucket> {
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
