use throughline_protocol::study::Evaluation::{Draw, Estimate, Loss, Win};
use throughline_protocol::study::{Candidate, Evaluation, Finding, Grade};
use throughline_review::{Reason, Tactic, accuracy, turning_points};
use throughline_rules::{Game, Seat};

fn finding(ply: usize, played: (Evaluation, &str), other: (Evaluation, &str)) -> Finding {
    let candidate = |(worth, line): (Evaluation, &str)| Candidate {
        worth,
        line: line.split(' ').map(str::to_owned).collect(),
    };
    Finding {
        ply,
        played: candidate(played),
        other: Some(candidate(other)),
        is_judged: true,
    }
}

/// A game in which the first seat's chances are these, from the start and then after each move.
fn with_chances(chances: &[u8]) -> (Game, Vec<Finding>) {
    let mut game: Game = "gomoku-15".parse().unwrap();
    let mut findings = Vec::new();
    for (ply, pair) in chances.windows(2).enumerate() {
        game.play(game.legal_moves()[3 * ply]).unwrap();
        let own = |percent: u8| Estimate(if ply % 2 == 0 { percent } else { 100 - percent });
        findings.push(finding(ply, (own(pair[1]), ""), (own(pair[0]), "")));
    }
    (game, findings)
}

#[test]
fn a_move_is_graded_by_what_it_gave_up() {
    for (played, other, grade) in [
        (Estimate(60), Estimate(61), Grade::Best),
        (Estimate(55), Estimate(60), Grade::Good),
        (Estimate(50), Estimate(60), Grade::Inaccuracy),
        (Estimate(38), Estimate(60), Grade::Mistake),
        (Estimate(20), Estimate(60), Grade::Blunder),
        (Loss(8), Draw, Grade::Blunder),
        (Loss(2), Estimate(1), Grade::Good),
        (Loss(8), Estimate(6), Grade::Good),
        (Loss(2), Estimate(6), Grade::Blunder),
        (Loss(2), Loss(30), Grade::Good),
        (Win(9), Win(1), Grade::Good),
        (Estimate(99), Win(5), Grade::MissedWin),
    ] {
        assert_eq!(played.grade_against(other), grade, "{played:?} against {other:?}");
    }
}

#[test]
fn a_slide_is_a_turning_point_though_none_of_its_moves_is_a_mistake() {
    let (game, findings) = with_chances(&[50, 50, 50, 43, 43, 34, 34, 27, 27, 20, 20, 20]);
    assert!(!findings.iter().any(Finding::is_flaw));
    let points = turning_points(&game, &findings);
    let told = Vec::from_iter(
        points
            .iter()
            .map(|point| (point.seat, point.ply, point.span, point.chances)),
    );
    assert_eq!(told, [(Seat::One, 4, [2, 8], [50, 20])]);
    assert_eq!(accuracy(&game, &findings), [82, 100]);
}

#[test]
fn what_decided_the_game_comes_before_larger_errors_that_were_given_back() {
    let (game, findings) = with_chances(&[50, 10, 70, 10, 70, 10, 50, 15, 15]);
    let plies = Vec::from_iter(turning_points(&game, &findings).iter().map(|point| point.ply));
    assert!(plies.len() == 3 && plies.contains(&6), "{plies:?}");
    let (game, findings) = with_chances(&[50, 50, 50]);
    assert_eq!(
        (turning_points(&game, &findings), accuracy(&game, &findings)),
        (Vec::new(), [100, 100])
    );
}

#[test]
fn a_reason_is_in_the_games_own_terms() {
    for (before, played, reason) in [
        (
            "gomoku-15 h8 g8 i8 a1 j8 a3 k9 a5 k10",
            "a7 k8 l8 k7 k6 k11",
            Reason::Allows(Tactic::FourThree),
        ),
        (
            "gomoku-15 h8 a1 i8 a3 j8",
            "a5 k8 l8 g8",
            Reason::Allows(Tactic::OpenFour),
        ),
        ("gomoku-15 h8 g8 i8 a1 j8 a3 k8", "a5 l8", Reason::Unblocked),
        ("renju g8 a1 i8 a3 h7 a5 h9 a7", "h8", Reason::Foul),
        ("connect-four 4 4 5", "5 3 2 6", Reason::Allows(Tactic::Fork)),
        ("connect-four,x=c1+a2+b2+c2,o=a1+b1,turn=2", "4 4", Reason::Underneath),
        (
            "connect-four,x=c1+a2+b2+c2,o=a1+b1,turn=2",
            "7 7 4 4",
            Reason::GivesAwayRow(2),
        ),
        ("misere a1 b2 b1 a3", "c1", Reason::OwnLine),
        ("misere", "a1 c2 b3 b1 c1 c3 a2 b2 a3", Reason::NoSafeMove),
        (
            "pente,x=g7,o=h7,turn=2,captures=4+0",
            "i7 j7",
            Reason::Allows(Tactic::WinByCaptures),
        ),
    ] {
        let game: Game = before.parse().unwrap();
        let lost = finding(game.moves().len(), (Loss(9), played), (Draw, ""));
        assert_eq!(Reason::of(&game, &lost), Some(reason), "{before}");
    }
}
