//! Phones that are put down: nobody loses a game that they never began, or that both were lost from.

use pollster::block_on;
use throughline_protocol::api;
use throughline_protocol::live::{ClientFrame, Phase, PlayError, ServerFrame, Timing};
use throughline_protocol::social::Topic;
use throughline_rules::Seat;
use throughline_service::Kind;
use throughline_service::memory::Edge;

use crate::people::*;
use crate::support::*;

fn ranked(edge: &Edge) -> [Client<'_>; 2] {
    by_seat(paired(edge, "ranked/grid-6", [&account(edge), &account(edge)]))
}

fn has_no_record(client: &Client) -> bool {
    let record = record(client.edge, client.token.as_ref().unwrap());
    record.finished.is_empty() && record.standings.is_empty()
}

#[test]
fn a_host_whose_page_is_frozen_is_told_and_loses_no_time() {
    let edge = full_edge();
    let [host, guest] = [0; 2].map(|_| Person::guest(&edge));
    host.call(&subscription("https://push.test/host")).unwrap();
    let room = api::OpenRoom {
        opponent: None,
        terms: Default::default(),
        setup: "classic".into(),
        timing: Some(MINUTE),
        days: None,
        friend: None,
    };
    let code = host.call(&room).unwrap().code;
    let _frozen = host.join(&code);
    let mut waiting = guest.join(&code);
    if waiting.state().is_own_turn() {
        waiting.play("b2");
    }
    wait(&edge, HOUR, &[&waiting]);
    assert_eq!((host.topics(), edge.pushes.borrow().len()), (vec![Topic::Ready], 1));

    let mut pair = begun([host.join(&code), waiting]);
    assert_eq!(
        (pair[0].state().phase, pair[0].clocks(), host.topics()),
        (Phase::Playing, [60_000; 2], vec![])
    );
    wait(&edge, 61_000, &[&pair[0], &pair[1]]);
    assert!(pair[0].state().game.to_string().ends_with("timeout:1"));
}

#[test]
fn a_game_among_strangers_that_one_never_begins_is_void() {
    for (moves, late) in [(0, 0), (1, 1)] {
        let edge = edge();
        let mut pair = ranked(&edge);
        for _ in 0..moves {
            pair[0].play("a1");
        }
        let clocks = pair[0].clocks();
        wait(&edge, 44_999, &[&pair[0], &pair[1]]);
        assert_eq!(pair[0].state().phase, Phase::Playing);
        wait(&edge, 1, &[]);
        let state = pair[0].state();
        assert_eq!(
            (state.phase, state.seats[late].has_called_off, pair[0].clocks()),
            (Phase::Void, true, clocks)
        );
        assert!(pair.iter().all(has_no_record));
    }
}

#[test]
fn a_game_that_was_stored_with_its_clock_running_before_a_move_costs_nobody() {
    for is_room in [true, false] {
        let edge = edge();
        let [mut one, _] = if is_room {
            room(&edge, "classic", Some(MINUTE))
        } else {
            ranked(&edge)
        };
        let as_released =
            "UPDATE bout SET state = json_set(json_remove(state, '$.first_move_due_at'), '$.running_since', ?)";
        for (_, database) in edge
            .databases
            .borrow()
            .iter()
            .filter(|(object, _)| object.kind == Kind::Match)
        {
            database.execute(as_released, [edge.now.get() as i64]).unwrap();
        }
        edge.restart_after(1_000);
        wait(&edge, HOUR, &[]);
        let mut back = one.rejoin();
        back.play("a1");
        assert_eq!(back.state().phase, if is_room { Phase::Playing } else { Phase::Void });
    }
}

#[test]
fn before_both_have_moved_resigning_calls_the_game_off_and_no_draw_is_offered() {
    let edge = edge();
    let [mut one, two] = ranked(&edge);
    one.play("a1");
    one.send(ClientFrame::Draw);
    assert!(one.frames().contains(&ServerFrame::Refused {
        reason: PlayError::NotNow
    }));
    two.send(ClientFrame::Resign);
    assert!(one.state().phase == Phase::Void && has_no_record(&two));
}

#[test]
fn a_game_by_mail_that_one_never_begins_is_void_and_the_other_is_told() {
    let edge = edge();
    let people = Person::friends(&edge);
    let (code, [one, two]) = mail_game(&people, 1);
    one.mail(&code, 0, "b2");
    block_on(edge.advance(24 * HOUR));
    assert_eq!((one.game(&code).phase, one.topics()[0]), (Phase::Void, Topic::GameOver));
    assert_eq!(record(&edge, &two.token).finished, []);
}

