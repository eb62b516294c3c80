//! Whether to start the store worker again after a crash.

/// Setting aside a change that crashes the store worker takes five restarts, or eight in a doctrine.
const RESTARTS: u32 = 8;

/// A worker that has lasted this long is not crashing in a loop.
const HEALTHY_MS: u64 = 60_000;

#[derive(Default)]
pub(crate) struct StoreHealth {
    crashes_in_a_row: u32,
    crashed_at: u64,
}

impl StoreHealth {
    pub fn count_crash(&mut self, steady: u64) {
        let is_in_a_row = steady.saturating_sub(self.crashed_at) < HEALTHY_MS;
        self.crashed_at = steady;
        self.crashes_in_a_row = if is_in_a_row { self.crashes_in_a_row + 1 } else { 1 };
    }

    pub fn has_given_up(&self) -> bool {
        self.crashes_in_a_row > RESTARTS
    }
}
