use pollster::block_on;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::live::{ClientFrame, CloseReason, Phase, ServerFrame};
use throughline_protocol::social::Presence::{Offline, Online, Playing};
use throughline_protocol::social::{PlayerRef, Relationship, RelationshipChange, Topic};
use throughline_service::Kind;

use crate::people::*;
use crate::support::*;

#[test]
fn players_are_found_by_code_or_by_how_their_names_begin() {
    let edge = edge();
    let [ada, adam, _, sara] = ["Ada", "adam", "Bo", "سارا"].map(|name| Person::named(&edge, name));
    assert_eq!(sara.finds("AD"), ["Ada", "adam"]);
    assert_eq!(
        (ada.finds("ad"), ada.finds("سا")),
        (vec!["adam".to_owned()], vec!["سارا".to_owned()])
    );
    assert_eq!(ada.finds(&adam.code.to_lowercase().replace('-', " ")), ["adam"]);
    for text in ["", "a", "%", "a%", "dam", &ada.code] {
        assert_eq!(ada.finds(text), [""; 0], "{text}");
    }
}

#[test]
fn a_request_needs_accepting_and_only_then_is_presence_shared() {
    let edge = edge();
    let [ada, bo] = ["Ada", "Bo"].map(|name| Person::named(&edge, name));
    let mut hers = ada.listen();
    let mut his = bo.listen();
    ada.wish(&bo, RelationshipChange::Befriend).unwrap();
    assert!(matches!(his.last(), ServerFrame::Inbox(overview) if overview.notices[0].topic == Topic::Request));
    assert_eq!(
        (ada.ties(), bo.ties()),
        (
            vec![(Relationship::Asked, Offline)],
            vec![(Relationship::Asking, Offline)]
        )
    );
    assert_eq!(ada.challenge(&bo, None), Err(ApiError::NotFound));

    bo.wish(&ada, RelationshipChange::Befriend).unwrap();
    assert_eq!(
        (ada.ties(), bo.ties()),
        (
            vec![(Relationship::Friend, Online)],
            vec![(Relationship::Friend, Online)]
        )
    );
    assert_eq!((ada.topics(), bo.topics()), (vec![Topic::Accepted], vec![]));
    his.send(ClientFrame::Doing { presence: Playing });
    assert_eq!(
        hers.last(),
        ServerFrame::Presence {
            code: bo.code.clone(),
            presence: Playing
        }
    );
    wait(&edge, 60_000, &[&hers]);
    assert_eq!(
        hers.last(),
        ServerFrame::Presence {
            code: bo.code.clone(),
            presence: Offline
        }
    );

    bo.wish(&ada, RelationshipChange::Part).unwrap();
    assert_eq!((ada.ties(), bo.ties()), (vec![], vec![]));
}

#[test]
fn letters_whose_answers_are_lost_make_one_friendship_and_one_notice() {
    let edge = edge();
    let [ada, bo] = ["Ada", "Bo"].map(|name| Person::named(&edge, name));
    ada.wish(&bo, RelationshipChange::Befriend).unwrap();
    let listening = ada.listen();
    bo.wish(&ada, RelationshipChange::Befriend).unwrap();
    edge.deaf_to.set(Some(Kind::Inbox));
    listening.send(ClientFrame::Doing { presence: Playing });
    listening.close();
    block_on(edge.advance(12_000));
    edge.deaf_to.set(None);
    block_on(edge.advance(6_000));
    assert_eq!(
        (bo.ties(), ada.topics()),
        (vec![(Relationship::Friend, Offline)], vec![Topic::Accepted])
    );
}

#[test]
fn a_challenge_keeps_its_seat_for_the_friend_and_calls_back_a_host_who_has_left() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let code = ada.challenge(&bo, None).unwrap();
    assert_eq!(bo.topics(), [Topic::Challenge]);
    assert_eq!(
        Person::guest(&edge).join(&code).last(),
        ServerFrame::Bye {
            reason: CloseReason::Private
        }
    );
    let mut guest = bo.join(&code);
    assert_eq!(ada.inbox().notices[0].path(), format!("join/{code}"));
    ada.join(&code);
    assert_eq!(
        (guest.state().phase, ada.topics(), bo.topics(), bo.inbox().games),
        (Phase::Playing, vec![Topic::Accepted], vec![], vec![])
    );
}

#[test]
fn an_opponent_can_be_asked_from_a_game_but_by_nobody_else_and_an_inbox_is_its_owners() {
    let edge = edge();
    let [ada, bo, eve] = [0; 3].map(|_| Person::guest(&edge));
    let whom = PlayerRef::Opponent(paired(&edge, "casual/classic", [&ada.token, &bo.token])[0].state().code);
    let ask = api::SetTie {
        whom,
        wish: RelationshipChange::Befriend,
    };
    assert_eq!(
        (eve.call(&ask).err(), ada.call(&ask).unwrap().contacts[0].code.clone()),
        (Some(ApiError::NotFound), bo.code.clone())
    );
    assert_eq!(
        eve.at(&format!("inbox/{}", bo.id())).frames(),
        [ServerFrame::Bye {
            reason: CloseReason::SignedOut
        }]
    );
}
