use throughline_library::{
    Answer, Change, ChapterId, Edit, Library, Log, Place, Query, Row, Scope, Search, Stamp, StudyId, Tally, base,
    due_lines,
};
use throughline_progress::{Day, Entry};
use throughline_rules::{Game, MODES, Rng, Setup, Symmetry};
use throughline_tree::{Header, Record};

const CHAPTER: Option<ChapterId> = Some(ChapterId(0));

fn record(line: &str) -> Record {
    Record::of(&line.parse().unwrap(), Header::default())
}

fn edit(time: u64, line: &str, change: Change) -> Edit {
    Edit::new(Stamp(time, 0), CHAPTER, line.to_owned(), change)
}

fn log(edits: &[Edit]) -> Log {
    let mut log = Log::default();
    log.merge(edits.iter().cloned());
    log
}

/// Each move after its depth, with its comments.
fn outline(edits: &[Edit]) -> String {
    let record = log(edits).chapter(Some(record("classic a1 b2"))).unwrap();
    let (game, tree) = (record.start().unwrap(), &record.tree);
    let node = |(id, depth)| {
        format!(
            "{depth}{}{}",
            game.word(tree.played(id)),
            tree.annotation(id).comments.join("+")
        )
    };
    Vec::from_iter(tree.walk().map(node)).join(" ")
}

fn stocked(entries: &[Entry]) -> Library {
    let mut library = Library::default();
    let values = Vec::from_iter(entries.iter().filter_map(StudyId::of_entry));
    let study = values[0].0.clone();
    let values = Vec::from_iter(
        values
            .into_iter()
            .map(|(_, key, value)| (key.to_owned(), value.to_owned())),
    );
    library.update(&study, 1, &values);
    for id in library.lacking(&Query::Explore(String::new())) {
        library.set_base(&id, &values);
    }
    library
}

fn imported(records: &[Record]) -> Library {
    stocked(&base::import("Club", records, false, Stamp(1, 0)).1)
}

fn found(library: &mut Library, search: Search) -> Vec<Row> {
    let Some(Answer::Found { rows, .. }) = library.answer(&Query::Search(search, 0), &[]) else {
        panic!()
    };
    rows
}

fn explored(library: &mut Library, line: &str) -> Vec<Tally> {
    let Some(Answer::Explored { library, .. }) = library.answer(&Query::Explore(line.into()), &[]) else {
        panic!()
    };
    library
}

#[test]
fn two_writers_keep_their_variations_and_both_their_comments() {
    let old = edit(1, "a1", Change::comment("old", &[]));
    let [one, other] =
        [(2, "one"), (3, "other")].map(|(time, text)| edit(time, "a1", Change::comment(text, &["old".into()])));
    let edits = [
        edit(5, "a1 c3", Change::Add),
        other,
        old,
        edit(4, "c1", Change::Add),
        one,
    ];
    assert_eq!(outline(&edits), "1a1one+other 2b2 2c3 1c1");
    let both = edit(6, "a1", Change::comment("both", &["one".into(), "other".into()]));
    assert_eq!(
        outline(&[&edits[..], &[both, edit(7, "a1 c3", Change::Promote)]].concat()),
        "1a1both 2c3 2b2 1c1"
    );
}

#[test]
fn a_deletion_takes_only_what_its_writer_knew_of_and_can_be_undone() {
    let known = edit(1, "a1 b2 c1", Change::Add);
    let deletion = edit(5, "a1 b2", Change::Delete { seen: 1 });
    let unseen = |time| edit(time, "a1 b2 c3", Change::comment("!", &[]));
    assert_eq!(
        outline(&[known.clone(), deletion.clone(), edit(2, "a1 b3", Change::Add)]),
        "1a1 2b3"
    );
    assert_eq!(
        outline(&[known.clone(), deletion.clone(), unseen(3)]),
        "1a1 2b2 3c1 3c3!"
    );
    assert_eq!(outline(&[known.clone(), deletion.clone(), unseen(7)]), "1a1 2b2 3c3!");
    assert_eq!(
        outline(&[known, deletion, edit(6, "", Change::Undo(Stamp(5, 0)))]),
        "1a1 2b2 3c1"
    );
}

#[test]
fn a_deleted_study_comes_back_with_an_unseen_edit_or_a_new_import() {
    let records = [record("classic a1"), record("classic b2")];
    let (study, entries) = base::import("Club", &records, false, Stamp(1, 0));
    let deletion = Edit::new(Stamp(5, 0), None, String::new(), Change::Delete { seen: 1 }).entry(&study);
    let chapters = |more: &[Entry]| {
        found(
            &mut stocked(&[&entries, std::slice::from_ref(&deletion), more].concat()),
            Search::default(),
        )
        .len()
    };
    assert_eq!(chapters(&[]), 0);
    assert_eq!(chapters(&[edit(3, "c3", Change::Add).entry(&study)]), 2);
    assert_eq!(chapters(&[edit(7, "c3", Change::Add).entry(&study)]), 1);
    assert_eq!(chapters(&base::import("Again", &records, false, Stamp(9, 0)).1), 2);
}

