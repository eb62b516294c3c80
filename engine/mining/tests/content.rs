//! The content under `static/content`, held to the engine.

use std::collections::{BTreeMap, HashSet};

use throughline_mining::plain::confirm;
use throughline_mining::puzzles::{FEWEST_CHOICES, RECIPES, is_won_by_foul, mine};
use throughline_mining::{lessons, on_all_cores, stages};
use throughline_progress::{Day, hash};
use throughline_rules::threats::winning_moves;
use throughline_rules::{Game, MODES, Move, Rng};
use throughline_solo::Dailies;
use throughline_solo::journey::Journey;
use throughline_solo::lesson;
use throughline_solo::puzzle::{Listed, Pack, Puzzle};
use throughline_solo::symmetry::likeness;

const DAILIES: &str = include_str!("../../../static/content/dailies.txt");
const PUZZLES: &str = include_str!("../../../static/content/puzzles.txt");
const LESSONS: &str = include_str!("../../../static/content/lessons.txt");
const JOURNEY: &str = include_str!("../../../static/content/journey.txt");

fn pack() -> Pack {
    Pack::read(PUZZLES).unwrap()
}

fn faults(puzzles: &[Puzzle]) -> Vec<String> {
    on_all_cores(puzzles, confirm)
        .into_iter()
        .filter_map(Result::err)
        .collect()
}

#[test]
fn the_pack_is_large_deep_and_has_no_two_alike() {
    let Pack(all) = pack();
    let count = |is_counted: &dyn Fn(&Listed) -> bool| all.iter().filter(|listed| is_counted(listed)).count();
    assert!(count(&|listed| listed.moves >= 2) >= 1_000 && (1..=20).contains(&count(&|listed| listed.moves == 1)));
    assert!(3 * count(&|listed| listed.moves >= 4) >= all.len() && count(&|listed| listed.moves == 6) > 0);
    let stocked = Vec::from_iter(
        MODES
            .iter()
            .filter(|mode| count(&|listed| listed.mode == *mode) >= 30)
            .map(|mode| mode.key),
    );
    assert!(
        stocked.len() >= 12
            && ["connect-four", "pente", "qubic", "ultimate"]
                .iter()
                .all(|key| stocked.contains(key))
    );
    assert!(all.is_sorted_by_key(|listed| listed.rating));
    let mut ids = HashSet::new();
    for listed in &all {
        let puzzle = listed.open().unwrap();
        assert_eq!(
            (puzzle.moves(), puzzle.solution.len() as u32),
            (listed.moves, 2 * listed.moves - 1)
        );
        assert_eq!(
            format!("{:08x}", hash(&likeness(&puzzle.turned(3).unwrap().game)) >> 32),
            listed.id
        );
        assert!(puzzle.game.legal_moves().len() >= FEWEST_CHOICES, "{}", listed.id);
        assert!(ids.insert(&listed.id), "{}", listed.id);
    }
}

#[test]
fn renju_caro_and_pop_out_are_stocked_and_some_wins_rest_on_a_foul_or_a_pop() {
    let Pack(all) = pack();
    let of_mode = |key: &str| {
        Vec::from_iter(
            all.iter()
                .filter(|listed| listed.mode.key == key)
                .flat_map(Listed::open),
        )
    };
    for key in ["renju", "caro", "pop-out"] {
        assert!(of_mode(key).len() >= 48, "{key}");
    }
    let by_foul = |puzzle: &&Puzzle| is_won_by_foul(&puzzle.game, &puzzle.solution);
    assert!(of_mode("renju").iter().filter(by_foul).count() >= 16);
    let has_pop = |puzzle: &&Puzzle| puzzle.solution.iter().any(|played| matches!(played, Move::Pop(_)));
    assert!(of_mode("pop-out").iter().filter(has_pop).count() >= 16);
}

#[test]
fn a_plain_prover_confirms_a_sample_however_it_is_turned() {
    let Pack(mut all) = pack();
    let mut rng = Rng::new(7);
    rng.shuffle(&mut all);
    let sample = Vec::from_iter(
        all[..100]
            .iter()
            .map(|listed| listed.open().unwrap().turned(rng.below(48) as usize).unwrap()),
    );
    assert_eq!(faults(&sample), [""; 0]);
}

#[test]
#[ignore = "takes some minutes"]
fn a_plain_prover_confirms_the_whole_pack() {
    assert_eq!(
        faults(&Vec::from_iter(pack().0.iter().map(|listed| listed.open().unwrap()))),
        [""; 0]
    );
}

#[test]
fn the_plain_prover_finds_each_kind_of_false_claim() {
    for (line, fault) in [
        ("2|classic a1 a2 b2 c3|c2 b1 c1|c1|c1", "c2 does not win"),
        ("2|classic a1 a2 b2 c3|b1 c1 b3|a3 a3>c1|b3", "c1 is not refuted"),
        ("2|classic a1 b2 b1 c3|a2 a3 c1|c1|c1", "a2 is not the quickest win"),
        ("1|classic a1 a2 b1 b2|c1|a1", "is not refuted"),
    ] {
        let said = confirm(&Pack::read(&format!("id 0 {line}")).unwrap().0[0].open().unwrap()).unwrap_err();
        assert!(said.contains(fault), "{line}: {said}");
    }
}

