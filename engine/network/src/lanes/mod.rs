//! Sixteen 16-bit lanes, on whichever vectors the processor has.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod narrow;
mod plain;

pub(crate) const LANES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Block(pub [i16; LANES]);

/// A vector is one register, which holds a block or a part of one. Store each part before loading the next: the compiler
/// for wasm puts arithmetic off until its result is stored, and all that was loaded for it waits in too few registers.
pub(crate) trait Lanes: Copy {
    type Vector: Copy;
    /// Eight 32-bit lanes.
    type Products: Copy;
    /// How many vectors make a block.
    const PARTS: usize;

    fn load(self, block: &Block, part: usize) -> Self::Vector;
    fn store(self, block: &mut Block, part: usize, vector: Self::Vector);
    fn splat(self, number: i16) -> Self::Vector;
    fn add(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn subtract(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn multiply(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn least(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn greatest(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn shift_right<const BITS: i32>(self, vector: Self::Vector) -> Self::Vector;

    /// The two numbers, in every pair of lanes.
    fn splat_pair(self, pair: [i16; 2]) -> Block;
    fn no_products(self) -> Self::Products;
    /// Adds the two products of each pair of lanes to one lane of `sums`.
    fn add_products(self, sums: Self::Products, left: &Block, right: &Block) -> Self::Products;
    fn store_products(self, sums: Self::Products) -> [i32; LANES / 2];
    fn total(self, sums: Self::Products) -> i32;

    #[inline(always)]
    fn add_to(self, sum: &mut Block, part: usize, vector: Self::Vector) {
        self.store(sum, part, self.add(self.load(sum, part), vector));
    }

    #[inline(always)]
    fn add_blocks<const N: usize>(self, sums: &mut [Block; N], row: &[Block; N]) {
        for (sum, block) in sums.iter_mut().zip(row) {
            for part in 0..Self::PARTS {
                self.add_to(sum, part, self.load(block, part));
            }
        }
    }

    #[inline(always)]
    fn rectify<const N: usize>(self, blocks: &mut [Block; N]) {
        for block in blocks {
            for part in 0..Self::PARTS {
                self.store(block, part, self.greatest(self.load(block, part), self.splat(0)));
            }
        }
    }
}

/// Work that is compiled once for each kind of vectors. Its `run`, and all that this calls, must be inlined, or it would
/// be compiled without AVX2.
pub(crate) trait Kernel {
    type Output;

    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Plain,
    Narrow,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
}

/// A set of vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Kind);

impl Vectors {
    /// One number at a time, which is what the others are held to.
    pub const PLAIN: Vectors = Vectors(Kind::Plain);
    /// 128 bits: wasm's simd128, NEON or SSE2.
    pub const NARROW: Vectors = Vectors(Kind::Narrow);

    pub fn widest() -> Vectors {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return Vectors(Kind::Avx2(avx2));
        }
        Vectors::NARROW
    }

    #[inline(always)]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            // A browser is sent only the path that it takes.
            Kind::Plain if !cfg!(target_family = "wasm") => kernel.run(plain::Plain),
            Kind::Plain | Kind::Narrow => kernel.run(narrow::Narrow),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(avx2) => avx2::run(avx2, kernel),
        }
    }
}
