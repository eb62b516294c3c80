//! The ways into a game: the hub, the casual picker, and the games to watch.

use throughline_protocol::api;
use throughline_protocol::live::{Listed, Player, RANKED_MODES};
use throughline_rules::clock::Pace;
use throughline_rules::{MODES, Mode};

use super::{account_note, code_entry, inbox, ladder, mail, mode_name, name_of, trouble};
use crate::online::answers::key_of;
use crate::online::{Blank, Page, words};
use crate::view::home::entrance;
use crate::view::modes::sample;
use crate::view::page::{Block, dotted};
use crate::view::{Emblem, Tile};
use crate::{App, Icon, t};

fn mode_tile(mode: &'static Mode, text: String, page: Page) -> Tile {
    Tile::new(Emblem::Board(sample(mode)), mode_name(mode), text).leading(page.of(mode.key))
}

pub(super) fn page(app: &App) -> Vec<Block> {
    let lead = match app.online.live_game() {
        Some(code) => entrance(Icon::Play, "live-return", "live-return-text", Page::Join.of(&code)),
        None => entrance(Icon::Online, "live-casual", "live-casual-text", Page::Casual),
    };
    let ranked = RANKED_MODES
        .into_iter()
        .filter_map(Mode::by_key)
        .map(|mode| mode_tile(mode, ladder::summary(app, mode), Page::Ladder));
    let saying = |tile: Tile, news: Option<String>| Tile {
        text: news.unwrap_or(tile.text),
        ..tile
    };
    let doors = vec![
        entrance(Icon::Friends, "friends", "friends-text", Page::Friends),
        saying(
            entrance(Icon::Bell, "inbox", "inbox-text", Page::Inbox),
            inbox::news(app),
        ),
        saying(entrance(Icon::Mail, "mail", "mail-text", Page::Mail), mail::news(app)),
        entrance(Icon::Trophy, "tournaments", "tournaments-text", Page::Tournaments),
    ];
    let others = vec![
        entrance(Icon::Key, "live-room", "live-room-text", Page::Room),
        entrance(Icon::Eye, "live-watch", "live-watch-text", Page::Watch),
    ];
    let mut blocks = vec![Block::Hero(lead), Block::Tiles(doors)];
    if let Some(code) = app.online.waiting_room() {
        let room = Tile::new(
            Emblem::Icon(Icon::Hourglass),
            t!("live-room"),
            dotted([code.clone(), t!("live-arriving")]),
        );
        blocks.insert(0, Block::Tiles(vec![room.leading(Page::Join.of(&code))]));
    }
    blocks.splice(..0, inbox::sanctions(app));
    blocks.extend([Block::Heading(t!("live-ranked")), Block::Tiles(ranked.collect())]);
    blocks.extend([
        Block::Heading(t!("live-others")),
        Block::Tiles(others),
        code_entry(app, Blank::RoomCode, t!("live-code")),
    ]);
    blocks.extend(account_note(app));
    blocks.extend(
        app.online
            .answers
            .trouble_with::<api::ReadRecord>()
            .into_iter()
            .flat_map(|failure| trouble(failure, true)),
    );
    blocks
}

pub(super) fn modes(app: &App) -> Vec<Block> {
    let tiles = MODES
        .iter()
        .map(|mode| mode_tile(mode, words::clock(words::timing(mode, Pace::Standard)), Page::Casual));
    [Block::Text(t!("live-casual-help"))]
        .into_iter()
        .chain(account_note(app))
        .chain([Block::Tiles(tiles.collect())])
        .collect()
}

pub(super) fn games(app: &App) -> Vec<Block> {
    let (answers, call) = (&app.online.answers, api::ListGames {});
    match (answers.answer(&call), answers.result(&key_of(&call))) {
        (_, Some(Err(failure))) => trouble(failure, false).into(),
        (None, _) => vec![Block::Loading],
        (Some(api::Games { games }), _) if games.is_empty() => vec![Block::Scene("empty", t!("live-no-games"))],
        (Some(api::Games { games }), _) => {
            vec![
                Block::Tiles(games.iter().filter_map(watch_tile).collect()),
                Block::Text(t!("live-watch-help")),
            ]
        }
    }
}

pub(super) fn watch_tile(
    Listed {
        code,
        mode,
        stakes,
        players,
    }: &Listed,
) -> Option<Tile> {
    let who = |player: &Player| match player.rating {
        Some(rating) => format!(
            "{} ({})",
            name_of(Some(player)),
            words::rating(rating, player.is_provisional)
        ),
        None => name_of(Some(player)),
    };
    let (mode, title) = (
        Mode::by_key(mode)?,
        t!("live-versus", first = who(&players[0]), second = who(&players[1])),
    );
    Some(
        Tile::new(
            Emblem::Board(sample(mode)),
            title,
            dotted([mode_name(mode), words::stakes(*stakes)]),
        )
        .leading(Page::Watch.of(code)),
    )
}
