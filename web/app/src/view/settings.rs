//! The settings screen, and the profile's own fields.

use super::{Button, Control, Field, Group, InstallCard, account, home};
use crate::preferences::default_name;
use crate::{App, Input, Preference, t};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsView {
    pub groups: Vec<Group>,
    pub account: Button,
    pub install: Option<InstallCard>,
    /// Whether the app works offline yet, and the credits.
    pub about: Vec<String>,
}

pub(super) fn view(app: &App) -> SettingsView {
    let label = |preference: Preference| t!(&format!("setting-{}", preference.key()));
    let segments = |preference| Field::new(label(preference), Control::Segments(choices(app, preference)));
    let switch = |preference: Preference| {
        let is_on = preference.is_on(&app.saving.profile);
        let flip = Input::Set(preference, preference.choices()[usize::from(!is_on)].to_owned());
        Field::new(label(preference), Control::Switch { is_on, flip: Some(flip) })
    };
    let confirm = segments(Preference::ConfirmTaps).hint(t!("setting-confirm-taps-hint"));
    SettingsView {
        groups: vec![
            Group { title: t!("group-look"), fields: vec![segments(Preference::Scheme)] },
            Group {
                title: t!("group-board"),
                fields: vec![confirm, switch(Preference::Coordinates), switch(Preference::MoveNumbers)],
            },
        ],
        account: account::entrance(),
        install: home::install_card(app),
        about: vec![
            t!(if app.is_offline_ready { "about-offline-ready" } else { "about-offline-not-yet" }),
            t!("about-credits"),
        ],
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
    let label = t!(&format!("setting-{}", preference.key()));
    Field::new(label, Control::Text { preference, value, placeholder: default_name(player) })
}
