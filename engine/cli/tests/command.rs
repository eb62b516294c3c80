use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_throughline"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &str, input: &[u8]) -> (Vec<Value>, i32) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let answers = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (answers.collect(), output.status.code().unwrap())
}

#[test]
fn modes_lists_nineteen_keys() {
    let keys = String::from_utf8(start("modes").wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(keys.lines().count(), 19);
    assert_eq!((keys.lines().next(), keys.lines().last()), (Some("classic"), Some("quantum")));
}

#[test]
fn state_answers_every_line_and_fails_after_a_bad_one() {
    let too_long = "a".repeat(100_000);
    let input =
        [b"classic a1 a1\n\xff\n", too_long.as_bytes(), b"\r\n\r\nquantum a1-b2 a1-b2\r\nclassic draw"].concat();
    let expected = vec![
        json!({"error": "move 2 `a1`: the cell is taken"}),
        json!({"error": "setup: there is no mode called `\u{fffd}`"}),
        json!({"error": "the game line is longer than 65536 bytes"}),
        json!({"to_move": 1, "result": null, "legal": ["!a1", "!b2"]}),
        json!({"to_move": null, "result": "draw", "legal": []}),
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
    let (answers, status) = run("best --nodes 500 --seed 4", b"gomoku-15 h8 h9\nclassic a1 b2 a2\nclassic draw\n");
    assert_eq!(answers[0]["nodes"], 500);
    assert_eq!(answers[1]["move"], "a3");
    assert_eq!((&answers[2], status), (&json!({"error": "the game is over"}), 1));
    assert!(run("best --ms 20", b"gomoku-15 h8\n").0[0]["move"].is_string());
}

#[test]
fn each_answer_is_flushed_before_the_next_line_is_read() {
    let mut child = start("perft 1");
    writeln!(child.stdin.as_ref().unwrap(), "classic").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answer, r#"{"nodes":9}"#);
    assert!(child.wait().unwrap().success());
}
