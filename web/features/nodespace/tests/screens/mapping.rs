//! Network Mapping, through its screens.

use throughline_core::{Input, Preference};
use throughline_feature_nodespace::{Action, Command, Page};
use throughline_game::{GameAction, PuzzleView};
use throughline_harness::nodespace::won_game;
use throughline_harness::solo::pack;
use throughline_harness::{Device, Tab};
use throughline_solo::puzzle::Puzzle;
use throughline_territory::{Game, Kind, Offer};

fn accepted(device: &Device, threat: u8) -> (Tab, Game) {
    let mut tab = device.open("nodespace");
    let game = won_game(Kind::Mapping, threat, |_| true);
    tab.earn(15);
    assert!(
        tab.nodespace_text()
            .contains("Network Mapping: Firewalled · 30 turns, Pays 2400"),
        "{}",
        tab.nodespace_text()
    );
    tab.accept(game.contract.offer);
    (tab, game)
}

fn puzzle(tab: &Tab) -> Puzzle {
    pack()
        .0
        .iter()
        .filter(|listed| listed.moves < 4)
        .filter_map(|listed| listed.open())
        .find(|puzzle| tab.shows(&puzzle.game))
        .unwrap()
}

/// From a stage's intro to the page after its last puzzle.
fn open_locks(tab: &mut Tab, takes_hint: bool) {
    tab.send(tab.nodespace_page().foot[0].input.clone().unwrap());
    if takes_hint {
        tab.act(GameAction::Hint);
    }
    while tab.has_open::<PuzzleView>() {
        tab.solve(&puzzle(tab));
        tab.send(tab.puzzle().controls[0].input.clone().unwrap());
    }
}

fn win_territory(tab: &mut Tab, game: &Game) {
    tab.push("Run the cartridge");
    tab.follow(game, 1..=99);
    tab.push("Swap cartridge");
}

fn standing(tab: &Tab) -> [u32; 2] {
    tab.nodespace_page()
        .standing
        .map(|figure| figure.value.replace(',', "").parse().unwrap())
}

#[test]
fn a_hint_is_still_shown_after_a_reload_and_is_charged_once() {
    let (mut tab, _) = accepted(&Device::default(), 3);
    tab.send(tab.nodespace_page().foot[0].input.clone().unwrap());
    tab.act(GameAction::Hint);
    let hinted = tab.puzzle().board;
    let mut tab = tab.reloaded();
    assert_eq!(tab.puzzle().board, hinted);
    tab.act(GameAction::Hint);
    while tab.has_open::<PuzzleView>() {
        tab.solve(&puzzle(&tab));
        tab.send(tab.puzzle().controls[0].input.clone().unwrap());
    }
    assert!(
        tab.nodespace_text().contains("Mistakes: 1\n"),
        "{}",
        tab.nodespace_text()
    );
}

#[test]
fn nothing_is_paid_until_the_last_stage_and_one_debrief_itemises_all_three() {
    let (mut tab, game) = accepted(&Device::default(), 3);
    let before = standing(&tab);
    open_locks(&mut tab, false);
    assert!(
        tab.nodespace_text().starts_with("Stage 2 of 3: Territory")
            && tab.nodespace_text().contains("Mistakes: 0\nThreat: 3")
    );
    win_territory(&mut tab, &game);
    let mut tab = tab.reloaded();
    assert!(tab.nodespace_text().starts_with("Stage 3 of 3: Sabotage\nStrike from ") && standing(&tab) == before);
    open_locks(&mut tab, false);
    let text = tab.reloaded().nodespace_text();
    assert!(
        text.contains("Intrusion: 600\nTerritory: 1200\nSabotage: 600\nSabotage with no mistake: 400\n"),
        "{text}"
    );
    assert_eq!(
        standing(&tab),
        [
            before[0] + 6,
            before[1] + 2_800 + 50 * u32::from(text.contains("Never cut off"))
        ]
    );
}

#[test]
fn a_mistake_raises_the_threat_or_forfeits_the_bonus_and_another_device_goes_on() {
    let phone = Device::default();
    let (mut tab, game) = accepted(&phone, 4);
    assert!(tab.nodespace_text().contains("Threat: 3"));
    open_locks(&mut tab, true);
    assert!(tab.nodespace_text().contains("Mistakes: 1\nThreat: 4"));
    win_territory(&mut tab, &game);
    let mut tab = phone.twin().open("nodespace/chain");
    open_locks(&mut tab, true);
    assert!(
        tab.nodespace_text().contains("Sabotage: 600\n") && !tab.nodespace_text().contains("no mistake"),
        "{}",
        tab.nodespace_text()
    );
}

