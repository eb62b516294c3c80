//! The route table: which feature owns each address, and where the wasm is split.

use std::pin::Pin;

use throughline_core::{Context, Feature, summary};
use throughline_rules::MODES;

use self::Tab::{Journey, Learn, Online, Play, You};

/// Splits a feature's code off into the chunk with this name, which is fetched when one of its routes is first opened.
/// Small features share one: what two chunks have in common is one more file to fetch.
macro_rules! chunk {
    ($name:ident, $start:path) => {
        Code::Chunk(|| {
            #[wasm_split_helpers::wasm_split($name, fallible)]
            fn load() -> Result<Start, wasm_split_helpers::SplitLoaderError> {
                Ok($start)
            }
            Box::pin(async { load().await.ok() })
        })
    };
}

/// The first row that matches an address has it.
pub static FEATURES: &[FeatureRow] = &[
    FeatureRow::new(
        "home",
        Code::BuiltIn(throughline_feature_home::start),
        &[page("", Play), page("resume", Play)],
    ),
    FeatureRow::new(
        "solo",
        chunk!(solo, throughline_feature_solo::start),
        &[
            page("journey", Journey),
            page("learn", Learn),
            page("puzzles", Learn),
            page("puzzles/daily", Learn),
            page("puzzles/rush", Learn),
            page("lessons", Learn),
            page("arcade", Play),
            page("arcade/run", Play),
            page("progress", You),
            page("collection", You),
            // The journey's and the arcade's games have the address of any other, and are told by their session.
            full_screen("play/:mode")
                .personal()
                .counted_as("play")
                .only_if(shows_solo_game),
        ],
    )
    .showing_other_styles(),
    FeatureRow::new(
        "play",
        Code::BuiltIn(throughline_feature_play::start),
        &[
            page("modes", Play).counted_as("home"),
            page("play", Play).counted_as("home"),
            page("new", Play).counted_as("home").alias(),
            page("custom", Play).counted_as("home").alias(),
            full_screen("play/:mode").personal(),
            full_screen("new/:mode"),
            full_screen("custom/:mode"),
        ],
    ),
    FeatureRow::new(
        "history",
        chunk!(pages, throughline_feature_history::start),
        &[page("history", You)],
    ),
    FeatureRow::new(
        "settings",
        chunk!(pages, throughline_feature_settings::start),
        &[page("settings", You)],
    )
    .showing_other_styles(),
    FeatureRow::new(
        "account",
        chunk!(pages, throughline_feature_account::start),
        &[page("profile", You), page("account", You)],
    ),
    FeatureRow::new(
        "analysis",
        chunk!(analysis, throughline_feature_analysis::start),
        &[full_screen("analysis").personal()],
    ),
    FeatureRow::new(
        "library",
        chunk!(analysis, throughline_feature_library::start),
        &[page("library", Learn), page("import", Learn).counted_as("import")],
    ),
    FeatureRow::new(
        "online",
        chunk!(online, throughline_feature_online::start),
        &[
            page("online", Online),
            page("online/casual", Online),
            page("online/ranked", Online),
            page("online/room", Online),
            page("online/ladder", Online),
            page("online/watch", Online),
            page("online/mail", Online),
            page("online/inbox", Online),
            page("online/report", Online),
            page("online/player", Online),
            page("online/chat", Online),
            page("join", Online),
            page("join/:code", Online),
            page("friends", Online),
            page("tournaments", Online),
            page("tournaments/new", Online),
        ],
    )
    .in_background_if(summary::uses_online_play),
    FeatureRow::new(
        "nodespace",
        chunk!(nodespace, throughline_feature_nodespace::start),
        &[
            full_screen("nodespace").personal(),
            full_screen("nodespace/briefing").personal(),
            full_screen("nodespace/board").personal(),
            full_screen("nodespace/debrief").personal(),
            full_screen("nodespace/summary").personal(),
            full_screen("nodespace/study").personal(),
            full_screen("nodespace/chain").personal(),
            full_screen("nodespace/lock").personal(),
            full_screen("nodespace/doctrines").personal(),
            full_screen("nodespace/trial").personal(),
        ],
    )
    .showing_other_styles(),
];

