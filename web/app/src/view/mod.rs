//! The state as plain values, ready to lay out. Every decision about what to show is made here.

mod account;
mod account_sheets;
pub mod board;
mod clock;
mod controls;
mod hints;
mod history;
mod home;
mod import;
mod modes;
mod moves;
mod names;
mod narration;
mod new_game;
pub mod nodespace;
mod notices;
mod online;
pub mod page;
mod play;
mod records;
mod settings;
mod sheets;
pub mod solo;
mod study;
mod tile;
mod whole;

use std::rc::Rc;

pub use account::{AccountView, DeviceView, Section, SyncStatus};
pub use account_sheets::{BlankView, CodesView, FormView};
pub use clock::ClockView;
pub use controls::{Button, Control, Field, Group, Tone};
pub use history::{HistoryView, PastGame};
pub use home::{GraphicsOffer, HomeView, InstallCard, SafeguardOffer};
pub use import::ImportView;
pub use modes::{Card, Shelf};
pub use moves::{MoveEntry, MoveView};
pub use new_game::NewGameView;
pub use notices::NoticeView;
pub use play::{PlayView, PlayerView};
pub use records::{Figure, Listing, ModeRecord, ProfileView};
pub use settings::SettingsView;
pub use sheets::{Passage, SheetView};
pub use study::{Graph, ReplayView};
pub use tile::{Emblem, Meter, Pips, Tile};
pub use whole::Whole;

use throughline_solo::journey::RIVALS;

use crate::solo::Place;
use crate::{App, IS_WHOLE, Icon, Input, Preference, Problem, Route, t, text};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub title: String,
    /// The attributes of the document's root that the stylesheets read, and its language.
    pub dress: Vec<(&'static str, String)>,
    pub screen: Screen,
    /// The main navigation. Empty on screens that need all the room.
    pub tabs: Vec<Button>,
    pub sheet: Option<Rc<SheetView>>,
    pub notices: Vec<NoticeView>,
    /// Whether the screen must not sleep.
    pub keeps_awake: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Home(Rc<HomeView>),
    Modes(Rc<[Shelf]>),
    NewGame(Rc<NewGameView>),
    Play(Rc<PlayView>),
    Replay(Rc<ReplayView>),
    Import(Rc<ImportView>),
    History(Rc<HistoryView>),
    Profile(Rc<ProfileView>),
    Settings(Rc<SettingsView>),
    Account(Whole<AccountView>),
    Solo(Whole<solo::SoloView>),
    Nodespace(Whole<nodespace::DeckView>),
    /// While something that the screen needs is fetched.
    Waiting,
    Message(Rc<Message>),
}

impl Screen {
    fn shows_running_clock(&self) -> bool {
        match self {
            Screen::Play(view) => view
                .players
                .iter()
                .any(|player| player.clock.is_some_and(|clock| clock.is_running())),
            Screen::Solo(view) if IS_WHOLE => matches!(&**view, solo::SoloView::Drill(drill) if drill.clock.is_some()),
            _ => false,
        }
    }
}

/// A state with nothing else to show: empty, refused or failed.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub scene: &'static str,
    pub title: String,
    pub text: String,
    pub actions: Vec<Button>,
}

impl App {
    fn dress(&self) -> Vec<(&'static str, String)> {
        let (language, chosen) = (text::language(), |preference: Preference| {
            preference.of(&self.saving.profile)
        });
        let world = self
            .controller
            .as_ref()
            .and_then(|controller| controller.session.rival());
        let is_on_deck = matches!(self.navigation.route, Route::Nodespace(_));
        // The deck recolours this style for its puzzles.
        let is_at_lock = IS_WHOLE && self.deck.lock.is_some();
        let attributes = [
            (
                "data-scheme",
                if is_at_lock { "dark" } else { chosen(Preference::Scheme) },
            ),
            ("data-style", if is_at_lock { "neon" } else { chosen(Preference::Art) }),
            ("data-graphics", chosen(Preference::Graphics)),
            ("data-marks", chosen(Preference::Marks)),
            ("data-celebration", chosen(Preference::Celebration)),
            ("data-line", chosen(Preference::Line)),
            ("data-frame", chosen(Preference::Frame)),
            ("data-world", world.map_or("", |chapter| RIVALS[chapter])),
            ("data-deck", if is_on_deck { chosen(Preference::Deck) } else { "" }),
            ("lang", language.tag),
            ("dir", language.direction()),
        ];
        attributes.map(|(name, value)| (name, value.to_owned())).into()
    }

    fn waiting(&self) -> (String, Screen) {
        let has_failed = if IS_WHOLE {
            self.solo.library.has_failed(self.needed_parts())
        } else {
            self.lacks_whole == Some(true)
        };
        if has_failed {
            shown(solo::not_fetched())
        } else {
            (t!("shell-loading"), Screen::Waiting)
        }
    }

