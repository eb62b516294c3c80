//! Conditional moves in a game by mail: "if they play this, I answer that".

use throughline_protocol::live::{MAX_PLAN_MOVES, MAX_PLANS, PlayError, plans_contradict};
use throughline_rules::Seat;

use super::state::Match;
use crate::error::Result;
use crate::event::context::EventContext;

impl Match {
    pub(super) fn plan(&mut self, seat: Seat, ply: usize, lines: &[String]) -> Option<PlayError> {
        if (ply, Some(seat.other())) != (self.game.moves().len(), self.game.to_move()) {
            return Some(PlayError::NotNow);
        }
        let Some(plans) = self.read_plans(seat, lines) else {
            return Some(PlayError::IllegalMove);
        };
        self.slots[seat.index()].plans = plans;
        None
    }

    /// Each line is legal and has a move of the seat's. No two give it different moves in one position.
    fn read_plans(&self, seat: Seat, lines: &[String]) -> Option<Vec<Vec<String>>> {
        let ply = self.game.moves().len();
        let mut plans: Vec<Vec<String>> = Vec::new();
        for line in lines {
            let mut game = self.game.clone();
            for word in line.split_whitespace().take(MAX_PLAN_MOVES + 1) {
                game.play_word(word).ok()?;
            }
            let words = Vec::from_iter(game.moves()[ply..].iter().map(|&played| game.word(played)));
            let movers = &game.movers()[ply..];
            let contradicts = |other: &Vec<String>| plans_contradict(&words, movers, other, seat);
            let is_too_much = words.len() > MAX_PLAN_MOVES || plans.len() == MAX_PLANS;
            if is_too_much || !movers.contains(&seat) || plans.iter().any(contradicts) {
                return None;
            }
            plans.push(words);
        }
        Some(plans)
    }

    /// After a move, keeps the rest of each line that foresaw it.
    pub(super) fn narrow_plans(&mut self) {
        let Some(word) = self.game.moves().last().map(|&played| self.game.word(played)) else {
            return;
        };
        for slot in &mut self.slots {
            slot.plans.retain_mut(|line| line.remove(0) == word && !line.is_empty());
        }
    }

    /// One planned move may set off another, of either player.
    pub(super) fn play_planned(&mut self, cx: &mut EventContext) -> Result<()> {
        while let Some(seat) = self.game.to_move()
            && let Some(word) = self.slots[seat.index()].plans.first().map(|line| line[0].clone())
            && self.play(cx, seat, &word, 0)?.is_none()
        {}
        Ok(())
    }
}
