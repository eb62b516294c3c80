//! Iterative-deepening alpha-beta. It keeps its own stack instead of recursing, so that it can pause at any node.

use std::cmp::Reverse;

use throughline_rules::{Move, Position, Rng, Seat};

use crate::survey::Surveyor;
use crate::{Level, root};

const WIN: i32 = 1_000_000;
const INFINITE: i32 = 2 * WIN;
const MAX_PLY: usize = 64;
/// Scores beyond this are wins or losses.
const DECISIVE: i32 = WIN - MAX_PLY as i32;
/// Moves tried at each node on boards with too many to try them all.
const WIDTH: usize = 10;

/// One node being searched. Scores are for its mover.
struct Frame {
    position: Position,
    mover: Seat,
    moves: Vec<Move>,
    next: usize,
    depth: u8,
    alpha: i32,
    beta: i32,
    best: i32,
}

pub struct Search {
    level: Level,
    rng: Rng,
    surveyor: Surveyor,
    /// The root is first. Frames past `top` are kept for their buffers.
    frames: Vec<Frame>,
    top: usize,
    /// The last move that caused a cut-off at each ply.
    killers: [Option<Move>; MAX_PLY],
    /// The root's moves scored so far in this iteration.
    scored: Vec<(Move, i32)>,
    met_horizon: bool,
    answer: Move,
    nodes: u64,
    finished: bool,
}

impl Search {
    /// `None` if the game is over. The same position, level and seed give the same answer on every machine.
    pub fn new(position: &Position, level: Level, seed: u64) -> Option<Search> {
        let mover = position.to_move()?;
        let mut rng = Rng::new(seed);
        let mut surveyor = Surveyor::new(position);
        let moves = root::candidates(position, &mut surveyor, &mut rng);
        let blank = || Frame {
            position: position.clone(),
            mover,
            moves: Vec::new(),
            next: 0,
            depth: 1,
            alpha: -INFINITE,
            beta: INFINITE,
            best: -INFINITE,
        };
        let (answer, finished) = (*moves.first()?, moves.len() == 1);
        let mut frames: Vec<Frame> = std::iter::repeat_with(blank).take(MAX_PLY).collect();
        frames[0].moves = moves;
        Some(Search {
            level,
            rng,
            surveyor,
            frames,
            top: 0,
            killers: [None; MAX_PLY],
            scored: Vec::new(),
            met_horizon: false,
            answer,
            nodes: 0,
            finished,
        })
    }

    /// The move to play if the search were stopped now.
    pub fn answer(&self) -> Move {
        self.answer
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches up to `nodes` more nodes. Returns whether the search has finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let pause_at = self.nodes.saturating_add(nodes).min(self.level.nodes);
        while !self.finished && self.nodes < pause_at {
            let frame = &self.frames[self.top];
            if frame.next < frame.moves.len() && frame.alpha < frame.beta {
                self.descend();
            } else if self.top == 0 {
                self.finish_iteration();
            } else {
                let (mover, score) = (frame.mover, frame.best);
                self.top -= 1;
                self.report(mover, score);
            }
        }
        self.finished || self.nodes >= self.level.nodes
    }

    /// Plays the top frame's next move, and either scores the result or makes it the top frame.
    fn descend(&mut self) {
        self.nodes += 1;
        let ply = self.top + 1;
        let [parent, child] = self.frames.get_disjoint_mut([self.top, ply]).expect("the stack stops at MAX_PLY");
        child.position.clone_from(&parent.position);
        child.position.play_unchecked(parent.moves[parent.next]);
        let Some(mover) = child.position.to_move() else {
            return match child.position.outcome().and_then(|outcome| outcome.winner) {
                Some(winner) => self.report(winner, WIN - ply as i32),
                None => self.report(Seat::One, 0),
            };
        };
        let survey = self.surveyor.survey(&child.position);
        let is_extended = survey.is_forced && self.level.follows_threats;
        if (parent.depth <= 1 && !is_extended) || ply + 1 == MAX_PLY {
            self.met_horizon = true;
            let holder = child.position.holder(child.position.side());
            return self.report(holder, survey.score);
        }
        self.surveyor.best_moves(&child.position, WIDTH, &mut child.moves);
        if let Some(index) = child.moves.iter().position(|&played| Some(played) == self.killers[ply]) {
            child.moves[..=index].rotate_right(1);
        }
        let is_free = is_extended && child.moves.len() == 1;
        child.depth = if is_free { parent.depth } else { parent.depth.saturating_sub(1) };
        (child.alpha, child.beta) =
            if mover == parent.mover { (parent.alpha, parent.beta) } else { (-parent.beta, -parent.alpha) };
        (child.mover, child.next, child.best) = (mover, 0, -INFINITE);
        self.top = ply;
    }

    /// Gives the top frame the score of the move that it just tried, as `seat` sees it.
    fn report(&mut self, seat: Seat, score: i32) {
        let frame = &mut self.frames[self.top];
        let score = if seat == frame.mover { score } else { -score };
        let played = frame.moves[frame.next];
        frame.next += 1;
        frame.best = frame.best.max(score);
        if self.top == 0 {
            self.scored.push((played, score));
            // Staying below the margin keeps the score of every good-enough move exact.
            frame.alpha = frame.best - self.level.margin - 1;
        } else {
            frame.alpha = frame.alpha.max(score);
            if frame.alpha >= frame.beta {
                self.killers[self.top] = Some(played);
            }
        }
    }

    fn finish_iteration(&mut self) {
        let root = &mut self.frames[0];
        self.scored.sort_by_key(|&(_, score)| Reverse(score));
        let is_decided = root.best.abs() >= DECISIVE;
        let floor = if is_decided { root.best } else { root.best - self.level.margin };
        let good_enough = self.scored.iter().take_while(|&&(_, score)| score >= floor).count();
        self.answer = self.scored[self.rng.below(good_enough as u32) as usize].0;
        self.finished = is_decided || !self.met_horizon || root.depth >= self.level.horizon;
        root.moves.clear();
        root.moves.extend(self.scored.drain(..).map(|(played, _)| played));
        (root.depth, root.next, root.alpha, root.best) = (root.depth + 1, 0, -INFINITE, -INFINITE);
        self.met_horizon = false;
    }
}
