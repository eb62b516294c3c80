use pollster::block_on;
use rusqlite::Connection;
use throughline_protocol::api::{self, ApiError, Call, Session};
use throughline_service::gateway::Request;
use throughline_service::memory::Edge;
use throughline_service::{Kind, sql};

const PASSWORD: &str = "correct horse";
const MINUTE: u64 = 60_000;

fn call_from<C: Call>(edge: &Edge, peer: &str, token: &str, call: C) -> Result<C::Answer, ApiError> {
    let response = block_on(edge.answer(&Request {
        method: "POST".into(),
        path: C::PATH.into(),
        authorization: format!("Bearer {token}"),
        peer: peer.into(),
        body: serde_json::to_vec(&call).unwrap(),
        ..Request::default()
    }));
    match response.status {
        200 => Ok(serde_json::from_str(&response.body).unwrap()),
        _ => Err(serde_json::from_str(&response.body).unwrap()),
    }
}

fn call<C: Call>(edge: &Edge, token: &str, call: C) -> Result<C::Answer, ApiError> {
    call_from(edge, "192.0.2.1", token, call)
}

fn guest(edge: &Edge) -> String {
    call(edge, "", api::CreateAccount { device: "first".into() })
        .unwrap()
        .token
}

fn register(edge: &Edge, token: &str, name: &str) -> Result<Vec<String>, ApiError> {
    call(
        edge,
        token,
        api::Register {
            name: name.into(),
            password: PASSWORD.into(),
        },
    )
    .map(|sheet| sheet.codes)
}

fn named(edge: &Edge, name: &str) -> (String, Vec<String>) {
    let token = guest(edge);
    (token.clone(), register(edge, &token, name).unwrap())
}

fn credentials(name: &str, password: &str) -> api::SignIn {
    api::SignIn {
        name: name.into(),
        password: password.into(),
        device: "second".into(),
        holds: None,
    }
}

fn sign_in(edge: &Edge, name: &str, password: &str) -> Result<Session, ApiError> {
    call(edge, "", credentials(name, password))
}

fn is_valid(edge: &Edge, token: &str) -> bool {
    call(edge, token, api::Describe {}).is_ok()
}

/// Every value in every database.
fn everything_stored(edge: &Edge) -> String {
    let dump = |database: &Connection| {
        let query = |statement: &str| sql::Sql::query(database, statement, Vec::new()).unwrap();
        let tables = query("SELECT name FROM sqlite_master WHERE type = 'table'");
        let names = tables.iter().map(|row| {
            if let sql::Value::Text(name) = &row.0[0] {
                name
            } else {
                unreachable!()
            }
        });
        names
            .flat_map(|name| query(&format!("SELECT * FROM {name}")))
            .map(|row| format!("{:?}\n", row.0))
            .collect::<String>()
    };
    edge.databases.borrow().values().map(dump).collect()
}

#[test]
fn a_password_signs_in_however_it_was_composed_and_no_secret_is_stored() {
    let mut edge = Edge::default();
    edge.hashes_for_real = true;
    let token = guest(&edge);
    let codes = call(
        &edge,
        &token,
        api::Register {
            name: "Zoë".into(),
            password: "crème brûlée".into(),
        },
    )
    .unwrap()
    .codes;
    let link = call(&edge, &token, api::NewLink {}).unwrap().code;
    let session = sign_in(&edge, " ZOE\u{308} ", "cre\u{300}me bru\u{302}le\u{301}e").unwrap();
    assert_eq!((session.name.as_deref(), codes.len()), (Some("Zoë"), 8));
    assert_eq!(sign_in(&edge, "Zoë", "creme brulee"), Err(ApiError::WrongCredentials));
    let stored = everything_stored(&edge);
    let secret = token.split_once('.').unwrap().1;
    assert_eq!(secret.len(), 64);
    assert!(stored.contains("Zoë") && stored.contains("19456"));
    for secret in [
        secret,
        "brûlée",
        &link,
        &link.replace('-', ""),
        &codes[0],
        &codes[0].replace('-', ""),
        "192.0.2.1",
    ] {
        assert!(!stored.contains(secret), "{secret} is stored");
    }
}

#[test]
fn a_failed_sign_in_takes_the_same_steps_and_time_whether_or_not_the_name_exists() {
    for is_cloudflare in [true, false] {
        let edge = Edge::default();
        edge.machine.borrow_mut().take_if(|_| is_cloudflare);
        named(&edge, "Ada");
        let attempt = |name| {
            edge.calls.take();
            let started = edge.now.get();
            let answer = call_from(&edge, "203.0.113.1", "", credentials(name, "a wrong guess"));
            // One machine looks for a file where Cloudflare would call an empty object.
            let mut calls = edge.calls.take();
            calls.retain(|kind| is_cloudflare || ![Kind::Directory, Kind::Account].contains(kind));
            (answer, calls, edge.now.get() - started)
        };
        let known = attempt("Ada");
        assert_eq!(known, attempt("Nobody"));
        assert!(known.1.contains(&Kind::Hasher) && known.2 > 0);
    }
}

