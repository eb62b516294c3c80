//! The form for a knockout, a private arena or a round robin.

use throughline_core::t;
use throughline_core::ui::{Block, Button, Control, Field};
use throughline_protocol::api;
use throughline_protocol::live::{FRIENDLY_GAMES_A_DAY, RANKED_MODES, Timing};
use throughline_protocol::tournament::{ARENA_MINUTES, BRACKET_SIZES, Format, MOST_NOTICE_MS};
use throughline_rules::clock::Pace;

use super::forms::{Clock, choice, clock_fields, ending, mode_drawer, mode_of, neighbours, replace};
use super::{StartPicker, ViewContext};
use crate::{Action, Address, Page, labels};

const MINUTE_MS: u64 = 60_000;
/// How many minutes from now a tournament can start at one tap.
const WAITS: [u64; 4] = [5, 15, 30, 60];
const LENGTHS: [u32; 12] = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360];
const USUAL_LENGTH: u32 = 45;

/// In an address, and at the start of the ids of a format's messages.
pub(super) fn word(format: Format) -> &'static str {
    match format {
        Format::Arena => "arena",
        Format::Knockout => "bracket",
        Format::RoundRobin => "robin",
    }
}

pub(super) fn address(format: Format) -> Address {
    Page::NewTournament.of("").with("format", word(format))
}

pub(crate) fn page(cx: &ViewContext, address: &Address) -> (String, Vec<Block>) {
    let format = [Format::Arena, Format::RoundRobin]
        .into_iter()
        .find(|&format| word(format) == address.option("format"));
    let (format, mode) = (format.unwrap_or(Format::Knockout), mode_of(cx, address));
    let clock = Some(Clock::of(address))
        .filter(|clock| clock.timing(mode).is_some())
        .unwrap_or(Clock::Pace(Pace::Standard));
    let timing = clock.timing(mode).unwrap_or(Timing::of(mode, Pace::Standard));
    let mut blocks = vec![mode_drawer(mode, |mode| Address {
        id: mode.key.to_owned(),
        ..address.clone()
    })];
    let mut fields = clock_fields(address, mode, clock, false);
    let open = if format == Format::Knockout {
        let size = address
            .choice
            .parse()
            .ok()
            .filter(|size| BRACKET_SIZES.contains(size))
            .unwrap_or(BRACKET_SIZES[0]);
        let option = |own: u8| {
            choice(
                t!("number", number = own),
                Address {
                    choice: own.to_string(),
                    ..address.clone()
                },
                own == size,
            )
        };
        fields.push(Field::new(
            t!("bracket-size"),
            Control::Segments(BRACKET_SIZES.map(option).into()),
        ));
        blocks.push(Block::Fields(fields));
        Some(Action::call(&api::OpenBracket {
            mode: mode.key.into(),
            timing,
            size,
        }))
    } else {
        let minutes = (format == Format::Arena).then(|| length(address));
        fields.extend(minutes.map(|minutes| length_field(address, minutes)));
        let can_be_rated = RANKED_MODES.contains(&mode.key) && matches!(clock, Clock::Pace(_));
        let is_rated = can_be_rated && !address.option("rated").is_empty();
        let rated = Field::switch(
            t!("terms-rated"),
            is_rated,
            replace(address.with("rated", if is_rated { "" } else { "1" })),
        );
        fields.extend(can_be_rated.then(|| rated.hint(t!("terms-rated-hint", games = FRIENDLY_GAMES_A_DAY))));
        let (start, starts_at) = start(address, cx.step.now.wall);
        let starts_in_ms = starts_at
            .checked_sub(cx.step.now.wall)
            .filter(|&ms| ms <= MOST_NOTICE_MS);
        fields.push(start);
        blocks.extend([Block::Fields(fields), Block::custom(StartPicker { starts_at })]);
        blocks.extend(starts_in_ms.is_none().then(|| Block::Warning(t!("start-out-of-reach"))));
        starts_in_ms.map(|starts_in_ms| {
            Action::call(&api::OpenTournament {
                mode: mode.key.into(),
                timing,
                starts_in_ms,
                minutes,
                is_rated,
            })
        })
    };
    let answers = &cx.online.answers;
    let is_waiting = answers.is_waiting_for::<api::OpenBracket>() || answers.is_waiting_for::<api::OpenTournament>();
    let words = |part: &str| t!(&format!("{}-{part}", word(format)));
    blocks.extend(ending(
        cx,
        Button::new(words("create"), open).enabled(!is_waiting),
        words("help"),
    ));
    (words("new"), blocks)
}

fn length(address: &Address) -> u32 {
    address
        .option("minutes")
        .parse()
        .ok()
        .filter(|minutes| ARENA_MINUTES.contains(minutes))
        .unwrap_or(USUAL_LENGTH)
}

fn length_field(address: &Address, minutes: u32) -> Field {
    let [less, more] =
        neighbours(&LENGTHS, minutes).map(|step| step.map(|step| replace(address.with("minutes", &step.to_string()))));
    Field::stepper(
        t!("arena-length"),
        labels::span(u64::from(minutes) * MINUTE_MS),
        less,
        more,
    )
}

/// The field, and the time that it or the picker gives.
fn start(address: &Address, now: u64) -> (Field, u64) {
    let picked = address
        .option("at")
        .parse::<u32>()
        .ok()
        .map(|minute| u64::from(minute) * MINUTE_MS);
    let wait = WAITS
        .into_iter()
        .find(|wait| wait.to_string() == address.option("wait"))
        .unwrap_or(WAITS[1]);
    let option = |own: u64| {
        let address = address.with("at", "").with("wait", &own.to_string());
        choice(labels::span(own * MINUTE_MS), address, picked.is_none() && own == wait)
    };
    (
        Field::new(t!("start-in"), Control::Segments(WAITS.map(option).into())),
        picked.unwrap_or(now + wait * MINUTE_MS),
    )
}
