//! One run: the source is evaluated, its hooks hear the game so far, and then it is asked for what is wanted.

use serde::{Deserialize, Serialize};
use throughline_territory::{Action, Game, Kind, Offer, Side};

use crate::error::{Outcome, Stop};
use crate::eval::Machine;
use crate::hints::{flattened, hint};
use crate::reader::{Form, read};
use crate::trial::{play_out, trial_offer};
use crate::value::{Value, words_of};
use crate::world::World;
use crate::{ErrorKind, ScriptError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// The rest of the player's turn.
    Play,
    /// The same, once any heat map has been painted without a fault.
    Check,
    Advise {
        ranks: bool,
        heat: bool,
    },
    /// The earlier expressions are evaluated first, for what they define.
    Try {
        earlier: Vec<String>,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub source: String,
    /// The game's line. Without one, it is the [`sample_game`].
    pub line: Option<String>,
    pub can_scout: bool,
    pub wish: Request,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Work {
    /// Its answer is a `Result<Report, ScriptError>`.
    Run(Job),
    /// One contract of a trial. Its answer is the game's line, and any fault that stopped it.
    Trial { source: String, number: usize },
}

/// Actions are in words, as [`Action::write_all`] gives them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub actions: String,
    /// The best first.
    pub ranks: Vec<(String, f64)>,
    /// By node.
    pub heat: Vec<f64>,
    /// Of what was tried.
    pub value: String,
    pub said: Vec<String>,
}

/// What expressions are tried on with no contract at hand: the guided contract's board, early in a fight.
pub fn sample_game() -> Game {
    let contract = Offer {
        kind: Kind::Control,
        threat: 2,
        seed: 0,
    }
    .on(Offer::TRAINING.contract().board);
    let words = "claim:C wait claim:J claim:Z wait claim:E wait claim:H wait claim:G wait claim:F contest:G wait";
    let mut game = Game::new(0, contract);
    game.play_all(&Action::read_all(words).unwrap_or_default())
        .expect("the sample keeps to the rules");
    game
}

impl<'a> Machine<'a> {
    fn entry(&self, name: &str) -> Outcome<Value<'a>> {
        self.globals
            .get(name)
            .cloned()
            .ok_or_else(|| ErrorKind::Undefined(name.to_owned()).into())
    }

    fn eval_all(&mut self, forms: &'a [Form<'a>]) -> Outcome<Value<'a>> {
        forms.iter().try_fold(Value::nothing(), |_, form| self.eval(form, None))
    }

    /// Only what the hooks say of the latest round is kept.
    fn replay_hooks(&mut self) -> Outcome<()> {
        for moment in self.world.game.moments() {
            let phase = self.world.phase();
            if (moment.side(), moment.action) == (Side::Player, Action::Wait) {
                self.world.said.clear();
            }
            self.world.follow(&moment);
            if let (Ok(hook), Side::Opponent, Action::On(..)) =
                (self.entry("on-opponent-move"), moment.side(), moment.action)
            {
                let action = self.list(words_of(moment.action))?;
                self.call_entry(&hook, &[action])?;
            }
            if let (Ok(hook), true) = (self.entry("on-phase-change"), phase != self.world.phase()) {
                self.call_entry(&hook, &[Value::Keyword(self.world.phase())])?;
            }
        }
        Ok(())
    }

    fn call_entry(&mut self, function: &Value<'a>, arguments: &[Value<'a>]) -> Outcome<Value<'a>> {
        self.call(function, arguments).map_err(|stop| placed_in(function, stop))
    }

    fn measure(&mut self, name: &str, argument: Value<'a>) -> Outcome<f64> {
        let function = self.entry(name)?;
        self.call_entry(&function, &[argument])?
            .number()
            .map_err(|stop| placed_in(&function, stop))
    }

    fn heat(&mut self) -> Outcome<Vec<f64>> {
        self.world
            .board()
            .nodes()
            .iter()
            .map(|node| self.measure("heat", node.into()))
            .collect()
    }

    fn ranks(&mut self) -> Outcome<Vec<(Action, f64)>> {
        let mut ranks = Vec::new();
        self.entry("rank")?;
        for action in self.world.legal_moves() {
            let words = self.list(words_of(action))?;
            ranks.push((
                action,
                self.measure("rank", words).map_err(|stop| stop.while_ranking(action))?,
            ));
        }
        ranks.sort_by(|one, other| other.1.total_cmp(&one.1));
        Ok(ranks)
    }

    /// Gives the value, unless the turn was ended first, and the commands that were taken.
    fn commanding(
        &mut self,
        work: impl FnOnce(&mut Self) -> Outcome<Value<'a>>,
    ) -> Outcome<(Option<Value<'a>>, Vec<Action>)> {
        self.world.taken = Some(Vec::new());
        match (work(self), self.world.taken.take().unwrap_or_default()) {
            (Ok(value), taken) => Ok((Some(value), taken)),
            (Err(Stop::TurnOver), taken) => Ok((None, taken)),
            (Err(error), _) => Err(error),
        }
    }

    /// With no `turn`, the best-ranked move is played for as long as one ranks above 0.
    fn play(&mut self) -> Outcome<Vec<Action>> {
        let mut actions = Vec::new();
        if let (Err(_), Ok(_)) = (self.entry("turn"), self.entry("rank")) {
            while let Some(&(best, _)) = self.ranks()?.first().filter(|(_, rank)| *rank > 0.0) {
                actions.extend(self.world.take(best).then_some(best));
            }
        } else {
            // `turn` has no use for the ranks, but a `rank` that fails must not go unnoticed.
            if self.entry("rank").is_ok() {
                self.ranks()?;
            }
            actions = self
                .commanding(|machine| machine.call_entry(&machine.entry("turn")?, &[]))?
                .1;
        }
        actions.extend(self.world.take(Action::Wait).then_some(Action::Wait));
        Ok(actions)
    }

    fn grant(&mut self, wish: &Request, tried: &'a [Vec<Form<'a>>]) -> Outcome<Report> {
        let mut report = Report::default();
        match *wish {
            Request::Play => report.actions = Action::write_all(&self.play()?),
            Request::Advise { ranks, heat } => {
                if ranks {
                    report.ranks = self
                        .ranks()?
                        .into_iter()
                        .map(|(action, rank)| (action.to_string(), rank))
                        .collect();
                }
                if heat {
                    report.heat = self.heat()?;
                }
            }
            Request::Check => {
                if self.entry("heat").is_ok() {
                    self.heat()?;
                }
                report.actions = Action::write_all(&self.play()?);
            }
            Request::Try { .. } => {
                // Each begins from the real position.
                let position = self.world.position;
                let played = self.world.past.len();
                for forms in tried {
                    self.world.position = position;
                    self.world.said = Vec::new();
                    self.world.past.truncate(played);
                    let (value, actions) = self.commanding(|machine| machine.eval_all(forms))?;
                    report.value = value.as_ref().map(Value::shown).unwrap_or_default();
                    report.actions = Action::write_all(&actions);
                }
            }
        }
        Ok(Report {
            said: std::mem::take(&mut self.world.said),
            ..report
        })
    }
}

