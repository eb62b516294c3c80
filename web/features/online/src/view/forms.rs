//! The forms for a room, a bracket and a report. Each one's state is its address.

use throughline_board::samples::families;
use throughline_core::ui::{Block, Button, Control, Field, Tone};
use throughline_core::{Input, Route, named_boards, t};
use throughline_game::names;
use throughline_protocol::api;
use throughline_protocol::live::MAIL_DAYS;
use throughline_protocol::social::ReportReason;
use throughline_protocol::tournament::BRACKET_SIZES;
use throughline_rules::clock::Pace;
use throughline_rules::{Mode, Opening, Setup, Shape};

use super::{EntryView, ViewContext, account_note, friends, mode_name, name_of};
use crate::view::blocks::entry;
use crate::{Action, Address, EntryKind, labels};

fn choice(label: String, address: Address, is_chosen: bool) -> Button {
    Button::new(label, Input::Replace(Route::from(address))).chosen(is_chosen)
}

fn mode_fields(cx: &ViewContext, address: &Address) -> (&'static Mode, Vec<Field>) {
    let mode = address.mode().unwrap_or(cx.store.last_options.setup().mode);
    let chip = |own: &'static Mode| {
        choice(
            mode_name(own),
            Address {
                id: own.key.to_owned(),
                size: String::new(),
                opening: String::new(),
                ..address.clone()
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

/// An option that the mode does not take is left out.
fn setup_of(mode: &'static Mode, address: &Address) -> Setup {
    let given = [("size", address.size.as_str()), ("opening", address.opening.as_str())];
    let is_taken = |option: &(&str, &str)| Setup::from_options(mode.key, &[*option]).is_ok();
    let given = Vec::from_iter(given.into_iter().filter(is_taken));
    Setup::from_options(mode.key, &given).unwrap_or_else(|_| Setup::new(mode))
}

fn setup_fields(setup: &Setup, address: &Address) -> Vec<Field> {
    let board = |shape: Shape| {
        let size = format!("{}x{}", shape.width, shape.height);
        choice(
            names::board_name(shape),
            Address {
                size,
                ..address.clone()
            },
            shape == setup.shape,
        )
    };
    let fits = |&own: &Opening| {
        Setup {
            opening: own,
            ..setup.clone()
        }
        .board()
        .is_ok()
    };
    let opening = |own: Opening| {
        let opening = own.word().to_owned();
        choice(
            names::opening_name(own),
            Address {
                opening,
                ..address.clone()
            },
            own == setup.opening,
        )
    };
    let boards = Vec::from_iter(named_boards(setup.mode).into_iter().map(board));
    let openings = Vec::from_iter(setup.mode.takes.openings.iter().copied().filter(fits).map(opening));
    let rule = names::opening_rule(setup.opening);
    let fields = [
        (boards.len() > 1).then(|| Field::new(t!("group-board"), Control::Segments(boards))),
        (openings.len() > 1).then(|| Field::new(t!("field-opening"), Control::Segments(openings)).hint(rule)),
    ];
    fields.into_iter().flatten().collect()
}

fn clock_choice(address: &Address, word: &str, label: String, is_chosen: bool) -> Button {
    choice(
        label,
        Address {
            clock: word.to_owned(),
            ..address.clone()
        },
        is_chosen,
    )
}

fn paces(address: &Address, mode: &Mode, chosen: Option<Pace>) -> [Button; Pace::ALL.len()] {
    Pace::ALL.map(|pace| {
        clock_choice(
            address,
            pace.word(),
            t!(&format!("pace-{}", pace.word())),
            Some(pace) == chosen,
        )
        .detail(labels::clock(labels::timing(mode, pace)))
    })
}

fn pace(address: &Address) -> Pace {
    Pace::ALL
        .into_iter()
        .find(|pace| pace.word() == address.clock)
        .unwrap_or(Pace::Standard)
}

fn form(cx: &ViewContext, fields: Vec<Field>, submit: Button, help: String) -> Vec<Block> {
    [
        Block::Fields(fields),
        Block::Buttons(vec![submit.tone(Tone::Primary)]),
        Block::Text(help),
    ]
    .into_iter()
    .chain(account_note(cx))
    .collect()
}

/// With days for a clock it is a game by mail, and with a friend a challenge.
pub(crate) fn room(cx: &ViewContext, address: &Address) -> (String, Vec<Block>) {
    let (mode, modes) = mode_fields(cx, address);
    let setup = setup_of(mode, address);
    let days = address.clock.parse().ok().filter(|days| MAIL_DAYS.contains(days));
    let pace = (address.clock != "none" && days.is_none()).then(|| pace(address));
    let clock = match days {
        Some(days) => {
            let all =
                MAIL_DAYS.map(|own| clock_choice(address, &own.to_string(), t!("span-days", days = own), own == days));
            Field::new(t!("mail-days"), Control::Segments(all.into()))
        }
        None => {
            let untimed = clock_choice(address, "none", t!("pace-none"), pace.is_none());
            Field::new(
                t!("field-clock"),
                Control::Segments([untimed].into_iter().chain(paces(address, mode, pace)).collect()),
            )
        }
    };
    let friend = Some(address.friend.clone()).filter(|code| !code.is_empty());
    let (title, label) = match friends::contact(cx, &address.friend) {
        Some(contact) => (
            t!("challenge-whom", name = name_of(Some(&contact.player))),
            t!("friend-challenge"),
        ),
        None if days.is_some() => (t!("mail-new"), t!("mail-invite")),
        None => (t!("live-room"), t!("live-room-open")),
    };
    let call = api::OpenRoom {
        opponent: None,
        terms: Default::default(),
        setup: setup.to_string(),
        timing: pace.map(|pace| labels::timing(mode, pace)),
        days,
        friend,
    };
    let open = Button::new(label, Action::call(&call)).enabled(!cx.online.answers.is_waiting_for::<api::OpenRoom>());
    (
        title,
        form(
            cx,
            [modes, setup_fields(&setup, address), vec![clock]].concat(),
            open,
            t!(if days.is_some() { "mail-help" } else { "live-room-help" }),
        ),
    )
}

pub(crate) fn bracket(cx: &ViewContext, address: &Address) -> Vec<Block> {
    let (mode, modes) = mode_fields(cx, address);
    let pace = pace(address);
    let size = address
        .choice
        .parse()
        .ok()
        .filter(|size| BRACKET_SIZES.contains(size))
        .unwrap_or(BRACKET_SIZES[0]);
    let sizes = BRACKET_SIZES.map(|own| {
        choice(
            t!("number", number = own),
            Address {
                choice: own.to_string(),
                ..address.clone()
            },
            own == size,
        )
    });
    let fields = vec![
        Field::new(
            t!("field-clock"),
            Control::Segments(paces(address, mode, Some(pace)).into()),
        ),
        Field::new(t!("bracket-size"), Control::Segments(sizes.into())),
    ];
    let call = api::OpenBracket {
        mode: mode.key.into(),
        timing: labels::timing(mode, pace),
        size,
    };
    let open = Button::new(t!("bracket-open"), Action::call(&call))
        .enabled(!cx.online.answers.is_waiting_for::<api::OpenBracket>());
    form(cx, [modes, fields].concat(), open, t!("bracket-help"))
}

pub(crate) fn report(cx: &ViewContext, address: &Address) -> Vec<Block> {
    let answers = &cx.online.answers;
    let chosen = address.complaint();
    let is_waiting = answers.is_waiting_for::<api::Report>();
    if answers.has_asked::<api::Report>() && !is_waiting && answers.error_with::<api::Report>().is_none() {
        let done = Button::new(t!("action-done"), Input::Leave).tone(Tone::Primary);
        return vec![
            Block::Status(t!("report-sent"), None),
            Block::Text(t!("report-sent-text")),
            Block::Buttons(vec![done]),
        ];
    }
    let complaints = ReportReason::ALL.map(|own| {
        choice(
            t!(&format!("complaint-{}", own.word())),
            Address {
                choice: own.word().to_owned(),
                ..address.clone()
            },
            Some(own) == chosen,
        )
    });
    let label = t!("report-details");
    let submit = t!("report-send");
    let can_submit = chosen.is_some() && !is_waiting;
    vec![
        Block::Fields(vec![Field::new(t!("report-why"), Control::Chips(complaints.into()))]),
        entry(EntryView {
            kind: EntryKind::Report,
            label,
            submit,
            can_submit,
            error: None,
        }),
        Block::Text(t!("report-help")),
    ]
}
