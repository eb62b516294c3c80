use std::pin::pin;
use std::task::{Context, Waker};

use pollster::block_on;
use throughline_progress::{Doctrine, Edit, Entry, GameFact, Opponent, Profile};
use throughline_protocol::store::{Overview, StorageError};
use throughline_rules::{Rng, Seat};
use throughline_store::memory::Memory;
use throughline_store::{FACTS_PER_DOCUMENT, Storage, Store, Table, Write, backup};

fn tab(disk: &Memory) -> Store<Memory> {
    static LAUNCHES: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
    let mut rng = Rng::new(LAUNCHES.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
    Store::new(
        disk.clone(),
        Box::new(move || std::array::from_fn(|_| rng.next_u32() as u8)),
    )
}

fn game(id: u32, xp: u32) -> Entry {
    let fact = GameFact {
        v: 1,
        at: id.into(),
        date: "2026-03-29".to_owned(),
        xp,
        line: "classic a1 a2 b1 b2 c1".to_owned(),
        opponent: Opponent::Bot(2),
        seat: Seat::One,
        winner: Some(Seat::One),
        pace: None,
        handicap: 0,
        undos: 0,
        hints: 0,
        is_practice: false,
        venue: None,
        feats: Vec::new(),
        rival: None,
        rival_tag: None,
        friends: Vec::new(),
    };
    fact.entry(&id.to_string())
}

fn save(store: &mut Store<Memory>, entry: Entry) {
    block_on(store.save(&[entry])).unwrap();
}

fn overview(store: &mut Store<Memory>) -> Overview {
    block_on(store.overview(3)).unwrap()
}

fn rows(disk: &Memory, table: Table) -> Vec<(String, Vec<u8>)> {
    block_on(disk.scan(table, "")).unwrap()
}

fn overwrite(disk: &Memory, table: Table, key: &str, value: Option<Vec<u8>>) {
    let write = value.map_or(Write::Delete(table, key.to_owned()), |value| {
        Write::put(table, key, value)
    });
    block_on(disk.commit(vec![write])).unwrap();
}

fn spoil_summaries(disk: &Memory) {
    for (id, mut bytes) in rows(disk, Table::Summaries) {
        bytes[40] ^= 1;
        overwrite(disk, Table::Summaries, &id, Some(bytes));
    }
}

/// Drops a tab this many steps after it has noted that it is loading the disk's one document.
fn close_while_loading(disk: &Memory, steps: u32) {
    block_on(disk.commit(vec![Write::Clear(Table::Summaries)])).unwrap();
    let mut closing = tab(disk);
    let before = rows(disk, Table::Meta);
    let mut loading = pin!(closing.overview(0));
    let mut goes_on = || {
        loading
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
            .is_pending()
    };
    while rows(disk, Table::Meta) == before {
        assert!(goes_on());
    }
    (0..steps).all(|_| goes_on());
}

#[test]
fn a_stale_tab_overwrites_nothing() {
    let disk = Memory::default();
    let mut first = tab(&disk);
    let mut second = tab(&disk);
    save(&mut first, game(1, 100));
    assert_eq!(overview(&mut second).totals.xp, 100);
    save(&mut first, game(2, 50));
    save(&mut second, game(3, 30));
    save(&mut second, game(2, 50));
    for store in [&mut first, &mut second, &mut tab(&disk)] {
        let overview = overview(store);
        assert_eq!((overview.totals.xp, overview.totals.all.won), (180, 3));
        assert_eq!(overview.games.iter().map(|game| game.at).collect::<Vec<_>>(), [3, 2, 1]);
    }
    assert_eq!(
        (rows(&disk, Table::Changes).len(), rows(&disk, Table::Outbox).len()),
        (3, 3)
    );
}

#[test]
fn the_latest_setting_wins_whatever_the_order_of_saving() {
    let disk = Memory::default();
    let mut profile = Profile::default();
    let early = profile.set("name", "early", 1);
    let late = profile.set("name", "<b>late</b>", 2);
    save(&mut tab(&disk), late);
    save(&mut tab(&disk), early);
    spoil_summaries(&disk);
    assert_eq!(overview(&mut tab(&disk)).profile.get("name"), Some("<b>late</b>"));
}

#[test]
fn a_later_setting_stands_at_whatever_step_of_an_earlier_ones_save_it_arrives() {
    let mut profile = Profile::default();
    let [first, early, late] = ["first", "early", "late"].map(|name| profile.set("name", name, 1));
    for steps in 0.. {
        let disk = Memory::default();
        save(&mut tab(&disk), first.clone());
        let mut slow = tab(&disk);
        let mut saving = pin!(slow.save(std::slice::from_ref(&early)));
        if (0..steps).any(|_| saving.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready()) {
            assert!(steps > 5, "the save never paused");
            break;
        }
        save(&mut tab(&disk), late.clone());
        block_on(saving).unwrap();
        assert_eq!(
            overview(&mut tab(&disk)).profile.get("name"),
            Some("late"),
            "after {steps} steps"
        );
    }
}

#[test]
fn closing_the_tab_in_four_loads_running_sets_no_sound_change_aside() {
    let saved = Memory::default();
    block_on(tab(&saved).save(&[game(1, 1), game(2, 2), game(3, 4)])).unwrap();
    for last_steps in 0..12 {
        let disk = saved.image();
        for steps in [0, 0, 0, last_steps] {
            close_while_loading(&disk, steps);
        }
        let overview = overview(&mut tab(&disk));
        assert_eq!(
            (overview.totals.xp, overview.damaged),
            (7, 0),
            "closed after {last_steps} steps"
        );
    }
}

#[test]
fn a_full_document_is_followed_by_another() {
    let disk = Memory::default();
    let entries: Vec<Entry> = (0..FACTS_PER_DOCUMENT + 5).map(|id| game(id, 1)).collect();
    block_on(tab(&disk).save(&entries)).unwrap();
    save(&mut tab(&disk), game(5_000, 1));
    assert_eq!(rows(&disk, Table::Documents).len(), 2);
    let cached = overview(&mut tab(&disk));
    spoil_summaries(&disk);
    assert_eq!(overview(&mut tab(&disk)), cached);
    assert_eq!(cached.totals.all.games, FACTS_PER_DOCUMENT + 6);
}

#[test]
fn one_damaged_record_costs_only_itself_and_is_kept() {
    for victim in 0..6 {
        let disk = Memory::default();
        block_on(tab(&disk).save(&(0..6).map(|id| game(id, 1)).collect::<Vec<_>>())).unwrap();
        let (key, mut bytes) = rows(&disk, Table::Changes).swap_remove(victim);
        bytes[20 + victim * 30] ^= 0x55;
        overwrite(&disk, Table::Changes, &key, Some(bytes.clone()));
        spoil_summaries(&disk);
        save(&mut tab(&disk), game(9, 1));
        let overview = overview(&mut tab(&disk));
        assert_eq!((overview.totals.all.games, overview.damaged), (6, 1));
        assert_eq!(block_on(disk.get(Table::Changes, &key)), Ok(Some(bytes)));
    }
}

#[test]
fn a_summary_rescues_a_record_that_has_gone() {
    let disk = Memory::default();
    block_on(tab(&disk).save(&[game(1, 1), game(2, 1), game(3, 1)])).unwrap();
    let is_first = |(_, bytes): &(String, Vec<u8>)| bytes.windows(6).any(|part| part == b"game/1");
    let (key, _) = rows(&disk, Table::Changes).into_iter().find(is_first).unwrap();
    overwrite(&disk, Table::Changes, &key, None);
    assert_eq!(overview(&mut tab(&disk)).totals.all.games, 3);
}

#[test]
fn a_failed_save_leaves_no_gap_in_the_log() {
    let disk = Memory::default();
    let mut store = tab(&disk);
    save(&mut store, game(1, 1));
    disk.fill_after(Some(0));
    assert_eq!(block_on(store.save(&[game(2, 1)])), Err(StorageError::Full));
    assert_eq!(overview(&mut store).totals.xp, 1);
    // Room for a load's two notes and the change, but not for the cached summary.
    disk.fill_after(Some(3));
    save(&mut store, game(3, 1));
    disk.fill_after(None);
    save(&mut store, game(2, 1));
    spoil_summaries(&disk);
    let overview = overview(&mut tab(&disk));
    assert_eq!((overview.totals.xp, overview.damaged), (3, 0));
}

#[test]
fn facts_of_unknown_kinds_are_kept_and_not_counted() {
    let disk = Memory::default();
    save(
        &mut tab(&disk),
        Entry::Fact {
            key: "trophy/1".to_owned(),
            value: r#"{"v":9}"#.to_owned(),
        },
    );
    save(&mut tab(&disk), game(1, 7));
    assert_eq!(overview(&mut tab(&disk)).totals.all.games, 1);
    assert_eq!(rows(&disk, Table::Changes).len(), 2);
}

fn doctrine(source: &str) -> Doctrine {
    Doctrine {
        id: "1798300000000000".into(),
        name: "Größe".into(),
        source: source.into(),
        is_deleted: false,
    }
}

fn edit(writer: u64, number: u32, before: &str, after: &str) -> Entry {
    Edit {
        writer,
        number,
        before: doctrine(before),
        after: doctrine(after),
    }
    .entry()
}

fn doctrines(store: &mut Store<Memory>) -> Vec<Doctrine> {
    overview(store)
        .doctrines
        .iter()
        .map(|json| serde_json::from_str(json).unwrap())
        .collect()
}

#[test]
fn a_doctrines_edits_apply_once_and_in_order_however_they_arrive() {
    let disk = Memory::default();
    let edits = [edit(1, 3, "ab", "abc"), edit(1, 1, "", "a"), edit(1, 2, "a", "ab")];
    for _ in 0..2 {
        block_on(tab(&disk).save(&edits)).unwrap();
    }
    assert_eq!(
        (doctrines(&mut tab(&disk)), rows(&disk, Table::Changes).len()),
        (vec![doctrine("abc")], 3)
    );
}

#[test]
fn a_doctrine_is_whole_after_the_tab_closed_in_four_loads_running() {
    let disk = Memory::default();
    save(&mut tab(&disk), edit(1, 1, "", "a"));
    for _ in 0..4 {
        close_while_loading(&disk, 0);
    }
    overview(&mut tab(&disk));
    assert_eq!(doctrines(&mut tab(&disk)), [doctrine("a")]);
    save(&mut tab(&disk), edit(1, 2, "a", "ab"));
    spoil_summaries(&disk);
    assert_eq!(doctrines(&mut tab(&disk)), [doctrine("ab")]);
}

fn disk_with_an_unread_edit() -> Memory {
    let disk = Memory::default();
    save(&mut tab(&disk), edit(1, 1, "", "a"));
    save(&mut tab(&disk), edit(1, 2, "a", "ab"));
    spoil_summaries(&disk);
    disk
}

#[test]
fn twelve_tabs_that_open_together_all_read_a_doctrine_whole() {
    let disk = disk_with_an_unread_edit();
    let mut tabs = [0; 12].map(|_| tab(&disk));
    let mut loads = Vec::from_iter(tabs.iter_mut().map(|tab| Box::pin(tab.overview(0))));
    // Each starts a step after the last, and so finds the notes of those before it.
    for started in 1..1_000 {
        let mut place = 0;
        loads.retain_mut(|load| {
            place += 1;
            place > started / 3 + 1 || load.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()
        });
    }
    assert!(loads.is_empty());
    drop(loads);
    assert_eq!(tabs.each_mut().map(doctrines), [0; 12].map(|_| vec![doctrine("ab")]));
}

#[test]
fn a_doctrine_shows_every_edit_again_however_many_loads_were_cut_short() {
    for closings in 5..12 {
        let disk = disk_with_an_unread_edit();
        for _ in 0..closings {
            close_while_loading(&disk, 0);
        }
        overview(&mut tab(&disk));
        assert_eq!(doctrines(&mut tab(&disk)), [doctrine("ab")], "{closings}");
    }
}

#[test]
fn a_version_1_doctrine_that_two_devices_edited_opens_whole_and_can_be_edited() {
    let mut store = tab(&Memory::default());
    let changes = backup::read(include_str!("../../../tests/fixtures/v1/doctrine-backup.json")).unwrap();
    block_on(store.merge(changes)).unwrap();
    let merged = "; 😀 one\n(define (turn) (cut) (wait))";
    assert_eq!(doctrines(&mut store), [doctrine(merged)]);
    save(&mut store, edit(4, 1, merged, &merged.replace("one", "two")));
    assert_eq!(
        doctrines(&mut store),
        [doctrine("; 😀 two\n(define (turn) (cut) (wait))")]
    );
}
