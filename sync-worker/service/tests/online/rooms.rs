//! What friends can choose for a game, and allow each other in it.

use serde_json::json;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::GameCode;
use throughline_protocol::live::{
    ClientFrame, CloseReason, FRIENDLY_GAMES_A_DAY, Phase, PlayError, RoomTerms, ServerFrame, Timing, public_setup,
};
use throughline_protocol::social::{RelationshipChange, Topic};
use throughline_rules::clock::Pace;
use throughline_rules::{Mode, Seat};

use crate::people::*;
use crate::support::*;

fn open(host: &Person, setup: &str, terms: RoomTerms) -> Result<GameCode, ApiError> {
    host.call(&api::OpenRoom {
        terms,
        ..api::OpenRoom::new(setup, None)
    })
    .map(|room| room.code)
}

fn rated() -> api::OpenRoom {
    let mode = Mode::by_key("grid-6").unwrap();
    let terms = RoomTerms {
        is_rated: true,
        ..RoomTerms::default()
    };
    api::OpenRoom {
        terms,
        ..api::OpenRoom::new(
            &public_setup(mode, true).to_string(),
            Some(Timing::of(mode, Pace::Standard)),
        )
    }
}

fn resign_and_rematch(pair: [Client; 2]) -> [Client; 2] {
    let pair = begun(pair);
    pair[1].send(ClientFrame::Resign);
    pair.iter().for_each(|client| client.send(ClientFrame::Rematch));
    pair
}

#[test]
fn the_host_says_who_opens_and_a_handicap_follows_its_player_through_rematches() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    for host_opens in [true, false, true, false] {
        let terms = RoomTerms {
            host_opens: Some(host_opens),
            handicap: -2,
            ..RoomTerms::default()
        };
        let code = open(&ada, "grid-9", terms).unwrap();
        let mut pair = [ada.join(&code), bo.join(&code)];
        let marks = |client: &mut Client| {
            let state = client.state();
            state.game.setup().marks[state.you.unwrap().index()].len()
        };
        assert_eq!(
            (pair[0].state().you == Some(Seat::One), pair.each_mut().map(marks)),
            (host_opens, [0, 2])
        );
        let mut pair = resign_and_rematch(pair);
        assert_eq!(
            (pair[0].state().you == Some(Seat::One), pair.each_mut().map(marks)),
            (!host_opens, [0, 2])
        );
        pair[0].send(ClientFrame::Resign);
    }
    assert_eq!(
        open(
            &ada,
            "classic",
            RoomTerms {
                handicap: 3,
                ..RoomTerms::default()
            }
        ),
        Err(ApiError::BadRequest)
    );
}

#[test]
fn a_room_is_rated_only_on_a_ladders_terms_and_only_so_often() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    for call in [
        api::OpenRoom {
            timing: Some(MINUTE),
            ..rated()
        },
        api::OpenRoom {
            setup: "grid-6".into(),
            ..rated()
        },
        api::OpenRoom {
            timing: None,
            days: Some(1),
            ..rated()
        },
        api::OpenRoom {
            terms: RoomTerms {
                host_opens: Some(true),
                ..rated().terms
            },
            ..rated()
        },
    ] {
        assert_eq!(ada.call(&call), Err(ApiError::BadRequest), "{call:?}");
    }
    let code = ada.call(&rated()).unwrap().code;
    let mut pair = [ada.join(&code), bo.join(&code)];
    for _ in 0..=FRIENDLY_GAMES_A_DAY {
        wait(&edge, 5_000, &[&pair[0], &pair[1]]);
        pair = resign_and_rematch(pair);
    }
    assert_eq!(standing(&edge, &ada.token).games, FRIENDLY_GAMES_A_DAY);
    assert!(
        cases(&edge)
            .iter()
            .any(|case| case["cause"]["flag"]["kind"] == "win_trading")
    );
    pair[0].send(ClientFrame::Resign);
    let is_rated_with_newcomer = || {
        let code = ada.call(&rated()).unwrap().code;
        let mut pair = [ada.join(&code), Person::guest(&edge).join(&code)];
        let state = pair[1].state();
        pair[0].send(ClientFrame::Resign);
        (state.is_rated, state.is_past_rated_limit)
    };
    assert_eq!(is_rated_with_newcomer(), (false, true));
    wait(&edge, 24 * HOUR, &[]);
    assert_eq!(is_rated_with_newcomer(), (true, false));
}

#[test]
fn a_client_that_cannot_show_a_room_to_be_rated_is_told_to_update_before_it_is_seated() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let code = ada.call(&rated()).unwrap().code;
    let mut host = ada.join(&code);
    let mut old = Client::silent(&edge, &format!("match/{code}"));
    old.write(&json!({ "type": "hello", "version": 1, "token": bo.token }).to_string());
    assert_eq!(
        (old.last(), host.state().phase),
        (
            ServerFrame::Bye {
                reason: CloseReason::PleaseUpdate
            },
            Phase::Waiting
        )
    );
}

