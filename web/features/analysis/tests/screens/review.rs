//! Review and retries, with the real engine behind them.

use throughline_core::{Input, Preference};
use throughline_feature_analysis::Action;
use throughline_harness::Device;

use crate::support::{board, history, listed, markers, open, play, press};

#[test]
fn a_review_names_the_move_that_lost_and_judges_a_retry() {
    let mut tab = open(
        &Device::default(),
        "analysis?game=classic+a1+a2+b2+c3+b1+c1+b3&view=review",
    );
    assert_eq!(board(&tab).detail, "3 in a row. The review found 1 move to look at.");
    let shares: Vec<u8> = board(&tab)
        .review
        .iter()
        .flat_map(|review| &review.graph)
        .map(|point| point.share)
        .collect();
    assert_eq!(shares, [50, 50, 100, 100, 100, 100, 100, 100]);
    press(&mut tab, "The losing move");
    let view = board(&tab);
    assert_eq!(view.headline, "a2 lost the game");
    assert_eq!(
        view.detail,
        "It allows a forced line that ends in two threats at once. b2 was better."
    );
    assert_eq!(markers(&view.board).len(), 5);

    press(&mut tab, "Find a better move");
    for (name, headline) in [("a2", "Not a2"), ("c3", "Not c3"), ("b2", "b2 is better!")] {
        play(&mut tab, name);
        assert_eq!(board(&tab).headline, headline);
        press(&mut tab, "Try another");
    }
    press(&mut tab, "Back to the game");
    assert_eq!(board(&tab).headline, "a2 lost the game");
}

#[test]
fn a_flaw_is_told_in_words_that_say_what_it_did() {
    for (line, headline, detail) in [
        (
            "classic+a1+a2+b1+b2+c3+c2&ply=5",
            "c3 lost the game",
            "It leaves a winning threat unblocked. c1 would have won.",
        ),
        (
            "classic+a1+b2+b1+a2+c1&ply=4",
            "a2 lost the game",
            "It leaves a winning threat unblocked. c1 was better.",
        ),
        (
            "wild+b2=x+a3=o+c2=o",
            "O on c2 misses a win",
            "It lets a forced win slip. O on c1 would have won.",
        ),
        (
            "misere+b2+a1+c3+a2+b1+a3&ply=6",
            "a3 lost the game",
            "It makes a line, and a line loses. c2 would have won.",
        ),
    ] {
        let view = board(&open(&Device::default(), &format!("analysis?view=review&game={line}")));
        assert_eq!((view.headline.as_str(), view.detail.as_str()), (headline, detail));
    }
}

#[test]
fn a_missed_win_is_kept_once_as_a_puzzle_and_can_be_solved_later() {
    let device = Device::default();
    let mut tab = open(&device, "analysis?game=classic+a1+a2+b3&view=review");
    assert_eq!(board(&tab).headline, "b3 misses a win");
    press(&mut tab, "Keep as a puzzle");
    tab.act(Action::KeepPuzzle("classic a1 a2 b3".into()));
    assert!(
        board(&tab)
            .actions
            .iter()
            .any(|button| button.label == "Kept in the library")
    );

    let mut tab = open(&device, "history");
    let puzzles = history(&tab).puzzles.clone();
    assert_eq!(puzzles.len(), 1);
    tab.send(puzzles[0].input.clone());
    play(&mut tab, "b2");
    assert_eq!(
        (board(&tab).headline.as_str(), board(&tab).detail.as_str()),
        ("b2 is better!", "Forced win within 3 moves.")
    );
}

#[test]
fn a_review_names_the_players_teaches_only_ones_own_mistakes_and_is_saved() {
    let device = Device::default();
    let mut tab = open(&device, "settings");
    tab.send(Input::Set(Preference::Name(0), "Ada".into()));
    tab.send(Input::Set(Preference::Name(1), "Bo".into()));
    tab.visit("play/classic?vs=friend");
    tab.press("a1 a2 b3 b2 c1 c2");
    let route = "analysis?game=classic+a1+a2+b3+b2+c1+c2&view=review";
    tab.visit(route);
    let review = board(&tab).review.clone().unwrap();
    assert_eq!(
        review.players.each_ref().map(|player| player.name.as_str()),
        ["Ada (you)", "Bo"]
    );
    assert_eq!(review.players[0].grades, "1 blunder, 1 missed win");
    assert_eq!(review.turning_points.len(), 3);
    press(&mut tab, "Learn from your mistakes");
    assert_eq!(
        (board(&tab).headline.as_str(), board(&tab).cursor.ply),
        ("Mistake 1 of 2", 2)
    );
    press(&mut tab, "Next mistake > Show the answer");
    assert_eq!(board(&tab).detail, "The better move is c2.");

    // No engine answers this tab.
    let mut later = device.open(route);
    assert_eq!(board(&later).review.as_ref(), Some(&review));
    later.visit("history");
    let accuracy = review.players[0].accuracy.as_ref().unwrap();
    assert_eq!(
        listed(&later),
        [format!("Classic: Ada – Bo · 6\u{a0}moves, {accuracy}")]
    );
}
