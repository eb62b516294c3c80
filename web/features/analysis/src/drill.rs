//! A drill: the app plays one side's lines of a tree, and the player has to recall the other's.

use throughline_core::Context;
use throughline_library::{Change, Edit, due_lines};
use throughline_rules::{Game, Move, Position, Seat};
use throughline_tree::{NodeId, Tree};

use crate::analysis::Analysis;
use crate::workbook::Standing;

const REPLY_MS: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    /// The answer is shown, and has yet to be played.
    Missed(Move),
    /// The app moves at this steady time.
    Replying(u64),
    /// At the end of a line, or after a move that was due.
    Resting,
}

pub(crate) struct Drill {
    pub seat: Seat,
    pub phase: Phase,
    /// Where each line begins.
    start: Vec<Move>,
    /// What was missed on earlier days comes first. The first of these is on the board.
    pub due: Vec<Vec<Move>>,
    pub finished: Vec<Vec<Move>>,
    /// Right at the first try, and missed.
    pub counts: [u32; 2],
}

impl Drill {
    /// Whether every line of the other side's has been played to its end.
    fn has_covered(&self, tree: &Tree, node: NodeId, line: &mut Vec<Move>, position: &Position) -> bool {
        if !self.finished.iter().any(|finished| finished.starts_with(line)) {
            return false;
        }
        let mut children = tree.children(node).peekable();
        let is_own_choice = position.to_move() == Some(self.seat) && children.peek().is_some();
        let is_covered = |child| self.has_covered_child(tree, child, line, position);
        if is_own_choice {
            children.any(is_covered)
        } else {
            children.all(is_covered)
        }
    }

    fn has_covered_child(&self, tree: &Tree, child: NodeId, line: &mut Vec<Move>, position: &Position) -> bool {
        let played = tree.played(child);
        line.push(played);
        let is_covered =
            position.check(played).is_err() || self.has_covered(tree, child, line, &position.after(played));
        line.pop();
        is_covered
    }

    pub fn is_complete(&self, tree: &Tree, game: &Game) -> bool {
        let start = game.rewound(self.start.len());
        let node = tree.find(&self.start).filter(|_| self.due.is_empty());
        node.is_some_and(|node| self.has_covered(tree, node, &mut self.start.clone(), start.position()))
    }
}

impl Analysis {
    /// From the position on the board. With no seat, it is for the side to move, after whatever is due.
    pub(crate) fn begin_drill(&mut self, seat: Option<Seat>, cx: &mut Context) {
        let (tree, game) = (&self.workbook.record.tree, self.cursor.game.rewound(self.cursor.ply));
        let lines = due_lines(&self.workbook.log, cx.today)
            .into_iter()
            .filter(|_| seat.is_none());
        let lines = lines.filter_map(|line| Edit::moves_of(line, game.setup().shape));
        let due = Vec::from_iter(
            lines.filter(|line| tree.find(line).is_some_and(|node| tree.children(node).next().is_some())),
        );
        self.drill = Some(Drill {
            seat: seat.or(game.to_move()).unwrap_or(Seat::One),
            phase: Phase::Asking,
            start: if due.is_empty() {
                game.moves().to_vec()
            } else {
                Vec::new()
            },
            due,
            finished: Vec::new(),
            counts: [0; 2],
        });
        self.open_drill_line(cx);
    }

    pub(crate) fn next_drill_line(&mut self, cx: &mut Context) {
        let Some(drill) = self.drill.as_mut().filter(|drill| drill.phase == Phase::Resting) else {
            return;
        };
        if drill.is_complete(&self.workbook.record.tree, &self.cursor.game) {
            drill.finished.clear();
        }
        self.open_drill_line(cx);
    }

    fn open_drill_line(&mut self, cx: &mut Context) {
        let Some(line) = self
            .drill
            .as_ref()
            .map(|drill| drill.due.first().unwrap_or(&drill.start).clone())
        else {
            return;
        };
        self.go_to(&line, cx);
        if let Some(drill) = self.drill.as_mut().filter(|drill| !drill.due.is_empty()) {
            drill.seat = self.cursor.game.rewound(line.len()).to_move().unwrap_or(drill.seat);
        }
        self.face_position(cx);
    }

    fn face_position(&mut self, cx: &Context) {
        let (tree, line) = (&self.workbook.record.tree, self.cursor.moves());
        let Some(drill) = &mut self.drill else { return };
        let goes_on = tree.find(line).is_some_and(|node| tree.children(node).next().is_some());
        drill.phase = match self.cursor.game.rewound(line.len()).to_move().filter(|_| goes_on) {
            Some(seat) if seat == drill.seat => Phase::Asking,
            Some(_) => Phase::Replying(cx.step.now.steady + REPLY_MS),
            None => {
                drill.finished.push(line.to_vec());
                Phase::Resting
            }
        };
    }

    /// Any move that the tree has is right.
    pub(crate) fn answer_drill(&mut self, played: Move, cx: &mut Context) {
        let line = [self.cursor.moves(), &[played]].concat();
        let is_right = self.workbook.record.tree.find(&line).is_some();
        let Some(drill) = &mut self.drill else { return };
        let words = Edit::line_of(&self.cursor.game, self.cursor.ply);
        if drill.phase == Phase::Asking {
            drill.counts[usize::from(!is_right)] += 1;
            if !is_right || due_lines(&self.workbook.log, cx.today).contains(&words.as_str()) {
                self.workbook.edit(
                    words,
                    Change::Drill {
                        day: cx.today,
                        is_right,
                    },
                    cx,
                );
            }
        }
        if !is_right {
            drill.phase = Phase::Missed(played);
            return self.write_address(cx);
        }
        let was_due = !drill.due.is_empty();
        if was_due {
            drill.due.remove(0);
            drill.phase = Phase::Resting;
        }
        self.go_to(&line, cx);
        if !was_due {
            self.face_position(cx);
        }
    }

    pub(crate) fn tick_drill(&mut self, cx: &mut Context) {
        if self.drill.is_none() && self.workbook.standing != Standing::Loading {
            self.begin_drill(None, cx);
        }
        if matches!(self.drill, Some(Drill { phase: Phase::Replying(due), .. }) if due <= cx.step.now.steady) {
            if let Some(line) = self.drill_reply() {
                self.go_to(&line, cx);
            }
            self.face_position(cx);
        }
        if let Some(Drill {
            phase: Phase::Replying(due),
            ..
        }) = self.drill
        {
            cx.step.wake_at(due);
        }
    }

    /// The line with the first of the other side's moves that has anything left to ask.
    fn drill_reply(&self) -> Option<Vec<Move>> {
        let (drill, tree) = (self.drill.as_ref()?, &self.workbook.record.tree);
        let (mut line, game) = (self.cursor.moves().to_vec(), self.cursor.game.rewound(self.cursor.ply));
        let node = tree.find(&line)?;
        let fresh = tree
            .children(node)
            .find(|&child| !drill.has_covered_child(tree, child, &mut line, game.position()));
        line.push(tree.played(fresh.or(tree.children(node).next())?));
        Some(line)
    }
}
