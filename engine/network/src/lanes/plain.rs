//! What each operation means, one lane at a time.

use super::{Block, LANES, Lanes};

#[derive(Clone, Copy)]
pub(super) struct Plain;

impl Lanes for Plain {
    type Vector = i16;
    type Products = [i32; LANES / 2];
    const PARTS: usize = LANES;

    fn load(self, block: &Block, part: usize) -> i16 {
        block.0[part]
    }

    fn store(self, block: &mut Block, part: usize, number: i16) {
        block.0[part] = number;
    }

    fn splat(self, number: i16) -> i16 {
        number
    }

    fn add(self, left: i16, right: i16) -> i16 {
        left.wrapping_add(right)
    }

    fn subtract(self, left: i16, right: i16) -> i16 {
        left.wrapping_sub(right)
    }

    fn multiply(self, left: i16, right: i16) -> i16 {
        left.wrapping_mul(right)
    }

    fn least(self, left: i16, right: i16) -> i16 {
        left.min(right)
    }

    fn greatest(self, left: i16, right: i16) -> i16 {
        left.max(right)
    }

    fn shift_right<const BITS: i32>(self, number: i16) -> i16 {
        number >> BITS
    }

    fn splat_pair(self, pair: [i16; 2]) -> Block {
        Block(std::array::from_fn(|lane| pair[lane % 2]))
    }

    fn no_products(self) -> Self::Products {
        [0; LANES / 2]
    }

    fn add_products(self, mut sums: Self::Products, left: &Block, right: &Block) -> Self::Products {
        for lane in 0..LANES {
            sums[lane / 2] = sums[lane / 2].wrapping_add(i32::from(left.0[lane]) * i32::from(right.0[lane]));
        }
        sums
    }

    fn store_products(self, sums: Self::Products) -> Self::Products {
        sums
    }

    fn total(self, sums: Self::Products) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
