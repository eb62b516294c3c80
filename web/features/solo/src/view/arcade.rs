//! The arcade's page: the daily challenge, the gauntlet, and the way to a run.

use throughline_board::BoardView;
use throughline_core::ui::{Block, Thumbnail, Tile};
use throughline_core::{Context, Icon, Input, SoloGame, t, text};
use throughline_game::view::{challenge_tile, matchup};
use throughline_rules::{Game, Seat};
use throughline_solo::Encounter;
use throughline_solo::arcade::{Challenge, LIVES, Run};

use super::{figure, hearts};
use crate::action::live_gauntlet;
use crate::{Action, Address};

pub(crate) fn picture(encounter: &Encounter) -> Thumbnail {
    Game::new(encounter.setup.clone()).map_or(Thumbnail::Icon(Icon::Play), |game| {
        Thumbnail::Board(BoardView::picture(&game))
    })
}

fn start(solo_game: SoloGame) -> Input {
    Input::from(Action::Start(solo_game))
}

pub(crate) fn page(cx: &Context) -> Vec<Block> {
    let career = &cx.store.career;
    let challenge = Challenge::of(cx.today);
    let encounter = &challenge.encounter;
    let result = career.challenge(cx.today);
    let [near, par] = challenge.targets();
    let twists = [
        Some(t!(if encounter.setup.turn == Seat::One {
            "twist-you-open"
        } else {
            "twist-bot-opens"
        })),
        encounter.pace.map(|_| t!("pace-blitz")),
        (challenge.head_start > 0).then(|| t!("twist-your-marks", marks = challenge.head_start)),
        (challenge.head_start < 0).then(|| t!("twist-bot-marks")),
    ];
    let text = text::dotted([matchup(encounter)].into_iter().chain(twists.into_iter().flatten()));
    let hero = Tile {
        thumbnail: picture(encounter),
        text,
        ..challenge_tile(cx)
    }
    .leading_to(start(SoloGame::Challenge(cx.today)));
    let streak = career.challenge_streak(cx.today);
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
        Block::Stats(vec![
            today,
            figure("challenge-streak", streak.current),
            figure("challenge-best-streak", streak.best),
        ]),
        Block::Column,
        Block::Doors(vec![gauntlet_tile(cx), run_tile(cx)]),
    ]
}

fn gauntlet_tile(cx: &Context) -> Tile {
    let career = &cx.store.career;
    let tile = |text| Tile::new(Thumbnail::Spot("arcade"), t!("gauntlet-title"), text);
    let best = if career.best_gauntlet() > 0 {
        t!("gauntlet-best", wins = career.best_gauntlet())
    } else {
        String::new()
    };
    let live = live_gauntlet(cx).and_then(|gauntlet| Some((gauntlet.encounter()?, gauntlet)));
    let Some((encounter, gauntlet)) = live else {
        return tile(format!("{} {best}", t!("gauntlet-text"))).leading_to(Input::from(Action::PlayGauntlet));
    };
    let text = format!(
        "{} {best}",
        t!(
            "gauntlet-standing",
            wins = t!("gauntlet-wins", wins = gauntlet.wins()),
            game = matchup(&encounter)
        )
    );
    Tile {
        pips: Some(hearts(gauntlet.lives(), LIVES)),
        ..tile(text).leading_to(start(SoloGame::Gauntlet(gauntlet.0)))
    }
}

fn run_tile(cx: &Context) -> Tile {
    let live = cx.store.career.run().map(Run::replay).filter(|run| !run.is_over());
    let text = live.as_ref().map_or_else(
        || t!("run-text"),
        |run| t!("run-standing", floor = run.floors_cleared() + 1),
    );
    let floors = cx.store.career.best_run();
    let text = if floors > 0 {
        format!("{text} {}", t!("run-best", floors = floors))
    } else {
        text
    };
    Tile {
        pips: live.map(|run| hearts(run.hearts, run.most_hearts)),
        ..Tile::new(Thumbnail::Spot("journey"), t!("run-title"), text).leading_to(Address::Run)
    }
}