    pub fn view(&self) -> View {
        let route = &self.navigation.route;
        let mode = |setup| names::mode_name(setup);
        let is_ready = if IS_WHOLE {
            self.is_solo_ready()
        } else {
            self.lacks_whole.is_none()
        };
        let lock = IS_WHOLE.then(|| nodespace::lock(self)).flatten();
        let (title, screen) = match (route, &self.controller) {
            _ if !is_ready => self.waiting(),
            _ if let Some(view) = lock => (
                view.title.clone(),
                Screen::Solo(solo::SoloView::Drill(view.into()).into()),
            ),
            (Route::Play(_), Some(controller)) => {
                let view = play::view(self, controller);
                (view.title.clone(), Screen::Play(view.into()))
            }
            (Route::Solo(place), _) => match IS_WHOLE.then(|| solo::view(self, place)).flatten() {
                Some(view) => (view.title().to_owned(), Screen::Solo(view.into())),
                None => shown(problem_message(&Problem::NoSuchPage)),
            },
            (Route::Home | Route::Play(_), _) => (t!("tab-home"), Screen::Home(home::view(self).into())),
            (Route::Modes, _) => (t!("tab-modes"), Screen::Modes(modes::shelves(self).into())),
            (Route::New(options) | Route::Custom(options), _) => {
                let view = new_game::view(self, options, matches!(route, Route::Custom(_)));
                (view.title.clone(), Screen::NewGame(view.into()))
            }
            (Route::Analysis(_) | Route::Nodespace(_) | Route::Online(_) | Route::Account { .. }, _) if !IS_WHOLE => {
                self.waiting()
            }
            (Route::Online(place), _) => online::view(self, place),
            (Route::Analysis(_), _) if let Some(code) = self.online.live_game() => shown(online::no_analysis(&code)),
            (Route::Nodespace(place), _) => {
                let view = nodespace::view(self, place);
                (view.title().to_owned(), Screen::Nodespace(view.into()))
            }
            (Route::Analysis(spot), _) => {
                let desk = self.desk.as_ref().expect("an update opens the desk with its route");
                (
                    mode(spot.game.setup()),
                    Screen::Replay(study::view(self, desk, spot).into()),
                )
            }
            (Route::Import, _) => (t!("record-title"), Screen::Import(import::view(self).into())),
            (Route::History, _) => (t!("tab-history"), Screen::History(history::view(self).into())),
            (Route::Profile, _) => (t!("tab-profile"), Screen::Profile(records::profile(self).into())),
            (Route::Settings, _) => (t!("tab-settings"), Screen::Settings(settings::view(self).into())),
            (Route::Account { .. }, _) => (t!("account-title"), Screen::Account(account::view(self).into())),
            (Route::Problem(problem), _) => shown(problem_message(problem)),
        };
        let is_full_screen = matches!(screen, Screen::Play(_) | Screen::Replay(_) | Screen::NewGame(_))
            || matches!(
                (route, &screen),
                (Route::Nodespace(_), Screen::Nodespace(_) | Screen::Waiting)
            )
            || matches!(&screen, Screen::Solo(view) if matches!(**view, solo::SoloView::Drill(_)));
        let is_timed = screen.shows_running_clock();
        View {
            title: t!("page-title", page = title),
            dress: self.dress(),
            screen,
            tabs: if is_full_screen { Vec::new() } else { tabs(route) },
            sheet: is_ready.then(|| sheets::view(self)).flatten().map(Rc::new),
            notices: notices::view(self, is_timed),
            keeps_awake: is_timed && self.is_visible,
        }
    }
}

fn shown(message: Message) -> (String, Screen) {
    (message.title.clone(), Screen::Message(message.into()))
}

fn tabs(current: &Route) -> Vec<Button> {
    let section = match current {
        Route::Import => &Route::History,
        Route::Account { .. } | Route::Solo(Place::Progress | Place::Collection) => &Route::Profile,
        Route::Solo(_) | Route::Online(_) => &Route::Home,
        _ => current,
    };
    let tabs = [
        ("tab-home", Icon::Home, Route::Home),
        ("tab-modes", Icon::Modes, Route::Modes),
        ("tab-history", Icon::History, Route::History),
        ("tab-profile", Icon::Profile, Route::Profile),
        ("tab-settings", Icon::Settings, Route::Settings),
    ];
    tabs.map(|(id, icon, route)| {
        let is_current = route == *section;
        Button::new(t!(id), Input::Go(route)).icon(icon).chosen(is_current)
    })
    .into()
}

fn problem_message(problem: &Problem) -> Message {
    Message {
        scene: "lost",
        title: t!(if *problem == Problem::NoSuchPage {
            "problem-title-page"
        } else {
            "problem-title-game"
        }),
        text: text::problem(problem),
        actions: vec![
            Button::new(t!("action-choose-game"), Input::Go(Route::Modes))
                .icon(Icon::Modes)
                .tone(Tone::Primary),
        ],
    }
}
