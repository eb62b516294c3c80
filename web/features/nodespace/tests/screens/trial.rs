//! A doctrine's trial.

use throughline_doctrine::{BUILT_IN, TRIAL_CONTRACTS, play_contract, trial_offer};
use throughline_feature_nodespace::{CodeField, EditorAction, TextEdit};
use throughline_harness::{Device, Event, Tab};

fn editor(name: &str) -> Tab {
    let mut tab = Device::default().open("nodespace");
    tab.earn(12);
    tab.push("Doctrines");
    tab.push(name);
    tab
}

#[test]
fn it_counts_wins_by_opponent_and_board_and_opens_each_loss_once_in_the_study() {
    let games = Vec::from_iter(
        (0..TRIAL_CONTRACTS).map(|number| play_contract(BUILT_IN[0].1, trial_offer(number).contract()).unwrap()),
    );
    let won = games.iter().filter(|game| game.is_won()).count();
    let mut tab = editor("Expand");
    let standing = tab.nodespace_page().standing;
    tab.push("Run a trial");
    let text = tab.nodespace_text();
    assert!(
        text.starts_with(&format!("Won {won} of 100\nThe trial is over.")),
        "{text}"
    );
    for names in [
        &["Aggressive", "Defensive", "Adaptive", "Asymmetric"][..],
        &["Clustered", "Linear", "Radial"],
    ] {
        let shares = names.iter().map(|name| {
            let share = text
                .lines()
                .find_map(|line| line.strip_prefix(&format!("{name}: ")))
                .unwrap();
            Vec::from_iter(
                share
                    .split(|sign: char| !sign.is_ascii_digit())
                    .filter_map(|number| number.parse::<usize>().ok()),
            )
        });
        let sums = shares
            .inspect(|share| assert!(share[1] >= 10, "{text}"))
            .fold([0; 2], |sums, share| [sums[0] + share[0], sums[1] + share[1]]);
        assert_eq!(sums, [won, 100]);
    }
    let losses = Vec::from_iter(text.lines().filter(|line| line.starts_with("Contract ")));
    assert_eq!(losses.len(), 100 - won);

    let (number, lost) = games.iter().enumerate().find(|(_, game)| !game.is_won()).unwrap();
    let trial = tab.url().to_owned();
    for _ in 0..2 {
        tab.visit(&trial);
        tab.push(losses[0].split(':').next().unwrap());
        assert!(
            tab.reloaded()
                .nodespace_text()
                .starts_with(&format!("Turn {} · ", lost.position().turn))
        );
    }
    tab.visit("nodespace/study");
    assert_eq!(
        tab.nodespace_text()
            .matches(&format!("Expand, trial contract {}", number + 1))
            .count(),
        1
    );
    assert_eq!(tab.nodespace_page().standing, standing);
}

#[test]
fn a_fault_or_a_lost_worker_stops_it_and_says_why() {
    let mut tab = editor("New doctrine");
    let source = "(define (rank move)\n  (if (< (turn-count) 6) 1 (levle 1)))";
    tab.send(EditorAction::Write(CodeField::Source, TextEdit::Typed(source.into(), 0)).into());
    tab.answers_nodespace = false;
    tab.push("Run a trial");
    tab.tell(Event::BotCrashed);
    assert!(tab.nodespace_text().contains("The doctrine could not be run."));
    tab.answers_nodespace = true;
    tab.push("Try again");
    let text = tab.nodespace_text();
    let said =
        "It stopped in contract 1. Line 2, column 29: Nothing is called levle. Did you mean level? (While ranking";
    assert!(text.contains(said), "{text}");
    assert!(
        text.contains("\n(if (< (turn-count) 6) 1 (|levle| 1)))\n") && text.contains("Unfinished, turn 6"),
        "{text}"
    );
}
