//! What each operation means, one lane at a time.

use std::array::from_fn;

use super::{Block, Lanes};

#[derive(Clone, Copy)]
pub(super) struct Plain;

impl Lanes for Plain {
    type Vector = [i16; 16];
    type Products = [i32; 8];

    #[inline(always)]
    fn load(self, block: &Block) -> [i16; 16] {
        block.0
    }

    #[inline(always)]
    fn store(self, vector: [i16; 16]) -> Block {
        Block(vector)
    }

    #[inline(always)]
    fn splat(self, number: i16) -> [i16; 16] {
        [number; 16]
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> [i16; 16] {
        from_fn(|lane| pair[lane % 2])
    }

    #[inline(always)]
    fn add(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        from_fn(|lane| left[lane].wrapping_add(right[lane]))
    }

    #[inline(always)]
    fn subtract(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        from_fn(|lane| left[lane].wrapping_sub(right[lane]))
    }

    #[inline(always)]
    fn multiply(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        from_fn(|lane| left[lane].wrapping_mul(right[lane]))
    }

    #[inline(always)]
    fn least(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        from_fn(|lane| left[lane].min(right[lane]))
    }

    #[inline(always)]
    fn greatest(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        from_fn(|lane| left[lane].max(right[lane]))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, vector: [i16; 16]) -> [i16; 16] {
        vector.map(|number| number >> BITS)
    }

    #[inline(always)]
    fn no_products(self) -> [i32; 8] {
        [0; 8]
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], left: [i16; 16], right: [i16; 16]) -> [i32; 8] {
        let product = |lane: usize| i32::from(left[lane]) * i32::from(right[lane]);
        from_fn(|pair| {
            sums[pair]
                .wrapping_add(product(2 * pair))
                .wrapping_add(product(2 * pair + 1))
        })
    }

    #[inline(always)]
    fn store_products(self, sums: [i32; 8]) -> [i32; 8] {
        sums
    }

    #[inline(always)]
    fn total(self, sums: [i32; 8]) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
