mod support;

use support::{after, best, game, in_full, level, solve, winner};
use throughline_ai::Value;
use throughline_ai::score::plies_to_end;
use throughline_rules::threats::{exposure, winning_moves};
use throughline_rules::{Game, MODES, Move, Rng, Seat, Setup};

#[test]
fn forks_are_known_from_medium() {
    // X must be stopped from making two threats at once, and there is one way to do it.
    for (line, answers) in [("classic a1 b2 c3", "a2 b1 b3 c2"), ("connect-four 4 4 3", "2 5")] {
        let game = game(line);
        let misses = |number| {
            let words = (0..30).map(|seed| game.word(in_full(game.position(), number, seed).answer()));
            words
                .filter(|word| !answers.split(' ').any(|answer| answer == word))
                .count()
        };
        assert!(misses(1) > 0, "{line}");
        assert_eq!([misses(3), misses(4)], [0, 0], "{line}");
    }
}

/// How often a level throws away a win or a draw, against random moves.
fn slips(line: &str, number: u8, games: u64) -> usize {
    let value_for = |game: &Game, seat: Seat| match game.to_move() {
        None => winner(game.position()).map_or(1, |winner| 2 * usize::from(winner != seat)),
        Some(mover) if mover == seat => solve(game, u64::MAX, true).value.unwrap() as usize,
        Some(_) => 2 - solve(game, u64::MAX, true).value.unwrap() as usize,
    };
    let mut slips = 0;
    for seed in 0..games {
        let mut game = game(line);
        let mut rng = Rng::new(seed);
        let seat = Seat::BOTH[seed as usize % 2];
        while let Some(mover) = game.to_move() {
            let random = *rng.pick(&game.legal_moves()).unwrap();
            let next = after(
                &game,
                if mover == seat {
                    in_full(game.position(), number, seed).answer()
                } else {
                    random
                },
            );
            slips += usize::from(mover == seat && value_for(&next, seat) != value_for(&game, seat));
            game = next;
        }
    }
    slips
}

#[test]
fn small_games_are_perfect_from_hard_and_not_before() {
    for (line, games) in [
        ("classic", 60),
        ("misere", 20),
        ("wild", 20),
        ("vanish", 20),
        ("quantum a1-b2 c3-a2", 8),
    ] {
        assert!(slips(line, 3, games) > 0, "{line}");
        assert_eq!(slips(line, 4, games), 0, "{line}");
    }
    assert_eq!(slips("classic,opening=swap2 c2 a1 b2 add", 4, 12), 0);
    for line in ["quantum", "wild-4"] {
        assert_eq!(slips(line, 4, 1), 0, "{line}");
    }
}

/// Takes a win, does not hand one over, and otherwise plays beside its last move, as a beginner building a line does.
fn newcomer(game: &Game, rng: &mut Rng) -> Move {
    let position = game.position();
    let mut moves = game.legal_moves();
    rng.shuffle(&mut moves);
    let board = position.board();
    let side = position.side();
    let built = |played: Move| {
        let windows = played.cells().flat_map(|cell| board.geometry().windows_through(cell));
        let mark = if let Move::PlaceAs(_, mark) = played {
            mark
        } else {
            side
        };
        windows
            .filter_map(|&window| board.gap(window, mark))
            .map(|gap| 4096 >> (2 * gap))
            .sum::<i32>()
    };
    if rng.below(4) > 0 && !matches!(position.goal(), throughline_rules::Goal::AvoidLine) {
        moves.sort_by_cached_key(|&played| -built(played));
    }
    let safe = || moves.iter().copied().find(|&played| exposure(position, played) == 0);
    winning_moves(position).next().or_else(safe).unwrap_or(moves[0])
}

#[test]
fn a_newcomer_can_beat_beginner() {
    for mode in &MODES {
        let wins = |seed: u64| {
            let mut game = Game::new(Setup::new(mode)).unwrap();
            let mut rng = Rng::new(seed);
            while let Some(seat) = game.to_move() {
                let played = match seat {
                    Seat::One => newcomer(&game, &mut rng),
                    Seat::Two => in_full(game.position(), 1, rng.next_u64()).answer(),
                };
                game.play(played).unwrap();
            }
            winner(game.position()) == Some(Seat::One)
        };
        // Wild 4 is a draw that almost any safe moves hold.
        assert!(mode.key == "wild-4" || (0..20).any(wins), "{}", mode.key);
    }
}

