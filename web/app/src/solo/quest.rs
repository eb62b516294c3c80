//! Games of the journey and the arcade: starting them, judging their own rules, and what their ends earn.

use std::fmt;

use throughline_progress::{Day, Deed, GameFact, Opponent, Trail, Venue};
use throughline_rules::{Ending, Seat};
use throughline_solo::Bout;
use throughline_solo::arcade::{self, Challenge, Gauntlet, Run};
use throughline_solo::banter::Moment;
use throughline_solo::journey::{RIVALS, Stage};

use super::Place;
use crate::message::Step;
use crate::play::{Controller, Session, Terms};
use crate::{App, Edit, MatchOptions, Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quest {
    Stage(String),
    Challenge(Day),
    /// The next game of the gauntlet, or the run, that has come this far.
    Gauntlet(Trail),
    Run(Trail),
}

impl Quest {
    pub(crate) fn of(session: &Session) -> Option<Quest> {
        let mut words = session.terms.as_ref()?.quest.split(' ');
        let (kind, name, steps) = (
            words.next()?,
            words.next()?,
            words.next().unwrap_or_default().to_owned(),
        );
        Some(match kind {
            "stage" => Quest::Stage(name.to_owned()),
            "challenge" => Quest::Challenge(Day(name.parse().ok()?)),
            "gauntlet" => Quest::Gauntlet(Trail {
                began: name.parse().ok()?,
                steps,
            }),
            "run" => Quest::Run(Trail {
                began: name.parse().ok()?,
                steps,
            }),
            _ => return None,
        })
    }
}

/// As a session stores it.
impl fmt::Display for Quest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Quest::Stage(id) => write!(out, "stage {id}"),
            Quest::Challenge(day) => write!(out, "challenge {}", day.0),
            Quest::Gauntlet(trail) => write!(out, "gauntlet {} {}", trail.began, trail.steps),
            Quest::Run(trail) => write!(out, "run {} {}", trail.began, trail.steps),
        }
    }
}

impl App {
    pub(crate) fn quest(&self) -> Option<Quest> {
        Quest::of(&self.controller.as_ref()?.session)
    }

    pub(crate) fn live_gauntlet(&self) -> Option<Gauntlet> {
        self.saving
            .career
            .gauntlet()
            .cloned()
            .map(Gauntlet)
            .filter(|gauntlet| gauntlet.lives() > 0)
    }

    pub(crate) fn stage(&self, id: &str) -> Option<&Stage> {
        self.solo.library.journey.as_ref()?.stage(id)
    }

    pub(crate) fn stage_in_play(&self) -> Option<&Stage> {
        let Quest::Stage(id) = self.quest()? else { return None };
        self.stage(&id)
    }

    pub(crate) fn bout(&self, quest: &Quest) -> Option<Bout> {
        match quest {
            Quest::Stage(id) => self.stage(id).map(|stage| stage.bout.clone()),
            &Quest::Challenge(day) => Some(Challenge::of(day).bout),
            Quest::Gauntlet(trail) => Gauntlet(trail.clone()).bout(),
            Quest::Run(trail) => Run::replay(trail).bout(),
        }
    }

    /// The game that was begun for it, and left.
    pub(crate) fn unfinished(&self, quest: &Quest) -> Option<&Session> {
        self.saving
            .sessions()
            .into_iter()
            .find(|session| session.is_under_way() && Quest::of(session).as_ref() == Some(quest))
    }

    pub(super) fn start_quest(&mut self, quest: &Quest, step: &mut Step) {
        // An old result, reached by Back or left open in another tab, must not bring a lost life back.
        if self.is_overtaken(quest) {
            return self.go(Route::Solo(Place::Arcade), None, step);
        }
        let Some(session) = self.unfinished(quest).cloned().or_else(|| self.new_session(quest)) else {
            return;
        };
        let (route, id) = (Route::Play(session.options.clone()), session.id.clone());
        // It takes the place of its briefing, or of the game before it, so that Back returns to the map or the arcade.
        let takes_place =
            self.navigation.place.sheet.is_some() || (self.controller.is_some() && self.navigation.place.has_parent);
        self.leave_game(step);
        match takes_place {
            true => self.navigation.replace_sheet_with(route, id, step),
            false => self.navigation.go(route, Some(id), step),
        }
        // Saved at once, since its address alone would open a plain game.
        self.controller = Some(Controller {
            is_dirty: true,
            ..Controller::new(session)
        });
    }

    fn is_overtaken(&self, quest: &Quest) -> bool {
        match quest {
            Quest::Gauntlet(trail) => self.saving.career.gauntlet() != Some(trail),
            Quest::Run(trail) => self.saving.career.run() != Some(trail),
            Quest::Stage(_) | Quest::Challenge(_) => false,
        }
    }

