//! The solo game's files.

use std::rc::Rc;

use throughline_core::{Asset, Context};
use throughline_solo::Dailies;
use throughline_solo::journey::{Journey, Stage};
use throughline_solo::lesson::{self, Lesson};

pub(crate) const SOLO_TEXT: Asset = Asset::Catalog("solo");
pub(crate) const RIVAL_TEXT: Asset = Asset::Catalog("rivals");
pub(crate) const LESSON_TEXT: Asset = Asset::Catalog("lessons");
pub(crate) const JOURNEY: Asset = Asset::File("journey", |text| Some(Rc::new(Journey::read(text)?)));
pub(crate) const DAILIES: Asset = Asset::File("dailies", |text| Some(Rc::new(Dailies::read(text)?)));
pub(crate) const LESSONS: Asset = Asset::File("lessons", |text| Some(Rc::new(lesson::read(text)?)));

pub(crate) fn all_lessons(cx: &Context) -> &[Lesson] {
    cx.content.get::<Vec<Lesson>>().map_or(&[], Vec::as_slice)
}

pub(crate) fn find_stage<'a>(cx: &'a Context, id: &str) -> Option<&'a Stage> {
    cx.content.get::<Journey>()?.stage(id)
}
