//! The puzzles' own page, and Puzzle Rush before and after.

use throughline_progress::{Attempt, Career};
use throughline_rules::MODES;
use throughline_solo::puzzle::{Listed, Pack, RUSH_MISSES, RUSH_MS};

use super::{Block, dotted, figure, icon_tile};
use crate::solo::{Action, Place};
use crate::view::board::BoardView;
use crate::view::{Button, Emblem, Meter, Tile, Tone, history, modes};
use crate::{App, Icon, Input, t};

const FAILED: &str = "failed";
/// How far a clean solution raises the rating that is aimed at, and how far each failure still to be mended lowers it.
const CLIMB: u32 = 15;
const EASE: u32 = 30;

/// A shelf is a mode's key, a number of moves, or empty for the whole pack.
fn is_on(shelf: &str, listed: &Listed) -> bool {
    shelf.is_empty() || shelf == listed.mode.key || shelf.parse() == Ok(listed.moves)
}

fn is_solved(career: &Career, listed: &Listed) -> bool {
    career.attempt(&listed.id) > Some(Attempt::Missed)
}

/// The puzzle to play now from a shelf, other than the one just played.
pub(super) fn next(pack: &Pack, career: &Career, shelf: &str, last: &str) -> Option<Place> {
    let listed = if shelf == FAILED {
        let failed = Vec::from_iter(pack.failed(career));
        let after = failed
            .iter()
            .position(|listed| listed.id == last)
            .map_or(0, |place| place + 1);
        failed
            .iter()
            .cycle()
            .skip(after)
            .take(failed.len())
            .find(|listed| listed.id != last)
            .copied()
    } else {
        let hardest = pack
            .0
            .iter()
            .rfind(|listed| is_on(shelf, listed) && career.attempt(&listed.id) == Some(Attempt::Clean));
        let failures = pack.failed(career).filter(|listed| is_on(shelf, listed)).count() as u32;
        let aim = hardest
            .map_or(0, |listed| listed.rating + CLIMB)
            .saturating_sub(EASE * failures);
        let from = |least: u32| {
            pack.next(career, |listed| {
                is_on(shelf, listed) && listed.rating >= least && listed.id != last
            })
        };
        from(aim).or_else(|| from(0))
    };
    listed.map(|listed| Place::Puzzle {
        id: listed.id.clone(),
        shelf: shelf.to_owned(),
    })
}

pub(super) fn after_skipping(pack: &Pack, career: &Career, shelf: &str, skipped: &str) -> Option<Place> {
    if shelf == FAILED {
        return next(pack, career, shelf, skipped);
    }
    let listed = pack.following(career, skipped, |listed| is_on(shelf, listed))?;
    Some(Place::Puzzle {
        id: listed.id.clone(),
        shelf: shelf.to_owned(),
    })
}

pub(in crate::view) fn daily_tile(app: &App) -> Tile {
    let (career, today) = (&app.saving.career, app.today);
    let (is_done, streak) = (career.daily(today).0, career.daily_streak(today).current);
    let state = t!(if is_done { "daily-solved" } else { "daily-waiting" });
    let text = dotted(
        [state]
            .into_iter()
            .chain((streak > 0).then(|| t!("solo-streak", days = streak))),
    );
    Tile {
        is_done,
        ..icon_tile(Icon::Puzzle, t!("daily-title"), text).leading(Place::Daily)
    }
}

