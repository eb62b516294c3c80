//! The profile: the player's name and avatar, how they have been doing, and their record in each mode.

use throughline_board::BoardView;
use throughline_core::preferences::{PLAIN, player_avatar, player_name};
use throughline_core::ui::{
    Button, Control, Field, Group, Listing, RecordRow, RecordTable, Stat, SyncStatus, Thumbnail, Tile, account_row,
    listing, name_field, preference_choices, rank_tile, sync_status,
};
use throughline_core::{AVATARS, Context, Icon, Input, Preference, Route, Screen, ScreenView, summary, t};
use throughline_game::names;
use throughline_progress::Tally;
use throughline_protocol::ladder::{Record, SETTLED_DEVIATION, Standing};
use throughline_rules::{Game, MODES};

use crate::trends::{ChartCard, MistakeView, charts, commonest_mistake};

#[derive(Clone, Debug, PartialEq)]
pub struct ProfileView {
    pub name: String,
    pub avatar: &'static str,
    pub title: Option<String>,
    pub rank: Tile,
    /// Empty until the store has answered.
    pub charts: Vec<ChartCard>,
    pub mistake: Option<MistakeView>,
    pub last_game: Option<Tile>,
    pub sync: SyncStatus,
    pub account: Button,
    pub figures: Vec<Stat>,
    pub identity: Group,
    /// Empty until the player has been online. Each leads to their public page.
    pub online: Vec<Tile>,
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
    let trends = cx.store.overview.as_ref().map(|overview| &overview.trends);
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
    let account_name = cx.store.membership().and_then(|membership| membership.name.clone());
    ProfileView {
        name: account_name
            .filter(|_| cx.preference(Preference::Name(0)).is_empty())
            .unwrap_or_else(|| player_name(profile, 0)),
        online: online_tiles(cx),
        avatar: player_avatar(profile, 0),
        title: Some(Preference::Title.of(profile))
            .filter(|&name| name != PLAIN)
            .map(|name| t!(&format!("title-{name}"))),
        rank: match totals {
            Some(totals) => rank_tile(totals.xp),
            None => Tile::link(Icon::Trophy, "solo-progress", "solo-progress-text", Route::progress()),
        },
        charts: trends.into_iter().flat_map(|trends| charts(trends, cx)).collect(),
        mistake: trends.and_then(commonest_mistake),
        last_game: trends.and_then(|trends| last_game_tile(trends.last_game.as_deref()?)),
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
                own_name_field(cx),
                Field::new(t!("setting-avatar"), Control::Portraits(avatars.collect())),
                show_name_field(cx),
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

fn last_game_tile(line: &str) -> Option<Tile> {
    let game: Game = line.parse().ok()?;
    let picture = Thumbnail::Board(BoardView::picture(&game));
    Some(Tile::new(picture, t!("profile-last-game"), names::mode_name(game.setup())).leading_to(Route::review(&game)))
}

/// Whether a name that is typed here will be shown to others.
fn will_show_name(cx: &Context) -> bool {
    match cx.preference(Preference::ShowName) {
        "ask" => cx.preference(Preference::Name(0)).is_empty(),
        choice => choice == "on",
    }
}

fn own_name_field(cx: &Context) -> Field {
    let is_private = cx.preference(Preference::ShowName) == "off";
    let hint = summary::name_refusal(cx).or((!is_private).then(|| t!("setting-name-shown")));
    Field {
        hint,
        ..name_field(cx, 0)
    }
}

fn show_name_field(cx: &Context) -> Field {
    let is_on = will_show_name(cx);
    Field::switch(
        t!("setting-show-name"),
        is_on,
        Input::Set(Preference::ShowName, if is_on { "off" } else { "on" }.to_owned()),
    )
}

fn online_tiles(cx: &Context) -> Vec<Tile> {
    let has_page = cx.store.local.has(summary::INBOX);
    let Some(Record { tag, standings, .. }) = cx.store.local.get_json(summary::ONLINE_RECORD).filter(|_| has_page)
    else {
        return Vec::new();
    };
    let rating = |standing: &Standing| {
        let id = if standing.deviation > SETTLED_DEVIATION {
            "live-provisional"
        } else {
            "number"
        };
        let tile = Tile::new(
            Thumbnail::Icon(Icon::Chart),
            t!(id, number = standing.rating),
            t!(&format!("mode-{}", standing.mode)),
        );
        tile.leading_to(Route::player(&tag).with("choice", &standing.mode))
    };
    let page = Tile::link(Icon::Online, "profile-page", "profile-page-text", Route::player(&tag));
    standings.iter().map(rating).chain([page]).collect()
}
