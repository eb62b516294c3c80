use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use pollster::block_on;
use serde_json::{Value, json};
use throughline_fair::simulation::play;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::live::{ClientFrame, CloseReason, Emote, Phase, ServerFrame, public_setup, searchable};
use throughline_protocol::social::{PlayerRef, RelationshipChange, ReportReason, Topic};
use throughline_rules::Rng;
use throughline_service::Settings;
use throughline_service::gateway::{Request, Response};
use throughline_service::memory::Edge;

use crate::people::*;
use crate::support::*;

fn sanction(edge: &Edge, name: &str, measure: Value, hours: Option<u32>) -> Value {
    let case = &admin(edge, "open", json!({ "player": name }))["case"];
    admin(
        edge,
        "decide",
        json!({ "case": case, "measure": measure, "hours": hours, "reason": "Rude" }),
    )
}

fn page(edge: &Edge, path: &str, password: &str, change: impl FnOnce(&mut Request)) -> Response {
    let authorization = format!("Basic {}", STANDARD.encode(format!("any:{password}")));
    let mut request = Request {
        method: "GET".into(),
        path: path.into(),
        host: "example.org".into(),
        authorization,
        ..Request::default()
    };
    change(&mut request);
    block_on(edge.answer(&request))
}

#[test]
fn the_admin_api_and_page_are_absent_without_a_long_token_and_closed_without_the_right_one() {
    let mut edge = edge();
    for (token, statuses) in [(&ADMIN[1..], [404; 4]), (ADMIN, [200, 401, 200, 401])] {
        edge.settings = Settings::read(|name| (name == "ADMIN_TOKEN").then(|| token.into())).unwrap();
        let ask = |token: &str| block_on(edge.post("api/v1/admin/queue", token, b"{}".into())).status;
        let look = |token: &str| page(&edge, "api/admin", token, |_| ()).status;
        assert_eq!([ask(token), ask(&account(&edge)), look(token), look("")], statuses);
    }
    assert_eq!(
        (0..40).position(|_| page(&edge, "api/admin", "guess", |_| ()).status == 429),
        Some(28)
    );
}

