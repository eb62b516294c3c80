//! Contracts that are decided before their last turn.

use throughline_rules::Rng;
use throughline_territory::career::Pay;
use throughline_territory::play::reply;
use throughline_territory::simulation::Player;
use throughline_territory::*;

fn games(player: Player, kind: Kind, threat: u8) -> impl Iterator<Item = Game> {
    (0..60).map(move |seed| player.play(Offer { kind, threat, seed }.contract(), None, &mut Rng::new(seed)))
}

fn is_conceded(game: &Game) -> bool {
    game.is_won() && game.actions().last() == Some(&Action::Resign)
}

#[test]
fn a_concession_comes_after_a_held_goal_or_a_decided_score_and_pays_as_playing_on_would() {
    let mut turns_saved = 0;
    for kind in [Kind::Control, Kind::Encirclement, Kind::Severance] {
        for game in games(Player::Search, kind, *kind.threats().start()).filter(is_conceded) {
            let mut played_out = game.rewound(game.actions().len() - 1);
            let is_held = played_out.rounds_held(Side::Player) >= HOLDING_CHECKS;
            assert!(is_held || played_out.position().cannot_win(&game.contract, Side::Opponent));
            // Neither side does any more, so the board stands as it did.
            while played_out.play(Action::Wait).is_ok() {}
            assert_eq!(Pay::earned(&game), Pay::earned(&played_out), "{}", game.line());
            turns_saved += u32::from(played_out.position().turn - game.position().turn);
        }
    }
    assert!(turns_saved > 200, "{turns_saved}");
}

#[test]
fn an_opponent_that_is_penned_in_its_core_concedes_as_soon_as_that_has_lasted_three_rounds() {
    let board = Offer::TRAINING.contract().board;
    let mut game = Game::new(
        1,
        Offer {
            kind: Kind::Control,
            threat: 1,
            seed: 2,
        }
        .on(board),
    );
    let mut replies = Vec::new();
    while game.rounds_held(Side::Player) <= HOLDING_CHECKS {
        game.play_all(&Player::Greedy.turn(&game, &mut Rng::new(1))).unwrap();
        replies.push(reply(&game) == [Action::Resign]);
        game.play(Action::Wait).unwrap();
    }
    assert!(game.position().turn < game.contract.from);
    assert_eq!(replies.iter().position(|&concedes| concedes), Some(replies.len() - 1));
}

#[test]
fn no_side_wins_once_it_cannot() {
    let mut decided = [0; 2];
    for (kind, threat) in [(Kind::Control, 3), (Kind::Encirclement, 4), (Kind::Marathon, 4)] {
        for seed in 0..60 {
            let contract = Offer { kind, threat, seed }.contract();
            let game = Player::Greedy.play(contract, Some(Player::Greedy), &mut Rng::new(seed));
            let winner = game.position().outcome.unwrap().winner;
            assert!(
                game.moments()
                    .all(|moment| !moment.before.cannot_win(&game.contract, winner))
            );
            let is_early = game
                .moments()
                .any(|moment| moment.before.cannot_win(&game.contract, winner.other()));
            decided[winner as usize] += u32::from(is_early);
        }
    }
    assert!(decided.iter().all(|&count| count > 10), "{decided:?}");
}