#[test]
fn a_reload_in_a_puzzle_keeps_its_right_moves_and_its_mistakes() {
    let (mut tab, _) = accepted(&Device::default(), 3);
    tab.push("Run the cartridge");
    let puzzle = puzzle(&tab);
    tab.make(
        puzzle
            .game
            .legal_moves()
            .into_iter()
            .find(|&played| played != puzzle.solution[0])
            .unwrap(),
    );
    let mut tab = tab.reloaded();
    assert_eq!(tab.puzzle().note, "Mistakes 1 · Threat 4");
    tab.make(puzzle.solution[0]);
    let mut tab = tab.reloaded();
    assert_eq!(tab.puzzle().headline, "Win in 1 move");
    tab.make(puzzle.solution[2]);
    assert!(tab.reloaded().puzzle().subtitle.starts_with("Lock 2 of "));
}

#[test]
fn firewall_zones_and_events_are_shown() {
    let (mut tab, game) = accepted(&Device::default(), 3);
    open_locks(&mut tab, false);
    tab.push("Run the cartridge");
    let zones = tab
        .board()
        .map
        .nodes
        .iter()
        .filter(|view| view.shapes.contains(&"firewall") && view.label.contains("firewall zone"))
        .count();
    assert_eq!((zones, tab.board().pools[0].1.filled), (2, 4));
    let event = game
        .moments()
        .map(|moment| moment.after)
        .find(|position| position.breached.is_some())
        .unwrap();
    tab.follow(&game, 1..=event.turn - 1);
    assert!(
        tab.log().ends_with(&format!(
            "Firewall event: {} drops to level 0.",
            event.breached.unwrap()
        )),
        "{}",
        tab.log()
    );
}

#[test]
fn abandoning_at_any_stage_costs_two_reputation_once_and_frees_the_slot() {
    let (mut tab, game) = accepted(&Device::default(), 3);
    for stage in 0..4 {
        let before = standing(&tab);
        for _ in 0..stage.min(1) {
            open_locks(&mut tab, false);
        }
        match stage {
            2 => {
                tab.push("Run the cartridge");
                tab.command(Command::Abandon);
                tab.choose("Abandon");
                tab.push("Debrief");
            }
            _ => {
                for _ in 3..=stage {
                    win_territory(&mut tab, &game);
                }
                tab.push("Abandon");
                tab.choose("Abandon");
            }
        }
        assert_eq!(
            (tab.nodespace_page().title.as_str(), standing(&tab)),
            ("Defeat", [before[0] - 2, before[1]]),
            "stage {stage}"
        );
        assert!(tab.nodespace_text().contains("You abandoned the contract"));
        tab.accept(game.contract.offer);
    }
    tab.send(
        Page::Briefing
            .of(Offer {
                seed: 9,
                ..game.contract.offer
            })
            .into(),
    );
    assert!(tab.nodespace_text().starts_with("Network Mapping T3 is under way."));
}

/// A message that is missing or wrongly called panics in a test build.
#[test]
fn every_stage_has_its_words_in_every_language() {
    let device = Device::default();
    let (mut tab, game) = accepted(&device, 3);
    for language in throughline_core::text::LANGUAGES
        .into_iter()
        .skip(1)
        .map(|language| language.tag)
    {
        tab.send(Input::Set(Preference::Language, language.into()));
        open_locks(&mut tab, false);
        tab.send(tab.nodespace_page().foot[0].input.clone().unwrap());
        tab.follow(&game, 1..=99);
        tab.send(tab.board().acts[0].input.clone().unwrap());
        open_locks(&mut tab, true);
        assert_eq!(tab.nodespace_page().name, "debrief");
        tab.send(Action::Accept(game.contract.offer).into());
    }
}

#[test]
fn a_version_1_contract_opens_in_its_last_stage() {
    let device = Device::default();
    for (line, number) in include_str!("../../../../../tests/fixtures/v1/mapping-facts.jsonl")
        .lines()
        .zip(0..)
    {
        device
            .local
            .borrow_mut()
            .insert(format!("throughline.unsaved.{number}"), line.to_owned());
    }
    let text = device.open("nodespace/chain").nodespace_text();
    assert!(text.starts_with("Stage 3 of 3: Sabotage\nStrike from "), "{text}");
}
