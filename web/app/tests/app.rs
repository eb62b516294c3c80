//! The app as a player meets it, with a pretend browser around it and the real store behind it.

mod support;

use support::{Device, Tab};
use throughline_app::account::{self, Form};
use throughline_app::play::{Action, Pointer};
use throughline_app::view::{Listing, Screen};
use throughline_app::{Input, Preference, Route, Sheet};
use throughline_protocol::bot;
use throughline_rules::{MODES, Rng};

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn scores(tab: &Tab) -> [u32; 2] {
    let view = tab.play();
    [1, 0].map(|side| view.players[side].score.as_ref().unwrap().0)
}

#[test]
fn a_series_keeps_score_and_alternates_the_opener_across_a_killed_tab() {
    let device = Device::default();
    let mut tab = device.open("play/classic?vs=friend");
    tab.press(X_WINS);
    assert_eq!((tab.play().headline.as_str(), scores(&tab)), ("Player 1 wins!", [1, 0]));
    tab.act(Action::BeginAgain);
    assert_eq!(tab.play().headline, "Player 2’s turn");
    tab.press(X_WINS);
    let mut tab = device.open("play/classic?vs=friend");
    assert_eq!(
        (tab.play().subtitle.as_str(), scores(&tab), tab.words()),
        ("Game 3", [1, 1], String::new())
    );
    tab.press("b2");
    assert_eq!(tab.reloaded().words(), "b2");
    assert_eq!(device.games_stored(), 2);
}

#[test]
fn partners_take_their_sides_turns_and_a_quantum_turn_is_one_players() {
    let mut tab = Device::default().open("play/quantum?vs=table");
    let mut order = Vec::new();
    for presses in ["a1 a2", "a1 a2", "a1", "b1 b2", "c1 c2", "a3 b3"] {
        order.push(tab.play().headline.clone());
        tab.press(presses);
    }
    assert_eq!(
        order,
        [1, 2, 3, 3, 4, 1].map(|number| format!("Player {number}’s turn"))
    );
}

#[test]
fn a_late_bot_reply_is_dropped_after_an_undo_or_a_restart() {
    for action in [Action::Undo, Action::BeginAgain] {
        let mut tab = Device::default().open("play/classic?vs=bot&level=3");
        tab.press("a1");
        let stale = tab.job.clone().unwrap();
        tab.act(action);
        assert_eq!(tab.job, None, "the job is cancelled");
        tab.press("b2");
        tab.send(Input::Bot(bot::Reply {
            job: stale.id,
            word: Some("c3".into()),
            wins_in: None,
            news: Vec::new(),
        }));
        tab.wait(5_000);
        assert_eq!(tab.words(), "b2");
        tab.bot_plays("a3");
        assert_eq!(tab.words(), "b2 a3");
        tab.act(Action::Undo);
        assert_eq!(tab.words(), "");
    }
}

#[test]
fn a_crashed_bot_can_be_asked_again() {
    let mut tab = Device::default().open("play/classic?vs=bot&level=1&seat=2");
    tab.send(Input::BotCrashed);
    assert_eq!(tab.play().headline, "The bot has stopped");
    tab.act(Action::RetryBot);
    tab.bot_plays("b2");
    assert_eq!(
        (tab.words().as_str(), tab.play().headline.as_str()),
        ("b2", "Your turn")
    );
}

#[test]
fn a_clock_pauses_while_hidden_survives_a_reload_and_runs_out() {
    let mut tab = Device::default().open("play/classic?vs=friend&clock=blitz");
    let face = |tab: &Tab| tab.play().players[0].clock.unwrap().face(tab.steady());
    tab.wait(99_000);
    tab.press("b2");
    tab.wait(10_000);
    tab.send(Input::Visible(false));
    tab.wait(600_000);
    let mut tab = tab.reloaded();
    assert_eq!(face(&tab), "0:30");
    tab.wait(29_950);
    assert_eq!(face(&tab), "0:00.1");
    tab.pass_time(50);
    tab.press("a1");
    assert_eq!(
        (tab.words().as_str(), tab.play().detail.as_str()),
        ("b2", "Player 2 ran out of time.")
    );
}

#[test]
fn a_finger_on_a_small_cell_must_confirm() {
    let mut tab = Device::default().open("play/gomoku-15?vs=friend");
    tab.tap("h8", Pointer::Finger(22));
    tab.tap("h9", Pointer::Finger(22));
    assert_eq!(tab.words(), "");
    tab.tap("h9", Pointer::Finger(22));
    tab.tap("a1", Pointer::Finger(32));
    tab.send(Input::Set(Preference::ConfirmTaps, "never".into()));
    tab.tap("a2", Pointer::Finger(22));
    assert_eq!(tab.words(), "h9 a1 a2");
}

