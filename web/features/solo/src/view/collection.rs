//! What has been earned, to try on and to wear.

use throughline_board::{BoardOptions, BoardView, Picture};
use throughline_core::preferences::{PLAIN, player_avatar, player_name};
use throughline_core::ui::{Block, Button, Meter, Tone, Widget};
use throughline_core::{Context, Icon, Input, Preference, t};
use throughline_game::names::{achievement_name, item_name};
use throughline_rules::Game;
use throughline_solo::rewards::Achievement;

use super::progress;
use crate::Preview;

const WON_GAME: &str = "classic a1 a2 b2 b1 c3";

/// The player and a won game, in what is worn and the one item that is being tried.
#[derive(Clone, Debug, PartialEq)]
pub struct Fitting {
    /// The art style, then each of [`Preference::WORN`].
    pub outfit: (String, [String; 5]),
    pub board: Widget,
    pub avatar: &'static str,
    pub name: String,
    pub title: String,
    pub item: String,
    pub text: String,
    pub meter: Option<Meter>,
    pub wear: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Items(pub Vec<Item>);

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub kind: Preference,
    pub name: &'static str,
    pub art_style: String,
    pub avatar: &'static str,
    /// Its icon says whether it is worn or still locked.
    pub button: Button,
}

pub(crate) fn page(cx: &Context, previewed: Option<Preview>) -> Vec<Block> {
    let profile = &cx.store.profile;
    let career = &cx.store.career;
    let totals = progress::totals(cx);
    let worn = |kind: Preference| {
        kind.choices()
            .iter()
            .copied()
            .find(|&name| name == kind.of(profile))
            .unwrap_or(PLAIN)
    };
    let worn_marks = Preview {
        kind: Preference::Marks,
        name: worn(Preference::Marks),
    };
    let Preview { kind, name: tried } = previewed.unwrap_or(worn_marks);
    let lock = |name: &str| {
        Achievement::behind(kind.key(), name).filter(|achievement| !achievement.is_earned(&totals, career))
    };
    let art_style = Preference::Art.of(profile).to_owned();
    let avatar = player_avatar(profile, 0);
    let is_worn = tried == worn(kind);
    let item = |&name: &&'static str| {
        let state = lock(name)
            .map(|_| (Icon::Lock, "item-locked"))
            .or((name == worn(kind)).then_some((Icon::Check, "item-worn")));
        let button =
            Button::new(item_name(kind.key(), name), Input::from(Preview { kind, name })).chosen(name == tried);
        let button = Button {
            icon: state.map(|(icon, _)| icon),
            detail: state.map(|(_, id)| t!(id)),
            ..button
        };
        Item {
            kind,
            name,
            art_style: art_style.clone(),
            avatar,
            button,
        }
    };
    let tab = |own: Preference| {
        Button::new(
            t!(&format!("kind-{}", own.key())),
            Input::from(Preview {
                kind: own,
                name: worn(own),
            }),
        )
        .chosen(own == kind)
    };
    let shown = |own: Preference| if own == kind { tried } else { worn(own) };
    let game: Game = WON_GAME.parse().expect("a legal game");
    let last_events = game.events().last().unwrap_or_default();
    let just_won = BoardOptions {
        fresh_events: &last_events,
        ..BoardOptions::default()
    };
    let wear = Button::new(
        t!(if is_worn { "item-worn" } else { "item-wear" }),
        Input::Set(kind, tried.to_owned()),
    );
    let fitting = Fitting {
        outfit: (art_style.clone(), Preference::WORN.map(|own| shown(own).to_owned())),
        board: Widget::new(Picture(BoardView::new(&game, just_won))),
        avatar,
        name: player_name(profile, 0),
        title: Some(shown(Preference::Title))
            .filter(|&name| name != PLAIN)
            .map(|name| item_name("title", name))
            .unwrap_or_default(),
        item: item_name(kind.key(), tried),
        text: match (lock(tried), Achievement::behind(kind.key(), tried)) {
            (Some(achievement), _) => t!("item-unlock", requirement = progress::requirement(achievement)),
            (None, Some(achievement)) => t!("item-earned", name = achievement_name(achievement)),
            (None, None) => t!("item-plain-text"),
        },
        meter: lock(tried).map(|achievement| Meter::new(achievement.progress(&totals, career), achievement.goal)),
        wear: wear.tone(Tone::Primary).enabled(!is_worn && lock(tried).is_none()),
    };
    vec![
        Block::Chips(t!("solo-collection"), Preference::WORN.map(tab).into()),
        Block::custom(fitting),
        Block::custom(Items(kind.choices().iter().map(item).collect())),
    ]
}
