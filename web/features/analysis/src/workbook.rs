//! The tree on the board, and its place in the library.
//!
//! One line of play needs no place, since the address holds it. At the first variation or note it becomes a chapter of the
//! month's notebook, so nothing has to be saved by hand.

use throughline_core::{Context, ServiceEvent};
use throughline_game::library::{Inquiry, Pen};
use throughline_library::{Answer, Change, ChapterId, Edit, Log, Opened, Place, Query, Stamp, StudyId};
use throughline_rules::Game;
use throughline_tree::{Header, Record};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It has no place in the library.
    Loose,
    /// Until the store answers, the tree is the line in the address.
    Loading,
    Kept,
    /// The address names a chapter that has been deleted, or has yet to reach this device.
    Missing,
}

pub(crate) struct Workbook {
    pub record: Record,
    pub standing: Standing,
    pub place: Option<Place>,
    pub study_name: String,
    pub neighbours: [Option<ChapterId>; 2],
    /// What the log is applied to, unless the log begins the chapter itself.
    base: Option<Record>,
    pub log: Log,
    latest: Stamp,
    /// This visit's edits that can be undone, the latest last.
    undoable: Vec<Stamp>,
    inquiry: Inquiry,
}

impl Workbook {
    pub fn new(game: &Game, place: Option<Place>) -> Workbook {
        let record = Record::of(game, Header::default());
        Workbook {
            standing: if place.is_some() {
                Standing::Loading
            } else {
                Standing::Loose
            },
            base: Some(record.clone()),
            record,
            place,
            study_name: String::new(),
            neighbours: [None; 2],
            log: Log::default(),
            latest: Stamp::default(),
            undoable: Vec::new(),
            inquiry: Inquiry::default(),
        }
    }

    pub fn study(&self) -> Option<&StudyId> {
        self.place.as_ref().map(|place| &place.study)
    }

    pub fn stays_offline(&self) -> bool {
        self.study().is_some_and(StudyId::stays_offline)
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(place) = self.place.clone() {
            let wants_base = self.standing != Standing::Kept;
            self.inquiry.ask(Query::Chapter { place, wants_base }, cx);
        }
    }

    /// Returns whether the tree has changed.
    pub fn hear(&mut self, event: &ServiceEvent, cx: &Context) -> bool {
        let Some((Query::Chapter { place, .. }, Answer::Chapter(opened))) = self.inquiry.hear(event) else {
            return false;
        };
        let Some(place) = self.place.clone().filter(|own| own == place) else {
            return false;
        };
        // What a closed tab, or a full disk, has left in local storage.
        let of_study = cx
            .store
            .unconfirmed()
            .filter_map(StudyId::of_entry)
            .filter(|(study, ..)| *study == place.study);
        let unconfirmed = of_study.filter_map(|(_, key, value)| Edit::read(key, value));
        let unconfirmed = Vec::from_iter(unconfirmed.filter(|edit| edit.chapter == Some(place.chapter)));
        let is_unsaved = unconfirmed
            .iter()
            .any(|edit| matches!(edit.change, Change::Begin { .. }));
        let Some(opened) = opened.or_else(|| is_unsaved.then(Box::default)) else {
            self.standing = Standing::Missing;
            return false;
        };
        let Opened {
            study_name,
            base,
            log,
            seen,
            neighbours,
        } = *opened;
        (self.study_name, self.neighbours) = (study_name, neighbours);
        let is_first = std::mem::replace(&mut self.standing, Standing::Kept) != Standing::Kept;
        if is_first && (base.is_some() || place.chapter.is_authored()) {
            self.base = base;
        }
        let has_news = self.log.merge(log.edits().iter().cloned().chain(unconfirmed));
        self.latest = self.latest.max(seen.latest).max(self.log.latest());
        if is_first || has_news {
            self.refold();
        }
        is_first || has_news
    }

    fn refold(&mut self) {
        if let Some(record) = self.log.chapter(self.base.clone()) {
            self.record = record;
        }
    }

    /// Makes sure that the tree has a game's moves.
    pub fn add(&mut self, game: &Game, cx: &mut Context) {
        let tree = &mut self.record.tree;
        if tree.find(game.moves()).is_some() {
            return;
        }
        let only_lengthens = tree.along(game.moves()).count() > tree.size() && self.record.finished.is_none();
        if self.standing == Standing::Loose && only_lengthens {
            self.record = Record::of(game, self.record.header.clone());
        } else {
            self.edit(Edit::line_of(game, usize::MAX), Change::Add, cx);
        }
    }

    pub fn edit(&mut self, line: String, change: Change, cx: &mut Context) {
        if matches!(self.standing, Standing::Loose | Standing::Missing) {
            self.keep(cx);
        }
        let is_undoable = !matches!(change, Change::Drill { .. });
        if let (Some(edit), Some(start)) = (self.write(line, change, cx), self.record.start()) {
            edit.apply(&mut self.record, start.setup().shape);
            self.undoable.extend(is_undoable.then_some(edit.stamp));
        }
    }

    /// The last move of a line, and all that follows it.
    pub fn delete(&mut self, line: String, cx: &mut Context) {
        let seen = self.log.seen(None, &line).additions;
        self.edit(line, Change::Delete { seen }, cx);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(stamp) = self.undoable.pop() {
            self.write(String::new(), Change::Undo(stamp), cx);
            self.refold();
        }
    }

    /// Gives it a place in the notebook, with its main line so far.
    fn keep(&mut self, cx: &mut Context) {
        let Some(game) = self.record.game() else { return };
        let header = self.record.header.clone();
        // What was made from a game that must stay offline must too.
        let study = match self.study().filter(|study| study.stays_offline()) {
            Some(_) => StudyId::new(cx.step.rng.next_u64(), true),
            None => StudyId::notebook(&cx.step.now.date),
        };
        let chapter = ChapterId::fresh(cx.step.rng.next_u64());
        *self = Workbook {
            record: Record::of(&game, header.clone()),
            standing: Standing::Kept,
            base: None,
            ..Workbook::new(&game, Some(Place { study, chapter }))
        };
        self.write(
            String::new(),
            Change::Begin {
                game: game.to_string(),
                header,
            },
            cx,
        );
    }

    fn write(&mut self, line: String, change: Change, cx: &mut Context) -> Option<Edit> {
        let Place { study, chapter } = self.place.clone()?;
        let edit = Pen {
            study,
            latest: self.latest,
        }
        .write(Some(chapter), line, change, cx);
        self.latest = edit.stamp;
        self.log.merge([edit.clone()]);
        Some(edit)
    }
}
