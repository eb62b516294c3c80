//! The home screen as plain values.

use throughline_board::{BoardView, samples};
use throughline_core::preferences::player_avatar;
use throughline_core::ui::{Button, Card, InstallCard, SyncStatus, Tile, install_card, sync_status};
use throughline_core::{Context, DEFAULT_LEVEL, Icon, Input, MatchOptions, Route, Session, summary, t, text};
use throughline_game::names;
use throughline_game::view::{FIRST_GAMES, mode_card};
use throughline_progress::Opponent;
use throughline_protocol::lobby::Headcount;
use throughline_rules::{MODES, Mode};

use crate::offers::{graphics_offer, safeguard_offer};
use crate::today::{stage_card, today};
use crate::{Action, HomeSheet};

pub use crate::offers::{GraphicsOffer, SafeguardOffer};
pub use crate::today::{StageCard, TodayView};

const FEATURED: [&str; 4] = ["renju", "pente", "ultimate", "quantum"];

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub profile: Button,
    pub sync: SyncStatus,
    /// A live game or a contract that has been left.
    pub left: Vec<Tile>,
    /// The games by mail in which it is the player's move.
    pub mail_turns: Vec<Card>,
    /// Unfinished games, latest first, each with the button that discards it.
    pub unfinished: Vec<(Card, Button)>,
    /// Each starts a game. A first visit has three, and after that there is the last one played.
    pub starts: Vec<Card>,
    pub shortcuts: Vec<Button>,
    pub today: TodayView,
    pub stage: StageCard,
    pub online: Tile,
    pub arcade: Tile,
    pub nodespace: Tile,
    pub safeguard: Option<SafeguardOffer>,
    pub graphics: Option<GraphicsOffer>,
    pub featured: Vec<Card>,
    pub install: Option<InstallCard>,
}

pub(crate) fn view(cx: &Context, offers_graphics: bool, headcount: Option<Headcount>) -> HomeView {
    let mut with_friend = cx.store.options_for(cx.store.last_options.setup().mode);
    with_friend.opponent = Opponent::Friend;
    let sessions = cx.store.sessions().into_iter();
    let nodespace = Tile::link(Icon::Network, "nodespace", "nodespace-text", Route::nodespace());
    let lobby = Tile::door("online", "online", "online-text", Route::online());
    let resuming = |tile: &Tile| Tile {
        title: t!("home-resume", mode = &tile.title),
        ..tile.clone()
    };
    let live = summary::live_game(cx).map(|code| resuming(&lobby).leading_to(Route::online_game(&code)));
    let contract = summary::has_open_contract(cx).then(|| resuming(&nodespace));
    HomeView {
        profile: Button::new(t!("tab-profile"), Input::Go(Route::profile())).art(player_avatar(&cx.store.profile, 0)),
        sync: sync_status(cx),
        left: live.into_iter().chain(contract).collect(),
        mail_turns: cx.mail_turns.clone(),
        unfinished: sessions
            .filter(|session| session.is_under_way())
            .map(unfinished)
            .collect(),
        starts: starts(cx),
        shortcuts: vec![
            Button::new(t!("home-friend"), Input::Go(Route::new_game(&with_friend))).icon(Icon::Friends),
            Button::new(t!("home-all-modes", count = MODES.len()), Input::Go(Route::modes())).icon(Icon::Modes),
        ],
        today: today(cx),
        stage: stage_card(cx),
        online: Tile {
            text: cx
                .inbox_news
                .clone()
                .or_else(|| who_is_online(headcount?))
                .unwrap_or(lobby.text),
            ..lobby
        },
        arcade: Tile::door("arcade", "solo-arcade", "solo-arcade-text", Route::arcade()),
        nodespace,
        safeguard: safeguard_offer(cx),
        graphics: offers_graphics.then(|| graphics_offer(cx)),
        featured: FEATURED
            .into_iter()
            .filter_map(Mode::by_key)
            .map(|mode| mode_card(cx, mode))
            .collect(),
        install: install_card(cx),
    }
}

fn who_is_online(Headcount { online, waiting }: Headcount) -> Option<String> {
    let waiting = (waiting > 0).then(|| t!("home-waiting-count", count = waiting));
    (online > 0).then(|| text::dotted([t!("home-online-count", count = online)].into_iter().chain(waiting)))
}

fn starts(cx: &Context) -> Vec<Card> {
    let last = &cx.store.last_options;
    let start = |options: MatchOptions, title, text| Card {
        board: samples::sample(options.setup().mode),
        title,
        text,
        input: Action::Start(options).into(),
    };
    if cx.store.recent_options.is_empty() && *last == MatchOptions::default() {
        let first = |mode| {
            let options = MatchOptions::new(mode, Opponent::Bot(DEFAULT_LEVEL));
            let name = names::mode_name(options.setup());
            start(options, t!("action-play"), name)
        };
        return FIRST_GAMES.into_iter().filter_map(Mode::by_key).map(first).collect();
    }
    let text = t!(
        "game-summary",
        mode = names::mode_name(last.setup()),
        opponent = names::opponent_name(last.opponent)
    );
    vec![start(last.clone(), t!("action-play"), text)]
}

fn unfinished(session: &Session) -> (Card, Button) {
    let mode = names::mode_name(session.game.setup());
    let opponent = names::rival_name(session);
    let opponent = opponent.unwrap_or_else(|| names::opponent_name(session.options.opponent));
    let detail = t!("game-detail", opponent = opponent, moves = session.game.moves().len());
    let card = Card {
        board: BoardView::picture(&session.game),
        title: t!("home-resume", mode = &mode),
        text: text::dotted(
            session
                .is_arcade()
                .then(|| t!("solo-arcade"))
                .into_iter()
                .chain([detail]),
        ),
        input: Action::Resume(session.id.clone()).into(),
    };
    let discard = Input::open_sheet(HomeSheet::Discard(session.id.clone()));
    (
        card,
        Button::new(t!("home-discard", mode = mode), discard).icon(Icon::Discard),
    )
}
