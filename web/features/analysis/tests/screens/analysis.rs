//! Stepping, editing, hints and the engine panel.

use throughline_board::BoardInput;
use throughline_core::{Input, Route};
use throughline_game::GameAction;
use throughline_harness::Device;
use throughline_harness::visited::ProfileView;

use crate::support::{board, listed, markers, open, play, press};

#[test]
fn autoplay_runs_from_the_start_to_the_end_and_stops() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1+b2");
    press(&mut tab, "Autoplay");
    let mut plies = vec![board(&tab).cursor.ply];
    while let Some(time) = tab.wake_at.take() {
        tab.wait(time - tab.steady());
        plies.push(board(&tab).cursor.ply);
    }
    assert_eq!(plies, [0, 1, 2]);
}

#[test]
fn an_edited_position_can_be_played_on_as_practice() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1");
    press(&mut tab, "More > Edit position");
    play(&mut tab, "b1 c1");
    assert_eq!(board(&tab).detail, "The starting marks already hold a line.");
    for label in ["Switch turn", "Done", "More", "Play from here", "Play as X"] {
        press(&mut tab, label);
    }
    tab.press("c1");
    assert_eq!(tab.play().headline, "You win!");
    tab.send(Input::Go(Route::history()));
    assert_eq!(listed(&tab), ["Classic: Easy bot · 1\u{a0}move, From analysis"]);
    tab.send(Input::Go(Route::profile()));
    assert!(tab.screen::<ProfileView>().figures[2].value == "0");
}

#[test]
fn hints_come_in_two_steps_and_mark_the_game() {
    let mut tab = open(&Device::default(), "play/classic?vs=friend");
    tab.press("a1 b2 b1");
    tab.act(GameAction::Hint);
    assert_eq!(markers(&tab.play().board), ["c1 threat"]);
    tab.act(GameAction::Hint);
    assert_eq!(
        (markers(&tab.play().board), tab.play().detail.as_str()),
        (vec!["c1 best".into()], "The computer would play c1.")
    );
    tab.press("c3");
    assert_eq!(markers(&tab.play().board), [""; 0]);
    tab.press("c1");
    tab.send(Input::Go(Route::history()));
    assert_eq!(listed(&tab), ["Classic: Two players · 5\u{a0}moves, With hints"]);
}

#[test]
fn moves_can_be_typed_on_the_analysis_board() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1");
    tab.act(BoardInput::Type("a1".into()));
    assert_eq!(board(&tab).detail, "That spot is taken.");
    tab.act(BoardInput::Type(" B2".into()));
    assert_eq!(board(&tab).cursor.game.to_string(), "classic a1 b2");
}

#[test]
fn a_pente_position_is_edited_with_its_captures() {
    let mut tab = open(&Device::default(), "analysis?game=pente+g7+h7+a1+i7+j7");
    press(&mut tab, "More > Edit position > Pairs taken by White");
    play(&mut tab, "b2");
    assert_eq!(
        board(&tab).cursor.game.to_string(),
        "pente,x=a1+g7+j7+b2,turn=2,captures=1+1"
    );
}

#[test]
fn the_engines_lines_follow_the_position_and_one_can_be_drawn_and_played() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1");
    press(&mut tab, "Engine");
    assert!(markers(&board(&tab).board).contains(&"b2 best=".to_owned()));
    assert_eq!(board(&tab).engine.as_ref().unwrap().lines.len(), 8);
    play(&mut tab, "a2");
    press(&mut tab, "2");
    let engine = board(&tab).engine.clone().unwrap();
    assert_eq!(
        (
            engine.lines.len(),
            engine.lines[0].worth.as_str(),
            engine.bar.unwrap().0
        ),
        (2, "+3", 100)
    );
    tab.send(engine.lines[0].button.input.clone().unwrap());
    assert!(
        markers(&board(&tab).board)
            .iter()
            .filter(|marker| marker.contains("step"))
            .count()
            == 5
    );
    press(&mut tab, "Play ");
    assert_eq!(board(&tab).cursor.ply, 3);
}

#[test]
fn the_engine_names_a_threat_and_a_forced_win() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1+b2+b1");
    let status = |tab: &_| board(tab).engine.clone().unwrap().status;
    press(&mut tab, "Engine > What is the threat");
    assert_eq!(
        status(&tab),
        "The other side threatens to win by force, starting with c1."
    );
    assert_eq!(markers(&board(&tab).board), ["c1 step1"]);
    press(&mut tab, "Find a forced win");
    assert_eq!(status(&tab), "There is no forced win.");
    play(&mut tab, "a3");
    press(&mut tab, "Find a forced win");
    assert_eq!(status(&tab), "c1 wins by force.");
}

#[test]
fn the_engine_rests_unless_it_is_told_to_think_until_stopped() {
    let mut tab = open(&Device::default(), "analysis?game=ultimate");
    let is_thinking = |tab: &_| board(tab).engine.clone().unwrap().is_thinking;
    tab.studies = false;
    press(&mut tab, "Engine > Stop");
    assert!(!is_thinking(&tab));
    tab.studies = true;
    press(&mut tab, "Think until stopped");
    assert!(is_thinking(&tab) && board(&tab).engine.clone().unwrap().lines.len() == 3);
    press(&mut tab, "Stop");
    assert!(!is_thinking(&tab) && board(&tab).engine.clone().unwrap().lines.len() == 3);
}
