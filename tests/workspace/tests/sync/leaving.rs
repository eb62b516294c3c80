//! Joining and leaving accounts on a device that is shared, and a server that has lost or cannot take what is sent.

use std::rc::Rc;

use pollster::block_on;
use throughline_progress::{Doctrine, Edit, Profile};
use throughline_protocol::account::{BackupError, ClientError, Command, Outcome};
use throughline_protocol::api::ApiError;
use throughline_protocol::store::{Reply, Request};
use throughline_service::MachineStatus;
use throughline_service::memory::Edge;
use throughline_store::memory::Memory;
use throughline_store::{Storage, Table};

use crate::support::*;

fn link(from: &Tab, to: &Tab) {
    let Ok(Outcome::Link { code, .. }) = from.command(Command::NewLink) else {
        panic!("no code")
    };
    to.command(Command::UseLink { code }).unwrap();
}

fn named(world: &Rc<World>, name: &str, xp: &[u32]) -> (Tab, Vec<String>) {
    let tab = device(world, xp);
    let Ok(Outcome::Codes(sheet)) = tab.command(register(name)) else {
        panic!("no codes")
    };
    tab.sync().unwrap();
    (tab, sheet.codes)
}

fn devices_of(tab: &Tab) -> usize {
    let Reply::Described(account) = tab.ask(Request::Describe) else {
        panic!("no account")
    };
    account.unwrap().devices.len()
}

fn everything_on(disk: &Memory) -> String {
    let rows = Table::ALL
        .into_iter()
        .flat_map(|table| block_on(disk.scan(table, "")).unwrap());
    rows.map(|(key, value)| format!("{key} {}\n", String::from_utf8_lossy(&value)))
        .collect()
}

#[test]
fn an_accounts_name_and_avatar_stand_over_a_guests_later_ones_and_other_settings_do_not() {
    let world = World::new(1);
    let adas = named(&world, "Ada", &[]).0;
    let guests = device(&world, &[]);
    let set = |tab: &Tab, now, values: &[(&str, &str)]| {
        let mut profile = Profile::default();
        tab.save(values.iter().map(|(key, value)| profile.set(key, value, now)).collect());
    };
    set(&adas, 10, &[("name", "Ada L"), ("avatar", "owl"), ("art", "ink")]);
    adas.sync().unwrap();
    set(&guests, 20, &[("name", "Visitor"), ("avatar", "bee"), ("art", "neon")]);
    guests.command(sign_in("Ada")).unwrap();
    adas.sync().unwrap();
    for tab in [&adas, &guests] {
        let profile = tab.overview().profile;
        assert_eq!(
            ["name", "avatar", "art"].map(|key| profile.get(key).unwrap()),
            ["Ada L", "owl", "neon"]
        );
    }
    set(&guests, 30, &[("name", "Countess")]);
    guests.sync().unwrap();
    adas.sync().unwrap();
    assert_eq!(adas.overview().profile.get("name"), Some("Countess"));
}

#[test]
fn stopping_syncing_keeps_everything_even_if_the_account_has_just_been_named() {
    let world = World::new(2);
    let first = device(&world, &[1]);
    let second = device(&world, &[2]);
    link(&first, &second);
    first.command(register("Ada")).unwrap();
    assert_eq!(second.command(Command::KeepAsGuest), Ok(Outcome::KeptAsGuest));
    assert_eq!(
        (xp(&second), second.overview().membership, devices_of(&first)),
        (3, None, 1)
    );
}

#[test]
fn a_device_that_holds_another_account_spends_no_code_and_signs_nobody_out() {
    let world = World::new(3);
    let (adas, codes) = named(&world, "Ada", &[]);
    let (bobs, _) = named(&world, "Bob", &[]);
    let recover = || Command::Recover {
        name: "Ada".into(),
        code: codes[0].clone(),
        password: "a new one".into(),
    };
    let Ok(Outcome::Link { code, .. }) = adas.command(Command::NewLink) else {
        panic!("no code")
    };
    for is_signed_out in [false, true] {
        if is_signed_out {
            let other = device(&world, &[]);
            other.command(sign_in("Bob")).unwrap();
            other
                .command(Command::ChangePassword {
                    password: PASSWORD.into(),
                    new_password: PASSWORD.into(),
                })
                .unwrap();
            assert_eq!(bobs.sync(), Err(ClientError::Refused(ApiError::SignedOut)));
        }
        assert_eq!(bobs.command(recover()), Err(OTHER_ACCOUNT));
        assert_eq!(
            bobs.command(Command::UseLink { code: code.clone() }),
            Err(OTHER_ACCOUNT)
        );
    }
    assert_eq!(devices_of(&adas), 1);
    device(&world, &[]).command(Command::UseLink { code }).unwrap();
    device(&world, &[]).command(recover()).unwrap();
}

