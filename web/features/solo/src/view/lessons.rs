//! The list of lessons.

use throughline_board::BoardView;
use throughline_core::ui::{Block, Meter, Thumbnail, Tile};
use throughline_core::{Context, t};
use throughline_solo::lesson::Lesson;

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

fn about(lesson: &Lesson) -> String {
    let mode = t!(&format!("mode-{}", lesson.exercises[0].game.setup().mode.key));
    t!("lessons-about", mode = mode, steps = lesson.exercises.len())
}

fn tile(lesson: &Lesson, cx: &Context) -> Tile {
    let picture = Thumbnail::Board(BoardView::picture(&lesson.exercises[1 % lesson.exercises.len()].game));
    Tile {
        is_done: cx.store.career.has_learnt(&lesson.id),
        ..Tile::new(picture, title(&lesson.id), about(lesson)).leading_to(start(lesson))
    }
}

/// The first that is not learnt, with how many are.
pub(crate) fn next_tile(cx: &Context) -> Tile {
    let lessons = all_lessons(cx);
    let waiting = Vec::from_iter(lessons.iter().filter(|lesson| !cx.store.career.has_learnt(&lesson.id)));
    let next = match waiting.first() {
        Some(next) => Tile {
            title: t!("journey-next", stage = title(&next.id)),
            ..tile(next, cx)
        },
        None => Tile::new(Thumbnail::Spot("won"), t!("lessons-done"), t!("lessons-done-text")),
    };
    Tile {
        meter: Some(Meter::new((lessons.len() - waiting.len()) as u32, lessons.len() as u32)),
        ..next
    }
}

pub(crate) fn page(cx: &Context) -> Vec<Block> {
    let lessons = all_lessons(cx);
    let shelves = lessons.chunk_by(|one, next| one.shelf == next.shelf).flat_map(|shelf| {
        [
            Block::Heading(t!(&format!("course-{}", shelf[0].shelf))),
            Block::Doors(shelf.iter().map(|lesson| tile(lesson, cx)).collect()),
        ]
    });
    [Block::Hero(next_tile(cx))].into_iter().chain(shelves).collect()
}
