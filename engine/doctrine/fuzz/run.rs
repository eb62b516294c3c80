//! Any text is refused, or plays a legal turn. Trying it, and editing it at any place, never panic.

#![no_main]

use throughline_doctrine::palette::Draft;
use throughline_doctrine::{Request, run, sample_game};
use throughline_territory::Action;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut game = sample_game();
    let _ = run(
        "",
        &game,
        false,
        &Request::Try {
            earlier: Vec::new(),
            text: text.to_owned(),
        },
    );
    if let Ok(report) = run(text, &game, true, &Request::Play) {
        assert!(game.play_all(&Action::read_all(&report.actions).unwrap()).is_ok());
    }
    let mut draft = Draft::new(text.to_owned(), text.len() / 2);
    if let Some(token) = draft.suggestions(false, game.contract.board.nodes()).first() {
        draft.insert(&token.insertion);
    }
    draft.close_bracket();
    draft.go_to(draft.location());
});
