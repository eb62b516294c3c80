//! The few places at which a game changed hands.

use std::cmp::Reverse;

use throughline_protocol::study::{Finding, Grade};
use throughline_rules::{Game, Seat};

const MOST_POINTS: usize = 3;
/// A slide is at most this many of one seat's moves, and loses at least so much of its chances, in percent.
const MOST_SLIDE_MOVES: usize = 8;
const LEAST_SLIDE_PERCENT: u8 = 15;
/// A missed win is worth telling even if the game stayed as good as won.
const MISSED_WIN_WEIGHT: u8 = 12;
/// Inaccuracies fill a list that would be shorter than this.
const LEAST_POINTS: usize = 2;

/// One bad move, or a slide over several that are each too small to be a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub seat: Seat,
    /// The move that cost most, from 0.
    pub ply: usize,
    /// The first and the last of its moves.
    pub span: [usize; 2],
    /// The seat's chances before them and after them, in percent.
    pub chances: [u8; 2],
}

impl TurningPoint {
    /// Of some moves by one seat.
    fn over(seat: Seat, moves: &[&Finding]) -> Option<TurningPoint> {
        let (first, last) = (moves.first()?, moves.last()?);
        Some(TurningPoint {
            seat,
            ply: moves.iter().rev().max_by_key(|finding| finding.cost())?.ply,
            span: [first.ply, last.ply],
            chances: [first.best_worth().percent(), last.played.worth.percent()],
        })
    }

    pub fn is_slide(&self) -> bool {
        self.span[0] < self.span[1]
    }

    fn fall(&self) -> u8 {
        self.chances[0].saturating_sub(self.chances[1])
    }

    /// Whether the seat never won back half of what it lost here.
    fn lasts(&self, game: &Game, findings: &[Finding]) -> bool {
        let chances = |finding: &Finding| match finding.played.worth.percent() {
            percent if game.movers().get(finding.ply) == Some(&self.seat) => percent,
            percent => 100 - percent,
        };
        let mut later = findings.iter().filter(|finding| finding.ply > self.span[1]);
        later.all(|finding| chances(finding) <= self.chances[1] + self.fall() / 2)
    }

    fn overlaps(&self, other: &TurningPoint) -> bool {
        self.seat == other.seat && self.span[0] <= other.span[1] && other.span[0] <= self.span[1]
    }
}

/// At most three, in the order of play.
pub fn turning_points(game: &Game, findings: &[Finding]) -> Vec<TurningPoint> {
    let mut points: Vec<TurningPoint> = Vec::new();
    let mut candidates = candidates(game, findings);
    candidates.sort_by_key(|candidate| Reverse(candidate.rank));
    for Candidate {
        point,
        rank: (is_major, ..),
    } in candidates
    {
        let room = if is_major { MOST_POINTS } else { LEAST_POINTS };
        if points.len() < room && !points.iter().any(|other| other.overlaps(&point)) {
            points.push(point);
        }
    }
    points.sort_by_key(|point| point.ply);
    points
}

/// The one of those that mattered most.
pub fn main_turning_point(game: &Game, findings: &[Finding]) -> Option<TurningPoint> {
    let best = candidates(game, findings)
        .into_iter()
        .rev()
        .max_by_key(|candidate| candidate.rank)?;
    Some(best.point)
}

struct Candidate {
    point: TurningPoint,
    /// Whether it is worth telling in its own right, then its weight, then its ply.
    rank: (bool, u8, usize),
}

fn candidates(game: &Game, findings: &[Finding]) -> Vec<Candidate> {
    let is_serious = |finding: &Finding| finding.grade() >= Some(Grade::Mistake);
    // Each with its weight, and whether it is worth telling in its own right.
    let mut candidates: Vec<(TurningPoint, u8, bool)> = Vec::new();
    for seat in Seat::BOTH {
        let is_own = |finding: &&Finding| finding.is_judged && game.movers().get(finding.ply) == Some(&seat);
        let own = Vec::from_iter(findings.iter().filter(is_own));
        for &finding in own.iter().filter(|finding| finding.is_flaw()) {
            let least = if finding.grade() == Some(Grade::MissedWin) {
                MISSED_WIN_WEIGHT
            } else {
                0
            };
            let point = TurningPoint::over(seat, &[finding]);
            candidates.extend(point.map(|point| (point, point.fall().max(least), is_serious(finding))));
        }
        for stretch in own.split(|finding| is_serious(finding)) {
            for moves in (2..=MOST_SLIDE_MOVES).flat_map(|length| stretch.windows(length)) {
                let is_tight = moves[0].cost() > 0 && moves[moves.len() - 1].cost() > 0;
                let slide =
                    TurningPoint::over(seat, moves).filter(|slide| is_tight && slide.fall() >= LEAST_SLIDE_PERCENT);
                candidates.extend(slide.map(|slide| (slide, slide.fall(), true)));
            }
        }
    }
    // What decided the game counts double against what was given back, and of equals the later comes first.
    let ranked = |(point, weight, is_major): (TurningPoint, u8, bool)| Candidate {
        point,
        rank: (is_major, weight << u8::from(point.lasts(game, findings)), point.ply),
    };
    candidates.into_iter().map(ranked).collect()
}
