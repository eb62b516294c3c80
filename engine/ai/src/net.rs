//! The small network that judges a position, and the weights that order its moves.
//!
//! A family describes each side by a bag of features. Their vectors are summed for each side, and one hidden layer turns
//! the two sums into a score. A move's policy score is the sum of the weights of its own features.

use crate::score::{MOST_ESTIMATE, PER_LOGIT, Score};

pub const WIDTH: usize = 16;
pub const HIDDEN: usize = 16;
/// How many numbers the layers above the sums hold. [`Head::read`] gives their order.
pub const HEAD_SIZE: usize = 2 * WIDTH * (2 + HIDDEN) + 2 * HIDDEN + 1;
/// What 1.0 is stored as, in a feature's vector, in the head, and in a move's weight.
pub const VECTOR_UNIT: f32 = 128.0;
pub const HEAD_UNIT: f32 = 2048.0;
pub const POLICY_PER_LOGIT: i32 = 64;

pub(crate) type Sum = [i16; WIDTH];

/// The layers above the sums. The mover's sum comes first in each input.
#[derive(Clone)]
pub struct Head {
    pub input_bias: [f32; 2 * WIDTH],
    /// From the sums straight to the score.
    pub direct: [f32; 2 * WIDTH],
    pub hidden: [[f32; HIDDEN]; 2 * WIDTH],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub output_bias: f32,
}

impl Head {
    pub fn read(mut next: impl FnMut() -> f32) -> Head {
        Head {
            input_bias: std::array::from_fn(|_| next()),
            direct: std::array::from_fn(|_| next()),
            hidden: std::array::from_fn(|_| std::array::from_fn(|_| next())),
            hidden_bias: std::array::from_fn(|_| next()),
            output: std::array::from_fn(|_| next()),
            output_bias: next(),
        }
    }

    /// The hidden layer before it is rectified, and the logit of the mover's winning. Only sums and products are used,
    /// in a fixed order, so every machine gets the same.
    #[inline]
    pub fn forward(&self, input: &[f32; 2 * WIDTH]) -> ([f32; HIDDEN], f32) {
        let rectified = |value: f32| if value > 0.0 { value } else { 0.0 };
        let active: [f32; 2 * WIDTH] = std::array::from_fn(|lane| rectified(input[lane] + self.input_bias[lane]));
        let mut hidden = self.hidden_bias;
        for (active, weights) in active.iter().zip(&self.hidden) {
            hidden = std::array::from_fn(|unit| hidden[unit] + active * weights[unit]);
        }
        let mut terms: [f32; HIDDEN] = std::array::from_fn(|unit| rectified(hidden[unit]) * self.output[unit]);
        for (input, direct) in input.chunks_exact(HIDDEN).zip(self.direct.chunks_exact(HIDDEN)) {
            terms = std::array::from_fn(|unit| terms[unit] + input[unit] * direct[unit]);
        }
        let quarters: [f32; 4] = std::array::from_fn(|lane| terms.iter().skip(lane).step_by(4).sum());
        (hidden, quarters.iter().sum::<f32>() + self.output_bias)
    }
}

pub(crate) struct Net {
    vectors: Vec<Sum>,
    head: Head,
    policies: Vec<i16>,
}

impl Net {
    /// A file is little-endian 16-bit numbers: the vectors, the head, then the moves' weights. What it lacks is 0, so
    /// an empty file starts a new family's self-play.
    pub fn read(bytes: &[u8], features: usize, move_features: usize) -> Net {
        let mut numbers = bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        let mut next = move || numbers.next().unwrap_or(0);
        Net {
            vectors: (0..features).map(|_| std::array::from_fn(|_| next())).collect(),
            head: Head::read(|| f32::from(next()) / HEAD_UNIT),
            policies: (0..move_features).map(|_| next()).collect(),
        }
    }

    #[inline(always)]
    pub fn add(&self, sum: &mut Sum, feature: usize) {
        let vector = &self.vectors[feature];
        *sum = std::array::from_fn(|lane| sum[lane].wrapping_add(vector[lane]));
    }

    #[inline(always)]
    pub fn replace(&self, sum: &mut Sum, old: usize, new: usize) {
        let old = &self.vectors[old];
        let new = &self.vectors[new];
        *sum = std::array::from_fn(|lane| sum[lane].wrapping_sub(old[lane]).wrapping_add(new[lane]));
    }

    pub fn score(&self, own: &Sum, other: &Sum) -> Score {
        let mut input = [0.0; 2 * WIDTH];
        for lane in 0..WIDTH {
            input[lane] = f32::from(own[lane]) * (1.0 / VECTOR_UNIT);
            input[WIDTH + lane] = f32::from(other[lane]) * (1.0 / VECTOR_UNIT);
        }
        ((self.head.forward(&input).1 * PER_LOGIT as f32) as Score).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }

    /// The score of a search position that sums its features afresh each time.
    #[inline(always)]
    pub fn judge(&self, search_position: &impl Described, side: usize) -> Score {
        let [own, other] = [side, 1 - side].map(|side| {
            let mut sum = [0; WIDTH];
            search_position.features(side, |feature| self.add(&mut sum, feature));
            sum
        });
        self.score(&own, &other)
    }

    #[inline(always)]
    pub fn policy<const N: usize>(&self, features: [usize; N]) -> i32 {
        features
            .into_iter()
            .map(|feature| i32::from(self.policies[feature]))
            .sum()
    }
}

/// A search position whose weights are fitted. Feature 0 stands for nothing, and weighs nothing.
pub(crate) trait Described {
    fn features(&self, side: usize, found: impl FnMut(usize));

    /// What the policy score of a listed move is summed from.
    fn move_features(&self, status: crate::tree::Status, code: crate::tree::Code) -> Vec<usize>;
}
