//! The lobby as its socket last showed it, and the games that are ticked for quick play.

use throughline_core::{Context, ServiceEvent};
use throughline_protocol::live::{CloseReason, ServerFrame};
use throughline_protocol::lobby::{LobbyNews, Seek};
use throughline_rules::Mode;

use crate::connection::{Connection, Stage};

const TICKED: &str = "online.ticked";
/// These are ticked at first, after the last game that the player set up.
const MOST_PLAYED: [&str; 2] = ["gomoku-15", "connect-four"];

pub(crate) struct Lobby {
    pub connection: Connection,
    pub seeks: Vec<Seek>,
    pub news: Option<LobbyNews>,
}

impl Lobby {
    pub fn new() -> Lobby {
        Lobby {
            connection: Connection::to_lobby(),
            seeks: Vec::new(),
            news: None,
        }
    }

    pub fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        match self.connection.on_event(event, cx) {
            Some(ServerFrame::Seeks { seeks }) => self.seeks = seeks,
            Some(ServerFrame::Lobby(news)) => self.news = Some(*news),
            _ => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.connection.stage == Stage::Ended(CloseReason::Crowded) {
            self.connection.fail(&mut cx.step);
        }
        self.connection.tick(&mut cx.step);
        if !self.connection.is_greeted {
            (self.seeks, self.news) = Default::default();
        }
    }
}

/// The last game that the player set up, and the most played.
pub(crate) fn usual_modes(cx: &Context) -> Vec<&'static Mode> {
    let last = cx.store.last_options.setup().mode;
    [last]
        .into_iter()
        .chain(
            MOST_PLAYED
                .into_iter()
                .filter_map(Mode::by_key)
                .filter(|&mode| mode != last),
        )
        .collect()
}

pub(crate) fn ticked_modes(cx: &Context) -> Vec<&'static Mode> {
    match cx.store.local.get_json::<Vec<String>>(TICKED) {
        Some(keys) => keys.iter().filter_map(|key| Mode::by_key(key)).collect(),
        None => usual_modes(cx),
    }
}

pub(crate) fn tick_mode(cx: &mut Context, key: &str, is_ticked: bool) {
    let others = ticked_modes(cx)
        .into_iter()
        .map(|mode| mode.key)
        .filter(|&own| own != key);
    let keys = Vec::from_iter(others.chain(is_ticked.then_some(key)));
    cx.store.local.set_json(TICKED, &keys, &mut cx.step);
}
