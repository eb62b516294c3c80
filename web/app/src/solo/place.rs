//! The solo game's addresses.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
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

impl Place {
    pub const FIXED: [(&str, Place); 9] = [
        ("journey", Place::Journey),
        ("puzzles", Place::Puzzles),
        ("puzzles/daily", Place::Daily),
        ("puzzles/rush", Place::Rush),
        ("lessons", Place::Lessons),
        ("arcade", Place::Arcade),
        ("arcade/run", Place::Run),
        ("progress", Place::Progress),
        ("collection", Place::Collection),
    ];

    pub(crate) fn parse(path: &str, query: &[(String, String)]) -> Option<Place> {
        let value = |name| crate::route::plain_value(query, name);
        Some(
            match (Place::FIXED.into_iter().find(|&(own, _)| own == path)?.1, value("id")) {
                (Place::Puzzles, Some(id)) => Place::Puzzle {
                    id,
                    shelf: value("shelf").unwrap_or_default(),
                },
                (Place::Lessons, Some(id)) => Place::Lesson {
                    id,
                    step: value("step").and_then(|step| step.parse().ok()).unwrap_or(1),
                },
                (place, _) => place,
            },
        )
    }

    pub(crate) fn url(&self) -> String {
        match self {
            Place::Puzzle { id, shelf } if shelf.is_empty() => format!("puzzles?id={id}"),
            Place::Puzzle { id, shelf } => format!("puzzles?id={id}&shelf={shelf}"),
            Place::Lesson { id, step } => format!("lessons?id={id}&step={step}"),
            _ => Place::FIXED
                .into_iter()
                .find(|(_, own)| own == self)
                .map_or("", |(path, _)| path)
                .to_owned(),
        }
    }
}

impl From<Place> for crate::Input {
    fn from(place: Place) -> crate::Input {
        crate::Input::Go(crate::Route::Solo(place))
    }
}
