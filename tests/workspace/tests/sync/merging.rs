//! Particular stories of signing in, signing out and restoring.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pollster::block_on;
use sha2::{Digest, Sha256};
use throughline_progress::Profile;
use throughline_protocol::account::{BackupError, ClientError, Command, Outcome};
use throughline_protocol::change::Change;
use throughline_protocol::store::{Reply, Request};
use throughline_rules::Rng;
use throughline_store::memory::Memory;
use throughline_store::{Storage, Store, Table, Write, backup};

use crate::support::*;

#[test]
fn play_on_two_devices_adds_up_in_any_order_however_often_it_is_merged() {
    for order in [[0, 1, 0, 1], [1, 0, 1, 0], [1, 1, 0, 1]] {
        let world = World::new(1);
        let tabs = [device(&world, &[100]), device(&world, &[])];
        tabs[0].command(register("Ada")).unwrap();
        tabs[0].sync().unwrap();
        assert_eq!(
            tabs[1].command(sign_in("ada")),
            Ok(Outcome::Merged {
                arrived: 1,
                brought: 0,
                is_complete: true
            })
        );
        play(&tabs[0], &[50]);
        play(&tabs[1], &[30]);
        for which in order {
            tabs[which].sync().unwrap();
        }
        assert_eq!([xp(&tabs[0]), xp(&tabs[1])], [180, 180]);
    }
}

#[test]
fn a_sync_of_several_pages_shows_progress_and_brings_everything() {
    let world = World::new(2);
    let first = device(&world, &(1..=2_100).collect::<Vec<_>>());
    let second = device(&world, &[]);
    let Ok(Outcome::Link { code, .. }) = first.command(Command::NewLink) else {
        panic!("no code")
    };
    block_on(second.client.answer(Request::Account(Command::UseLink { code })));
    let replies = second.replies.take();
    assert!(replies.contains(&Reply::Syncing {
        done: 1_000,
        left: 1_100
    }));
    assert_eq!(second.overview().totals, first.overview().totals);
}

#[test]
fn one_accounts_progress_never_reaches_another_even_from_a_stale_tab() {
    let world = World::new(3);
    let disk = Memory::default();
    let shared = Tab::open(&world, &disk, 1);
    let stale = Tab::open(&world, &disk, 1);
    let bobs = device(&world, &[7]);
    bobs.command(register("Bob")).unwrap();
    bobs.sync().unwrap();
    play(&stale, &[100]);
    stale.save(vec![Profile::default().set("name", "Ada", 5)]);
    shared.command(register("Ada")).unwrap();
    assert_eq!(shared.command(sign_in("Bob")), Err(OTHER_ACCOUNT));
    assert_eq!(shared.command(sign_out(false)), Ok(Outcome::SignedOut));
    shared.command(sign_in("Bob")).unwrap();
    play(&stale, &[1]);
    stale.sync().unwrap();
    bobs.sync().unwrap();
    assert_eq!(
        (xp(&bobs), xp(&stale), bobs.overview().profile),
        (8, 8, Profile::default())
    );
    let adas = device(&world, &[]);
    adas.command(sign_in("Ada")).unwrap();
    assert_eq!(xp(&adas), 100);
}

#[test]
fn unsynced_play_is_not_discarded_without_asking() {
    let world = World::new(4);
    let tab = device(&world, &[10, 20]);
    tab.command(register("Ada")).unwrap();
    world.faults.set(100);
    assert_eq!(tab.command(sign_out(false)), Err(ClientError::Unsynced(2)));
    assert_eq!(xp(&tab), 30);
    tab.command(sign_out(true)).unwrap();
    assert_eq!((xp(&tab), tab.overview().membership), (0, None));
}

#[test]
fn a_device_signed_out_from_elsewhere_keeps_its_play_for_that_account_alone() {
    let world = World::new(5);
    let first = device(&world, &[]);
    let second = device(&world, &[]);
    let Ok(Outcome::Codes(sheet)) = first.command(register("Ada")) else {
        panic!("no codes")
    };
    device(&world, &[]).command(register("Bob")).unwrap();
    second
        .command(Command::Recover {
            name: "Ada".into(),
            code: sheet.codes[0].clone(),
            password: PASSWORD.into(),
        })
        .unwrap();
    play(&first, &[40]);
    assert!(first.sync().is_err() && !first.overview().membership.unwrap().is_signed_in);
    assert_eq!(first.command(sign_in("Bob")), Err(OTHER_ACCOUNT));
    first.command(sign_in("Ada")).unwrap();
    second.sync().unwrap();
    assert_eq!(xp(&second), 40);
}

#[test]
fn a_device_whose_account_was_deleted_elsewhere_is_warned_of_all_that_it_would_lose() {
    let world = World::new(10);
    let first = device(&world, &[1, 2]);
    let second = device(&world, &[]);
    first.command(register("Ada")).unwrap();
    first.sync().unwrap();
    second.command(sign_in("Ada")).unwrap();
    first
        .command(Command::Delete {
            password: PASSWORD.into(),
        })
        .unwrap();
    assert_eq!(
        (second.command(sign_out(false)), xp(&second)),
        (Err(ClientError::Unsynced(2)), 3)
    );
}

