//! Bringing a grid up to date. This is where a search spends most of its time.

use super::places::{PLACES, Places, STRIDE};
use super::{Grid, GridWeights, Site, Vector};
use crate::lanes::{Kernel, Lanes};

/// A site's lanes count 64ths, up to this.
const CEILING: i16 = 255;
/// The weights of a blend count 32nds.
const BLEND_BITS: i32 = 5;
/// A site's neighbours, counted from the first of them.
const ORTHOGONAL: [usize; 4] = [1, STRIDE, STRIDE + 2, 2 * STRIDE + 1];
const DIAGONAL: [usize; 4] = [0, 2, 2 * STRIDE, 2 * STRIDE + 2];

pub(super) struct Update<'a, C, S> {
    pub grid: &'a mut Grid,
    pub cells: C,
    pub site_at: S,
}

impl<C: Iterator<Item = usize>, S: FnMut(usize) -> Option<Site>> Kernel for Update<'_, C, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let count = self.grid.note_sites(self.cells, self.site_at);
        let changed = self.grid.sum_sites(lanes, count);
        self.grid.blend_around(lanes, changed);
    }
}

// Natively, the steps must be inlined to get AVX2. Chromium compiles them better apart.
impl Grid {
    /// Queues the sites that changed, and counts them. Finding them all first lets the reads of their vectors wait for memory together.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn note_sites(
        &mut self,
        cells: impl Iterator<Item = usize>,
        mut site_at: impl FnMut(usize) -> Option<Site>,
    ) -> usize {
        let no_site = self.weights.no_site();
        let mut count = 0;
        for cell in cells {
            let place = self.places[cell % PLACES];
            let site = site_at(cell).unwrap_or(no_site);
            let old = std::mem::replace(&mut self.plane.sites[usize::from(place) % PLACES], site);
            self.queue[count % PLACES] = place;
            count += usize::from(old != site);
        }
        count
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn sum_sites(&mut self, lanes: impl Lanes, count: usize) -> Places {
        let no_site = self.weights.no_site();
        let mut sums = [lanes.load(&self.sums[2]), lanes.load(&self.sums[3])];
        let mut changed = Places::default();
        // Chromium builds a constant vector anew each time that it is used.
        let ceiling = lanes.splat(std::hint::black_box(CEILING));
        for &place in &self.queue[..count] {
            let place = usize::from(place) % PLACES;
            let (site, vector) = (&self.plane.sites[place], &mut self.plane.vectors[place]);
            let new = self.weights.sum_features(lanes, site, ceiling);
            for block in 0..4 {
                let was = lanes.load(&vector[block]);
                vector[block] = lanes.store(new[block]);
                if block >= 2 {
                    sums[block - 2] = lanes.add(sums[block - 2], lanes.subtract(new[block], was));
                }
            }
            changed.set(place, true);
            self.occupied.set(place, site[0] != no_site[0]);
        }
        [self.sums[2], self.sums[3]] = [lanes.store(sums[0]), lanes.store(sums[1])];
        changed
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn blend_around(&mut self, lanes: impl Lanes, changed: Places) {
        for &place in changed.without(&self.occupied).list(&mut self.queue) {
            let was = std::mem::take(&mut self.plane.blended[usize::from(place) % PLACES]);
            for (sum, was) in self.sums.iter_mut().zip(&was) {
                *sum = lanes.store(lanes.subtract(lanes.load(sum), lanes.load(was)));
            }
        }
        let touched = changed.surroundings_in(&self.occupied).list(&mut self.queue);
        // One side at a time, so that its weights stay in registers.
        for side in 0..2 {
            let weights = |part: usize| &self.weights.blend[part][side];
            let (own, orthogonal) = (lanes.load(weights(0)), lanes.load(weights(1)));
            let (diagonal, bias) = (lanes.load(weights(2)), lanes.load(weights(3)));
            let mut sum = lanes.load(&self.sums[side]);
            for &place in touched {
                let place = usize::from(place) % PLACES;
                let near = &self.plane.vectors[place - STRIDE - 1..=place + STRIDE + 1];
                let mut blend = lanes.add(bias, lanes.multiply(lanes.load(&near[STRIDE + 1][side]), own));
                blend = lanes.add(
                    blend,
                    lanes.multiply(sum_ring(lanes, near, ORTHOGONAL, side), orthogonal),
                );
                blend = lanes.add(blend, lanes.multiply(sum_ring(lanes, near, DIAGONAL, side), diagonal));
                blend = lanes.greatest(lanes.shift_right::<BLEND_BITS>(blend), lanes.splat(0));
                let was = std::mem::replace(&mut self.plane.blended[place][side], lanes.store(blend));
                sum = lanes.add(sum, lanes.subtract(blend, lanes.load(&was)));
            }
            self.sums[side] = lanes.store(sum);
        }
    }
}

#[inline(always)]
fn sum_ring<L: Lanes>(lanes: L, vectors: &[Vector], ring: [usize; 4], side: usize) -> L::Vector {
    let mut sum = lanes.splat(0);
    for place in ring {
        sum = lanes.add(sum, lanes.load(&vectors[place][side]));
    }
    sum
}

impl GridWeights {
    #[inline(always)]
    fn sum_features<L: Lanes>(&self, lanes: L, site: &Site, ceiling: L::Vector) -> [L::Vector; 4] {
        let mut sums = [lanes.splat(0); 4];
        for &feature in site {
            for (sum, block) in sums.iter_mut().zip(&self.features[usize::from(feature)].0) {
                *sum = lanes.add(*sum, lanes.load(block));
            }
        }
        for sum in &mut sums {
            *sum = lanes.least(lanes.greatest(*sum, lanes.splat(0)), ceiling);
        }
        sums
    }
}