#[test]
fn a_link_code_works_once_and_not_for_long() {
    let edge = Edge::default();
    let token = guest(&edge);
    let new_code = || call(&edge, &token, api::NewLink {}).unwrap().code;
    let link = |code: &str| {
        call(
            &edge,
            "",
            api::UseLink {
                code: code.into(),
                device: String::new(),
                holds: None,
            },
        )
        .map(|new| new.account)
    };
    let replaced = new_code();
    let code = new_code();
    assert_eq!(link(&replaced), Err(ApiError::WrongCredentials));
    assert!(
        token.starts_with(
            link(&code.to_lowercase().replace('-', " ").replace('0', "o"))
                .unwrap()
                .as_str()
        )
    );
    assert_eq!(link(&code), Err(ApiError::WrongCredentials));
    let code = new_code();
    edge.now.set(edge.now.get() + 10 * MINUTE);
    assert_eq!(link(&code), Err(ApiError::WrongCredentials));
}

#[test]
fn a_recovery_code_works_once_sets_the_password_and_revokes_every_other_way_in() {
    let edge = Edge::default();
    let (first, codes) = named(&edge, "Ada");
    let second = sign_in(&edge, "ada", PASSWORD).unwrap().token;
    let link = call(&edge, &second, api::NewLink {}).unwrap().code;
    let recover = |name: &str, code: &str| {
        call(
            &edge,
            "",
            api::Recover {
                name: name.into(),
                code: code.into(),
                password: "a new one".into(),
                device: String::new(),
                holds: None,
            },
        )
    };
    named(&edge, "Eve");
    assert_eq!(recover("Eve", &codes[3]), Err(ApiError::WrongCredentials));
    let third = recover("ADA", &codes[3]).unwrap().token;
    assert_eq!(
        [&first, &second, &third].map(|token| is_valid(&edge, token)),
        [false, false, true]
    );
    assert!(
        call(
            &edge,
            "",
            api::UseLink {
                code: link,
                device: String::new(),
                holds: None
            }
        )
        .is_err()
    );
    assert_eq!(recover("Ada", &codes[3]), Err(ApiError::WrongCredentials));
    assert!(sign_in(&edge, "Ada", PASSWORD).is_err() && sign_in(&edge, "Ada", "a new one").is_ok());
    assert_eq!(call(&edge, &third, api::Describe {}).unwrap().recovery_codes_left, 7);
    call(
        &edge,
        &third,
        api::RenewCodes {
            password: "a new one".into(),
        },
    )
    .unwrap();
    assert_eq!(recover("Ada", &codes[4]), Err(ApiError::WrongCredentials));
}

#[test]
fn changing_the_password_takes_the_old_one_and_revokes_every_other_way_in() {
    let edge = Edge::default();
    let (token, _) = named(&edge, "Ada");
    let change = |old: &str, new: &str| {
        call(
            &edge,
            &token,
            api::ChangePassword {
                password: old.into(),
                new_password: new.into(),
            },
        )
    };
    assert_eq!(change("not that one", "long enough"), Err(ApiError::WrongCredentials));
    assert_eq!(change(PASSWORD, "short"), Err(ApiError::BadPassword));
    let other = sign_in(&edge, "Ada", PASSWORD).unwrap().token;
    let code = call(&edge, &other, api::NewLink {}).unwrap().code;
    change(PASSWORD, "long enough").unwrap();
    assert_eq!([&token, &other].map(|token| is_valid(&edge, token)), [true, false]);
    assert!(
        call(
            &edge,
            "",
            api::UseLink {
                code,
                device: String::new(),
                holds: None
            }
        )
        .is_err()
    );
    assert!(sign_in(&edge, "Ada", PASSWORD).is_err() && sign_in(&edge, "Ada", "long enough").is_ok());
}

#[test]
fn a_device_can_be_signed_out_only_from_its_own_account() {
    let edge = Edge::default();
    let (first, _) = named(&edge, "Ada");
    let second = sign_in(&edge, "Ada", PASSWORD).unwrap().token;
    let other = call(&edge, &first, api::Describe {})
        .unwrap()
        .devices
        .into_iter()
        .find(|device| !device.is_this)
        .unwrap();
    call(
        &edge,
        &guest(&edge),
        api::SignOut {
            device: Some(other.id.clone()),
        },
    )
    .unwrap();
    assert!(is_valid(&edge, &second));
    call(&edge, &first, api::SignOut { device: Some(other.id) }).unwrap();
    assert_eq!(
        (other.label.as_str(), is_valid(&edge, &first), is_valid(&edge, &second)),
        ("second", true, false)
    );
}

