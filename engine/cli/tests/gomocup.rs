//! The Gomocup protocol, spoken to `pbrain-throughline` as the managers speak it.

use std::io::Write;
use std::process::{Command, Stdio};

fn unlimited(script: &str) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-throughline"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let input = format!("{script};").replace(';', "\r\n");
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect()
}

fn gomocup(script: &str) -> Vec<String> {
    unlimited(&format!("INFO max_node 2000;{script}"))
}

/// X, which is the engine's, makes two open threes on 7,8.
const TWO_THREES: &str = "6,8,1;0,0,2;8,8,1;0,14,2;7,7,1;14,0,2;7,9,1;14,14,2";

#[test]
fn gomocup_wins_blocks_and_knows_the_exact_rule() {
    let own_four = "1,2,1;2,2,1;3,2,1;4,2,1;0,2,2";
    let their_four = "9,0,2;9,1,2;9,2,2;9,3,2";
    assert_eq!(
        gomocup(&format!("START 20;BOARD;{own_four};{their_four};DONE")),
        ["OK", "5,2"]
    );
    assert_eq!(gomocup(&format!("start 15;board;{their_four};done")), ["OK", "9,4"]);
    assert_eq!(
        gomocup(&format!(
            "START 15;INFO rule 1;BOARD;{own_four};6,2,1;{their_four};DONE"
        )),
        ["OK", "9,4"]
    );
}

#[test]
fn gomocup_refuses_bad_input_and_keeps_its_board() {
    let script = "BEGIN;START 4;START 21;RECTSTART 15,10;START 15;PLAY 0,0;TURN 0,0;TURN 15,0;TURN x;\
        BOARD;1,1,7;DONE;FROB;TAKEBACK 0,0;TAKEBACK 0,0;INFO rule 8;TURN 7,7;PLAY 7,7;ABOUT;END;BEGIN";
    let replies = gomocup(script);
    let words: Vec<&str> = replies
        .iter()
        .map(|reply| reply.split([' ', '=']).next().unwrap())
        .collect();
    assert_eq!(
        words.join(" "),
        "ERROR ERROR ERROR ERROR OK 0,0 ERROR ERROR ERROR ERROR UNKNOWN OK ERROR ERROR 7,7 name"
    );
}

#[test]
fn under_rule_4_the_first_stone_is_x_and_the_engine_makes_no_foul() {
    assert_eq!(gomocup(&format!("START 15;BOARD;{TWO_THREES};DONE")), ["OK", "7,8"]);
    assert_ne!(
        gomocup(&format!("START 15;INFO rule 4;BOARD;{TWO_THREES};DONE"))[1],
        "7,8"
    );
    // Six in a row wins only for whoever moved second.
    let own = "1,2,1;2,2,1;3,2,1;5,2,1;6,2,1";
    let theirs = "9,0,2;9,1,2;9,2,2;9,3,2;12,12,2";
    for (stones, reply) in [(format!("{own};{theirs}"), "9,4"), (format!("{theirs};{own}"), "4,2")] {
        assert_eq!(
            gomocup(&format!("INFO rule 4;START 15;BOARD;{stones};DONE")),
            ["OK", reply]
        );
    }
}

#[test]
fn under_rule_9_a_five_that_is_blocked_at_both_ends_is_no_win() {
    let board = "BOARD;1,2,1;2,2,1;3,2,1;4,2,1;0,2,2;6,2,2;9,0,2;9,1,2;9,2,2;9,3,2;DONE";
    assert_eq!(gomocup(&format!("START 15;INFO rule 1;{board}")), ["OK", "5,2"]);
    assert_eq!(gomocup(&format!("START 15;INFO rule 9;{board}")), ["OK", "9,4"]);
}

#[test]
fn swap2_proposes_three_stones_and_takes_the_better_side() {
    let answer = |stones: &str| gomocup(&format!("START 15;INFO rule 1;SWAP2BOARD;{stones};DONE")).remove(1);
    let mut proposal = Vec::from_iter(answer("").split(' ').map(str::to_owned));
    proposal.sort();
    proposal.dedup();
    assert_eq!(proposal.len(), 3);
    assert_eq!(answer("7,7;0,0;7,8"), "SWAP");
    assert_eq!(answer("7,7;0,0;7,8;14,0;8,7"), "SWAP");
    for for_o in ["0,0;7,7;14,14", "0,0;7,7;14,14;7,8;0,14"] {
        let point = answer(for_o);
        assert_eq!(point.split([',', ' ']).flat_map(str::parse::<u8>).count(), 2, "{point}");
    }
    for bad in ["7,7", "7,7;7,7;1,1", "7,7,1;0,0,2;7,8,1"] {
        assert!(answer(bad).starts_with("ERROR"), "{bad}");
    }
}

#[test]
fn yixin_board_is_shown_the_foul_points_and_led_through_swap2() {
    let setting_up = format!("start 15 15;yxboard;{TWO_THREES};done;yxshowforbid");
    assert_eq!(
        gomocup(&format!(
            "yxshowinfo;info rule 2;yxhashclear;{setting_up};INFO rule 1;yxshowforbid"
        ))[1..],
        ["OK", "FORBID 0708.", "FORBID ."]
    );
    assert!(gomocup("START 15;INFO rule 2;BEGIN")[1].starts_with("ERROR"));
    let proposal = gomocup("yxshowinfo;yxswap2step1");
    for (number, line) in proposal.iter().enumerate().skip(1) {
        assert!(line.starts_with(&format!("MESSAGE SWAP2 MOVE{number} ")), "{line}");
    }
    assert_eq!(proposal.len(), 4);
    let step = |stones: &str, step: u8| gomocup(&format!("start 15 15;yxboard;{stones};done;yxswap2step{step}"));
    assert_eq!(step("7,7,2;0,0,1;7,8,2", 2), ["OK", "MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(
        step("0,0,2;7,7,1;14,14,2;7,8,1;0,14,2", 3),
        ["OK", "MESSAGE SWAP2 SWAP2 NO"]
    );
}

#[test]
fn yxstop_ends_a_search_that_would_take_a_day() {
    let replies = unlimited("INFO timeout_turn 86400000;start 15 15;TURN 0,0;INFO time_left 5;yxstop;ABOUT");
    assert!(
        replies[1].contains(',') && replies[2].starts_with("name"),
        "{replies:?}"
    );
}

#[test]
fn gomocup_takes_threads_and_forgets_what_it_found_under_another_rule() {
    // Under rule 0 the fifth stone on 5,2 wins. Under rule 1 it makes six, and the other side's four must be blocked.
    let board = "BOARD;1,2,1;2,2,1;3,2,1;4,2,1;6,2,1;0,2,2;9,0,2;9,1,2;9,2,2;9,3,2;DONE";
    assert_eq!(
        gomocup(&format!(
            "START 15;INFO thread_num 3;{board};INFO rule 1;{board};YXHASHCLEAR;INFO thread_num 0;{board}"
        )),
        ["OK", "5,2", "9,4", "9,4"]
    );
}
