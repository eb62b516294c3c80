//! The list of lessons.

use throughline_solo::lesson::Lesson;

use super::{Block, icon_tile};
use crate::solo::Place;
use crate::view::board::BoardView;
use crate::view::{Emblem, Meter, Tile};
use crate::{App, Icon, t};

pub(super) fn title(id: &str) -> String {
    t!(&format!("lesson-{id}"))
}

pub(super) fn start(lesson: &Lesson) -> Place {
    Place::Lesson {
        id: lesson.id.clone(),
        step: 1,
    }
}

pub(super) fn page(app: &App) -> Vec<Block> {
    let (lessons, is_learnt) = (&app.solo.library.lessons, |lesson: &Lesson| {
        app.saving.career.has_learnt(&lesson.id)
    });
    let about = |lesson: &Lesson| {
        let mode = t!(&format!("mode-{}", lesson.exercises[0].game.setup().mode.key));
        t!("lessons-about", mode = mode, steps = lesson.exercises.len())
    };
    let hero = match lessons.iter().find(|lesson| !is_learnt(lesson)) {
        Some(next) => {
            icon_tile(Icon::Lesson, t!("journey-next", stage = title(&next.id)), about(next)).leading(start(next))
        }
        None => icon_tile(Icon::Trophy, t!("lessons-done"), t!("lessons-done-text")),
    };
    let meter = Meter::new(
        lessons.iter().filter(|lesson| is_learnt(lesson)).count() as u32,
        lessons.len() as u32,
    );
    let tile = |lesson: &Lesson| {
        let picture = Emblem::Board(BoardView::picture(&lesson.exercises[1 % lesson.exercises.len()].game));
        Tile {
            is_done: is_learnt(lesson),
            ..Tile::new(picture, title(&lesson.id), about(lesson)).leading(start(lesson))
        }
    };
    let shelves = lessons.chunk_by(|one, next| one.shelf == next.shelf).flat_map(|shelf| {
        [
            Block::Heading(t!(&format!("course-{}", shelf[0].shelf))),
            Block::Tiles(shelf.iter().map(tile).collect()),
        ]
    });
    [Block::Hero(Tile {
        meter: Some(meter),
        ..hero
    })]
    .into_iter()
    .chain(shelves)
    .collect()
}
