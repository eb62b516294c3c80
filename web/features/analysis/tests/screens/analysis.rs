//! Review, the analysis board, hints and import, with the real engine behind them.

use std::rc::Rc;

use throughline_board::{BoardInput, BoardView, Pointer};
use throughline_core::ui::{Button, Listing};
use throughline_core::{Input, Route};
use throughline_feature_analysis::Action;
use throughline_feature_analysis::import::ImportView;
use throughline_feature_analysis::view::AnalysisView;
use throughline_game::GameAction;
use throughline_harness::visited::{HistoryView, ProfileView};
use throughline_harness::{Device, Event, Tab};
use throughline_rules::notation::{cell_name, parse_cell};

fn open(device: &Device, route: &str) -> Tab {
    let mut tab = device.open("");
    tab.studies = true;
    tab.send(Input::Go(Route::new(route)));
    tab
}

fn board(tab: &Tab) -> Rc<AnalysisView> {
    tab.screen::<AnalysisView>()
}

fn history(tab: &Tab) -> Rc<HistoryView> {
    tab.screen::<HistoryView>()
}

fn listed(tab: &Tab) -> Vec<String> {
    let Listing::Ready(games) = &history(tab).games else {
        panic!("no games")
    };
    games
        .iter()
        .map(|game| format!("{}: {}", game.card.title, game.card.text))
        .collect()
}

fn press_among(tab: &mut Tab, buttons: &[Button], label: &str) {
    let button = buttons
        .iter()
        .find(|button| button.label.contains(label))
        .unwrap_or_else(|| panic!("no `{label}`"));
    tab.send(button.input.clone().unwrap());
}

fn press(tab: &mut Tab, label: &str) {
    let view = board(tab);
    let sheet = tab
        .app
        .view()
        .sheet
        .map(|sheet| sheet.buttons.clone())
        .unwrap_or_default();
    let tools = view.tools.clone().unwrap_or_default();
    press_among(
        tab,
        &[&sheet[..], &view.actions, &view.controls, &view.variations, &tools].concat(),
        label,
    );
}

fn play(tab: &mut Tab, names: &str) {
    for name in names.split(' ') {
        tab.act(BoardInput::Press(
            parse_cell(board(tab).board.layout.shape, name).unwrap(),
            Pointer::Precise,
        ));
    }
}

fn markers(board: &BoardView) -> Vec<String> {
    let cells = board.rows.iter().rev().flat_map(|row| row.iter());
    let marked = cells.filter_map(|view| Some((cell_name(board.layout.shape, view.cell), view.marker.as_ref()?)));
    marked
        .map(|(name, marker)| format!("{name} {}{}", marker.kind, marker.text))
        .collect()
}

#[test]
fn a_review_names_the_move_that_lost_and_judges_a_retry() {
    let mut tab = open(
        &Device::default(),
        "analysis?game=classic+a1+a2+b2+c3+b1+c1+b3&view=review",
    );
    assert_eq!(board(&tab).detail, "3 in a row. The review found 1 move to look at.");
    let shares: Vec<u8> = board(&tab).graph.iter().flatten().map(|point| point.share).collect();
    assert_eq!(shares, [50, 50, 100, 100, 100, 100, 100, 100]);
    press(&mut tab, "The losing move");
    let view = board(&tab);
    assert_eq!(view.headline, "a2 lost the game");
    assert_eq!(view.detail, "The other side can now force a win. b2 was better.");
    assert_eq!((markers(&view.board).len(), view.moves[1].sign), (5, Some("??")));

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
            "The other side can now force a win, but c1 would have won.",
        ),
        (
            "classic+a1+b2+b1+a2+c1&ply=4",
            "a2 lost the game",
            "The other side can now win with c1. The better move was c1.",
        ),
        (
            "wild+b2=x+a3=o+c2=o",
            "O on c2 misses a win",
            "O on c1 would have forced a win.",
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
            .any(|button| button.label == "Kept in History")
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
fn variations_branch_survive_a_reload_and_leave_the_main_line_alone() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1+b2+c3&ply=1");
    play(&mut tab, "a2 b2");
    press(&mut tab, "Previous");
    play(&mut tab, "c1");
    let mut tab = tab.reloaded();
    let labels = |tab: &Tab| {
        board(tab)
            .variations
            .iter()
            .map(|button| button.label.replace(['\u{2066}', '\u{2069}'], ""))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        labels(&tab),
        ["Main line", "2. a2 b2", "2. a2 › 3. c1", "Delete this variation"]
    );
    press(&mut tab, "Delete this");
    assert_eq!(
        (labels(&tab).len(), board(&tab).cursor.game.to_string()),
        (3, "classic a1 b2 c3".into())
    );
    play(&mut tab, "b2");
    assert_eq!((labels(&tab).len(), board(&tab).headline.as_str()), (3, "Move 2 of 3"));
}

#[test]
fn the_best_moves_follow_the_position() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1");
    press(&mut tab, "Best moves");
    assert!(markers(&board(&tab).board).contains(&"b2 best=".to_owned()));
    play(&mut tab, "a2");
    assert_eq!(
        board(&tab).best_moves[0].detail.as_deref(),
        Some("Forced win within 3 moves")
    );
}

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
    press(&mut tab, "Edit position");
    play(&mut tab, "b1 c1");
    assert_eq!(board(&tab).detail, "The starting marks already hold a line.");
    for label in ["Switch turn", "Done", "Play from here", "Play as X"] {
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
        (vec!["c1 best".into()], "The engine would play c1.")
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
fn an_import_opens_lists_or_says_why_not() {
    let mut tab = open(&Device::default(), "import");
    for (text, outcome) in [
        ("h8i9", "1 game found"),
        (
            "44\n4444444",
            "Game 2: Move 7, “4”, cannot be played. That column is full.",
        ),
    ] {
        tab.tell(Event::RecordOpened(Ok(text.into())));
        assert!(tab.screen::<ImportView>().outcome == outcome, "{text}");
    }
    tab.tell(Event::RecordOpened(Ok("4453".into())));
    assert_eq!(board(&tab).cursor.game.to_string(), "connect-four 4 4 5 3");
}
