//! One vector of 256 bits.

use std::arch::x86_64::__m256i;

use bytemuck::cast;
use pulp::NullaryFnOnce;
use pulp::x86::V3;

use super::{Block, Kernel, Lanes};

/// A closure would do, if its inlining could be forced.
struct Call<K>(V3, K);

impl<K: Kernel> NullaryFnOnce for Call<K> {
    type Output = K::Output;

    #[inline(always)]
    fn call(self) -> K::Output {
        self.1.run(self.0)
    }
}

#[inline(always)]
pub(super) fn run<K: Kernel>(avx2: V3, kernel: K) -> K::Output {
    avx2.vectorize(Call(avx2, kernel))
}

impl Lanes for V3 {
    type Vector = __m256i;
    type Products = __m256i;
    const PARTS: usize = 1;

    #[inline(always)]
    fn load(self, block: &Block, _: usize) -> __m256i {
        cast(block.0)
    }

    #[inline(always)]
    fn store(self, block: &mut Block, _: usize, vector: __m256i) {
        block.0 = cast(vector);
    }

    #[inline(always)]
    fn splat(self, number: i16) -> __m256i {
        self.avx._mm256_set1_epi16(number)
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Block {
        Block(cast(self.avx._mm256_set1_epi32(cast(pair))))
    }

    #[inline(always)]
    fn add(self, left: __m256i, right: __m256i) -> __m256i {
        self.avx2._mm256_add_epi16(left, right)
    }

    #[inline(always)]
    fn subtract(self, left: __m256i, right: __m256i) -> __m256i {
        self.avx2._mm256_sub_epi16(left, right)
    }

    #[inline(always)]
    fn multiply(self, left: __m256i, right: __m256i) -> __m256i {
        self.avx2._mm256_mullo_epi16(left, right)
    }

    #[inline(always)]
    fn least(self, left: __m256i, right: __m256i) -> __m256i {
        self.avx2._mm256_min_epi16(left, right)
    }

    #[inline(always)]
    fn greatest(self, left: __m256i, right: __m256i) -> __m256i {
        self.avx2._mm256_max_epi16(left, right)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, vector: __m256i) -> __m256i {
        self.avx2._mm256_srai_epi16::<BITS>(vector)
    }

    #[inline(always)]
    fn no_products(self) -> __m256i {
        self.avx._mm256_setzero_si256()
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, left: &Block, right: &Block) -> __m256i {
        self.avx2
            ._mm256_add_epi32(sums, self.avx2._mm256_madd_epi16(cast(left.0), cast(right.0)))
    }

    #[inline(always)]
    fn store_products(self, sums: __m256i) -> [i32; 8] {
        cast(sums)
    }

    #[inline(always)]
    fn total(self, sums: __m256i) -> i32 {
        self.store_products(sums).into_iter().fold(0, i32::wrapping_add)
    }
}
