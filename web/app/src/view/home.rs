//! The home screen.

use throughline_progress::Opponent;
use throughline_rules::Mode;

use super::board::BoardView;
use super::page::dotted;
use super::{Button, Card, Emblem, Field, SyncStatus, Tile, Tone, account, modes, names, settings, solo};
use crate::play::Session;
use crate::preferences::player_avatar;
use crate::solo::Place;
use crate::{App, IS_WHOLE, Icon, Input, Install, Notice, Route, Safeguard, Sheet, nodespace, online, t};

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

#[derive(Clone, Debug, PartialEq)]
pub struct InstallCard {
    pub title: String,
    pub text: String,
    pub button: Button,
}

pub(super) fn view(app: &App) -> HomeView {
    let last = &app.saving.last_options;
    let mut with_friend = modes::options_for(app, last.setup().mode);
    with_friend.opponent = Opponent::Friend;
    let sessions = app.saving.sessions().into_iter();
    let has_contract = IS_WHOLE && nodespace::archive::has_open_save(&app.saving);
    let door = entrance(Icon::Network, "nodespace", "nodespace-text", nodespace::Page::Contracts);
    let lobby = entrance(Icon::Online, "online", "online-text", online::Page::Hub);
    HomeView {
        profile: Button::new(t!("tab-profile"), Input::Go(Route::Profile)).art(player_avatar(&app.saving.profile, 0)),
        sync: account::status(app),
        unfinished: sessions
            .filter(|session| session.is_under_way())
            .map(unfinished)
            .collect(),
        play: Card {
            board: modes::sample(last.setup().mode),
            title: t!("action-play"),
            text: t!(
                "game-summary",
                mode = names::mode_name(last.setup()),
                opponent = names::opponent_name(last.opponent)
            ),
            input: Input::Start(last.clone()),
        },
        shortcuts: vec![
            Button::new(t!("home-friend"), Input::Go(Route::New(with_friend))).icon(Icon::Friends),
            Button::new(t!("custom-title"), Input::Go(modes::custom_route(app))).icon(Icon::Custom),
        ],
        today: match IS_WHOLE {
            true => [solo::daily_tile(app), solo::challenge_tile(app)],
            false => [
                entrance(Icon::Puzzle, "daily-title", "daily-waiting", Place::Daily),
                entrance(Icon::Calendar, "challenge-title", "challenge-waiting", Place::Arcade),
            ],
        },
        solo: [
            entrance(Icon::Journey, "solo-journey", "solo-journey-text", Place::Journey),
            entrance(Icon::Puzzle, "solo-puzzles", "solo-puzzles-text", Place::Puzzles),
            entrance(Icon::Lesson, "solo-lessons", "solo-lessons-text", Place::Lessons),
            entrance(Icon::Arcade, "solo-arcade", "solo-arcade-text", Place::Arcade),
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
        online: match IS_WHOLE.then(|| app.online.live_game()).flatten() {
            Some(code) => Tile {
                title: t!("home-resume", mode = &lobby.title),
                ..lobby
            }
            .leading(online::Page::Join.of(&code)),
            None => Tile {
                text: IS_WHOLE
                    .then(|| super::online::news(app))
                    .flatten()
                    .unwrap_or(lobby.text),
                ..lobby
            },
        },
        safeguard: safeguard_offer(app),
        graphics: app.offers_graphics.then(|| GraphicsOffer {
            title: t!("home-graphics-title"),
            text: t!("home-graphics-text"),
            field: settings::graphics_field(app),
            dismiss: Button::new(t!("action-dismiss"), Input::Dismiss(Notice::Graphics)).icon(Icon::Close),
        }),
        featured: FEATURED
            .into_iter()
            .filter_map(Mode::by_key)
            .map(|mode| modes::card(app, mode))
            .collect(),
        all_modes: Button::new(
            t!("home-all-modes", count = throughline_rules::MODES.len()),
            Input::Go(Route::Modes),
        ),
        install: install_card(app),
    }
}

fn safeguard_offer(app: &App) -> Option<SafeguardOffer> {
    let can_sign_in_again = app.membership().is_some_and(|membership| membership.name.is_some());
    let totals = &app.saving.overview.as_ref()?.totals;
    let has_progress = totals.xp >= XP_WORTH_KEEPING || totals.all.games >= GAMES_WORTH_KEEPING;
    if !app.account.persistence.needs_guiding() || can_sign_in_again || !has_progress {
        return None;
    }
    let way = |id, safeguard| Button::new(t!(id), Input::Safeguard(safeguard));
    let mut ways = vec![way("form-register", Safeguard::CreateAccount).tone(Tone::Primary)];
    if app.install != Install::No {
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

pub(super) fn entrance(icon: Icon, title: &str, text: &str, place: impl Into<Input>) -> Tile {
    Tile::new(Emblem::Icon(icon), t!(title), t!(text)).leading(place)
}

fn unfinished(session: &Session) -> (Card, Button) {
    let (mode, opponent) = (names::mode_name(session.game.setup()), names::rival_name(session));
    let opponent = opponent.unwrap_or_else(|| names::opponent_name(session.options.opponent));
    let detail = t!("game-detail", opponent = opponent, moves = session.game.moves().len());
    let card = Card {
        board: BoardView::picture(&session.game),
        title: t!("home-resume", mode = &mode),
        text: dotted(
            session
                .is_arcade()
                .then(|| t!("solo-arcade"))
                .into_iter()
                .chain([detail]),
        ),
        input: Input::Resume(session.id.clone()),
    };
    let discard = Input::OpenSheet(Sheet::Discard(session.id.clone()));
    (
        card,
        Button::new(t!("home-discard", mode = mode), discard).icon(Icon::Discard),
    )
}

pub(super) fn install_card(app: &App) -> Option<InstallCard> {
    let label = match app.install {
        Install::No => return None,
        Install::ByPrompt => t!("install-action"),
        Install::ByShareMenu => t!("install-how"),
    };
    let button = Button::new(label, Input::AskToInstall)
        .icon(Icon::Install)
        .tone(Tone::Primary);
    Some(InstallCard {
        title: t!("install-title"),
        text: t!("install-text"),
        button,
    })
}
