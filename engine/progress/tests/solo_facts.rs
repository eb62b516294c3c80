use throughline_progress::{Attempt, Career, Day, SoloFact};

const STORED: &str = include_str!("../../../tests/fixtures/v1/deeds.jsonl");

#[test]
fn stored_deeds_are_read_whole_and_fold_the_same_in_any_order() {
    assert!(
        STORED
            .lines()
            .all(|line| SoloFact::read(line).unwrap().written() == line)
    );
    let career = Career::of(STORED.lines());
    let unknown = [
        r#"{"v":2,"deed":{"rush":{"score":99}}}"#,
        r#"{"v":1,"deed":{"voyage":{}}}"#,
    ];
    assert_eq!(
        Career::of(STORED.lines().rev().chain(STORED.lines()).chain(unknown)),
        career
    );
    assert_eq!(
        (career.attempt("11dde879"), career.stars("pip-1")),
        (Some(Attempt::Clean), 3)
    );
    assert_eq!(career.challenge(Day(20_812)), Some((840, 2)));
    assert_eq!(career.xp(), 6 + 5 + 15 + 35 + 25 + 60 + 40 + 10 + 10);
}

#[test]
fn a_day_of_the_streak_pays_once_whichever_puzzles_kept_it() {
    let day = Day(20_000);
    let (first, second) = (
        SoloFact::Daily {
            day,
            is_solved: true,
            mistakes: 0,
        },
        SoloFact::LateDaily { day },
    );
    for kept in [vec![first.clone()], vec![second.clone()], vec![first, second]] {
        let written = Vec::from_iter(kept.iter().map(SoloFact::written));
        assert_eq!(Career::of(written.iter().map(String::as_str)).xp(), 15);
    }
}
