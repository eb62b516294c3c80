//! A sitting as its history entry holds it, so that a reload takes it up where it stood.

use serde::{Deserialize, Serialize};
use throughline_progress::Day;

use super::Place;
use super::drill::{Beat, Drill};
use super::drilling::{Rush, Sitting};
use crate::App;
use crate::message::Step;

#[derive(Serialize, Deserialize)]
struct Bookmark {
    /// An entry keeps what it holds when its address is replaced.
    url: String,
    day: Day,
    found: usize,
    mistakes: u32,
    shows_hint: bool,
    rush: Option<Rush>,
}

impl Bookmark {
    /// `None` if there is nothing that opening the address afresh would lose.
    fn of(sitting: &Sitting) -> Option<Bookmark> {
        let is_rung_over = sitting.rush.as_ref().is_some_and(|rush| rush.rung.is_none());
        let is_open = |drill: &&Drill| drill.puzzle().is_some() && drill.beat != Beat::Solved && !is_rung_over;
        let drill = sitting.drill.as_ref().filter(is_open);
        let is_replying = drill.is_some_and(|drill| matches!(drill.beat, Beat::Replying(_)));
        let found = drill.map_or(0, |drill| drill.found() as usize + usize::from(is_replying));
        let (mistakes, shows_hint) =
            drill.map_or((0, false), |drill| (drill.mistakes, drill.shows_hint && !is_replying));
        let (url, day, rush) = (sitting.place.url(), sitting.day, sitting.rush.clone());
        (found > 0 || mistakes > 0 || rush.is_some()).then_some(Bookmark {
            url,
            day,
            found,
            mistakes,
            shows_hint,
            rush,
        })
    }
}

impl App {
    pub(super) fn bookmark(&mut self, sitting: &Sitting, step: &mut Step) {
        let text = Bookmark::of(sitting).and_then(|bookmark| serde_json::to_string(&bookmark).ok());
        self.navigation.show_sitting(text, step);
    }

    pub(super) fn bookmarked_sitting(&mut self, place: &Place, step: &Step) -> Option<Sitting> {
        let bookmark: Bookmark = serde_json::from_str(self.navigation.place.sitting.as_ref()?).ok()?;
        let Bookmark {
            day,
            found,
            mistakes,
            shows_hint,
            rush,
            ..
        } = Some(bookmark).filter(|own| own.url == place.url())?;
        let mut sitting = match rush {
            Some(rush) => self.rush_sitting(rush.resumed(step.now)),
            None => Sitting::new(place.clone(), day, self.open_drill(place, day)),
        };
        if let Some(drill) = sitting.drill.as_mut().filter(|drill| drill.beat == Beat::Asking) {
            drill.resume(found, shows_hint);
            drill.mistakes = drill.mistakes.max(mistakes);
        }
        Some(sitting)
    }
}
