//! Lessons: positions, each with every move that does what its text asks.

use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// What the text asks, in a form that the engine can check the answers against.
    pub goal: String,
    pub game: Game,
    pub answers: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// A mode's first lesson has that mode's key.
    pub id: String,
    pub shelf: String,
    pub exercises: Vec<Exercise>,
}

impl Exercise {
    pub fn read(line: &str) -> Option<Exercise> {
        let mut parts = line.split('|').map(str::trim);
        let goal = parts.next()?.to_owned();
        let game = parts.next()?.parse::<Game>().ok()?;
        let answers = parts
            .next()?
            .split_whitespace()
            .map(|word| parse_move(game.setup().shape, word).ok());
        Some(Exercise {
            goal,
            answers: answers.collect::<Option<_>>()?,
            game,
        })
    }
}

pub fn read(text: &str) -> Option<Vec<Lesson>> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for line in crate::records(text) {
        match line.strip_prefix("lesson ").and_then(|rest| rest.split_once(' ')) {
            Some((id, shelf)) => lessons.push(Lesson {
                id: id.to_owned(),
                shelf: shelf.to_owned(),
                exercises: Vec::new(),
            }),
            None => lessons.last_mut()?.exercises.push(Exercise::read(line)?),
        }
    }
    Some(lessons).filter(|lessons| !lessons.is_empty() && lessons.iter().all(|lesson| !lesson.exercises.is_empty()))
}