#[test]
fn a_takeback_needs_consent_and_undoes_the_askers_whole_turn() {
    let edge = edge();
    let mut pair = room(&edge, "classic", Some(MINUTE));
    for (ply, word) in ["a1", "b1", "a2", "b2"].into_iter().enumerate() {
        pair[ply % 2].play(word);
    }
    let [mut one, mut two] = pair;
    one.send(ClientFrame::Takeback);
    two.send(ClientFrame::DeclineTakeback);
    one.send(ClientFrame::Takeback);
    assert!(one.frames().contains(&ServerFrame::Refused {
        reason: PlayError::NotNow
    }));
    two.send(ClientFrame::Takeback);
    one.play("c3");
    one.send(ClientFrame::Takeback);
    assert_eq!(one.state().game.moves().len(), 5, "a move ends a wish");
    two.send(ClientFrame::Takeback);
    assert_eq!(one.state().game.to_string(), "classic a1 b1 a2 b2");
    one.send(ClientFrame::Takeback);
    two.send(ClientFrame::Takeback);
    assert_eq!(
        (two.state().game.to_string().as_str(), two.state().running),
        ("classic a1 b1", Some(Seat::One))
    );

    let tokens = [account(&edge), account(&edge)];
    let mut ranked = begun(paired(&edge, "ranked/grid-6", [&tokens[0], &tokens[1]]));
    ranked.iter().for_each(|client| client.send(ClientFrame::Takeback));
    assert_eq!(ranked[0].state().game.moves().len(), 2);
}

#[test]
fn time_is_given_to_the_opponent_and_the_score_counts_draws() {
    let edge = edge();
    let mut pair = begun(room(&edge, "classic", Some(MINUTE)));
    pair[0].send(ClientFrame::GiveTime);
    assert_eq!(pair[1].clocks(), [60_000, 75_000]);
    pair.iter().for_each(|client| client.send(ClientFrame::Draw));
    pair.iter().for_each(|client| client.send(ClientFrame::Rematch));
    let state = resign_and_rematch(pair)[0].state();
    assert_eq!(
        (state.round, state.draws, state.sides().unwrap().map(|side| side.wins)),
        (2, 1, [1, 0])
    );
}

#[test]
fn onlookers_are_let_in_and_sent_out_by_a_player() {
    let edge = edge();
    let mut pair = begun(room(&edge, "classic", None));
    let (code, private) = (
        pair[0].state().code,
        ServerFrame::Bye {
            reason: CloseReason::Private,
        },
    );
    assert_eq!(Client::watcher(&edge, &code).last(), private);
    pair[0].send(ClientFrame::Onlookers { are_welcome: true });
    let mut onlooker = Client::watcher(&edge, &code);
    assert_eq!((onlooker.state().game.moves().len(), pair[1].state().watchers), (2, 1));
    assert_eq!(call(&edge, "", &api::ListGames {}).unwrap().games, []);
    pair[1].send(ClientFrame::Onlookers { are_welcome: false });
    assert_eq!(onlooker.last(), private);
}

#[test]
fn a_stranger_can_be_challenged_unless_either_has_blocked_the_other() {
    let edge = edge();
    let [ada, bo] = [0; 2].map(|_| Person::guest(&edge));
    let challenge = |from: &Person, to: &Person| {
        from.call(&api::OpenRoom {
            opponent: Some(to.tag()),
            ..api::OpenRoom::new("pente", None)
        })
    };
    challenge(&ada, &bo).unwrap();
    assert_eq!(bo.topics(), [Topic::Challenge]);
    bo.wish(&ada, RelationshipChange::Block).unwrap();
    assert_eq!(
        [challenge(&ada, &bo), challenge(&bo, &ada)],
        [Err(ApiError::NotFound), Err(ApiError::NotFound)]
    );
    assert_eq!(bo.inbox().games, []);
}

#[test]
fn conditional_moves_are_secret_answer_at_once_and_lapse_when_play_leaves_them() {
    let edge = edge();
    let people = Person::friends(&edge);
    let (code, [one, two]) = begun_mail_game(&people, 1);
    let plan = |by: &Person, ply, lines: &[&str]| {
        let lines = lines.iter().map(|line| line.to_string()).collect();
        by.act(&code, ClientFrame::Plan { ply, lines }).play_error
    };
    assert_eq!(
        [plan(one, 2, &["a1 b1"]), plan(two, 1, &["a1 b1"])],
        [Some(PlayError::NotNow); 2]
    );
    for lines in [&["a3 b1"][..], &["a1"], &["a1 a2", "a1 b1"]] {
        assert_eq!(plan(two, 2, lines), Some(PlayError::IllegalMove), "{lines:?}");
    }
    assert_eq!(plan(two, 2, &["a1 a2 c1 b1", "A1 a2 b2 c1", "b1 b2"]), None);
    assert!(one.game(&code).seats.iter().all(|seat| seat.plans.is_empty()));
    assert_eq!(one.mail(&code, 2, "a1").state.game.to_string(), "classic a3 c3 a1 a2");
    assert_eq!(
        (two.game(&code).seats[1].plans.join(","), one.topics()[0]),
        ("c1 b1,b2 c1".into(), Topic::YourMove)
    );
    let state = one.mail(&code, 4, "b3").state;
    assert_eq!((state.game.moves().len(), two.game(&code).seats[1].plans.len()), (5, 0));
}
