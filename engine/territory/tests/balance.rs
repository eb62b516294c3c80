//! Small batches of the simulations whose full figures are in the docs.

use throughline_rules::Rng;
use throughline_territory::play::{forecast, reply};
use throughline_territory::simulation::{Player, Trial, confusion};
use throughline_territory::*;

const TRIAL: Trial = Trial {
    games: 60,
    seed: 7,
    on_reference: false,
};

#[test]
fn search_beats_greedy_and_greedy_beats_random() {
    for pair in [[Player::Search, Player::Greedy], [Player::Greedy, Player::Random]] {
        assert!(TRIAL.duel(pair, Topology::Clustered, true).wins > 50, "{pair:?}");
    }
}

#[test]
fn every_contract_gets_harder_with_threat_and_is_both_won_and_lost_at_its_top() {
    for kind in Kind::OFFERED {
        let [easy, hard] = [*kind.threats().start(), *kind.threats().end()].map(|threat| {
            [Player::Greedy, Player::Light, Player::Search].map(|player| TRIAL.contracts(player, kind, threat, None))
        });
        let wins = |records: &[simulation::Record]| records.iter().map(|record| record.wins).sum::<u32>();
        assert!(
            wins(&easy) > wins(&hard) && (3..57).contains(&hard[2].wins),
            "{kind:?}: {hard:?}"
        );
        assert!(hard.iter().map(|record| record.stalls).sum::<u32>() < 9, "{kind:?}");
        assert_eq!(hard[2].conceded > 0, kind == Kind::Marathon);
    }
}

#[test]
fn asymmetric_reaches_a_third_phase_that_goes_for_supply() {
    let record = TRIAL.contracts(Player::Search, Kind::Control, 5, None);
    let rate = |phase: usize, count: fn(&simulation::Habits) -> u32| {
        f64::from(count(&record.phases[phase])) / f64::from(record.phases[phase].turns)
    };
    assert_eq!(record.asymmetric, (60, 60));
    assert!(rate(2, |habits| habits.threats) > 2.0 * rate(1, |habits| habits.threats));
    assert!(rate(2, |habits| habits.severed) > 1.6 * rate(1, |habits| habits.severed));
    assert!(rate(2, |habits| habits.fortifications) < 0.6 * rate(1, |habits| habits.fortifications));
}

#[test]
fn the_four_opponents_can_be_told_apart() {
    let guesses = confusion(3, 100, 99);
    assert!(
        (0..4).map(|index| guesses[index][index]).sum::<u32>() >= 320,
        "{guesses:?}"
    );
}

#[test]
fn an_opponent_concedes_only_in_the_second_half_of_a_marathon() {
    for seed in 0..30 {
        let offer = Offer {
            kind: Kind::Marathon,
            threat: 4,
            seed,
        };
        let game = Player::Search.play(offer.contract(), None, &mut Rng::new(seed));
        if game.actions().last() == Some(&Action::Resign) {
            let held = Side::BOTH.map(|side| game.position().supplied(side).len());
            let leads = held[0] > held[1] || game.position().scores[0] > game.position().scores[1];
            assert!(
                game.is_won() && game.position().turn > game.contract.limit / 2 && leads,
                "{seed}"
            );
        }
    }
}

#[test]
fn asymmetric_sometimes_breaks_its_forecast_and_defensive_never_does() {
    let breaches = |personality| {
        let is_broken = |&seed: &u64| {
            let contract = Contract {
                personality,
                ..Offer {
                    kind: Kind::Control,
                    threat: 4,
                    seed,
                }
                .contract()
            };
            let played = Player::Light.play(contract, None, &mut Rng::new(seed));
            let mut game = played.rewound(played.start_of(14));
            game.play(Action::Scout).unwrap();
            let mut steps = forecast(&game).steps;
            game.play_all(&Player::Greedy.turn(&game, &mut Rng::new(seed))).unwrap();
            let mut position = *game.position();
            steps.retain(|&step| position.play(&game.contract, step).is_ok());
            !reply(&game).starts_with(&steps)
        };
        (0..200).filter(is_broken).count()
    };
    assert_eq!(breaches(Personality::Defensive), 0);
    assert!((15..=65).contains(&breaches(Personality::Asymmetric)));
}
