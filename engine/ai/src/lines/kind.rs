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

const THREAT_SHIFT: u32 = 13;
const MAY_FOUL: u16 = 1 << 10;
const FOULS: u16 = 1 << 11;

/// A threat, above what is known of a foul, above the number of a combination of shapes. Kinds compare by threat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kind(u16);

impl Kind {
    #[inline(always)]
    pub fn combination(self) -> usize {
        usize::from(self.0 & 1023)
    }

    #[inline(always)]
    pub fn rank(self) -> usize {
        usize::from(self.0 >> THREAT_SHIFT)
    }

    #[inline(always)]
    pub fn is(self, threat: Threat) -> bool {
        self.rank() == threat as usize
    }

    #[inline(always)]
    pub fn reaches(self, threat: Threat) -> bool {
        self.0 >= (threat as u16) << THREAT_SHIFT
    }

    /// Whether it is a foul or has two open threes, which are one unless the rest of the board makes one of them false.
    #[inline(always)]
    pub fn may_foul(self) -> bool {
        self.0 & MAY_FOUL != 0
    }

    #[inline(always)]
    pub fn surely_fouls(self) -> bool {
        self.0 & FOULS != 0
    }

    fn of(threat: Threat, flags: u16, combination: usize) -> Kind {
        Kind((threat as u16) << THREAT_SHIFT | flags | combination as u16)
    }

    /// For X in Renju. What may be a foul never ranks as a way to win. If it holds a four it still ranks as one, since
    /// an enemy stone may make it playable, and a proof must reckon with that.
    fn with_fouls(shapes: [Shape; 4]) -> Kind {
        let count = |is_wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| is_wanted(shape)).count();
        let fours = count(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
        if shapes.contains(&Shape::Five) {
            Kind::new([Shape::Five; 4])
        } else if fours > 1 || shapes.contains(&Shape::Foul) {
            let two_fours = Kind::new([Shape::Dead, Shape::Dead, Shape::Four, Shape::Four]);
            Kind::of(Threat::Four, MAY_FOUL | FOULS, two_fours.combination())
        } else if count(Shape::is_open_three) > 1 {
            let threat = if fours > 0 { Threat::Four } else { Threat::None };
            Kind::of(
                threat,
                MAY_FOUL,
                Kind::new(shapes.map(|shape| shape.min(Shape::Four))).combination(),
            )
        } else {
            Kind::new(shapes)
        }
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
        Kind::of(threat, 0, combination)
    }
}

/// A sorted set's place among all such sets, by the combinatorial number system.
fn number_of([a, b, c, d]: [usize; 4]) -> usize {
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// By four shapes, each in four bits.
pub(super) type Kinds = [Kind; 1 << 16];

pub(super) static KINDS: LazyLock<Box<Kinds>> = LazyLock::new(|| tabulate(Kind::new, Shape::Five));
pub(super) static KINDS_WITH_FOULS: LazyLock<Box<Kinds>> = LazyLock::new(|| tabulate(Kind::with_fouls, Shape::Foul));

fn tabulate(kind: fn([Shape; 4]) -> Kind, last: Shape) -> Box<Kinds> {
    let shape = |bits: usize| {
        Shape::ALL[..=last as usize]
            .get(bits & 15)
            .copied()
            .unwrap_or(Shape::Dead)
    };
    (0..1 << 16)
        .map(|bits: usize| kind([0, 4, 8, 12].map(|shift| shape(bits >> shift))))
        .collect::<Box<[Kind]>>()
        .try_into()
        .expect("there is one for each index")
}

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
