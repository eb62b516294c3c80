//! The guided contract.

use throughline_territory::play::reply;
use throughline_territory::*;

#[test]
fn the_guided_contract_is_legal_and_ends_in_a_win() {
    let mut game = Game::new(1, Offer::TRAINING.contract());
    let mut taught = Vec::new();
    while let Some((lesson, actions)) = training::cue(&game) {
        game.play(actions[0]).unwrap();
        taught.push(lesson);
        if game.position().mover == Side::Opponent {
            game.play_all(&reply(&game)).unwrap();
        }
    }
    assert!(
        game.is_won()
            && game
                .moments()
                .any(|moment| String::from_iter(moment.severed().iter().map(Node::name)) == "DF")
    );
    assert_eq!(taught, Vec::from_iter(training::lessons()));
}

#[test]
fn the_guide_has_the_player_hold_the_goal_against_attacks_that_the_opponent_cannot_pay_for() {
    let mut game = Game::new(1, Offer::TRAINING.contract());
    let mut refusals = Vec::new();
    while let Some((_, actions)) = training::cue(&game) {
        let position = game.position();
        if position.mover == Side::Opponent && position.streaks[0] > 0 && position.pool == 3 {
            let captures = position.ripe.iter().map(|node| Action::On(Verb::Capture, node));
            refusals.extend(captures.map(|capture| position.check(&game.contract.board, capture)));
        }
        game.play_all(if position.mover == Side::Opponent {
            &actions
        } else {
            &actions[..1]
        })
        .unwrap();
    }
    assert_eq!(refusals, [Err(ActionError::TooDear); 2]);
    assert_eq!(game.position().streaks[0], HOLDING_CHECKS);
    let contests = game.moments().filter(|moment| moment.is(Side::Player, Verb::Contest));
    assert_eq!(Vec::from_iter(contests.map(|moment| moment.cost())), [1, 1, 1, 3]);
}

#[test]
fn a_guided_contract_begun_in_version_1_is_still_won_on_its_seventh_turn() {
    let line = "ns1 0000000000000001 0 training-1-0 aggressive 7 1 linear 12 \
                -70,174;40,174;-90,104;20,104;-70,35;40,35; ABACBDCDCEDFEFEG :C.JI.";
    let mut game = Game::from_line(line).unwrap();
    while let Some((_, actions)) = training::cue(&game) {
        game.play(actions[0]).unwrap();
    }
    assert!(game.is_won() && game.position().turn == 7 && game.line().starts_with(line));
}
