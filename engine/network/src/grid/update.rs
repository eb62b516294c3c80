//! Bringing a grid up to date. This is where a search spends most of its time.

use super::places::{PLACES, Places, STRIDE};
use super::{Grid, Plane, Site};
use crate::lanes::{Block, Kernel, Lanes};

/// A site's lanes count 64ths, up to this.
const CEILING: i16 = 255;
/// The weights of a blend count 32nds.
const BLEND_BITS: i32 = 5;
/// A site and its neighbours, counted from the first of those.
const CENTRE: [usize; 1] = [STRIDE + 1];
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
    fn run<L: Lanes>(self, lanes: L) {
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
            // Comparing whole arrays would write the site out and wait to read it back.
            let mut difference = 0;
            for (stored, feature) in self.plane.sites[usize::from(place) % PLACES].iter_mut().zip(site) {
                difference |= std::mem::replace(stored, feature) ^ feature;
            }
            self.queue[count % PLACES] = place;
            count += usize::from(difference != 0);
        }
        count
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn sum_sites<L: Lanes>(&mut self, lanes: L, count: usize) -> Places {
        let (features, no_site) = (&self.weights.features[..], self.weights.no_site());
        let Plane { sites, vectors, .. } = &mut *self.plane;
        let mut sums = [self.sums[2], self.sums[3]];
        let mut changed = Places::default();
        // Chromium builds a constant vector anew each time that it is used.
        let ceiling = lanes.splat(std::hint::black_box(CEILING));
        for &place in &self.queue[..count] {
            let place = usize::from(place) % PLACES;
            let site = &sites[place];
            changed.set(place, true);
            self.occupied.set(place, site[0] != no_site[0]);
            let mut rows = [&features[0]; 6];
            for (row, &feature) in rows.iter_mut().zip(site) {
                *row = &features[usize::from(feature)];
            }
            for (block, stored) in vectors[place].iter_mut().enumerate() {
                for part in 0..L::PARTS {
                    let sum = sum_of(lanes, &rows, |row| &row.0[block], part);
                    let new = lanes.least(lanes.greatest(sum, lanes.splat(0)), ceiling);
                    if block >= 2 {
                        lanes.add_to(
                            &mut sums[block - 2],
                            part,
                            lanes.subtract(new, lanes.load(stored, part)),
                        );
                    }
                    lanes.store(stored, part, new);
                }
            }
        }
        [self.sums[2], self.sums[3]] = sums;
        changed
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn blend_around<L: Lanes>(&mut self, lanes: L, changed: Places) {
        let Plane { vectors, blended, .. } = &mut *self.plane;
        for &place in changed.without(&self.occupied).list(&mut self.queue) {
            let was = std::mem::take(&mut blended[usize::from(place) % PLACES]);
            for (sum, was) in self.sums.iter_mut().zip(&was) {
                for part in 0..L::PARTS {
                    lanes.store(sum, part, lanes.subtract(lanes.load(sum, part), lanes.load(was, part)));
                }
            }
        }
        let touched = changed.surroundings_in(&self.occupied).list(&mut self.queue);
        // One side at a time, so that its weights stay in registers.
        for side in 0..2 {
            let [own, orthogonal, diagonal, bias] = &self.weights.blend;
            let (own, orthogonal, diagonal, bias) = (own[side], orthogonal[side], diagonal[side], bias[side]);
            let mut sum = self.sums[side];
            for &place in touched {
                let place = usize::from(place) % PLACES;
                let near = &vectors[place - STRIDE - 1..=place + STRIDE + 1];
                let stored = &mut blended[place][side];
                for part in 0..L::PARTS {
                    let mut blend = lanes.load(&bias, part);
                    for (ring, weights) in [(&CENTRE[..], &own), (&ORTHOGONAL, &orthogonal), (&DIAGONAL, &diagonal)] {
                        let total = sum_of(lanes, ring, |&step| &near[step][side], part);
                        blend = lanes.add(blend, lanes.multiply(total, lanes.load(weights, part)));
                    }
                    blend = lanes.greatest(lanes.shift_right::<BLEND_BITS>(blend), lanes.splat(0));
                    lanes.add_to(&mut sum, part, lanes.subtract(blend, lanes.load(stored, part)));
                    lanes.store(stored, part, blend);
                }
            }
            self.sums[side] = sum;
        }
    }
}

#[inline(always)]
fn sum_of<'a, L: Lanes, T>(lanes: L, terms: &'a [T], block_of: impl Fn(&'a T) -> &'a Block, part: usize) -> L::Vector {
    let mut sum = lanes.splat(0);
    for term in terms {
        sum = lanes.add(sum, lanes.load(block_of(term), part));
    }
    sum
}
