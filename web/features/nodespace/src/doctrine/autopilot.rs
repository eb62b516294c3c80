//! A doctrine on the board: its advice, its heat map, and the turns that it plays.

use std::collections::VecDeque;

use throughline_core::{Context, Step};
use throughline_doctrine::{Job, Report, Request};
use throughline_territory::career::{SCOUTING_REPUTATION, Standing};
use throughline_territory::{Action, Game, Side};

use crate::doctrine::job::{Answer, DoctrineJob};

/// Between its steps, which leaves time to pause it.
const PACE_MS: u64 = 350;
const CHOICE: &str = "nodespace.doctrine";

/// Which doctrine this device uses, and what for.
#[derive(Default)]
pub(crate) struct Choice {
    pub key: String,
    pub advises: bool,
    pub paints: bool,
}

impl Choice {
    pub fn read(cx: &Context) -> Choice {
        let text = cx.store.local.get(CHOICE).unwrap_or_default();
        let mut words = text.split(' ');
        Choice {
            key: words.next().unwrap_or_default().to_owned(),
            advises: words.next() == Some("true"),
            paints: words.next() == Some("true"),
        }
    }

    pub(crate) fn save(&self, cx: &mut Context) {
        let text = format!("{} {} {}", self.key, self.advises, self.paints);
        cx.store.local.set(CHOICE, Some(text), &mut cx.step);
    }
}

pub(crate) struct Program {
    source: String,
    advice: Option<Request>,
    can_scout: bool,
}

impl Program {
    pub(crate) fn new(source: String, &Choice { advises, paints, .. }: &Choice, standing: &Standing) -> Program {
        let advice = (advises || paints).then_some(Request::Advise {
            ranks: advises,
            heat: paints,
        });
        Program {
            source,
            advice,
            can_scout: standing.peak >= SCOUTING_REPUTATION,
        }
    }

    fn job(&self, game: &Game, wish: Request) -> Job {
        Job {
            source: self.source.clone(),
            line: Some(game.line()),
            can_scout: self.can_scout && wish == Request::Play,
            wish,
        }
    }
}

#[derive(Default)]
pub(crate) struct Autopilot {
    pub(crate) advice: DoctrineJob,
    pub(crate) play: DoctrineJob,
    pub is_playing: bool,
    /// Whether it stops only when told to, and not after one turn.
    goes_on: bool,
    /// What is left of its turn, and how many actions the game has before the first of those.
    plan: (VecDeque<Action>, usize),
    next_step_at: u64,
}

impl Autopilot {
    pub(crate) fn start(&mut self, goes_on: bool) {
        self.pause();
        self.is_playing = true;
        self.goes_on = goes_on;
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
        self.play = DoctrineJob::default();
        self.plan = Default::default();
    }

    /// What it last had to say, in playing or else in advising. A fault in either comes before all else.
    pub fn answer(&self) -> Option<&Answer> {
        let (played, advised) = (self.play.latest.as_ref(), self.advice.latest.as_ref());
        let fault = played.into_iter().chain(advised).find(|answer| answer.is_err());
        fault.or(played.filter(|_| self.is_playing)).or(advised).or(played)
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
    pub fn tick(&mut self, game: &mut Game, program: Option<&Program>, step: &mut Step) -> Option<Action> {
        let Some(program) = program.filter(|_| !game.is_over()) else {
            *self = Autopilot::default();
            return None;
        };
        self.advice.read_reply();
        let played = if self.is_playing && is_to_move(game) {
            self.take_step(game, program, step)
        } else {
            None
        };
        match &program.advice {
            Some(wish) if is_to_move(game) => _ = self.advice.ask(program.job(game, wish.clone()), step),
            Some(_) => {}
            None => self.advice = DoctrineJob::default(),
        }
        played
    }

    fn take_step(&mut self, game: &mut Game, program: &Program, step: &mut Step) -> Option<Action> {
        if self.plan.0.is_empty() || self.plan.1 != game.actions().len() {
            let answer = self.play.ask(program.job(game, Request::Play), step)?;
            let actions = answer
                .as_ref()
                .ok()
                .and_then(|report| Action::read_all(&report.actions))
                .unwrap_or_default();
            self.is_playing = !actions.is_empty();
            self.next_step_at = step.now.steady + PACE_MS;
            self.plan = (actions.into(), game.actions().len());
        }
        let action = self.plan.0.pop_front_if(|_| self.next_step_at <= step.now.steady);
        if let Some(action) = action {
            self.is_playing = game.play(action).is_ok() && (self.goes_on || !self.plan.0.is_empty());
            self.plan.1 = game.actions().len();
            self.next_step_at = step.now.steady + PACE_MS;
        }
        step.wake_at(self.next_step_at);
        action
    }
}

fn is_to_move(game: &Game) -> bool {
    !game.is_over() && game.position().mover == Side::Player
}
