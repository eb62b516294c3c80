use std::collections::HashSet;

use throughline_progress::{Career, Day, RunLog, SoloFact};
use throughline_rules::threats::winning_moves;
use throughline_rules::{Game, Rng, Seat};
use throughline_solo::arcade::{Challenge, FLOORS, Gauntlet, Phase, Relic, Room, Run};
use throughline_solo::banter::{Moment, ShuffleBag};
use throughline_solo::journey::Journey;
use throughline_solo::symmetry::likeness;
use throughline_solo::{Encounter, Rule, feats};

fn game(line: &str) -> Game {
    line.parse().unwrap()
}

fn journey() -> Journey {
    Journey::read(include_str!("../../../static/content/journey.txt")).unwrap()
}

fn assert_playable(encounter: &Encounter) {
    let start = Game::new(encounter.setup.clone()).unwrap_or_else(|error| panic!("{encounter:?}: {error}"));
    assert!(
        (1..=6).contains(&encounter.level) && winning_moves(start.position()).next().is_none(),
        "{encounter:?}"
    );
}

#[test]
fn a_rival_reacts_to_what_the_board_shows() {
    for (line, moment) in [
        ("classic", Some(Moment::Start)),
        ("classic a1 b2", None),
        ("classic a1 b2 c3 b1", Some(Moment::Threat)),
        ("grid-6,turn=2 a1 f6 b1 f3 c1 d1", Some(Moment::Block)),
        ("classic a1 b2 c3 b1 b3", Some(Moment::Turnaround)),
        ("classic a1 a2 b2 c3 b1", Some(Moment::Fork)),
        ("classic,turn=2 a1 a2 b2 c3 b1", Some(Moment::Trap)),
        // The player's threat is empty, since the rival's own was not blocked.
        ("classic a1 b2 c3 b1 a2", None),
        ("classic a1 a2 b1 b2 c1", Some(Moment::Lost)),
        ("classic resign:1", Some(Moment::Won)),
        ("classic draw", Some(Moment::Drawn)),
    ] {
        assert_eq!(Moment::of(&game(line), Seat::One), moment, "{line}");
    }
}

#[test]
fn a_deck_deals_every_line_before_any_comes_again() {
    let mut deck = ShuffleBag::default();
    let mut rng = Rng::new(3);
    assert!(Moment::ALL.map(Moment::lines).iter().sum::<u8>() >= 30);
    for moment in Moment::ALL {
        let lines = usize::from(moment.lines());
        let drawn = Vec::from_iter((0..40 * lines).map(|_| deck.draw(moment, &mut rng)));
        assert!(
            drawn
                .chunks(lines)
                .all(|round| HashSet::<&u8>::from_iter(round).len() == lines)
        );
        assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]), "{moment:?}");
    }
}

#[test]
fn feats_are_read_from_the_moves() {
    for (line, expected) in [
        ("classic a1 a2 b2 c3 b1 c1 b3", "fork"),
        ("grid-6 b3 a1 c3 a6 d3 a3 e3", "untouched"),
        ("gomoku-15 f8 a1 g8 a3 h6 a5 h7 a7 h8 e8 h9 h10 h5", "fork untouched"),
        (
            "grid-6,turn=2 a1 f1 a2 f3 a3 a4 b1 f5 c1 d1 b3 e5 c3 d3 b6 d5 f6 c5",
            "comeback",
        ),
    ] {
        assert_eq!(feats::of_win(&game(line), Seat::One).join(" "), expected, "{line}");
    }
}

#[test]
fn a_rule_breaks_one_step_past_its_limit_but_never_on_a_win() {
    let is_broken = |rule: Rule, line| rule.is_broken(&game(line), Seat::One);
    assert_eq!(
        [
            "classic a1 a2 b1 b2",
            "classic a1 a2 b1 b2 c3",
            "classic a1 a2 b1 b2 c1"
        ]
        .map(|line| is_broken(Rule::Race(3), line)),
        [false, true, false]
    );
    assert_eq!(
        [0, 1].map(|threats| is_broken(Rule::Strikes(threats), "classic a1 b2 c3 b1")),
        [true, false]
    );
}

