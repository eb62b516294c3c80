//! What a finished game leaves in the player's progress.

use throughline_core::{Context, Party, Session, SessionId, SoloGame};
use throughline_progress::{Deed, GameFact, Venue};
use throughline_rules::{Ending, Game};
use throughline_solo::arcade::{self, Challenge, Gauntlet, Run};

pub(crate) fn record_if_over(session: &Session, cx: &mut Context) -> Option<GameFact> {
    let mut fact = GameFact {
        feats: session.feats(),
        ..session.fact(&cx.step.now)?
    };
    if let Some(game) = session.solo_game() {
        fact.venue = Some(if session.is_arcade() {
            Venue::Arcade
        } else {
            Venue::Journey
        });
        for deed in arcade_deeds(game, &session.game, &fact, cx) {
            cx.store.record_deed(deed, &mut cx.step);
        }
    }
    cx.store.record(fact.entry(&session.game_id()), &mut cx.step);
    Some(fact)
}

/// A stage's stars need the journey's content, and are for its screen to record.
fn arcade_deeds(solo_game: &SoloGame, game: &Game, fact: &GameFact, cx: &Context) -> Vec<Deed> {
    match solo_game {
        SoloGame::Stage(_) => Vec::new(),
        &SoloGame::Challenge(day) => {
            let mut deeds = Vec::new();
            if day < cx.today {
                deeds.push(Deed::LateChallenge { day: cx.today });
            }
            // A clock that has been put back must not make a later game the first.
            if cx.store.career.challenge(day).is_none() {
                let (score, stars) = Challenge::of(day).result(game);
                deeds.push(Deed::Challenge {
                    day,
                    at: fact.at,
                    score,
                    stars,
                });
            }
            deeds
        }
        SoloGame::Gauntlet(trail) => vec![Gauntlet(trail.then(arcade::step_of(fact.verdict()))).deed()],
        SoloGame::Run(trail) => vec![Run::replay(&Run::after_fight(trail, fact.verdict())).deed()],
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
