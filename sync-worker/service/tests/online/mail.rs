use pollster::block_on;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::live::{ClientFrame, Phase, PlayError};
use throughline_protocol::social::Topic;
use throughline_service::push::Receipt;

use crate::people::*;
use crate::support::*;

#[test]
fn a_game_by_mail_runs_through_a_restart_a_reminder_and_a_timeout() {
    let edge = full_edge();
    let people = Person::friends(&edge);
    let (code, [one, two]) = begun_mail_game(&people, 2);
    two.call(&subscription("https://push.test/two")).unwrap();
    block_on(edge.advance(30 * HOUR));
    assert_eq!(one.mail(&code, 2, "b2").play_error, None);
    edge.restart_after(HOUR);
    block_on(edge.advance(35 * HOUR - 1));
    assert_eq!((two.topics()[0], edge.pushes.borrow().len()), (Topic::YourMove, 1));

    block_on(edge.advance(1_000));
    assert_eq!((two.topics()[0], edge.pushes.borrow().len()), (Topic::Reminder, 2));
    assert_eq!(two.inbox().notices[0].path(), format!("online/mail?id={code}"));
    block_on(edge.advance(12 * HOUR - 1_000));
    assert_eq!(one.game(&code).phase, Phase::Playing);

    block_on(edge.advance(1));
    let late = two.mail(&code, 3, "a1");
    assert_eq!(
        (late.play_error, late.state.game.to_string()),
        (Some(PlayError::NotNow), "classic a3 c3 b2 timeout:2".into())
    );
    assert_eq!((one.topics()[0], two.topics()[0]), (Topic::GameOver, Topic::GameOver));
    let record = record(&edge, &one.token);
    assert_eq!(
        (record.finished[0].game.to_string(), record.standings),
        ("classic a3 c3 b2 timeout:2".into(), vec![])
    );
    block_on(edge.advance(7 * 24 * HOUR));
    assert_eq!(
        (
            one.inbox().games,
            one.call(&api::Act {
                code,
                frame: ClientFrame::Resign
            })
            .err()
        ),
        (vec![], Some(ApiError::NotFound))
    );
}

#[test]
fn a_deadline_that_passes_while_the_server_is_down_is_put_back() {
    let edge = edge();
    let people = Person::friends(&edge);
    let (code, [one, _]) = mail_game(&people, 1);
    edge.restart_after(30 * HOUR);
    block_on(edge.advance(11 * HOUR));
    assert_eq!(one.mail(&code, 0, "b2").play_error, None);
}

#[test]
fn mail_goes_on_beside_a_live_game_and_takes_only_its_players_own_moves() {
    let edge = edge();
    let people = Person::friends(&edge);
    let mut live = paired(&edge, "casual/classic", [&people[0].token, &people[1].token]);
    let (code, [one, two]) = mail_game(&people, 3);
    let play_errors = [(two, 0, "a1"), (one, 0, "z9"), (one, 0, "a1"), (one, 0, "a1")]
        .map(|(who, ply, word)| who.mail(&code, ply, word).play_error);
    assert_eq!(
        play_errors,
        [
            Some(PlayError::NotYourTurn),
            Some(PlayError::IllegalMove),
            None,
            Some(PlayError::NotYourTurn)
        ]
    );
    assert_eq!(
        Person::guest(&edge)
            .call(&api::Act {
                code: code.clone(),
                frame: ClientFrame::Resign
            })
            .err(),
        Some(ApiError::NotFound)
    );
    assert_eq!(
        one.act(&live[0].state().code, ClientFrame::Resign).play_error,
        Some(PlayError::NotNow)
    );
    two.mail(&code, 1, "b2");
    one.act(&code, ClientFrame::Draw);
    assert_eq!(
        (
            two.topics()[0],
            two.act(&code, ClientFrame::Draw).state.phase,
            live[0].state().phase
        ),
        (Topic::DrawOffer, Phase::Over, Phase::Playing)
    );
    for days in [0, 4] {
        assert_eq!(one.challenge(two, Some(days)), Err(ApiError::BadRequest));
    }
}

#[test]
fn pushes_go_to_absent_players_at_listed_services_until_the_subscription_or_the_device_is_gone() {
    let edge = full_edge();
    let [ada, bo] = Person::friends(&edge);
    let pushed = || {
        ada.challenge(&bo, None).unwrap();
        block_on(edge.advance(1_000));
        Vec::from_iter(edge.pushes.take().into_iter().map(|post| post.url))
    };
    assert_eq!(
        bo.call(&subscription("https://other.test/1")).err(),
        Some(ApiError::UnknownPushService)
    );
    bo.call(&subscription("https://push.test/1")).unwrap();
    let listening = bo.listen();
    assert_eq!(pushed(), [""; 0]);
    listening.close();
    for (status, count) in [(500, 1), (410, 1), (201, 0)] {
        edge.push_receipt.set(Some(Receipt {
            status,
            retry_after_s: None,
        }));
        assert_eq!(pushed().len(), count, "{status}");
    }
    bo.call(&subscription("https://push.test/2")).unwrap();
    assert_eq!(pushed(), ["https://push.test/2"]);
    bo.call(&api::SignOut { device: None }).unwrap();
    assert_eq!(pushed(), [""; 0]);
}

#[test]
fn a_turn_of_several_steps_is_announced_once() {
    let edge = full_edge();
    let [host, guest] = Person::friends(&edge);
    let room = api::OpenRoom {
        opponent: None,
        terms: Default::default(),
        setup: "renju,opening=taraguchi10".into(),
        timing: None,
        days: Some(2),
        friend: Some(guest.code.clone()),
    };
    let code = host.call(&room).unwrap().code;
    guest.join(&code).close();
    let [one, two] = if host.game(&code).is_own_turn() {
        [host, guest]
    } else {
        [guest, host]
    };
    one.mail(&code, 0, "h8");
    two.mail(&code, 1, "take:o");
    two.mail(&code, 2, "h9");
    block_on(edge.advance(HOUR));
    one.call(&subscription("https://push.test/one")).unwrap();
    assert_eq!(one.mail(&code, 3, "take:x").play_error, None);
    block_on(edge.advance(HOUR));
    assert_eq!(edge.pushes.borrow().len(), 0);
    one.mail(&code, 4, "j10");
    two.mail(&code, 5, "take:x");
    block_on(edge.advance(HOUR));
    assert_eq!((one.topics()[0], edge.pushes.borrow().len()), (Topic::YourMove, 1));
}
