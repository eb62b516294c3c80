use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_throughline"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &str, input: &[u8]) -> (Vec<Value>, i32) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let answers = output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (answers.collect(), output.status.code().unwrap())
}

#[test]
fn modes_lists_every_key() {
    let keys = String::from_utf8(start("modes").wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(keys.lines().count(), 23);
    assert_eq!(
        (keys.lines().next(), keys.lines().last()),
        (Some("classic"), Some("pop-out"))
    );
}

#[test]
fn state_answers_every_line_and_fails_after_a_bad_one() {
    let too_long = "a".repeat(100_000);
    let input = [
        b"classic a1 a1\n\xff\n",
        too_long.as_bytes(),
        b"\r\n\r\nquantum a1-b2 a1-b2\r\nclassic draw",
    ]
    .concat();
    let expected = vec![
        json!({"error": "move 2 `a1`: the cell is taken"}),
        json!({"error": "setup: there is no mode called `\u{fffd}`"}),
        json!({"error": "the game line is longer than 65536 bytes"}),
        json!({"to_move": 1, "result": null, "legal": ["!a1", "!b2"], "forbidden": []}),
        json!({"to_move": null, "result": "draw", "legal": [], "forbidden": []}),
    ];
    assert_eq!(run("state", &input), (expected, 1));
}

#[test]
fn perft_counts_and_stops_at_an_ending() {
    let expected = vec![json!({"nodes": 504}), json!({"nodes": 0})];
    assert_eq!(run("perft 3", b"classic\nclassic resign:1\n"), (expected, 0));
}

#[test]
fn best_keeps_its_budget_and_refuses_a_finished_game() {
    let (answers, status) = run(
        "best --nodes 500 --seed 4",
        b"gomoku-15 h8 h9\nclassic a1 b2 a2\nclassic draw\n",
    );
    assert_eq!(answers[0]["nodes"], 500);
    assert_eq!(answers[1]["move"], "a3");
    assert_eq!((&answers[2], status), (&json!({"error": "the game is over"}), 1));
    assert!(run("best --ms 20", b"gomoku-15 h8\n").0[0]["move"].is_string());
}

#[test]
fn each_answer_is_flushed_before_the_next_line_is_read() {
    let mut child = start("perft 1");
    writeln!(child.stdin.as_ref().unwrap(), "classic").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(answer, r#"{"nodes":9}"#);
    assert!(child.wait().unwrap().success());
}

#[test]
fn solve_proves_or_says_unknown() {
    let (answers, status) = run(
        "solve --nodes 20000",
        b"wild\nconnect-four\ngomoku-15\nclassic a1 a2 b1 b2 c1\n",
    );
    assert_eq!((&answers[0]["value"], &answers[0]["plies"]), (&json!("win"), &json!(7)));
    assert_eq!(
        answers[1],
        json!({ "value": "win", "plies": 41, "move": "4", "nodes": 0 })
    );
    assert_eq!(
        (&answers[2]["value"], &answers[2]["plies"]),
        (&json!("unknown"), &Value::Null)
    );
    assert_eq!((&answers[3], status), (&json!({ "error": "the game is over" }), 1));
    assert_eq!(
        run("solve --no-book --ms 1", b"connect-four\n").0[0]["value"],
        "unknown"
    );
}

#[test]
fn where_a_node_is_slow_the_clock_is_read_after_each() {
    for command in ["solve --ms 0", "best --level 6 --ms 0"] {
        assert_eq!(run(command, b"wild,size=20,run=5\n").0[0]["nodes"], 1, "{command}");
    }
}

#[test]
fn only_the_announcer_tells_of_a_forced_win() {
    assert_eq!(run("best --style announcer", b"classic a1 a2\n").0[0]["wins_in"], 5);
    assert_eq!(run("best --style rusher", b"classic a1 a2\n").0[0].get("wins_in"), None);
}

#[test]
fn the_fingerprint_depends_on_the_search_alone() {
    let fingerprint = |arguments| run(arguments, b"").0.pop().unwrap()["fingerprint"].clone();
    assert_eq!(fingerprint("bench --nodes 3000"), fingerprint("bench --nodes 3000"));
    assert_ne!(fingerprint("bench --nodes 3000"), fingerprint("bench --nodes 3001"));
}

#[test]
fn nodespace_prints_a_row_for_every_contract_and_answers_only_sound_saves() {
    let printed = |arguments| String::from_utf8(start(arguments).wait_with_output().unwrap().stdout).unwrap();
    let table = printed("nodespace balance --games 2");
    assert_eq!(table.split("\n\n").next().unwrap().lines().count(), 2 + 16);
    assert!(table.contains("| control | 1 | 0% | 100% | 100% | 100% |"), "{table}");

    let under_way = include_str!("../../../tests/fixtures/v1/nodespace-saves.txt")
        .lines()
        .last()
        .unwrap();
    let saves = format!(
        "{under_way}\n{}\n{}",
        under_way.replace(" 63 ", " 64 "),
        printed("nodespace games --games 1")
    );
    let (answers, status) = run("nodespace turn", saves.as_bytes());
    assert_eq!(
        (answers[0]["actions"].as_array().unwrap().last(), status),
        (Some(&json!("wait")), 1)
    );
    assert_eq!(
        answers[1..],
        [
            json!({"error": "the checksum does not match"}),
            json!({"error": "the contract is over"})
        ]
    );
}

#[test]
fn a_doctrine_in_a_file_plays_as_the_built_in_one_does_and_a_fault_is_placed() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("doctrine.lisp");
    let told = |doctrine: &std::ffi::OsStr| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_throughline"));
        let output = command
            .args(["nodespace", "doctrine", "--games", "4"])
            .arg(doctrine)
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let table = told("operator".as_ref());
    assert!(
        table.starts_with("| Contract | Won |\n|---|---|\n| control | "),
        "{table}"
    );
    for ending in ["\n", "\r\n", "\r"] {
        let source = include_str!("../../doctrine/examples/operator.lisp");
        std::fs::write(&path, format!("\u{feff}; mine\n{source}").replace('\n', ending)).unwrap();
        assert_eq!(told(path.as_ref()), table);
    }
    std::fs::write(&path, "(define (turn)\n  (clam :C))").unwrap();
    assert_eq!(
        told(path.as_ref()),
        format!(
            "throughline: {}:2:4: nothing is called clam; did you mean claim?\n",
            path.display()
        )
    );
}

#[test]
fn analyse_gives_lines_with_chances_and_plies_on_a_proof() {
    let (answers, status) = run(
        "analyse --lines 2 --nodes 20000",
        b"classic a1 a2 b1 b2\ngomoku-15 h8 i9\nclassic a1 a2 b1 b2 c1\n",
    );
    assert_eq!(
        answers[0]["lines"][0],
        json!({ "moves": ["c1"], "chances": 1.0, "plies": 1 })
    );
    assert!(answers[1]["depth"].as_u64().unwrap() > 3);
    let lines = answers[1]["lines"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| &line["plies"])),
        [&Value::Null; 2]
    );
    assert!((0.5..1.0).contains(&lines[0]["chances"].as_f64().unwrap()));
    assert_eq!((&answers[2], status), (&json!({ "error": "the game is over" }), 1));
}

