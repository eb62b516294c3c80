//! The settings as plain values.

use throughline_board::samples;
use throughline_core::text::Language;
use throughline_core::ui::{
    Button, Control, Field, Group, InstallCard, account_row, graphics_field, install_card, preference_choices,
};
use throughline_core::{Context, Input, Preference, Recipient, Route, summary, t};
use throughline_protocol::social::PushKind;
use throughline_rules::MODES;

use crate::WantPushes;

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsView {
    pub groups: Vec<Group>,
    pub account: Button,
    pub install: Option<InstallCard>,
    /// Whether the app works offline yet, and the credits.
    pub about: Vec<String>,
}

fn explained(preference: Preference, field: Field) -> Field {
    field.hint(t!(&format!("setting-{}-hint", preference.key())))
}

pub(crate) fn view(cx: &Context) -> SettingsView {
    let segments = |preference| Field::of_preference(preference, Control::Segments(preference_choices(cx, preference)));
    let switch = |preference: Preference| {
        let is_on = preference.is_on(&cx.store.profile);
        let flip = Input::Set(preference, if is_on { "off" } else { "on" }.to_owned());
        Field::of_preference(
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
        explained_switch(Preference::FoulPoints),
        explained_switch(Preference::Callouts),
        explained_switch(Preference::MoveEntry),
        explained_switch(Preference::FaceToFace),
    ];
    let sound = vec![
        loudness_field(cx),
        switch(Preference::Sounds),
        explained_switch(Preference::Music),
        explained_switch(Preference::Haptics),
    ];
    SettingsView {
        groups: vec![
            group(
                "group-look",
                vec![art_field(cx), segments(Preference::Scheme), graphics_field(cx)],
            ),
            group("group-sound", sound),
            group("group-language", vec![language_field(cx)]),
            group("group-board", board),
            group("group-notifications", notification_fields(cx)),
            group("group-privacy", vec![explained_switch(Preference::Usage)]),
        ],
        account: account_row(),
        install: install_card(cx),
        about: vec![
            t!(if cx.device.is_offline_ready {
                "about-offline-ready"
            } else {
                "about-offline-not-yet"
            }),
            t!("about-credits"),
        ],
    }
}

fn art_field(cx: &Context) -> Field {
    let styles = Preference::Art
        .choices()
        .iter()
        .copied()
        .zip(preference_choices(cx, Preference::Art))
        .collect();
    Field::of_preference(
        Preference::Art,
        Control::Swatches {
            board: samples::sample(&MODES[0]),
            styles,
        },
    )
}

fn loudness_field(cx: &Context) -> Field {
    let preference = Preference::Loudness;
    let percent = Preference::Loudness.of(&cx.store.profile).parse().unwrap_or(0);
    Field::of_preference(
        preference,
        Control::Slider {
            preference,
            percent,
            spoken: t!("percent", number = percent),
        },
    )
}

fn language_field(cx: &Context) -> Field {
    let current = Preference::Language.of(&cx.store.profile);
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
            Field::of_preference(Preference::Language, Control::Chips(buttons)),
        )
    }
}

/// Online play asks the browser for its permission, so the first field leads there.
fn notification_fields(cx: &Context) -> Vec<Field> {
    let is_on = cx.store.local.has(summary::WANTS_PUSH);
    let inbox = Button::new(
        t!(if is_on { "notify-turn-off" } else { "notify-turn-on" }),
        Input::Go(Route::inbox()),
    );
    let device = Field::new(
        t!(if is_on { "notify-on" } else { "notify-off" }),
        Control::Chips(vec![inbox]),
    );
    let wanted = summary::push_kinds(cx);
    let switch = |kind: PushKind| {
        let is_on = wanted.contains(&kind);
        Field::switch(
            t!(&format!("notify-of-{}", kind.word())),
            is_on,
            Input::send(Recipient::Screen, WantPushes(kind, !is_on)),
        )
    };
    [device].into_iter().chain(PushKind::ALL.map(switch)).collect()
}
