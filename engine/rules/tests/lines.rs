//! Reading game lines: what is forgiven, and what each refusal says.

use proptest::prelude::*;
use throughline_rules::{Game, LineError, MAX_LINE_BYTES, MODES};

#[test]
fn lines_print_in_one_form() {
    for (written, printed) in [
        ("  GOMOKU-15\tH8   i9\r\n", "gomoku-15 h8 i9"),
        ("\u{feff}classic a1", "classic a1"),
        ("pente,opening=pro,size=19 j10", "pente,size=19,opening=pro j10"),
        ("gomoku-pro,size=15,run=5,exact=true,opening=swap", "gomoku-pro"),
        ("powers,bombs=1+1,walls=1+0,turn=1", "powers,walls=1+0"),
        ("connect-four,size=7", "connect-four,size=7"),
        ("connect-four,size=7x6", "connect-four"),
        ("pop-out,size=8X8 1 2 POP:1", "pop-out,size=8 1 2 pop:1"),
        ("gravity,x=i1,size=9x7", "gravity,size=9x7,x=i1"),
        ("grid-6,rocks=j10,size=10", "grid-6,size=10,rocks=j10"),
        ("quantum b1-a3 B2-A1", "quantum a3-b1 a1-b2"),
        ("ultimate,opening=free e5 RESIGN:2", "ultimate e5 resign:2"),
    ] {
        assert_eq!(written.parse::<Game>().unwrap().to_string(), printed);
    }
}

