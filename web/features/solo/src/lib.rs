//! The solo game: the journey, puzzles, lessons, the arcade and their rewards.

mod action;
mod address;
mod banter;
mod content;
mod daily;
mod game_screen;
#[cfg(target_family = "wasm")]
mod html;
mod page_screen;
mod puzzle_screen;
mod rush;
mod shelves;
pub mod view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use throughline_core::{Asset, Context, Feature, Needs, RouteError, Screen, SoloGame};
use throughline_game::puzzle::PUZZLE_PACK;

use crate::banter::Banter;
use crate::content::{DAILIES, JOURNEY, LESSON_TEXT, LESSONS, RIVAL_TEXT, SOLO_TEXT, find_stage};
use crate::game_screen::GameScreen;
use crate::page_screen::PageScreen;
use crate::puzzle_screen::PuzzleScreen;

pub use action::Action;
pub use address::{Address, Daily};
pub use page_screen::{Preview, SoloSheet};

#[derive(Default)]
struct Solo {
    previewed: Rc<Cell<Option<Preview>>>,
    banter: Rc<RefCell<Banter>>,
}

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(Solo::default())
}

/// The journey's and the arcade's games have the address of any other, and are told by their session.
fn game_on_show(cx: &Context) -> Option<&SoloGame> {
    cx.store.session(cx.navigation.entry.session.as_ref()?)?.solo_game()
}

/// The briefing becomes a sheet over the plain map, so that closing it stays there.
fn open_named_briefing(cx: &mut Context) {
    let is_map = Address::of_route(&cx.navigation.route) == Some(Address::Journey);
    if let Some(id) = cx.navigation.route.query().name("stage").filter(|_| is_map) {
        cx.replace_route(Address::Journey);
        if find_stage(cx, &id).is_some() {
            cx.open_sheet(SoloSheet::Stage(id));
        }
    }
}

impl Feature for Solo {
    fn needs(&self, cx: &Context) -> Needs {
        let address = Address::of_route(&cx.navigation.route);
        let assets: &[Asset] = match (&address, game_on_show(cx)) {
            (Some(Address::Journey), _) | (None, Some(SoloGame::Stage(_))) => &[SOLO_TEXT, JOURNEY, RIVAL_TEXT],
            (Some(Address::Puzzles), _) => &[SOLO_TEXT, PUZZLE_PACK, DAILIES],
            (Some(Address::Puzzle { .. } | Address::Rush), _) => &[SOLO_TEXT, PUZZLE_PACK],
            // The pack gives a first rating.
            (Some(Address::Daily(_)), _) => &[SOLO_TEXT, DAILIES, PUZZLE_PACK],
            (Some(Address::Learn | Address::Lessons | Address::Lesson { .. }), _) => &[SOLO_TEXT, LESSONS, LESSON_TEXT],
            _ => &[SOLO_TEXT],
        };
        Needs {
            assets,
            progress: address.is_some(),
        }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        open_named_briefing(cx);
        Ok(match Address::of_route(&cx.navigation.route) {
            None => Box::new(GameScreen::open(Rc::clone(&self.banter), cx)?),
            Some(address @ (Address::Puzzle { .. } | Address::Daily(_) | Address::Rush | Address::Lesson { .. })) => {
                Box::new(PuzzleScreen::open(address, cx).ok_or(RouteError::NoSuchPage)?)
            }
            Some(address) => Box::new(PageScreen {
                address,
                previewed: Rc::clone(&self.previewed),
            }),
        })
    }
}
