//! What is heard and felt.

use std::collections::HashSet;

use throughline_board::BoardInput;
use throughline_core::sound::{Note, SoundCommand, Voice, hertz};
use throughline_core::{Input, Preference};
use throughline_game::GameAction;
use throughline_harness::{Device, Tab};
use throughline_rules::{Game, MODES, Rng, Setup};
use throughline_shell::Event;

fn set(tab: &mut Tab, preference: Preference, value: &str) {
    tab.send(Input::Set(preference, value.to_owned()));
}

/// The notes sounded since this was last asked.
fn notes(tab: &mut Tab) -> Vec<Note> {
    let notes = |command| {
        if let SoundCommand::Sounds(notes) | SoundCommand::Music(notes) = command {
            notes
        } else {
            Vec::new()
        }
    };
    tab.sounds.drain(..).flat_map(notes).collect()
}

fn voices_of_last_move(route: &str, words: &str) -> Vec<Voice> {
    let mut tab = Device::default().open(route);
    for word in words.split(' ') {
        tab.sounds.clear();
        tab.act(BoardInput::Type(word.to_owned()));
    }
    let mut voices: Vec<Voice> = notes(&mut tab).iter().map(|note| note.voice).collect();
    voices.dedup();
    voices
}

/// Wakes the app whenever it asks, and returns what it plays, timed from now.
fn listen(tab: &mut Tab, ms: u64) -> Vec<Note> {
    let start = tab.steady();
    let mut sounds = notes(tab);
    while let Some(time) = tab.wake_at.take().filter(|&time| time < start + ms) {
        tab.wait(time - tab.steady());
        sounds.extend(notes(tab).into_iter().map(|note| Note {
            at_ms: note.at_ms + (time - start) as u32,
            ..note
        }));
    }
    tab.wait(start + ms - tab.steady());
    sounds
}

/// The most that a note adds to the signal at a moment. A filtered wave can overshoot its peak by about a third.
fn level(note: &Note, ms: u32) -> f32 {
    let timbre = note.voice.timbre();
    let share = (ms as f32 - note.at_ms as f32) / note.ms as f32;
    1.35 * timbre.peak
        * match share {
            share if !(0.0..1.0).contains(&share) => 0.0,
            share if share < timbre.attack => share / timbre.attack,
            share => 0.004f32.powf((share - timbre.attack) / (1.0 - timbre.attack)),
        }
}

#[test]
fn steps_are_the_c_major_pentatonic_scale() {
    let pitches = [-1, 0, 1, 2, 3, 4, 5, 12].map(|step| hertz(step).round());
    assert_eq!(pitches, [220.0, 262.0, 294.0, 330.0, 392.0, 440.0, 523.0, 1319.0]);
}

#[test]
fn cells_rise_from_bottom_left_to_top_right() {
    let step = |mode: &str, cell: &str| {
        let mut tab = Device::default().open(&format!("play/{mode}?vs=friend"));
        tab.press(cell);
        notes(&mut tab)[0].step
    };
    assert_eq!(
        ["a1", "b1", "c1", "a2", "c3"].map(|cell| step("classic", cell)),
        [0, 1, 2, 3, 8]
    );
    assert_eq!(
        ["a1", "h1", "a8", "h8", "o15"].map(|cell| step("gomoku-15", cell)),
        [0, 3, 3, 6, 12]
    );
    assert_eq!(["a1.1", "d4.4"].map(|cell| step("qubic", cell)), [0, 12]);
}

#[test]
fn each_seat_and_each_happening_has_a_voice_of_its_own() {
    use throughline_core::sound::Voice::*;
    for (route, words, voices) in [
        ("classic", "a1", vec![Mallet]),
        ("classic", "a1 b2", vec![Reed]),
        ("classic", "a1 a1", vec![Thud]),
        ("classic", "a1 a2 b1 b2 c1", vec![Mallet, Bell]),
        ("connect-four", "4", vec![Tumble, Mallet]),
        ("vanish", "a1 a2 b1 b2 c3 c1 b3", vec![Vanish, Mallet]),
        ("pente", "g7 h7 a1 i7 j7", vec![Mallet, Capture]),
    ] {
        assert_eq!(
            voices_of_last_move(&format!("play/{route}?vs=friend"), words),
            voices,
            "{route} {words}"
        );
    }
}

