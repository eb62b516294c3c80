//! The live parts of the lobby: who is here, who is waiting, quick play and the boards.

use throughline_board::{BoardView, samples};
use throughline_core::preferences::player_avatar;
use throughline_core::ui::{Block, Button, Control, Field, SheetView, Thumbnail, Tile, Tone};
use throughline_core::{Icon, Input, Preference, Route, summary, t, text};
use throughline_protocol::live::CloseReason;
use throughline_protocol::lobby::{LOBBY_PUSHES_A_DAY, LiveBoard, Seek};
use throughline_protocol::social::{PushKind, Relationship};
use throughline_rules::{MODES, Mode};

use super::{Prompt, Pulse, SeekList, SeekView, Strip, ViewContext, friends, hub, mode_name, name_of, tournaments};
use crate::connection::Stage;
use crate::lobby::{ticked_modes, usual_modes};
use crate::{Action, Address, OnlineSheet, Page, StopWaiting, labels};

/// Of a wait's other modes.
const NAMED_MODES: usize = 2;

/// Why there is no news.
fn status(cx: &ViewContext) -> String {
    t!(match cx.screen.lobby.as_ref().map(|lobby| &lobby.connection) {
        Some(connection) if connection.stage == Stage::Ended(CloseReason::PleaseUpdate) => "live-why-update",
        Some(connection) if connection.failures > 1 => "live-offline",
        _ => "live-connecting",
    })
}

pub(super) fn pulse(cx: &ViewContext) -> Block {
    let news = cx.screen.lobby.as_ref().and_then(|lobby| lobby.news.as_ref());
    let text = match news {
        Some(news) => text::dotted([
            t!("lobby-online", count = news.online.max(1)),
            t!("lobby-playing", count = news.playing),
        ]),
        None => status(cx),
    };
    let name = match &cx.online.inbox.overview {
        Some(overview) if !overview.player.tag.is_empty() => labels::name(&overview.player),
        _ => summary::public_name(cx).unwrap_or_else(|| t!("lobby-choose-name")),
    };
    let own = Button::new(name, Input::Go(Route::profile())).art(player_avatar(&cx.store.profile, 0));
    Block::custom(Pulse {
        text,
        is_live: news.is_some(),
        own,
    })
}

/// Asks about a name that was typed while it was private, or says why others do not see it.
pub(super) fn name_prompt(cx: &ViewContext) -> Option<Block> {
    let name = cx.preference(Preference::Name(0));
    if name.is_empty() || cx.preference(Preference::ShowName) != "ask" {
        return summary::name_refusal(cx).map(Block::Warning);
    }
    let answer = |id, choice: &str| Button::new(t!(id), Input::Set(Preference::ShowName, choice.to_owned()));
    Some(Block::custom(Prompt {
        title: t!("name-ask", name = text::isolated(name)),
        text: t!("name-ask-text"),
        pictures: Vec::new(),
        chips: Vec::new(),
        buttons: vec![answer("name-hide", "off"), answer("name-show", "on")],
    }))
}

fn tick_box(mode: &'static Mode, ticked: &[&'static Mode]) -> Button {
    let is_ticked = ticked.contains(&mode);
    let chip = Button::new(mode_name(mode), Input::from(Action::Tick(mode.key, !is_ticked))).chosen(is_ticked);
    chip.icon(if is_ticked { Icon::Check } else { Icon::Add })
}

pub(super) fn modes_of(search: &Address) -> String {
    text::listed(search.modes().map(mode_name).collect())
}

/// While the player waits, it shows that instead.
pub(super) fn quick_play(cx: &ViewContext) -> Block {
    if let Some(wait) = &cx.online.wait {
        let show = Button::new(t!("inbox-open"), Input::from(wait.search.clone())).tone(Tone::Primary);
        let buttons = vec![Button::new(t!("wait-stop"), Input::from(StopWaiting)), show];
        return Block::custom(Prompt {
            title: t!("live-searching"),
            text: modes_of(&wait.search),
            pictures: Vec::new(),
            chips: Vec::new(),
            buttons,
        });
    }
    let (ticked, usual) = (ticked_modes(cx), usual_modes(cx));
    let shown = usual.iter().chain(ticked.iter().filter(|mode| !usual.contains(mode)));
    let more = Button::new(t!("lobby-more-games"), Input::open_sheet(OnlineSheet::Modes));
    let search = ticked.split_first().map(|(first, others)| {
        let also = Vec::from_iter(others.iter().map(|mode| mode.key)).join(",");
        Input::from(Page::Casual.of(first.key).with("also", &also))
    });
    Block::custom(Prompt {
        title: String::new(),
        text: t!("lobby-quick-text"),
        pictures: usual.iter().map(|mode| samples::sample(mode)).collect(),
        chips: shown.map(|mode| tick_box(mode, &ticked)).chain([more]).collect(),
        buttons: vec![
            Button::new(t!("lobby-quick"), search)
                .icon(Icon::Play)
                .tone(Tone::Primary),
        ],
    })
}

