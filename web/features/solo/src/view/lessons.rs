//! The list of lessons.

use throughline_board::BoardView;
use throughline_core::ui::{Block, Meter, Thumbnail, Tile};
use throughline_core::{Context, Icon, t};
use throughline_solo::lesson::Lesson;

use super::icon_tile;
use crate::Address;
use crate::content::all_lessons;

pub(crate) fn title(id: &str) -> String {
    t!(&format!("lesson-{id}"))
}

pub(crate) fn start(lesson: &Lesson) -> Address {
    Address::Lesson {
        id: lesson.id.clone(),
        step: 1,
    }
}

pub(crate) fn page(cx: &Context) -> Vec<Block> {
    let lessons = all_lessons(cx);
    let is_learnt = |lesson: &Lesson| cx.store.career.has_learnt(&lesson.id);
    let about = |lesson: &Lesson| {
        let mode = t!(&format!("mode-{}", lesson.exercises[0].game.setup().mode.key));
        t!("lessons-about", mode = mode, steps = lesson.exercises.len())
    };
    let hero = match lessons.iter().find(|lesson| !is_learnt(lesson)) {
        Some(next) => {
            icon_tile(Icon::Lesson, t!("journey-next", stage = title(&next.id)), about(next)).leading_to(start(next))
        }
        None => icon_tile(Icon::Trophy, t!("lessons-done"), t!("lessons-done-text")),
    };
    let meter = Meter::new(
        lessons.iter().filter(|lesson| is_learnt(lesson)).count() as u32,
        lessons.len() as u32,
    );
    let tile = |lesson: &Lesson| {
        let picture = Thumbnail::Board(BoardView::picture(&lesson.exercises[1 % lesson.exercises.len()].game));
        Tile {
            is_done: is_learnt(lesson),
            ..Tile::new(picture, title(&lesson.id), about(lesson)).leading_to(start(lesson))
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
