//! The state as plain values, ready to lay out. Every decision about what to show is made here.

mod account;
mod account_sheets;
pub mod board;
mod controls;
mod hints;
mod history;
mod home;
mod import;
mod modes;
mod names;
mod narration;
mod new_game;
mod notices;
mod play;
mod records;
mod settings;
mod sheets;
mod study;

use std::rc::Rc;

pub use account::{AccountView, DeviceView, Section, SyncStatus};
pub use account_sheets::{BlankView, CodesView, FormView};
pub use controls::{Button, Control, Field, Group, Tone};
pub use history::{HistoryView, PastGame};
pub use home::{GraphicsOffer, HomeView, InstallCard};
pub use import::ImportView;
pub use modes::{Card, Shelf};
pub use new_game::NewGameView;
pub use notices::NoticeView;
pub use play::{ClockView, MoveEntry, MoveView, PlayView, PlayerView};
pub use records::{Figure, Listing, ModeRecord, ProfileView};
pub use settings::SettingsView;
pub use sheets::{Passage, SheetView};
pub use study::{Graph, ReplayView};

use crate::{App, Icon, Input, Preference, Problem, Route, t, text};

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
    Account(Rc<AccountView>),
    Message(Rc<Message>),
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
        let (language, chosen) = (text::language(), |preference: Preference| preference.of(&self.saving.profile));
        let attributes = [
            ("data-scheme", chosen(Preference::Scheme)),
            ("data-style", chosen(Preference::Art)),
            ("data-graphics", chosen(Preference::Graphics)),
            ("lang", language.tag),
            ("dir", language.direction()),
        ];
        attributes.map(|(name, value)| (name, value.to_owned())).into()
    }

    pub fn view(&self) -> View {
        let route = &self.navigation.route;
        let mode = |setup| names::mode_name(setup);
        let (title, screen) = match (route, &self.controller) {
            (Route::Play(options), Some(controller)) => {
                (mode(options.setup()), Screen::Play(play::view(self, controller).into()))
            }
            (Route::Home | Route::Play(_), _) => (t!("tab-home"), Screen::Home(home::view(self).into())),
            (Route::Modes, _) => (t!("tab-modes"), Screen::Modes(modes::shelves(self).into())),
            (Route::New(options) | Route::Custom(options), _) => {
                let view = new_game::view(self, options, matches!(route, Route::Custom(_)));
                (view.title.clone(), Screen::NewGame(view.into()))
            }
            (Route::Analysis(spot), _) => {
                let desk = self.desk.as_ref().expect("an update opens the desk with its route");
                (mode(spot.game.setup()), Screen::Replay(study::view(self, desk, spot).into()))
            }
            (Route::Import, _) => (t!("record-title"), Screen::Import(import::view(self).into())),
            (Route::History, _) => (t!("tab-history"), Screen::History(history::view(self).into())),
            (Route::Profile, _) => (t!("tab-profile"), Screen::Profile(records::profile(self).into())),
            (Route::Settings, _) => (t!("tab-settings"), Screen::Settings(settings::view(self).into())),
            (Route::Account { .. }, _) => (t!("account-title"), Screen::Account(account::view(self).into())),
            (Route::Problem(problem), _) => {
                let message = problem_message(problem);
                (message.title.clone(), Screen::Message(message.into()))
            }
        };
        let is_full_screen = matches!(screen, Screen::Play(_) | Screen::Replay(_) | Screen::NewGame(_));
        View {
            title: t!("page-title", page = title),
            dress: self.dress(),
            screen,
            tabs: if is_full_screen { Vec::new() } else { tabs(route) },
            sheet: sheets::view(self).map(Rc::new),
            notices: notices::view(self),
        }
    }
}

fn tabs(current: &Route) -> Vec<Button> {
    let tabs = [
        ("tab-home", Icon::Home, Route::Home),
        ("tab-modes", Icon::Modes, Route::Modes),
        ("tab-history", Icon::History, Route::History),
        ("tab-profile", Icon::Profile, Route::Profile),
        ("tab-settings", Icon::Settings, Route::Settings),
    ];
    tabs.map(|(id, icon, route)| {
        let is_current = route == *current
            || (route == Route::History && *current == Route::Import)
            || (route == Route::Profile && matches!(current, Route::Account { .. }));
        Button::new(t!(id), Input::Go(route)).icon(icon).chosen(is_current)
    })
    .into()
}

fn problem_message(problem: &Problem) -> Message {
    Message {
        scene: "lost",
        title: t!(if *problem == Problem::NoSuchPage { "problem-title-page" } else { "problem-title-game" }),
        text: text::problem(problem),
        actions: vec![
            Button::new(t!("action-choose-game"), Input::Go(Route::Modes)).icon(Icon::Modes).tone(Tone::Primary),
        ],
    }
}
