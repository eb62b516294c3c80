mod support;

use support::{lines, random_game};
use throughline_records::{read, read_file, write};
use throughline_rules::{Cell, Ending, Game, MODES, Rng, Seat, Setup};
use throughline_tree::{Header, Record, Sign};

const TEXTS: [&str; 4] = ["a ] \\ ( ; b", "two\n\nlines", "黑棋必胜", "حرکت <b>"];

/// A finished game with variations, comments and signs, whose main line may have come to be another.
fn random_record(setup: Setup, seed: u64) -> Record {
    let mut rng = Rng::new(seed);
    let mut game = random_game(setup, 14, seed);
    let _ = game.end(
        *rng.pick(&[Ending::Draw, Ending::Resign(Seat::One), Ending::Timeout(Seat::Two)])
            .unwrap(),
    );
    let header = Header {
        title: TEXTS[0].into(),
        players: [TEXTS[2].into(), "Rowan".into()],
        event: TEXTS[3].into(),
        date: "2026-01-02".into(),
    };
    let mut record = Record::of(&game, header);
    for _ in 0..12 {
        game = game.rewound(rng.below(game.moves().len() as u32 + 1) as usize);
        for _ in 0..rng.below(4) {
            if let Some(&played) = rng.pick(&game.legal_moves()) {
                game.play(played).unwrap();
            }
        }
        let node = record.tree.add_line(game.moves());
        let cell = Cell(rng.below(game.setup().shape.cell_count().into()) as u16);
        let signs = [
            &Sign::SHAPES[..],
            &[Sign::Label("a:]".into()), Sign::Label("花".into())],
        ]
        .concat();
        record.tree.annotate(node, |annotation| {
            annotation.comments = vec![rng.pick(&TEXTS).unwrap().to_string()];
            annotation.set_sign(cell, rng.pick(&signs).cloned());
        });
        if rng.below(6) == 0 {
            record.tree.promote(game.moves());
        }
    }
    record
}

#[test]
fn any_record_comes_back_whole_from_sgf() {
    let words = [
        "renju,opening=soosyrv8",
        "renju,opening=taraguchi10",
        "gomoku-15,x=a1+b2,o=c3,turn=2",
        "gravity,size=9x5",
    ];
    let setups = MODES
        .iter()
        .map(Setup::new)
        .chain(words.map(|word| word.parse().unwrap()));
    let records = Vec::from_iter(setups.flat_map(|setup| (0..8).map(move |seed| random_record(setup.clone(), seed))));
    let reading = read(&write::sgf(&records)).unwrap();
    assert_eq!((reading.faults, reading.games.len()), (Vec::new(), records.len()));
    for (again, record) in reading.games.iter().zip(&records) {
        assert_eq!(write::sgf([&again.record]), write::sgf([record]));
        assert_eq!(&again.record, record);
    }
}

#[test]
fn a_tree_comes_back_whole_from_renlib() {
    for seed in 0..100 {
        let record = random_record("renju".parse().unwrap(), seed);
        let bytes = write::renlib(std::slice::from_ref(&record)).unwrap();
        assert_eq!(
            read_file(&bytes, &mut |_| {}).unwrap().games[0].record.tree,
            record.tree,
            "{seed}"
        );
    }
}

#[test]
fn renlib_merges_games_and_leaves_out_their_decisions() {
    let record = |line: &str| Record::of(&line.parse().unwrap(), Header::default());
    let games = [
        "renju,opening=soosyrv8 h8 h9 h7 take:x h6 count:1 take:x offer:g8 pick:g8",
        "caro h8 h9 a1",
    ];
    let bytes = write::renlib(&games.map(record)).unwrap();
    assert_eq!(lines(&bytes), "renju h8 h9 h7 h6 g8");
    assert_eq!(read_file(&bytes, &mut |_| {}).unwrap().games[0].record.tree.size(), 6);
    for line in ["gomoku-13", "renju,x=a1", "pente,size=15"] {
        assert_eq!(write::renlib(&[record("renju"), record(line)]), None);
    }
}

#[test]
fn psq_keeps_the_stones_the_rule_and_a_forfeit() {
    for (line, read_back) in [
        (
            "renju,opening=soosyrv8 h8 h9 h7 take:x h6 count:2 take:x offer:g8 offer:g9 pick:g9 i7",
            "renju h8 h9 h7 h6 g9 i7",
        ),
        (
            "caro,size=19,opening=swap j10 swap k11 draw",
            "caro,size=19 j10 k11 draw",
        ),
        ("gomoku-swap2 h8 h9 i8 take:o a1", "gomoku-15,exact=true h8 h9 i8 a1"),
        ("gomoku-15 h8 resign:2", "gomoku-15 h8 resign:2"),
        ("gomoku-15 h8 resign:1", "gomoku-15 h8"),
    ] {
        assert_eq!(lines(write::psq(&line.parse().unwrap()).unwrap().as_bytes()), read_back);
    }
    for line in ["grid-9,x=e5", "pente", "grid-6", "powers", "obstacles,rocks=a1"] {
        assert_eq!(write::psq(&line.parse::<Game>().unwrap()), None);
    }
}
