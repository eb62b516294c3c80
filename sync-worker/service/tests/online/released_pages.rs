//! A page of release e35c802 stops at any frame, or any value of an enum, that it does not know. It passes over new fields.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use throughline_protocol::live::{ClientFrame, Hello};
use throughline_protocol::social::PlayerRef;

use crate::people::*;
use crate::support::*;

/// By field, the words that it can read there.
const KNOWN: [(&str, &str); 4] = [
    (
        "type",
        "searching bot_offer go state refused emote inbox presence tournament bye",
    ),
    ("stakes", "room casual ranked tournament mail"),
    ("phase", "waiting playing over forfeited void"),
    (
        "topic",
        "request accepted challenge declined ready your-move reminder draw-offer game-over arena-begun sanction",
    ),
];

fn unknown_words(value: &Value) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (field, words) in KNOWN {
        found.extend(
            value[field]
                .as_str()
                .filter(|word| !words.split(' ').any(|known| known == *word))
                .map(str::to_owned),
        );
    }
    let parts = value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(|fields| fields.values()));
    found.extend(parts.flat_map(unknown_words));
    found
}

fn released_page<'a>(person: &Person<'a>, path: &str) -> Client<'a> {
    let page = Client::silent(person.edge, path);
    page.write(
        &json!({ "type": "hello", "version": 1, "token": person.token, "avatar": "fox", "level": 0 }).to_string(),
    );
    page
}

#[test]
fn it_is_paired_with_a_new_page_and_sent_nothing_that_it_cannot_read_whatever_that_page_does() {
    let edge = edge();
    let [old, new] = Person::friends(&edge);
    let (mut inbox, mut search) = (
        released_page(&old, &format!("inbox/{}", old.id())),
        released_page(&old, "casual/pente"),
    );
    let quick = Client::greeting(
        &edge,
        "casual/classic",
        &new.token,
        Hello {
            also: vec!["pente".into()],
            ..Hello::default()
        },
    );
    quick.send(ClientFrame::Away { is_away: true });
    wait(&edge, 1_000, &[]);
    let code = search.found().unwrap();
    let [mut game, other] = begun([released_page(&old, &format!("match/{code}")), new.join(&code)]);
    new.call_me("Bea").unwrap();
    new.say(PlayerRef::Tag(old.tag()), "hi").unwrap();
    for frame in [ClientFrame::Takeback, ClientFrame::GiveTime, ClientFrame::Resign] {
        other.send(frame);
    }
    assert_eq!(game.state().game.outcome().unwrap().winner, game.state().you);
    let frames = json!([inbox.frames(), search.frames(), game.frames()]);
    assert_eq!(unknown_words(&frames), BTreeSet::new());
    assert_eq!(unknown_words(&json!([{ "seats": [{ "type": "seeks" }] }])).len(), 1);
}
