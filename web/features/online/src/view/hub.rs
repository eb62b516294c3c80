//! The ways into a game: the hub, the casual picker, and the games to watch.

use throughline_board::samples;
use throughline_core::ui::{Block, Thumbnail, Tile};
use throughline_core::{Icon, summary, t, text};
use throughline_protocol::api;
use throughline_protocol::live::{Listed, Player, RANKED_MODES, Timing};
use throughline_rules::clock::Pace;
use throughline_rules::{MODES, Mode};

use super::{ViewContext, account_note, chat, code_entry, error, inbox, ladder, lobby, mail, mode_name, name_of};
use crate::answers::key_of;
use crate::{EntryKind, Page, labels};

fn mode_tile(mode: &'static Mode, text: String, page: Page) -> Tile {
    Tile::new(Thumbnail::Board(samples::sample(mode)), mode_name(mode), text).leading_to(page.of(mode.key))
}

pub(crate) fn page(cx: &ViewContext) -> Vec<Block> {
    let ranked = RANKED_MODES
        .into_iter()
        .filter_map(Mode::by_key)
        .map(|mode| mode_tile(mode, ladder::summary(cx, mode), Page::Ladder));
    let saying = |tile: Tile, news: Option<String>| Tile {
        text: news.unwrap_or(tile.text),
        ..tile
    };
    let doors = vec![
        Tile::link(Icon::Online, "live-casual", "live-casual-text", Page::Casual),
        Tile::link(Icon::Key, "live-room", "live-room-text", Page::Room),
        Tile::link(Icon::Friends, "friends", "friends-text", Page::Friends),
        saying(
            Tile::link(Icon::Bell, "inbox", "inbox-text", Page::Inbox),
            inbox::unread_news(cx.online),
        ),
        saying(
            Tile::link(Icon::Comment, "chats", "chats-text", Page::Chat),
            chat::news(cx.online),
        ),
        saying(Tile::link(Icon::Mail, "mail", "mail-text", Page::Mail), mail::news(cx)),
        Tile::link(Icon::Trophy, "tournaments", "tournaments-text", Page::Tournaments),
        Tile::link(Icon::Eye, "live-watch", "live-watch-text", Page::Watch),
    ];
    let mut blocks = vec![lobby::pulse(cx)];
    blocks.extend(inbox::sanctions(cx).into_iter().chain(lobby::name_prompt(cx)));
    if let Some(code) = summary::waiting_room(cx) {
        let room = Tile::new(
            Thumbnail::Icon(Icon::Hourglass),
            t!("live-room"),
            text::dotted([code.to_string(), t!("live-arriving")]),
        );
        blocks.push(Block::Tiles(vec![room.leading_to(Page::Join.of(&code))]));
    }
    blocks.push(match summary::live_game(cx) {
        Some(code) => Block::Hero(Tile::link(
            Icon::Play,
            "live-return",
            "live-return-text",
            Page::Join.of(&code),
        )),
        None => lobby::quick_play(cx),
    });
    blocks.extend([Block::Heading(t!("lobby-waiting")), Block::custom(lobby::seeks(cx))]);
    blocks.extend(
        [lobby::alert_switch(cx), Block::Column]
            .into_iter()
            .chain(lobby::goings_on(cx)),
    );
    blocks.extend([
        Block::Heading(t!("live-others")),
        Block::Tiles(doors),
        code_entry(cx, EntryKind::RoomCode, t!("live-code")),
    ]);
    blocks.extend([Block::Heading(t!("live-ranked")), Block::Doors(ranked.collect())]);
    blocks.extend(account_note(cx));
    blocks.extend(
        cx.online
            .answers
            .error_with::<api::ReadRecord>()
            .into_iter()
            .flat_map(|failure| error(failure, true)),
    );
    blocks
}

pub(crate) fn modes(cx: &ViewContext) -> Vec<Block> {
    let tiles = MODES
        .iter()
        .map(|mode| mode_tile(mode, labels::clock(Timing::of(mode, Pace::Standard)), Page::Casual));
    [Block::Text(t!("live-casual-help"))]
        .into_iter()
        .chain(account_note(cx))
        .chain([Block::Tiles(tiles.collect())])
        .collect()
}

pub(crate) fn games(cx: &ViewContext) -> Vec<Block> {
    let answers = &cx.online.answers;
    let call = api::ListGames {};
    match (answers.answer(&call), answers.result(&key_of(&call))) {
        (_, Some(Err(failure))) => error(failure, false).into(),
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

pub(crate) fn watch_tile(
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
            labels::rating(rating, player.is_provisional)
        ),
        None => name_of(Some(player)),
    };
    let mode = Mode::by_key(mode)?;
    let title = t!("live-versus", first = who(&players[0]), second = who(&players[1]));
    Some(
        Tile::new(
            Thumbnail::Board(samples::sample(mode)),
            title,
            text::dotted([mode_name(mode), labels::stakes(*stakes)]),
        )
        .leading_to(Page::Watch.of(code)),
    )
}