#[test]
fn the_generator_makes_the_pack_again() {
    for recipe in RECIPES
        .iter()
        .filter(|recipe| ["vanish", "classic"].contains(&recipe.setup))
    {
        let mined = mine(recipe);
        assert_eq!(mined.len(), recipe.wanted.iter().sum::<usize>());
        assert!(
            mined
                .iter()
                .all(|puzzle| PUZZLES.lines().any(|line| line == puzzle.to_string())),
            "{}",
            recipe.setup
        );
    }
}

#[test]
fn no_days_puzzle_ever_changes() {
    let dailies = Dailies::read(DAILIES).unwrap();
    let games = String::from_iter((0..900).map(|day| dailies.on(Day(20_800 + day)).unwrap().game.to_string()));
    assert_eq!(
        (dailies.0.len(), dailies.on(Day(20_852)).unwrap().id.as_str()),
        (900, "d79a3bc9")
    );
    assert_eq!(throughline_progress::hash(games.as_bytes()), 7_888_741_011_144_697_356);
}

#[test]
fn a_daily_puzzle_comes_round_again_turned_and_a_rush_only_climbs() {
    let pack = pack();
    let dailies = Dailies::read(DAILIES).unwrap();
    let round = dailies.0.len() as u32;
    let daily = |day: u32| dailies.on(Day(20_000 + day)).unwrap();
    assert_eq!(
        HashSet::<String>::from_iter((0..round).map(|day| daily(day).id)).len(),
        round as usize
    );
    for (first, again) in (0..round).map(|day| (daily(day), daily(day + round))) {
        assert!(first.id == again.id && first.game != again.game, "{}", first.id);
    }
    let mut rng = Rng::new(1);
    let climb = Vec::from_iter((0..).map_while(|played| pack.rung(played, &mut rng)));
    assert!(climb.len() >= 45 && climb.is_sorted_by_key(|listed| listed.rating));
    assert!(climb[0].moves == 1 && climb[climb.len() - 1].moves >= 5);
}

#[test]
fn every_stage_is_won_with_three_stars_against_its_own_seeded_rival() {
    let wins: BTreeMap<&str, &str> = include_str!("data/stage-wins.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
        .collect();
    let Journey(all) = Journey::read(JOURNEY).unwrap();
    on_all_cores(&all, |stage| {
        let kept: Game = wins[stage.id.as_str()].parse().unwrap();
        let played = stages::play(&stage.encounter, |game| kept.moves().get(game.moves().len()).copied());
        assert_eq!(
            (played.to_string(), stage.stars(&played, false)),
            (kept.to_string(), 3),
            "{}",
            stage.id
        );
        assert!(kept.moves().len() >= 6, "{} is no contest", stage.id);
    });
}

#[test]
fn each_chapter_tours_the_modes_and_varies_its_starts() {
    for (number, chapter) in Journey::read(JOURNEY).unwrap().chapters().enumerate() {
        let setups = || chapter.iter().map(|stage| &stage.encounter.setup);
        assert!(
            HashSet::<&str>::from_iter(setups().map(|setup| setup.mode.key)).len() >= 5,
            "chapter {number}"
        );
        for stage in chapter {
            assert_eq!(stage.id, format!("{}-{}", stage.rival(), stage.place + 1));
            assert_eq!(
                winning_moves(Game::new(stage.encounter.setup.clone()).unwrap().position()).count(),
                0,
                "{}",
                stage.id
            );
        }
    }
}

#[test]
fn a_lesson_accepts_exactly_the_moves_that_meet_its_goal() {
    assert_eq!(lessons::answered(LESSONS).unwrap(), LESSONS);
    let all = lesson::read(LESSONS).unwrap();
    assert!(MODES.iter().all(|mode| {
        all.iter()
            .any(|lesson| lesson.id == mode.key && lesson.exercises[0].game.setup().mode == mode)
    }));
    for lesson in &all {
        assert!(
            lesson.exercises.len() >= 3 && lesson.exercises.iter().all(|exercise| !exercise.answers.is_empty()),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn every_puzzle_has_the_themes_of_its_solution_and_every_theme_has_puzzles() {
    let all = Vec::from_iter(pack().0.iter().map(|listed| listed.open().unwrap()));
    for puzzle in &all {
        assert_eq!(
            puzzle.themes,
            throughline_mining::themes::of(&puzzle.game, &puzzle.solution),
            "{}",
            puzzle.id
        );
    }
    for theme in throughline_solo::Theme::ALL {
        assert!(
            all.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count() >= 10,
            "{theme:?}"
        );
    }
}
