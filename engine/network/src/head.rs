//! The dense layers, which turn what a network has gathered from the board into a judgement.

use crate::Numbers;
use crate::lanes::{Block, LANES, Lanes};

/// What 1.0 is in a hidden unit, and in the logit of winning.
pub const LOGIT_UNIT: i32 = 256;
/// From the product of a lane and the attention paid to it, to 64ths of a logit.
pub(crate) const RATING_BITS: u32 = 8;
/// The blocks of a hidden layer.
pub(crate) const HIDDEN: usize = 2;
/// A weight counts 1,024ths.
const WEIGHT_BITS: u32 = 10;
/// So do the inputs, which is four times finer than the hidden units.
const INPUT_BITS: u32 = WEIGHT_BITS + 2;

/// A layer with `OUTPUTS` blocks. For each pair of inputs, it holds both their weights for each output in turn.
pub(crate) struct Layer<const OUTPUTS: usize> {
    weights: Vec<[[Block; 2]; OUTPUTS]>,
    biases: [Block; OUTPUTS],
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    fn read(numbers: &mut Numbers, input_blocks: usize) -> Layer<OUTPUTS> {
        let for_a_pair = |_| std::array::from_fn(|_| numbers.blocks());
        Layer {
            weights: (0..input_blocks * LANES / 2).map(for_a_pair).collect(),
            biases: numbers.blocks(),
        }
    }

    const fn size(input_blocks: usize) -> usize {
        (input_blocks * LANES + 1) * OUTPUTS * LANES
    }

    #[inline(always)]
    fn apply(&self, lanes: impl Lanes, inputs: &[Block], bits: u32) -> [Block; OUTPUTS] {
        let mut sums = [[lanes.no_products(); 2]; OUTPUTS];
        for (block, weights) in inputs.iter().zip(self.weights.as_chunks::<{ LANES / 2 }>().0) {
            for (&pair, weights) in block.0.as_chunks().0.iter().zip(weights) {
                let pair = lanes.splat_pair(pair);
                for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                    *sum = lanes.add_products(*sum, &pair, weights);
                }
            }
        }
        let mut outputs = self.biases;
        for (output, [low, high]) in outputs.iter_mut().zip(sums) {
            let sums = [lanes.store_products(low), lanes.store_products(high)];
            for (output, sum) in output.0.iter_mut().zip(sums.as_flattened()) {
                *output = output.wrapping_add((sum >> bits) as i16);
            }
        }
        outputs
    }
}

/// What a network makes of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Judgement {
    /// Of the mover's winning, in units of [`LOGIT_UNIT`].
    pub logit: i32,
    hidden: [Block; HIDDEN],
}

/// It takes `INPUTS` blocks, and says what to look for in the `ATTENDED` blocks that describe a move.
pub(crate) struct Head<const INPUTS: usize, const ATTENDED: usize> {
    first: Layer<HIDDEN>,
    /// What each fact about the whole position adds to the first layer.
    circumstances: Vec<[Block; HIDDEN]>,
    second: Layer<HIDDEN>,
    value: [Block; HIDDEN],
    value_bias: i16,
    attention: Layer<ATTENDED>,
}

#[inline(always)]
pub(crate) fn dot<const N: usize>(lanes: impl Lanes, left: &[Block; N], right: [&Block; N]) -> i32 {
    let mut sums = lanes.no_products();
    for (left, right) in left.iter().zip(right) {
        sums = lanes.add_products(sums, left, right);
    }
    lanes.total(sums)
}

impl<const INPUTS: usize, const ATTENDED: usize> Head<INPUTS, ATTENDED> {
    pub fn read(numbers: &mut Numbers, circumstances: usize) -> Self {
        Head {
            first: Layer::read(numbers, INPUTS),
            circumstances: numbers.rows(circumstances),
            second: Layer::read(numbers, HIDDEN),
            value: numbers.blocks(),
            value_bias: numbers.one(),
            attention: Layer::read(numbers, HIDDEN),
        }
    }

    /// How many numbers it reads.
    pub const fn size(circumstances: usize) -> usize {
        let layers = Layer::<HIDDEN>::size(INPUTS) + Layer::<HIDDEN>::size(HIDDEN) + Layer::<ATTENDED>::size(HIDDEN);
        layers + (circumstances + 1) * HIDDEN * LANES + 1
    }

    #[inline(always)]
    pub fn judge(&self, lanes: impl Lanes, inputs: &[Block; INPUTS], circumstances: &[u16]) -> Judgement {
        let mut hidden = self.first.apply(lanes, inputs, INPUT_BITS);
        for &circumstance in circumstances {
            lanes.add_blocks(&mut hidden, &self.circumstances[usize::from(circumstance)]);
        }
        lanes.rectify(&mut hidden);
        let mut second = self.second.apply(lanes, &hidden, WEIGHT_BITS);
        lanes.rectify(&mut second);
        Judgement {
            logit: (dot(lanes, &self.value, second.each_ref()) >> WEIGHT_BITS) + i32::from(self.value_bias),
            hidden,
        }
    }

    /// How much each lane of a move's description counts in this position, in units of [`LOGIT_UNIT`].
    #[inline(always)]
    pub fn attention(&self, lanes: impl Lanes, judgement: &Judgement) -> [Block; ATTENDED] {
        self.attention.apply(lanes, &judgement.hidden, WEIGHT_BITS)
    }
}
