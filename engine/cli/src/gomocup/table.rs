//! What a manager has told the engine: the board, the rule and the time.

use throughline_rules::{Cell, Game, Mode, Move, SIDES, Setup, Shape};

use super::point;
use crate::bot::Bot;

const EXACT_FIVE: u64 = 1;
const RUN: u8 = 5;
/// For a manager that names no time.
const USUAL_MS: u64 = 2_000;
/// Kept back for reading the board and writing the reply.
const SPARE_MS: u64 = 5;
/// A move may take this share of the time left in the match.
const MATCH_SHARE: u64 = 15;

#[derive(Clone, Default)]
pub struct Table {
    shape: Option<Shape>,
    /// In the order placed, and whether each is the engine's own.
    stones: Vec<(Cell, bool)>,
    /// Seeds each move, so that the games of a match differ.
    moves_made: u64,
    rule: u64,
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    nodes: Option<u64>,
}

impl Table {
    /// The protocol has no reply to a setting, so one that is unknown or wrong is passed over.
    pub fn note(&mut self, setting: &str) {
        let mut words = setting.split_whitespace();
        let (Some(key), Some(Ok(number))) = (words.next(), words.next().map(str::parse::<i64>)) else {
            return;
        };
        let number = number.max(0).unsigned_abs();
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = number,
            "timeout_turn" => self.turn_ms = Some(number),
            "timeout_match" => self.match_ms = Some(number),
            "time_left" => self.left_ms = Some(number),
            "max_node" => self.nodes = Some(number).filter(|&nodes| nodes > 0),
            _ => {}
        }
    }

    pub fn start(&mut self, width: &str, height: &str) -> Result<(), String> {
        let side = |text: &str| {
            text.trim()
                .parse::<u8>()
                .ok()
                .filter(|side| (RUN..=*SIDES.end()).contains(side))
        };
        let side = side(width).filter(|&width| Some(width) == side(height));
        self.shape = Some(Shape::square(
            side.ok_or(format!("the board must be a square of side {RUN} to {}", SIDES.end()))?,
        ));
        self.restart()
    }

    fn shape(&self) -> Result<Shape, String> {
        self.shape.ok_or_else(|| "START must come first".to_owned())
    }

    pub fn restart(&mut self) -> Result<(), String> {
        self.shape().map(|_| self.stones.clear())
    }

    fn find(&self, point: &str) -> Result<(Cell, Option<usize>), String> {
        let cell = point::read(self.shape()?, point).ok_or("that is not a cell of the board")?;
        Ok((cell, self.stones.iter().position(|&(taken, _)| taken == cell)))
    }

    pub fn place(&mut self, point: &str, is_own: bool) -> Result<(), String> {
        let (cell, None) = self.find(point)? else {
            return Err("that cell is taken".to_owned());
        };
        self.stones.push((cell, is_own));
        Ok(())
    }

    pub fn take_back(&mut self, point: &str) -> Result<(), String> {
        self.stones.remove(self.find(point)?.1.ok_or("that cell is empty")?);
        Ok(())
    }

    /// The engine is always X. Its last stone and the reply are played as moves, and all others are starting marks, so
    /// stones may come in any order and number.
    fn game(&self) -> Result<Game, String> {
        if self.rule & !EXACT_FIVE != 0 {
            return Err("only rules 0 (freestyle) and 1 (exact five) are played".to_owned());
        }
        let mode = Mode::by_key("gomoku-15").ok_or("there is no Gomoku")?;
        let (earlier, recent) = match self.stones.split_last_chunk() {
            Some((earlier, &[(own, true), (other, false)])) => (earlier, vec![own, other]),
            _ => (&self.stones[..], Vec::new()),
        };
        let marks = [true, false].map(|own| {
            earlier
                .iter()
                .filter(|stone| stone.1 == own)
                .map(|stone| stone.0)
                .collect()
        });
        let setup = Setup {
            shape: self.shape()?,
            exact: self.rule == EXACT_FIVE,
            marks,
            ..Setup::new(mode)
        };
        let mut game = Game::new(setup).map_err(|error| error.to_string())?;
        recent
            .into_iter()
            .try_for_each(|cell| game.play(Move::Place(cell)).map(drop))
            .map_err(|error| error.to_string())?;
        Ok(game)
    }

    /// A refusal leaves the board as it was.
    pub fn turn(&mut self, point: &str) -> Result<String, String> {
        self.place(point, false)?;
        self.reply()
            .inspect_err(|_| self.stones.truncate(self.stones.len() - 1))
    }

    pub fn reply(&mut self) -> Result<String, String> {
        // A match time of 0 means that there is no limit.
        let share = self
            .left_ms
            .or(self.match_ms)
            .filter(|_| self.match_ms != Some(0))
            .map(|left| left / MATCH_SHARE);
        let ms = self.turn_ms.unwrap_or(USUAL_MS).min(share.unwrap_or(u64::MAX));
        let bot = Bot {
            level: 6,
            style: None,
            nodes: self.nodes,
            ms: Some((ms - ms / 50).saturating_sub(SPARE_MS)),
        };
        let cell = bot
            .think(&self.game()?, self.moves_made)?
            .answer()
            .cells()
            .next()
            .ok_or("there is no cell to play")?;
        self.stones.push((cell, true));
        self.moves_made += 1;
        Ok(point::write(self.shape()?, cell))
    }
}
