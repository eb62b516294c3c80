//! The second pass over an SGF game, which grows its tree. A fault in the main line fails the game, and one in a
//! variation ends that variation.

use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Mark, Move, MoveError};
use throughline_tree::{Sign, Tree};

use super::tokens::{Token, Tokens, unescaped};
use super::{SHAPE_NAMES, points};
use crate::growth::{Growth, Remark, Tip};
use crate::{ImportErrorKind, MAX_MOVES, decoding};

#[derive(Clone)]
struct Line {
    tip: Tip,
    plies: usize,
    has_passed: bool,
    /// The game's setup values that this line has yet to come by. A variation that forks before them has another start.
    setup_values_due: usize,
}

impl Line {
    /// The move that a value is, if it is one.
    fn read(&mut self, name: &str, value: &str, is_main: bool) -> Result<Option<Move>, ImportErrorKind> {
        let position = &self.tip.position;
        let shape = position.board().shape();
        let refused = |reason| ImportErrorKind::in_move(self.plies + 1, value, reason);
        let side = if name == "B" { Mark::X } else { Mark::O };
        match name {
            "AB" | "AW" | "AE" if is_main && self.setup_values_due > 0 => self.setup_values_due -= 1,
            "AB" | "AW" | "AE" if !value.is_empty() => return Err(ImportErrorKind::LateSetup(self.plies)),
            "B" | "W" if points::is_pass(value, shape) => self.has_passed = self.plies > 0,
            "B" | "W" | "XM" if self.setup_values_due > 0 => return Err(ImportErrorKind::LateSetup(self.plies)),
            "B" | "W" if self.has_passed || (position.side() != side && position.outcome().is_none()) => {
                return Err(ImportErrorKind::OutOfTurn(self.plies + 1));
            }
            "B" | "W" => {
                let cell = points::cell(value, shape)?.ok_or_else(|| refused(MoveError::OffBoard))?;
                return Ok(Some(position.stone_on(cell)));
            }
            "XM" => {
                return parse_move(shape, &value.to_ascii_lowercase())
                    .map(Some)
                    .map_err(refused);
            }
            _ => {}
        }
        Ok(None)
    }
}

struct Walk<'a> {
    growth: Growth,
    main_line: Game,
    /// `None` within a variation that has been cut.
    line: Option<Line>,
    is_main: bool,
    has_cut_line: bool,
    /// The node's values so far. Its comment may come before its move.
    values: Vec<(&'static str, &'a str)>,
}

impl Walk<'_> {
    fn end_node(&mut self) -> Result<(), ImportErrorKind> {
        let values = std::mem::take(&mut self.values);
        let Some(mut line) = self.line.take() else {
            return Ok(());
        };
        match values
            .iter()
            .try_for_each(|&(name, value)| self.play(&mut line, name, value))
        {
            Err(kind) if self.is_main => return Err(kind),
            Err(_) => self.has_cut_line = true,
            Ok(()) => {
                for (name, value) in values {
                    self.annotate(&line.tip, name, value);
                    self.growth.fits(MAX_MOVES)?;
                }
                self.line = Some(line);
            }
        }
        Ok(())
    }

    fn play(&mut self, line: &mut Line, name: &str, value: &str) -> Result<(), ImportErrorKind> {
        let Some(played) = line.read(name, value.trim(), self.is_main)? else {
            return Ok(());
        };
        line.plies += 1;
        let refused = |reason| ImportErrorKind::in_move(line.plies, value, reason);
        self.growth.play(&mut line.tip, played).map_err(refused)?;
        if self.is_main {
            self.main_line.play(played).map_err(refused)?;
        }
        Ok(())
    }

    /// A mark that is off the board is not worth a game, and is passed over.
    fn annotate(&mut self, tip: &Tip, name: &str, value: &str) {
        let shape = tip.position.board().shape();
        let (points, sign) = match name {
            "C" | "N" | "GC" => return self.growth.remark(tip.node, Remark::Comment(unescaped(value))),
            "LB" => {
                let (point, label) = value.split_once(':').unwrap_or_default();
                (point, Sign::Label(decoding::one_line(&unescaped(label))))
            }
            _ => match SHAPE_NAMES.into_iter().zip(Sign::SHAPES).find(|&(own, _)| own == name) {
                Some((_, sign)) => (value, sign),
                None => return,
            },
        };
        for cell in points::area(points, shape).unwrap_or_default() {
            self.growth.remark(tip.node, Remark::Sign(cell, sign.clone()));
        }
    }
}

/// The main line, the tree, and whether any variation was cut. `text` begins with a game whose brackets are sound.
pub(super) fn read(
    text: &str,
    start: Game,
    setup_values: usize,
    advance: &mut dyn FnMut(usize),
) -> Result<(Game, Tree, bool), ImportErrorKind> {
    let mut walk = Walk {
        growth: Growth::default(),
        line: Some(Line {
            tip: Tip::root(start.position()),
            plies: 0,
            has_passed: false,
            setup_values_due: setup_values,
        }),
        main_line: start,
        is_main: true,
        has_cut_line: false,
        values: Vec::new(),
    };
    let mut forks = Vec::new();
    let mut tokens = Tokens::new(text);
    while let Some(token) = tokens.next() {
        if let Token::Value(name, value) = token {
            walk.values.push((name, value));
            continue;
        }
        walk.end_node()?;
        advance(tokens.rest.len());
        match token {
            Token::Open => forks.push(walk.line.clone()),
            Token::Close if forks.len() > 1 => (walk.line, walk.is_main) = (forks.pop().flatten(), false),
            Token::Close => break,
            _ => {}
        }
    }
    Ok((walk.main_line, walk.growth.finish(), walk.has_cut_line))
}