pub(super) fn page(app: &App) -> Option<Vec<Block>> {
    let (pack, career) = (app.solo.library.pack.as_ref()?, &app.saving.career);
    let shelf_tile = |shelf: &str, tile: Tile| {
        let all = Vec::from_iter(pack.0.iter().filter(|listed| is_on(shelf, listed)));
        let solved = all.iter().filter(|listed| is_solved(career, listed)).count();
        let input = next(pack, career, shelf, "").map(Input::from);
        let meter = Some(Meter::new(solved as u32, all.len() as u32));
        (!all.is_empty()).then_some(Tile {
            input,
            meter,
            is_done: solved == all.len(),
            ..tile
        })
    };
    let rush = icon_tile(
        Icon::Rush,
        t!("rush-title"),
        t!("rush-summary", best = career.best_rush()),
    )
    .leading(Place::Rush);
    let failed = next(pack, career, FAILED, "").map(|place| {
        icon_tile(
            Icon::Restart,
            t!("puzzles-failed"),
            t!("puzzles-failed-text", count = pack.failed(career).count()),
        )
        .leading(place)
    });
    let length = |moves: u32| {
        Button::new(
            t!("puzzle-win-in", moves = moves),
            next(pack, career, &moves.to_string(), "").map(Input::from),
        )
    };
    let by_mode = MODES.iter().filter_map(|mode| {
        shelf_tile(
            mode.key,
            Tile::new(
                Emblem::Board(modes::sample(mode)),
                t!(&format!("mode-{}", mode.key)),
                String::new(),
            ),
        )
    });
    let kept = app
        .saving
        .overview
        .iter()
        .flat_map(|overview| &overview.puzzles)
        .filter_map(history::puzzle);
    let kept = Vec::from_iter(
        kept.map(|card| Tile::new(Emblem::Board(card.board), card.title, card.text).leading(card.input)),
    );
    let picture = app
        .solo
        .library
        .dailies
        .as_ref()?
        .on(app.today)
        .map(|puzzle| Emblem::Board(BoardView::picture(&puzzle.game)));
    Some(vec![
        Block::Hero(shelf_tile(
            "",
            icon_tile(Icon::Puzzle, t!("puzzles-solve"), t!("puzzles-solve-text")),
        )?),
        Block::Tiles(
            [
                Tile {
                    emblem: picture?,
                    ..daily_tile(app)
                },
                rush,
            ]
            .into_iter()
            .chain(failed)
            .collect(),
        ),
        Block::Heading(t!("puzzles-by-length")),
        Block::Chips(t!("puzzles-by-length"), (1..=6).map(length).collect()),
        Block::Heading(t!("records-title")),
        Block::Tiles(by_mode.collect()),
        Block::Heading(t!("history-puzzles")),
        if kept.is_empty() {
            Block::Text(t!("puzzles-none-kept"))
        } else {
            Block::Tiles(kept)
        },
    ])
}

pub(super) fn rush(app: &App) -> Vec<Block> {
    let (last, best) = (
        app.solo.sitting.as_ref().and_then(|sitting| sitting.rush.as_ref()),
        app.saving.career.best_rush(),
    );
    let start = Button::new(
        t!(if last.is_some() { "rush-again" } else { "rush-start" }),
        Input::Solo(Action::StartRush),
    );
    let status = last.map_or_else(
        || t!("rush-ready"),
        |rush| {
            t!(if rush.score > rush.best {
                "rush-record"
            } else if rush.misses < RUSH_MISSES {
                "rush-time"
            } else {
                "rush-out"
            })
        },
    );
    let scores = last
        .into_iter()
        .flat_map(|rush| [figure("rush-solved", rush.score), figure("rush-missed", rush.misses)]);
    let retry = app
        .solo
        .library
        .pack
        .as_ref()
        .and_then(|pack| next(pack, &app.saving.career, FAILED, ""))
        .filter(|_| last.is_some());
    let retry = retry.map(|place| Button::new(t!("puzzles-failed"), Input::from(place)));
    vec![
        Block::Status(status, None),
        Block::Figures(scores.chain([figure("solo-best", best)]).collect()),
        Block::Text(t!("rush-text", seconds = RUSH_MS / 1000, misses = RUSH_MISSES)),
        Block::Buttons(
            [start.icon(Icon::Rush).tone(Tone::Primary)]
                .into_iter()
                .chain(retry)
                .collect(),
        ),
    ]
}
