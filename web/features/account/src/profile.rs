//! The profile: the player's name and avatar, and their record in each mode.

use throughline_core::preferences::{PLAIN, player_avatar, player_name};
use throughline_core::ui::{
    Button, Control, Field, Group, Listing, RecordRow, RecordTable, Stat, SyncStatus, Tile, account_row, listing,
    name_field, preference_choices, rank_tile, sync_status,
};
use throughline_core::{AVATARS, Context, Icon, Preference, Route, Screen, ScreenView, t};
use throughline_progress::Tally;
use throughline_rules::MODES;

#[derive(Clone, Debug, PartialEq)]
pub struct ProfileView {
    pub name: String,
    pub avatar: &'static str,
    pub title: Option<String>,
    pub rewards: [Tile; 2],
    pub sync: SyncStatus,
    pub account: Button,
    pub figures: Vec<Stat>,
    pub identity: Group,
    pub records: Listing<RecordTable>,
}

pub(crate) struct ProfileScreen;

impl Screen for ProfileScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::new("profile", t!("tab-profile"), profile(cx))
    }
}

fn profile(cx: &Context) -> ProfileView {
    let profile = &cx.store.profile;
    let totals = cx.store.overview.as_ref().map(|overview| &overview.totals);
    let number = |number: u64| t!("number", number = number);
    let figure = |id, value: Option<u64>| Stat {
        value: value.map_or_else(|| t!("number-unknown"), number),
        label: t!(id),
    };
    let avatars = preference_choices(cx, Preference::Avatar)
        .into_iter()
        .zip(AVATARS)
        .map(|(button, art)| button.art(art));
    let record = |key: &str, tally: &Tally| RecordRow {
        name: t!(&format!("mode-{key}")),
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
                None => Tile::link(Icon::Trophy, "solo-progress", "solo-progress-text", Route::progress()),
            },
            Tile::link(
                Icon::Wardrobe,
                "solo-collection",
                "solo-collection-text",
                Route::collection(),
            ),
        ],
        sync: sync_status(cx),
        account: account_row(),
        figures: vec![
            figure("figure-games", totals.map(|totals| totals.all.games.into())),
            figure("figure-wins", totals.map(|totals| totals.bots_beaten(1).into())),
            figure("figure-xp", totals.map(|totals| totals.xp)),
        ],
        identity: Group {
            title: t!("group-you"),
            fields: vec![
                name_field(cx, 0),
                Field::new(t!("setting-avatar"), Control::Portraits(avatars.collect())),
            ],
        },
        records: listing(cx, |overview| RecordTable {
            caption: Some(t!("records-note")),
            corner: t!("records-mode"),
            columns: ["figure-games", "verdict-won", "verdict-drawn", "verdict-lost"].map(|id| t!(id)),
            rows: MODES
                .iter()
                .filter_map(|mode| Some(record(mode.key, overview.totals.modes.get(mode.key)?)))
                .collect(),
        }),
    }
}
