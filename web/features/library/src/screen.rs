//! The library's screen: what it has asked the store, and the changes that it can make.

use throughline_core::ui::SheetView;
use throughline_core::{
    Context, Effect, Input, Message, Recipient, Redraw, Route, RouteError, Screen, ScreenView, ServiceEvent,
};
use throughline_game::library::{Inquiry, Pen, Typed, chapter_route};
use throughline_library::{
    Answer, Change, ChapterId, Head, MAX_NAME_CHARS, Place, Query, ROWS_PER_PAGE, Row, Scope, Search, Stamp, StudyId,
};
use throughline_progress::PuzzleFact;
use throughline_protocol::records::{Format, Request};
use throughline_rules::{Game, Mode, Setup};
use throughline_tree::Header;

use crate::address::Address;
use crate::sheets::{self, LibrarySheet, Target};
use crate::view;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Does what the open sheet is for.
    Confirm,
    Export(Format),
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

pub(crate) struct Shelf {
    pub heads: Vec<Head>,
    pub own_modes: Vec<String>,
    pub is_full: bool,
}

pub(crate) struct Found {
    pub rows: Vec<Row>,
    pub total: usize,
    pub setups: Vec<String>,
}

pub(crate) struct LibraryScreen {
    pub address: Address,
    /// Each is `None` until the store has answered.
    pub shelf: Option<Shelf>,
    /// On the shelf itself, the chapters with a drill that is due.
    pub found: Option<Found>,
    pub has_failed: bool,
    /// What has been typed in the open sheet.
    name: Option<String>,
    shelf_inquiry: Inquiry,
    search_inquiry: Inquiry,
    export: Option<(Format, Inquiry)>,
}

impl Screen for LibraryScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        view::view(cx, self)
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        Some(sheets::sheet(cx.navigation.sheet()?))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        match (message.read(), message.read()) {
            (Some(Action::Confirm), _) => self.confirm(cx),
            (Some(&Action::Export(format)), _) => self.export = Some((format, Inquiry::default())),
            (_, Some(Typed(text))) if cx.navigation.entry.sheet.is_some() => self.name = Some(text.clone()),
            (_, Some(Typed(text))) => {
                cx.replace_route(self.address.with(|search| search.text.clone_from(text)).route())
            }
            _ => return Redraw::No,
        }
        Redraw::Yes
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        let exported = self.export.as_mut().and_then(|(_, inquiry)| inquiry.hear(event));
        let heard = [
            self.shelf_inquiry.hear(event),
            self.search_inquiry.hear(event),
            exported,
        ];
        let Some(answer) = heard.into_iter().flatten().map(|(_, answer)| answer).next() else {
            return;
        };
        self.has_failed = answer == Answer::Failed;
        match answer {
            Answer::Shelf {
                heads,
                own_modes,
                is_full,
            } => {
                self.shelf = Some(Shelf {
                    heads,
                    own_modes,
                    is_full,
                })
            }
            Answer::Found { rows, total, setups } => self.found = Some(Found { rows, total, setups }),
            Answer::Exported(records) => {
                if let Some((format, _)) = self.export.take() {
                    cx.step.emit(Effect::Records(Request::Write {
                        name: self.file_name(),
                        format,
                        records,
                    }));
                }
            }
            _ => self.export = None,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.navigation.entry.sheet.is_none() {
            self.name = None;
        }
        let Address { search, page } = self.address.clone();
        self.shelf_inquiry.ask(Query::Shelf, cx);
        if let Some((_, inquiry)) = &mut self.export {
            inquiry.ask(Query::Export(search.clone()), cx);
        }
        if self.address.is_shelf() {
            cx.watch_for_midnight();
            self.search_inquiry.ask(
                Query::Search(
                    Search {
                        due_by: Some(cx.today),
                        ..search
                    },
                    0,
                ),
                cx,
            );
        } else {
            self.search_inquiry.ask(Query::Search(search, page * ROWS_PER_PAGE), cx);
        }
    }

    /// Within one study, or outside any, so that the search box keeps its text and the focus.
    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        let route = &cx.navigation.route;
        let Some(address) = Address::of(route)
            .ok()
            .filter(|_| route.path() == Route::library().path())
        else {
            return false;
        };
        if address.is_shelf() != self.address.is_shelf() {
            // The answer that is on its way is to another kind of question.
            (self.found, self.search_inquiry) = (None, Inquiry::default());
        }
        let study =
            |address: &Address| Some(address.search.scope.clone()).filter(|scope| matches!(scope, Scope::Study(_)));
        study(&std::mem::replace(&mut self.address, address)) == study(&self.address)
    }
}

