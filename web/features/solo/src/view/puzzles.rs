//! The puzzles' own page, and Puzzle Rush before and after.

use throughline_board::{BoardView, samples};
use throughline_core::ui::{Block, Button, Meter, Thumbnail, Tile, Tone};
use throughline_core::{Context, Icon, Input, t};
use throughline_game::view::{daily_puzzle_tile, kept_puzzle_card};
use throughline_progress::{Attempt, Career};
use throughline_rules::MODES;
use throughline_solo::puzzle::{Listed, Pack, RUSH_MISSES, RUSH_MS};
use throughline_solo::{Dailies, Theme};

use super::{calendar, figure, icon_tile};
use crate::Address;
use crate::rush::{Rush, StartRush};
use crate::shelves::{FAILED, address, is_on, next};

/// The pack as it stands for one player.
struct Standing<'a> {
    pack: &'a Pack,
    career: &'a Career,
    rating: u32,
}

impl Standing<'_> {
    fn next(&self, shelf: &str) -> Option<&Listed> {
        self.pack.next(self.career, self.rating, |listed| is_on(shelf, listed))
    }

    /// Without a picture of its own, it shows the puzzle that it leads to. `None` for a shelf that holds nothing.
    fn tile(&self, shelf: &str, picture: Option<Thumbnail>, title: String, text: String) -> Option<Tile> {
        let all = Vec::from_iter(self.pack.0.iter().filter(|listed| is_on(shelf, listed)));
        let solved = all
            .iter()
            .filter(|listed| self.career.attempt(&listed.id) > Some(Attempt::Missed))
            .count();
        let next = self.next(shelf);
        let shown = next.unwrap_or(all.first()?);
        let picture = picture.or_else(|| Some(Thumbnail::Board(BoardView::picture(&shown.open()?.game))))?;
        Some(Tile {
            input: next.map(|listed| address(listed, shelf).into()),
            meter: Some(Meter::new(solved as u32, all.len() as u32)),
            is_done: solved == all.len(),
            ..Tile::new(picture, title, text)
        })
    }
}

fn daily_tiles(cx: &Context, dailies: &Dailies) -> Option<Vec<Tile>> {
    let tile = |is_hard| {
        let puzzle = dailies.of_level(cx.today, is_hard)?;
        let (is_done, _) = dailies.standing(&cx.store.career, cx.today, is_hard);
        Some(Tile {
            thumbnail: Thumbnail::Board(BoardView::picture(&puzzle.game)),
            text: if is_done {
                t!("daily-solved")
            } else {
                t!("puzzle-win-in", moves = puzzle.moves())
            },
            is_done,
            ..daily_puzzle_tile(is_hard, cx)
        })
    };
    [false, true].into_iter().map(tile).collect()
}

fn kept_puzzles(cx: &Context) -> Block {
    let kept = cx
        .store
        .overview
        .iter()
        .flat_map(|overview| &overview.puzzles)
        .filter_map(kept_puzzle_card);
    let kept = Vec::from_iter(
        kept.map(|card| Tile::new(Thumbnail::Board(card.board), card.title, card.text).leading_to(card.input)),
    );
    if kept.is_empty() {
        Block::Text(t!("puzzles-none-kept"))
    } else {
        Block::Tiles(kept)
    }
}

pub(crate) fn page(cx: &Context) -> Option<Vec<Block>> {
    let (pack, dailies) = (cx.content.get::<Pack>()?, cx.content.get::<Dailies>()?);
    let career = &cx.store.career;
    let standing = Standing {
        pack,
        career,
        rating: pack.rating_of(career),
    };
    let about = t!("puzzles-solve-text", rating = standing.rating);
    let rush = icon_tile(
        Icon::Rush,
        t!("rush-title"),
        t!("rush-summary", best = career.best_rush()),
    );
    let failed = next(pack, career, FAILED, "").map(|place| {
        let text = t!("puzzles-failed-text", count = pack.failed(career).count());
        icon_tile(Icon::Restart, t!("puzzles-failed"), text).leading_to(place)
    });
    let of_theme = |theme: Theme| {
        let id = format!("theme-{}", theme.word());
        standing.tile(theme.word(), None, t!(&id), t!(&format!("{id}-text")))
    };
    let of_length = |moves: u32| {
        let shelf = moves.to_string();
        Button::new(
            t!("puzzle-win-in", moves = moves),
            standing.next(&shelf).map(|listed| address(listed, &shelf).into()),
        )
    };
    let by_mode = MODES.iter().filter_map(|mode| {
        let picture = Thumbnail::Board(samples::sample(mode));
        standing.tile(
            mode.key,
            Some(picture),
            t!(&format!("mode-{}", mode.key)),
            String::new(),
        )
    });
    Some(vec![
        Block::Hero(standing.tile("", None, t!("puzzles-solve"), about)?),
        Block::Heading(t!("daily-heading")),
        Block::Doors(daily_tiles(cx, dailies)?),
        Block::custom(calendar::view(cx, dailies)),
        Block::Tiles([rush.leading_to(Address::Rush)].into_iter().chain(failed).collect()),
        Block::Column,
        Block::Heading(t!("puzzles-by-theme")),
        Block::Tiles(Theme::ALL.into_iter().filter_map(of_theme).collect()),
        Block::Heading(t!("puzzles-by-length")),
        Block::Chips(t!("puzzles-by-length"), (1..=6).map(of_length).collect()),
        Block::Heading(t!("records-title")),
        Block::Tiles(by_mode.collect()),
        Block::Heading(t!("history-puzzles")),
        kept_puzzles(cx),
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
