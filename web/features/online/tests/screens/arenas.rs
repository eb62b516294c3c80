//! The last seconds of an arena, through its screens.

use throughline_harness::online::{devices, pass};
use throughline_harness::{Device, Tab};
use throughline_protocol::tournament::arena_id;

const LEFT_MS: u64 = 20_000;

/// Lets time pass until the next arena has [`LEFT_MS`] to go, and gives its address.
fn arena_near_its_end(tab: &Tab) -> String {
    let edge = &tab.device.server.edge;
    let now = edge.now.get();
    let starts_at = (now + 1).next_multiple_of(edge.settings.arena_every_ms);
    tab.pass_time_everywhere(starts_at + edge.settings.arena_ms - LEFT_MS - now);
    format!("tournaments?id={}", arena_id(starts_at))
}

fn enter(tab: &mut Tab, arena: &str) {
    tab.visit(arena);
    pass(&mut [tab], 0);
    tab.choose("Enter");
    pass(&mut [tab], 0);
}

#[test]
fn an_arena_names_no_winner_if_nobody_played() {
    let [device]: [Device; 1] = devices();
    let mut tab = device.open("");
    let arena = arena_near_its_end(&tab);
    enter(&mut tab, &arena);
    pass(&mut [&mut tab], LEFT_MS + 1_000);
    assert!(tab.standing().starts_with("Nobody played"), "{}", tab.standing());
}

#[test]
fn an_arenas_game_says_when_the_arena_has_ended() {
    let devices: [Device; 2] = devices();
    let mut tabs = devices.each_ref().map(|device| device.open(""));
    let arena = arena_near_its_end(&tabs[0]);
    for tab in &mut tabs {
        enter(tab, &arena);
    }
    let says_so = |tab: &Tab| tab.play().detail.contains("The arena has ended");
    pass(&mut tabs.each_mut(), LEFT_MS / 2);
    assert!(!tabs.iter().any(says_so));
    pass(&mut tabs.each_mut(), LEFT_MS / 2 + 1_000);
    assert!(tabs.iter().any(says_so));
}
