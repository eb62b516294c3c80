//! What players are called.

use serde_json::json;
use throughline_protocol::api::{self, ApiError};
use throughline_service::Kind;
use throughline_service::memory::Edge;

use crate::people::*;
use crate::support::*;

fn register(person: &Person, name: &str) -> Option<ApiError> {
    person
        .call(&api::Register {
            name: name.into(),
            password: PASSWORD.into(),
        })
        .err()
}

#[test]
fn a_guests_name_is_filtered_marked_as_a_guests_and_kept_from_nobody() {
    let edge = edge();
    let (guest, other) = (Person::guest(&edge), Person::named(&edge, "Bo"));
    let refusals = ["sh1t", "Ada (guest)", "bo", "Вo"].map(|name| guest.call_me(name).unwrap_err());
    assert_eq!(
        refusals,
        [
            ApiError::RudeName,
            ApiError::BadName,
            ApiError::NameTaken,
            ApiError::NameTaken
        ]
    );
    let mut pair = paired(&edge, "casual/classic", [&guest.token, &other.token]);
    guest.call_me(" Ada ").unwrap();
    let seen = pair[1].state().sides().unwrap()[1].player.clone().unwrap();
    assert_eq!((seen.name, seen.nickname), (None, Some("Ada".into())));
    let listed = call(&edge, "", &api::ListGames {}).unwrap().games.remove(0).players;
    assert!(listed.iter().any(|player| player.nickname.as_deref() == Some("Ada")));
    assert_eq!(register(&Person::guest(&edge), "Ada"), None);
    assert_eq!(register(&guest, "Cy"), None);
    let player = guest.inbox().player;
    assert_eq!((player.name, player.nickname), (Some("Cy".into()), None));
}

#[test]
fn a_registered_players_chosen_name_is_theirs_until_they_change_it() {
    let edge = edge();
    let (ada, other) = (Person::named(&edge, "ada123"), Person::guest(&edge));
    assert_eq!(ada.call_me("Ada").unwrap().name.unwrap(), "Ada");
    assert_eq!(other.finds("ad"), ["Ada"]);
    for name in ["ADA", "Аdа", "аda123"] {
        assert_eq!(register(&other, name), Some(ApiError::NameTaken), "{name}");
    }
    ada.call(&api::ChooseName { name: None }).unwrap();
    assert_eq!(
        (other.finds("ad"), register(&other, "Ada")),
        (vec!["ada123".to_owned()], None)
    );
}

#[test]
fn a_name_that_is_only_near_a_taken_one_is_free() {
    let edge = edge();
    Person::named(&edge, "Tom");
    assert_eq!(register(&Person::guest(&edge), "Torn"), None);
}

#[test]
fn a_moderators_name_cannot_be_chosen_away() {
    let edge = edge();
    let ada = Person::guest(&edge);
    ada.call_me("Unkind").unwrap();
    let case = &admin(&edge, "open", json!({ "player": ada.code }))["case"];
    admin(
        &edge,
        "decide",
        json!({ "case": case, "measure": { "rename": "Player" } }),
    );
    assert_eq!(ada.call_me("Unkind"), Err(ApiError::Muted));
    assert_eq!(
        (ada.inbox().player.name, ada.inbox().player.nickname),
        (Some("Player".into()), None)
    );
}

/// Leaves the directory and the roster as their version 1 was.
fn forget_the_indexes(edge: &Edge) {
    for (object, database) in edge.databases.borrow().iter() {
        let undo = match object.kind {
            Kind::Roster => "DROP TABLE looks",
            Kind::Directory => {
                "DELETE FROM entries WHERE key = 'indexed' OR key LIKE 'tag:%'; ALTER TABLE entries DROP COLUMN is_indexed"
            }
            _ => continue,
        };
        database
            .execute_batch(&format!("{undo}; DELETE FROM schema_version WHERE version = 2"))
            .unwrap();
    }
}

#[test]
fn earlier_names_and_players_are_indexed_even_if_that_is_cut_short() {
    let edge = edge();
    let tags = ["ВОВА", "Ada"].map(|name| Person::named(&edge, name).tag());
    let newcomer = Person::guest(&edge);
    forget_the_indexes(&edge);
    edge.calls_left.set(12);
    assert_eq!(register(&newcomer, "Boba"), Some(ApiError::ServerFault));
    edge.calls_left.set(u64::MAX);
    assert_eq!(
        ["Boba", "Аdа"].map(|name| register(&newcomer, name)),
        [Some(ApiError::NameTaken); 2]
    );
    let names = tags.map(|tag| call(&edge, "", &api::ReadPlayer { tag }).unwrap().player.name.unwrap());
    assert_eq!(names, ["ВОВА", "Ada"]);
}
