//! The coming arenas, and one arena or bracket.

use throughline_board::samples;
use throughline_core::ui::{Block, Button, CodesView, Thumbnail, Tile, Tone};
use throughline_core::{Icon, Input, Route, Shared, t, text};
use throughline_protocol::live::Player;
use throughline_protocol::tournament::{EntryAction, Meeting, OwnEntry, Row, Stage, Standings, Summary};
use throughline_protocol::{api, qr};
use throughline_rules::Mode;

use super::{PlayerRow, ViewContext, account_note, code_entry, error, hub, mode_name, name_of, section};
use crate::answers::key_of;
use crate::connection::Connection;
use crate::view::blocks::player_list;
use crate::{Action, EntryKind, Page, labels};

/// How many of a player's latest games show their points.
const SHEET_GAMES: usize = 12;

fn when(summary: &Summary, now: u64) -> String {
    match now {
        now if now < summary.starts_at => t!("arena-begins", span = labels::span(summary.starts_at - now)),
        now if now < summary.ends_at => t!("time-left", span = labels::span(summary.ends_at - now)),
        _ => t!("tournament-over"),
    }
}

pub(crate) fn list(cx: &ViewContext) -> Vec<Block> {
    let answers = &cx.online.answers;
    let call = api::ListArenas {};
    let tile = |arena: &Summary| {
        let mode = Mode::by_key(&arena.mode)?;
        let players = t!("tournament-players", count = arena.players);
        let tile = Tile::new(
            Thumbnail::Board(samples::sample(mode)),
            mode_name(mode),
            text::dotted([when(arena, cx.step.now.wall), players]),
        );
        Some(tile.leading_to(Page::Tournaments.of(&arena.id)))
    };
    let mut blocks = vec![
        Block::Heading(t!("bracket-heading")),
        code_entry(cx, EntryKind::BracketCode, t!("bracket-code")),
    ];
    let own = cx.online.inbox.overview.iter().flat_map(|overview| &overview.brackets);
    let own = own.map(|code| {
        Tile::new(Thumbnail::Icon(Icon::Branch), code.to_string(), t!("bracket-yours"))
            .leading_to(Page::Tournaments.of(code))
    });
    blocks.extend([
        Block::Tiles(
            own.chain([Tile::link(
                Icon::Add,
                "bracket-new",
                "bracket-new-text",
                Page::NewBracket,
            )])
            .collect(),
        ),
        Block::Heading(t!("arenas")),
    ]);
    match (answers.answer(&call), answers.result(&key_of(&call))) {
        (_, Some(Err(failure))) => blocks.extend(error(failure, false)),
        (None, _) => blocks.push(Block::Loading),
        (Some(api::Arenas { mut arenas, .. }), _) => {
            arenas.retain(|arena| arena.stage != Stage::Over || arena.players > 0);
            arenas.sort_by_key(|arena| arena.stage == Stage::Over);
            blocks.push(Block::Tiles(arenas.iter().filter_map(tile).collect()));
        }
    }
    blocks.push(Block::Text(t!("arena-help")));
    blocks
}

fn rung(row: &Row, summary: &Summary) -> PlayerRow {
    // One game's points would only repeat the score.
    let sheet = if row.sheet.len() > 1 {
        &row.sheet[row.sheet.len().saturating_sub(SHEET_GAMES)..]
    } else {
        &[]
    };
    let points = sheet.iter().map(|&points| t!("number", number = points));
    let words = [
        Vec::from_iter(points).join(" "),
        if row.is_on_streak {
            t!("arena-streak")
        } else {
            String::new()
        },
    ];
    PlayerRow {
        rank: if summary.stage == Stage::Waiting {
            String::new()
        } else {
            t!("number", number = row.rank)
        },
        avatar: labels::avatar(&row.player),
        name: labels::name(&row.player),
        tier: text::dotted(words.into_iter().filter(|part| !part.is_empty())),
        rating: if summary.size.is_some() || summary.stage == Stage::Waiting {
            String::new()
        } else {
            t!("number", number = row.score())
        },
        is_own: row.is_own,
        ..PlayerRow::default()
    }
}

fn meeting(meeting: &Meeting) -> Tile {
    let name = |player: &Option<Player>| {
        player
            .as_ref()
            .map_or_else(|| t!("bracket-unknown"), |player| name_of(Some(player)))
    };
    let names = meeting.players.each_ref().map(name);
    let draws = (meeting.draws > 0).then(|| t!("bracket-draws", count = meeting.draws));
    let (icon, news) = match meeting.winner {
        Some(winner) if meeting.players.contains(&None) => {
            return Tile::new(Thumbnail::Icon(Icon::EndTurn), names[winner].clone(), t!("bracket-bye"));
        }
        Some(winner) => (
            Icon::Check,
            t!(
                if meeting.is_walkover {
                    "bracket-walkover"
                } else {
                    "bracket-winner"
                },
                name = &names[winner]
            ),
        ),
        None if meeting.game.is_some() => (Icon::Eye, t!("live-watch")),
        None => (Icon::Hourglass, t!("bracket-to-come")),
    };
    let tile = Tile::new(
        Thumbnail::Icon(icon),
        t!("live-versus", first = &names[0], second = &names[1]),
        text::dotted([news].into_iter().chain(draws)),
    );
    Tile {
        input: meeting.game.as_ref().map(|code| Page::Watch.of(code).into()),
        ..tile
    }
}

