//! What a mark on an empty cell would make along all four lines together.

use std::sync::LazyLock;

use super::shape::Shape;

/// Sets of four shapes below an open four, then one for all with an open four and one for all with a five.
pub(crate) const COMBINATIONS: usize = 1003;
const PLAIN_SHAPES: usize = Shape::OpenFour as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    OpenThree,
    DoubleThree,
    Four,
    /// A four that also makes a three or an open two, from which more fours may follow.
    FourAndMore,
    FourThree,
    /// An open four, or two fours.
    Unstoppable,
    Win,
}

/// A threat, above the number of a combination of shapes. Kinds compare by threat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kind(u16);

impl Kind {
    #[inline(always)]
    pub fn combination(self) -> usize {
        usize::from(self.0 & 1023)
    }

    #[inline(always)]
    pub fn rank(self) -> usize {
        usize::from(self.0 >> 10 & 7)
    }

    #[inline(always)]
    pub fn is(self, threat: Threat) -> bool {
        self.rank() == threat as usize
    }

    #[inline(always)]
    pub fn reaches(self, threat: Threat) -> bool {
        self.0 >= (threat as u16) << 10
    }

    fn new(mut shapes: [Shape; 4]) -> Kind {
        shapes.sort_unstable();
        let [.., second, best] = shapes;
        let threat = match best {
            Shape::Five => Threat::Win,
            Shape::OpenFour => Threat::Unstoppable,
            Shape::Four if second == Shape::Four => Threat::Unstoppable,
            Shape::Four if second.is_open_three() => Threat::FourThree,
            Shape::Four if second == Shape::Three || second.is_open_two() => Threat::FourAndMore,
            Shape::Four => Threat::Four,
            _ if second.is_open_three() => Threat::DoubleThree,
            _ if best.is_open_three() => Threat::OpenThree,
            _ => Threat::None,
        };
        let combination = match best {
            Shape::Five => COMBINATIONS - 1,
            Shape::OpenFour => COMBINATIONS - 2,
            // Cells with no mark near them count for nothing, so a board's size does not sway its score.
            Shape::Dead | Shape::One | Shape::OpenOne => 0,
            _ => number_of(shapes.map(|shape| shape as usize)),
        };
        Kind((threat as u16) << 10 | combination as u16)
    }
}

/// A sorted set's place among all such sets, by the combinatorial number system.
fn number_of([a, b, c, d]: [usize; 4]) -> usize {
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// By four shapes, each in four bits.
pub(super) static KINDS: LazyLock<Box<[Kind; 1 << 16]>> = LazyLock::new(|| {
    let kind = |bits: usize| {
        let shapes = [0, 4, 8, 12].map(|shift| Shape::ALL.get(bits >> shift & 15).copied().unwrap_or(Shape::Dead));
        Kind::new(shapes)
    };
    (0..1 << 16)
        .map(kind)
        .collect::<Box<[Kind]>>()
        .try_into()
        .expect("there is one for each index")
});

/// The six pairs of shapes in a combination, each by number. Fitting shares what it learns between combinations that
/// have pairs in common, as most are too rare to be learnt alone.
pub(crate) fn pairs_in(combination: usize) -> Vec<usize> {
    let sets =
        (0..PLAIN_SHAPES.pow(4)).map(|index| [3, 2, 1, 0].map(|place| index / PLAIN_SHAPES.pow(place) % PLAIN_SHAPES));
    let Some(set) = sets
        .filter(|set| set.is_sorted())
        .find(|&set| number_of(set) == combination)
    else {
        return Vec::new();
    };
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(low, high)| set[low] + set[high] * (set[high] + 1) / 2)
        .to_vec()
}

pub(crate) const PAIRS: usize = PLAIN_SHAPES * (PLAIN_SHAPES + 1) / 2;
