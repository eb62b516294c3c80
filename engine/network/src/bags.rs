//! The network for a board so small that each side's features are summed afresh for every position.

use crate::head::{Head, RATING_BITS, dot};
use crate::lanes::{Block, Kernel, LANES, Lanes};
use crate::{Judgement, Numbers, Vectors};

const SIDE_BLOCKS: usize = 4;
const MOVE_BLOCKS: usize = 2;
/// A side's lanes count 128ths. They are clipped to the most whose square fits, and squared.
const CEILING: i16 = 181;
/// From a square to the head's 1,024ths.
const SQUARE_BITS: i32 = 4;

pub struct BagWeights {
    features: Vec<[Block; SIDE_BLOCKS]>,
    bias: [Block; SIDE_BLOCKS],
    head: Head<{ 2 * SIDE_BLOCKS }, MOVE_BLOCKS>,
    /// Their lanes count 64ths.
    move_features: Vec<[Block; MOVE_BLOCKS]>,
}

impl BagWeights {
    pub fn read(numbers: &mut Numbers, features: usize, move_features: usize) -> BagWeights {
        BagWeights {
            features: numbers.rows(features),
            bias: numbers.blocks(),
            head: Head::read(numbers, 0),
            move_features: numbers.rows(move_features),
        }
    }

    /// How many numbers it reads.
    pub const fn size(features: usize, move_features: usize) -> usize {
        let blocks = (features + 1) * SIDE_BLOCKS + move_features * MOVE_BLOCKS;
        blocks * LANES + Head::<{ 2 * SIDE_BLOCKS }, MOVE_BLOCKS>::size(0)
    }

    /// `sides` holds the mover's features, then the other's.
    pub fn judge(&self, instructions: Vectors, sides: [&[u16]; 2]) -> Judgement {
        instructions.run(Judge { weights: self, sides })
    }

    /// Tells how promising each move is, in 64ths of a logit. A move comes with its features.
    #[inline]
    pub fn rate<M, const N: usize>(
        &self,
        instructions: Vectors,
        judgement: &Judgement,
        moves: impl Iterator<Item = (M, [usize; N])>,
        rated: impl FnMut(M, [usize; N], i32),
    ) {
        instructions.run(Rate {
            weights: self,
            judgement,
            moves,
            rated,
        });
    }
}

#[inline(always)]
fn add_row<L: Lanes, const N: usize>(lanes: L, sums: &mut [L::Vector; N], row: &[Block; N]) {
    for (sum, block) in sums.iter_mut().zip(row) {
        *sum = lanes.add(*sum, lanes.load(block));
    }
}

struct Judge<'a> {
    weights: &'a BagWeights,
    sides: [&'a [u16]; 2],
}

impl Kernel for Judge<'_> {
    type Output = Judgement;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Judgement {
        let mut inputs = [Block::default(); 2 * SIDE_BLOCKS];
        for (inputs, features) in inputs.as_chunks_mut::<SIDE_BLOCKS>().0.iter_mut().zip(self.sides) {
            let mut sums = [lanes.splat(0); SIDE_BLOCKS];
            add_row(lanes, &mut sums, &self.weights.bias);
            for &feature in features {
                add_row(lanes, &mut sums, &self.weights.features[usize::from(feature)]);
            }
            for (input, sum) in inputs.iter_mut().zip(sums) {
                let clipped = lanes.least(lanes.greatest(sum, lanes.splat(0)), lanes.splat(CEILING));
                *input = lanes.store(lanes.shift_right::<SQUARE_BITS>(lanes.multiply(clipped, clipped)));
            }
        }
        self.weights.head.judge(lanes, &inputs, &[])
    }
}

struct Rate<'a, I, R> {
    weights: &'a BagWeights,
    judgement: &'a Judgement,
    moves: I,
    rated: R,
}

impl<M, const N: usize, I: Iterator<Item = (M, [usize; N])>, R: FnMut(M, [usize; N], i32)> Kernel for Rate<'_, I, R> {
    type Output = ();

    #[inline(always)]
    fn run(mut self, lanes: impl Lanes) {
        let attention = self.weights.head.attention(lanes, self.judgement);
        for (listed, features) in self.moves {
            let mut sums = [lanes.splat(0); MOVE_BLOCKS];
            for feature in features {
                add_row(lanes, &mut sums, &self.weights.move_features[feature]);
            }
            let mut described = [Block::default(); MOVE_BLOCKS];
            for (block, sum) in described.iter_mut().zip(sums) {
                *block = lanes.store(lanes.greatest(sum, lanes.splat(0)));
            }
            (self.rated)(
                listed,
                features,
                dot(lanes, &attention, described.each_ref()) >> RATING_BITS,
            );
        }
    }
}
