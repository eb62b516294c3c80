use pollster::block_on;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::live::{ClientFrame, CloseReason, Emote, MAX_WATCHERS, PATH, ServerFrame, Timing};
use throughline_service::gateway::{Request, socket_destination};
use throughline_service::memory::Edge;

use crate::support::*;

fn close_reason(mut client: Client) -> Option<CloseReason> {
    let is_open = client.edge.is_open(&client.socket);
    if let (Some(&ServerFrame::Bye { reason }), false) = (client.frames().last(), is_open) {
        Some(reason)
    } else {
        None
    }
}

#[test]
fn only_a_sound_greeting_of_this_version_is_accepted_first_and_within_ten_seconds() {
    let edge = edge();
    let forged = format!(
        r#"{{"type":"hello","version":1,"token":"{}.00"}}"#,
        account(&edge).split('.').next().unwrap()
    );
    let long = format!(
        r#"{{"type":"hello","version":1,"token":null,"avatar":"{}"}}"#,
        "a".repeat(1_024)
    );
    for (text, reason) in [
        (r#"{"type":"take_bot"}"#, CloseReason::BadFrame),
        ("[1", CloseReason::BadFrame),
        (&long, CloseReason::BadFrame),
        (r#"{"type":"hello","version":2,"ticket":{}}"#, CloseReason::PleaseUpdate),
        (r#"{"type":"hello","version":1,"token":null}"#, CloseReason::SignedOut),
        (&forged, CloseReason::SignedOut),
    ] {
        let client = Client::silent(&edge, "casual/classic");
        client.write(text);
        assert_eq!(close_reason(client), Some(reason), "{text}");
    }
    let idle = Client::silent(&edge, "casual/classic");
    wait(&edge, 9_999, &[&idle]);
    assert!(edge.is_open(&idle.socket));
    wait(&edge, 1, &[]);
    assert_eq!(close_reason(idle), Some(CloseReason::Silent));
}

#[test]
fn floods_are_cut_off_and_emotes_sooner() {
    let edge = edge();
    let [one, mut two] = room(&edge, "classic", None);
    for _ in 0..10 {
        one.send(ClientFrame::Emote { emote: Emote::Oops });
    }
    assert_eq!(
        two.frames()
            .iter()
            .filter(|frame| matches!(frame, ServerFrame::Emote { .. }))
            .count(),
        3
    );
    for _ in 0..19 {
        one.send(ClientFrame::DeclineDraw);
    }
    assert!(edge.is_open(&one.socket));
    one.send(ClientFrame::DeclineDraw);
    assert_eq!(
        (close_reason(one), two.state().seats[0].is_present),
        (Some(CloseReason::TooFast), false)
    );
}

#[test]
fn watchers_and_strangers_are_capped_and_cannot_play_or_keep_a_player_out() {
    let edge = edge();
    let [mut one, _] = by_seat(paired(&edge, "casual/classic", [&account(&edge), &account(&edge)]));
    let code = one.state().code;
    let mut watchers = Vec::from_iter((0..=MAX_WATCHERS).map(|_| Client::watcher(&edge, &code)));
    assert_eq!(close_reason(watchers.pop().unwrap()), Some(CloseReason::Crowded));
    watchers[0].play("a1");
    assert_eq!(close_reason(watchers.swap_remove(0)), Some(CloseReason::BadFrame));
    let strangers = Vec::from_iter((0..80).map(|_| Client::silent(&edge, &format!("match/{code}"))));
    let mut back = one.rejoin();
    back.play("b2");
    assert_eq!(
        (
            strangers.iter().filter(|one| edge.is_open(&one.socket)).count(),
            back.state().game.to_string()
        ),
        (49, "classic b2".into())
    );
}

#[test]
fn origins_sockets_and_rooms_are_checked_and_counted() {
    let edge = Edge::default();
    let knock = |origin: &str| {
        let request = Request {
            path: format!("{PATH}casual/classic"),
            host: "example.org".into(),
            origin: origin.into(),
            ..Request::default()
        };
        block_on(socket_destination(&edge, &request)).err()
    };
    assert_eq!(knock("https://example.com"), Some(ApiError::ForeignOrigin));
    assert_eq!((0..400).position(|_| knock("https://example.org").is_some()), Some(300));

    let token = account(&edge);
    let open = |setup: &str, seconds| {
        call(
            &edge,
            &token,
            &api::OpenRoom {
                opponent: None,
                terms: Default::default(),
                setup: setup.into(),
                timing: Some(Timing { seconds, increment: 0 }),
                days: None,
                friend: None,
            },
        )
    };
    for (setup, seconds) in [
        ("chess", 60),
        ("classic a1", 60),
        ("classic,size=99", 60),
        ("classic", 4),
        ("classic", 7_201),
    ] {
        assert_eq!(open(setup, seconds).err(), Some(ApiError::BadRequest), "{setup}");
    }
    let codes = std::collections::BTreeSet::from_iter(
        (0..100)
            .map_while(|_| open("pente,size=19", 60).ok())
            .map(|room| room.code),
    );
    assert_eq!(codes.len(), 57);
}
