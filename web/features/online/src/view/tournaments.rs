//! The coming arenas, and one tournament.

use throughline_board::samples;
use throughline_core::ui::{Block, Button, CodesView, Thumbnail, Tile, Tone};
use throughline_core::{Icon, Input, Route, Shared, t, text};
use throughline_protocol::live::Player;
use throughline_protocol::tournament::{EntryAction, Format, Meeting, OwnEntry, Row, Stage, Standings, Summary};
use throughline_protocol::{api, qr};
use throughline_rules::Mode;

use super::tournament_form::word;
use super::{
    PlayerRow, ViewContext, account_note, code_entry, error, hub, mode_name, name_of, section, tournament_form,
};
use crate::answers::key_of;
use crate::connection::Connection;
use crate::view::blocks::player_list;
use crate::{Action, EntryKind, Page, labels};

/// How many of a player's latest games show their points.
const SHEET_GAMES: usize = 12;

pub(super) fn when(summary: &Summary, now: u64) -> String {
    match now {
        _ if summary.format() != Format::Arena && summary.stage == Stage::Running => t!("bracket-under-way"),
        _ if summary.format() != Format::Arena && summary.stage == Stage::Waiting && summary.starts_at <= now => {
            t!("tournament-gathering")
        }
        now if now < summary.starts_at => t!("arena-begins", span = labels::span(summary.starts_at - now)),
        now if now < summary.ends_at => t!("time-left", span = labels::span(summary.ends_at - now)),
        _ => t!("tournament-over"),
    }
}

fn title(summary: &Summary) -> String {
    let mode = Mode::by_key(&summary.mode).map(mode_name).unwrap_or_default();
    t!(&format!("{}-title", word(summary.format())), mode = mode)
}

pub(super) fn tile(summary: &Summary, now: u64) -> Option<Tile> {
    let players = (summary.players > 0).then(|| t!("tournament-players", count = summary.players));
    let text = text::dotted(
        [when(summary, now), labels::clock(summary.timing)]
            .into_iter()
            .chain(players),
    );
    let tile = Tile::new(
        Thumbnail::Board(samples::sample(Mode::by_key(&summary.mode)?)),
        title(summary),
        text,
    );
    Some(tile.leading_to(Page::Tournaments.of(&summary.id)))
}