#[test]
fn a_refusal_spends_no_link_code_and_leaves_no_account() {
    let world = World::new(11);
    let adas = device(&world, &[]);
    let bobs = device(&world, &[]);
    let guests = device(&world, &[1]);
    adas.command(register("Ada")).unwrap();
    bobs.command(register("Bob")).unwrap();
    assert!(guests.command(register("ada")).is_err());
    assert_eq!((guests.overview().membership, xp(&guests)), (None, 1));
    let Ok(Outcome::Link { code, .. }) = adas.command(Command::NewLink) else {
        panic!("no code")
    };
    assert_eq!(
        bobs.command(Command::UseLink { code: code.clone() }),
        Err(OTHER_ACCOUNT)
    );
    guests.command(Command::UseLink { code }).unwrap();
}

#[test]
fn the_server_repairs_a_record_that_was_damaged_here() {
    let world = World::new(6);
    let disk = Memory::default();
    let tab = Tab::open(&world, &disk, 1);
    play(&tab, &[1, 2, 4]);
    tab.command(register("Ada")).unwrap();
    tab.sync().unwrap();
    let key = block_on(disk.scan(Table::Changes, "")).unwrap().remove(0).0;
    block_on(disk.commit(vec![
        Write::put(Table::Changes, &key, "rot"),
        Write::Clear(Table::Summaries),
    ]))
    .unwrap();
    let tab = Tab::open(&world, &disk, 1);
    assert_eq!(tab.overview().damaged, 1);
    tab.sync().unwrap();
    assert_eq!((xp(&tab), tab.overview().damaged), (7, 0));
}

#[test]
fn a_backup_imported_twice_gives_the_same_progress_and_a_bad_one_changes_nothing() {
    let world = World::new(7);
    let file = device(&world, &[10, 20]).backup();
    let erased = device(&world, &[]);
    let at = file.find("hW9Kg").unwrap() + 40;
    let flipped = format!(
        "{}{}{}",
        &file[..at],
        if &file[at..=at] == "A" { "B" } else { "A" },
        &file[at + 1..]
    );
    for (bad, fault) in [
        ("", BackupError::NotABackup),
        ("{\"games\": []}", BackupError::NotABackup),
        (&file[..file.len() / 2], BackupError::CutOff),
        (&flipped, BackupError::Damaged),
        (&file.replace("\"count\":2", "\"count\":3"), BackupError::Damaged),
        (&file.replace("facts.", "../"), BackupError::Damaged),
        (&file.replace("\"version\":1", "\"version\":2"), BackupError::TooNew),
    ] {
        assert_eq!(
            (import(&erased, bad), xp(&erased)),
            (Err(ClientError::Backup(fault)), 0)
        );
    }
    assert_eq!(import(&erased, &file), Ok(Outcome::Imported { arrived: 2 }));
    assert_eq!(
        (import(&erased, &file), xp(&erased)),
        (Ok(Outcome::Imported { arrived: 0 }), 30)
    );
}

#[test]
fn a_backup_reads_the_same_after_an_editor_has_saved_it_again() {
    let file = device(&World::new(8), &[10, 20]).backup();
    let pretty = format!("\u{feff}{:#}\n", file.parse::<serde_json::Value>().unwrap()).replace('\n', "\r\n");
    assert_eq!(backup::read(&pretty).unwrap(), backup::read(&file).unwrap());
}

/// Damages a change under a good checksum until Automerge panics on it.
#[test]
fn a_change_that_crashes_the_worker_is_set_aside_and_the_rest_opens() {
    let world = World::new(9);
    let good = backup::read(&device(&world, &[1, 2, 4]).backup()).unwrap();
    let mut rng = Rng::new(9);
    let mut crashers = 0;
    for _ in 0..1_500 {
        let Change { doc, mut bytes } = backup::read(&device(&world, &[0]).backup()).unwrap().remove(0);
        bytes[11 + rng.below(60) as usize] = rng.below(130) as u8;
        let checksum = Sha256::digest(&bytes[8..]);
        bytes[4..8].copy_from_slice(&checksum[..4]);
        let disk = Memory::default();
        let changes = good.iter().map(|change| Change {
            doc: doc.clone(),
            ..change.clone()
        });
        let changes = changes
            .chain([Change {
                doc: doc.clone(),
                bytes,
            }])
            .collect();
        block_on(Store::new(disk.clone(), Box::new(|| [0; 16])).merge(changes)).unwrap();
        let launch = || catch_unwind(AssertUnwindSafe(|| xp(&Tab::open(&world, &disk, 1)))).ok();
        let (crashes, total) = (0..6)
            .find_map(|crashes| Some((crashes, launch()?)))
            .expect("it crashes at every launch");
        block_on(disk.commit(vec![Write::Clear(Table::Summaries)])).unwrap();
        assert_eq!((total, launch()), (7, Some(7)));
        crashers += usize::from(crashes > 0);
    }
    assert!(crashers > 0, "no damage made Automerge panic, so nothing was tested");
}
