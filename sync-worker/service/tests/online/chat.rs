//! Text chat, and choosing what is pushed.

use pollster::block_on;
use serde_json::json;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::chat::{MAX_MESSAGE_CHARS, MESSAGES_KEPT};
use throughline_protocol::live::ClientFrame;
use throughline_protocol::social::{PlayerRef, PushKind, RelationshipChange, ReportReason};

use crate::people::*;
use crate::support::*;

fn to(person: &Person) -> PlayerRef {
    PlayerRef::Tag(person.tag())
}

fn read(reader: &Person, other: &Person) -> Vec<String> {
    let chat = reader.call(&api::ReadChat { tag: other.tag() }).unwrap();
    chat.messages.into_iter().map(|message| message.text).collect()
}

#[test]
fn friends_talk_and_text_stays_text() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let hello = api::Say {
        whom: to(&bo),
        text: " <b>hi</b>\n\u{202e}سلام ".into(),
        key: 7,
    };
    for _ in 0..2 {
        ada.call(&hello).unwrap();
    }
    assert_eq!(bo.inbox().conversations[0].unread, 1);
    bo.say(to(&ada), "'); --").unwrap();
    assert_eq!([read(&ada, &bo), read(&bo, &ada)], [["<b>hi</b> سلام", "'); --"]; 2]);
    assert_eq!(bo.inbox().conversations[0].unread, 0);
    let refusals = [" ", &"é".repeat(MAX_MESSAGE_CHARS + 1)].map(|text| ada.say(to(&bo), text).unwrap_err());
    assert_eq!(refusals, [ApiError::BadRequest, ApiError::RequestTooLarge]);
    ada.call(&api::DeleteChat { tag: bo.tag() }).unwrap();
    assert_eq!(
        (
            read(&ada, &bo).len(),
            ada.inbox().conversations.len(),
            read(&bo, &ada).len()
        ),
        (0, 0, 2)
    );
}

#[test]
fn strangers_talk_only_once_both_have_sat_down_in_a_private_room() {
    let edge = edge();
    let [ada, bo, cy] = [0; 3].map(|_| Person::guest(&edge));
    let mut public = paired(&edge, "casual/classic", [&ada.token, &bo.token]);
    public[0].send(ClientFrame::Resign);
    let challenge = || {
        ada.call(&api::OpenRoom {
            opponent: Some(bo.tag()),
            ..api::OpenRoom::new("classic", None)
        })
        .unwrap()
        .code
    };
    let (withdrawn, code) = (challenge(), challenge());
    ada.act(&withdrawn, ClientFrame::Resign);
    for whom in [public[0].state().code, withdrawn, code.clone()]
        .map(PlayerRef::Opponent)
        .into_iter()
        .chain([to(&bo)])
    {
        assert_eq!(ada.say(whom, "hi").unwrap_err(), ApiError::NotFound);
    }
    let _seated = [ada.join(&code), bo.join(&code)];
    let room = PlayerRef::Opponent(code);
    ada.say(room.clone(), "hi").unwrap();
    assert_eq!(cy.say(room.clone(), "me too").unwrap_err(), ApiError::NotFound);
    bo.wish(&ada, RelationshipChange::Block).unwrap();
    assert_eq!(ada.say(room, "unheard").unwrap().messages.len(), 2);
    assert_eq!(read(&bo, &ada), ["hi"]);
}

#[test]
fn messages_are_limited_in_rate_and_in_number() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let whom = to(&bo);
    assert_eq!((0..100).position(|_| ada.say(whom.clone(), "hi").is_err()), Some(30));
    for number in 0..MESSAGES_KEPT {
        block_on(edge.advance(if number % 30 == 0 { 60_000 } else { 0 }));
        ada.say(whom.clone(), &number.to_string()).unwrap();
    }
    assert_eq!(
        (read(&bo, &ada).len() as u64, read(&bo, &ada).remove(0)),
        (MESSAGES_KEPT, "0".to_owned())
    );
}

#[test]
fn a_report_quotes_the_reported_player_and_a_mute_silences_them() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    ada.say(to(&bo), "unkind").unwrap();
    bo.say(to(&ada), "stop").unwrap();
    bo.call(&api::Report {
        whom: to(&ada),
        complaint: ReportReason::Conduct,
        text: String::new(),
    })
    .unwrap();
    let case = &cases(&edge)[0]["id"];
    assert_eq!(
        admin(&edge, "case", json!({ "case": case }))["messages"],
        json!(["unkind"])
    );
    admin(&edge, "decide", json!({ "case": case, "measure": "mute" }));
    assert_eq!(ada.say(to(&bo), "more").unwrap_err(), ApiError::Muted);
}

#[test]
fn a_device_is_pushed_only_its_kinds_and_nothing_of_a_muted_conversation() {
    let edge = full_edge();
    let [ada, bo] = Person::friends(&edge);
    let pushes = || {
        block_on(edge.advance(1_000));
        edge.pushes.take().len()
    };
    let mut only_messages = subscription("https://push.test/1");
    only_messages.subscription.as_mut().unwrap().kinds = Some(vec![PushKind::Messages]);
    bo.call(&only_messages).unwrap();
    ada.challenge(&bo, None).unwrap();
    assert_eq!(pushes(), 0);
    let say = || (ada.say(to(&bo), "hi").unwrap(), pushes()).1;
    assert_eq!([say(), say()], [1, 0]);
    bo.call(&api::MuteChat {
        tag: ada.tag(),
        is_muted: true,
    })
    .unwrap();
    assert_eq!(
        (say(), bo.inbox().conversations[0].unread, read(&bo, &ada).len()),
        (0, 0, 3)
    );
}
