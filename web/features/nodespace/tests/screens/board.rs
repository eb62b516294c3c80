//! Nodespace's board and career, through its screens.

use throughline_core::{Input, Preference};
use throughline_feature_nodespace::view::Block;
use throughline_feature_nodespace::{Action, BoardAction, Command, Page, Pane, Stroke};
use throughline_harness::nodespace::{node, won_game};
use throughline_harness::{Device, Event, Tab, offered_inputs};
use throughline_rules::Rng;
use throughline_territory::board::Compass;
use throughline_territory::simulation::Player;
use throughline_territory::{self as territory, Kind, Offer, Side, training};

fn guided() -> Tab {
    let mut tab = Device::default().open("nodespace");
    tab.accept(Offer::TRAINING);
    tab
}

fn easy(device: &Device) -> (Tab, territory::Game) {
    let mut tab = device.open("nodespace");
    let game = won_game(Kind::Control, 1, |_| true);
    tab.accept(game.contract.offer);
    (tab, game)
}

fn follow_lessons(tab: &mut Tab, count: usize) {
    for _ in 0..count {
        let (_, actions) = training::cue(&tab.saved_contract()).unwrap();
        tab.take(&actions[..1]);
    }
}

fn shapes(tab: &Tab, letter: char) -> Vec<&'static str> {
    tab.board().map.nodes[node(letter).index()].shapes.clone()
}

#[test]
fn the_guided_contract_allows_only_its_own_steps_and_pays_once() {
    let mut tab = guided();
    tab.take_words("claim:D");
    assert_eq!(
        (tab.log().as_str(), tab.saved_contract().actions().len()),
        ("First: Claim C.", 0)
    );
    assert_eq!(shapes(&tab, 'C'), ["cue", "spot"]);
    follow_lessons(&mut tab, 9);
    assert_eq!(tab.log(), "You: captured H and cut off D, F");
    assert_eq!(shapes(&tab, 'F'), ["diamond", "cut"]);
    assert!(tab.board().lesson.unwrap().starts_with("F and D are cut off."));
    follow_lessons(&mut tab, training::lessons().count() - 9);
    tab.push("Debrief");
    assert!(
        tab.nodespace_text()
            .contains("Fee: 100\nNever cut off: 50\nCredits in all: 150\nReputation: +2"),
        "{}",
        tab.nodespace_text()
    );

    tab.accept(Offer::TRAINING);
    follow_lessons(&mut tab, training::lessons().count());
    tab.visit("nodespace");
    assert_eq!(tab.nodespace_page().standing.map(|figure| figure.value), ["2", "150"]);
    assert_eq!(tab.reloaded().nodespace_page(), tab.nodespace_page());
    tab.visit("progress");
    assert_eq!(tab.standing(), "XP 30; Achievements 0");
}

#[test]
fn the_opponent_plays_step_by_step_through_a_reload_and_at_once_in_low_graphics() {
    let mut tab = guided();
    tab.take_words("claim:C");
    tab.command(Command::EndTurn);
    tab.wait(699);
    assert_eq!(tab.log(), "Opponent: ");
    tab.wait(1);
    assert_eq!(
        (tab.log().as_str(), tab.board().pools[1].1.filled),
        ("Opponent: claimed J", 2)
    );
    tab.command(Command::Undo);
    let mut tab = tab.reloaded();
    tab.wait(700);
    assert_eq!(tab.log(), "Opponent: claimed J, claimed Z. Turn 2, your move.");
    tab.send(Input::Set(Preference::Graphics, "low".into()));
    tab.take_words("claim:E");
    tab.command(Command::EndTurn);
    assert_eq!(tab.log(), "Opponent: claimed H. Turn 3, your move.");
}

#[test]
fn a_crashed_worker_is_reported_and_asked_again() {
    let mut tab = guided();
    tab.answers_nodespace = false;
    tab.take_words("claim:C wait");
    tab.tell(Event::BotCrashed);
    assert_eq!(tab.board().selection[0], "No answer");
    tab.answers_nodespace = true;
    tab.push("Try again");
    for _ in 0..2 {
        tab.wait(700);
    }
    assert_eq!(tab.board().state, "player");
}