#[test]
fn a_study_whose_parts_have_not_all_come_is_listed_and_not_opened() {
    let (study, mut entries) = base::import("Club", &vec![record("classic a1 b2"); 5_000], false, Stamp(1, 0));
    entries.remove(1);
    let mut library = stocked(&entries);
    let Some(Answer::Shelf { heads, .. }) = library.answer(&Query::Shelf, &[]) else {
        panic!()
    };
    assert_eq!((heads[0].chapters, heads[0].is_whole), (5_000, false));
    let place = Place {
        study,
        chapter: ChapterId(0),
    };
    assert_eq!(
        library.answer(
            &Query::Chapter {
                place,
                wants_base: true
            },
            &[]
        ),
        Some(Answer::Chapter(None))
    );
}

#[test]
fn a_missed_move_comes_back_at_growing_intervals() {
    let drill = |day: u32, is_right| {
        edit(
            day.into(),
            "a1",
            Change::Drill {
                day: Day(day),
                is_right,
            },
        )
    };
    let first_due = |edits: &[Edit]| (0..200).find(|&day| !due_lines(&log(edits), Day(day)).is_empty());
    let mut edits = vec![drill(10, false)];
    for due in [11, 14, 21, 42] {
        assert_eq!(first_due(&edits), Some(due));
        edits.push(drill(due, true));
    }
    assert_eq!(first_due(&edits), None);
    assert_eq!(
        first_due(&[drill(10, false), drill(11, true), drill(12, true)]),
        Some(14)
    );
    assert_eq!(
        first_due(&[drill(10, false), drill(11, true), drill(14, false)]),
        Some(15)
    );
    assert_eq!(
        first_due(&[drill(10, false), edit(20, "a1", Change::Delete { seen: 0 })]),
        None
    );
}

#[test]
fn the_explorer_counts_transpositions_and_mirror_images_as_one() {
    let mut records = Vec::from(
        [
            "renju h8 h9 j10 a1 i9 resign:2",
            "renju j10 a1 h8 h9 i9 draw",
            "renju h8 g8 f10 o1 g9 resign:1",
            "renju h8 h9 j10 a1 c3",
            "renju h9 h8 j10 a1 i9 draw",
            "gomoku-15 h8 h9 j10 a1 i9 draw",
            "renju,opening=soosyrv8 h8 h9 j10 take:o a1 count:1 take:x offer:i9 pick:i9 draw",
        ]
        .map(record),
    );
    records[0]
        .tree
        .add_line("renju h8 h9 j10 a1 c3".parse::<Game>().unwrap().moves());
    let tallies = explored(&mut imported(&records), "renju h8 h9 j10 a1");
    let told = Vec::from_iter(
        tallies
            .iter()
            .map(|tally| (tally.word.as_str(), tally.results, tally.lines)),
    );
    assert_eq!(told, [("i9", [1, 2, 1], 0), ("c3", [0; 3], 2)]);
    let seconds = explored(&mut imported(&records[..3]), "renju h8");
    assert_eq!(
        (seconds.len(), seconds[0].word.as_str(), seconds[0].results),
        (1, "h9", [1, 0, 1])
    );
}

#[test]
fn a_position_is_found_in_every_mode_however_it_is_turned_and_no_other_is() {
    let mut rng = Rng::new(3);
    for setup in MODES.iter().map(Setup::new).chain(["pente,size=9".parse().unwrap()]) {
        let games = [(); 6].map(|()| {
            let mut game = Game::new(setup.clone()).unwrap();
            while let Some(&played) = rng.pick(&game.legal_moves()).filter(|_| game.moves().len() < 70) {
                game.play(played).unwrap();
            }
            game
        });
        let mut library = imported(&games.each_ref().map(|game| Record::of(game, Header::default())));
        for (index, game) in games.iter().enumerate() {
            let symmetries = Symmetry::all(game.setup());
            let sought = rng
                .pick(&symmetries)
                .unwrap()
                .game(&game.rewound(game.moves().len() - 1))
                .unwrap();
            let rows = found(
                &mut library,
                Search {
                    position: sought.to_string(),
                    ..Search::default()
                },
            );
            assert!(
                rows.iter()
                    .any(|row| row.place.as_ref().unwrap().chapter.0 == index as u64),
                "{sought}"
            );
            for row in rows {
                let there = row.game.parse::<Game>().unwrap().rewound(row.ply.unwrap());
                let board = there.position().board();
                let is_it = |turn: &Symmetry| {
                    board
                        .shape()
                        .cells()
                        .all(|cell| board.piece(cell) == sought.position().board().piece(turn.cell(cell)))
                };
                assert!(symmetries.iter().any(is_it), "{sought} is not {there}");
            }
        }
    }
}

#[test]
fn games_are_found_by_name_and_by_mode() {
    let mut records = [record("renju h8"), record("pente g7"), record("renju a1")];
    records[0].header.players = ["Élodie".into(), "Rowan".into()];
    records[1].header.event = "Rowan cup".into();
    let mut library = imported(&records);
    let mut count = |text: &str, mode: &str, scope| {
        found(
            &mut library,
            Search {
                text: text.into(),
                mode: mode.into(),
                scope,
                ..Search::default()
            },
        )
        .len()
    };
    assert_eq!(count("rowan", "", Scope::Library), 2);
    assert_eq!(count("ROWAN élo", "", Scope::Library), 1);
    assert_eq!(count("club", "renju", Scope::Library), 2);
    assert_eq!(count("", "", Scope::Study("other".into())), 0);
}