    /// A game goes when its run has been abandoned, or its gauntlet or run has gone on without it on another device.
    pub(super) fn drop_overtaken_games(&mut self, step: &mut Step) {
        let is_behind = |own: &Trail, current: Option<&Trail>| {
            current.is_some_and(|current| (current.began, current.steps.len()) > (own.began, own.steps.len()))
        };
        let is_moot = |session: &Session| match Quest::of(session).filter(|_| !session.is_over()) {
            Some(Quest::Gauntlet(trail)) => is_behind(&trail, self.saving.career.gauntlet()),
            Some(Quest::Run(trail)) => is_behind(&trail, self.saving.career.run()),
            _ => false,
        };
        let moot = self.saving.sessions().into_iter().filter(|session| is_moot(session));
        let moot = Vec::from_iter(moot.map(|session| session.id.clone()));
        if self
            .controller
            .as_ref()
            .is_some_and(|controller| is_moot(&controller.session))
        {
            self.leave_game(step);
            self.navigation.place.sheet = None;
            self.navigation.place.session = None;
            self.navigation.revise(Route::Solo(Place::Arcade), step);
        }
        moot.iter().for_each(|id| self.saving.discard_session(id, step));
    }

    fn new_session(&mut self, quest: &Quest) -> Option<Session> {
        let bout = self.bout(quest)?;
        let mut options =
            MatchOptions::from_setup(bout.setup, Opponent::Bot(bout.level)).edited(Edit::Style(bout.style))?;
        (options.pace, options.owner_opens) = (bout.pace, bout.seat == Seat::One);
        let is_replay = matches!(quest, Quest::Stage(id) if self.saving.career.stars(id) > 0);
        let terms = Terms {
            quest: quest.to_string(),
            bot_seed: (!is_replay).then_some(bout.seed),
            allows_hints: bout.allows_hints,
            allows_undo: bout.allows_undo,
            allows_restart: matches!(quest, Quest::Stage(_)),
        };
        Some(Session::on_terms(Session::new_id(&mut self.rng), options, terms))
    }

    /// Ends the game if the player has broken its stage's own rule.
    pub(crate) fn referee(&mut self, step: &mut Step) {
        let Some((rule, seat)) = self
            .stage_in_play()
            .and_then(|stage| Some((stage.bout.rule?, stage.bout.seat)))
        else {
            return;
        };
        if let Some(controller) = self.controller.as_mut().filter(|controller| controller.is_dirty) {
            controller.end(
                rule.is_broken(&controller.session.game, seat)
                    .then_some(Ending::Resign(seat)),
                step,
            );
        }
    }

    /// Records what the game that has just ended does for its quest, and returns where it was played.
    pub(crate) fn conclude_quest(&mut self, session: &Session, fact: &GameFact, step: &mut Step) -> Option<Venue> {
        let (quest, game) = (Quest::of(session)?, &session.game);
        let venue = if session.is_arcade() {
            Venue::Arcade
        } else {
            Venue::Journey
        };
        let deed = match quest {
            Quest::Stage(id) => {
                let stars = self
                    .stage(&id)
                    .map_or(0, |stage| stage.stars(game, fact.hints + fact.undos > 0));
                (stars > 0).then_some(Deed::Stage { id, stars })
            }
            Quest::Challenge(day) => {
                let (score, stars) = Challenge::of(day).result(game);
                if day < self.today {
                    self.saving.record_deed(Deed::LateChallenge { day: self.today }, step);
                }
                // A clock that has been put back must not make a later game the first.
                self.saving.career.challenge(day).is_none().then_some(Deed::Challenge {
                    day,
                    at: fact.at,
                    score,
                    stars,
                })
            }
            Quest::Gauntlet(trail) => Some(Gauntlet(trail.then(arcade::step_of(fact.verdict()))).deed()),
            Quest::Run(trail) => Some(Run::replay(&Run::after_fight(&trail, fact.verdict())).deed()),
        };
        deed.into_iter().for_each(|deed| self.saving.record_deed(deed, step));
        Some(venue)
    }

    /// Draws the rival's next line, if the game has moved on and there is something to say.
    pub(super) fn let_rival_speak(&mut self) {
        let (Some(stage), Some(controller)) = (self.stage_in_play(), &self.controller) else {
            return;
        };
        let (session, chapter, seat) = (&controller.session, stage.chapter, stage.bout.seat);
        let (game, heard) = (
            &session.game,
            (session.seed, session.game.moves().len(), session.is_over()),
        );
        let before = self.solo.heard.replace(heard);
        if before == Some(heard) {
            return;
        }
        let moment = Moment::of(game, seat);
        // A line stays through the rival's quick reply, and goes with the player's next move. A greeting stays true for longer.
        let is_greeting = self
            .solo
            .line
            .as_ref()
            .is_some_and(|line| line.contains(Moment::Start.word()));
        let has_moved_on = before.is_some_and(|(seed, plies, _)| seed == heard.0 && plies < heard.1);
        let lingers = has_moved_on && (is_greeting || game.movers().last() != Some(&seat));
        if moment.is_some() || !lingers {
            let line = |moment: Moment| {
                format!(
                    "{}-{}-{}",
                    RIVALS[chapter],
                    moment.word(),
                    self.solo.decks[chapter].draw(moment, &mut self.rng)
                )
            };
            self.solo.line = moment.map(line);
        }
    }
}
