//! The forms for a room, a bracket and a report. Each one's state is its address.

use throughline_protocol::api;
use throughline_protocol::live::MAIL_DAYS;
use throughline_protocol::social::Complaint;
use throughline_protocol::tournament::BRACKET_SIZES;
use throughline_rules::clock::Pace;
use throughline_rules::{Mode, Setup};

use super::{account_note, friends, mode_name, name_of};
use crate::online::{Action, Blank, Place, words};
use crate::view::modes::families;
use crate::view::page::{Block, EntryView};
use crate::view::{Button, Control, Field, Tone};
use crate::{App, Input, Route, t};

fn choice(label: String, place: Place, is_chosen: bool) -> Button {
    Button::new(label, Input::Revise(Route::Online(place))).chosen(is_chosen)
}

fn mode_fields(app: &App, place: &Place) -> (&'static Mode, Vec<Field>) {
    let mode = place.mode().unwrap_or(app.saving.last_options.setup().mode);
    let chip = |own: &'static Mode| {
        choice(
            mode_name(own),
            Place {
                id: own.key.to_owned(),
                ..place.clone()
            },
            own == mode,
        )
    };
    (
        mode,
        families()
            .map(|(title, modes)| Field::new(title, Control::Chips(modes.map(chip).collect())))
            .collect(),
    )
}

fn clock_choice(place: &Place, word: &str, label: String, is_chosen: bool) -> Button {
    choice(
        label,
        Place {
            clock: word.to_owned(),
            ..place.clone()
        },
        is_chosen,
    )
}

fn paces(place: &Place, mode: &Mode, chosen: Option<Pace>) -> [Button; Pace::ALL.len()] {
    Pace::ALL.map(|pace| {
        clock_choice(
            place,
            pace.word(),
            t!(&format!("pace-{}", pace.word())),
            Some(pace) == chosen,
        )
        .detail(words::clock(words::timing(mode, pace)))
    })
}

fn pace(place: &Place) -> Pace {
    Pace::ALL
        .into_iter()
        .find(|pace| pace.word() == place.clock)
        .unwrap_or(Pace::Standard)
}

fn form(app: &App, fields: Vec<Field>, submit: Button, help: String) -> Vec<Block> {
    [
        Block::Fields(fields),
        Block::Buttons(vec![submit.tone(Tone::Primary)]),
        Block::Text(help),
    ]
    .into_iter()
    .chain(account_note(app))
    .collect()
}

/// With days for a clock it is a game by mail, and with a friend a challenge.
pub(super) fn room(app: &App, place: &Place) -> (String, Vec<Block>) {
    let ((mode, modes), days) = (
        mode_fields(app, place),
        place.clock.parse().ok().filter(|days| MAIL_DAYS.contains(days)),
    );
    let pace = (place.clock != "none" && days.is_none()).then(|| pace(place));
    let clock = match days {
        Some(days) => {
            let all =
                MAIL_DAYS.map(|own| clock_choice(place, &own.to_string(), t!("span-days", days = own), own == days));
            Field::new(t!("mail-days"), Control::Segments(all.into()))
        }
        None => {
            let untimed = clock_choice(place, "none", t!("pace-none"), pace.is_none());
            Field::new(
                t!("field-clock"),
                Control::Segments([untimed].into_iter().chain(paces(place, mode, pace)).collect()),
            )
        }
    };
    let friend = Some(place.friend.clone()).filter(|code| !code.is_empty());
    let (title, label) = match friends::contact(app, &place.friend) {
        Some(contact) => (
            t!("challenge-whom", name = name_of(Some(&contact.player))),
            t!("friend-challenge"),
        ),
        None if days.is_some() => (t!("mail-new"), t!("mail-invite")),
        None => (t!("live-room"), t!("live-room-open")),
    };
    let call = api::OpenRoom {
        setup: Setup::new(mode).to_string(),
        timing: pace.map(|pace| words::timing(mode, pace)),
        days,
        friend,
    };
    let open = Button::new(label, Action::call(&call)).enabled(!app.online.answers.is_waiting_for::<api::OpenRoom>());
    (
        title,
        form(
            app,
            [modes, vec![clock]].concat(),
            open,
            t!(if days.is_some() { "mail-help" } else { "live-room-help" }),
        ),
    )
}

pub(super) fn bracket(app: &App, place: &Place) -> Vec<Block> {
    let ((mode, modes), pace) = (mode_fields(app, place), pace(place));
    let size = place
        .choice
        .parse()
        .ok()
        .filter(|size| BRACKET_SIZES.contains(size))
        .unwrap_or(BRACKET_SIZES[0]);
    let sizes = BRACKET_SIZES.map(|own| {
        choice(
            t!("number", number = own),
            Place {
                choice: own.to_string(),
                ..place.clone()
            },
            own == size,
        )
    });
    let fields = vec![
        Field::new(
            t!("field-clock"),
            Control::Segments(paces(place, mode, Some(pace)).into()),
        ),
        Field::new(t!("bracket-size"), Control::Segments(sizes.into())),
    ];
    let call = api::OpenBracket {
        mode: mode.key.to_owned(),
        timing: words::timing(mode, pace),
        size,
    };
    let open = Button::new(t!("bracket-open"), Action::call(&call))
        .enabled(!app.online.answers.is_waiting_for::<api::OpenBracket>());
    form(app, [modes, fields].concat(), open, t!("bracket-help"))
}

pub(super) fn report(app: &App, place: &Place) -> Vec<Block> {
    let (answers, chosen) = (&app.online.answers, place.complaint());
    let is_waiting = answers.is_waiting_for::<api::Report>();
    if answers.has_asked::<api::Report>() && !is_waiting && answers.trouble_with::<api::Report>().is_none() {
        let done = Button::new(t!("action-done"), Input::Leave).tone(Tone::Primary);
        return vec![
            Block::Status(t!("report-sent"), None),
            Block::Text(t!("report-sent-text")),
            Block::Buttons(vec![done]),
        ];
    }
    let complaints = Complaint::ALL.map(|own| {
        choice(
            t!(&format!("complaint-{}", own.word())),
            Place {
                choice: own.word().to_owned(),
                ..place.clone()
            },
            Some(own) == chosen,
        )
    });
    let (label, submit, can_submit) = (t!("report-details"), t!("report-send"), chosen.is_some() && !is_waiting);
    vec![
        Block::Fields(vec![Field::new(t!("report-why"), Control::Chips(complaints.into()))]),
        Block::Entry(EntryView {
            blank: Blank::Report,
            label,
            submit,
            can_submit,
            error: None,
        }),
        Block::Text(t!("report-help")),
    ]
}
