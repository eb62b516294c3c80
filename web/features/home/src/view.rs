//! The home screen as plain values.

use throughline_board::{BoardView, samples};
use throughline_core::preferences::player_avatar;
use throughline_core::ui::{
    Button, Card, Field, InstallCard, SyncStatus, Tile, Tone, graphics_field, install_card, sync_status,
};
use throughline_core::{Context, Icon, Input, Install, Route, Session, summary, t, text};
use throughline_game::names;
use throughline_game::view::{challenge_tile, custom_game_route, daily_puzzle_tile, mode_card};
use throughline_progress::Opponent;
use throughline_rules::Mode;

use crate::{Action, HomeSheet, Safeguard};

const FEATURED: [&str; 4] = ["connect-four", "gomoku-15", "ultimate", "quantum"];
/// About an evening's play. With less to lose, a warning would only be in the way.
const XP_WORTH_KEEPING: u64 = 100;
const GAMES_WORTH_KEEPING: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub profile: Button,
    pub sync: SyncStatus,
    /// Unfinished games, latest first, each with the button that discards it.
    pub unfinished: Vec<(Card, Button)>,
    pub play: Card,
    pub shortcuts: Vec<Button>,
    /// The daily puzzle and the daily challenge.
    pub today: [Tile; 2],
    pub solo: [Tile; 4],
    pub online: Tile,
    pub nodespace: Tile,
    /// Whether a contract is under way, which brings its tile to the top.
    pub has_contract: bool,
    pub safeguard: Option<SafeguardOffer>,
    pub graphics: Option<GraphicsOffer>,
    pub featured: Vec<Card>,
    pub all_modes: Button,
    pub install: Option<InstallCard>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphicsOffer {
    pub title: String,
    pub text: String,
    pub field: Field,
    pub dismiss: Button,
}

/// The ways to keep progress that the browser has refused to protect.
#[derive(Clone, Debug, PartialEq)]
pub struct SafeguardOffer {
    pub title: String,
    pub text: String,
    pub ways: Vec<Button>,
    pub dismiss: Button,
}

pub(crate) fn view(cx: &Context, offers_graphics: bool) -> HomeView {
    let last = &cx.store.last_options;
    let mut with_friend = cx.store.options_for(last.setup().mode);
    with_friend.opponent = Opponent::Friend;
    let sessions = cx.store.sessions().into_iter();
    let has_contract = summary::has_open_contract(cx);
    let door = Tile::link(Icon::Network, "nodespace", "nodespace-text", Route::nodespace());
    let lobby = Tile::link(Icon::Online, "online", "online-text", Route::online());
    HomeView {
        profile: Button::new(t!("tab-profile"), Input::Go(Route::profile())).art(player_avatar(&cx.store.profile, 0)),
        sync: sync_status(cx),
        unfinished: sessions
            .filter(|session| session.is_under_way())
            .map(unfinished)
            .collect(),
        play: Card {
            board: samples::sample(last.setup().mode),
            title: t!("action-play"),
            text: t!(
                "game-summary",
                mode = names::mode_name(last.setup()),
                opponent = names::opponent_name(last.opponent)
            ),
            input: Action::Start(last.clone()).into(),
        },
        shortcuts: vec![
            Button::new(t!("home-friend"), Input::Go(Route::new_game(&with_friend))).icon(Icon::Friends),
            Button::new(t!("custom-title"), Input::Go(custom_game_route(cx))).icon(Icon::Custom),
        ],
        today: [daily_puzzle_tile(cx), challenge_tile(cx)],
        solo: [
            Tile::link(Icon::Journey, "solo-journey", "solo-journey-text", Route::journey()),
            Tile::link(Icon::Puzzle, "solo-puzzles", "solo-puzzles-text", Route::puzzles()),
            Tile::link(Icon::Lesson, "solo-lessons", "solo-lessons-text", Route::lessons()),
            Tile::link(Icon::Arcade, "solo-arcade", "solo-arcade-text", Route::arcade()),
        ],
        nodespace: if has_contract {
            Tile {
                title: t!("home-resume", mode = &door.title),
                ..door
            }
        } else {
            door
        },
        has_contract,
        online: match summary::live_game(cx) {
            Some(code) => Tile {
                title: t!("home-resume", mode = &lobby.title),
                ..lobby
            }
            .leading_to(Route::online_game(&code)),
            None => Tile {
                text: cx.inbox_news.clone().unwrap_or(lobby.text),
                ..lobby
            },
        },
        safeguard: safeguard_offer(cx),
        graphics: offers_graphics.then(|| GraphicsOffer {
            title: t!("home-graphics-title"),
            text: t!("home-graphics-text"),
            field: graphics_field(cx),
            dismiss: Button::new(t!("action-dismiss"), Input::from(Action::DismissGraphics)).icon(Icon::Close),
        }),
        featured: FEATURED
            .into_iter()
            .filter_map(Mode::by_key)
            .map(|mode| mode_card(cx, mode))
            .collect(),
        all_modes: Button::new(
            t!("home-all-modes", count = throughline_rules::MODES.len()),
            Input::Go(Route::modes()),
        ),
        install: install_card(cx),
    }
}

fn safeguard_offer(cx: &Context) -> Option<SafeguardOffer> {
    let can_sign_in_again = cx
        .store
        .membership()
        .is_some_and(|membership| membership.name.is_some());
    let totals = &cx.store.overview.as_ref()?.totals;
    let has_progress = totals.xp >= XP_WORTH_KEEPING || totals.all.games >= GAMES_WORTH_KEEPING;
    if !cx.account.persistence.needs_guiding() || can_sign_in_again || !has_progress {
        return None;
    }
    let way = |id, safeguard| Button::new(t!(id), Input::from(Action::Safeguard(safeguard)));
    let mut ways = vec![way("form-register", Safeguard::CreateAccount).tone(Tone::Primary)];
    if cx.device.install != Install::No {
        ways.push(way("install-action", Safeguard::Install));
    }
    let dismiss = way("action-dismiss", Safeguard::Decline).icon(Icon::Close);
    Some(SafeguardOffer {
        title: t!("safeguard-title"),
        text: t!("safeguard-text"),
        ways,
        dismiss,
    })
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
