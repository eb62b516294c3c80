use throughline_harness::Device;

#[test]
fn a_pop_needs_the_tool_and_ones_own_disc_and_the_next_press_drops_again() {
    let mut tab = Device::default().open("play/pop-out?vs=friend");
    tab.press("d1 e1");
    tab.choose("Pop");
    tab.press("e1");
    assert_eq!(tab.play().detail, "You can pop only your own disc from the bottom row.");
    tab.press("d5");
    assert_eq!(tab.play().narration, "Player 1 popped the bottom disc of column 4.");
    tab.press("e1");
    assert_eq!(tab.reloaded().words(), "4 5 pop:4 5");
}

#[test]
fn a_repetition_is_warned_of_before_it_draws() {
    let mut tab = Device::default().open("play/pop-out?vs=friend");
    for detail in [
        "This position has come up twice. A third time is a draw.",
        "The same position came up three times.",
    ] {
        tab.press("a1 b1");
        for cell in ["a1", "b1"] {
            tab.choose("Pop");
            tab.press(cell);
        }
        assert_eq!(tab.play().detail, detail);
    }
    assert_eq!(tab.play().board.result, Some("draw"));
}

#[test]
fn a_full_board_waits_for_a_pop_or_a_claim() {
    let mut tab = Device::default().open("play/pop-out?vs=friend&size=4");
    tab.press("a1 b1 a1 b1 b1 a1 b1 a1 c1 d1 c1 d1 d1 c1 d1 c1");
    assert_eq!(tab.play().detail, "The board is full. Pop a disc, or claim a draw.");
    tab.choose("Claim a draw");
    assert_eq!(tab.play().board.result, Some("draw"));
}
