//! Addresses, and the chunks behind them.

use throughline_core::ui::Placeholder;
use throughline_core::{Input, MatchOptions, Route};
use throughline_game::{GameAction, GameSheet};
use throughline_harness::{Device, offered_inputs};
use throughline_rules::Rng;
use throughline_shell::{ShellAction, routes};

#[test]
fn a_games_options_read_back_as_they_print() {
    let reprinted = |url: &str| Route::play(&MatchOptions::of_route(&Route::new(url)).unwrap());
    for url in [
        "play/pente?vs=bot&level=6&size=19&opening=pro&clock=blitz&seat=2",
        "play/grid-9?vs=table&bombs=2+2&rocks=random&handicap=-3",
        "play/obstacles?vs=friend&rocks=none",
        "play/obstacles?vs=friend&rocks=a2+i8",
    ] {
        assert_eq!(reprinted(url).url(), url);
    }
    assert_eq!(
        reprinted("play/Classic/index.html?VS=x&utm=1").url(),
        "play/classic?vs=bot&level=2"
    );
}

#[test]
fn every_path_of_the_route_table_opens_a_screen() {
    for path in routes::fixed_paths() {
        let view = Device::default().open(&path).app.view();
        assert!(
            view.screen.name != "waiting" && !view.title.contains("no such page"),
            "{path}"
        );
    }
}

#[test]
fn a_first_game_needs_no_chunk_and_each_is_fetched_once() {
    let mut tab = Device::default().open("");
    for url in ["modes", "new/classic", "play/classic"] {
        tab.visit(url);
    }
    assert_eq!(tab.chunks, [""; 0]);
    for url in ["journey", "profile", "puzzles", "account"] {
        tab.visit(url);
    }
    assert_eq!(tab.chunks, ["solo", "account"]);
}

#[test]
fn a_chunk_that_cannot_be_fetched_is_tried_again_and_nothing_is_lost() {
    let mut tab = Device::default().open("play/classic?vs=friend");
    tab.press("a1 b2");
    tab.device.has_files.set(false);
    tab.visit("import");
    tab.drop_files(&[("game.txt", b"4453")]);
    assert_eq!(tab.screen::<Placeholder>().title, "This part could not be downloaded");
    assert_eq!(tab.device.open("play/classic?vs=friend").words(), "a1 b2");
    tab.device.has_files.set(true);
    tab.act(ShellAction::FetchAgain);
    assert!(tab.url().starts_with("analysis?game=connect-four+4+4+5+3&study="));
}

#[test]
fn leaving_a_screen_cancels_its_job_and_its_messages_then_do_nothing() {
    let mut tab = Device::default().open("play/classic?vs=bot&seat=2");
    assert!(tab.job.is_some());
    tab.visit("settings");
    let draws = tab.draws;
    tab.act(GameAction::Resign);
    assert_eq!((&tab.job, tab.draws, tab.device.games_stored()), (&None, draws, 0));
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
        let message = Device::default().open(url).screen::<Placeholder>();
        assert_eq!(message.text, text);
    }
}

/// A missing message or variable panics in a test build, so walking the screens checks the catalog too.
#[test]
fn pressing_at_random_from_every_route_never_panics() {
    let mut rng = Rng::new(11);
    for path in routes::fixed_paths().into_iter().chain(vec!["account".to_owned(); 10]) {
        let mut tab = Device::default().open(&path);
        for _ in 0..120 {
            if let Some(job) = tab.job.clone() {
                let game: throughline_rules::Game = job.line.parse().unwrap();
                tab.bot_plays(&game.word(*rng.pick(&game.legal_moves()).unwrap()));
            }
            let mut inputs = offered_inputs(&tab.app.view());
            inputs.push(Input::open_sheet(GameSheet::Rules));
            tab.wait(rng.below(3_000).into());
            tab.send(rng.pick(&inputs).unwrap().clone());
        }
    }
}