#[test]
fn a_game_without_a_possible_line_can_be_ended_with_the_result_it_would_have() {
    let mut tab = Device::default().open("play/classic?vs=friend");
    tab.press("b2 a3 c3 a1 a2 c2");
    tab.act(Action::Conclude);
    assert_eq!(tab.play().board.result, None);
    tab.press("b3 b1");
    assert_eq!(tab.play().controls[3].label, "End game");
    tab.act(Action::Conclude);
    assert_eq!(
        (tab.play().board.result, tab.play().detail.as_str()),
        (Some("draw"), "No line is possible any more.")
    );
}

#[test]
fn a_win_with_two_lines_is_one_win_and_one_reward() {
    let device = Device::default();
    let mut tab = device.open("play/connect-four?vs=friend");
    tab.press("a1 a1 b1 b1 d1 d1 e1 e1 c1");
    tab.send(Input::Visible(false));
    assert_eq!((scores(&tab.reloaded()), device.games_stored()), ([1, 0], 1));
}

#[test]
fn two_windows_on_one_game_follow_each_other_and_a_resignation_counts_once() {
    let device = Device::default();
    let mut first = device.open("play/grid-6?vs=friend");
    first.press("a1 b1");
    let mut second = device.open("play/grid-6?vs=friend");
    first.press("c1");
    second.hear_other_tabs();
    second.press("f6");
    first.hear_other_tabs();
    assert_eq!([first.words(), second.words()], ["a1 b1 c1 f6"; 2]);
    second.send(Input::OpenSheet(Sheet::Resign));
    first.act(Action::Resign);
    second.hear_other_tabs();
    assert!(second.play().board.result.is_some() && second.app.view().sheet.is_none());
    second.act(Action::Resign);
    assert_eq!(device.games_stored(), 1);
}

#[test]
fn back_and_then_play_carries_a_series_on() {
    let mut tab = Device::default().open("");
    let Route::Play(options) = Route::parse("play/classic?vs=friend") else {
        unreachable!()
    };
    tab.send(Input::Start(options.clone()));
    tab.press("a1 b1 a2 b2 a3");
    for words in ["", "b2"] {
        tab.send(Input::Leave);
        tab.send(Input::Start(options.clone()));
        assert_eq!((scores(&tab), tab.words().as_str()), ([1, 0], words));
        tab.press("b2");
    }
}

#[test]
fn a_practised_position_outlasts_undo_restart_and_rematch_and_beats_no_bot() {
    let mut tab = Device::default().open("analysis?game=classic+a1+b1+a2+b2");
    tab.send(Input::OpenSheet(Sheet::PlayFromHere));
    tab.send(Input::PlayFromHere(throughline_rules::Seat::One));
    tab.press("c3");
    for action in [Action::Undo, Action::Undo, Action::BeginAgain] {
        tab.act(action);
        assert_eq!(tab.words(), "a1 b1 a2 b2");
    }
    tab.press("a3");
    let mut tab = tab.reloaded();
    tab.act(Action::BeginAgain);
    assert_eq!(
        (tab.words().as_str(), tab.play().headline.as_str()),
        ("a1 b1 a2 b2", "Your turn")
    );
    tab.send(Input::Go(Route::Profile));
    let Screen::Profile(profile) = tab.app.view().screen else {
        unreachable!()
    };
    assert_eq!([&profile.figures[0].value, &profile.figures[1].value], ["1", "0"]);
}

#[test]
fn a_first_win_is_announced_even_if_the_store_had_not_yet_answered() {
    let device = Device::default();
    device.has_store.set(false);
    let mut tab = device.open("play/classic?vs=bot&level=1");
    for (own, reply) in [("a1", "b1"), ("a2", "b2")] {
        tab.press(own);
        tab.bot_plays(reply);
    }
    tab.press("a3");
    device.has_store.set(true);
    assert!(
        tab.reloaded()
            .app
            .view()
            .notices
            .iter()
            .any(|notice| notice.text.contains("Confetti"))
    );
}

#[test]
fn a_tab_that_comes_back_into_view_catches_up() {
    let device = Device::default();
    let mut first = device.open("play/grid-6?vs=friend");
    first.press("a1");
    device.open("play/grid-6?vs=friend").press("b1");
    first.hear_other_tabs();
    first.send(Input::Visible(true));
    assert_eq!(first.words(), "a1 b1");
}

