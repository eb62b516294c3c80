//! Runs one piece of work on several threads, until one of them finishes or the time is up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use throughline_ai::nodes_between_clock_reads;
use throughline_rules::Game;

pub const MOST_THREADS: u16 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub ms: Option<u64>,
    pub threads: usize,
}

impl Limits {
    /// Each thread's share of the nodes.
    pub fn share(self, nodes: u64) -> u64 {
        nodes / self.threads as u64
    }

    /// Starts a search, a solver or an analysis for each thread, and returns them as they stopped. `advance` says whether
    /// one has finished, and `is_stopped` is asked about the first.
    pub fn run<T: Send>(
        self,
        game: &Game,
        start: impl Fn(usize) -> Option<T> + Sync,
        advance: fn(&mut T, u64) -> bool,
        mut is_stopped: impl FnMut(&T) -> bool,
    ) -> Result<Vec<T>, String> {
        let started = Instant::now();
        let time = self.ms.map_or(Duration::MAX, Duration::from_millis);
        let nodes = nodes_between_clock_reads(game);
        let is_over = AtomicBool::new(false);
        let work = |mut task: T, is_stopped: &mut dyn FnMut(&T) -> bool| {
            while !advance(&mut task, nodes) && started.elapsed() < time && !is_over.load(Relaxed) && !is_stopped(&task)
            {
            }
            is_over.store(true, Relaxed);
            task
        };
        let first = start(0).ok_or("the game is over")?;
        std::thread::scope(|scope| {
            let (start, work) = (&start, &work);
            // A thread that the system refuses is done without.
            let spawn = |index| {
                std::thread::Builder::new().spawn_scoped(scope, move || Some(work(start(index)?, &mut |_| false)))
            };
            let helpers = Vec::from_iter((1..self.threads).flat_map(spawn));
            let mut tasks = vec![work(first, &mut is_stopped)];
            for helper in helpers {
                tasks.extend(helper.join().map_err(|_| "a thread failed")?);
            }
            Ok(tasks)
        })
    }
}