pub(crate) fn list(cx: &ViewContext) -> Vec<Block> {
    let answers = &cx.online.answers;
    let call = api::ListArenas {};
    let tiles = |all: &[Summary]| Vec::from_iter(all.iter().filter_map(|summary| tile(summary, cx.step.now.wall)));
    let new = [
        (Format::Knockout, Icon::Branch),
        (Format::Arena, Icon::Flame),
        (Format::RoundRobin, Icon::Restart),
    ]
    .map(|(format, icon)| {
        let id = format!("{}-new", word(format));
        Tile::link(icon, &id, &format!("{id}-text"), tournament_form::address(format))
    });
    let mut blocks = vec![
        Block::Heading(t!("bracket-heading")),
        Block::Tiles(new.into()),
        code_entry(cx, EntryKind::BracketCode, t!("bracket-code")),
    ];
    match (answers.answer(&call), answers.result(&key_of(&call))) {
        (_, Some(Err(failure))) => blocks.extend(error(failure, false)),
        (None, _) => blocks.push(Block::Loading),
        (Some(api::Arenas { mut arenas, own }), _) => {
            arenas.retain(|arena| arena.stage != Stage::Over || arena.players > 0);
            arenas.sort_by_key(|arena| arena.stage == Stage::Over);
            blocks.extend(
                [
                    section("tournaments-yours", tiles(&own)),
                    section("arenas", tiles(&arenas)),
                ]
                .concat(),
            );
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

        tier: text::dotted(words.into_iter().filter(|part| !part.is_empty())),
        rating: if summary.size.is_some() || summary.stage == Stage::Waiting {
            String::new()
        } else {
            t!("number", number = row.score())
        },
        is_own: row.is_own,
        ..PlayerRow::of(&row.player)
    }
}

fn meeting(meeting: &Meeting, format: Format) -> Tile {
    let name = |player: &Option<Player>| {
        player
            .as_ref()
            .map_or_else(|| t!("bracket-unknown"), |player| name_of(Some(player)))
    };
    let names = meeting.players.each_ref().map(name);
    let draws = (meeting.draws > 0 && format == Format::Knockout).then(|| t!("bracket-draws", count = meeting.draws));
    let (icon, news) = match meeting.winner {
        Some(winner) if meeting.players.contains(&None) => {
            return Tile::new(Thumbnail::Icon(Icon::EndTurn), names[winner].clone(), t!("bracket-bye"));
        }
        Some(winner) => (
            Icon::Check,
            t!(
                match (meeting.is_walkover, format) {
                    (false, _) => "bracket-winner",
                    (true, Format::RoundRobin) => "robin-walkover",
                    (true, _) => "bracket-walkover",
                },
                name = &names[winner]
            ),
        ),
        None if format == Format::RoundRobin && meeting.draws > 0 => (Icon::Draw, t!("verdict-drawn")),
        None if meeting.is_walkover => (Icon::Close, t!("robin-unplayed")),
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
        (Stage::Over, _) if rows.get(1).is_some_and(|row| row.rank == 1) => t!("robin-tie"),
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
        (Stage::Waiting, None) if summary.is_private() => t!("tournament-invited"),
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
    let format = summary.format();
    let is_arena = format == Format::Arena;
    let terms = [
        labels::clock(summary.timing),
        t!("tournament-players", count = summary.players),
    ]
    .into_iter()
    .chain(summary.is_rated.then(|| t!("terms-rated")))
    .chain((format != Format::Knockout).then(|| when(summary, now)));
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
    if summary.is_private() && summary.stage == Stage::Waiting {
        let route = Route::from(Page::Tournaments.of(&summary.id));
        blocks.push(Block::Codes(CodesView {
            codes: vec![summary.id.to_string()],
            qr: qr::draw(&format!("{}{}", connection.ticket.site, route.url())),
        }));
        blocks.push(Block::Buttons(vec![
            Button::new(t!("live-share"), Input::Share(Shared::Link(route))).icon(Icon::Share),
        ]));
    }
    if summary.is_private() && is_arena && summary.stage == Stage::Running {
        let link = Input::Share(Shared::Link(Page::Tournaments.of(&summary.id).into()));
        blocks.push(Block::Buttons(vec![
            Button::new(t!("live-share"), link).icon(Icon::Share),
        ]));
    }
    let rounds = standings
        .rounds
        .iter()
        .zip(1..)
        .flat_map(|(round, number): (&Vec<Meeting>, u32)| {
            let names = ["bracket-final", "bracket-semis", "bracket-quarters", "bracket-first"];
            let name = match format {
                Format::RoundRobin => t!("robin-round", number = number),
                _ => t!(names[(round.len().max(1).ilog2() as usize).min(3)]),
            };
            [
                Block::Heading(name),
                Block::Tiles(round.iter().map(|own| meeting(own, format)).collect()),
            ]
        });
    // A knockout is its rounds, and a round robin its table.
    let mut rounds = Vec::from_iter(rounds);
    if format == Format::Knockout {
        blocks.append(&mut rounds);
    }
    if !standings.rows.is_empty() && (format != Format::Knockout || summary.stage != Stage::Running) {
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
    blocks.append(&mut rounds);
    blocks.extend(section(
        "live-watch",
        standings.games.iter().filter_map(hub::watch_tile).collect(),
    ));
    blocks.push(Block::Text(t!(&format!("{}-help", word(format)))));
    blocks.extend(account_note(cx));
    (title(summary), blocks)
}
