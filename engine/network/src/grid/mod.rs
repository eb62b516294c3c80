//! The network for flat boards, which is brought up to date move by move.
//!
//! Each **site** on the board sums the vectors of its features, and clips the sum. Half of its lanes are then blended with
//! those of the eight sites around it. The head judges the sum over all sites, and rates a move by its site's lanes.

mod places;
mod update;

use crate::head::{Head, RATING_BITS, dot};
use crate::lanes::{Block, Kernel, LANES, Lanes};
use crate::{Judgement, Numbers, Vectors};
use places::{PLACES, Places, STRIDE};
use update::Update;

/// A site's features.
pub type Site = [u16; 6];

/// X's lanes, then O's.
type Pair = [Block; 2];
/// The pair that is blended, then the pair that is not.
type Vector = [Block; 4];

/// On two lines of the processor's cache, and not across three.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Feature(Vector);

pub struct GridWeights {
    /// After the features comes a vector of zeros, for the places that have no site.
    features: Vec<Feature>,
    /// For the site itself, its orthogonal neighbours and its diagonal ones, and then the bias.
    blend: [Pair; 4],
    head: Head<4, 4>,
}

impl GridWeights {
    pub fn read(numbers: &mut Numbers, features: usize, circumstances: usize) -> GridWeights {
        GridWeights {
            features: numbers
                .rows(features)
                .into_iter()
                .chain([Vector::default()])
                .map(Feature)
                .collect(),
            blend: std::array::from_fn(|_| numbers.blocks()),
            head: Head::read(numbers, circumstances),
        }
    }

    fn no_site(&self) -> Site {
        [self.features.len() as u16 - 1; 6]
    }

    /// How many numbers it reads.
    pub const fn size(features: usize, circumstances: usize) -> usize {
        (features * 4 + 4 * 2) * LANES + Head::<4, 4>::size(circumstances)
    }
}

/// By place.
#[repr(align(64))]
struct Plane {
    sites: [Site; PLACES],
    vectors: [Vector; PLACES],
    blended: [Pair; PLACES],
}

/// A board as the network has it.
pub struct Grid {
    weights: &'static GridWeights,
    instructions: Vectors,
    /// By cell.
    places: Box<[u16; PLACES]>,
    plane: Box<Plane>,
    /// Over all sites: the blended pair, and the other.
    sums: Vector,
    occupied: Places,
    /// Room for the places that one step of an update works on.
    queue: Box<[u16; PLACES]>,
}

impl Grid {
    /// A square board of at most 20 with no sites.
    pub fn new(weights: &'static GridWeights, instructions: Vectors, width: usize) -> Grid {
        assert!(width < STRIDE, "the board is too wide");
        Grid {
            weights,
            instructions,
            places: Box::new(std::array::from_fn(|cell| {
                ((cell / width + 1) * STRIDE + cell % width + 1) as u16
            })),
            plane: Box::new(Plane {
                sites: [weights.no_site(); PLACES],
                vectors: [Vector::default(); PLACES],
                blended: [Pair::default(); PLACES],
            }),
            sums: Vector::default(),
            occupied: Places::default(),
            queue: Box::new([0; PLACES]),
        }
    }

    /// Gives these cells what `site_at` says of them. A cell may come twice.
    #[inline]
    pub fn update(&mut self, cells: impl Iterator<Item = usize>, site_at: impl FnMut(usize) -> Option<Site>) {
        self.instructions.run(Update {
            grid: self,
            cells,
            site_at,
        });
    }

    /// `side` is 0 when X is on turn, and 1 when O is.
    pub fn judge(&self, side: usize, circumstances: &[u16]) -> Judgement {
        self.instructions.run(Judge {
            grid: self,
            side,
            circumstances,
        })
    }

    /// Tells how promising a move on each of these cells is, in 64ths of a logit. A cell that is no site gets 0.
    #[inline]
    pub fn rate(
        &self,
        side: usize,
        judgement: &Judgement,
        cells: impl Iterator<Item = usize>,
        rated: impl FnMut(usize, i32),
    ) {
        self.instructions.run(Rate {
            grid: self,
            side,
            judgement,
            cells,
            rated,
        });
    }

    #[inline(always)]
    fn place_of(&self, cell: usize) -> usize {
        usize::from(self.places[cell % PLACES]) % PLACES
    }
}

/// The head has the mover's block first in each pair.
#[inline(always)]
fn for_side(vector: &Vector, side: usize) -> Vector {
    let side = side & 1;
    [vector[side], vector[1 - side], vector[2 + side], vector[3 - side]]
}

struct Judge<'a> {
    grid: &'a Grid,
    side: usize,
    circumstances: &'a [u16],
}

impl Kernel for Judge<'_> {
    type Output = Judgement;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Judgement {
        let inputs = for_side(&self.grid.sums, self.side);
        self.grid.weights.head.judge(lanes, &inputs, self.circumstances)
    }
}

struct Rate<'a, C, R> {
    grid: &'a Grid,
    side: usize,
    judgement: &'a Judgement,
    cells: C,
    rated: R,
}

impl<C: Iterator<Item = usize>, R: FnMut(usize, i32)> Kernel for Rate<'_, C, R> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) {
        let grid = self.grid;
        let attention = for_side(&grid.weights.head.attention(lanes, self.judgement), self.side);
        for cell in self.cells {
            let place = grid.place_of(cell);
            let ([x_blended, o_blended], [_, _, x, o]) = (&grid.plane.blended[place], &grid.plane.vectors[place]);
            (self.rated)(
                cell,
                dot(lanes, &attention, [x_blended, o_blended, x, o]) >> RATING_BITS,
            );
        }
    }
}
