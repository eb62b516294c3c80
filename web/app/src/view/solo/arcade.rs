//! The arcade's page: the daily challenge, the gauntlet, and the way to a run.

use throughline_rules::{Game, Seat};
use throughline_solo::Bout;
use throughline_solo::arcade::{Challenge, LIVES, Run};

use super::{Block, dotted, figure, hearts, icon_tile, stars};
use crate::solo::{Action, Place, Quest};
use crate::view::board::BoardView;
use crate::view::{Emblem, Tile, names};
use crate::{App, Icon, Input, t};

pub(super) fn matchup(bout: &Bout) -> String {
    let opponent = t!("versus-bot", level = names::level_name(bout.level));
    t!(
        "game-summary",
        mode = t!(&format!("mode-{}", bout.setup.mode.key)),
        opponent = opponent
    )
}

pub(super) fn picture(bout: &Bout) -> Emblem {
    Game::new(bout.setup.clone()).map_or(Emblem::Icon(Icon::Play), |game| {
        Emblem::Board(BoardView::picture(&game))
    })
}

/// For the home screen, which has only the main catalog.
pub(in crate::view) fn challenge_tile(app: &App) -> Tile {
    let result = app.saving.career.challenge(app.today);
    let tile = icon_tile(
        Icon::Calendar,
        t!("challenge-title"),
        matchup(&Challenge::of(app.today).bout),
    );
    Tile {
        is_done: result.is_some(),
        pips: result.map(|(_, earned)| stars(earned)),
        ..tile.leading(Place::Arcade)
    }
}

fn start(quest: Quest) -> Input {
    Input::Solo(Action::Start(quest))
}

pub(super) fn page(app: &App) -> Vec<Block> {
    let (career, challenge) = (&app.saving.career, Challenge::of(app.today));
    let (bout, result, [near, par]) = (&challenge.bout, career.challenge(app.today), challenge.targets());
    let twists = [
        Some(t!(if bout.setup.turn == Seat::One {
            "twist-you-open"
        } else {
            "twist-bot-opens"
        })),
        bout.pace.map(|_| t!("pace-blitz")),
        (challenge.head_start > 0).then(|| t!("twist-your-marks", marks = challenge.head_start)),
        (challenge.head_start < 0).then(|| t!("twist-bot-marks")),
    ];
    let text = dotted([matchup(bout)].into_iter().chain(twists.into_iter().flatten()));
    let hero = Tile {
        emblem: picture(bout),
        text,
        ..challenge_tile(app)
    }
    .leading(start(Quest::Challenge(app.today)));
    let streak = career.challenge_streak(app.today);
    let today = result.map_or_else(
        || figure("challenge-par", par),
        |(score, _)| figure("challenge-today", score),
    );
    vec![
        Block::Hero(hero),
        Block::Text(if result.is_some() {
            t!("challenge-counted")
        } else {
            t!("challenge-text", near = near, par = par)
        }),
        Block::Figures(vec![
            today,
            figure("challenge-streak", streak.current),
            figure("challenge-best-streak", streak.best),
        ]),
        Block::Tiles(vec![gauntlet_tile(app), run_tile(app)]),
    ]
}

fn gauntlet_tile(app: &App) -> Tile {
    let (career, tile) = (&app.saving.career, |text| {
        icon_tile(Icon::Fight, t!("gauntlet-title"), text)
    });
    let best = if career.best_gauntlet() > 0 {
        t!("gauntlet-best", wins = career.best_gauntlet())
    } else {
        String::new()
    };
    let live = app
        .live_gauntlet()
        .and_then(|gauntlet| Some((gauntlet.bout()?, gauntlet)));
    let Some((bout, gauntlet)) = live else {
        return tile(format!("{} {best}", t!("gauntlet-text"))).leading(Input::Solo(Action::PlayGauntlet));
    };
    let text = format!(
        "{} {best}",
        t!(
            "gauntlet-standing",
            wins = t!("gauntlet-wins", wins = gauntlet.wins()),
            game = matchup(&bout)
        )
    );
    Tile {
        pips: Some(hearts(gauntlet.lives(), LIVES)),
        ..tile(text).leading(start(Quest::Gauntlet(gauntlet.0)))
    }
}

fn run_tile(app: &App) -> Tile {
    let live = app.saving.career.run().map(Run::replay).filter(|run| !run.is_over());
    let text = live.as_ref().map_or_else(
        || t!("run-text"),
        |run| t!("run-standing", floor = run.floors_cleared() + 1),
    );
    let floors = app.saving.career.best_run();
    let text = if floors > 0 {
        format!("{text} {}", t!("run-best", floors = floors))
    } else {
        text
    };
    Tile {
        pips: live.map(|run| hearts(run.hearts, run.most_hearts)),
        ..icon_tile(Icon::Climb, t!("run-title"), text).leading(Place::Run)
    }
}
