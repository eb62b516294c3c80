//! What the board says of the goal and of prices, and how a decided contract ends.

use throughline_feature_nodespace::{BoardAction, Command, Pane};
use throughline_harness::nodespace::{node, won_game};
use throughline_harness::{Device, Tab};
use throughline_rules::Rng;
use throughline_territory::career::Pay;
use throughline_territory::simulation::Player;
use throughline_territory::{Action, Game, Kind, Offer, Side, Topology, training};

fn meter(tab: &Tab) -> String {
    let goal = tab.board().goal;
    let held = goal.held.map(|held| held.label);
    Vec::from_iter(
        goal.meters
            .into_iter()
            .map(|meter| meter.label)
            .chain(held)
            .chain([goal.status]),
    )
    .join(" | ")
}

fn follow_guide(tab: &mut Tab, until: &str) {
    while let Some((lesson, actions)) = training::cue(&tab.saved_contract())
        && lesson != until
    {
        tab.take(&actions[..1]);
    }
}

fn marked(tab: &Tab, shape: &str) -> String {
    let nodes = tab.board().map.nodes.clone().into_iter();
    nodes
        .filter(|view| view.shapes.contains(&shape))
        .map(|view| view.node.name())
        .collect()
}

#[test]
fn the_guide_shows_the_price_of_a_cut_at_the_first_touch_and_counts_the_rounds_held() {
    let mut tab = Device::default().open("nodespace");
    tab.accept(Offer::TRAINING);
    assert_eq!(
        meter(&tab),
        "Goal 8 nodes, have 2 | Rounds held: 0 of 3 | Reach it, then hold it for 3 rounds."
    );
    follow_guide(&mut tab, "contest");
    tab.send(BoardAction::Touch(node('H')).into());
    assert_eq!(
        tab.board().selection,
        [
            "H · Taking it cuts off 1 node · enemy · bridge",
            "Costs 1, then 1 to capture (3 if braced)"
        ]
    );
    assert_eq!(marked(&tab, "stake"), "F");
    follow_guide(&mut tab, "capture");
    assert_eq!(
        tab.log(),
        "Opponent: claimed D, contested E. Their capture would cut off 1 node."
    );
    follow_guide(&mut tab, "wall");
    assert_eq!(
        meter(&tab),
        "Goal 8 nodes, have 8 | Rounds held: 1 of 3 | Met! Hold it for 2 more rounds."
    );
    assert_eq!(tab.board().selection[1], "Costs 1. After it they need 4, and have 3.");
    assert_eq!(tab.log(), "You: fortified G ×2");
    follow_guide(&mut tab, "third");
    assert_eq!(
        meter(&tab),
        "Goal 8 nodes, have 8 | Rounds held: 2 of 3 | Met! Hold it through this round."
    );
    tab.command(Command::Open(Pane::Log));
    assert!(
        tab.nodespace_text()
            .ends_with("1 · Opponent: claimed J, claimed Z\n1 · You: claimed C")
    );
}

#[test]
fn a_goal_that_is_held_early_is_conceded_for_the_pay_of_the_earliest_win() {
    let game = won_game(Kind::Control, 1, |offer| offer.topology() == Topology::Radial);
    let (last_turn, from) = (game.position().turn, game.contract.from);
    assert!(last_turn < from, "{last_turn}");
    let mut tab = Device::default().open("nodespace");
    tab.accept(game.contract.offer);
    tab.follow(&game, 1..=last_turn - 1);
    assert!(
        meter(&tab).ends_with("Rounds held: 3 of 3 | Met! Hold to turn 17, or they quit."),
        "{}",
        meter(&tab)
    );
    tab.follow(&game, last_turn..=last_turn);
    assert_eq!(tab.log(), format!("The opponent conceded on turn {last_turn}."));
    tab.push("Debrief");
    // Nine turns of 26 are left after turn 17.
    assert!(tab.nodespace_text().contains("Fee: 150\nUnused turns: 69\n"));
}

#[test]
fn a_lost_cause_is_run_out_in_one_tap_and_pays_as_a_defeat() {
    let offers = (1..).map(|seed| Offer {
        kind: Kind::Control,
        threat: 1,
        seed,
    });
    let offer = offers
        .into_iter()
        .find(|offer| offer.topology() == Topology::Radial)
        .unwrap();
    let mut tab = Device::default().open("nodespace");
    tab.accept(offer);
    tab.command(Command::RunOut);
    assert_eq!(tab.saved_contract().actions(), []);
    while !tab.board().controls.iter().any(|control| control.label == "Run it out") {
        tab.take(&[Action::Wait]);
    }
    assert!(tab.saved_contract().position().turn < 14 && tab.board().goal.state == "danger");
    tab.push("Run it out");
    assert_eq!(tab.log(), "The opponent held the network, and won on turn 17.");
    tab.push("Debrief");
    assert!(tab.nodespace_text().contains("Credits in all: 50"));
}

#[test]
fn every_kind_of_contract_has_a_meter_at_every_turn() {
    let device = Device::default();
    device.open("nodespace").earn(50);
    for (kind, start) in [
        (Kind::Encirclement, "Enemy: 2, down to 5 | Ring held: 0 of "),
        (
            Kind::Severance,
            "Their groups: 1 of 3 | Yours: 1, lose at 3 | Rounds held: 0 of 2 | Reach it",
        ),
        (Kind::Marathon, "Score: you 0–0 | Your nodes score from turn "),
    ] {
        let offer = Offer {
            kind,
            threat: 4,
            seed: 1,
        };
        let game: Game = Player::Greedy.play(offer.contract(), None, &mut Rng::new(1));
        let mut tab = device.open("nodespace");
        tab.accept(offer);
        assert!(meter(&tab).starts_with(start), "{}", meter(&tab));
        for turn in 1..=game.position().turn {
            assert!(tab.board().goal.status.chars().count() <= 40, "{}", meter(&tab));
            tab.follow(&game, turn..=turn);
        }
        tab.push("Debrief");
        assert!(
            tab.nodespace_text()
                .contains(&format!("Credits in all: {}", Pay::earned(&game).credits()))
        );
    }
}

#[test]
fn a_scout_marks_the_plan_and_the_fallback() {
    let mut tab = Device::default().open("nodespace");
    tab.earn(15);
    let game = won_game(Kind::Control, 3, |offer| offer.topology() == Topology::Radial);
    tab.accept(game.contract.offer);
    tab.follow(&game, 1..=3);
    tab.push("Scout");
    let saved = tab.saved_contract();
    let forecast = throughline_territory::play::forecast(&saved);
    let fallback = forecast.fallbacks[0].node().unwrap();
    assert!(saved.position().mover == Side::Player && marked(&tab, "fallback").contains(fallback.name()));
    assert!(
        tab.log()
            .split("If stopped: ")
            .nth(1)
            .unwrap()
            .contains(&format!(" {fallback}")),
        "{}",
        tab.log()
    );
}

#[test]
fn a_briefing_gives_the_plan_of_its_kind_of_board() {
    let mut tab = Device::default().open("nodespace");
    for (topology, words) in Topology::ALL
        .into_iter()
        .zip(["at the bridges", "a brace adds 3", "at the hub"])
    {
        let offer = won_game(Kind::Control, 1, |offer| offer.topology() == topology)
            .contract
            .offer;
        tab.visit(&format!("nodespace/briefing?id={offer}"));
        assert!(tab.nodespace_text().contains(words), "{}", tab.nodespace_text());
    }
}