#[test]
fn a_live_analysis_goes_on_deepening_until_nobody_reads_it() {
    let mut child = start("analyse --live --lines 1");
    child.stdin.take().unwrap().write_all(b"gomoku-15 e4 i3 b2\n").unwrap();
    let answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut depths = answers.map(|line| {
        serde_json::from_str::<Value>(&line.unwrap()).unwrap()["depth"]
            .as_u64()
            .unwrap()
    });
    let first = depths.next().unwrap();
    assert!(depths.any(|depth| depth > first + 2));
    drop(depths);
    assert!(child.wait().unwrap().success());
}

#[test]
fn several_threads_prove_the_same_and_share_one_budget() {
    let won = b"gomoku-15 h8 a1 i8 a15 h9 o1 i10 o15\n";
    assert_eq!(run("solve --threads 3", won).0[0]["value"], "win");
    assert_eq!(
        run("analyse --threads 3 --lines 1", won).0[0]["lines"][0]["chances"],
        1.0
    );
    let falling = b"connect-four 4 4 4 4 4 1 2 6 6 6 2 2\n";
    let [alone, together] = ["solve", "solve --threads 2"].map(|command| run(command, falling).0.remove(0));
    assert_eq!(
        [&together["value"], &together["plies"]],
        [&alone["value"], &alone["plies"]]
    );
    let nodes = run("best --threads 4 --nodes 40000", b"gomoku-15 e4 i3 b2\n").0[0]["nodes"]
        .as_u64()
        .unwrap();
    assert!((10_000..=40_000).contains(&nodes), "{nodes}");
    assert_eq!(run("best --threads 0", b"").1, 2);
}

#[test]
fn review_grades_each_move_and_proves_its_lines() {
    let (answers, status) = run("review", b"classic a1 a2 b3 b2 c1 c2\nclassic\nclassic a1 a1");
    let grades = answers[0]["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["grade"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(grades),
        ["best", "blunder", "missed-win", "best", "blunder", "best"]
    );
    assert_eq!(answers[0]["turning_points"], json!([2, 3, 5]));
    let blunder = json!({
        "ply": 5, "seat": 1, "move": "c1", "grade": "blunder", "proved": true, "better": "c2", "line": ["c2"],
        "chances": 0.0, "reason": "unblocked", "tactic": null,
    });
    assert_eq!(answers[0]["moves"][4], blunder);
    assert_eq!(
        (&answers[1]["moves"], answers[2]["error"].is_string(), status),
        (&json!([]), true, 1)
    );
}

#[test]
fn import_prints_the_good_games_or_their_leaves_and_fails_after_a_bad_one() {
    let file = b"(;SZ[15]RE[B+T];B[hh](;W[ii])(;W[gg];B[aa]))(;SZ[15];B[zz])(;SZ[15])";
    for (arguments, lines) in [
        ("import -", "gomoku-15 h8 i7 timeout:2\ngomoku-15\n"),
        (
            "import --all-lines -",
            "gomoku-15 h8 i7 timeout:2\ngomoku-15 h8 g9 a15\ngomoku-15\n",
        ),
    ] {
        let mut child = start(arguments);
        child.stdin.take().unwrap().write_all(file).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (String::from_utf8(output.stdout).unwrap().as_str(), output.status.code()),
            (lines, Some(1))
        );
    }
}