#[test]
fn stars_need_a_win_and_stages_open_in_order_with_one_to_spare() {
    let journey = journey();
    let mut career = Career::default();
    let stars = |line, was_aided| journey.0[0].stars(&game(line), was_aided);
    let quick = "classic a1 a2 b1 b2 c1";
    let slow = "classic a3 b3 c3 a2 b2 c2 b1 a1 c1";
    assert_eq!(
        [
            stars(quick, false),
            stars(quick, true),
            stars(slow, true),
            stars("classic draw", false)
        ],
        [3, 2, 1, 0]
    );
    for (cleared, open, next) in [
        ("", 2, "pip-1"),
        ("pip-2", 3, "pip-1"),
        ("pip-3 pip-4 pip-5 pip-6", 7, "pip-1"),
        ("pip-7", 9, "mo-1"),
    ] {
        assert!(cleared.split_whitespace().all(|id| career.add(SoloFact::Stage {
            id: id.into(),
            stars: 1
        })));
        assert_eq!(
            journey.0.iter().filter(|stage| journey.is_open(stage, &career)).count(),
            open,
            "{cleared}"
        );
        assert_eq!(journey.next(&career).unwrap().id, next);
    }
}

#[test]
fn likeness_sees_through_turns_and_colours_but_not_through_state() {
    let is_alike = |one, other| likeness(&game(one)) == likeness(&game(other));
    assert!(is_alike("classic a1 b1", "classic,turn=2 c3 c2") && is_alike("connect-four 1 2", "connect-four 7 6"));
    assert!(is_alike("qubic a1.1 b1.1", "qubic d4.4 d4.3") && is_alike("order-chaos a1=x", "order-chaos f6=o"));
    assert!(!is_alike("classic a1 b1", "classic a1 c2") && !is_alike("vanish a1 b2 b1 c3", "vanish b1 b2 a1 c3"));
}

#[test]
fn ten_years_of_challenges_are_playable_and_varied() {
    let all = Vec::from_iter((20_000..23_650).map(|day| Challenge::of(Day(day))));
    for challenge in all.iter() {
        assert_playable(&challenge.encounter);
    }
    let twists = all.iter().map(
        |Challenge {
             encounter, head_start, ..
         }| (encounter.pace.is_some(), encounter.setup.turn, head_start.signum()),
    );
    assert_eq!(HashSet::<_>::from_iter(twists).len(), 10);
    assert_eq!(
        HashSet::<&str>::from_iter(all[4..16].iter().map(|challenge| challenge.encounter.setup.mode.key)).len(),
        12
    );
}

#[test]
fn a_challenge_is_scored_against_its_par() {
    let result = |par, line| {
        Challenge {
            par,
            ..Challenge::of(Day(0))
        }
        .result(&game(line))
    };
    let win = "grid-9 a1 a2 b1 b2 c1 c2 d1 d2 i9 a9 e1";
    assert_eq!(
        [7, 6, 2, 1].map(|par| result(par, win)),
        [(1_040, 3), (1_000, 3), (840, 2), (800, 1)]
    );
    assert_eq!(
        [result(6, "classic draw"), result(6, "classic a1 resign:1")],
        [(250, 0), (10, 0)]
    );
}

/// Dates and run logs are stored, so what they stand for must not drift.
#[test]
fn seeds_are_pinned() {
    let told = |encounter: Encounter| format!("{} {}", encounter.setup, encounter.level);
    let run_log = |steps: &str| RunLog {
        began: 1,
        steps: steps.into(),
    };
    let bouts = [
        Challenge::of(Day(20_812)).encounter,
        Gauntlet(run_log("wdw")).encounter().unwrap(),
        Run::replay(&run_log("01w1")).encounter().unwrap(),
    ];
    assert_eq!(bouts.map(told), ["pente 3", "order-chaos 2", "pente,turn=2 1"]);
}

