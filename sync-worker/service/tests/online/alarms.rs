//! Alarms and letters: time passes for an object whatever has gone wrong, and no letter waits for another.

use pollster::block_on;
use throughline_protocol::api;
use throughline_protocol::live::{Phase, ServerFrame, Timing};
use throughline_protocol::tournament::EntryAction;
use throughline_service::Kind;

use crate::people::*;
use crate::support::*;

#[test]
fn a_later_wish_of_a_restarted_object_leaves_its_earlier_alarm() {
    let edge = full_edge();
    let [ada, bo] = Person::friends(&edge);
    bo.call(&subscription("https://push.test/1")).unwrap();
    ada.challenge(&bo, None).unwrap();
    edge.restart_after(0);
    let _later = Client::silent(&edge, &format!("inbox/{}", bo.id()));
    wait(&edge, 200, &[]);
    assert_eq!(edge.pushes.borrow().len(), 1);
}

#[test]
fn a_clock_still_falls_after_its_object_has_failed_at_every_alarm_for_an_hour() {
    let edge = edge();
    let people = Person::friends(&edge);
    let (code, [_, waiting]) = begun_mail_game(&people, 1);
    block_on(edge.advance(24 * HOUR - 1));
    edge.broken.set(Some(Kind::Match));
    block_on(edge.advance(HOUR));
    edge.broken.set(None);
    block_on(edge.advance(13 * HOUR));
    assert_eq!(waiting.game(&code).phase, Phase::Over);
}

#[test]
fn an_outage_gives_back_at_most_a_fifteenth_of_a_long_clock() {
    let edge = edge();
    let [mut one, mut two] = begun(room(
        &edge,
        "grid-6",
        Some(Timing {
            seconds: 240,
            increment: 0,
        }),
    ));
    one.play("f6");
    wait(&edge, 47_000, &[&one, &two]);
    edge.restart_after(3_000);
    let given_back = two.rejoin().clocks()[1] - (240_000 - 47_000);
    assert!(given_back <= 16_000, "{given_back}");
}

#[test]
fn an_arenas_pairings_are_opened_together() {
    let mut edge = edge();
    edge.has_latency = true;
    let id = call(&edge, "", &api::ListArenas {}).unwrap().arenas.remove(1).id;
    let players = [0; 16].map(|_| Person::guest(&edge));
    for player in &players {
        player
            .call(&api::Attend {
                id: id.clone(),
                intent: EntryAction::Enter,
            })
            .unwrap();
    }
    block_on(edge.advance(edge.settings.arena_every_ms - edge.now.get() % edge.settings.arena_every_ms));
    let mut clients = players.each_ref().map(|player| player.at(&format!("tournament/{id}")));
    edge.most_calls_at_once.set(0);
    wait(&edge, 2_000, &[]);
    assert!(clients.iter_mut().all(|client| {
        client
            .frames()
            .iter()
            .any(|frame| matches!(frame, ServerFrame::Go { .. }))
    }));
    assert_eq!(edge.most_calls_at_once.get(), 8);
}