impl LibraryScreen {
    pub fn new(cx: &Context) -> Result<LibraryScreen, RouteError> {
        Ok(LibraryScreen {
            address: Address::of(&cx.navigation.route)?,
            shelf: None,
            found: None,
            has_failed: false,
            name: None,
            shelf_inquiry: Inquiry::default(),
            search_inquiry: Inquiry::default(),
            export: None,
        })
    }

    /// The study that is open.
    pub fn head(&self) -> Option<&Head> {
        let Scope::Study(id) = &self.address.search.scope else {
            return None;
        };
        self.shelf.as_ref()?.heads.iter().find(|head| head.id == *id)
    }

    pub fn is_exporting(&self) -> bool {
        self.export.is_some()
    }

    fn file_name(&self) -> String {
        let name = self
            .head()
            .map(|head| head.name.as_str())
            .filter(|name| !name.is_empty());
        name.unwrap_or("games")
            .replace(|own: char| !own.is_alphanumeric() && !" -_".contains(own), "-")
    }

    fn confirm(&mut self, cx: &mut Context) {
        let typed = self
            .name
            .take()
            .map(|name| String::from_iter(name.trim().chars().take(MAX_NAME_CHARS)));
        let sheet = cx.navigation.sheet();
        let mut write = |Target { study, chapter, seen }: Target, change| {
            Pen {
                study,
                latest: seen.latest,
            }
            .write(chapter, String::new(), change, cx);
        };
        match (sheet, typed) {
            (Some(LibrarySheet::New(within, Some(key))), name) if let Some(mode) = Mode::by_key(&key) => {
                return begin(within, mode, name.unwrap_or_default(), cx);
            }
            (Some(LibrarySheet::Rename(target, _)), Some(name)) => write(target, Change::Rename(name)),
            (Some(LibrarySheet::Delete(target, _)), _) => {
                let seen = target.seen.additions;
                write(target, Change::Delete { seen });
            }
            (Some(LibrarySheet::DeletePuzzle(at, line)), _) => {
                cx.store.record(
                    PuzzleFact {
                        v: PuzzleFact::VERSION,
                        at,
                        line,
                    }
                    .deletion(),
                    &mut cx.step,
                );
            }
            _ => {}
        }
        cx.close_sheet();
    }
}

/// An empty board as a chapter of this study, or of a new one. `name` is the chapter's, or the new study's.
fn begin(within: Option<Target>, mode: &'static Mode, name: String, cx: &mut Context) {
    let Ok(game) = Game::new(Setup::new(mode)) else {
        return;
    };
    let (mut pen, title) = match within {
        Some(Target { study, seen, .. }) => (
            Pen {
                study,
                latest: seen.latest,
            },
            name,
        ),
        None => {
            let mut pen = Pen {
                study: StudyId::new(cx.step.rng.next_u64(), false),
                latest: Stamp::default(),
            };
            pen.write(None, String::new(), Change::Rename(name), cx);
            (pen, String::new())
        }
    };
    let chapter = ChapterId::fresh(cx.step.rng.next_u64());
    let header = Header {
        title,
        ..Header::default()
    };
    pen.write(
        Some(chapter),
        String::new(),
        Change::Begin {
            game: game.to_string(),
            header,
        },
        cx,
    );
    // The board takes the sheet's place in the history, so that Back returns to the library.
    cx.navigation.entry.has_parent = true;
    cx.navigation.redirect(
        chapter_route(
            &Place {
                study: pen.study,
                chapter,
            },
            &game,
        ),
        &mut cx.step,
    );
}
