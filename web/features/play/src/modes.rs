//! The mode picker.

use throughline_board::samples;
use throughline_core::ui::Card;
use throughline_core::{Context, Screen, ScreenView, t};
use throughline_game::view::{custom_game_route, mode_card};

#[derive(Clone, Debug, PartialEq)]
pub struct ModesView {
    pub shelves: Vec<Shelf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shelf {
    pub title: String,
    pub cards: Vec<Card>,
}

pub(crate) struct ModesScreen;

impl Screen for ModesScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let mut shelves = Vec::new();
        for (title, modes) in samples::families() {
            shelves.push(Shelf {
                title,
                cards: modes.map(|mode| mode_card(cx, mode)).collect(),
            });
        }
        if let (Some(board), Some(last)) = (samples::custom_sample(), shelves.last_mut()) {
            let input = custom_game_route(cx).into();
            last.cards.push(Card {
                board,
                title: t!("custom-title"),
                text: t!("custom-blurb"),
                input,
            });
        }
        ScreenView::new("modes", t!("tab-modes"), ModesView { shelves })
    }
}
