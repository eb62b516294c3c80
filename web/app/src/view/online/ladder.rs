//! A ranked mode: the player's standing, and a page of its ladder.

use throughline_protocol::ladder::{LISTED_DEVIATION, PAGE_ROWS, PLACEMENT_GAMES, Record, SETTLED_DEVIATION, Standing};
use throughline_rules::{MODES, Mode};

use super::{account_note, mode_name, trouble};
use crate::online::answers::key_of;
use crate::online::pages::ladder_call;
use crate::online::{Page, Place, RECORD, words};
use crate::view::page::{Block, Rung, dotted};
use crate::view::{Button, Emblem, Figure, Tile};
use crate::{App, Icon, Input, Route, t};

const DAY_MS: u64 = 24 * 3_600_000;

fn standing(app: &App, mode: &Mode) -> Option<Standing> {
    app.online
        .answers
        .get::<Record>(RECORD)?
        .standings
        .into_iter()
        .find(|standing| standing.mode == mode.key)
}

fn rating(standing: &Standing) -> String {
    words::rating(standing.rating, standing.deviation > SETTLED_DEVIATION)
}

pub(super) fn summary(app: &App, mode: &Mode) -> String {
    match standing(app, mode) {
        Some(own) if own.games >= PLACEMENT_GAMES => dotted([words::rank(own.rating), rating(&own)]),
        own => t!(
            "live-placement",
            games = own.map_or(0, |own| own.games),
            total = PLACEMENT_GAMES
        ),
    }
}

fn own_blocks(own: &Standing) -> Vec<Block> {
    let figure = |id: &str, value: String| Figure { label: t!(id), value };
    let rank = own
        .rank
        .map_or_else(|| t!("number-unknown"), |rank| t!("number", number = rank));
    let figures = vec![
        figure("live-rating", rating(own)),
        figure("live-rank", rank),
        figure("live-games", t!("number", number = own.games)),
    ];
    let is_known = |name: &str| {
        ["champion", "top-ten"].contains(&name) || throughline_protocol::ladder::TIERS.iter().any(|tier| tier.0 == name)
    };
    let titles = own.titles.iter().filter(|title| is_known(&title.name)).map(|title| {
        Tile::new(
            Emblem::Icon(Icon::Trophy),
            t!(&format!("live-tier-{}", title.name)),
            t!("live-season", number = title.season),
        )
    });
    let titles = Some(Vec::from_iter(titles)).filter(|titles| !titles.is_empty());
    [Block::Figures(figures)]
        .into_iter()
        .chain(titles.map(Block::Tiles))
        .collect()
}

pub(super) fn page(app: &App, place: &Place) -> (String, Vec<Block>) {
    let (answers, call) = (&app.online.answers, ladder_call(place));
    let mode = Mode::by_key(&call.mode).unwrap_or(&MODES[0]);
    let play = Tile::new(Emblem::Icon(Icon::Play), t!("live-play-ranked"), summary(app, mode))
        .leading(Page::Ranked.of(mode.key));
    let mut blocks = vec![Block::Hero(play)];
    blocks.extend(standing(app, mode).iter().flat_map(own_blocks));
    let (rungs, result) = (answers.answer(&call), answers.result(&key_of(&call)));
    blocks.extend(
        result
            .and_then(Result::err)
            .into_iter()
            .flat_map(|failure| trouble(failure, rungs.is_some())),
    );
    blocks.extend((rungs.is_none() && result.is_none()).then_some(Block::Loading));
    if let Some(rungs) = rungs {
        let (season, skipped) = (call.season.unwrap_or(rungs.season.number), place.skipped_pages);
        let days = rungs
            .season
            .ends_at
            .saturating_sub(app.online.now.wall)
            .div_ceil(DAY_MS);
        let left = (season == rungs.season.number && days > 0).then(|| t!("live-days-left", days = days));
        blocks.push(Block::Heading(dotted(
            [t!("live-season", number = season)].into_iter().chain(left),
        )));
        let own_tag = answers.get::<Record>(RECORD).map(|record| record.tag);
        let rows = rungs
            .players
            .iter()
            .zip(u64::from(skipped) * u64::from(PAGE_ROWS) + 1..)
            .map(|(player, rank)| Rung {
                rank: t!("number", number = rank),
                avatar: words::avatar(player),
                name: words::name(player),
                tier: words::rank(player.rating.unwrap_or(0)),
                rating: words::rating(player.rating.unwrap_or(0), player.is_provisional),
                is_own: own_tag.as_ref() == Some(&player.tag),
                ..Rung::default()
            });
        blocks.push(if rungs.players.is_empty() {
            Block::Scene("empty", t!("live-ladder-empty"))
        } else {
            Block::Ladder(rows.collect())
        });
        let turn = |label: String, to: Option<(u32, u32)>| {
            let (season, skipped_pages) = to?;
            let season = if season == rungs.season.number { 0 } else { season };
            Some(Button::new(
                label,
                Input::Revise(Route::Online(Place {
                    season,
                    skipped_pages,
                    ..Page::Ladder.of(mode.key)
                })),
            ))
        };
        let other_season = |number: u32| {
            turn(
                t!("live-season", number = number),
                (rungs.first_season..=rungs.season.number)
                    .contains(&number)
                    .then_some((number, 0)),
            )
        };
        let pages = [
            turn(t!("live-higher"), skipped.checked_sub(1).map(|to| (season, to))),
            turn(t!("live-lower"), rungs.has_more.then(|| (season, skipped + 1))),
        ];
        for buttons in [
            pages,
            [season.saturating_sub(1), season.saturating_add(1)].map(other_season),
        ] {
            blocks.extend(
                Some(Vec::from_iter(buttons.into_iter().flatten()))
                    .filter(|all| !all.is_empty())
                    .map(Block::Buttons),
            );
        }
    }
    blocks.push(Block::Text(t!(
        "live-ranked-help",
        games = PLACEMENT_GAMES,
        deviation = LISTED_DEVIATION
    )));
    blocks.extend(account_note(app));
    (mode_name(mode), blocks)
}