#[test]
fn deleting_an_account_leaves_no_row_of_it_and_frees_its_name() {
    let edge = Edge::default();
    let (token, _) = named(&edge, "Ada Byron");
    call(&edge, &token, api::NewLink {}).unwrap();
    assert_eq!(
        call(
            &edge,
            &token,
            api::Delete {
                password: String::new()
            }
        ),
        Err(ApiError::WrongCredentials)
    );
    call(
        &edge,
        &token,
        api::Delete {
            password: PASSWORD.into(),
        },
    )
    .unwrap();
    let stored = everything_stored(&edge).to_lowercase();
    assert!(!stored.contains("byron") && !stored.contains("first"), "{stored}");
    block_on(edge.advance(11 * MINUTE));
    assert!(!everything_stored(&edge).contains(&token[..32]));
    assert!(!is_valid(&edge, &token));
    named(&edge, "ada byron");
}

#[test]
fn a_crash_at_any_step_of_registering_neither_doubles_a_name_nor_blocks_it_for_good() {
    for steps in 0.. {
        let edge = Edge::default();
        named(&edge, "Bo");
        // There, every step is a call.
        edge.machine.take();
        let first = guest(&edge);
        let second = guest(&edge);
        edge.calls_left.set(steps);
        let has_name = register(&edge, &first, "Ada").is_ok();
        edge.calls_left.set(u64::MAX);
        edge.now.set(edge.now.get() + 6 * MINUTE);
        assert_eq!(
            register(&edge, &second, "ADA").err(),
            has_name.then_some(ApiError::NameTaken),
            "after {steps} steps"
        );
        if has_name {
            return assert!(steps > 6);
        }
    }
}

#[test]
fn guessing_is_throttled_by_name_and_by_address_and_so_are_sign_ups() {
    let edge = Edge::default();
    named(&edge, "Ada");
    let is_throttled = |result: Result<Session, ApiError>| matches!(result, Err(ApiError::Throttled { .. }));
    let until_throttled =
        |attempt: &dyn Fn(u32) -> Result<Session, ApiError>| (0..100).position(|n| is_throttled(attempt(n)));
    assert_eq!(until_throttled(&|_| sign_in(&edge, "Ada", PASSWORD)), None);
    for name in ["Ada", "Nobody"] {
        let guess_from = |peer: &str| call_from(&edge, peer, "", credentials(name, "a guess"));
        assert_eq!(until_throttled(&|_| guess_from("198.51.100.200")), Some(10));
        assert_eq!(until_throttled(&|n| guess_from(&format!("198.51.100.{n}"))), Some(90));
    }
    assert_eq!(
        until_throttled(&|n| call_from(&edge, "203.0.113.1", "", credentials(&format!("name {n}"), "a guess"))),
        Some(30)
    );
    assert_eq!(
        until_throttled(&|_| call_from(&edge, "203.0.113.2", "", api::CreateAccount { device: String::new() })),
        Some(30)
    );
    edge.now.set(edge.now.get() + 15 * MINUTE);
    assert!(sign_in(&edge, "Ada", PASSWORD).is_ok());
}

#[test]
fn a_stranger_who_guesses_cannot_lock_the_owner_out() {
    let edge = Edge::default();
    let (_, codes) = named(&edge, "Ada");
    let recover = |peer: &str, code: &str| {
        let name = "Ada".into();
        let password = PASSWORD.into();
        let device = String::new();
        call_from(
            &edge,
            peer,
            "",
            api::Recover {
                name,
                code: code.into(),
                password,
                device,
                holds: None,
            },
        )
    };
    let guess_from = |peer: &str| {
        [
            call_from(&edge, peer, "", credentials("Ada", "a guess")),
            recover(peer, "AAAA"),
        ]
    };
    let last = Vec::from_iter((0..50).map(|_| guess_from("198.51.100.1")))
        .pop()
        .unwrap();
    assert!(
        last.iter()
            .all(|answer| matches!(answer, Err(ApiError::Throttled { .. })))
    );
    assert!(
        call_from(&edge, "203.0.113.1", "", credentials("Ada", PASSWORD)).is_ok(),
        "from a new address"
    );
    for number in 2..250 {
        let _ = guess_from(&format!("198.51.100.{number}"));
    }
    assert!(
        sign_in(&edge, "Ada", PASSWORD).is_ok(),
        "from where the name was made, under guesses from everywhere"
    );
    assert!(
        recover("198.51.100.1", &codes[0]).is_ok(),
        "by a code, even from the stranger's own address"
    );
}

#[test]
fn what_is_stored_of_an_address_depends_on_the_secret() {
    let throttle_rows = |secret| {
        let mut edge = Edge::default();
        edge.secret = secret;
        guest(&edge);
        edge.databases
            .borrow_mut()
            .retain(|object, _| object.kind == Kind::Throttle);
        everything_stored(&edge)
    };
    assert_eq!(throttle_rows("one"), throttle_rows("one"));
    assert_ne!(throttle_rows("one"), throttle_rows("another"));
}
