//! A ranked mode: the player's standing, and a page of its ladder.

use throughline_core::ui::{Block, Button, Stat, Thumbnail, Tile};
use throughline_core::{Icon, Input, Route, t, text};
use throughline_game::names;
use throughline_protocol::ladder::{LISTED_DEVIATION, PAGE_ROWS, PLACEMENT_GAMES, SETTLED_DEVIATION, Standing};
use throughline_protocol::live::public_setup;
use throughline_rules::{MODES, Mode, Opening};

use super::{PlayerRow, ViewContext, account_note, error, mode_name};
use crate::answers::key_of;
use crate::view::blocks::player_list;
use crate::{Address, Page, labels};

const DAY_MS: u64 = 24 * 3_600_000;

fn standing(cx: &ViewContext, mode: &Mode) -> Option<Standing> {
    cx.online
        .record()?
        .standings
        .into_iter()
        .find(|standing| standing.mode == mode.key)
}

fn rating(standing: &Standing) -> String {
    labels::rating(standing.rating, standing.deviation > SETTLED_DEVIATION)
}

pub(crate) fn summary(cx: &ViewContext, mode: &Mode) -> String {
    match standing(cx, mode) {
        Some(own) if own.games >= PLACEMENT_GAMES => text::dotted([labels::rank(own.rating), rating(&own)]),
        own => t!(
            "live-placement",
            games = own.map_or(0, |own| own.games),
            total = PLACEMENT_GAMES
        ),
    }
}

fn own_blocks(own: &Standing) -> Vec<Block> {
    let figure = |id: &str, value: String| Stat { label: t!(id), value };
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
            Thumbnail::Icon(Icon::Trophy),
            t!(&format!("live-tier-{}", title.name)),
            t!("live-season", number = title.season),
        )
    });
    let titles = Some(Vec::from_iter(titles)).filter(|titles| !titles.is_empty());
    [Block::Stats(figures)]
        .into_iter()
        .chain(titles.map(Block::Tiles))
        .collect()
}

pub(crate) fn page(cx: &ViewContext, address: &Address) -> (String, Vec<Block>) {
    let answers = &cx.online.answers;
    let call = address.ladder_call();
    let mode = Mode::by_key(&call.mode).unwrap_or(&MODES[0]);
    let play = Tile::new(Thumbnail::Icon(Icon::Play), t!("live-play-ranked"), summary(cx, mode))
        .leading_to(Page::Ranked.of(mode.key));
    let mut blocks = vec![Block::Hero(play)];
    let opening = public_setup(mode, true).opening;
    if opening != Opening::Free {
        let (name, rule) = (names::opening_name(opening), names::opening_rule(opening));
        blocks.push(Block::Text(t!("live-ranked-opening", opening = name, rule = rule)));
    }
    blocks.extend(standing(cx, mode).iter().flat_map(own_blocks));
    let rungs = answers.answer(&call);
    let result = answers.result(&key_of(&call));
    blocks.extend(
        result
            .and_then(Result::err)
            .into_iter()
            .flat_map(|failure| error(failure, rungs.is_some())),
    );
    blocks.extend((rungs.is_none() && result.is_none()).then_some(Block::Loading));
    if let Some(rungs) = rungs {
        let season = call.season.unwrap_or(rungs.season.number);
        let skipped = address.skipped_pages;
        let days = rungs.season.ends_at.saturating_sub(cx.step.now.wall).div_ceil(DAY_MS);
        let left = (season == rungs.season.number && days > 0).then(|| t!("live-days-left", days = days));
        blocks.push(Block::Heading(text::dotted(
            [t!("live-season", number = season)].into_iter().chain(left),
        )));
        let own_tag = cx.online.record().map(|record| record.tag);
        let rows = rungs
            .players
            .iter()
            .zip(u64::from(skipped) * u64::from(PAGE_ROWS) + 1..)
            .map(|(player, rank)| PlayerRow {
                rank: t!("number", number = rank),

                tier: labels::rank(player.rating.unwrap_or(0)),
                rating: labels::rating(player.rating.unwrap_or(0), player.is_provisional),
                is_own: own_tag.as_ref() == Some(&player.tag),
                ..PlayerRow::of(player)
            });
        blocks.push(if rungs.players.is_empty() {
            Block::Scene("empty", t!("live-ladder-empty"))
        } else {
            player_list(rows.collect())
        });
        let turn = |label: String, to: Option<(u32, u32)>| {
            let (season, skipped_pages) = to?;
            let season = if season == rungs.season.number { 0 } else { season };
            Some(Button::new(
                label,
                Input::Replace(Route::from(Address {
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
    blocks.extend(account_note(cx));
    (mode_name(mode), blocks)
}