#[test]
fn a_linked_guest_learns_that_it_was_left_behind_until_it_is_linked_again() {
    let world = World::new(4);
    let first = device(&world, &[1]);
    let second = device(&world, &[2]);
    let is_left_behind = || {
        (
            second.sync().unwrap(),
            second.overview().membership.unwrap().is_left_behind,
        )
            .1
    };
    named(&world, "Ada", &[]);
    link(&first, &second);
    assert!(!is_left_behind());
    first.command(sign_in("Ada")).unwrap();
    assert!(is_left_behind());
    link(&second, &device(&world, &[]));
    assert!(!is_left_behind());
}

#[test]
fn a_sign_out_made_offline_revokes_the_token_later_and_keeps_no_token_meanwhile() {
    let world = World::new(5);
    let disk = Memory::default();
    let adas = named(&world, "Ada", &[]).0;
    let shared = Tab::open(&world, &disk, 1);
    shared.command(sign_in("Ada")).unwrap();
    let identity: serde_json::Value =
        serde_json::from_slice(&block_on(disk.get(Table::Meta, "identity")).unwrap().unwrap()).unwrap();
    let (_, secret) = identity["member"]["token"].as_str().unwrap().split_once('.').unwrap();
    world.faults.set(100);
    assert_eq!(shared.command(sign_out(false)), Ok(Outcome::SignedOut));
    assert_eq!(
        (shared.sync(), shared.overview().has_revocations),
        (Err(ClientError::Offline), true)
    );
    world.faults.set(0);
    assert!(!everything_on(&disk).contains(secret) && devices_of(&adas) == 2);
    let reopened = Tab::open(&world, &disk, 1);
    reopened.sync().unwrap();
    assert_eq!((devices_of(&adas), reopened.overview().has_revocations), (1, false));
}

#[test]
fn devices_whose_account_a_restore_lost_get_back_to_one_synced_account_with_everything() {
    let world = World::new(6);
    let first = named(&world, "Ada", &[1]).0;
    let second = device(&world, &[2]);
    second.command(sign_in("Ada")).unwrap();
    play(&first, &[4]);
    world.edge.databases.borrow_mut().clear();
    assert!(first.sync().is_err() && second.sync().is_err());
    assert!(first.command(register("x")).is_err());
    assert_eq!(first.overview().membership.unwrap().name.as_deref(), Some("Ada"));
    first.command(register("Ada")).unwrap();
    second.command(sign_in("ada")).unwrap();
    for tab in [&first, &second] {
        tab.sync().unwrap();
    }
    let third = device(&world, &[]);
    third.command(sign_in("Ada")).unwrap();
    assert_eq!([&first, &second, &third].map(xp), [7; 3]);
}

#[test]
fn an_account_restored_to_before_its_name_is_a_guests_again_and_can_take_the_name() {
    let world = World::new(7);
    let tab = device(&world, &[1]);
    tab.command(Command::NewLink).unwrap();
    let backup = world.edge.copy_accounts();
    tab.command(register("Ada")).unwrap();
    world.edge.databases.replace(backup);
    tab.sync().unwrap();
    assert_eq!(tab.overview().membership.unwrap().name, None);
    tab.command(register("Ada")).unwrap();
}

#[test]
fn a_device_whose_account_was_deleted_elsewhere_can_keep_it_as_a_guest_and_join_another() {
    let world = World::new(8);
    let first = named(&world, "Ada", &[1]).0;
    let second = device(&world, &[2]);
    named(&world, "Bob", &[4]);
    second.command(sign_in("Ada")).unwrap();
    first
        .command(Command::Delete {
            password: PASSWORD.into(),
        })
        .unwrap();
    assert_eq!(second.command(sign_in("Bob")), Err(OTHER_ACCOUNT));
    second.command(Command::KeepAsGuest).unwrap();
    second.command(sign_in("Bob")).unwrap();
    assert_eq!((xp(&first), xp(&second)), (0, 7));
}

