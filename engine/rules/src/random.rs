//! The one seeded generator. Its outputs are pinned by a test, since seeds are stored and shared.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Gives the same numbers for a seed on every platform.
///
/// ```
/// use throughline_rules::Rng;
///
/// let roll = |seed| Rng::new(seed).below(6);
/// assert_eq!(roll(7), roll(7));
/// assert!(roll(7) < 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng::stream(seed, 0)
    }

    /// One of many independent sequences under the same seed.
    pub fn stream(seed: u64, stream: u64) -> Rng {
        Rng(Pcg32::new(seed, stream))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, the same on 32- and 64-bit machines.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_pcg32_reference_sequence() {
        let mut rng = Rng::stream(42, 54);
        assert_eq!(
            [rng.next_u32(), rng.next_u32(), rng.next_u32()],
            [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330]
        );
        assert_eq!(Rng::stream(42, 54).below(100), 63);
    }
}
