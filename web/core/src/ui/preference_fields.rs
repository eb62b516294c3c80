//! Fields that set a preference.

use super::{Button, Control, Field};
use crate::preferences::default_name;
use crate::{Context, Input, Preference, t};

impl Field {
    pub fn of_preference(preference: Preference, control: Control) -> Field {
        Field::new(t!(&format!("setting-{}", preference.key())), control)
    }
}

pub fn preference_choices(cx: &Context, preference: Preference) -> Vec<Button> {
    let current = preference.of(&cx.store.profile);
    let button = |&choice: &&str| {
        let label = t!(&format!("{}-{choice}", preference.key()));
        Button::new(label, Input::Set(preference, choice.to_owned())).chosen(choice == current)
    };
    preference.choices().iter().map(button).collect()
}

pub fn name_field(cx: &Context, player: usize) -> Field {
    let preference = Preference::Name(player);
    let value = preference.of(&cx.store.profile).to_owned();
    Field::of_preference(
        preference,
        Control::Text {
            preference,
            value,
            placeholder: default_name(player),
        },
    )
}

pub fn graphics_field(cx: &Context) -> Field {
    let hint = t!(&format!("graphics-{}-hint", Preference::Graphics.of(&cx.store.profile)));
    Field::of_preference(
        Preference::Graphics,
        Control::Segments(preference_choices(cx, Preference::Graphics)),
    )
    .hint(hint)
}
