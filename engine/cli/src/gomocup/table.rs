//! The board that a manager has described, and the engine's move on it.

use throughline_ai::{Search, SharedTable};
use throughline_rules::{Cell, Family, Game, Mark, Move, SIDES, Seat, Setup, Shape};

use super::commands::Commands;
use super::point;
use super::settings::Settings;

const RUN: u8 = 5;

#[derive(Clone, Default)]
pub(super) struct Table {
    pub settings: Settings,
    pub shape: Option<Shape>,
    /// In the order placed, and whether each is the engine's own.
    pub stones: Vec<(Cell, bool)>,
    /// Seeds each search, so that the games of a match differ.
    searches: u64,
    /// What earlier moves' searches found, and the empty board and the threads that it is for.
    remembered: Option<(Setup, usize, SharedTable)>,
}

impl Table {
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
        self.forget();
        self.restart()
    }

    pub fn forget(&mut self) {
        self.remembered = None;
    }

    pub fn shape(&self) -> Result<Shape, String> {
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

    /// A bad stone leaves the table as it was.
    pub fn set_up(&mut self, stones: &[String]) -> Result<(), String> {
        let mut fresh = self.clone();
        fresh.restart()?;
        for stone in stones {
            match stone.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, owner @ ("1" | "2"))) => fresh.place(point, owner == "1")?,
                _ => return Err("a stone is X,Y,1 or X,Y,2".to_owned()),
            }
        }
        *self = fresh;
        Ok(())
    }

    /// Whoever placed the first stone has X.
    fn mark_of(&self, is_own: bool) -> Mark {
        let opens = self.stones.first().is_none_or(|&(_, is_first_own)| is_first_own);
        if is_own == opens { Mark::X } else { Mark::O }
    }

    /// These stones as starting marks, so that they may come in any order and number.
    fn start_with(&self, stones: &[(Cell, bool)], side: Mark) -> Result<Game, String> {
        let of_mark = |mark: Mark| {
            let held = stones.iter().filter(|&&(_, is_own)| self.mark_of(is_own) == mark);
            held.map(|&(cell, _)| cell).collect()
        };
        let setup = Setup {
            marks: Mark::BOTH.map(of_mark),
            turn: Seat::BOTH[side.index()],
            ..self.settings.setup(self.shape()?)?
        };
        Game::new(setup).map_err(|error| error.to_string())
    }

    /// The engine's last stone and the reply to it are played as moves where they can be, since they guide the search.
    fn game(&self) -> Result<Game, String> {
        let side = self.mark_of(true);
        if let Some((earlier, &[(own, true), (other, false)])) = self.stones.split_last_chunk() {
            let mut game = self.start_with(earlier, side)?;
            if [own, other].iter().all(|&cell| game.play(Move::Place(cell)).is_ok()) && game.outcome().is_none() {
                return Ok(game);
            }
        }
        self.start_with(&self.stones, side)
    }

    /// As Yixin-Board wants it. There are none while O is to move, or once the game is over.
    pub fn forbidden(&self) -> Result<String, String> {
        let shape = self.shape()?;
        let is_x_next = self
            .stones
            .last()
            .is_none_or(|&(_, is_own)| self.mark_of(is_own) == Mark::O);
        let has_fouls = self.settings.setup(shape)?.family() == Family::Renju && is_x_next;
        let game = self.start_with(&self.stones, Mark::X).ok().filter(|_| has_fouls);
        let cells = game.map(|game| game.position().forbidden()).unwrap_or_default();
        let points = cells.into_iter().map(|cell| point::place(shape, cell));
        Ok(format!(
            "FORBID {}.",
            String::from_iter(points.map(|[x, y]| format!("{x:02}{y:02}")))
        ))
    }

    /// A refusal leaves the board as it was.
    pub fn turn(&mut self, point: &str, commands: &mut Commands) -> Result<String, String> {
        self.place(point, false)?;
        self.reply(commands)
            .inspect_err(|_| self.stones.truncate(self.stones.len() - 1))
    }

    /// One of this many searches that share a turn's time.
    pub fn choose(&mut self, game: &Game, searches: u64, commands: &mut Commands) -> Result<Move, String> {
        let mut pace = self.settings.pace(searches);
        let mut bot = self.settings.master(&pace);
        let (setup, threads) = (self.settings.setup(self.shape()?)?, bot.limits.threads);
        self.remembered
            .take_if(|(earlier, earlier_threads, _)| (&*earlier, *earlier_threads) != (&setup, threads));
        let (.., table) = self
            .remembered
            .get_or_insert_with(|| (setup, threads, SharedTable::new(u64::MAX, threads)));
        table.grow_older();
        bot.aids.table = Some(table.clone());
        let is_stopped = |search: &Search| commands.asks_to_stop() || pace.is_enough(search.answer());
        let thought = bot.think_until(game, self.searches, is_stopped)?;
        self.searches += 1;
        Ok(thought.search.answer())
    }

    pub fn reply(&mut self, commands: &mut Commands) -> Result<String, String> {
        let played = self.choose(&self.game()?, 1, commands)?;
        let cell = played.cells().next().ok_or("there is no cell to play")?;
        self.stones.push((cell, true));
        Ok(point::write(self.shape()?, cell))
    }
}