#[test]
fn a_game_finished_before_the_store_answers_is_stored_at_the_next_launch() {
    let device = Device::default();
    device.has_store.set(false);
    device.open("play/classic?vs=friend").press(X_WINS);
    device.has_store.set(true);
    assert_eq!(device.games_stored(), 1);
    assert_eq!(device.games_stored(), 1);
}

#[test]
fn the_store_restores_what_local_storage_lost() {
    let device = Device::default();
    let mut tab = device.open("play/grid-6?vs=friend");
    tab.send(Input::Set(Preference::Name(0), " Zoë\n".into()));
    tab.press("a1 b1");
    device.local.borrow_mut().clear();
    let tab = device.open("play/grid-6?vs=friend");
    assert_eq!(
        (tab.words().as_str(), tab.play().headline.as_str()),
        ("a1 b1", "\u{2068}Zoë\u{2069}’s turn")
    );
}

#[test]
fn a_full_disk_is_reported_and_caught_up_on_later() {
    let device = Device::default();
    device.disk.fill_after(Some(0));
    let mut tab = device.open("play/classic?vs=friend");
    tab.press(X_WINS);
    assert!(tab.app.view().notices[0].text.contains("cannot be saved"));
    device.disk.fill_after(None);
    tab.act(Action::BeginAgain);
    tab.press(X_WINS);
    assert_eq!((tab.app.view().notices.len(), device.games_stored()), (0, 2));
}

#[test]
fn a_damaged_session_is_kept_and_reported_and_the_rest_opens() {
    let device = Device::default();
    device.open("play/classic?vs=friend").press("b2");
    device
        .local
        .borrow_mut()
        .insert("throughline.session.0bad".into(), "{\"v\":1,\"ga".into());
    let tab = device.open("play/classic?vs=friend");
    assert_eq!(tab.words(), "b2");
    assert!(
        tab.app.view().notices[0]
            .text
            .starts_with("One saved record is damaged")
    );
    assert!(device.local.borrow().contains_key("throughline.session.0bad"));
}

#[test]
fn an_update_waits_for_the_game_to_end() {
    let mut tab = Device::default().open("play/classic?vs=friend");
    tab.press("a1");
    tab.send(Input::UpdateReady);
    assert_eq!(tab.app.view().notices, []);
    tab.press("a2 b1 b2 c1");
    assert_eq!(tab.app.view().notices[0].text, "A new version is ready.");
}

fn signed_in(device: &Device) -> Tab {
    let mut tab = device.open("account");
    tab.send(Input::Account(account::Action::Submit(
        Form::Register,
        vec!["Ada".into(), "correct horse".into()],
    )));
    tab.send(Input::Go(Route::Home));
    tab
}

fn sync_status(tab: &Tab) -> String {
    let Screen::Home(home) = tab.app.view().screen else {
        panic!("not at home")
    };
    home.sync.button.label.clone()
}

#[test]
fn an_offline_edit_goes_up_by_itself_and_the_tries_back_off() {
    let device = Device::default();
    let mut tab = signed_in(&device);
    assert_eq!(sync_status(&tab), "Synced");
    device.server.is_down.set(true);
    device.server.requests.set(0);
    tab.send(Input::Set(Preference::Avatar, "owl".into()));
    (0..600).for_each(|_| tab.wait(1_000));
    assert_eq!(sync_status(&tab), "Offline, saved on this device");
    assert!(
        (8..=12).contains(&device.server.requests.get()),
        "{} tries in ten minutes",
        device.server.requests.get()
    );
    device.server.is_down.set(false);
    tab.wait(300_000);
    assert_eq!(sync_status(&tab), "Synced");
}

#[test]
fn a_game_that_a_killed_tab_left_unsaved_goes_with_the_account_that_played_it() {
    let device = Device::default();
    let mut tab = signed_in(&device);
    device.has_store.set(false);
    device.open("play/classic?vs=friend").press(X_WINS);
    device.has_store.set(true);
    tab.hear_other_tabs();
    tab.send(Input::Account(account::Action::Submit(Form::SignOut, Vec::new())));
    assert_eq!(device.games_stored(), 0);
    tab.send(Input::Account(account::Action::Submit(
        Form::SignIn,
        vec!["Ada".into(), "correct horse".into()],
    )));
    assert_eq!(device.games_stored(), 1);
}

