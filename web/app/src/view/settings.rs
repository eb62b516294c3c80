//! The settings screen, and the profile's own fields.

use throughline_rules::MODES;

use super::{Button, Control, Field, Group, InstallCard, account, home, modes};
use crate::preferences::default_name;
use crate::text::Language;
use crate::{App, Input, Preference, t};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsView {
    pub groups: Vec<Group>,
    pub account: Button,
    pub install: Option<InstallCard>,
    /// Whether the app works offline yet, and the credits.
    pub about: Vec<String>,
}

fn field(preference: Preference, control: Control) -> Field {
    Field::new(t!(&format!("setting-{}", preference.key())), control)
}

fn explained(preference: Preference, field: Field) -> Field {
    field.hint(t!(&format!("setting-{}-hint", preference.key())))
}

pub(super) fn view(app: &App) -> SettingsView {
    let segments = |preference| field(preference, Control::Segments(choices(app, preference)));
    let switch = |preference: Preference| {
        let is_on = preference.is_on(&app.saving.profile);
        let flip = Input::Set(preference, if is_on { "off" } else { "on" }.to_owned());
        field(
            preference,
            Control::Switch {
                is_on,
                flip: Some(flip),
            },
        )
    };
    let explained_switch = |preference| explained(preference, switch(preference));
    let group = |id, fields| Group { title: t!(id), fields };
    let board = vec![
        explained(Preference::ConfirmTaps, segments(Preference::ConfirmTaps)),
        switch(Preference::Coordinates),
        switch(Preference::MoveNumbers),
        explained_switch(Preference::Callouts),
        explained_switch(Preference::MoveEntry),
    ];
    let sound = vec![
        loudness_field(app),
        switch(Preference::Sounds),
        explained_switch(Preference::Music),
        explained_switch(Preference::Haptics),
    ];
    SettingsView {
        groups: vec![
            group(
                "group-look",
                vec![art_field(app), segments(Preference::Scheme), graphics_field(app)],
            ),
            group("group-sound", sound),
            group("group-language", vec![language_field(app)]),
            group("group-board", board),
            group("group-privacy", vec![explained_switch(Preference::Usage)]),
        ],
        account: account::entrance(),
        install: home::install_card(app),
        about: vec![
            t!(if app.is_offline_ready {
                "about-offline-ready"
            } else {
                "about-offline-not-yet"
            }),
            t!("about-credits"),
        ],
    }
}

fn art_field(app: &App) -> Field {
    let styles = Preference::Art
        .choices()
        .iter()
        .copied()
        .zip(choices(app, Preference::Art))
        .collect();
    field(
        Preference::Art,
        Control::Swatches {
            board: modes::sample(&MODES[0]),
            styles,
        },
    )
}

pub(super) fn graphics_field(app: &App) -> Field {
    let hint = t!(&format!(
        "graphics-{}-hint",
        Preference::Graphics.of(&app.saving.profile)
    ));
    field(
        Preference::Graphics,
        Control::Segments(choices(app, Preference::Graphics)),
    )
    .hint(hint)
}

fn loudness_field(app: &App) -> Field {
    let (preference, percent) = (
        Preference::Loudness,
        Preference::Loudness.of(&app.saving.profile).parse().unwrap_or(0),
    );
    field(
        preference,
        Control::Slider {
            preference,
            percent,
            spoken: t!("percent", number = percent),
        },
    )
}

fn language_field(app: &App) -> Field {
    let current = Preference::Language.of(&app.saving.profile);
    let button = |&choice: &&'static str| {
        let language = Language::matching(choice);
        let label = language.map_or_else(|| t!("language-device"), |language| language.name.to_owned());
        let button = Button::new(label, Input::Set(Preference::Language, choice.to_owned())).chosen(choice == current);
        Button {
            language: language.map(|language| language.tag),
            ..button
        }
    };
    let buttons = Preference::Language.choices().iter().map(button).collect();
    // Its label changes with the language, and the focus must stay where it is.
    Field {
        key: Some("language"),
        ..explained(
            Preference::Language,
            field(Preference::Language, Control::Chips(buttons)),
        )
    }
}

pub(super) fn choices(app: &App, preference: Preference) -> Vec<Button> {
    let current = preference.of(&app.saving.profile);
    let button = |&choice: &&str| {
        let label = t!(&format!("{}-{choice}", preference.key()));
        Button::new(label, Input::Set(preference, choice.to_owned())).chosen(choice == current)
    };
    preference.choices().iter().map(button).collect()
}

pub(super) fn name_field(app: &App, player: usize) -> Field {
    let preference = Preference::Name(player);
    let value = preference.of(&app.saving.profile).to_owned();
    field(
        preference,
        Control::Text {
            preference,
            value,
            placeholder: default_name(player),
        },
    )
}
