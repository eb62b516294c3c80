//! A chain that winds from core to core, with a few sidings that make it two nodes wide.

use throughline_rules::Rng;

use super::sketch::{Sketch, between, length, one_of, span};
use super::{Board, Point, Topology};
use crate::{Node, Nodes};

/// With the usual brace, a node that is taken on a chain can always be taken back, and the front never moves.
const BRACE: u8 = 3;
/// How far a siding lies from the chain.
const ASIDE: i32 = 56;

/// The lower half of an S, from the core to the centre.
const ROUTE: [Point; 7] = [
    (-128, 150),
    (-40, 168),
    (60, 164),
    (122, 128),
    (128, 72),
    (84, 24),
    (0, 0),
];

/// The point that is so many parts of the way along the route.
fn along(part: i32, parts: i32) -> Point {
    let legs = ROUTE
        .windows(2)
        .map(|ends| (ends[0], (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1)));
    let mut left = legs.clone().map(|(_, step)| length(step)).sum::<i32>() * part / parts;
    for ((x, y), step) in legs {
        if left <= length(step) {
            return (x + step.0 * left / length(step), y + step.1 * left / length(step));
        }
        left -= length(step);
    }
    (0, 0)
}

/// To one side of the point halfway between two others.
fn beside((x, y): Point, (to_x, to_y): Point, side: i32) -> Point {
    let step = (to_x - x, to_y - y);
    let aside = |part: i32| side * ASIDE * part / length(step);
    ((x + to_x) / 2 + aside(step.1), (y + to_y) / 2 - aside(step.0))
}

pub(super) fn draw(is_large: bool, rng: &mut Rng) -> Option<Board> {
    let in_half = between(rng, 6, 7) + i32::from(is_large);
    let has_centre = rng.below(2) == 0;
    // With no node at the centre, the last one is half a link short of it.
    let half_links = 2 * in_half - i32::from(!has_centre);
    let mut half = Vec::from_iter((0..in_half).map(|place| along(2 * place, half_links)));
    // Each siding leaves the chain at one place, and rejoins it at the next or the one after.
    let sidings = Vec::from_iter((0..between(rng, 1, 2)).map(|_| {
        let from = between(rng, 1, in_half - 1);
        (from, (from + between(rng, 1, 2)).min(in_half))
    }));
    for &(from, to) in &sidings {
        let [from, to] = [from, to].map(|place| along((2 * place).min(half_links), half_links));
        half.push(beside(from, to, one_of(rng, &[1, 1, -1])));
    }
    let mut board = Board::unlinked(Topology::Linear, &half, has_centre);
    board.brace = BRACE;
    let own = span(0, in_half);
    let next = if has_centre {
        Node(half.len() as u8)
    } else {
        board.mirror(Node(in_half as u8 - 1))
    };
    let chain = Vec::from_iter(own.iter().chain([next]));
    let mut sketch = Sketch { board, rng };
    sketch.chain(chain.iter().copied(), 100);
    for (siding, (from, to)) in (in_half as u8..).map(Node).zip(sidings) {
        let [first, second, last] = [from, from + 1, to].map(|place| chain[place as usize]);
        (sketch.link(siding, first) && sketch.link(siding, last)).then_some(())?;
        sketch.chain([siding, second], 50);
    }
    Some(sketch.board).filter(is_narrow)
}

/// Whether two thirds of the way from core to core are one node wide.
fn is_narrow(board: &Board) -> bool {
    let widths = Vec::from_iter(board.rings(Node(0).into()).map(Nodes::len));
    3 * widths.iter().filter(|&&width| width == 1).count() >= 2 * widths.len()
}
