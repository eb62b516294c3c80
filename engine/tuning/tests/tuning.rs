use throughline_ai::{Level, Margins};
use throughline_rules::{Rng, Setup};
use throughline_tuning::book::{BookMaker, renju_starts};
use throughline_tuning::lessons::Lessons;
use throughline_tuning::record::Record;
use throughline_tuning::self_play::Player;
use throughline_tuning::spsa::Spsa;
use throughline_tuning::standing::{Sprt, Standing};
use throughline_tuning::{openings, self_play};

#[test]
fn a_standing_has_the_textbook_score_margin_and_elo() {
    let mut standing = Standing::default();
    for pair in 0..200 {
        standing.add_pair([2, 2 * (pair % 2)]);
    }
    assert_eq!(
        (standing.wins, standing.draws, standing.losses, standing.score()),
        (300, 0, 100, 0.75)
    );
    // Pairs of 0.5 and 1 deviate by 0.25, and 1.96 × 0.25 ÷ √200 is 0.0346.
    assert!((standing.margin() - 0.0346).abs() < 0.001, "{}", standing.margin());
    assert_eq!(standing.elo().map(f64::round), Some(191.0));
}

#[test]
fn a_short_clean_sweep_is_not_certain() {
    let mut standing = Standing::default();
    for _ in 0..3 {
        standing.add_pair([2, 2]);
    }
    assert!(standing.margin() > 0.3 && standing.elo().is_none());
}

#[test]
fn a_record_reads_back_and_a_bad_one_says_why() {
    let player = Player {
        level: Level::numbered(2).unwrap(),
        time: None,
        margins: None,
    };
    let mut rng = Rng::new(1);
    let opening = self_play::start(&"obstacles".parse().unwrap(), player.level, &mut rng).unwrap();
    let record = self_play::play(opening, [player; 2], &mut rng);
    assert_eq!(record.to_string().parse(), Ok(record));
    for (line, reason) in [
        ("classic a1", "no bar"),
        ("classic a1 | 0", "not over"),
        ("classic draw | 1", "more scores"),
        ("classic draw | x", "score"),
    ] {
        assert!(line.parse::<Record>().unwrap_err().contains(reason), "{line}");
    }
}

#[test]
fn branches_leave_their_game_where_it_was_searched_and_score_only_their_own_moves() {
    let player = Player {
        level: Level {
            nodes: 200,
            ..Level::numbered(5).unwrap()
        },
        time: None,
        margins: None,
    };
    for setup in ["ultimate", "renju", "pente", "connect-four"] {
        let family = self_play::family(&setup.parse().unwrap(), player, 6, &mut Rng::new(1)).unwrap();
        let (trunk, branches) = family.split_first().unwrap();
        let unsearched = |record: &Record| record.game.moves().len() - record.scores.len();
        assert!((3..=6).contains(&branches.len()), "{setup}: {}", branches.len());
        for branch in branches {
            let pairs = trunk.game.moves().iter().zip(branch.game.moves());
            let shared = pairs.take_while(|(one, other)| one == other).count();
            assert!(shared >= unsearched(trunk), "{branch}");
            assert!((1..=2).contains(&(unsearched(branch) - shared)), "{branch}");
            assert_eq!(branch.to_string().parse().as_ref(), Ok(branch));
        }
    }
}

#[test]
fn even_openings_are_varied_and_unfinished() {
    let setup: Setup = "connect-four".parse().unwrap();
    let games = (0..10).map(|seed| openings::even(&setup, &mut Rng::new(seed)).unwrap());
    let lines: std::collections::HashSet<String> = games
        .filter(|game| game.outcome().is_none())
        .map(|game| game.to_string())
        .collect();
    assert!(lines.len() >= 8, "{lines:?}");
}

#[test]
fn a_sequential_test_errs_about_once_in_twenty() {
    let sprt: Sprt = "0,35".parse().unwrap();
    let mut rng = Rng::new(0);
    // Winning 55% of games is 35 Elo.
    let [equal, better] = [50, 55].map(|percent| {
        let passes = |_: &u32| {
            let mut standing = Standing::default();
            loop {
                standing.add_pair([(); 2].map(|()| 2 * u8::from(rng.below(100) < percent)));
                if let Some(passes) = sprt.passes(&standing) {
                    return passes;
                }
            }
        };
        (0..200).filter(passes).count()
    });
    assert!(
        (2..=18).contains(&equal) && (182..=198).contains(&better),
        "{equal} and {better} of 200"
    );
    for bad in ["20", "20,0", "a,b", "0,inf"] {
        assert!(bad.parse::<Sprt>().is_err(), "{bad}");
    }
}

#[test]
fn perturbation_finds_the_one_margin_that_matters() {
    let first = Margins::of_master(&"gomoku-15".parse().unwrap()).unwrap();
    let knob = &Margins::KNOBS[0];
    let mut spsa = Spsa::new(first);
    let mut rng = Rng::new(0);
    for _ in 0..1_000 {
        spsa.step(0.05, &mut rng, |pair, _| {
            let [first, second] = pair.map(|margins| (margins.get(knob) - 400).abs());
            f64::from((second - first).signum())
        });
    }
    assert!((395..=405).contains(&spsa.best().get(knob)), "{}", spsa.best());
}

#[test]
fn lessons_are_for_the_mover_and_a_lost_position_teaches_no_move() {
    let mut lessons = Lessons::default();
    lessons.add("classic a1 a2 b1 b2 c1 | 200 -200 29997 -29998 29999".parse().unwrap());
    let targets = Vec::from_iter(lessons.fitted.iter().map(|lesson| lesson.target));
    assert_eq!(targets[..3], [1.0, 0.0, 1.0]);
    // A score of 200 alone would be 0.73, and the win that followed adds to that.
    assert!(
        (0.1..0.27).contains(&targets[3]) && (0.73..0.9).contains(&targets[4]),
        "{targets:?}"
    );
    let taught = lessons
        .fitted
        .iter()
        .map(|&lesson| lessons.position(lesson).1.is_some());
    assert_eq!(Vec::from_iter(taught), [true, false, true, true, true]);
}

#[test]
fn the_book_is_made_from_renjus_twenty_six_starts_and_from_different_proposals() {
    assert_eq!(renju_starts().len(), 26);
    let maker = BookMaker {
        nodes: 2_000,
        proposals: 3,
    };
    let mut lines = std::collections::HashSet::new();
    maker.swap2("gomoku-swap2", &mut |game| lines.extend([game.to_string()]));
    assert_eq!(lines.len(), 3);
}