#[test]
fn a_search_whose_page_has_gone_silent_is_not_paired() {
    let edge = edge();
    let mut frozen = Client::new(&edge, "ranked/grid-6", &account(&edge));
    wait(&edge, 10_000, &[]);
    let mut awake = Client::new(&edge, "ranked/grid-6", &account(&edge));
    wait(&edge, 4_000, &[&awake]);
    assert_eq!((frozen.found(), awake.found()), (None, None));
    wait(&edge, 1_000, &[&frozen, &awake]);
    assert!(awake.found().is_some());
}

#[test]
fn a_player_whose_opponent_never_came_goes_back_to_the_front() {
    let edge = edge();
    let search = |token: &str, level| Client::at_level(&edge, "casual/pente", Some(token), level);
    let token = account(&edge);
    let _frozen = search(&account(&edge), 1);
    let mut wronged = search(&token, 1).rejoin();
    let mut earlier = search(&account(&edge), 6);
    wait(&edge, 15_000, &[&wronged, &earlier]);
    assert_eq!(wronged.state().phase, Phase::Void);

    // The newcomer is as near to each of them as need be, and nearer to the one who searched earlier.
    let mut wronged = search(&token, 1);
    wait(&edge, 20_000, &[&wronged, &earlier]);
    let mut newcomer = search(&account(&edge), 4);
    assert!(newcomer.found().is_some() && newcomer.found() == wronged.found() && earlier.found().is_none());
}

#[test]
fn the_one_who_stayed_may_claim_after_a_time_that_fits_the_clock_or_go_on_waiting() {
    let timed = |seconds| Some(Timing { seconds, increment: 0 });
    for (timing, grace_ms) in [
        (None, 300_000),
        (timed(60), 45_000),
        (timed(1_200), 120_000),
        (timed(7_200), 300_000),
    ] {
        let edge = edge();
        let [mut one, mut two] = begun(room(&edge, "classic", timing));
        one.close();
        assert_eq!(two.state().seats[0].grace_ms, Some(grace_ms));
        wait(&edge, grace_ms - 1, &[&two]);
        two.send(ClientFrame::Claim);
        wait(&edge, 5_000, &[&two]);
        assert_eq!(two.state().phase, Phase::Playing);
        if timing.is_none() {
            wait(&edge, HOUR, &[&two]);
            let back = one.rejoin();
            two.send(ClientFrame::Claim);
            assert_eq!(two.state().phase, Phase::Playing);
            back.close();
            wait(&edge, grace_ms, &[&two]);
        }
        two.send(ClientFrame::Claim);
        assert_eq!(
            (two.state().phase, two.state().game.to_string()),
            (Phase::Forfeited, "classic a1 b1 resign:1".into())
        );
        assert_eq!(record(&edge, one.token.as_ref().unwrap()).finished[0].seat, Seat::One);
    }
}

#[test]
fn a_game_that_both_drop_from_is_void_however_far_apart_and_whatever_is_on_the_clock() {
    let cases = [
        (None, 3_000, true),
        (None, 50_000, true),
        (None, 4_000, false),
        (Some(12_000), 0, false),
    ];
    for (left_ms, gap_ms, closes) in cases {
        let edge = edge();
        let [mut one, two] = begun(ranked(&edge));
        let clock_ms = one.clocks()[0];
        wait(&edge, left_ms.map_or(0, |left_ms| clock_ms - left_ms), &[&one, &two]);
        closes.then(|| one.close());
        wait(&edge, gap_ms, &[&two]);
        closes.then(|| two.close());
        wait(&edge, clock_ms + 60_000, &[]);
        assert!(has_no_record(&one) && has_no_record(&two), "{left_ms:?} {gap_ms}");
        assert_eq!(one.rejoin().state().phase, Phase::Void);
    }
}

#[test]
fn two_friends_who_challenge_each_other_meet_in_one_room() {
    for is_first_seated in [true, false, true, false, true, false] {
        let edge = edge();
        let [ada, bo] = Person::friends(&edge);
        let hers = ada.challenge(&bo, None).unwrap();
        let seated = is_first_seated.then(|| ada.join(&hers));
        let his = bo.join(&bo.challenge(&ada, None).unwrap());
        let mut pair = [seated.unwrap_or_else(|| ada.join(&hers)), his].map(|mut client| {
            if client.found().is_some() {
                client.rejoin()
            } else {
                client
            }
        });
        assert_eq!(
            (pair[0].state().phase, pair[0].state().code),
            (Phase::Playing, pair[1].state().code)
        );
        assert!(ada.inbox().games.is_empty() && bo.inbox().games.is_empty());
    }
}