/// As the first release wrote it.
fn without_changes(download: &str) -> String {
    let mut readable: serde_json::Map<String, serde_json::Value> = serde_json::from_str(download).unwrap();
    readable.retain(|key, _| ["account", "online", "social", "documents"].contains(&key.as_str()));
    format!("{:#}", serde_json::Value::from(readable))
}

#[test]
fn a_spoilt_download_of_the_first_release_is_refused_by_its_fault_and_keeps_nothing_out() {
    let world = World::new(11);
    let (adas, _) = named(&world, "Ada", &[1, 2]);
    adas.save(vec![Profile::default().set("name", "Ada L", 5)]);
    let Ok(Outcome::Download(download)) = adas.command(Command::Download) else {
        panic!("no download")
    };
    let file = without_changes(&download);
    let empty = device(&world, &[]);
    for (spoilt, fault) in [
        (file.replacen(r#""opponent""#, r#""Opponent""#, 1), BackupError::Damaged),
        (file.replacen(r#""stamp""#, r#""Stamp""#, 1), BackupError::Damaged),
        (file[..file.len() - 10].to_owned(), BackupError::CutOff),
        (r#"{"documents": {}}"#.to_owned(), BackupError::NotABackup),
    ] {
        assert_ne!(spoilt, file);
        assert_eq!(import(&empty, &spoilt), Err(ClientError::Backup(fault)));
    }
    let edited_elsewhere = file.replacen(r#""quota_bytes""#, r#""quota""#, 1);
    assert_eq!(import(&empty, &edited_elsewhere), Ok(Outcome::Imported { arrived: 2 }));
}

#[test]
fn downloaded_data_imports_as_a_backup_and_so_does_the_first_releases() {
    let world = World::new(9);
    let (adas, _) = named(&world, "Ada", &[1, 2]);
    let after = Doctrine {
        id: "d1".into(),
        name: "42".into(),
        source: "(pass)".into(),
        is_deleted: false,
    };
    let edit = Edit {
        writer: 7,
        number: 1,
        before: Doctrine::default(),
        after,
    };
    adas.save(vec![Profile::default().set("name", "Ada L", 5), edit.entry()]);
    let Ok(Outcome::Download(download)) = adas.command(Command::Download) else {
        panic!("no download")
    };
    for file in [format!("\u{feff}{}", without_changes(&download)), download] {
        let empty = device(&world, &[]);
        assert_eq!(import(&empty, &file), Ok(Outcome::Imported { arrived: 2 }));
        assert_eq!(import(&empty, &file), Ok(Outcome::Imported { arrived: 0 }));
        let [own, hers] = [&empty, &adas].map(Tab::overview);
        assert_eq!(
            (own.games, own.profile, own.doctrines),
            (hers.games, hers.profile, hers.doctrines)
        );
    }
}

#[test]
fn an_upload_beyond_the_allowance_goes_on_after_each_wait_and_a_refused_push_still_pulls() {
    let mut edge = Edge::default();
    edge.settings.upload_bytes = 700_000;
    let world = World::on(edge, 10);
    let first = named(&world, "Ada", &[]).0;
    let second = device(&world, &[]);
    second.command(sign_in("Ada")).unwrap();
    play(&first, &Vec::from_iter(1..=2_500));
    let mut waits = 0;
    while let Err(error) = first.sync() {
        let ClientError::Refused(ApiError::Throttled { retry_after_s }) = error else {
            panic!("{error:?}")
        };
        world.edge.now.update(|now| now + 1_000 * retry_after_s);
        waits += 1;
    }
    assert!((1..10).contains(&waits), "{waits}");
    play(&second, &[9_000]);
    world.edge.machine.replace(Some(MachineStatus {
        is_disk_full: true,
        ..MachineStatus::default()
    }));
    assert_eq!(second.sync(), Err(ClientError::Refused(ApiError::ServerFull)));
    assert_eq!((xp(&second), second.overview().unsynced), (xp(&first) + 9_000, 1));
}
