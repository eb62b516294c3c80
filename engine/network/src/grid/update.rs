//! Bringing a grid up to date. This is where a search spends most of its time.

use super::places::{PLACES, Places};
use super::{Grid, GridWeights, Site, Vector};
use crate::lanes::{Kernel, Lanes};

/// A site's lanes count 64ths, up to this.
const CEILING: i16 = 255;
/// The weights of a blend count 32nds.
const BLEND_BITS: i32 = 5;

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

impl Grid {
    /// Queues the sites that changed, and counts them. Finding them all first lets the reads of their vectors wait for memory together.
    #[inline(always)]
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

    #[inline(always)]
    fn sum_sites(&mut self, lanes: impl Lanes, count: usize) -> Places {
        let no_site = self.weights.no_site();
        let mut sums = [lanes.load(&self.sums[2]), lanes.load(&self.sums[3])];
        let mut changed = Places::default();
        for &place in &self.queue[..count] {
            let place = usize::from(place) % PLACES;
            let (site, vector) = (&self.plane.sites[place], &mut self.plane.vectors[place]);
            let new = self.weights.sum_features(lanes, site);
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

    #[inline(always)]
    fn blend_around(&mut self, lanes: impl Lanes, changed: Places) {
        let mut count = 0;
        let touched = changed.with_neighbours_in(&self.occupied, self.stride);
        for (word, mut bits) in touched.words().into_iter().enumerate() {
            while bits != 0 {
                self.queue[count % PLACES] = (64 * word) as u16 + bits.trailing_zeros() as u16;
                bits &= bits - 1;
                count += 1;
            }
        }
        let [own, orthogonal, diagonal, bias] = self.weights.blend;
        let (vectors, stride) = (&self.plane.vectors, self.stride);
        let mut sums = [lanes.load(&self.sums[0]), lanes.load(&self.sums[1])];
        for &place in &self.queue[..count] {
            let place = usize::from(place) % PLACES;
            let most = lanes.splat(i16::MAX * i16::from(self.occupied.contains(place)));
            let near = &vectors[place - stride - 1..=place + stride + 1];
            for side in 0..2 {
                let mut blend = lanes.multiply(lanes.load(&near[stride + 1][side]), lanes.load(&own[side]));
                for (ring, weights) in [
                    ([1, stride, stride + 2, 2 * stride + 1], &orthogonal),
                    ([0, 2, 2 * stride, 2 * stride + 2], &diagonal),
                ] {
                    blend = lanes.add(
                        blend,
                        lanes.multiply(sum_ring(lanes, near, ring, side), lanes.load(&weights[side])),
                    );
                }
                let blend = lanes.shift_right::<BLEND_BITS>(lanes.add(blend, lanes.load(&bias[side])));
                let blend = lanes.least(lanes.greatest(blend, lanes.splat(0)), most);
                let was = lanes.load(&self.plane.blended[place][side]);
                self.plane.blended[place][side] = lanes.store(blend);
                sums[side] = lanes.add(sums[side], lanes.subtract(blend, was));
            }
        }
        [self.sums[0], self.sums[1]] = [lanes.store(sums[0]), lanes.store(sums[1])];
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
    fn sum_features<L: Lanes>(&self, lanes: L, site: &Site) -> [L::Vector; 4] {
        let mut sums = [lanes.splat(0); 4];
        for &feature in site {
            for (sum, block) in sums.iter_mut().zip(&self.features[usize::from(feature)].0) {
                *sum = lanes.add(*sum, lanes.load(block));
            }
        }
        for sum in &mut sums {
            *sum = lanes.least(lanes.greatest(*sum, lanes.splat(0)), lanes.splat(CEILING));
        }
        sums
    }
}
