mod support;

use proptest::prelude::*;
use support::{lines, random_game};
use throughline_records::{MAX_BYTES, MAX_GAMES, MAX_NESTING, Note, read, read_file};
use throughline_rules::{Game, MODES, Setup};

/// The same text as other programs save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let text = text.replace("\r\n", "\n");
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n"),
        text.to_uppercase(),
        text.to_lowercase(),
        format!("\n\n{text}\n\n"),
        format!("Club night (round 2)\n{text}"),
        format!("Pente games\r\nGame 1\r\n\r\n{text}"),
        marked.clone(),
    ];
    let wides = [
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        wide(&text, u16::to_le_bytes),
    ];
    texts.into_iter().map(String::into_bytes).chain(wides).collect()
}

const SAMPLES: [(&str, &str); 27] = [
    (
        "1. h8 g9 2. j7\nf6 3. i10\nk9\n0-1\n",
        "gomoku-15 h8 g9 j7 f6 i10 k9 resign:1",
    ),
    (
        "1. h8 g9 1/2-1/2\n1. g7\n2. h9",
        "gomoku-15 h8 g9 draw | gomoku-15 g7 h9",
    ),
    ("1. 4 4\n2. 5 3 1-0", "connect-four 4 4 5 3 resign:2"),
    (
        "4453 -2\n4453\t2\n4 4\n44 53\n4,4,5",
        "connect-four 4 4 5 3 | connect-four 4 4 5 3 | connect-four 4 4 | connect-four 4 4 5 3 | connect-four 4 4 5",
    ),
    ("Birch\nRowan\n0,0,0\n19,19,70\n-1\n", "gomoku-15,size=20 a20 t1"),
    ("15\n15\n2\n7 7\n0 1\n", "gomoku-15 h8 b15"),
    (
        "(;SZ[15]RE[B+1];B[hh])(;SZ[15]RE[W+Time];B[hh])(;SZ[15]RE[Void];B[hh])(;SZ[15]RE[Draw];B[hh])",
        "gomoku-15 h8 resign:2 | gomoku-15 h8 timeout:1 | gomoku-15 h8 | gomoku-15 h8 draw",
    ),
    ("Piskvorky 15x15, 1:1, 0\n8,8,0\n-1\n0,Caro\n", "caro h8 draw"),
    (
        "[Black \"a\"]\n[GameType \"61,15\"]\n1. h8 i9 2. j7 a1 3. a2 black 4. i7 1-0",
        "gomoku-15,opening=swap2,exact=true h8 i9 j7 add a1 a2 take:x i7 resign:2",
    ),
    (
        "playok.com/p/?g=gm+h8i9#1\ngomocalc.com/#/h8i9",
        "gomoku-15,exact=true h8 i9 | gomoku-15 h8 i9",
    ),
    (
        "<database>\n<rule id=\"1\" category=\"1\"/><game rule=\"1\" bresult=\"\"><move>h8</move></game>\
         <game rule=\"1\" bresult=\"1\"><move/></game></database>",
        "renju h8 | renju resign:2",
    ),
    (
        "classic a1 b2\nwild b2=x resign:1\n",
        "classic a1 b2 | wild b2=x resign:1",
    ),
    ("h8i9j10", "gomoku-15 h8 i9 j10"),
    ("h8, i9,j10", "gomoku-15 h8 i9 j10"),
    ("1. h8 2.i9\n", "gomoku-15 h8 i9"),
    ("h8\ni9\nj10\n", "gomoku-15 h8 i9 j10"),
    ("4453\n44\n", "connect-four 4 4 5 3 | connect-four 4 4"),
    ("https://example.org/?lang=en&pos=4453#top", "connect-four 4 4 5 3"),
    (
        "https://example.org/analysis?game=pente%2Csize%3D9+e5&ply=0",
        "pente,size=9 e5",
    ),
    (
        "Piskvorky 20x20, 11:11, 0\n1,1,0\n20,19,35\nbot.zip\n-1\n",
        "gomoku-15,size=20 a20 t2",
    ),
    (
        "Piskvorky 13x13, 1:1, 0\n7,7,0\n-1\nPiskvorky 15x15, 1:1, 0\n8,8,0\n",
        "gomoku-13 g7 | gomoku-15 h8",
    ),
    (
        "(;GM[1]SZ[15]C[a \\] ( b];;B[hh]\n;W[ii])\n(;GM[5]SZ[9];B[aa])",
        "gomoku-15 h8 i7 | gomoku-15,size=9 a9",
    ),
    (
        "(;GM[4]SZ[15];B[hh](;W[ii](;B[aa])(;B[bb]))(;W[jj]))",
        "gomoku-15 h8 i7 a15",
    ),
    (
        "(;SZ[15]AB[ao:bo][hh]AW[ii];AE[hh];W[aa];B[tt])",
        "gomoku-15,x=a1+b1,o=i7,turn=2 a15",
    ),
    ("(;GM[4]SZ[15]RU[Standard];B[hh])", "gomoku-15,exact=true h8"),
    (
        "[Game \"Pente\"]\n[Player 1 Name \"a\"]\n\n1. K10 H8 2.\nJ9 T19 1-0\n",
        "pente,size=19 j10 h8 i9 s19 resign:2",
    ),
    (
        "[Game \"Pente\"]\n1. K10 *\n\n[Game \"Pente\"]\n1. K10 A1\n",
        "pente,size=19 j10 | pente,size=19 j10 a1",
    ),
];

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for (text, expected) in SAMPLES {
        assert_eq!(lines(text.as_bytes()), expected);
        for bytes in resaved(text) {
            assert_eq!(lines(&bytes), expected, "{:?}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn comments_in_other_character_sets_do_no_harm() {
    // GB2312, a GBK character whose second byte is a backslash, and Latin-1.
    for middle in [&b"C[\xce\xe5\xd7\xd3]"[..], b"CA[GBK]C[\xd5\x5c]", b"C[caf\xe9]"] {
        assert_eq!(
            lines(&[b"(;SZ[15]", middle, b";B[hh];W[ii])"].concat()),
            "gomoku-15 h8 i7"
        );
    }
}

#[test]
fn what_is_assumed_or_left_out_is_noted() {
    let six =
        "Piskvorky 15x15, 1:1, 0\n1,1,0\n1,3,0\n2,1,0\n3,3,0\n3,1,0\n5,3,0\n5,1,0\n7,3,0\n6,1,0\n9,3,0\n4,1,0\n9,9,0\n";
    for (text, notes) in [
        ("h8i9", vec![Note::AssumedBoard]),
        ("h8p3", vec![Note::AssumedLargeBoard]),
        ("4453 2", vec![Note::ScoreLeftOut]),
        ("1212121 0-1", vec![Note::ResultOverruled]),
        ("(;SZ[15];B[aa](;W[bb])(;W[cc];B[aa]))", vec![Note::LineCut]),
        (six, vec![Note::AssumedExact]),
        ("(;SZ[15](;B[aa]))", vec![]),
    ] {
        assert_eq!(read(text).unwrap().games[0].notes, notes, "{text}");
    }
}

#[test]
fn a_bad_record_names_the_move_or_the_cause() {
    for (text, reason) in [
        ("", "holds no game"),
        ("Dear diary", "holds no game"),
        ("h8i9h8", "game 1: move 3 `h8`"),
        ("h8u3", "move 2 `u3`"),
        ("15\n15\n3\n7 7\n", "cut off"),
        ("[Black \"a\"]\n[GameType \"11\"]\n1. e4 e5", "`GameType \"11\"`"),
        ("[White \"a\"]\n[Black \"b\"]\n1. e4 e5", "not played here"),
        ("<database><game rule=\"1\"><move>h8 i", "cut off"),
        ("44\n\u{1}\u{2}\u{3}", "holds no game record"),
        ("44\n4444444", "game 2: move 7 `4`"),
        ("448", "move 3 `8`"),
        ("clasic a1 b2 c3\nclassic a1", "`clasic a1 b2 c3` cannot be read"),
        ("h8i9\nand so on", "game 2: `and so on`"),
        ("Piskvorky 15x20, 1:1, 0\n", "not played here"),
        ("Piskvorky 15x15, 1:1, 0\n16,1,0\n", "move 1 `16,1,0`"),
        (
            "Piskvorky 15x15, 1:1, 0\n1,1,0\n2,?,0\n3,3,0\n",
            "`2,?,0` cannot be read",
        ),
        ("(;GM[3];B[aa])", "`GM[3]`"),
        ("(;SZ[15];B[aa];B[bb])", "move 2 is a pass, or is out of turn"),
        ("(;SZ[15];B[aa];AW[bb])", "after move 1"),
        ("(;SZ[15];B[aa];W[b", "cut off"),
        ("(;SZ[20]AB[aa:tt]AE[aa:tt]AW[aa:tt])", "`AW[aa:tt]`"),
        ("[Game \"Keryo-Pente\"]\n1. K10", "`Keryo-Pente`"),
        ("[Game \"Pente\"]\n1. K10 I9", "move 2 `I9`"),
    ] {
        let said = lines(text.as_bytes());
        assert!(said.contains(reason), "{text}: {said}");
    }
}

#[test]
fn a_bad_game_is_named_and_costs_no_other() {
    for (good, bad) in [
        ("h8i9\n", "h8h8\n"),
        ("(;SZ[15];B[hh];W[ig])", "(;SZ[15];B[hh];W[hh])"),
        ("(;SZ[15];B[hh];W[ig])", "(;SZ[15];B[hh] ? (;W[aa])(;W[bb]))"),
        ("(;SZ[15];B[hh];W[ig])", "(;SZ[15];B[hh]\n"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n", "Piskvorky 15x15, 1:1, 0\n0,0,0\n"),
        ("[Game \"Pente\"]\n1. K10 *\n", "[Game \"Pente\"]\n1. K10 K10 *\n"),
    ] {
        let reading = read(&[good, bad, good].concat()).unwrap();
        assert_eq!(
            Vec::from_iter(reading.games.iter().map(|game| game.number)),
            [1, 3],
            "{bad}"
        );
        assert_eq!(
            Vec::from_iter(reading.faults.iter().map(|fault| fault.game)),
            [Some(2)],
            "{bad}"
        );
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let nested = |depth: usize| format!("(;SZ[15]{}{}", "(;".repeat(depth - 1), ")".repeat(depth));
    assert_eq!(lines(nested(MAX_NESTING).as_bytes()), "gomoku-15");
    assert!(lines(nested(MAX_NESTING + 1).as_bytes()).contains("nested"));
    assert_eq!(read(&"44\n".repeat(MAX_GAMES)).unwrap().games.len(), MAX_GAMES);
    assert!(lines("44\n".repeat(MAX_GAMES + 1).as_bytes()).contains("more than"));
    assert!(lines(&vec![b' '; MAX_BYTES + 1]).contains("larger"));
}

#[test]
fn real_files_read_as_expected_however_they_are_saved() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/records");
    let Ok(expected) = std::fs::read_to_string(folder.join("expected.json")) else {
        // Written directly, as the test harness hides what a passing test prints.
        return std::io::Write::write_all(&mut std::io::stderr(), b"skipped: ../shared/data/records is absent\n")
            .unwrap();
    };
    for (name, expected) in serde_json::from_str::<serde_json::Map<_, _>>(&expected).unwrap() {
        let bytes = std::fs::read(folder.join(&name)).unwrap();
        let game: Game = lines(&bytes).parse().unwrap();
        assert_eq!(game.rewound(usize::MAX).to_string(), expected["game"], "{name}");
        let on_board = game.position().outcome().map(|outcome| outcome.word());
        assert_eq!(on_board, expected["result"].as_str(), "{name}");
        assert!(game.outcome().is_some(), "{name}");
        for variant in resaved(&String::from_utf8_lossy(&bytes)) {
            assert_eq!(lines(&variant), game.to_string(), "{name}");
        }
    }
}

fn typed_record(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn typed_records() -> serde_json::Map<String, serde_json::Value> {
    serde_json::from_slice(&typed_record("expected.json")).unwrap()
}

#[test]
fn each_typed_record_reads_as_expected_however_it_is_saved() {
    for (name, expected) in typed_records() {
        let bytes = typed_record(&name);
        let Some(wanted) = expected["lines"].as_array() else {
            let said = read_file(&bytes, &mut |_| {}).unwrap_err().to_string();
            let cause = expected["refused"].as_str().unwrap();
            assert!(
                said.is_ascii() && (said.ends_with(cause) || name == "picture.png"),
                "{said}"
            );
            continue;
        };
        let wanted = Vec::from_iter(wanted.iter().map(|line| line.as_str().unwrap())).join(" | ");
        let text = str::from_utf8(&bytes).ok().filter(|_| !name.ends_with(".pos"));
        for variant in text.map(resaved).into_iter().flatten().chain([bytes.clone()]) {
            assert_eq!(
                lines(&variant),
                wanted,
                "{name}: {:?}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
}

#[test]
fn names_events_dates_and_comments_are_kept() {
    let first = |bytes: &[u8]| read_file(bytes, &mut |_| {}).unwrap().games.remove(0).record;
    for name in [
        "pente-resigned.pgn",
        "playok-game.txt",
        "club.rif",
        "piskvork.rec",
        "psq-caro.psq",
    ] {
        let players = first(&typed_record(name)).header.players;
        assert_eq!(players.map(|name| name.to_lowercase()), ["birch", "rowan"], "{name}");
    }
    let sgf = b"(;SZ[15]CA[UTF-8]PB[Bj\xf6rn M\xfcller]EV[Caf\xe9 \\] cup]DT[2026-01-02];C[why]LB[aa:A]TR[bb]B[hh])";
    let record = first(sgf);
    let header = &record.header;
    assert_eq!(
        [&header.players[0], &header.event, &header.date],
        ["Björn Müller", "Café ] cup", "2026-01-02"]
    );
    let annotation = record.tree.annotation(record.tree.walk().next().unwrap().0);
    assert_eq!((annotation.comment().as_str(), annotation.signs().count()), ("why", 2));

    let tree = first(&typed_record("renlib-text.lib")).tree;
    let annotation = tree.annotation(tree.walk().next().unwrap().0);
    assert_eq!(
        (annotation.comment().as_str(), annotation.signs().count()),
        ("Notes\nmade up", 3)
    );
    assert!(
        read_file(&typed_record("club.rif"), &mut |_| {})
            .unwrap()
            .must_stay_offline
    );
}

#[test]
fn one_text_in_another_character_set_does_not_spoil_a_librarys_others() {
    let mut bytes = typed_record("renlib-tree.lib")[..20].to_vec();
    for point in (1..=6).flat_map(|row| (1..=15).map(move |column| 16 * row + column)) {
        let text: &[u8] = if point == 17 {
            b"\xf6 \xd6 "
        } else {
            b"\xd5\xe2\xca\xc7\xb0\xd7\xc6\xe5\xd7\xee\xc7\xbf\xb5\xc4\xb7\xc0\xca\xd8"
        };
        bytes.extend([&[point, 0xc8], text, &[0, 0]].concat());
    }
    let tree = read_file(&bytes, &mut |_| {}).unwrap().games.remove(0).record.tree;
    assert_eq!(
        tree.annotation(tree.walk().last().unwrap().0).comment(),
        "这是白棋最强的防守"
    );
}

#[test]
fn a_text_is_not_taken_for_a_format_without_a_signature() {
    let mut game: Game = "gomoku-15 h8".parse().unwrap();
    let string = |game: &Game| String::from_iter(game.moves().iter().map(|&played| game.word(played)));
    while string(&game).len() < 105 {
        let fits = |played: &_| [2, 3][(105 - string(&game).len()) % 2] == game.word(*played).len();
        let played = game.legal_moves().into_iter().step_by(7).find(fits).unwrap();
        game.play(played).unwrap();
    }
    assert_eq!(lines(string(&game).as_bytes()), game.to_string());
    assert_eq!(lines(&[2, 0, 0x70]), "gomoku-15 a15 h8");
    assert_eq!(lines(&[0x78, 0, 0x67, 0x40]), "renju h8 g9");
    assert!(lines(b"x\x9c\xcb\x48\xcd\xc9\xc9\x07\x00\x06\x2c").contains("holds no game"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_modes_game_line_reads_back(mode in 0..MODES.len(), plies in 1usize..40, seed: u64) {
        let game = random_game(Setup::new(&MODES[mode]), plies, seed);
        prop_assert_eq!(lines(format!("{game}\n{game}").as_bytes()), format!("{game} | {game}"));
    }
}

#[test]
fn a_damaged_record_is_refused_in_words_or_is_a_legal_tree() {
    let files = typed_records().into_iter().map(|(name, _)| typed_record(&name));
    let mut rng = throughline_rules::Rng::new(1);
    for sound in files.chain(SAMPLES.map(|(text, _)| text.into())) {
        for _ in 0..300 {
            let mut bytes = sound.clone();
            for _ in 0..=rng.below(3) {
                let [at, other] = [0; 2].map(|_| rng.below(bytes.len() as u32) as usize);
                match rng.below(4) {
                    0 => bytes.insert(at, rng.next_u32() as u8),
                    1 => bytes[at] = bytes[other],
                    2 => bytes[at] ^= 1 << rng.below(8),
                    _ => bytes.truncate(at + 1),
                }
            }
            assert!(!lines(&bytes).contains(char::is_control), "{bytes:?}");
            for imported in read_file(&bytes, &mut |_| {}).unwrap_or_default().games {
                let (mut game, tree) = (imported.record.start().unwrap(), imported.record.tree);
                for (node, depth) in tree.walk() {
                    game = game.rewound(depth - 1);
                    game.play(tree.played(node)).unwrap();
                }
            }
        }
    }
}

#[test]
fn sgf_names_its_rule_by_word_or_by_number() {
    for (rule, key) in [
        ("4", "renju"),
        ("RENJU", "renju"),
        ("9", "caro"),
        ("8", "caro"),
        ("Gomoku", "gomoku-15"),
    ] {
        assert_eq!(
            lines(format!("(;GM[4]SZ[15]RU[{rule}];B[hh])").as_bytes()),
            format!("{key} h8")
        );
    }
}

#[test]
fn text_that_quotes_another_format_stays_text() {
    for (text, line) in [
        (
            "(;GM[4]SZ[15];B[hh]C[From\n<database>\nPiskvorky 20x20, 11:11, 0])",
            "gomoku-15 h8",
        ),
        (
            "[Game \"Pente\"]\n[Event \"(;GM[4];B[hh])\"]\n\n1. K10 L11",
            "pente,size=19 j10 k11",
        ),
    ] {
        let game = read(text).unwrap().games[0].record.game().unwrap();
        assert_eq!(game.to_string(), line);
    }
}