#[test]
fn a_win_climbs_and_a_loss_to_a_bot_falls() {
    let tune = |route: &str| {
        let mut tab = Device::default().open(route);
        tab.act(GameAction::Resign);
        notes(&mut tab).iter().map(|note| note.step).collect::<Vec<i32>>()
    };
    let won = tune("play/classic?vs=friend");
    let lost = tune("play/classic?vs=bot");
    assert!(
        won.len() > 2 && won.is_sorted() && lost.len() > 2 && lost.iter().rev().is_sorted(),
        "{won:?} {lost:?}"
    );
}

#[test]
fn a_clock_is_heard_and_spoken_only_once_it_is_nearly_out() {
    let mut tab = Device::default().open("play/classic?vs=friend&clock=blitz");
    tab.press("a1");
    tab.wait(29_000);
    tab.sounds.clear();
    assert_eq!(tab.play().alarm, "");
    tab.wait(tab.wake_at.unwrap() - tab.steady());
    assert_eq!(
        (tab.play().alarm.as_str(), notes(&mut tab)[0].voice),
        ("Player 2 has less than ten seconds left.", Voice::Tick)
    );
    tab.wait(1_000);
    assert_eq!(notes(&mut tab), []);
    tab.press("b2");
    assert_eq!(tab.play().alarm, "");
}

#[test]
fn sounds_and_vibration_are_switched_one_by_one() {
    for (sounds, haptics, loudness) in [
        ("on", "off", "70"),
        ("off", "on", "70"),
        ("off", "off", "70"),
        ("on", "on", "0"),
    ] {
        let mut tab = Device::default().open("play/classic?vs=friend");
        for (preference, value) in [
            (Preference::Sounds, sounds),
            (Preference::Haptics, haptics),
            (Preference::Loudness, loudness),
        ] {
            set(&mut tab, preference, value);
        }
        tab.sounds.clear();
        tab.press("a1");
        assert_eq!(
            tab.sounds
                .iter()
                .any(|command| matches!(command, SoundCommand::Vibrate(_))),
            haptics == "on"
        );
        assert_eq!(!notes(&mut tab).is_empty(), sounds == "on" && loudness != "0");
    }
}

#[test]
fn music_is_opt_in_follows_the_tension_and_stops_in_a_hidden_tab() {
    let mut tab = Device::default().open("play/gomoku-15?vs=friend");
    assert_eq!(listen(&mut tab, 60_000), []);
    set(&mut tab, Preference::Music, "on");
    set(&mut tab, Preference::Sounds, "off");
    let calm = listen(&mut tab, 60_000);
    assert!(calm.iter().map(|note| note.step).collect::<HashSet<i32>>().len() > 8);
    tab.press("h8 a1 i8 a3 j8");
    let high = listen(&mut tab, 60_000).len();
    tab.press("g8 k8");
    let critical = listen(&mut tab, 60_000).len();
    assert!(
        3 * calm.len() < 2 * high && 3 * high < 2 * critical,
        "{} {high} {critical}",
        calm.len()
    );

    tab.tell(Event::Visible(false));
    assert_eq!(tab.sounds.pop(), Some(SoundCommand::StopMusic));
    assert_eq!(listen(&mut tab, 60_000), []);
    tab.tell(Event::Visible(true));
    assert_ne!(notes(&mut tab), []);
}

#[test]
fn no_game_with_music_adds_up_to_more_than_full_scale() {
    for mode in &MODES {
        let mut tab = Device::default().open(&format!("play/{}?vs=friend&rocks=none", mode.key));
        let mut rng = Rng::new(3);
        set(&mut tab, Preference::Music, "on");
        let mut game = Game::new(Setup::new(mode)).unwrap();
        let mut sounding = Vec::<Note>::new();
        while let Some(&played) = rng.pick(&game.legal_moves()) {
            tab.act(BoardInput::Type(game.word(played)));
            game.play(played).unwrap();
            // A bot answers no sooner than this.
            let now = game.moves().len() as u32 * 380;
            let span = if game.outcome().is_some() { 3_000 } else { 380 };
            sounding.retain(|note| note.at_ms + note.ms > now);
            sounding.extend(listen(&mut tab, 380).into_iter().map(|note| Note {
                at_ms: note.at_ms + now,
                ..note
            }));
            let loudest = (now..now + span)
                .step_by(4)
                .map(|ms| sounding.iter().map(|note| level(note, ms)).sum::<f32>());
            let loudest = loudest.fold(0.0, f32::max);
            assert!(loudest > 0.05 && loudest < 1.0, "{game}: {loudest}");
        }
        assert_eq!(
            tab.play().board.result,
            game.outcome().map(|outcome| outcome.word()),
            "{game}"
        );
    }
}
