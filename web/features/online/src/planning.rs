//! Making conditional moves: a line is played out for both sides, on a copy of a game by mail.

use throughline_board::BoardInput;
use throughline_core::{Context, Remote, Session};
use throughline_game::Match;
use throughline_protocol::live::{ClientFrame, MAX_PLAN_MOVES, MAX_PLANS, State, plans_contradict};
use throughline_rules::{Game, Seat};

pub(crate) struct Planning {
    /// How many moves the real game has.
    pub ply: usize,
    pub current: Match,
}

/// Whoever is to move is the player.
fn match_for(game: Game) -> Match {
    let mover = game.to_move().unwrap_or(Seat::One);
    let remote = Remote {
        names: Default::default(),
        is_watching: false,
        is_locked: false,
    };
    Match::new(Session::online(game, mover, None, remote))
}

impl Planning {
    pub fn new(game: &Game) -> Planning {
        Planning {
            ply: game.moves().len(),
            current: match_for(game.clone()),
        }
    }

    pub fn game(&self) -> &Game {
        &self.current.session.game
    }

    pub fn words(&self) -> Vec<String> {
        self.game().moves()[self.ply..]
            .iter()
            .map(|&played| self.game().word(played))
            .collect()
    }

    pub fn touch(&mut self, input: &BoardInput, cx: &mut Context) {
        if self.words().len() < MAX_PLAN_MOVES && self.current.touch(input, cx).is_some() {
            self.current = match_for(self.game().clone());
        }
    }

    pub fn undo(&mut self) {
        let plies = self.game().moves().len().saturating_sub(1).max(self.ply);
        self.current = match_for(self.game().rewound(plies));
    }

    /// The player's plans with this line, in place of any that it contradicts or goes on from. `None` if it cannot be kept.
    pub fn saved(&self, state: &State) -> Option<ClientFrame> {
        let (seat, words, movers) = (state.you?, self.words(), &self.game().movers()[self.ply..]);
        let stays = |line: &String| {
            let other = Vec::from_iter(line.split(' ').map(str::to_owned));
            !plans_contradict(&words, movers, &other, seat) && !words.starts_with(&other)
        };
        let mut lines = state.seats[seat.index()].plans.clone();
        lines.retain(stays);
        lines.push(words.join(" "));
        (movers.contains(&seat) && lines.len() <= MAX_PLANS).then_some(ClientFrame::Plan { ply: self.ply, lines })
    }
}
