//! The solo game's addresses.

use throughline_core::{Input, Route};
use throughline_progress::Day;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Journey,
    Puzzles,
    /// `shelf` is where the next one comes from.
    Puzzle {
        id: String,
        shelf: String,
    },
    /// `None` is today's first puzzle, of whichever level that is.
    Daily(Option<Daily>),
    Rush,
    Learn,
    Lessons,
    /// `step` is from 1.
    Lesson {
        id: String,
        step: usize,
    },
    Arcade,
    Run,
    Progress,
    Collection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// `None` for today.
    pub day: Option<Day>,
    pub is_hard: bool,
}

impl Address {
    const FIXED: [(&str, Address); 10] = [
        ("journey", Address::Journey),
        ("puzzles", Address::Puzzles),
        ("puzzles/daily", Address::Daily(None)),
        ("learn", Address::Learn),
        ("puzzles/rush", Address::Rush),
        ("lessons", Address::Lessons),
        ("arcade", Address::Arcade),
        ("arcade/run", Address::Run),
        ("progress", Address::Progress),
        ("collection", Address::Collection),
    ];

    pub(crate) fn of_route(route: &Route) -> Option<Address> {
        let path = route.path();
        let query = route.query();
        let value = |name| query.name(name);
        Some(
            match (Address::FIXED.into_iter().find(|&(own, _)| own == path)?.1, value("id")) {
                (Address::Puzzles, Some(id)) => Address::Puzzle {
                    id,
                    shelf: value("shelf").unwrap_or_default(),
                },
                (Address::Lessons, Some(id)) => Address::Lesson {
                    id,
                    step: value("step").and_then(|step| step.parse().ok()).unwrap_or(1),
                },
                (Address::Daily(_), _) if value("level").or(value("day")).is_some() => Address::Daily(Some(Daily {
                    // A date that cannot be read is refused, as a day that is yet to come is.
                    day: value("day").map(|date| Day::of(&date).unwrap_or(Day(u32::MAX))),
                    is_hard: value("level").is_some_and(|level| level == "hard"),
                })),
                (address, _) => address,
            },
        )
    }
}

impl From<Address> for Route {
    fn from(address: Address) -> Route {
        match address {
            Address::Puzzle { id, shelf } => Route::puzzles().with("id", &id).with("shelf", &shelf),
            Address::Lesson { id, step } => Route::lesson(&id, step),
            Address::Daily(Some(Daily { day, is_hard })) => {
                Route::daily_of_level(is_hard).with("day", &day.map(|day| day.to_string()).unwrap_or_default())
            }
            _ => Route::new(
                Address::FIXED
                    .into_iter()
                    .find(|(_, own)| *own == address)
                    .map_or("", |(path, _)| path),
            ),
        }
    }
}

impl From<Address> for Input {
    fn from(address: Address) -> Input {
        Input::Go(address.into())
    }
}