#[test]
fn a_gauntlet_rises_changes_its_game_and_ends_at_the_third_loss() {
    let encounter = |steps: &str| {
        Gauntlet(RunLog {
            began: 9,
            steps: steps.into(),
        })
        .encounter()
    };
    let climb = Vec::from_iter((0..13).map(|wins| encounter(&"w".repeat(wins)).unwrap()));
    climb.iter().for_each(assert_playable);
    assert_eq!(
        Vec::from_iter(climb.iter().map(|encounter| encounter.level)),
        [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6]
    );
    assert!(climb.windows(2).all(|pair| pair[0].setup.mode != pair[1].setup.mode));
    assert_eq!(["lddl", "lwll"].map(|steps| encounter(steps).is_some()), [true, false]);
}

#[test]
fn random_runs_replay_exactly_and_always_come_to_an_end() {
    let mut ends = [0; 2];
    let mut rooms = HashSet::new();
    let mut relics = HashSet::new();
    for began in 0..1_500 {
        let mut run = Run::replay(&RunLog {
            began,
            steps: String::new(),
        });
        let mut rng = Rng::new(began);
        while !run.is_over() {
            run.encounter().iter().for_each(assert_playable);
            assert!(
                !matches!(&run.phase, Phase::Picking(offer) if offer.len() != 3 || offer.iter().any(|relic| run.relics.contains(relic)))
            );
            let before = (run.clone(), run.solo_fact());
            match run.take(*rng.pick(&['0', '1', '2', '3', 'w', 'w', 'w', 'd', 'l']).unwrap()) {
                Some(()) => assert!(run.solo_fact() > before.1 && run.hearts <= run.most_hearts),
                None => assert_eq!(run, before.0),
            }
            rooms.extend(run.here().map(|node| node.room.word()));
        }
        assert_eq!(Run::replay(&run.run_log), run);
        assert_eq!(run.phase == Phase::Won, run.floors_cleared() as usize == FLOORS + 1);
        ends[usize::from(run.phase == Phase::Won)] += 1;
        relics.extend(run.relics.iter().map(|relic| relic.word()));
    }
    assert!(
        ends[0] > 100 && ends[1] > 100 && rooms.len() == 5 && relics.len() == Relic::ALL.len(),
        "{ends:?}"
    );
}

#[test]
fn every_relic_changes_something() {
    // The same steps with and without it, on the first map that leads from two fights to an elite and then to a rest.
    let leads = |run: &Run| {
        [Room::Fight, Room::Fight, Room::Elite, Room::Rest]
            .iter()
            .zip(&run.map)
            .all(|(&room, floor)| floor[0].room == room)
    };
    let takes_all = |run: &Run| run.map[2][0].game == "grid-9";
    let start = (0..)
        .map(|began| {
            Run::replay(&RunLog {
                began,
                steps: String::new(),
            })
        })
        .find(|run| leads(run) && takes_all(run))
        .unwrap();
    let story = |relic: Option<Relic>| {
        let mut run = Run {
            phase: relic.map_or(Phase::Choosing(vec![0]), |relic| Phase::Picking(vec![relic])),
            ..start.clone()
        };
        if relic.is_some() {
            run.take('0').unwrap();
        }
        run.run_log.steps.clear();
        let mut after = |step| {
            if let Phase::Picking(_) = run.phase {
                run.phase = Phase::Choosing(vec![0]);
            }
            run.take(step);
            format!(
                "{:?} {} {:?}",
                run.encounter(),
                run.hearts,
                if let Phase::Choosing(lanes) = &run.phase {
                    lanes.len()
                } else {
                    0
                }
            )
        };
        Vec::from_iter("0llw0dw0w0".chars().map(&mut after))
    };
    for relic in Relic::ALL {
        assert_ne!(story(Some(relic)), story(None), "{relic:?}");
    }
}

#[test]
fn three_draws_running_clear_a_room_and_older_trails_replay_as_they_did() {
    let mut run_log = RunLog {
        began: 1,
        steps: "00".into(),
    };
    for floors in [0, 0, 1] {
        run_log = Run::after_fight(&run_log, throughline_progress::Verdict::Drawn);
        assert_eq!(Run::replay(&run_log).floors_cleared(), floors);
    }
    assert_eq!(
        Run::replay(&RunLog {
            began: 1,
            steps: "00ddddd".into()
        })
        .phase,
        Phase::Fighting
    );
}
