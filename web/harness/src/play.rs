//! Playing a game through its screen.

use std::rc::Rc;

use throughline_board::{BoardInput, Pointer};
use throughline_core::ui::Listing;
use throughline_core::{MatchOptions, Route};
use throughline_feature_history::view::HistoryView;
use throughline_feature_play::new_game::NewGameView;
use throughline_game::GameView;
use throughline_protocol::bot;
use throughline_rules::notation::parse_cell;
use throughline_shell::Event;

use crate::{Device, Tab};

impl Device {
    pub fn games_stored(&self) -> usize {
        let history = self.open("history").screen::<HistoryView>();
        if let Listing::Ready(games) = &history.games {
            games.len()
        } else {
            0
        }
    }
}

impl Tab {
    /// As the button of the new-game form does.
    pub fn start_game(&mut self, options: &MatchOptions) {
        self.act(Route::new_game(options));
        self.send(self.screen::<NewGameView>().start.input.clone().unwrap());
    }

    pub fn tap(&mut self, name: &str, pointer: Pointer) {
        self.act(BoardInput::Press(
            parse_cell(self.play().board.layout.shape, name).unwrap(),
            pointer,
        ));
    }

    pub fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            self.tap(name, Pointer::Precise);
        }
    }

    pub fn bot_plays(&mut self, word: &str) {
        let job = self.job.take().unwrap().id;
        self.tell(Event::Bot(bot::Reply {
            job,
            word: Some(word.to_owned()),
            wins_in: None,
            news: Vec::new(),
        }));
        self.wait(1_000);
    }

    pub fn play(&self) -> Rc<GameView> {
        self.screen()
    }

    pub fn words(&self) -> String {
        self.play()
            .moves
            .iter()
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
