//! The puzzles' own page, and Puzzle Rush before and after.

use throughline_board::{BoardView, samples};
use throughline_core::ui::{Block, Button, Meter, Thumbnail, Tile, Tone};
use throughline_core::{Context, Icon, Input, t};
use throughline_game::view::{daily_puzzle_tile, kept_puzzle_card};
use throughline_progress::{Attempt, Career};
use throughline_rules::MODES;
use throughline_solo::puzzle::{Dailies, Listed, Pack, RUSH_MISSES, RUSH_MS};

use super::{figure, icon_tile};
use crate::Address;
use crate::rush::{Rush, StartRush};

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
pub(crate) fn next(pack: &Pack, career: &Career, shelf: &str, last: &str) -> Option<Address> {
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
    listed.map(|listed| Address::Puzzle {
        id: listed.id.clone(),
        shelf: shelf.to_owned(),
    })
}

pub(crate) fn after_skipping(pack: &Pack, career: &Career, shelf: &str, skipped: &str) -> Option<Address> {
    if shelf == FAILED {
        return next(pack, career, shelf, skipped);
    }
    let listed = pack.following(career, skipped, |listed| is_on(shelf, listed))?;
    Some(Address::Puzzle {
        id: listed.id.clone(),
        shelf: shelf.to_owned(),
    })
}

pub(crate) fn page(cx: &Context) -> Option<Vec<Block>> {
    let pack = cx.content.get::<Pack>()?;
    let career = &cx.store.career;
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
    .leading_to(Address::Rush);
    let failed = next(pack, career, FAILED, "").map(|place| {
        icon_tile(
            Icon::Restart,
            t!("puzzles-failed"),
            t!("puzzles-failed-text", count = pack.failed(career).count()),
        )
        .leading_to(place)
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
                Thumbnail::Board(samples::sample(mode)),
                t!(&format!("mode-{}", mode.key)),
                String::new(),
            ),
        )
    });
    let kept = cx
        .store
        .overview
        .iter()
        .flat_map(|overview| &overview.puzzles)
        .filter_map(kept_puzzle_card);
    let kept = Vec::from_iter(
        kept.map(|card| Tile::new(Thumbnail::Board(card.board), card.title, card.text).leading_to(card.input)),
    );
    let picture = cx
        .content
        .get::<Dailies>()?
        .on(cx.today)
        .map(|puzzle| Thumbnail::Board(BoardView::picture(&puzzle.game)));
    Some(vec![
        Block::Hero(shelf_tile(
            "",
            icon_tile(Icon::Puzzle, t!("puzzles-solve"), t!("puzzles-solve-text")),
        )?),
        Block::Tiles(
            [
                Tile {
                    thumbnail: picture?,
                    ..daily_puzzle_tile(cx)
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

pub(crate) fn rush(cx: &Context, last: Option<&Rush>) -> Vec<Block> {
    let best = cx.store.career.best_rush();
    let start = Button::new(
        t!(if last.is_some() { "rush-again" } else { "rush-start" }),
        Input::from(StartRush),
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
    let retry = cx
        .content
        .get::<Pack>()
        .and_then(|pack| next(pack, &cx.store.career, FAILED, ""))
        .filter(|_| last.is_some());
    let retry = retry.map(|place| Button::new(t!("puzzles-failed"), Input::from(place)));
    vec![
        Block::Status(status, None),
        Block::Stats(scores.chain([figure("solo-best", best)]).collect()),
        Block::Text(t!("rush-text", seconds = RUSH_MS / 1000, misses = RUSH_MISSES)),
        Block::Buttons(
            [start.icon(Icon::Rush).tone(Tone::Primary)]
                .into_iter()
                .chain(retry)
                .collect(),
        ),
    ]
}
