//! Export and deletion cover every table.

use std::collections::BTreeSet;

use pollster::block_on;
use serde_json::{Value, json};
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::live::Phase;
use throughline_protocol::social::{PlayerRef, RelationshipChange, ReportReason};
use throughline_protocol::tournament::EntryAction;
use throughline_service::memory::Edge;
use throughline_service::sql::{Sql, Value as Stored};
use throughline_service::{Cleanup, Kind, Object};

use crate::people::*;
use crate::support::*;

const NAME: &str = "Zebulon";

enum Place {
    /// By JSON pointer.
    Exported(&'static str),
    /// It may know the player, but holds only pointers, secrets, or copies of what is exported.
    Derived,
    /// It never says whose its rows are.
    Anonymous,
}
use Place::{Anonymous, Derived, Exported};

/// A new table fails the test until it is here.
const TABLES: &[(&str, Place)] = &[
    ("Account.account", Exported("/account/name")),
    ("Account.devices", Exported("/account/devices/0")),
    ("Account.recovery_codes", Exported("/account/recovery_codes_left")),
    // The device unpacks these two from its own copy, after a sync.
    ("Account.changes", Derived),
    ("Account.documents", Derived),
    ("Account.results", Exported("/online/finished/0")),
    ("Account.former", Exported("/online/former/0")),
    ("Account.scores", Exported("/social/page/records/0")),
    ("Bulletin.shards", Anonymous),
    ("Directory.entries", Derived),
    ("Gallery.games", Derived),
    ("Inbox.owner", Exported("/social/inbox/overview/code")),
    // Like the reports against a player, who has blocked them is kept from them.
    ("Inbox.blockers", Derived),
    ("Inbox.contacts", Exported("/social/inbox/overview/contacts/0")),
    ("Inbox.conversations", Exported("/social/inbox/chats/0/with")),
    ("Inbox.messages", Exported("/social/inbox/chats/0/messages/0/text")),
    ("Inbox.notices", Exported("/social/inbox/overview/notices/0")),
    ("Inbox.games", Exported("/social/inbox/overview/games/0")),
    ("Inbox.subscriptions", Exported("/social/inbox/push_endpoints/0")),
    ("Inbox.traces", Derived),
    ("Ladder.ratings", Exported("/online/standings/0/rating")),
    ("Ladder.archive", Exported("/online/standings/0/titles/0")),
    ("Ladder.history", Exported("/social/page/ratings/0/points/0")),
    ("Ladder.held", Derived),
    ("Ladder.rated", Anonymous),
    ("Ladder.seasons", Anonymous),
    ("Lobby.listeners", Derived),
    ("Lobby.shunned", Derived),
    ("Match.bout", Derived),
    ("Office.cases", Exported("/social/moderation/cases/0")),
    ("Office.sanctions", Exported("/social/moderation/sanctions/0")),
    ("Office.stamp", Anonymous),
    ("Queue.waiting", Derived),
    ("Queue.pairings", Derived),
    ("Referee.jobs", Exported("/social/fair_play/waiting/0")),
    ("Referee.screened", Exported("/social/fair_play/screened/0")),
    ("Roster.looks", Derived),
    ("Roster.names", Derived),
    ("Tally.crashes", Anonymous),
    ("Tally.days", Anonymous),
    ("Tally.events", Anonymous),
    ("Tally.usage", Anonymous),
    ("Throttle.attempts", Anonymous),
    ("Tournament.blocks", Derived),
    ("Tournament.contest", Exported("/social/tournaments/0/rows/0")),
];

/// Each table, with whether any object's copy of it is the player's or mentions them.
fn tables(edge: &Edge, person: &Person) -> BTreeSet<(String, bool)> {
    let marks = [person.id(), &person.code, NAME, &NAME.to_lowercase(), "push.test"];
    let text = |value: &Stored| {
        if let Stored::Text(text) = value {
            text.clone()
        } else {
            String::new()
        }
    };
    let mut found = BTreeSet::new();
    for (object, database) in edge.databases.borrow().iter() {
        let rows = |statement: &str| Sql::query(database, statement, vec![]).unwrap();
        for table in rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
            .iter()
            .map(|row| text(&row.0[0]))
        {
            let content: String = rows(&format!("SELECT * FROM {table}"))
                .iter()
                .flat_map(|row| &row.0)
                .map(text)
                .collect();
            let is_theirs = object.name == person.id() || marks.iter().any(|mark| content.contains(mark));
            found.insert((format!("{:?}.{table}", object.kind), is_theirs));
        }
    }
    found
}

fn traces(edge: &Edge, person: &Person) -> Vec<String> {
    tables(edge, person)
        .into_iter()
        .filter(|&(_, is_theirs)| is_theirs)
        .map(|(table, _)| table)
        .collect()
}

/// The objects that have the name in any row, letters included.
fn holders_of_name(edge: &Edge) -> Vec<Object> {
    let has_name = |database: &rusqlite::Connection| {
        let rows = |statement: &str| Sql::query(database, statement, vec![]).unwrap();
        rows("SELECT name FROM sqlite_master WHERE type = 'table'")
            .iter()
            .any(|table| {
                let Stored::Text(table) = &table.0[0] else {
                    unreachable!()
                };
                let content = Vec::from_iter(rows(&format!("SELECT * FROM {table}")).into_iter().map(|row| row.0));
                format!("{content:?}").to_lowercase().contains(&NAME.to_lowercase())
            })
    };
    edge.databases
        .borrow()
        .iter()
        .filter(|(_, database)| has_name(database))
        .map(|(object, _)| object.clone())
        .collect()
}

fn report(by: &Person, about: &Person) {
    by.call(&api::Report {
        whom: PlayerRef::Code(about.code.clone()),
        complaint: ReportReason::Other,
        text: NAME.into(),
    })
    .unwrap();
}

#[test]
fn export_and_deletion_cover_every_table() {
    let edge = full_edge();
    let people = [NAME, "Bo"].map(|name| Person::named(&edge, name));
    let [leaver, bo] = &people;
    let [blocker, earlier] = [0; 2].map(|_| Person::guest(&edge));
    leaver.call_me(&format!("Mr {NAME}")).unwrap();
    leaver.wish(bo, RelationshipChange::Befriend).unwrap();
    bo.wish(leaver, RelationshipChange::Befriend).unwrap();
    blocker.wish(leaver, RelationshipChange::Block).unwrap();
    leaver.wish(&Person::guest(&edge), RelationshipChange::Block).unwrap();
    leaver.call(&lobby_subscription()).unwrap();
    for opponent in [&earlier, &earlier, &earlier, bo, bo] {
        ranked_win(&edge, &leaver.token, &opponent.token);
        wait(&edge, 46_000, &[]);
    }
    earlier
        .call(&api::Delete {
            password: String::new(),
        })
        .unwrap();
    block_on(edge.advance(56 * 24 * HOUR));
    for _ in 0..3 {
        wait(&edge, 46_000, &[]);
        ranked_win(&edge, &leaver.token, &bo.token);
    }
    leaver.say(PlayerRef::Tag(bo.tag()), &format!("I am {NAME}")).unwrap();
    bo.say(PlayerRef::Tag(leaver.tag()), "Hello").unwrap();
    report(leaver, bo);
    report(bo, leaver);
    admin(
        &edge,
        "decide",
        json!({ "case": admin(&edge, "open", json!({ "player": NAME }))["case"], "measure": "mute" }),
    );
    let (mail, _) = begun_mail_game(&people, 3);
    leaver.challenge(bo, None).unwrap();
    let id = bo
        .call(&api::OpenBracket {
            mode: "classic".into(),
            timing: MINUTE,
            size: 4,
        })
        .unwrap()
        .code;
    leaver
        .call(&api::Attend {
            id: id.clone(),
            intent: EntryAction::Enter,
        })
        .unwrap();
    bo.call(&api::Attend {
        id,
        intent: EntryAction::Begin,
    })
    .unwrap();
    let mut live = begun(paired(&edge, "ranked/grid-9", [&leaver.token, &bo.token]));

    let _lobby = leaver.at(&format!("lobby/{}", leaver.id()));
    let account = leaver.call(&api::Describe {}).unwrap();
    let social = leaver.call(&api::Export {}).unwrap();
    let export = json!({ "account": account, "online": record(&edge, &leaver.token), "social": social });
    let all = tables(&edge, leaver);
    let is_plumbing = |table: &String| table.ends_with(".outbox") || table.ends_with(".schema_version");
    let names = BTreeSet::from_iter(
        all.iter()
            .map(|(table, _)| table)
            .filter(|table| !is_plumbing(table))
            .map(String::as_str),
    );
    assert_eq!(names, TABLES.iter().map(|(table, _)| *table).collect());
    for (table, place) in TABLES {
        let is_theirs = all.contains(&(table.to_string(), true));
        match place {
            Exported(pointer) => {
                assert!(
                    is_theirs && export.pointer(pointer).is_some_and(|value| *value != Value::Null),
                    "{table}"
                )
            }
            Anonymous => assert!(!is_theirs, "{table}"),
            Derived => {}
        }
    }
    assert!(
        [bo, &blocker]
            .iter()
            .all(|other| !export.to_string().contains(other.id()))
            && !export.to_string().contains(blocker.code.as_str())
    );

    let holders = holders_of_name(&edge);
    edge.cleanups.take();
    leaver
        .call(&api::Delete {
            password: PASSWORD.into(),
        })
        .unwrap();
    wait(&edge, 1_000, &[]);
    assert_eq!(holders_of_name(&edge), []);
    for holder in holders {
        assert!(
            edge.cleanups.borrow().iter().any(|(_, object, _)| *object == holder),
            "{holder:?} was not scrubbed"
        );
    }
    let state = live[1].state();
    let by_mail = bo.game(&mail);
    assert_eq!(
        (
            state.game.outcome().unwrap().winner,
            by_mail.phase,
            by_mail.game.outcome().unwrap().winner
        ),
        (state.you, Phase::Over, by_mail.you)
    );
    let his = record(&edge, &bo.token);
    assert_eq!(
        (his.finished.len(), his.former.len(), his.standings.len(), bo.ties()),
        (7, 1, 2, vec![])
    );
    assert!(
        his.finished
            .iter()
            .all(|game| game.opponent.is_former && game.opponent.tag == his.former[0])
    );
    assert_eq!(
        traces(&edge, leaver)
            .into_iter()
            .filter(|table| !table.starts_with("Inbox."))
            .count(),
        0,
        "{:?}",
        traces(&edge, leaver)
    );
    block_on(edge.advance(11 * 60_000));
    assert_eq!(traces(&edge, leaver), [""; 0]);
}

#[test]
fn a_deletion_that_is_cut_short_anywhere_either_does_nothing_or_is_finished() {
    for calls in 0.. {
        let edge = edge();
        let [leaver, bo] = [NAME, "Bo"].map(|name| Person::named(&edge, name));
        leaver.wish(&bo, RelationshipChange::Befriend).unwrap();
        ranked_win(&edge, &leaver.token, &bo.token);
        edge.calls_left.set(calls);
        let _ = leaver.call(&api::Delete {
            password: PASSWORD.into(),
        });
        let was_cut_short = edge.calls_left.replace(u64::MAX) == 0;
        block_on(edge.advance(59_000));
        let holders = holders_of_name(&edge);
        block_on(edge.advance(HOUR));
        match leaver.call(&api::Describe {}) {
            Ok(_) => assert_eq!(bo.ties().len(), 1),
            error => {
                assert_eq!(holders, [], "{calls}");
                assert_eq!(
                    (error.err(), traces(&edge, &leaver)),
                    (Some(ApiError::SignedOut), vec![]),
                    "{calls}"
                )
            }
        }
        if !was_cut_short {
            return assert!(calls > 20);
        }
    }
}

#[test]
fn an_expired_match_is_erased_and_its_copies_are_scrubbed() {
    let edge = edge();
    let people = Person::friends(&edge);
    let (code, [first, _]) = mail_game(&people, 1);
    first.act(&code, throughline_protocol::live::ClientFrame::Resign);
    edge.cleanups.take();
    block_on(edge.advance(7 * 24 * HOUR + 1_000));
    let cleanups = BTreeSet::from_iter(
        edge.cleanups
            .take()
            .into_iter()
            .map(|(_, object, cleanup)| (object.kind, cleanup)),
    );
    assert_eq!(
        cleanups,
        [(Kind::Match, Cleanup::Erase), (Kind::Inbox, Cleanup::Scrub)].into()
    );
}
