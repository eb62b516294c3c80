//! What the forms for a room and for a tournament share. Each one's state is its address.

use throughline_board::samples::families;
use throughline_core::ui::{Block, Button, Control, Field, Tone};
use throughline_core::{Input, Route, t, text};
use throughline_protocol::live::{MAIL_DAYS, Timing};
use throughline_rules::Mode;
use throughline_rules::clock::Pace;

use super::{Drawer, ViewContext, account_note, mode_name};
use crate::{Address, labels};

/// What a clock's two steppers go through.
const SECONDS: [u32; 19] = [
    15, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1_200, 1_500, 1_800, 2_700, 3_600, 5_400, 7_200,
];
const INCREMENTS: [u32; 15] = [0, 1, 2, 3, 4, 5, 8, 10, 15, 20, 30, 45, 60, 120, 180];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Clock {
    None,
    Pace(Pace),
    Custom(Timing),
    Days(u8),
}

impl Clock {
    /// What cannot be read is the standard clock.
    pub fn of(address: &Address) -> Clock {
        let word = address.clock.as_str();
        let custom = || {
            let (seconds, increment) = word.split_once('-')?;
            Some(Timing {
                seconds: seconds.parse().ok()?,
                increment: increment.parse().ok()?,
            })
            .filter(|timing| timing.is_allowed())
        };
        (word == "none")
            .then_some(Clock::None)
            .or(Pace::ALL.into_iter().find(|pace| pace.word() == word).map(Clock::Pace))
            .or(word
                .parse()
                .ok()
                .filter(|days| MAIL_DAYS.contains(days))
                .map(Clock::Days))
            .or(custom().map(Clock::Custom))
            .unwrap_or(Clock::Pace(Pace::Standard))
    }

    pub fn timing(self, mode: &Mode) -> Option<Timing> {
        match self {
            Clock::Pace(pace) => Some(Timing::of(mode, pace)),
            Clock::Custom(timing) => Some(timing),
            Clock::None | Clock::Days(_) => None,
        }
    }

    pub fn set_in(self, address: &Address) -> Address {
        let clock = match self {
            Clock::None => "none".to_owned(),
            Clock::Pace(pace) => pace.word().to_owned(),
            Clock::Custom(Timing { seconds, increment }) => format!("{seconds}-{increment}"),
            Clock::Days(days) => days.to_string(),
        };
        Address {
            clock,
            ..address.clone()
        }
    }
}

pub(super) fn replace(address: Address) -> Input {
    Input::Replace(Route::from(address))
}

pub(super) fn choice(label: String, address: Address, is_chosen: bool) -> Button {
    Button::new(label, replace(address)).chosen(is_chosen)
}

/// The values on either side of this one.
pub(super) fn neighbours(steps: &[u32], value: u32) -> [Option<u32>; 2] {
    [
        steps.iter().rfind(|&&step| step < value),
        steps.iter().find(|&&step| step > value),
    ]
    .map(Option::<&u32>::copied)
}

pub(super) fn mode_of(cx: &ViewContext, address: &Address) -> &'static Mode {
    address.mode().unwrap_or(cx.store.last_options.setup().mode)
}

/// `with_mode` gives the form's address for another mode.
pub(super) fn mode_drawer(mode: &'static Mode, with_mode: impl Fn(&'static Mode) -> Address) -> Block {
    let chip = |own: &'static Mode| choice(mode_name(own), with_mode(own), own == mode);
    let fields = families().map(|(title, modes)| Field::new(title, Control::Chips(modes.map(chip).collect())));
    Block::custom(Drawer {
        title: t!("form-game", mode = mode_name(mode)),
        fields: fields.collect(),
    })
}

/// A room can also have no clock, or be played by mail.
pub(super) fn clock_fields(address: &Address, mode: &Mode, clock: Clock, is_room: bool) -> Vec<Field> {
    let option = |label, own: Clock| choice(label, own.set_in(address), own == clock);
    let pace = |pace: Pace| {
        option(t!(&format!("pace-{}", pace.word())), Clock::Pace(pace)).detail(labels::clock(Timing::of(mode, pace)))
    };
    let timing = clock.timing(mode).unwrap_or(Timing::of(mode, Pace::Standard));
    let mail = if let Clock::Days(_) = clock {
        clock
    } else {
        Clock::Days(MAIL_DAYS[0])
    };
    let mut kinds = Vec::from_iter(Pace::ALL.map(pace));
    kinds.push(option(t!("clock-custom"), Clock::Custom(timing)));
    if is_room {
        kinds.extend([option(t!("pace-none"), Clock::None), option(t!("stakes-mail"), mail)]);
    }
    let mut fields = vec![Field::new(t!("field-clock"), Control::Chips(kinds))];
    let stepper = |id, value, steps: [Option<Timing>; 2]| {
        let [less, more] = steps.map(|step| step.map(|timing| replace(Clock::Custom(timing).set_in(address))));
        Field::stepper(t!(id), value, less, more)
    };
    match clock {
        Clock::Custom(Timing { seconds, increment }) => fields.extend([
            stepper(
                "clock-time",
                text::local_digits(&format!("{}:{:02}", seconds / 60, seconds % 60)),
                neighbours(&SECONDS, seconds).map(|step| step.map(|seconds| Timing { seconds, increment })),
            ),
            stepper(
                "clock-increment",
                t!("number", number = increment),
                neighbours(&INCREMENTS, increment).map(|step| step.map(|increment| Timing { seconds, increment })),
            ),
        ]),
        Clock::Days(_) => {
            let days = MAIL_DAYS.map(|days| option(t!("span-days", days = days), Clock::Days(days)));
            fields.push(Field::new(t!("mail-days"), Control::Chips(days.into())));
        }
        Clock::None | Clock::Pace(_) => {}
    }
    fields
}

pub(super) fn ending(cx: &ViewContext, submit: Button, help: String) -> impl Iterator<Item = Block> {
    [Block::Buttons(vec![submit.tone(Tone::Primary)]), Block::Text(help)]
        .into_iter()
        .chain(account_note(cx))
}