#[test]
fn keys_act_when_tapped_and_only_show_when_held() {
    let mut tab = guided();
    let press = |tab: &mut Tab, command, ms| {
        tab.send(BoardAction::Press(command, Stroke::Down).into());
        tab.wait(ms);
        let seen = tab.board();
        tab.send(BoardAction::Press(command, Stroke::Up).into());
        seen
    };
    for (key, code) in [("ArrowUp", "ArrowUp"), ("8", "Numpad8"), ("Home", "Numpad8")] {
        assert_eq!(Command::for_key(key, code), Some(Command::Move(Compass::North)));
    }
    assert_eq!(
        [("ث", "KeyE"), ("Clear", "Numpad5")].map(|(key, code)| Command::for_key(key, code)),
        [Some(Command::EndTurn); 2]
    );
    tab.command(Command::Move(Compass::North));
    // This key went down on the briefing's button.
    tab.send(BoardAction::Press(Command::Commit, Stroke::Up).into());
    assert_eq!(press(&mut tab, Command::Commit, 400).map.nodes[2].owner, "own");
    assert_eq!(tab.saved_contract().actions(), []);
    assert_eq!(press(&mut tab, Command::Commit, 399).map.nodes[2].owner, "neutral");
    assert_eq!(tab.log(), "You: claimed C");

    let pulls = press(&mut tab, Command::Inspect, 400)
        .map
        .nodes
        .iter()
        .map(|view| view.pull.unwrap())
        .collect::<Vec<_>>();
    assert!(pulls[0] > 50 && pulls[11] < -50 && tab.board().map.nodes[0].pull.is_none() && tab.board().pane.is_none());
    let panes = [0; 3].map(|_| press(&mut tab, Command::Inspect, 10).pane.map(|pane| pane.title));
    assert_eq!(panes, [None, Some("Node C".into()), Some("C’s group".into())]);
    tab.command(Command::Undo);
    assert_eq!(
        (tab.log().as_str(), tab.saved_contract().actions().len()),
        ("Taken back: Claim C.", 0)
    );
}

#[test]
fn a_long_press_asks_before_abandoning_and_only_one_short_contract_is_open() {
    let device = Device::default();
    device.open("nodespace").earn(4);
    let (mut tab, game) = easy(&device);
    let mut other = device.open(&format!("nodespace/briefing?id={}", game.contract.offer));
    assert!(
        other
            .nodespace_text()
            .starts_with("Territorial Control T1 is under way.")
    );
    other.visit("nodespace/briefing?id=marathon-5-1");
    assert_eq!(
        (
            other.nodespace_page().foot[0].label.as_str(),
            &other.nodespace_page().foot[0].input
        ),
        ("Opens at reputation 50.", &None)
    );

    tab.send(BoardAction::Press(Command::Back, Stroke::Down).into());
    tab.wait(700);
    assert!(!tab.saved_contract().is_over());
    tab.send(tab.app.view().sheet.unwrap().buttons[1].input.clone().unwrap());
    tab.push("Debrief");
    assert!(tab.nodespace_text().contains("Credits in all: 0\nReputation: −2"));
    assert_eq!(tab.nodespace_page().standing[0].value, "2");
}

#[test]
fn a_node_its_group_and_the_path_between_groups_are_worked_out() {
    let mut tab = guided();
    follow_lessons(&mut tab, 8);
    tab.send(BoardAction::Inspect(node('H')).into());
    assert!(tab.nodespace_text().contains(
        "Owner: enemy\nLevel: 0\nDefence: 0\nSupply: supplied\nActions to take: 1\nTaking it cuts off: D, F"
    ));
    assert!(
        tab.nodespace_text()
            .starts_with("Capture H: it looks like your best action now.")
    );
    tab.command(Command::Flag);
    assert!(shapes(&tab.reloaded(), 'H').contains(&"flag"));
    follow_lessons(&mut tab, 1);
    for (command, first, second) in [(Command::Link, 'F', 'L'), (Command::Regions, 'F', 'L')] {
        tab.send(BoardAction::Touch(node(first)).into());
        tab.command(command);
        tab.send(BoardAction::Touch(node(second)).into());
        if command == Command::Link {
            assert_eq!(
                tab.log(),
                "Cheapest path: F, H, J. Actions to take what lies between: 0."
            );
        }
    }
    assert!(
        tab.nodespace_text()
            .starts_with("Owner: enemy | enemy\nNodes: 2 | 4\nSupplied: 0 | 4")
    );
    let groups = [0; 3].map(|_| (tab.command(Command::NextGroup), tab.log()).1);
    assert_eq!(
        groups,
        ["Group: A, B, C, E, G, H.", "Group: D, F.", "Group: J, K, L, Z."]
    );
}

#[test]
fn a_macro_runs_across_turns_and_stops_at_its_first_illegal_action() {
    let (mut tab, _) = easy(&Device::default());
    tab.command(Command::Record);
    tab.take_words("fortify:B fortify:B");
    tab.command(Command::Undo);
    tab.take_words("wait fortify:B");
    tab.command(Command::Record);
    assert_eq!(tab.log(), "Macro: Fortify B, End turn, Fortify B.");
    let mut tab = tab.reloaded();
    tab.command(Command::Replay);
    for _ in 0..8 {
        tab.wait(700);
    }
    assert_eq!(tab.log(), "Macro stopped at Fortify B. It is fully fortified.");
    assert_eq!(
        (
            tab.saved_contract().position().turn,
            tab.saved_contract().position().level(node('B'))
        ),
        (3, 3)
    );
}

