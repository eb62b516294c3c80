//! A tree of variations, kept as the line to each of its leaves. The main line is first.

use std::rc::Rc;

use throughline_rules::Game;

use crate::Cursor;

pub(crate) struct Variations(Vec<Rc<Game>>);

fn shared(one: &Game, other: &Game) -> usize {
    one.moves()
        .iter()
        .zip(other.moves())
        .take_while(|(one, other)| one == other)
        .count()
}

impl Variations {
    /// `kept` is what [`Variations::written`] gave, and counts only if `game` is among them.
    pub fn new(game: &Rc<Game>, kept: &[String]) -> Variations {
        let kept = Variations(kept.iter().filter_map(|line| line.parse().ok().map(Rc::new)).collect());
        if kept.holds(game) {
            kept
        } else {
            Variations(vec![Rc::clone(game)])
        }
    }

    /// Nothing while there is only the line that the address holds.
    pub fn written(&self) -> Vec<String> {
        self.0
            .iter()
            .filter(|_| self.0.len() > 1)
            .map(ToString::to_string)
            .collect()
    }

    pub fn main(&self) -> &Rc<Game> {
        &self.0[0]
    }

    pub fn holds(&self, game: &Rc<Game>) -> bool {
        self.0.contains(game)
    }

    pub fn shared_plies(&self, game: &Game) -> usize {
        shared(self.main(), game)
    }

    /// Each variation, and after how many moves it leaves the lines before it.
    pub fn side_lines(&self) -> impl Iterator<Item = (&Rc<Game>, usize)> {
        let fork = |index: usize| {
            self.0[..index]
                .iter()
                .map(|earlier| shared(earlier, &self.0[index]))
                .max()
                .unwrap_or(0)
        };
        (1..self.0.len()).map(move |index| (&self.0[index], fork(index)))
    }

    /// The line that begins with this game: one that is there, one that it lengthens, or a new one beside its nearest kin.
    pub fn add(&mut self, game: Game, keeps_main: bool) -> Rc<Game> {
        if let Some(known) = self.0.iter().find(|line| line.moves().starts_with(game.moves())) {
            return Rc::clone(known);
        }
        let game = Rc::new(game);
        let fixed = usize::from(keeps_main || self.main().outcome().is_some());
        match self
            .0
            .iter_mut()
            .skip(fixed)
            .find(|line| game.moves().starts_with(line.moves()))
        {
            Some(shorter) => *shorter = Rc::clone(&game),
            None => {
                let kin = (0..self.0.len())
                    .max_by_key(|&index| shared(&self.0[index], &game))
                    .unwrap_or(0);
                self.0.insert(kin + 1, Rc::clone(&game));
            }
        }
        game
    }

    /// Returns the place on the main line where it branched off.
    pub fn delete(&mut self, cursor: &Cursor) -> Cursor {
        let main = Rc::clone(self.main());
        self.0.retain(|line| *line == main || *line != cursor.game);
        Cursor {
            ply: shared(&main, &cursor.game).min(cursor.ply),
            game: main,
            mode: cursor.mode,
        }
    }
}
