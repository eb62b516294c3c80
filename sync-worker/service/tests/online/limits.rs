//! What a stranger can make a server store.

use pollster::block_on;
use sha2::{Digest, Sha256};
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::change::Change;
use throughline_protocol::live::{ClientFrame, CloseReason, ServerFrame};
use throughline_protocol::social::{PlayerRef, RelationshipChange};
use throughline_protocol::tournament::EntryAction;
use throughline_service::{Kind, MachineStatus};

use crate::people::*;
use crate::support::*;

/// A push of a sound envelope, which counts for this many bytes.
fn push(bytes: usize) -> api::Sync {
    let body = vec![1; bytes - 208];
    let bytes = [&[0x85, 0x6f, 0x4a, 0x83], &Sha256::digest(&body)[..4], &body].concat();
    api::Sync {
        cursor: 0,
        push: vec![Change { doc: "d".into(), bytes }],
    }
}

#[test]
fn an_id_that_was_never_issued_makes_no_object() {
    let edge = edge();
    let ada = Person::named(&edge, "Ada");
    let objects = || {
        Vec::from_iter(
            edge.databases
                .borrow()
                .keys()
                .filter(|object| object.kind != Kind::Throttle)
                .cloned(),
        )
    };
    let before = objects();
    for number in 0..10 {
        let id = format!("{number:032}");
        let code = format!("AAAA-AAA{number}");
        assert_eq!(
            call(&edge, &format!("{id}.x"), &push(300)).err(),
            Some(ApiError::SignedOut)
        );
        call(
            &edge,
            "",
            &api::Revoke {
                account: id.as_str().into(),
                token_hash: "x".into(),
            },
        )
        .unwrap();
        let name = code.clone();
        let password = PASSWORD.into();
        let device = String::new();
        assert!(
            call(
                &edge,
                "",
                &api::SignIn {
                    name,
                    password,
                    device,
                    holds: None
                }
            )
            .is_err()
        );
        assert!(
            call(
                &edge,
                "",
                &api::UseLink {
                    code: code.as_str().into(),
                    device: String::new(),
                    holds: None
                }
            )
            .is_err()
        );
        assert_eq!(
            ada.call(&api::Act {
                code: code.as_str().into(),
                frame: ClientFrame::Resign
            })
            .err(),
            Some(ApiError::NotFound)
        );
        assert_eq!(
            ada.call(&api::Attend {
                id: code.as_str().into(),
                intent: EntryAction::Enter
            })
            .err(),
            Some(ApiError::NotFound)
        );
        for whom in [
            PlayerRef::Code(code.as_str().into()),
            PlayerRef::Opponent(code.as_str().into()),
        ] {
            assert_eq!(
                ada.call(&api::SetTie {
                    whom,
                    wish: RelationshipChange::Block
                })
                .err(),
                Some(ApiError::NotFound)
            );
        }
        assert_eq!(ada.finds(&format!("{number}x")), [""; 0]);
        for (path, reason) in [
            (format!("match/{code}"), CloseReason::NoSuchGame),
            (format!("tournament/{code}"), CloseReason::NoSuchGame),
            (
                format!(
                    "tournament/{}",
                    throughline_protocol::tournament::arena_id(number * 60_000)
                ),
                CloseReason::NoSuchGame,
            ),
            (format!("inbox/{id}"), CloseReason::SignedOut),
            ("casual/classic".to_owned(), CloseReason::SignedOut),
        ] {
            assert_eq!(
                Client::new(&edge, &path, &format!("{id}.x")).frames(),
                [ServerFrame::Bye { reason }],
                "{path}"
            );
        }
    }
    let new = Vec::from_iter(
        objects()
            .into_iter()
            .filter(|object| !before.contains(object))
            .map(|object| object.kind),
    );
    assert_eq!(new, [Kind::Queue]);
}

#[test]
fn a_path_that_is_far_too_long_is_refused() {
    let edge = edge();
    let path = format!("match/AAAA{}AAAA", "-".repeat(17_000));
    assert_eq!(block_on(edge.connect(&path)), Err(ApiError::RequestTooLarge));
}

#[test]
fn uploads_are_limited_by_account_and_by_address_in_large_pushes_or_small() {
    for bytes in [60_000, 2_000] {
        let mut edge = edge();
        edge.settings.upload_bytes = 3_000_000;
        let push = push(bytes);
        let accepted = [0; 3].map(|_| {
            let token = account(&edge);
            bytes * (0..10_000).take_while(|_| call(&edge, &token, &push).is_ok()).count()
        });
        assert!((2_000_000..4_000_000).contains(&accepted[0]), "{accepted:?}");
        assert!(
            (4_500_000..7_500_000).contains(&accepted.iter().sum::<usize>()),
            "{accepted:?}"
        );
        let token = account(&edge);
        let Err(ApiError::Throttled { retry_after_s }) = call(&edge, &token, &push) else {
            panic!("it was accepted")
        };
        assert!(
            call(
                &edge,
                &token,
                &api::Sync {
                    cursor: 0,
                    push: Vec::new()
                }
            )
            .is_ok()
        );
        edge.now.update(|now| now + 1_000 * retry_after_s);
        assert!(call(&edge, &token, &push).is_ok());
    }
}

#[test]
fn a_disk_that_is_nearly_full_takes_no_new_data_and_still_serves_and_deletes() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    edge.machine.replace(Some(MachineStatus {
        is_disk_full: true,
        ..MachineStatus::default()
    }));
    let error_count = [
        call(&edge, "", &api::CreateAccount { device: String::new() }).err(),
        ada.call(&push(300)).err(),
        ada.challenge(&bo, None).err(),
        ada.call(&api::OpenBracket {
            mode: "classic".into(),
            timing: MINUTE,
            size: 4,
        })
        .err(),
    ];
    assert_eq!(error_count, [Some(ApiError::ServerFull); 4]);
    ada.call(&api::Sync {
        cursor: 0,
        push: Vec::new(),
    })
    .unwrap();
    ada.call(&api::Delete {
        password: PASSWORD.into(),
    })
    .unwrap();
}
