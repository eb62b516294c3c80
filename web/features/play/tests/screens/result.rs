//! What the end of a game says, and where it leads.

use throughline_core::Input;
use throughline_core::ui::{Button, Tone};
use throughline_harness::visited::{AnalysisView, ProfileView};
use throughline_harness::{Device, Tab};

/// The bot's moves are scripted too.
fn play(tab: &mut Tab, words: &str) {
    for word in words.split(' ') {
        if tab.job.is_some() {
            tab.bot_plays(word)
        } else {
            tab.press(word)
        }
    }
}

/// Whoever opens.
fn finish(tab: &mut Tab, is_won: bool) {
    let opens = tab.job.is_none();
    play(
        tab,
        if opens == is_won {
            "a1 b1 a2 b2 a3"
        } else {
            "a1 b1 a2 b2 c3 b3"
        },
    );
    assert_eq!(tab.play().headline == "You win!", is_won);
}

fn series(level: u8, results: &[bool]) -> Tab {
    let mut tab = Device::default().open(&format!("play/classic?vs=bot&level={level}"));
    for (index, &is_won) in results.iter().enumerate() {
        if index > 0 {
            tab.choose("Rematch");
        }
        finish(&mut tab, is_won);
    }
    tab
}

fn next_step(tab: &Tab) -> String {
    let controls = &tab.play().controls;
    let Button { label, detail, .. } = controls.iter().find(|button| button.tone == Tone::Primary).unwrap();
    format!("{label}: {}", detail.clone().unwrap_or_default())
}

#[test]
fn the_next_step_fits_the_latest_results() {
    for (level, results, step) in [
        (2, &[true][..], "Rematch: "),
        (2, &[true, true], "Try Medium: 2 wins in a row"),
        (2, &[true, false, true], "Rematch: "),
        (6, &[true, true], "Rematch: "),
        (3, &[false, false], "Rematch: "),
        (3, &[true, false, false, false], "Try Easy: 3 losses in a row"),
        (1, &[false, false, false], "Take the lesson: 3 losses in a row"),
    ] {
        assert_eq!(next_step(&series(level, results)), step, "{level} {results:?}");
    }
}

#[test]
fn the_next_level_is_a_fresh_game_that_a_reload_keeps_and_its_wins_count_from_one() {
    let mut tab = series(2, &[true, true]);
    tab.choose("Try Medium");
    let mut tab = tab.reloaded();
    assert_eq!((tab.url(), tab.words().as_str()), ("play/classic?vs=bot&level=3", ""));
    finish(&mut tab, true);
    assert_eq!(next_step(&tab), "Rematch: ");
}

#[test]
fn the_result_shows_the_xp_and_the_level_that_it_leaves() {
    let earnings = series(5, &[true]).play().owner.earnings.clone().unwrap();
    let level = earnings.level.unwrap();
    assert_eq!((earnings.xp, level.label.as_str(), level.percent), (50, "Level 2", 15));
}

/// The player passes over a3, which wins, and then does not block b3.
fn thrown_away(device: &Device) -> Tab {
    let mut tab = device.open("play/classic?vs=bot&level=2");
    tab.studies = true;
    play(&mut tab, "a1 b1 a2 b2 c3 b3");
    tab
}

#[test]
fn the_engine_gives_the_accuracy_and_the_turning_point_and_the_review_agrees_unasked() {
    let mut tab = thrown_away(&Device::default());
    assert_eq!(tab.play().result.clone().unwrap().insight.unwrap().input, None);
    tab.wait(1_200);
    let result = tab.play().result.clone().unwrap();
    let insight = result.insight.unwrap();
    assert_eq!(
        (result.spot, insight.detail.as_deref()),
        ("lost", Some("Turning point: move 5"))
    );
    assert_eq!(result.chances[4..], [0, 0]);

    tab.studies = false;
    tab.send(insight.input.unwrap());
    let board = tab.screen::<AnalysisView>();
    assert_eq!(board.cursor.ply, 5);
    assert_eq!(board.review.clone().unwrap().players[0].accuracy, Some(insight.label));
}

#[test]
fn a_missed_win_is_offered_as_a_puzzle() {
    let mut tab = Device::default().open("play/classic?vs=bot&level=2");
    tab.studies = true;
    play(&mut tab, "a1 b1 a2 c2 c3 b2 b3 a3 c1");
    tab.wait(1_200);
    assert_eq!(tab.play().result.clone().unwrap().spot, "drawn");
    assert!(next_step(&tab).starts_with("Find the win: You had one at move"));
    tab.choose("Find the win");
    assert!(tab.url().ends_with("view=retry"), "{}", tab.url());
}

#[test]
fn the_profile_charts_the_game_and_names_its_mistake_with_the_position_to_practise() {
    let device = Device::default();
    thrown_away(&device).wait(1_200);
    let profile = device.open("profile").screen::<ProfileView>();
    let mistake = profile.mistake.clone().unwrap();
    assert_eq!(
        (mistake.name.as_str(), mistake.practice.len()),
        ("Overlooking a threat", 1)
    );
    let Input::Go(route) = &mistake.practice[0].input else {
        panic!()
    };
    assert!(route.url().ends_with("&ply=4&view=retry"));
    assert!(profile.charts[0].figure.ends_with('%') && profile.last_game.is_some());
}

#[test]
fn a_game_between_friends_is_not_taken_for_the_players_own() {
    let device = Device::default();
    let mut tab = device.open("play/classic?vs=friend");
    tab.studies = true;
    tab.press("a1 b1 a2 b2 c3 b3");
    tab.wait(1_200);
    let result = tab.play().result.clone().unwrap();
    assert_eq!(
        (result.spot, tab.play().opponent.note.as_str()),
        ("won", "Accuracy 42%")
    );
    assert_eq!(device.open("profile").screen::<ProfileView>().mistake, None);
}
