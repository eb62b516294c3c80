//! The solo game's addresses.

use throughline_core::{Input, Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Journey,
    Puzzles,
    /// `shelf` is where the next one comes from.
    Puzzle {
        id: String,
        shelf: String,
    },
    Daily,
    Rush,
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

impl Address {
    const FIXED: [(&str, Address); 9] = [
        ("journey", Address::Journey),
        ("puzzles", Address::Puzzles),
        ("puzzles/daily", Address::Daily),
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