#[test]
fn scouting_and_snapshots_open_with_reputation() {
    let device = Device::default();
    let (mut tab, game) = easy(&device);
    for (command, error) in [
        (Command::Scout, "Opens at reputation 15."),
        (Command::Snapshot, "Opens at reputation 25."),
    ] {
        tab.command(command);
        assert_eq!(tab.log(), error);
    }
    tab.follow(&game, 1..=99);
    tab.earn(25);
    tab.accept(game.contract.offer);
    tab.command(Command::Snapshot);
    tab.push("Scout");
    let steps = territory::play::forecast(&tab.saved_contract()).steps;
    assert!(
        tab.reloaded()
            .log()
            .starts_with(&format!("They plan: Claim {}", steps[0].node().unwrap()))
    );
    tab.take_words("wait");
    let taken = Vec::from_iter(
        steps
            .iter()
            .filter(|step| step.verb() == Some(territory::Verb::Claim))
            .map(|step| step.node().unwrap().to_string()),
    );
    tab.push("Scout");
    assert_eq!(tab.log(), "You can scout again on turn 6.");
    for _ in 0..8 {
        tab.command(Command::Snapshot);
    }
    assert_eq!(tab.log(), "All 8 snapshots are used. Remove one first.");

    let mut tab = tab.reloaded();
    tab.command(Command::Open(Pane::Snapshots));
    tab.push("Snapshot 1, turn 1");
    tab.push("Snapshot 2, turn 2");
    assert!(
        tab.nodespace_text()
            .starts_with(&format!("Changed hands: {}\nTo you: none", taken.join(", "))),
        "{}",
        tab.nodespace_text()
    );
    assert!(
        tab.nodespace_text()
            .contains("First: It has shown nothing yet. Second: It is spreading into neutral nodes.")
    );
}

#[test]
fn a_defeat_leads_to_its_worst_turn_and_a_branch_from_there_earns_nothing() {
    let (mut tab, won) = easy(&Device::default());
    let offer = won.contract.offer;
    let lost = (0..)
        .map(|seed| Player::Random.play(offer.contract(), None, &mut Rng::new(seed)))
        .find(|game| !game.is_won())
        .unwrap();
    tab.follow(&lost, 1..=99);
    tab.push("Debrief");
    let turns = territory::insight::setbacks(&lost);
    assert!(turns.len() >= 3 && tab.nodespace_page().foot[1].input == Some(Action::Accept(offer).into()));
    tab.push(&format!("Turn {}", turns[0].turn));
    tab.push("Bookmark");
    for _ in 1..turns[0].turn {
        tab.push("Previous turn");
    }
    assert!(
        tab.reloaded()
            .nodespace_text()
            .contains(&format!("Bookmarks\nTurn {}:", turns[0].turn))
    );
    tab.push("Branch at turn 1");
    tab.follow(&won, 1..=99);
    tab.push("Debrief");
    assert_eq!(tab.nodespace_page().standing.map(|figure| figure.value), ["0", "50"]);
    tab.push("Study");
    tab.push("Compare");
    let Block::Maps(maps) = &tab.nodespace_page().blocks[0] else {
        panic!()
    };
    let owned = |index: usize| maps[index].0.nodes.iter().filter(|view| view.owner == "own").count() as u32;
    assert_eq!(
        [owned(0), owned(1)],
        [&won, &lost.rewound(lost.start_of(won.position().turn + 1))]
            .map(|game| game.position().owned(Side::Player).len())
    );
    tab.visit("nodespace/summary");
    assert!(tab.nodespace_text().starts_with("Played: 1\nWon: 0%\nCredits: 50"));
}

#[test]
fn a_contract_in_play_cannot_be_studied_and_odd_addresses_show_a_way_out() {
    let (mut tab, _) = easy(&Device::default());
    let id = tab.saved_contract().id;
    for url in [
        format!("study?id={id}"),
        format!("debrief?id={id}"),
        "board?id=7".into(),
        "briefing?id=control-9-1".into(),
    ] {
        tab.visit(&format!("nodespace/{url}"));
        assert_eq!(tab.nodespace_page().title, "Nothing here", "{url}");
    }
    tab.send(Page::Board.into());
    assert_eq!(tab.saved_contract().id, id);
}

/// A message that is missing or wrongly called panics in a test build.
#[test]
fn pressing_anything_in_any_language_never_fails() {
    let device = Device::default();
    device.open("nodespace").earn(50);
    let mut rng = Rng::new(7);
    let mut titles = std::collections::BTreeSet::new();
    for language in throughline_core::text::LANGUAGES
        .into_iter()
        .rev()
        .map(|language| language.tag)
    {
        let mut tab = device.open("nodespace");
        tab.send(Input::Set(Preference::Language, language.into()));
        for _ in 0..2_500 {
            let view = tab.app.view();
            let mut inputs = offered_inputs(&view);
            if !tab.url().starts_with("nodespace") || rng.below(150) == 0 {
                inputs = vec![Page::Contracts.into()];
            }
            titles.extend((language == "en").then_some(view.title));
            tab.send(rng.pick(&inputs).unwrap().clone());
            tab.wait(500);
        }
    }
    assert!(titles.len() > 6, "{titles:?}");
}