pub(super) fn modes_sheet(cx: &ViewContext) -> SheetView {
    let ticked = ticked_modes(cx);
    let chips = MODES.iter().map(|mode| tick_box(mode, &ticked)).collect();
    SheetView {
        title: t!("lobby-quick"),
        fields: vec![Field::new(t!("lobby-quick-text"), Control::Chips(chips))],
        buttons: vec![Button::new(t!("action-done"), Input::CloseSheet).tone(Tone::Primary)],
        ..SheetView::default()
    }
}

fn seek(
    Seek {
        player,
        mode,
        also,
        is_ranked,
        timing,
        ..
    }: &Seek,
) -> Option<SeekView> {
    let mode = Mode::by_key(mode)?;
    let others = match also.len() {
        0 => None,
        1..=NAMED_MODES => Some(t!(
            "lobby-also",
            modes = text::listed(also.iter().filter_map(|key| Mode::by_key(key)).map(mode_name).collect())
        )),
        count => Some(t!("lobby-also-many", count = count)),
    };
    let rated = is_ranked.then(|| t!("live-stakes-ranked"));
    let page = if *is_ranked { Page::Ranked } else { Page::Casual };
    Some(SeekView {
        tag: player.tag.to_string(),
        mode: mode.key,
        board: samples::sample(mode),
        avatar: labels::avatar(player),
        name: labels::name(player),
        rating: player.rating.map_or_else(
            || t!("lobby-unrated"),
            |rating| labels::rating(rating, player.is_provisional),
        ),
        terms: text::dotted(
            [mode_name(mode), labels::clock(*timing)]
                .into_iter()
                .chain(rated)
                .chain(others),
        ),
        take: Action::Go(Address {
            player: player.tag.clone(),
            ..page.of(mode.key)
        })
        .into(),
        page: Button::new(
            t!("player-page-of", name = name_of(Some(player))),
            Input::from(Page::Player.of(&player.tag)),
        )
        .icon(Icon::Profile),
    })
}

pub(super) fn seeks(cx: &ViewContext) -> SeekList {
    let own = cx
        .online
        .inbox
        .overview
        .as_ref()
        .map(|overview| &overview.player.tag)
        .filter(|tag| !tag.is_empty());
    // Until a waiting player's own tag is known, any of them could be the player.
    let is_other = |seek: &&Seek| own.map_or(cx.online.wait.is_none(), |own| *own != seek.player.tag);
    let all = cx.screen.lobby.iter().flat_map(|lobby| &lobby.seeks).filter(is_other);
    let is_live = cx
        .screen
        .lobby
        .as_ref()
        .is_some_and(|lobby| lobby.connection.is_greeted);
    SeekList {
        seeks: all
            .filter(|seek| friends::tie_to(cx, &seek.player.tag) != Relationship::Blocked)
            .filter_map(seek)
            .collect(),
        note: t!(if is_live { "lobby-nobody" } else { "lobby-unknown" }),
    }
}

pub(super) fn alert_switch(cx: &ViewContext) -> Block {
    let is_on = cx.online.wants_push() && summary::push_kinds(cx).contains(&PushKind::Lobby);
    let switch = Field::switch(
        t!("notify-of-lobby"),
        is_on,
        Input::from(Action::WantLobbyPushes(!is_on)),
    );
    Block::Fields(vec![switch.hint(t!("lobby-alert-hint", count = LOBBY_PUSHES_A_DAY))])
}

/// The live boards, and the next arena.
pub(super) fn goings_on(cx: &ViewContext) -> [Block; 4] {
    let news = cx.screen.lobby.as_ref().and_then(|lobby| lobby.news.as_ref());
    let board = |LiveBoard { listed, game }: &LiveBoard| {
        Some(Tile {
            thumbnail: Thumbnail::Board(BoardView::picture(game)),
            ..hub::watch_tile(listed)?
        })
    };
    let boards = news.iter().flat_map(|news| &news.boards).filter_map(board).collect();
    let arena = news
        .iter()
        .flat_map(|news| &news.arena)
        .filter_map(|arena| tournaments::tile(arena, cx.step.now.wall))
        .collect();
    let note = if news.is_some() {
        t!("live-no-games")
    } else {
        status(cx)
    };
    [
        Block::Heading(t!("lobby-boards")),
        Block::custom(Strip {
            tiles: boards,
            note: note.clone(),
        }),
        Block::Heading(t!("lobby-arena")),
        Block::custom(Strip { tiles: arena, note }),
    ]
}
