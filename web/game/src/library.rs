//! What the library's screens and the analysis board share: asking the library, saving an edit, and its addresses.

use throughline_core::ui::Button;
use throughline_core::{Context, Effect, Input, Recipient, Route, ServiceEvent, t, text};
use throughline_library::{Answer, Change, ChapterId, Edit, Place, Query, Stamp, StudyId};
use throughline_protocol::store::{Request, StorageError};
use throughline_protocol::wire;
use throughline_rules::Game;

/// A standing question. It is asked again when it changes or the store does, and never twice at once.
#[derive(Default)]
pub struct Inquiry {
    asked: Option<Query>,
    awaited: Option<u32>,
    is_stale: bool,
}

impl Inquiry {
    pub fn ask(&mut self, query: Query, cx: &mut Context) {
        let is_new = self.is_stale || self.asked.as_ref() != Some(&query);
        // Asking would start a worker that has been given up on.
        if is_new && self.awaited.is_none() && cx.store.failure != Some(StorageError::Blocked) {
            let id = cx.step.rng.next_u32();
            cx.step.emit(Effect::Store(Request::Library(id, wire::encode(&query))));
            (self.asked, self.awaited, self.is_stale) = (Some(query), Some(id), false);
        }
    }

    /// For an asker that has thrown the last answer away.
    pub fn renew(&mut self) {
        self.is_stale = true;
    }

    /// The query and its answer, if that is what has come.
    pub fn hear(&mut self, event: &ServiceEvent) -> Option<(&Query, Answer)> {
        match event {
            ServiceEvent::LibraryAnswered(id, answer) if self.awaited == Some(*id) => {
                self.awaited = None;
                return self.asked.as_ref().zip(wire::decode(answer));
            }
            ServiceEvent::ProgressRead => self.is_stale = true,
            ServiceEvent::StoreLost => (self.awaited, self.is_stale) = (None, true),
            _ => {}
        }
        None
    }
}

/// Saves a study's edits, each after the last that is known.
pub struct Pen {
    pub study: StudyId,
    pub latest: Stamp,
}

impl Pen {
    pub fn write(&mut self, chapter: Option<ChapterId>, line: String, change: Change, cx: &mut Context) -> Edit {
        self.latest = self.latest.next(cx.step.now.wall, cx.step.rng.next_u32());
        let edit = Edit::new(self.latest, chapter, line, change);
        cx.store.record(edit.entry(&self.study), &mut cx.step);
        edit
    }
}

pub fn in_place(route: Route, Place { study, chapter }: &Place) -> Route {
    route.with("study", study).with("chapter", &chapter.0.to_string())
}

pub fn place_of(route: &Route) -> Option<Place> {
    let query = route.query();
    Some(Place {
        study: query.name("study")?.to_ascii_lowercase().into(),
        chapter: ChapterId(query.get("chapter")?.parse().ok()?),
    })
}

pub fn chapter_route(place: &Place, game: &Game) -> Route {
    in_place(Route::analysis(game), place)
}

pub fn study_name(id: &StudyId, name: &str) -> String {
    match (name, id.notebook_month()) {
        ("", Some(month)) => t!("library-notebook", month = text::isolated(month)),
        ("", None) => t!("library-untitled"),
        _ => name.to_owned(),
    }
}

/// Two names with a dash between, if either is known.
pub fn pairing(players: &[String; 2]) -> Option<String> {
    let name = |name: &String| text::isolated(if name.is_empty() { "?" } else { name });
    players
        .iter()
        .any(|name| !name.is_empty())
        .then(|| players.each_ref().map(name).join(" – "))
}

/// A field that tells the screen its whole text at each keystroke.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextBox {
    pub label: String,
    /// What it holds when it first appears.
    pub text: String,
    pub most_chars: usize,
    pub is_multiline: bool,
    /// Enter presses the last of them.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed(pub String);

impl From<Typed> for Input {
    fn from(typed: Typed) -> Input {
        Input::send(Recipient::Screen, typed)
    }
}
