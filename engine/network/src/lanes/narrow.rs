//! Vectors of 128 bits: simd128, NEON or SSE2, as the build's target has it.

use bytemuck::cast;
use wide::{i16x8, i16x16, i32x4, i32x8};

use super::{Block, Lanes};

#[derive(Clone, Copy)]
pub(super) struct Narrow;

impl Lanes for Narrow {
    type Vector = i16x8;
    type Products = i32x8;
    const PARTS: usize = 2;

    #[inline(always)]
    fn load(self, block: &Block, part: usize) -> i16x8 {
        cast(block.0.as_chunks::<8>().0[part])
    }

    #[inline(always)]
    fn store(self, block: &mut Block, part: usize, vector: i16x8) {
        block.0.as_chunks_mut::<8>().0[part] = cast(vector);
    }

    #[inline(always)]
    fn splat(self, number: i16) -> i16x8 {
        i16x8::splat(number)
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Block {
        Block(cast(i32x8::splat(cast(pair))))
    }

    #[inline(always)]
    fn add(self, left: i16x8, right: i16x8) -> i16x8 {
        left + right
    }

    #[inline(always)]
    fn subtract(self, left: i16x8, right: i16x8) -> i16x8 {
        left - right
    }

    #[inline(always)]
    fn multiply(self, left: i16x8, right: i16x8) -> i16x8 {
        left * right
    }

    #[inline(always)]
    fn least(self, left: i16x8, right: i16x8) -> i16x8 {
        left.min(right)
    }

    #[inline(always)]
    fn greatest(self, left: i16x8, right: i16x8) -> i16x8 {
        left.max(right)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, vector: i16x8) -> i16x8 {
        vector >> BITS
    }

    #[inline(always)]
    fn no_products(self) -> i32x8 {
        i32x8::splat(0)
    }

    #[inline(always)]
    fn add_products(self, sums: i32x8, left: &Block, right: &Block) -> i32x8 {
        sums + i16x16::from_array(left.0).dot(i16x16::from_array(right.0))
    }

    #[inline(always)]
    fn store_products(self, sums: i32x8) -> [i32; 8] {
        cast(sums)
    }

    #[inline(always)]
    fn total(self, sums: i32x8) -> i32 {
        let [low, high]: [i32x4; 2] = cast(sums);
        (low + high).reduce_add()
    }
}
