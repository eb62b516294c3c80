//! Master's book of openings.

mod support;

use std::collections::HashSet;

use support::{game, in_full, level, searched};
use throughline_rules::{Game, Mark, Move, Stage};

/// Master's own moves until this stage, and the nodes that its stones and counts took.
fn opened(setup: &str, until: fn(Stage) -> bool, seed: u64) -> (Game, u64) {
    let (mut game, mut nodes) = (game(setup), 0);
    while !until(game.position().stage()) {
        if game.play(Move::Take(Mark::O)).is_err() {
            let search = in_full(game.position(), 6, seed * 100 + game.moves().len() as u64);
            nodes += search.nodes();
            game.play(search.answer()).unwrap();
        }
    }
    (game, nodes)
}

#[test]
fn master_opens_from_its_book_and_hardly_repeats_itself() {
    let choosing: fn(Stage) -> bool = |stage| stage == Stage::Choosing;
    for (setup, until) in [
        ("gomoku-swap2", choosing),
        ("gomoku-15,opening=swap2", choosing),
        ("renju,opening=soosyrv8", |stage| stage == Stage::Taking(4)),
        ("renju,opening=taraguchi10", |stage| stage == Stage::Taking(5)),
    ] {
        let (games, nodes): (Vec<Game>, Vec<u64>) = (0..20).map(|seed| opened(setup, until, seed)).unzip();
        assert_eq!(nodes, [0; 20], "{setup}");
        assert!(
            HashSet::<String>::from_iter(games.iter().map(Game::to_string)).len() >= 17,
            "{setup}"
        );
    }
}

#[test]
fn its_proposals_are_more_even_than_those_of_a_level_without_the_book() {
    let tilt = |number: u8, seed: u64| {
        let mut game = game("gomoku-swap2");
        for stone in 0..3 {
            game.play(searched(game.position(), level(number, 10_000), 3 * seed + stone).answer())
                .unwrap();
        }
        game.play(Move::Take(Mark::O)).unwrap();
        searched(game.position(), level(6, 30_000), 0).score().abs()
    };
    let [master, expert] = [6, 5].map(|number| (0..10).map(|seed| tilt(number, seed)).sum::<i32>() / 10);
    assert!(master < 60 && master < expert, "{master} against {expert}");
}

#[test]
fn a_board_that_the_book_does_not_know_is_searched() {
    for line in ["gomoku-swap2,size=13 g7 g8", "gomoku-swap2 a1 o15"] {
        assert!(
            searched(game(line).position(), level(6, 2_000), 0).nodes() > 0,
            "{line}"
        );
    }
}
