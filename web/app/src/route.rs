//! The app's addresses. All are relative to the site's root, which may itself be a sub-path.

use std::rc::Rc;

use throughline_rules::{Game, LineError, MODES};

use crate::solo::Place;
use crate::study::{Lens, Spot};
use crate::{MatchOptions, nodespace, online};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Modes,
    /// The form before a game. Its state is its address.
    New(MatchOptions),
    /// The same form, with the board's own options too.
    Custom(MatchOptions),
    Play(MatchOptions),
    Analysis(Spot),
    Import,
    Solo(Place),
    Nodespace(nodespace::Place),
    Online(online::Place),
    History,
    Profile,
    Settings,
    /// With `link`, a link code was scanned.
    Account {
        link: Option<String>,
    },
    Problem(Problem),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NoSuchPage,
    BadParameter { name: &'static str, value: String },
    BadGame(LineError),
}

/// A path without its outer slashes, and a decoded query.
pub(crate) fn split(url: &str) -> (&str, Vec<(String, String)>) {
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let path = path.strip_suffix("index.html").unwrap_or(path).trim_matches('/');
    (path, form_urlencoded::parse(query.as_bytes()).into_owned().collect())
}

/// A parameter that names something, without the characters that no name has.
pub(crate) fn plain_value(query: &[(String, String)], name: &str) -> Option<String> {
    let (_, value) = query.iter().find(|(own, _)| own == name)?;
    Some(
        value
            .chars()
            .filter(|&character| character.is_ascii_alphanumeric() || character == '-')
            .collect(),
    )
}

impl Route {
    /// Every path that a static host needs a page for.
    pub fn fixed_paths() -> Vec<String> {
        let plain = ["", "modes", "import", "history", "profile", "settings", "account"].map(str::to_owned);
        let by_mode = MODES
            .iter()
            .flat_map(|mode| ["play", "new", "custom"].map(|page| format!("{page}/{}", mode.key)));
        plain
            .into_iter()
            .chain(Route::whole_paths().map(str::to_owned))
            .chain(by_mode)
            .collect()
    }

    /// The paths of the routes that the starter build lacks.
    pub fn whole_paths() -> impl Iterator<Item = &'static str> {
        Place::FIXED
            .map(|(path, _)| path)
            .into_iter()
            .chain(nodespace::Page::PATHS.map(|(path, _)| path))
            .chain(online::Page::PATHS.map(|(path, _)| path))
            .chain(["account", "analysis"])
    }

    pub(crate) fn needs_whole(&self) -> bool {
        matches!(
            self,
            Route::Solo(_) | Route::Nodespace(_) | Route::Online(_) | Route::Analysis(_) | Route::Account { .. }
        )
    }

    pub fn analysis(game: Game) -> Route {
        Route::Analysis(Spot::end_of(game, Lens::Plain))
    }

    pub fn parse(url: &str) -> Route {
        let (path, query) = split(url);
        let path = path.to_ascii_lowercase();
        let route = match path.split_once('/').unwrap_or((&path, "")) {
            ("", "") => Ok(Route::Home),
            ("modes" | "play" | "new" | "custom", "") => Ok(Route::Modes),
            ("import", "") => Ok(Route::Import),
            ("history", "") => Ok(Route::History),
            ("profile", "") => Ok(Route::Profile),
            ("settings", "") => Ok(Route::Settings),
            ("account", "") => Ok(Route::Account {
                link: query.into_iter().find(|(name, _)| name == "link").map(|(_, code)| code),
            }),
            ("analysis", "") => Route::parse_analysis(&query),
            ("new", key) => MatchOptions::parse(key, &query).map(Route::New),
            ("custom", key) => MatchOptions::parse(key, &query).map(Route::Custom),
            ("play", key) => MatchOptions::parse(key, &query).map(Route::Play),
            ("nodespace", _) => nodespace::Place::parse(&path, &query)
                .map(Route::Nodespace)
                .ok_or(Problem::NoSuchPage),
            ("online" | "join" | "friends" | "tournaments", _) => online::Place::parse(&path, &query)
                .map(Route::Online)
                .ok_or(Problem::NoSuchPage),
            _ => Place::parse(&path, &query).map(Route::Solo).ok_or(Problem::NoSuchPage),
        };
        route.unwrap_or_else(Route::Problem)
    }

    fn parse_analysis(query: &[(String, String)]) -> Result<Route, Problem> {
        let value = |name| {
            query
                .iter()
                .find(|(own, _)| own == name)
                .map_or("", |(_, value)| value.as_str())
        };
        let line = if query.iter().any(|(name, _)| name == "game") {
            value("game")
        } else {
            "gomoku-15"
        };
        let game: Game = line.parse().map_err(Problem::BadGame)?;
        let ply = value("ply").parse().unwrap_or(usize::MAX).min(game.moves().len());
        let lens = Lens::WORDS
            .into_iter()
            .find(|&(_, word)| word == value("view"))
            .map(|(lens, _)| lens);
        // The editor has only starting marks to work on.
        let lens = lens
            .filter(|&lens| lens != Lens::Edit || (game.moves().is_empty() && game.setup().mode.takes.starting_marks));
        Ok(Route::Analysis(Spot {
            game: Rc::new(game),
            ply,
            lens: lens.unwrap_or_default(),
        }))
    }

    pub fn url(&self) -> String {
        match self {
            Route::Home | Route::Problem(_) => String::new(),
            Route::Modes => "modes".to_owned(),
            Route::New(options) => format!("new/{}", options.link()),
            Route::Custom(options) => format!("custom/{}", options.link()),
            Route::Play(options) => format!("play/{}", options.link()),
            Route::Analysis(Spot { game, ply, lens }) => {
                let line: String = form_urlencoded::byte_serialize(game.to_string().as_bytes()).collect();
                let ply = if *ply < game.moves().len() {
                    format!("&ply={ply}")
                } else {
                    String::new()
                };
                let view = Lens::WORDS
                    .into_iter()
                    .find(|(own, _)| own == lens)
                    .map(|(_, word)| format!("&view={word}"));
                format!("analysis?game={line}{ply}{}", view.unwrap_or_default())
            }
            Route::Solo(place) => place.url(),
            Route::Nodespace(place) => place.url(),
            Route::Online(place) => place.url(),
            Route::Import => "import".to_owned(),
            Route::History => "history".to_owned(),
            Route::Profile => "profile".to_owned(),
            // A code is a secret, and is left out so that it does not stay in the address bar.
            Route::Account { .. } => "account".to_owned(),
            Route::Settings => "settings".to_owned(),
        }
    }
}
