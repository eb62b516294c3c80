//! The puzzle rating.

use throughline_progress::{Career, PuzzleRating, SoloFact};
use throughline_rules::Rng;

fn rated(id: &str, at: u64, from: u32, is_clean: bool) -> SoloFact {
    SoloFact::RatedPuzzle {
        id: id.to_owned(),
        at,
        from,
        difficulty: 900,
        is_clean,
    }
}

#[test]
fn it_finds_a_players_strength() {
    for strength in [600, 1_200, 1_900] {
        let (mut rng, mut own) = (Rng::new(strength), PuzzleRating::default());
        for _ in 0..150 {
            let chance = 1.0 / (1.0 + 10f64.powf((f64::from(own.rating) - strength as f64) / 400.0));
            own = own.after(own.rating, f64::from(rng.below(1_000)) < 1_000.0 * chance);
        }
        assert!(
            u64::from(own.rating).abs_diff(strength) < 150,
            "{strength}: {}",
            own.rating
        );
    }
}

#[test]
fn two_devices_agree_whatever_the_order_and_only_the_first_try_counts() {
    let facts = [
        rated("a", 1, 900, true),
        rated("b", 2, 500, false),
        rated("b", 3, 980, true),
    ];
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut career = Career::default();
        for index in order {
            career.add(facts[index].clone());
        }
        assert_eq!(career.puzzle_ratings(), [("", 900), ("a", 980), ("b", 887)]);
    }
}
