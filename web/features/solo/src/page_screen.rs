//! The solo game's pages. What they show comes from the player's progress.

use std::cell::Cell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use throughline_core::ui::{BlockPage, Button, SheetView};
use throughline_core::{Context, Input, Message, Preference, Recipient, Redraw, Route, Screen, ScreenView, t};

use crate::view::{arcade, collection, journey, learn, lessons, progress, puzzles, run};
use crate::{Action, Address};

#[derive(Serialize, Deserialize)]
pub enum SoloSheet {
    /// The briefing of the journey's stage with this id.
    Stage(String),
    AbandonRun,
}

/// An item of the collection to try on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub kind: Preference,
    pub name: &'static str,
}

impl From<Preview> for Input {
    fn from(preview: Preview) -> Input {
        Input::send(Recipient::Screen, preview)
    }
}

pub(crate) struct PageScreen {
    pub address: Address,
    pub previewed: Rc<Cell<Option<Preview>>>,
}

impl Screen for PageScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let page = |name, title, up: Route, blocks| BlockPage::screen(name, t!(title), up, blocks);
        match self.address {
            Address::Journey => BlockPage::tab("journey", t!("solo-journey"), journey::page(cx).unwrap_or_default()),
            Address::Learn => BlockPage::tab("learn", t!("tab-learn"), learn::page(cx)),
            Address::Lessons | Address::Lesson { .. } => {
                page("lessons", "solo-lessons", Route::learn(), lessons::page(cx))
            }
            Address::Puzzles | Address::Puzzle { .. } | Address::Daily(_) | Address::Rush => page(
                "puzzles",
                "solo-puzzles",
                Route::learn(),
                puzzles::page(cx).unwrap_or_default(),
            ),
            Address::Arcade => page("arcade", "solo-arcade", Route::home(), arcade::page(cx)),
            Address::Run => page("run", "run-title", Route::arcade(), run::page(cx)),
            Address::Progress => page("progress", "solo-progress", Route::profile(), progress::page(cx)),
            Address::Collection => BlockPage::tab(
                "collection",
                t!("solo-collection"),
                collection::page(cx, self.previewed.get()),
            ),
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        match cx.navigation.sheet()? {
            SoloSheet::Stage(id) => journey::briefing(cx, &id),
            SoloSheet::AbandonRun => {
                let abandon = Button::new(t!("run-abandon"), Input::from(Action::NewRun));
                Some(SheetView::question(
                    t!("run-abandon-title"),
                    t!("run-abandon-text"),
                    abandon,
                ))
            }
        }
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        match (message.read::<Action>(), message.read::<Preview>()) {
            (Some(action), _) => action.perform(cx),
            (_, Some(&preview)) => self.previewed.set(Some(preview)),
            (None, None) => return Redraw::No,
        }
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.watch_for_midnight();
    }
}