#[test]
fn a_report_keeps_its_game_and_its_words_stay_text_and_another_site_cannot_post_a_decision() {
    let edge = full_edge();
    let [ada, bo] = Person::friends(&edge);
    let [mut one, two] = begun(by_seat(paired(&edge, "casual/classic", [&ada.token, &bo.token])));
    two.send(ClientFrame::Resign);
    let report = api::Report {
        whom: PlayerRef::Opponent(one.state().code),
        complaint: ReportReason::Conduct,
        text: "<script>é".into(),
    };
    for _ in 0..2 {
        assert!(ada.call(&report).is_ok());
    }
    assert_eq!(
        ada.call(&api::Report {
            text: "a".repeat(1_001),
            ..report
        })
        .err(),
        Some(ApiError::RequestTooLarge)
    );
    block_on(edge.advance(48 * HOUR));

    let file = admin(&edge, "case", json!({ "case": 1 }));
    assert_eq!((cases(&edge).len(), &file["case"]["player"]["name"]), (1, &json!("Bo")));
    assert_eq!(
        [&file["games"][0]["game"], &file["history"][0]["game"]],
        ["classic a1 b1 resign:2"; 2]
    );
    let shown = page(&edge, "api/admin/case/1", ADMIN, |request| {
        request.accept_language = "it, fa-IR;q=0.8".into()
    })
    .body;
    assert!(
        shown.contains("&lt;script&gt;é") && !shown.contains("<script") && shown.contains(r#"lang="fa" dir="rtl""#)
    );
    for (origin, status) in [("https://example.com", 403), ("", 403), ("https://example.org", 303)] {
        assert_eq!(cases(&edge).len(), 1);
        let post = |request: &mut Request| {
            (request.method, request.origin, request.body) = ("POST".into(), origin.into(), b"measure=dismiss".into())
        };
        assert_eq!(page(&edge, "api/admin/case/1", ADMIN, post).status, status);
    }
    assert_eq!((cases(&edge), bo.topics()), (vec![], vec![]));
}

#[test]
fn a_mute_takes_hold_in_a_running_game_and_ends_by_itself() {
    let edge = full_edge();
    let [ada, bo] = Person::friends(&edge);
    let eve = Person::guest(&edge);
    let [mut hers, his] = paired(&edge, "casual/classic", [&ada.token, &bo.token]);
    his.send(ClientFrame::Emote { emote: Emote::Hello });
    sanction(&edge, "bo", json!("mute"), Some(2));
    his.send(ClientFrame::Emote { emote: Emote::Oops });
    assert_eq!(
        hers.frames()
            .iter()
            .filter(|frame| matches!(frame, ServerFrame::Emote { .. }))
            .count(),
        1
    );
    assert_eq!(
        (bo.topics(), bo.inbox().sanctions[0].reason.as_str()),
        (vec![Topic::Sanction], "Rude")
    );
    block_on(edge.advance(2 * HOUR - 1));
    assert_eq!(bo.wish(&eve, RelationshipChange::Befriend).err(), Some(ApiError::Muted));
    block_on(edge.advance(1));
    assert_eq!(bo.wish(&eve, RelationshipChange::Befriend).unwrap().sanctions, []);
}

#[test]
fn a_suspension_ends_play_until_it_is_revoked_but_not_sync_export_or_deletion() {
    let edge = full_edge();
    let [ada, bo] = Person::friends(&edge);
    let [mut hers, mut his] = begun(paired(&edge, "casual/classic", [&ada.token, &bo.token]));
    sanction(&edge, &bo.code, json!("suspend"), None);
    let bye = ServerFrame::Bye {
        reason: CloseReason::Suspended,
    };
    assert_eq!(
        (hers.state().game.outcome().unwrap().winner, his.last()),
        (hers.state().you, bye.clone())
    );
    block_on(edge.advance(1_000 * HOUR));
    assert_eq!(
        (bo.at("ranked/grid-6").last(), bo.challenge(&ada, None)),
        (bye, Err(ApiError::Suspended))
    );
    assert!(
        bo.call(&api::Sync {
            cursor: 0,
            push: vec![]
        })
        .is_ok()
    );
    assert_eq!(
        bo.call(&api::Export {}).unwrap()["moderation"]["sanctions"][0]["measure"],
        "suspend"
    );
    admin(&edge, "revoke", json!({ "sanction": 1 }));
    assert_eq!(bo.at("ranked/grid-6").last(), ServerFrame::Searching);
    sanction(&edge, "Bo", json!("suspend"), None);
    assert_eq!(
        bo.call(&api::Delete {
            password: PASSWORD.into()
        }),
        Ok(api::Done {})
    );
}

/// Twelve drawn games, which list both players and raise no flag.
fn place(edge: &Edge, people: &[Person; 2]) {
    for _ in 0..12 {
        begun(paired(edge, "ranked/grid-6", [&people[0].token, &people[1].token]))
            .iter()
            .for_each(|client| client.send(ClientFrame::Draw));
        wait(edge, 46_000, &[]);
    }
}

fn ladder(edge: &Edge) -> Vec<String> {
    let players = call(
        edge,
        "",
        &api::ReadLadder {
            mode: "grid-6".into(),
            season: None,
            page: 0,
        },
    )
    .unwrap()
    .players;
    let mut names = Vec::from_iter(players.into_iter().map(|player| player.name.unwrap()));
    names.sort();
    names
}

#[test]
fn a_new_name_is_what_friends_searches_and_the_ladder_show_while_the_old_one_still_signs_in() {
    let edge = full_edge();
    let people = Person::friends(&edge);
    place(&edge, &people);
    let seen = || {
        (
            people[0].inbox().contacts[0].player.name.clone().unwrap(),
            ladder(&edge)[1].clone(),
            people[0].finds("Bo").len(),
        )
    };
    assert_eq!(
        sanction(&edge, "Bo", json!({ "rename": "ada" }), None)["error"],
        "name_taken"
    );
    sanction(&edge, "Bo", json!({ "rename": "Robin" }), Some(1));
    assert_eq!(
        (seen(), people[0].finds("rob").len()),
        (("Robin".into(), "Robin".into(), 0), 1)
    );
    assert!(
        call(
            &edge,
            "",
            &api::SignIn {
                name: "Bo".into(),
                password: PASSWORD.into(),
                device: String::new(),
                holds: None
            }
        )
        .is_ok()
    );
    block_on(edge.advance(HOUR));
    assert_eq!(seen(), ("Bo".into(), "Bo".into(), 1));
}

#[test]
fn a_name_that_a_moderator_gave_is_taken_for_as_long_as_it_is_shown() {
    let edge = full_edge();
    let _people = Person::friends(&edge);
    let stranger = Person::guest(&edge);
    sanction(&edge, "Bo", json!({ "rename": "Robin" }), Some(1));
    let register = || {
        stranger
            .call(&api::Register {
                name: "ROBIN".into(),
                password: PASSWORD.into(),
            })
            .err()
    };
    assert_eq!(register(), Some(ApiError::NameTaken));
    assert_eq!(
        sanction(&edge, "Ada", json!({ "rename": "robin" }), None)["error"],
        "name_taken"
    );
    block_on(edge.advance(HOUR));
    assert_eq!(register(), None);
}

#[test]
fn a_challenge_to_a_suspended_friend_is_called_off_at_once() {
    let edge = full_edge();
    let [ada, bo] = Person::friends(&edge);
    sanction(&edge, "Bo", json!("suspend"), None);
    for days in [None, Some(1)] {
        let state = ada.join(&ada.challenge(&bo, days).unwrap()).state();
        assert_eq!(
            (state.phase, state.sides().unwrap()[1].has_called_off),
            (Phase::Void, true)
        );
    }
    assert!(bo.inbox().games.is_empty() && bo.topics() == [throughline_protocol::social::Topic::Sanction]);
}

#[test]
fn a_serious_flag_unlists_a_player_and_withholds_a_title_until_a_person_decides() {
    let edge = full_edge();
    let people = Person::friends(&edge);
    place(&edge, &people);
    for _ in 0..4 {
        assert_eq!((ladder(&edge).len(), cases(&edge)), (2, vec![]));
        ranked_win(&edge, &people[0].token, &people[1].token);
        wait(&edge, 46_000, &[]);
    }
    let open = cases(&edge);
    let mut kinds = Vec::from_iter(
        open.iter()
            .map(|case| format!("{} {}", case["player"]["name"], case["cause"]["flag"]["kind"]).replace('"', "")),
    );
    kinds.sort();
    assert_eq!(kinds, ["Ada win_trading", "Bo throws", "Bo win_trading"]);
    assert_eq!(
        (
            ladder(&edge),
            standing(&edge, &people[0].token).rank,
            people[0].inbox().sanctions
        ),
        (vec![], None, vec![])
    );

    let hers = open.iter().find(|case| case["player"]["name"] == "Ada").unwrap();
    admin(&edge, "decide", json!({ "case": hers["id"] }));
    ranked_win(&edge, &people[0].token, &people[1].token);
    wait(&edge, 46_000, &[]);
    assert_eq!((ladder(&edge), cases(&edge).len()), (vec!["Ada".into()], 2));
    block_on(edge.advance(56 * 24 * HOUR));
    assert_eq!(
        people
            .each_ref()
            .map(|person| standing(&edge, &person.token).titles.len()),
        [1, 0]
    );
}

#[test]
fn the_referee_flags_a_player_who_copies_master_and_not_their_opponent() {
    let edge = full_edge();
    let mut rng = Rng::new(1);
    let [ada, bo] = Person::friends(&edge);
    let setup = public_setup(searchable("gomoku-13", true).unwrap(), true);
    for _ in (0..10).take_while(|_| cases(&edge).is_empty()) {
        let mut table = paired(&edge, "ranked/gomoku-13", [&ada.token, &bo.token]);
        let seat = table[0].state().you.unwrap();
        let game = play(&setup, 6, seat, &mut rng).unwrap();
        for (&played, &mover) in game.moves().iter().zip(game.movers()) {
            wait(&edge, 200, &[&table[0], &table[1]]);
            table[usize::from(mover != seat)].play(&game.word(played));
        }
        assert_eq!(table[0].state().phase, Phase::Over);
        wait(&edge, 200_000, &[]);
    }
    let open = cases(&edge);
    assert_eq!(
        (
            open.len(),
            &open[0]["player"]["name"],
            &open[0]["cause"]["flag"]["kind"]
        ),
        (1, &json!("Ada"), &json!("engine"))
    );
    assert!(
        admin(&edge, "case", json!({ "case": open[0]["id"] }))["games"]
            .as_array()
            .unwrap()
            .len()
            >= 3
    );
}
