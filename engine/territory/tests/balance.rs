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
        assert!(
            TRIAL.contracts(Player::Random, kind, *kind.threats().end(), None).wins < 3,
            "{kind:?}"
        );
        assert!(hard.iter().map(|record| record.stalls).sum::<u32>() < 9, "{kind:?}");
    }
}

#[test]
fn on_each_board_the_seats_are_even_the_key_nodes_count_and_the_threat_tells() {
    let trial = Trial { games: 150, ..TRIAL };
    for topology in Topology::ALL {
        let duels = [false, true].map(|is_large| trial.duel([Player::Search; 2], topology, is_large));
        let sum = |count: fn(&simulation::Record) -> u32| duels.iter().map(count).sum::<u32>();
        assert!((120..=180).contains(&sum(|duel| duel.wins)), "{topology:?}: {duels:?}");
        assert!(
            sum(|duel| duel.stalls) < 15 && sum(|duel| duel.key_captures) > 300,
            "{topology:?}"
        );
        let holders_wins = 100 * sum(|duel| duel.key_holders.1) / sum(|duel| duel.key_holders.0);
        assert!(
            holders_wins > if topology == Topology::Radial { 55 } else { 80 },
            "{topology:?}"
        );

        let records = [1, 3, 5].map(|threat| trial.contracts(Player::Light, Kind::Control, threat, Some(topology)));
        assert!(
            records.is_sorted_by(|easier, harder| easier.wins > harder.wins),
            "{topology:?}"
        );
        if topology == Topology::Linear {
            assert!(records.iter().all(|record| (20..=30).contains(&record.median_length())));
        }
    }
}

#[test]
fn asymmetric_reaches_a_third_phase_that_goes_for_supply() {
    let record = TRIAL.contracts(Player::Search, Kind::Control, 5, Some(Topology::Radial));
    let rate = |phase: usize, count: fn(&simulation::Habits) -> u32| {
        f64::from(count(&record.phases[phase])) / f64::from(record.phases[phase].turns)
    };
    assert_eq!(record.asymmetric, (60, 60));
    let aim = |phase: usize| rate(phase, |habits| habits.threats) / rate(phase, |habits| habits.contests);
    assert!(aim(2) > 2.0 * aim(1));
    assert!(rate(2, |habits| habits.threats) > 1.6 * rate(1, |habits| habits.threats));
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
fn a_marathon_is_conceded_only_in_its_second_half() {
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
                "{}",
                game.line()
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
            let mut game = played.rewound(played.start_of(10));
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
