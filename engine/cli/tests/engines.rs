//! The commands that talk to other programs or read files: `match`, `tune` and `import`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_throughline");

/// What it printed, or its complaint if it failed.
fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(PROGRAM);
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        Ok(printed)
    } else {
        Err(complaint)
    }
}

fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_match_plays_each_opening_from_both_seats_against_every_kind_of_player() {
    let folder = scratch("match");
    let [openings, record] = ["openings.txt", "games.txt"].map(|name| folder.join(name).to_str().unwrap().to_owned());
    fs::write(&openings, "\u{feff}gomoku-15 h8 a1\r\n\r\ngomoku-15 c3 h8 c4\r\n").unwrap();
    for strong in [
        "4:rusher".to_owned(),
        format!("gomocup:'{PROGRAM}' gomocup"),
        format!("best:'{PROGRAM}' best --level 4"),
    ] {
        let arguments = [
            "match",
            "1",
            &strong,
            "--openings",
            &openings,
            "--record",
            &record,
            "--info",
            "max_node 5000",
        ];
        let summary: Value = serde_json::from_str(&run(&arguments, "").unwrap()).unwrap();
        assert_eq!(
            (&summary["losses"], &summary["percent"]),
            (&4.into(), &0.0.into()),
            "{strong}"
        );
        let states = run(&["state"], &fs::read_to_string(&record).unwrap()).unwrap();
        let results = states
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["result"].clone());
        assert_eq!(results.collect::<Vec<Value>>(), ["2", "1", "2", "1"]);
    }
}

#[test]
fn a_match_stops_at_a_fault_and_names_it() {
    let file = scratch("faults").join("openings.txt");
    fs::write(&file, "classic a1\nclassic a1 a1\n").unwrap();
    let engine = format!("gomocup:'{PROGRAM}' gomocup");
    let not_an_engine = format!("best:'{PROGRAM}' state");
    for (arguments, reason) in [
        (vec!["1", "7"], "a level from 1 to 6"),
        (vec!["1", "gomocup:./no-such-engine"], "cannot start ./no-such-engine"),
        (vec!["1", &engine, "--setup", "pente"], "only five in a row"),
        (vec!["1", &not_an_engine, "--setup", "classic"], "player 2 at `classic"),
        (
            vec!["1", "2", "--openings", file.to_str().unwrap()],
            "openings.txt: line 2",
        ),
    ] {
        let complaint = run(&[&["match"], &arguments[..]].concat(), "").unwrap_err();
        assert!(complaint.contains(reason), "{complaint}");
    }
}

#[test]
fn a_sequential_test_stops_once_it_can_tell() {
    for (players, verdict) in [(["4", "1"], "passed"), (["1", "4"], "failed")] {
        let printed = run(
            &[
                &["match"],
                &players[..],
                &["--setup", "connect-four", "--sprt", "0,100"],
            ]
            .concat(),
            "",
        );
        let summary: Value = serde_json::from_str(&printed.unwrap()).unwrap();
        assert_eq!(summary["sprt"]["verdict"], verdict);
        assert!(summary["wins"].as_u64().unwrap() + summary["losses"].as_u64().unwrap() < 60);
    }
}

#[test]
fn engines_on_a_clock_are_told_their_time_and_others_cannot_play_on_one() {
    let engine = format!("gomocup:'{PROGRAM}' gomocup");
    let against = |second: &str, clock: &str| run(&["match", &engine, second, "--pairs", "1", "--clock", clock], "");
    assert!(against(&engine, "0").unwrap_err().contains("its time ran out"));
    let complaint = run(&["match", "1", "2", "--clock", "1000"], "").unwrap_err();
    assert!(complaint.contains("only a Gomocup engine"), "{complaint}");
}

fn fingerprint(options: &[&str]) -> Result<Value, String> {
    let printed = run(&[&["bench", "--nodes", "2000"], options].concat(), "")?;
    Ok(serde_json::from_str::<Value>(printed.lines().last().unwrap()).unwrap()["fingerprint"].clone())
}

#[test]
fn every_kind_of_vectors_searches_alike() {
    let [plain, narrow, widest] = ["plain", "128", "widest"].map(|kind| fingerprint(&["--vectors", kind]).unwrap());
    assert_eq!([&narrow, &widest], [&plain; 2]);
}

#[test]
fn weights_from_a_folder_are_played_with_unless_they_are_cut_short() {
    for name in ["qubic.net", "large-gomoku.net"] {
        let folder = scratch("weights");
        let options = ["--weights", folder.to_str().unwrap()];
        let built_in = fs::read(format!("{}/../ai/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        fs::write(folder.join(name), vec![0; built_in.len()]).unwrap();
        assert_ne!(fingerprint(&options).unwrap(), fingerprint(&[]).unwrap());
        fs::write(folder.join(name), "cut short").unwrap();
        assert!(fingerprint(&options).unwrap_err().contains("not of this model's size"));
    }
}

#[test]
fn tuning_prints_games_to_train_on_and_margins_change_a_search() {
    let games = run(&["tune", "ultimate", "--pairs", "2", "--micros", "100"], "").unwrap();
    assert_eq!(
        games
            .lines()
            .filter(|line| line.starts_with("ultimate ") && line.contains(" | "))
            .count(),
        4
    );
    let best = |margins: &[&str]| run(&[&["best", "--level", "4"], margins].concat(), "gomoku-15 h8 i9\n").unwrap();
    assert_ne!(
        best(&["--margins", "moves=1,more_moves=0"]),
        best(&["--margins", "moves=9"])
    );
}

#[test]
fn import_prints_a_line_for_each_game_or_names_the_fault() {
    let file = scratch("import").join("games.sgf");
    fs::write(&file, "(;SZ[15];B[hh])\n(;SZ[9];B[aa])").unwrap();
    assert_eq!(
        run(&["import", file.to_str().unwrap()], "").unwrap(),
        "gomoku-15 h8\ngomoku-15,size=9 a9\n"
    );
    assert!(
        run(&["import", "-"], "h8h8")
            .unwrap_err()
            .contains("game 1: move 2 `h8`")
    );
}
