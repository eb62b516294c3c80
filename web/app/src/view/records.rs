//! The profile, and the states of anything that comes from the store.

use throughline_progress::{Rank, Tally};
use throughline_protocol::store::Overview;
use throughline_rules::MODES;

use super::{Button, Control, Emblem, Field, Group, Message, Meter, SyncStatus, Tile, Tone, account, home, settings};
use crate::preferences::{PLAIN, player_avatar, player_name};
use crate::solo::Place;
use crate::{AVATARS, App, Icon, Input, Preference, Route, t};

/// Something that comes from the store, which may be slow, empty or out of reach.
#[derive(Clone, Debug, PartialEq)]
pub enum Listing<T> {
    Loading,
    Nothing(Message),
    Ready(T),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub value: String,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModeRecord {
    pub mode: String,
    /// In the order of the profile's `columns`.
    pub counts: [String; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProfileView {
    pub name: String,
    pub avatar: &'static str,
    pub title: Option<String>,
    pub rewards: [Tile; 2],
    pub sync: SyncStatus,
    pub account: Button,
    pub figures: Vec<Figure>,
    pub identity: Group,
    pub columns: [String; 4],
    pub records: Listing<Vec<ModeRecord>>,
}

pub(super) fn listing<T>(app: &App, ready: impl FnOnce(&Overview) -> T) -> Listing<T> {
    let nothing = |scene, title, text, actions| {
        Listing::Nothing(Message {
            scene,
            title: t!(title),
            text: t!(text),
            actions,
        })
    };
    match (&app.saving.overview, app.saving.failure) {
        (None, None) => Listing::Loading,
        (None, Some(_)) => nothing("broken", "records-failed-title", "records-failed-text", Vec::new()),
        (Some(overview), _) if overview.totals.all.games == 0 => {
            let play = Button::new(t!("action-choose-game"), Input::Go(Route::Modes))
                .icon(Icon::Play)
                .tone(Tone::Primary);
            nothing("empty", "records-empty-title", "records-empty-text", vec![play])
        }
        (Some(overview), _) => Listing::Ready(ready(overview)),
    }
}

pub(super) fn rank_tile(xp: u64) -> Tile {
    let Rank { level, progress } = Rank::of(xp);
    let meter = progress.map(|(done, total)| Meter {
        label: t!("rank-next", xp = total - done),
        ..Meter::new(done, total)
    });
    Tile {
        meter,
        ..Tile::new(
            Emblem::Icon(Icon::Trophy),
            t!("rank-level", level = level),
            t!("solo-progress-text"),
        )
        .leading(Place::Progress)
    }
}

pub(super) fn profile(app: &App) -> ProfileView {
    let profile = &app.saving.profile;
    let totals = app.saving.overview.as_ref().map(|overview| &overview.totals);
    let number = |number: u64| t!("number", number = number);
    let figure = |id, value: Option<u64>| Figure {
        value: value.map_or_else(|| t!("number-unknown"), number),
        label: t!(id),
    };
    let avatars = settings::choices(app, Preference::Avatar)
        .into_iter()
        .zip(AVATARS)
        .map(|(button, art)| button.art(art));
    let record = |key: &str, tally: &Tally| ModeRecord {
        mode: t!(&format!("mode-{key}")),
        counts: [tally.games, tally.won, tally.drawn, tally.lost].map(|count| number(count.into())),
    };
    ProfileView {
        name: player_name(profile, 0),
        avatar: player_avatar(profile, 0),
        title: Some(Preference::Title.of(profile))
            .filter(|&name| name != PLAIN)
            .map(|name| t!(&format!("title-{name}"))),
        rewards: [
            match totals {
                Some(totals) => rank_tile(totals.xp),
                None => home::entrance(Icon::Trophy, "solo-progress", "solo-progress-text", Place::Progress),
            },
            home::entrance(
                Icon::Wardrobe,
                "solo-collection",
                "solo-collection-text",
                Place::Collection,
            ),
        ],
        sync: account::status(app),
        account: account::entrance(),
        figures: vec![
            figure("figure-games", totals.map(|totals| totals.all.games.into())),
            figure("figure-wins", totals.map(|totals| totals.bots_beaten(1).into())),
            figure("figure-xp", totals.map(|totals| totals.xp)),
        ],
        identity: Group {
            title: t!("group-you"),
            fields: vec![
                settings::name_field(app, 0),
                Field::new(t!("setting-avatar"), Control::Portraits(avatars.collect())),
            ],
        },
        columns: ["figure-games", "verdict-won", "verdict-drawn", "verdict-lost"].map(|id| t!(id)),
        records: listing(app, |overview| {
            MODES
                .iter()
                .filter_map(|mode| Some(record(mode.key, overview.totals.modes.get(mode.key)?)))
                .collect()
        }),
    }
}
