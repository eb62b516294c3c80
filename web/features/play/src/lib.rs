//! Choosing a game, and playing it against a friend or a bot.

mod game;
#[cfg(target_family = "wasm")]
mod html;
pub mod modes;
pub mod new_game;

use throughline_core::{Context, Feature, MatchOptions, RouteError, Screen};
use throughline_game::LocalGame;

use crate::game::GameScreen;
use crate::modes::ModesScreen;
use crate::new_game::NewGameScreen;

struct Play;

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(Play)
}

impl Feature for Play {
    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        let path = cx.navigation.route.path();
        Ok(match path.split_once('/') {
            None => Box::new(ModesScreen),
            Some(("play", _)) => Box::new(GameScreen(LocalGame::open(cx)?)),
            Some((page, _)) => {
                let options = MatchOptions::of_route(&cx.navigation.route)?;
                Box::new(NewGameScreen {
                    options,
                    is_custom: page == "custom",
                })
            }
        })
    }
}
