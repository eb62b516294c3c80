//! A player's page.

use throughline_board::BoardView;
use throughline_core::ui::{Block, Button, LineChart, RecordRow, RecordTable, Stat, Thumbnail, Tile, Tone};
use throughline_core::{Icon, Input, Route, t, text};
use throughline_game::names;
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::ModeKey;
use throughline_protocol::ladder::SETTLED_DEVIATION;
use throughline_protocol::live::{Finished, Player};
use throughline_protocol::player_page::{PlayerPage, RatingHistory, Score};
use throughline_protocol::social::{PlayerRef, Relationship, RelationshipChange};
use throughline_rules::Mode;

use super::forms::choice;
use super::friends::{tie_to, wish};
use super::{PlayerHead, RatingChart, ViewContext, account_note, error, mode_name, name_of, section};
use crate::answers::key_of;
use crate::{Address, OnlineSheet, Page, labels};

/// A chart's scale begins and ends at multiples of this.
const SCALE_STEP: u32 = 50;

pub(crate) fn page(cx: &ViewContext, address: &Address) -> (String, Vec<Block>) {
    let call = api::ReadPlayer {
        tag: address.id.as_str().into(),
    };
    let page = match (
        cx.online.answers.answer(&call),
        cx.online.answers.result(&key_of(&call)),
    ) {
        (_, Some(Err(ClientError::Refused(ApiError::NotFound)))) => {
            return (t!("player-page"), vec![Block::Scene("lost", t!("player-missing"))]);
        }
        (None, Some(Err(failure))) => return (t!("player-page"), error(failure, false).into()),
        (None, _) => return (t!("player-page"), vec![Block::Loading]),
        (Some(page), _) => page,
    };
    let mut blocks = vec![head(cx, &page)];
    blocks.extend((!page.is_own).then(|| Block::Buttons(buttons(cx, &page.player))));
    blocks.extend(ratings(&page, address));
    if page.records.is_empty() {
        blocks.push(Block::Scene("empty", t!("player-no-games")));
    } else {
        blocks.extend([
            Block::Heading(t!("records-title")),
            Block::Records(records(&page.records)),
        ]);
    }
    blocks.extend(section(
        "player-recent",
        page.games.iter().map(|game| recent(game, cx.step.now.wall)).collect(),
    ));
    blocks.extend(account_note(cx));
    (labels::name(&page.player), blocks)
}

fn head(cx: &ViewContext, page: &PlayerPage) -> Block {
    let games: u32 = page.records.iter().map(|(_, score)| score.games()).sum();
    let Score { won, drawn, lost } = page.against;
    let between = match page.against.games() {
        _ if page.is_own => t!("player-own"),
        0 => t!("player-never-met"),
        _ => t!("player-score", won = won, drawn = drawn, lost = lost),
    };
    let tie = match tie_to(cx, &page.player.tag) {
        Relationship::Friend => Some(t!("player-friend")),
        Relationship::Asked => Some(t!("friend-asked")),
        Relationship::Blocked => Some(t!("friends-blocked")),
        Relationship::Stranger | Relationship::Asking => None,
    };
    let lines = vec![
        between,
        text::dotted([t!("player-games", count = games)].into_iter().chain(tie)),
    ];
    Block::custom(PlayerHead {
        avatar: labels::avatar(&page.player),
        lines,
    })
}

fn buttons(cx: &ViewContext, player: &Player) -> Vec<Button> {
    let whom = || PlayerRef::Tag(player.tag.clone());
    let more = Button::new(t!("action-more"), Input::open_sheet(OnlineSheet::Player(whom()))).icon(Icon::More);
    let second = match tie_to(cx, &player.tag) {
        Relationship::Blocked => return vec![wish("friend-unblock", whom(), RelationshipChange::Part), more],
        Relationship::Stranger => wish("friend-add", whom(), RelationshipChange::Befriend).icon(Icon::Friends),
        Relationship::Asking => wish("friend-accept", whom(), RelationshipChange::Befriend).icon(Icon::Friends),
        Relationship::Asked => wish("friend-withdraw", whom(), RelationshipChange::Part),
        Relationship::Friend => Button::new(t!("chat"), Input::from(Page::Chat.of(&player.tag))).icon(Icon::Comment),
    };
    let challenge = Address {
        player: player.tag.clone(),
        ..Page::Room.of("")
    };
    vec![
        Button::new(t!("friend-challenge"), Input::from(challenge))
            .icon(Icon::Fight)
            .tone(Tone::Primary),
        second,
        more,
    ]
}

fn mode_label(key: &ModeKey) -> String {
    Mode::by_key(key).map(mode_name).unwrap_or_default()
}

fn ratings(page: &PlayerPage, address: &Address) -> Vec<Block> {
    let chosen = page.ratings.iter().find(|own| own.standing.mode == *address.choice);
    let Some(shown) = chosen.or(page.ratings.iter().max_by_key(|own| own.points.len())) else {
        return Vec::new();
    };
    let rating = |own: &RatingHistory| labels::rating(own.standing.rating, own.standing.deviation > SETTLED_DEVIATION);
    let chip = |own: &RatingHistory| {
        let address = Address {
            choice: own.standing.mode.to_string(),
            ..address.clone()
        };
        choice(mode_label(&own.standing.mode), address, own == shown).detail(rating(own))
    };
    let rank = shown
        .standing
        .rank
        .map_or_else(|| t!("number-unknown"), |rank| t!("number", number = rank));
    let best = shown
        .points
        .iter()
        .map(|&(_, rating)| rating)
        .max()
        .unwrap_or(shown.standing.rating);
    let figures = [
        (labels::rank(shown.standing.rating), rating(shown)),
        (t!("live-rank"), rank),
        (t!("player-best"), t!("number", number = best)),
    ];
    let mut blocks = vec![
        Block::Heading(t!("player-ratings")),
        Block::Chips(t!("player-ratings"), page.ratings.iter().map(chip).collect()),
        Block::Stats(figures.map(|(label, value)| Stat { label, value }).into()),
    ];
    blocks.extend(chart(&shown.points).map(Block::custom));
    blocks
}

fn chart(points: &[(u64, u32)]) -> Option<RatingChart> {
    let (first, last) = (*points.first()?, *points.last()?);
    let line = LineChart::new(t!("player-chart", first = first.1, last = last.1), points, SCALE_STEP)?;
    Some(RatingChart {
        line,
        span: [first.0, last.0],
    })
}

fn records(records: &[(ModeKey, Score)]) -> RecordTable {
    let row = |(mode, score): &(ModeKey, Score)| RecordRow {
        name: mode_label(mode),
        counts: [score.games(), score.won, score.drawn, score.lost].map(|count| t!("number", number = count)),
    };
    RecordTable {
        caption: None,
        corner: t!("records-mode"),
        columns: ["figure-games", "verdict-won", "verdict-drawn", "verdict-lost"].map(|id| t!(id)),
        rows: records.iter().map(row).collect(),
    }
}

fn recent(
    Finished {
        game,
        seat,
        opponent,
        at,
        ..
    }: &Finished,
    now: u64,
) -> Tile {
    let id = match game.outcome().and_then(|outcome| outcome.winner) {
        None => "player-drew",
        Some(winner) if winner == *seat => "player-beat",
        Some(_) => "player-lost-to",
    };
    let age = t!("time-ago", span = labels::span(now.saturating_sub(*at)));
    let text = text::dotted([names::mode_name(game.setup()), age]);
    Tile::new(
        Thumbnail::Board(BoardView::picture(game)),
        t!(id, name = name_of(Some(opponent))),
        text,
    )
    .leading_to(Route::review(game))
}
