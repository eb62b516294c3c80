//! The mode picker.

use std::cmp::Reverse;

use throughline_board::samples;
use throughline_core::ui::Card;
use throughline_core::{Context, Screen, ScreenView, t};
use throughline_game::view::{FIRST_GAMES, custom_game_route, mode_card};
use throughline_rules::Mode;

#[derive(Clone, Debug, PartialEq)]
pub struct ModesView {
    /// Always three, so that nothing below it moves as it changes.
    pub first: Shelf,
    /// Every mode, by family.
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
        ScreenView::new(
            "modes",
            t!("tab-modes"),
            ModesView {
                first: first_shelf(cx),
                shelves,
            },
        )
    }
}

/// The modes last started on this device, then those most played on any, then a newcomer's.
fn first_shelf(cx: &Context) -> Shelf {
    let recent = cx.store.recent_options.iter().map(|options| options.setup().mode);
    let mut played = Vec::from_iter(cx.store.overview.iter().flat_map(|overview| &overview.totals.modes));
    played.sort_by_key(|(_, tally)| Reverse(tally.games));
    let own = Vec::from_iter(recent.chain(played.into_iter().filter_map(|(key, _)| Mode::by_key(key))));
    let title = t!(if own.is_empty() { "shelf-first" } else { "shelf-own" });
    let mut modes = Vec::new();
    for mode in own.into_iter().chain(FIRST_GAMES.into_iter().filter_map(Mode::by_key)) {
        if modes.len() < FIRST_GAMES.len() && !modes.contains(&mode) {
            modes.push(mode);
        }
    }
    Shelf {
        title,
        cards: modes.into_iter().map(|mode| mode_card(cx, mode)).collect(),
    }
}
