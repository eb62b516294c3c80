//! What a finished game leaves in the player's progress.

use throughline_core::{Context, Party, Preference, Session, SessionId, SoloGame};
use throughline_progress::{GameFact, GameSource, Opponent, SoloFact};
use throughline_rules::{Ending, Game};
use throughline_solo::arcade::{self, Challenge, Gauntlet, Run};

pub(crate) fn record_if_over(session: &Session, cx: &mut Context) -> Option<GameFact> {
    let mut fact = GameFact {
        feats: session.feats(),
        friends: friends(session.options.opponent, cx),
        ..session.fact(&cx.step.now)?
    };
    if let Some(game) = session.solo_game() {
        fact.venue = Some(if session.is_arcade() {
            GameSource::Arcade
        } else {
            GameSource::Journey
        });
        for solo_fact in arcade_facts(game, &session.game, &fact, cx) {
            cx.store.record_solo_fact(solo_fact, &mut cx.step);
        }
    }
    cx.store.record(fact.entry(&session.game_id()), &mut cx.step);
    Some(fact)
}

/// Their names as they are today, since others may sit there tomorrow.
fn friends(opponent: Opponent, cx: &Context) -> Vec<String> {
    let count = match opponent {
        Opponent::Bot(_) => 0,
        Opponent::Friend => 1,
        Opponent::Table => 3,
    };
    let names = Vec::from_iter((1..=count).map(|player| cx.preference(Preference::Name(player)).to_owned()));
    if names.iter().all(String::is_empty) {
        Vec::new()
    } else {
        names
    }
}

/// A stage's stars need the journey's content, and are for its screen to record.
fn arcade_facts(solo_game: &SoloGame, game: &Game, fact: &GameFact, cx: &Context) -> Vec<SoloFact> {
    match solo_game {
        SoloGame::Stage(_) => Vec::new(),
        &SoloGame::Challenge(day) => {
            let mut solo_facts = Vec::new();
            if day < cx.today {
                solo_facts.push(SoloFact::LateChallenge { day: cx.today });
            }
            // A clock that has been put back must not make a later game the first.
            if cx.store.career.challenge(day).is_none() {
                let (score, stars) = Challenge::of(day).result(game);
                solo_facts.push(SoloFact::Challenge {
                    day,
                    at: fact.at,
                    score,
                    stars,
                });
            }
            solo_facts
        }
        SoloGame::Gauntlet(run_log) => vec![Gauntlet(run_log.then(arcade::step_of(fact.verdict()))).solo_fact()],
        SoloGame::Run(run_log) => vec![Run::replay(&Run::after_fight(run_log, fact.verdict())).solo_fact()],
    }
}

/// Throwing an arcade game away would be a free restart, so it is resigned.
pub fn discard_game(id: &SessionId, cx: &mut Context) {
    let Some(mut session) = cx.store.session(id).filter(|session| session.is_arcade()).cloned() else {
        return cx.store.discard_session(id, &mut cx.step);
    };
    if session.game.end(Ending::Resign(session.seat_of(Party::Owner))).is_ok() {
        record_if_over(&session, cx);
        cx.store.save_session(&mut session, &mut cx.step);
    }
}