#[test]
fn one_tab_polls_for_all_and_a_hidden_one_does_not_poll() {
    let device = Device::default();
    let mut tabs = [signed_in(&device), device.open(""), device.open("")];
    let minutes = |tabs: &mut [Tab]| {
        device.server.requests.set(0);
        for _ in 0..10 {
            tabs[0].pass_time(60_010);
            tabs.iter_mut().for_each(|tab| tab.send(Input::Wake));
        }
        device.server.requests.get()
    };
    assert_eq!(minutes(&mut tabs), 10);
    tabs.iter_mut().for_each(|tab| tab.send(Input::Visible(false)));
    assert_eq!(minutes(&mut tabs), 0);
}

#[test]
fn routes_read_back_as_they_print() {
    for url in [
        "play/pente?vs=bot&level=6&size=19&opening=pro&clock=blitz&seat=2",
        "custom/grid-9?vs=table&bombs=2+2&rocks=random&handicap=-3",
        "new/obstacles?vs=friend&rocks=none",
        "play/obstacles?vs=friend&rocks=a2+i8",
        "analysis?game=classic%2Cx%3Da1%2Bb3+c2+c3&ply=1",
    ] {
        assert_eq!(Route::parse(url).url(), url);
    }
    assert_eq!(
        Route::parse("play/Classic/index.html?VS=x&utm=1").url(),
        "play/classic?vs=bot&level=2"
    );
}

#[test]
fn bad_links_say_what_is_wrong() {
    for (url, text) in [
        ("nowhere", "The link may be mistyped or cut short."),
        ("play/chess", "There is no game called “chess”."),
        (
            "play/classic?vs=bot&level=7",
            "“7” is not a possible value for “level”.",
        ),
        (
            "play/classic?handicap=-128",
            "“-128” is not a possible value for “handicap”.",
        ),
        ("play/ultimate?size=4", "Ultimate does not take the option “size”."),
        (
            "analysis?game=classic+a1+a1",
            "Move 2, “a1”, cannot be played. That spot is taken.",
        ),
    ] {
        let Screen::Message(message) = Device::default().open(url).app.view().screen else {
            panic!("{url} opens")
        };
        assert_eq!(message.text, text);
    }
}

#[test]
fn the_picker_shows_every_mode_and_a_custom_game() {
    let Screen::Modes(shelves) = Device::default().open("modes").app.view().screen else {
        panic!()
    };
    assert_eq!(
        shelves.iter().map(|shelf| shelf.cards.len()).sum::<usize>(),
        MODES.len() + 1
    );
    let Screen::History(history) = Device::default().open("history").app.view().screen else {
        panic!()
    };
    assert!(matches!(history.games, Listing::Nothing(_)));
}

/// A missing message or variable panics in a test build, so walking the screens checks the catalog too.
#[test]
fn pressing_at_random_from_every_route_never_panics() {
    let mut rng = Rng::new(11);
    for path in Route::fixed_paths().into_iter().chain(vec!["account".to_owned(); 10]) {
        let mut tab = Device::default().open(&path);
        for _ in 0..120 {
            if let Some(job) = tab.job.clone() {
                let game: throughline_rules::Game = job.line.parse().unwrap();
                tab.bot_plays(&game.word(*rng.pick(&game.legal_moves()).unwrap()));
            }
            let mut inputs = support::offered_inputs(&tab.app.view());
            inputs.push(if rng.below(4) == 0 {
                Input::OpenSheet(Sheet::Rules)
            } else {
                Input::Wake
            });
            tab.pass_time(rng.below(3_000).into());
            tab.send(rng.pick(&inputs).unwrap().clone());
        }
    }
}

#[test]
fn a_style_reaches_the_bot_survives_a_reload_and_only_the_announcer_speaks() {
    for (style, headline) in [("announcer", "“I win within 2 moves.”"), ("copycat", "Your turn")] {
        let mut tab = Device::default().open(&format!("play/classic?vs=bot&level=4&style={style}"));
        tab.press("a1");
        let mut tab = tab.reloaded();
        let job = tab.job.take().unwrap();
        assert_eq!(job.style.as_deref(), Some(style));
        tab.send(Input::Bot(bot::Reply {
            job: job.id,
            word: Some("b2".into()),
            wins_in: Some(5),
            news: Vec::new(),
        }));
        tab.wait(1_000);
        assert_eq!(tab.play().headline, headline);
        tab.act(Action::Undo);
        assert_eq!(tab.play().headline, "Your turn");
    }
}
