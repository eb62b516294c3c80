//! What several searches of one game have in common: those of several threads, or of one move after another.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::memory::Memory;
use crate::tree::scatter;

const CLAIMS: usize = 1 << 12;

/// A transposition table that outlives a search. What a search finds then depends on the others, so with several threads
/// it is no longer the same every time.
#[derive(Clone)]
pub struct SharedTable(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub nodes: u64,
    pub age: AtomicU64,
    pub for_trees: OnceLock<Arc<Memory<4>>>,
    pub for_opinions: OnceLock<Arc<Memory<8>>>,
    pub for_falling: OnceLock<Arc<Memory<2>>>,
    /// `None` with one thread.
    pub claims: Option<Claims>,
}

/// The work that threads have in hand. A thread that comes to claimed work does its other work first, and then usually
/// finds the answer in the table. This is known as ABDADA.
#[derive(Clone)]
pub(crate) struct Claims(Arc<[AtomicU64]>);

impl SharedTable {
    /// With room for what about this many nodes find, up to 16 MB, and 4 more with a large network.
    pub fn new(nodes: u64, threads: usize) -> SharedTable {
        SharedTable(Arc::new(Shared {
            nodes,
            age: 0.into(),
            for_trees: OnceLock::new(),
            for_opinions: OnceLock::new(),
            for_falling: OnceLock::new(),
            claims: (threads > 1).then(|| Claims((0..CLAIMS).map(|_| 0.into()).collect())),
        }))
    }

    /// For a new move: lets the searches that follow overwrite what is there, however deep it is.
    pub fn grow_older(&self) {
        self.0.age.fetch_add(1, Relaxed);
        for claim in self.0.claims.iter().flat_map(|claims| claims.0.iter()) {
            claim.store(0, Relaxed);
        }
    }
}

impl Claims {
    fn slot(&self, work: u64) -> &AtomicU64 {
        &self.0[scatter(work) as usize % CLAIMS]
    }

    /// Returns whether the work was free.
    pub fn claim(&self, work: u64) -> bool {
        self.slot(work).swap(work, Relaxed) != work
    }

    pub fn release(&self, work: u64) {
        self.slot(work).store(0, Relaxed);
    }
}
