//! A doctrine on the board: its advice, its heat map, and the turns that it plays.

use std::collections::VecDeque;

use throughline_doctrine::{Job, Report, Wish};
use throughline_rules::Rng;
use throughline_territory::career::{SCOUTING_REPUTATION, Standing};
use throughline_territory::{Action, Game, Side};

use super::runner::{Answer, Runner};
use crate::message::Step;
use crate::saving::Saving;

/// Between its steps, which leaves time to pause it.
const PACE_MS: u64 = 350;
const CHOICE: &str = "doctrine";

/// Which doctrine this device uses, and what for.
#[derive(Default)]
pub(crate) struct Choice {
    pub key: String,
    pub advises: bool,
    pub paints: bool,
}

impl Choice {
    pub fn read(saving: &Saving) -> Choice {
        let mut words = saving.deck.get(CHOICE).map_or("", String::as_str).split(' ');
        Choice {
            key: words.next().unwrap_or_default().to_owned(),
            advises: words.next() == Some("true"),
            paints: words.next() == Some("true"),
        }
    }

    pub(super) fn keep(&self, saving: &mut Saving, step: &mut Step) {
        saving.keep_for_deck(
            CHOICE,
            Some(format!("{} {} {}", self.key, self.advises, self.paints)),
            step,
        );
    }
}

pub(crate) struct Orders {
    source: String,
    advice: Option<Wish>,
    can_scout: bool,
}

impl Orders {
    pub(super) fn new(source: String, &Choice { advises, paints, .. }: &Choice, standing: &Standing) -> Orders {
        let advice = (advises || paints).then_some(Wish::Advise {
            ranks: advises,
            heat: paints,
        });
        Orders {
            source,
            advice,
            can_scout: standing.peak >= SCOUTING_REPUTATION,
        }
    }

    fn job(&self, game: &Game, wish: Wish) -> Job {
        Job {
            source: self.source.clone(),
            line: Some(game.line()),
            can_scout: self.can_scout && wish == Wish::Play,
            wish,
        }
    }
}

#[derive(Default)]
pub(crate) struct Pilot {
    pub(super) advice: Runner,
    pub(super) play: Runner,
    pub is_playing: bool,
    /// Whether it stops only when told to, and not after one turn.
    goes_on: bool,
    /// What is left of its turn, and how many actions the game has before the first of those.
    plan: (VecDeque<Action>, usize),
    next_step_at: u64,
}

impl Pilot {
    pub(super) fn start(&mut self, goes_on: bool) {
        self.pause();
        (self.is_playing, self.goes_on) = (true, goes_on);
    }

    pub fn pause(&mut self) {
        (self.is_playing, self.play, self.plan) = Default::default();
    }

    /// What it last had to say, in playing or else in advising.
    pub fn answer(&self) -> Option<&Answer> {
        let played = self
            .play
            .latest
            .as_ref()
            .filter(|answer| self.is_playing || answer.is_err());
        played.or(self.advice.latest.as_ref()).or(self.play.latest.as_ref())
    }

    /// Its latest ranks and heat.
    pub fn report(&self) -> Option<&Report> {
        self.advice.latest.as_ref()?.as_ref().ok()
    }

    /// The best first, and only if they are for the position as it stands.
    pub fn ranks(&self, game: &Game) -> Vec<(Action, f64)> {
        let report = self
            .advice
            .answer()
            .and_then(|answer| answer.as_ref().ok())
            .filter(|_| is_to_move(game));
        report
            .iter()
            .flat_map(|report| &report.ranks)
            .filter_map(|(word, rank)| Some((Action::read_all(word)?.pop()?, *rank)))
            .collect()
    }

    /// Plays its next step if that is due, and says what it was.
    pub fn drive(
        &mut self,
        game: &mut Game,
        orders: Option<&Orders>,
        rng: &mut Rng,
        step: &mut Step,
    ) -> Option<Action> {
        let Some(orders) = orders.filter(|_| !game.is_over()) else {
            *self = Pilot::default();
            return None;
        };
        let played = (self.is_playing && is_to_move(game))
            .then(|| self.take_step(game, orders, rng, step))
            .flatten();
        match &orders.advice {
            Some(wish) if is_to_move(game) => _ = self.advice.ask(orders.job(game, wish.clone()), rng, step),
            Some(_) => {}
            None => self.advice = Runner::default(),
        }
        played
    }

    fn take_step(&mut self, game: &mut Game, orders: &Orders, rng: &mut Rng, step: &mut Step) -> Option<Action> {
        if self.plan.0.is_empty() || self.plan.1 != game.actions().len() {
            let answer = self.play.ask(orders.job(game, Wish::Play), rng, step)?;
            let actions = answer
                .as_ref()
                .ok()
                .and_then(|report| Action::read_all(&report.actions))
                .unwrap_or_default();
            (self.is_playing, self.next_step_at) = (!actions.is_empty(), step.now.steady + PACE_MS);
            self.plan = (actions.into(), game.actions().len());
        }
        let action = self.plan.0.pop_front_if(|_| self.next_step_at <= step.now.steady);
        if let Some(action) = action {
            self.is_playing = game.play(action).is_ok() && (self.goes_on || !self.plan.0.is_empty());
            (self.plan.1, self.next_step_at) = (game.actions().len(), step.now.steady + PACE_MS);
        }
        step.wake_at(self.next_step_at);
        action
    }
}

fn is_to_move(game: &Game) -> bool {
    !game.is_over() && game.position().mover == Side::Player
}