fn shows_solo_game(cx: &Context) -> bool {
    let session = cx.navigation.entry.session.as_ref().and_then(|id| cx.store.session(id));
    session.is_some_and(|session| session.solo_terms.is_some())
}

pub type Start = fn(&Context) -> Box<dyn Feature>;
/// Gives `None` if the code could not be fetched. It can be tried again.
pub type Download = Pin<Box<dyn Future<Output = Option<Start>>>>;

pub enum Code {
    /// In the first download, as is its `style.css`.
    BuiltIn(Start),
    Chunk(fn() -> Download),
}

pub struct FeatureRow {
    /// That of its folder.
    pub name: &'static str,
    pub code: Code,
    routes: &'static [RouteRow],
    /// Whether it has work to do although none of its screens has been opened.
    pub(crate) runs_in_background: fn(&Context) -> bool,
    /// Whether its screens show art styles other than the player's.
    pub(crate) shows_other_styles: bool,
}

impl FeatureRow {
    const fn new(name: &'static str, code: Code, routes: &'static [RouteRow]) -> FeatureRow {
        FeatureRow {
            name,
            code,
            routes,
            runs_in_background: |_| false,
            shows_other_styles: false,
        }
    }

    const fn showing_other_styles(self) -> FeatureRow {
        FeatureRow {
            shows_other_styles: true,
            ..self
        }
    }

    const fn in_background_if(self, runs_in_background: fn(&Context) -> bool) -> FeatureRow {
        FeatureRow {
            runs_in_background,
            ..self
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tab {
    Play,
    Online,
    Journey,
    Learn,
    You,
}

pub(crate) struct RouteRow {
    /// What follows a colon stands for the rest of the path.
    path: &'static str,
    pub tab: Option<Tab>,
    /// Whether the address is about one player's own games, and so is left when they sign out.
    pub is_personal: bool,
    /// Its name in the usage counts, if that is not its feature's.
    pub usage_name: Option<&'static str>,
    /// Whether nothing links to it, so that it needs no page in the static site.
    is_alias: bool,
    applies: fn(&Context) -> bool,
}

const fn page(path: &'static str, tab: Tab) -> RouteRow {
    RouteRow {
        tab: Some(tab),
        ..full_screen(path)
    }
}

const fn full_screen(path: &'static str) -> RouteRow {
    RouteRow {
        path,
        tab: None,
        is_personal: false,
        usage_name: None,
        is_alias: false,
        applies: |_| true,
    }
}

impl RouteRow {
    const fn personal(self) -> RouteRow {
        RouteRow {
            is_personal: true,
            ..self
        }
    }

    const fn counted_as(self, name: &'static str) -> RouteRow {
        RouteRow {
            usage_name: Some(name),
            ..self
        }
    }

    const fn alias(self) -> RouteRow {
        RouteRow { is_alias: true, ..self }
    }

    const fn only_if(self, applies: fn(&Context) -> bool) -> RouteRow {
        RouteRow { applies, ..self }
    }

    fn matches(&self, path: &str) -> bool {
        match self.path.split_once(':') {
            Some((prefix, _)) => path.starts_with(prefix),
            None => path == self.path,
        }
    }
}

/// The rows for the present route.
pub(crate) fn find(cx: &Context) -> Option<(&'static FeatureRow, &'static RouteRow)> {
    let path = cx.navigation.route.path();
    FEATURES.iter().find_map(|feature| {
        let route = feature
            .routes
            .iter()
            .find(|route| route.matches(&path) && (route.applies)(cx))?;
        Some((feature, route))
    })
}

/// `None` unless a feature of this name is a chunk.
pub fn download(name: &str) -> Option<Download> {
    match FEATURES.iter().find(|feature| feature.name == name)?.code {
        Code::Chunk(download) => Some(download()),
        Code::BuiltIn(_) => None,
    }
}

/// Every path that a static host needs a page for.
pub fn fixed_paths() -> Vec<String> {
    let mut paths = Vec::new();
    let routes = FEATURES.iter().flat_map(|feature| feature.routes);
    for route in routes.filter(|route| !route.is_alias) {
        match route.path.split_once(':') {
            None => paths.push(route.path.to_owned()),
            Some((prefix, "mode")) => paths.extend(MODES.iter().map(|mode| format!("{prefix}{}", mode.key))),
            Some(_) => {}
        }
    }
    paths
}
