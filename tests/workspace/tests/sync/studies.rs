//! Studies on their way between devices, and those that must not leave one.

use throughline_library::{Answer, Change, Edit, Query, SavedReview, Search, Stamp, StudyId, base};
use throughline_protocol::wire;
use throughline_records::write;
use throughline_rules::{Game, Rng};
use throughline_tree::{Header, Record};

use crate::support::{Tab, World, device, import, register, sign_in};

/// Large enough to take several changes, and more than one request.
fn import_games(tab: &Tab, must_stay_offline: bool) -> StudyId {
    let mut rng = Rng::new(1);
    let game: Game = "renju h8 h9 draw".parse().unwrap();
    let named = |_| {
        Record::of(
            &game,
            Header {
                event: format!("{:0200}", rng.next_u64()),
                ..Header::default()
            },
        )
    };
    let (study, entries) = base::import(
        "Club",
        &Vec::from_iter((0..5_000).map(named)),
        must_stay_offline,
        Stamp(1, 1),
    );
    assert_eq!(tab.library(&Query::Import(entries)), Answer::Imported);
    study
}

fn games(tab: &Tab) -> usize {
    let Answer::Found { total, .. } = tab.library(&Query::Search(Search::default(), 0)) else {
        panic!()
    };
    total
}

#[test]
fn a_large_import_reaches_another_device_and_a_backup_and_is_kept_once() {
    let world = World::new(1);
    let [first, second, third] = [(); 3].map(|()| device(&world, &[]));
    import_games(&first, false);
    import_games(&first, false);
    first.command(register("Ada")).unwrap();
    first.sync().unwrap();
    second.command(sign_in("Ada")).unwrap();
    import(&third, &first.backup()).unwrap();
    assert_eq!([&first, &second, &third].map(games), [5_000; 3]);
}

#[test]
fn an_offline_study_reaches_neither_the_server_nor_a_backup_and_is_really_deleted() {
    let world = World::new(2);
    let [first, second] = [(); 2].map(|()| device(&world, &[]));
    let study = import_games(&first, true);
    let edit = |change| vec![Edit::new(Stamp(2, 0), None, String::new(), change).entry(&study)];
    first.save(edit(Change::Rename("Mine".into())));
    first.command(register("Ada")).unwrap();
    first.sync().unwrap();
    second.command(sign_in("Ada")).unwrap();
    assert_eq!([&first, &second].map(games), [5_000, 0]);
    assert!(!first.backup().contains("study"));
    first.save(edit(Change::Delete { seen: 2 }));
    assert_eq!(games(&first), 0);
    import_games(&first, true);
    assert_eq!(games(&first), 5_000);
}

#[test]
fn the_first_format_of_studies_and_saved_reviews_still_opens() {
    let tab = device(&World::new(3), &[]);
    import(&tab, include_str!("../../../fixtures/library-1/backup.json")).unwrap();
    let Answer::Exported(records) = tab.library(&Query::Export(Search::default())) else {
        panic!()
    };
    let mut chapters = Vec::from_iter(
        wire::decode::<Vec<Record>>(&records)
            .unwrap()
            .iter()
            .map(|record| write::sgf([record])),
    );
    chapters.sort();
    assert_eq!(
        chapters.concat(),
        include_str!("../../../fixtures/library-1/chapters.sgf")
    );
    let line = "classic a1 a2 b3 b2 c1 c2";
    let Answer::Game { review, .. } = tab.library(&Query::Game(line.into(), None)) else {
        panic!()
    };
    let findings = SavedReview::read(&review.unwrap()).unwrap().findings().unwrap();
    assert_eq!(findings[4].proof().unwrap(), ["c2"]);
}
