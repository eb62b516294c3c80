//! Master with its large networks, and searches that share a table.

mod support;

use support::{after, drawn_out, game, level, searched, solve, winner};
use throughline_ai::score::plies_to_end;
use throughline_ai::{Aids, Level, Margins, Search, SharedTable, Solver, Value};
use throughline_rules::{Game, Rng, Seat};

const WITH_A_NETWORK: [&str; 5] = ["gomoku-15", "gomoku-15,exact=true", "renju", "pente", "ultimate"];

#[test]
fn at_equal_nodes_each_network_beats_its_small_model() {
    for line in WITH_A_NETWORK {
        let mut half_points = 0;
        for seed in 0..40 {
            let mut game = drawn_out(line, &mut Rng::new(seed / 2)).rewound(4);
            let seat = Seat::BOTH[seed as usize % 2];
            while let Some(mover) = game.to_move() {
                let level = Level {
                    uses_network: mover == seat,
                    ..level(6, 600)
                };
                let mut search = Search::for_game(&game, level, None, seed).unwrap();
                search.advance(u64::MAX);
                game.play(search.answer()).unwrap();
            }
            half_points += winner(game.position()).map_or(1, |winner| 2 * u32::from(winner == seat));
        }
        assert!(half_points > 40, "{line}: {half_points} of 80");
    }
}

/// Plays a game against a weak Master, checks each short win that is claimed, and counts them.
fn check_claims(line: &str, seed: u64) -> u32 {
    let mut game = drawn_out(line, &mut Rng::new(seed)).rewound(6);
    let mut claims = 0;
    while game.outcome().is_none() {
        let search = searched(
            game.position(),
            level(6, if game.to_move() == Some(Seat::One) { 5_000 } else { 100 }),
            0,
        );
        game.play(search.answer()).unwrap();
        let Some(plies) = search.forced_win().filter(|plies| (3..=9).contains(plies)) else {
            continue;
        };
        claims += 1;
        for reply in game.legal_moves() {
            let next = after(&game, reply);
            let holds = next.outcome().is_some() || solve(&next, 1_000_000, false).value == Some(Value::Win);
            assert!(holds, "{next} was to be won in {plies}");
        }
    }
    claims
}

#[test]
fn a_win_that_master_claims_holds_against_every_reply() {
    for line in WITH_A_NETWORK {
        // A drawn game, as most of Ultimate's are, has no claim to check.
        assert!((3..9).any(|seed| check_claims(line, seed) > 0), "{line}");
    }
}

#[test]
fn a_kept_table_spares_nodes_and_one_sides_threat_search_does_not_answer_the_others() {
    let mut game = game("gomoku-15 h8 i9 j8 i7 i8");
    let aids = Aids {
        table: Some(SharedTable::new(100_000, 1)),
        margins: None,
    };
    let think = |game: &Game, level: Level| {
        let mut search = Search::aided(game, level, None, 0, &aids).unwrap();
        search.advance(u64::MAX);
        search
    };
    let shallow = Level {
        horizon: 8,
        ..level(6, u64::MAX)
    };
    let [first, second] = [(); 2].map(|()| think(&game, shallow).nodes());
    assert!(second < first, "{first} then {second}");

    let mut proved_for = None;
    while let Some(mover) = game.to_move() {
        let search = think(&game, level(6, 3_000));
        if plies_to_end(search.score()).is_some() {
            let winner = if search.score() > 0 { mover } else { mover.other() };
            assert_eq!(*proved_for.get_or_insert(winner), winner, "{game}");
        }
        game.play(search.answer()).unwrap();
    }
    assert_eq!(proved_for, winner(game.position()));
}

/// They take turns on one thread, so that the claims and the deferred moves are the same on every run.
#[test]
fn solvers_that_share_their_work_prove_the_same_in_fewer_nodes_each() {
    for line in [
        "connect-four 4 4 4 4 4 1 2 6 6 6 2 2",
        "order-chaos,size=4,run=4 b2=x c3=o a1=o d1=x",
    ] {
        let game = game(line);
        let mut alone = Solver::new(&game, u64::MAX, false).unwrap();
        alone.advance(u64::MAX);
        let table = SharedTable::new(u64::MAX, 2);
        let mut pair = [(); 2].map(|()| Solver::sharing(&game, u64::MAX, false, Some(table.clone())).unwrap());
        let first = (0..2).cycle().find(|&index| pair[index].advance(7)).unwrap();
        assert_eq!(pair[first].verdict().value, alone.verdict().value, "{line}");
        assert!(alone.verdict().value.is_some());
        assert!(
            pair[first].nodes() < alone.nodes() / 10 * 9,
            "{line}: {} of {}",
            pair[first].nodes(),
            alone.nodes()
        );
    }
}

#[test]
fn margins_read_back_as_they_print_and_a_bad_one_says_why() {
    let own = Margins::of_master(&game("gomoku-15")).unwrap();
    assert_eq!(own.changed(&own.to_string()), Ok(own));
    assert!(
        own.changed("razor=7,moves=16")
            .unwrap()
            .to_string()
            .contains(",moves=16,")
    );
    for (changes, reason) in [
        ("razor", "NAME=VALUE"),
        ("speed=1", "no margin named speed"),
        ("moves=0", "from 1 to 16"),
    ] {
        assert!(own.changed(changes).unwrap_err().contains(reason), "{changes}");
    }
}

#[test]
fn a_search_that_has_solved_the_game_outranks_one_that_has_only_gone_deep() {
    let game = game("connect-four 3 4 4 4 4 4");
    let start = || Search::for_game(&game, Level::numbered(6).unwrap().suited_to(game.position()), None, 0).unwrap();
    let (mut solved, mut deep) = (start(), start());
    assert!(solved.advance(u64::MAX) && !deep.advance(20_000));
    assert!(solved.authority() > deep.authority());
}