fn status(Standings { summary, own, rows, .. }: &Standings, is_arena: bool) -> String {
    match (summary.stage, own.map(|own| own.is_out)) {
        (Stage::Over, _) => rows
            .first()
            .filter(|row| !is_arena || !row.sheet.is_empty())
            .map_or_else(
                || t!("arena-nobody"),
                |row| t!("tournament-winner", name = name_of(Some(&row.player))),
            ),
        (Stage::Waiting, _) if let Some(size) = summary.size => {
            t!("bracket-filling", players = summary.players, size = size)
        }
        (Stage::Waiting, Some(_)) => t!("arena-entered"),
        (_, None) => t!(if is_arena { "arena-open" } else { "bracket-under-way" }),
        (_, Some(true)) => t!(if is_arena { "arena-paused" } else { "bracket-out" }),
        (_, Some(false)) => t!("tournament-stand-by"),
    }
}

fn buttons(Standings { summary, own, .. }: &Standings, is_arena: bool) -> Vec<Button> {
    let attend = |id: &str, intent| {
        Button::new(
            t!(id),
            Action::call(&api::Attend {
                id: summary.id.clone(),
                intent,
            }),
        )
    };
    let enter = |id| vec![attend(id, EntryAction::Enter).tone(Tone::Primary)];
    match (summary.stage, own) {
        (Stage::Over, _) => Vec::new(),
        (Stage::Running, None | Some(OwnEntry { is_out: true, .. })) if !is_arena => Vec::new(),
        (_, None) => enter("tournament-enter"),
        (_, Some(OwnEntry { is_out: true, .. })) => enter("arena-resume"),
        (Stage::Waiting, Some(OwnEntry { is_host: true, .. })) => {
            vec![
                attend("tournament-withdraw", EntryAction::Leave),
                attend("bracket-begin", EntryAction::Begin)
                    .tone(Tone::Primary)
                    .enabled(summary.players >= 2),
            ]
        }
        (stage, _) => vec![attend(
            if is_arena && stage == Stage::Running {
                "arena-pause"
            } else {
                "tournament-withdraw"
            },
            EntryAction::Leave,
        )],
    }
}

pub(crate) fn one(
    cx: &ViewContext,
    connection: &Connection,
    (standings, heard_at): &(Standings, u64),
) -> (String, Vec<Block>) {
    let summary = &standings.summary;
    let now = standings.now + cx.step.now.steady - heard_at;
    let mode = Mode::by_key(&summary.mode).map(mode_name).unwrap_or_default();
    let is_arena = summary.size.is_none();
    let terms = [
        labels::clock(summary.timing),
        t!("tournament-players", count = summary.players),
    ]
    .into_iter()
    .chain(is_arena.then(|| when(summary, now)));
    let status = if connection.failures > 0 {
        t!("live-reconnecting")
    } else {
        status(standings, is_arena)
    };
    let mut blocks = vec![Block::Status(status, None), Block::Text(text::dotted(terms))];
    blocks.extend(
        Some(buttons(standings, is_arena))
            .filter(|all| !all.is_empty())
            .map(Block::Buttons),
    );
    if !is_arena && summary.stage == Stage::Waiting {
        let route = Route::from(Page::Tournaments.of(&summary.id));
        blocks.push(Block::Codes(CodesView {
            codes: vec![summary.id.to_string()],
            qr: qr::draw(&format!("{}{}", connection.ticket.site, route.url())),
        }));
        blocks.push(Block::Buttons(vec![
            Button::new(t!("live-share"), Input::Share(Shared::Link(route))).icon(Icon::Share),
        ]));
    }
    for round in &standings.rounds {
        let name = ["bracket-final", "bracket-semis", "bracket-quarters", "bracket-first"]
            [(round.len().max(1).ilog2() as usize).min(3)];
        blocks.extend(section(name, round.iter().map(meeting).collect()));
    }
    if !standings.rows.is_empty() && (is_arena || summary.stage != Stage::Running) {
        let heading = t!(if summary.stage == Stage::Waiting {
            "tournament-entrants"
        } else {
            "tournament-standings"
        });
        blocks.extend([
            Block::Heading(heading),
            player_list(standings.rows.iter().map(|row| rung(row, summary)).collect()),
        ]);
    }
    blocks.extend(section(
        "live-watch",
        standings.games.iter().filter_map(hub::watch_tile).collect(),
    ));
    blocks.push(Block::Text(t!(if is_arena { "arena-help" } else { "bracket-help" })));
    blocks.extend(account_note(cx));
    (
        t!(if is_arena { "arena-title" } else { "bracket-title" }, mode = mode),
        blocks,
    )
}
