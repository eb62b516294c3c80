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

/// A position, as a bag of features for each side. They are summed as they are found, so that no list of them is made.
pub trait Bags {
    /// Bag 0 is the mover's, and bag 1 the other side's.
    fn each_feature(&self, bag: usize, found: impl FnMut(usize));
}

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

    pub fn judge(&self, instructions: Vectors, bags: &impl Bags) -> Judgement {
        instructions.run(Judge { weights: self, bags })
    }

    /// Tells how promising each move is, in 64ths of a logit.
    #[inline]
    pub fn rate<M: Copy, const N: usize>(
        &self,
        instructions: Vectors,
        judgement: &Judgement,
        moves: impl Iterator<Item = M>,
        features_of: impl Fn(M) -> [usize; N],
        rated: impl FnMut(M, [usize; N], i32),
    ) {
        instructions.run(Rate {
            weights: self,
            judgement,
            moves,
            features_of,
            rated,
        });
    }
}

struct Judge<'a, B> {
    weights: &'a BagWeights,
    bags: &'a B,
}

impl<B: Bags> Kernel for Judge<'_, B> {
    type Output = Judgement;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Judgement {
        let mut inputs = [Block::default(); 2 * SIDE_BLOCKS];
        let rows = &self.weights.features[..];
        for (bag, inputs) in inputs.as_chunks_mut::<SIDE_BLOCKS>().0.iter_mut().enumerate() {
            let mut sums = self.weights.bias;
            self.bags.each_feature(
                bag,
                #[inline(always)]
                |feature| lanes.add_blocks(&mut sums, &rows[feature]),
            );
            lanes.rectify(&mut sums);
            for (input, sum) in inputs.iter_mut().zip(&sums) {
                for part in 0..L::PARTS {
                    let clipped = lanes.least(lanes.load(sum, part), lanes.splat(CEILING));
                    lanes.store(
                        input,
                        part,
                        lanes.shift_right::<SQUARE_BITS>(lanes.multiply(clipped, clipped)),
                    );
                }
            }
        }
        self.weights.head.judge(lanes, &inputs, &[])
    }
}

struct Rate<'a, I, F, R> {
    weights: &'a BagWeights,
    judgement: &'a Judgement,
    moves: I,
    features_of: F,
    rated: R,
}

impl<M: Copy, const N: usize, I, F, R> Kernel for Rate<'_, I, F, R>
where
    I: Iterator<Item = M>,
    F: Fn(M) -> [usize; N],
    R: FnMut(M, [usize; N], i32),
{
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) {
        let attention = self.weights.head.attention(lanes, self.judgement);
        for listed in self.moves {
            let features = (self.features_of)(listed);
            let mut described = [Block::default(); MOVE_BLOCKS];
            for feature in features {
                lanes.add_blocks(&mut described, &self.weights.move_features[feature]);
            }
            lanes.rectify(&mut described);
            (self.rated)(
                listed,
                features,
                dot(lanes, &attention, described.each_ref()) >> RATING_BITS,
            );
        }
    }
}