/// Plays Master in both seats against varied replies, and checks that it proves each of its moves.
fn check_connect_four(games: u64) {
    for seed in 0..games {
        let mut game = game("connect-four");
        let mut rng = Rng::new(seed);
        let master = Seat::BOTH[seed as usize % 2];
        let mut is_won = master == Seat::One;
        while let Some(seat) = game.to_move() {
            let played = if seat == master {
                let search = in_full(game.position(), 6, seed);
                let is_forced = game
                    .legal_moves()
                    .into_iter()
                    .filter(|&played| exposure(game.position(), played) == 0)
                    .count()
                    <= 1;
                assert!(
                    is_forced || search.score() == 0 || plies_to_end(search.score()).is_some(),
                    "{game}: an estimate"
                );
                assert!(is_forced || !is_won || search.forced_win().is_some(), "{game}");
                is_won |= search.forced_win().is_some();
                search.answer()
            } else if game.moves().len() < 8 && rng.below(3) == 0 {
                *rng.pick(&game.legal_moves()).unwrap()
            } else {
                best(game.position(), level(5, 20_000), rng.next_u64())
            };
            game.play(played).unwrap();
        }
        assert!(!is_won || winner(game.position()) == Some(master), "{game}");
    }
}

#[test]
fn master_proves_every_move_in_connect_four() {
    check_connect_four(8);
}

#[test]
#[ignore = "takes some minutes"]
fn master_proves_every_move_in_many_games_of_connect_four() {
    check_connect_four(600);
}

#[test]
fn master_swaps_for_a_strong_opening_and_offers_an_even_one() {
    let word = |line: &str| game(line).word(in_full(game(line).position(), 6, 0).answer());
    assert_eq!(word("gomoku-pro h8"), "swap");
    assert_ne!(word("gomoku-pro a1"), "swap");
    assert_eq!(word("connect-four,opening=swap 4"), "swap");
    assert_eq!(word("gomoku-15,opening=swap2 h8 a1 h9"), "take:x");
    assert_eq!(word("gomoku-15,opening=swap2 a1 h8 o15"), "take:o");
    let offered = game(&format!("connect-four {}", word("connect-four,opening=swap")));
    assert_eq!(solve(&offered, u64::MAX, true).value, Some(Value::Draw));
}

#[test]
fn a_bomb_or_a_capture_is_played_when_nothing_else_saves_the_game() {
    for (line, answers) in [
        (
            "powers,x=c5+d5+e5+f5,o=a1+a9+i1,turn=2",
            "bomb:c5 bomb:d5 bomb:e5 bomb:f5",
        ),
        ("pente,x=c5+d5+e5+f5+d6,o=d7+a1+m1,turn=2", "d4"),
    ] {
        for number in 1..=6 {
            let word = game(line).word(best(game(line).position(), level(number, 5_000), 0));
            assert!(
                answers.split(' ').any(|answer| answer == word),
                "{line}, level {number}: {word}"
            );
        }
    }
}

#[test]
fn a_lost_bot_still_blocks_one_threat() {
    let lost = [
        ("connect-four 3 3 4 4 5", "2 6"),
        ("gomoku-15 h8 a1 i8 a3 j8 a5 k8", "g8 l8"),
        ("pente e7 a1 f7 a3 g7 a5 h7", "d7 i7"),
    ];
    for ((line, blocks), number) in lost
        .into_iter()
        .flat_map(|case| (1..=6).map(move |number| (case, number)))
    {
        let word = game(line).word(in_full(game(line).position(), number, 0).answer());
        assert!(
            blocks.split(' ').any(|block| block == word),
            "{line}, level {number}: {word}"
        );
    }
}

#[test]
fn a_bomb_is_not_spent_on_a_lone_stone() {
    for (line, seed) in ["gomoku-15,bombs=4+4 h8", "powers h5"]
        .into_iter()
        .flat_map(|line| (0..10).map(move |seed| (line, seed)))
    {
        assert!(
            matches!(best(game(line).position(), level(3, 3_000), seed), Move::Place(_)),
            "{line}"
        );
    }
}