/// A fault with no place of its own, as in a function's result or its parameters, is put at the start of its last form.
fn placed_in(function: &Value, stop: Stop) -> Stop {
    match function {
        Value::Closure(closure) if let Some(last) = closure.body.last() => stop.at(last.location),
        _ => stop,
    }
}

fn with_hint<'a>(error: ScriptError, forms: impl IntoIterator<Item = &'a Form<'a>>) -> ScriptError {
    ScriptError {
        hint: hint(&error, &flattened(forms)),
        ..error
    }
}

pub fn run(source: &str, game: &Game, can_scout: bool, wish: &Request) -> Result<Report, ScriptError> {
    let read = |text, is_tried| read(text, is_tried).map_err(|error| with_hint(error, []));
    let forms = read(source, false)?;
    let mut tried = Vec::new();
    if let Request::Try { earlier, text } = wish {
        tried = earlier
            .iter()
            .chain([text])
            .map(|text| read(text, true))
            .collect::<Result<_, _>>()?;
    }
    // What is tried is not played, so scouting there would show the forecast for nothing.
    let mut machine = Machine::new(World::new(game, can_scout && tried.is_empty()));
    match machine
        .eval_all(&forms)
        .and_then(|_| machine.replay_hooks())
        .and_then(|()| machine.grant(wish, &tried))
    {
        Ok(report) => Ok(report),
        Err(Stop::Error(error)) => Err(with_hint(*error, tried.iter().rev().flatten().chain(&forms))),
        Err(Stop::TurnOver) => Ok(Report::default()),
    }
}

/// What the worker says to [`Work`]. Both are JSON.
pub fn answer(work: &str) -> Option<String> {
    match serde_json::from_str(work).ok()? {
        Work::Run(Job {
            source,
            line,
            can_scout,
            wish,
        }) => {
            let game = line.map_or_else(|| Some(sample_game()), |line| Game::from_line(&line).ok())?;
            serde_json::to_string(&run(&source, &game, can_scout, &wish)).ok()
        }
        Work::Trial { source, number } => {
            let mut game = Game::new(1, trial_offer(number).contract());
            let fault = play_out(&source, &mut game).err();
            serde_json::to_string(&(game.line(), fault)).ok()
        }
    }
}
