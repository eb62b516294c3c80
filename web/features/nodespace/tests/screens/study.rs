//! Comparing, naming and deleting lines.

use throughline_feature_nodespace::view::Block;
use throughline_feature_nodespace::{Action, Page};
use throughline_harness::nodespace::won_game;
use throughline_harness::{Device, Tab};
use throughline_territory::{Game, Kind};

/// Each map's caption, and how many nodes the player has on it.
fn maps(tab: &Tab) -> Vec<(String, usize)> {
    let Block::Maps(maps) = tab.nodespace_page().blocks.remove(0) else {
        panic!()
    };
    maps.into_iter()
        .map(|(map, caption)| (caption, map.nodes.iter().filter(|view| view.owner == "own").count()))
        .collect()
}

/// Branches from the first turn of a won contract, ends so many turns, and returns the branch's id.
fn branch(tab: &mut Tab, contract: u64, turns: usize) -> u64 {
    tab.visit(&format!("nodespace/study?id={contract}&ply=0"));
    tab.push("Branch at turn 1");
    tab.take_words(&"wait ".repeat(turns));
    tab.saved_contract().id
}

fn won(device: &Device) -> (Tab, Game, u64) {
    let game = won_game(Kind::Control, 1, |_| true);
    let mut tab = device.open("nodespace");
    tab.accept(game.contract.offer);
    let id = tab.saved_contract().id;
    tab.follow(&game, 1..=99);
    (tab, game, id)
}

#[test]
fn both_maps_are_of_the_turn_shown_and_a_line_that_has_ended_says_so() {
    let (mut tab, game, contract) = won(&Device::default());
    let short = branch(&mut tab, contract, 2);
    let owned_at = |turn| {
        game.rewound(game.start_of(turn))
            .position()
            .owned(throughline_territory::Side::Player)
            .len() as usize
    };
    tab.send(Page::Study.of(short).into());
    tab.push("Compare");
    assert_eq!(
        maps(&tab),
        [
            ("Branch 1 · Turn 3".into(), 2),
            ("As played · Turn 3".into(), owned_at(3))
        ]
    );

    tab.visit(&format!(
        "nodespace/study?id={contract}&ply={}&with={short}",
        game.start_of(5)
    ));
    let ended = "Branch 1 · This line has ended: Unfinished, turn 3";
    assert_eq!(
        maps(&tab),
        [("As played · Turn 5".into(), owned_at(5)), (ended.into(), 2)]
    );
}

#[test]
fn a_branch_is_named_and_deleted_on_every_device_and_the_others_keep_their_numbers() {
    let phone = Device::default();
    let (mut tab, _, contract) = won(&phone);
    let [first, second, _] = [1, 2, 3].map(|turns| branch(&mut tab, contract, turns));
    let tablet = phone.twin();
    let roles = |device: &Device| {
        device.open("").wait(10_000);
        let shelf = device.open("nodespace/study").nodespace_text();
        Vec::from_iter(
            shelf
                .lines()
                .map(|line| line.split_once(": ").unwrap().1.split(" · ").next().unwrap().to_owned()),
        )
    };
    assert_eq!(roles(&tablet), ["Branch 3", "Branch 2", "Branch 1", "As played"]);

    let mut tab = phone.open(&format!("nodespace/study?id={second}"));
    tab.send(Action::NameBranch(second, " <b>Left</b> flank ".into()).into());
    tab.send(Page::Study.of(first).into());
    tab.push("Delete");
    tab.choose("Delete");
    assert_eq!(tab.url(), "nodespace/study");
    // A name given later, on a device that has not heard of the deletion, does not bring it back.
    tablet
        .open("nodespace/study")
        .send(Action::NameBranch(first, "Late".into()).into());
    for device in [&phone, &tablet, &phone] {
        roles(device);
    }
    for device in [&phone, &tablet] {
        assert_eq!(roles(device), ["Branch 3", "<b>Left</b> flank", "As played"]);
    }
    assert!(
        !phone
            .local
            .borrow()
            .contains_key(&format!("throughline.nodespace.save.{first}"))
    );
    assert!(
        !phone
            .open(&format!("nodespace/study?id={contract}"))
            .nodespace_text()
            .contains("Delete")
    );
}
