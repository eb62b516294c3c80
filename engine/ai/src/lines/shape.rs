//! What a mark on an empty cell would make along one line. Shapes are named as for five in a row, and mean the same for
//! any run: a four lacks one mark, and an open three is one move from a four that cannot be blocked.

/// The most cells on one side that can bear on a line: five, and one more to tell an exact six from a seven.
pub(super) const MAX_REACH: usize = 6;
/// How many values a [`Half`] can take.
pub(super) const HALVES: usize = 2 << MAX_REACH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    /// The open twos differ in how many moves make them an open three: one or two, three, or more.
    NarrowTwo,
    OpenTwo,
    WideTwo,
    Three,
    /// One move makes it an open four.
    OpenThree,
    /// Either of two moves does.
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Shape; 13] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, NarrowTwo, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour, Five,
        ]
    };

    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::OpenThree | Shape::WideThree)
    }

    pub fn is_open_two(self) -> bool {
        matches!(self, Shape::NarrowTwo | Shape::OpenTwo | Shape::WideTwo)
    }
}

/// One side of a cell as far as the first obstacle, the nearest cell lowest: a bit for each own mark, under a bit that
/// marks the end.
pub(super) type Half = u8;

/// Every pair of halves' shape, each found from the shapes that one more mark can make.
pub(super) struct Shapes {
    run: u32,
    is_exact: bool,
    known: Vec<Option<Shape>>,
}

impl Shapes {
    pub fn new(run: usize, is_exact: bool) -> Shapes {
        Shapes {
            run: run as u32,
            is_exact,
            known: vec![None; HALVES * HALVES],
        }
    }

    pub fn of(&mut self, left: Half, right: Half) -> Shape {
        let index = usize::from(left) * HALVES + usize::from(right);
        let shape = self.known[index].unwrap_or_else(|| self.find(left, right));
        self.known[index] = Some(shape);
        shape
    }

    fn find(&mut self, left: Half, right: Half) -> Shape {
        let adjoining = |half: Half| half.trailing_ones().min(half.ilog2());
        let length = adjoining(left) + 1 + adjoining(right);
        if length >= self.run {
            return if length == self.run || !self.is_exact {
                Shape::Five
            } else {
                Shape::Dead
            };
        }
        let grown = |half: Half| {
            (0..half.ilog2())
                .map(move |place| half | 1 << place)
                .filter(move |&new| new != half)
        };
        let moves = grown(left)
            .map(|left| (left, right))
            .chain(grown(right).map(|right| (left, right)));
        let made: Vec<Shape> = moves.map(|(left, right)| self.of(left, right)).collect();
        let ways = |is_wanted: fn(Shape) -> bool| made.iter().filter(|&&shape| is_wanted(shape)).count();
        match made.iter().copied().max().unwrap_or(Shape::Dead) {
            Shape::Five if ways(|shape| shape == Shape::Five) > 1 => Shape::OpenFour,
            Shape::Five => Shape::Four,
            Shape::OpenFour if ways(|shape| shape == Shape::OpenFour) > 1 => Shape::WideThree,
            Shape::OpenFour => Shape::OpenThree,
            Shape::Four => Shape::Three,
            Shape::OpenThree | Shape::WideThree => match ways(Shape::is_open_three) {
                ..=2 => Shape::NarrowTwo,
                3 => Shape::OpenTwo,
                _ => Shape::WideTwo,
            },
            Shape::Three => Shape::Two,
            Shape::NarrowTwo | Shape::OpenTwo | Shape::WideTwo | Shape::OpenOne => Shape::OpenOne,
            Shape::Two | Shape::One => Shape::One,
            Shape::Dead => Shape::Dead,
        }
    }
}
