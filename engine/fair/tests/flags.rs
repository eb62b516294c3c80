use throughline_fair::simulation::screen;
use throughline_fair::{Findings, Flag, flags};
use throughline_rules::{Game, Seat};

fn findings(line: &str, thoughts: &[u64], opponent: usize) -> Findings {
    Findings::new(
        &line.parse::<Game>().unwrap(),
        Seat::One,
        thoughts,
        opponent.to_string(),
    )
}

#[test]
#[ignore = "plays forty games, ten of them with Master"]
fn a_copier_of_master_is_flagged_and_levels_two_to_four_are_not() {
    let setups = ["gomoku-13".parse().unwrap()];
    assert!(matches!(screen(&setups, 6, 1), Some((Flag::Engine { .. }, 3..))));
    assert_eq!([2, 3, 4].map(|level| screen(&setups, level, 1)), [None; 3]);
}

#[test]
fn games_given_away_are_throws_and_with_one_partner_win_trading() {
    let lost = "grid-9 a1 b2 resign:1";
    let won = "grid-9 a1 b2 resign:2";
    let fought = "grid-9 a1 b2 c3 d5 e7 f1 g3 h5 i7 a9 resign:1";
    let judge = |games: &[(&str, usize)]| {
        flags(&Vec::from_iter(
            games.iter().map(|&(line, who)| findings(line, &[], who)),
        ))
    };
    assert_eq!(judge(&[(lost, 1), (lost, 2), (lost, 3)]), []);
    assert_eq!(
        judge(&[(lost, 1), (lost, 2), (lost, 3), (lost, 4)]),
        [Flag::Throws { games: 4 }]
    );
    assert_eq!(judge(&[(won, 1), (won, 2), (won, 3), (won, 4)]), []);
    assert_eq!(
        judge(&[(won, 1), (lost, 1), (won, 1), (lost, 1)]),
        [Flag::WinTrading { games: 4 }]
    );
    assert_eq!(judge(&[(fought, 1); 10]), []);
}

#[test]
fn an_even_rhythm_is_flagged_but_not_quick_play_and_only_once() {
    let line = "grid-9 a1 b2 c3 d5 e7 f1 g3 h5 i7 a9";
    let ten =
        |own: [u64; 5]| Vec::from_iter((0..10).map(|who| findings(line, &own.map(|ms| [ms, 9 * ms]).concat(), who)));
    assert_eq!(flags(&ten([1_200, 9_000, 2_500, 4_000, 1_500])), []);
    assert_eq!(flags(&ten([400; 5])), []);
    let mut even = ten([4_000, 4_200, 3_800, 4_100, 3_900]);
    let flag = Flag::Rhythm {
        moves: 50,
        spread_percent: 3,
    };
    assert_eq!((flags(&even), flag.is_serious()), (vec![flag], false));
    for game in even.iter_mut() {
        game.spend(flag);
    }
    assert_eq!(flags(&even), []);
}