#[test]
fn refusals_name_the_cause() {
    for (line, message) in [
        ("", "the game line is empty"),
        ("chess", "setup: there is no mode called `chess`"),
        ("classic,colour=red", "setup: there is no option called `colour`"),
        ("classic,size=4,size=5", "setup: `size` is given twice"),
        ("classic,size", "setup: `` is not a value for `size`"),
        ("classic,size=21", "setup: `size` must be from 3 to 20"),
        ("classic,size=0,rocks=a1", "setup: `size` must be from 3 to 20"),
        ("classic,size=259", "setup: `size` must be from 3 to 20"),
        ("pente,size=8", "setup: `size` must be from 9 to 20"),
        ("caro,size=4", "setup: `size` must be from 5 to 20"),
        ("gravity,size=13x13", "setup: `size` must be from 4 to 12"),
        ("connect-four,size=7x3", "setup: `size` must be from 4 to 12"),
        ("pop-out,size=13", "setup: `size` must be from 4 to 12"),
        ("gravity,size=7x", "setup: `7x` is not a value for `size`"),
        (
            "gravity,size=9x4,run=5",
            "setup: a run of 5 is longer than the side of 4",
        ),
        ("grid-9,size=9x9", "setup: grid-9 does not take `size=9x9`"),
        ("renju,opening=swap2", "setup: renju does not take `opening=swap2`"),
        ("caro,opening=soosyrv8", "setup: caro does not take `opening=soosyrv8`"),
        (
            "renju,size=13,opening=soosyrv8",
            "setup: `size` goes with the free opening only",
        ),
        (
            "renju,x=a1+a2+a3+a4+a5+a6",
            "setup: the starting marks hold an overline of X",
        ),
        ("pop-out,x=a2", "setup: the starting mark on a2 rests on nothing"),
        (
            "pop-out 1 pop:1",
            "move 2 `pop:1`: only one's own disc can be popped from the bottom",
        ),
        (
            "pop-out claim",
            "move 1 `claim`: a draw can be claimed only on a full board",
        ),
        (
            "connect-four 1 2 pop:1",
            "move 3 `pop:1`: that kind of move cannot be played now",
        ),
        (
            "renju pick:h8",
            "move 1 `pick:h8`: that kind of move cannot be played now",
        ),
        (
            "renju,opening=soosyrv8 h8 h10",
            "move 2 `h10`: this stone must lie in the central 3×3 square",
        ),
        (
            "renju,opening=soosyrv8 h8 h9 h7 take:x h6 count:9",
            "move 6 `count:9`: the number of offers must be named, from 1 to 8",
        ),
        (
            "renju,opening=soosyrv8 h8 h9 h7 take:x h6 count:2 take:x offer:g8 offer:i7",
            "move 9 `offer:i7`: that cell, or its mirror image, is offered already",
        ),
        (
            "renju,opening=soosyrv8 h8 h9 h7 take:x h6 count:1 take:x offer:g8 pick:i8",
            "move 9 `pick:i8`: one of the offers must be picked",
        ),
        ("gomoku-15,run=7", "setup: `run` must be from 3 to 6"),
        ("powers,bombs=100+0", "setup: `bombs` must be from 0 to 99"),
        ("gomoku-15,size=4", "setup: a run of 5 is longer than the side of 4"),
        ("ultimate,size=9", "setup: ultimate does not take `size`"),
        ("pente,run=4", "setup: pente does not take `run`"),
        ("quantum,turn=2", "setup: quantum does not take `turn`"),
        ("gravity,opening=pro", "setup: gravity does not take `opening=pro`"),
        ("gomoku-pro,x=h8", "setup: `x` goes with the free opening only"),
        (
            "grid-9,opening=swap,walls=1+1",
            "setup: `walls` goes with the free opening only",
        ),
        (
            "grid-9,exact=true,bombs=1+1",
            "setup: bombs and walls do not go with the exact rule",
        ),
        ("classic,rocks=d4", "setup: `d4` is not a value for `rocks`"),
        ("classic,x=a1,o=a1", "setup: a1 is named twice"),
        ("connect-four,x=d2", "setup: the starting mark on d2 rests on nothing"),
        ("classic,o=a1+b2+c3", "setup: the starting marks already hold a line"),
        (
            "classic,rocks=a1+a2+a3+b1+b2+b3+c1+c2+c3",
            "setup: the board has no empty cell",
        ),
        ("classic a1 a1", "move 2 `a1`: the cell is taken"),
        ("classic d1", "move 1 `d1`: that is off the board"),
        ("classic a+1", "move 1 `a+1`: that is not a move"),
        ("classic é1", "move 1 `é1`: that is not a move"),
        (
            "classic a1 swap",
            "move 2 `swap`: that kind of move cannot be played now",
        ),
        ("classic draw a1", "move 2 `a1`: the game is over"),
        ("classic a1 a2 b1 b2 c1 resign:1", "move 6 `resign:1`: the game is over"),
        ("connect-four 1 1 1 1 1 1 1", "move 7 `1`: the column is full"),
        ("connect-four 8", "move 1 `8`: that is off the board"),
        ("powers a1 bomb:b1", "move 2 `bomb:b1`: a bomb needs an enemy mark"),
        ("powers wall:a1 b1 wall:c1", "move 3 `wall:c1`: no such charge is left"),
        (
            "quantum a1-a1",
            "move 1 `a1-a1`: a spooky mark needs two different cells",
        ),
        (
            "grid-9,opening=pro a1",
            "move 1 `a1`: the first move must take the centre",
        ),
        (
            "grid-9,opening=pro e5 a1 g7",
            "move 3 `g7`: this move must be at least 3 steps from the centre",
        ),
        (
            "grid-9,opening=swap2 a1 a2 a3 a4",
            "move 4 `a4`: a side must be chosen first",
        ),
    ] {
        assert_eq!(line.parse::<Game>().unwrap_err().to_string(), message, "{line}");
    }
    for line in [
        "grid-6,opening=pro",
        "grid-9,size=8,opening=pro",
        "grid-9,opening=pro,rocks=e5",
    ] {
        assert!(
            line.parse::<Game>()
                .unwrap_err()
                .to_string()
                .contains("the pro opening needs"),
            "{line}"
        );
    }
    assert_eq!(" ".repeat(MAX_LINE_BYTES + 1).parse::<Game>(), Err(LineError::TooLong));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_round_trips(
        mode in 0..MODES.len(),
        options in "(,(size|run|opening|exact|rocks|x|o|turn|bombs)=([0-9]{1,2}(x[0-9])?|pro|swap2?|true|[a-c1-3+]{0,5})){0,2}",
        moves in "( (!|bomb:|take:|pop:|offer:)?[a-dé]?[0-4]{0,2}(=x|-b2|\\.[0-5])?){0,3}",
    ) {
        if let Ok(game) = format!("{}{options}{moves}", MODES[mode].key).parse::<Game>() {
            prop_assert_eq!(game.to_string().parse::<Game>(), Ok(game));
        }
    }
}

#[test]
fn pente_can_begin_with_pairs_already_taken() {
    let line = "pente,x=g7,o=h7+i7,captures=4+1 j7";
    let game: Game = line.parse().unwrap();
    assert_eq!(game.to_string(), line);
    assert_eq!(game.position().pente().unwrap().pairs, [5, 1]);
    assert_eq!(game.outcome().unwrap().word(), "1");
    for refused in [
        "pente,captures=5+0",
        "caro,captures=1+0",
        "pente,opening=pro,captures=1+0",
    ] {
        assert!(refused.parse::<Game>().unwrap_err().to_string().contains("captures"));
    }
}
