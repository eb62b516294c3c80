//! One study: its base and its log, and the chapters that they come to.

use std::cell::OnceCell;

use indexmap::IndexMap;
use throughline_progress::Day;
use throughline_tree::Record;

use crate::{Change, ChapterId, Edit, Head, Log, Opened, Seen, Stamp, StudyId, base, due_lines};

const COVER_PLIES: usize = 40;

/// A chapter that has edits.
#[derive(Default)]
struct Edited {
    log: Log,
    last_added: Option<Stamp>,
    last_deleted: Option<Stamp>,
    record: OnceCell<Option<Record>>,
}

/// What the latest import said of the base.
#[derive(Default)]
struct Import {
    stamp: Option<Stamp>,
    parts: usize,
    chapters: usize,
    modes: Vec<String>,
    cover: String,
}

#[derive(Default)]
pub(crate) struct Study {
    /// Whatever tells the store that its values have changed.
    pub revision: u64,
    pub name: String,
    log: Log,
    import: Import,
    parts_here: usize,
    last_deleted: Option<Stamp>,
    /// In the order in which they were first edited.
    edited: IndexMap<ChapterId, Edited>,
    /// `None` until it is wanted.
    base: Option<Vec<Record>>,
}

impl Study {
    /// From all its keys and values. Those of the base's parts may be left empty.
    pub fn read(&mut self, values: &[(String, String)]) {
        let mut parts = Vec::from_iter(values.iter().map(|(key, _)| key).filter(|key| base::is_part(key)));
        parts.sort_unstable();
        parts.dedup();
        if std::mem::replace(&mut self.parts_here, parts.len()) != parts.len() {
            self.base = None;
        }
        let mut edits = Vec::from_iter(values.iter().filter_map(|(key, value)| Edit::read(key, value)));
        edits.sort_unstable_by_key(|edit| edit.stamp);
        self.log.merge(edits);
        let mut before = std::mem::take(&mut self.edited);
        for edit in self.log.edits() {
            if let Some(chapter) = edit.chapter {
                self.edited.entry(chapter).or_default().log.merge([edit.clone()]);
            }
        }
        for (id, edited) in &mut self.edited {
            if let Some(old) = before
                .swap_remove(id)
                .filter(|old| old.log.edits().len() == edited.log.edits().len())
            {
                edited.record = old.record;
            }
        }
        self.fold();
    }

    fn fold(&mut self) {
        self.last_deleted = None;
        for Edit {
            stamp,
            chapter,
            line,
            change,
            ..
        } in self.log.standing()
        {
            let stamp = Some(*stamp);
            match (chapter.map(|id| &mut self.edited[&id]), change) {
                (
                    None,
                    Change::Import {
                        name,
                        parts,
                        chapters,
                        modes,
                        cover,
                    },
                ) => {
                    if self.name.is_empty() {
                        self.name.clone_from(name);
                    }
                    let (parts, chapters, modes, cover) = (*parts, *chapters, modes.clone(), cover.clone());
                    self.import = Import {
                        stamp,
                        parts,
                        chapters,
                        modes,
                        cover,
                    };
                }
                (None, Change::Rename(name)) => self.name.clone_from(name),
                (None, Change::Delete { .. }) => self.last_deleted = stamp,
                (Some(edited), Change::Delete { .. }) if line.is_empty() => edited.last_deleted = stamp,
                (Some(edited), _) if change.is_addition() => edited.last_added = stamp,
                _ => {}
            }
        }
    }

    pub fn is_whole(&self) -> bool {
        self.parts_here >= self.import.parts
    }

    pub fn lacks_base(&self) -> bool {
        self.base.is_none() && self.import.parts > 0 && self.is_whole() && self.chapter_ids().next().is_some()
    }

    pub fn set_base(&mut self, values: &[(String, String)]) {
        self.base = Some(base::read(values, self.import.parts).unwrap_or_default());
        self.edited
            .values_mut()
            .for_each(|edited| edited.record = OnceCell::new());
    }

    fn is_imported(&self, id: ChapterId) -> bool {
        id.0 < self.import.chapters as u64
    }

    fn has(&self, id: ChapterId) -> bool {
        let edited = self.edited.get(&id);
        let imported = self.import.stamp.filter(|_| self.is_imported(id));
        let added = edited.and_then(|edited| edited.last_added).max(imported);
        // An edit can reach a device before the import that it was made on.
        (id.is_authored() || imported.is_some())
            && added > edited.and_then(|edited| edited.last_deleted).max(self.last_deleted)
    }

    fn chapter_ids(&self) -> impl Iterator<Item = ChapterId> {
        let authored = self.edited.keys().copied().filter(|&id| !self.is_imported(id));
        (0..self.import.chapters as u64)
            .map(ChapterId)
            .chain(authored)
            .filter(|&id| self.has(id))
    }

    fn in_base(&self, id: ChapterId) -> Option<&Record> {
        self.base.as_ref()?.get(usize::try_from(id.0).ok()?)
    }

    fn chapter(&self, id: ChapterId) -> Option<&Record> {
        match self.edited.get(&id) {
            Some(edited) => edited
                .record
                .get_or_init(|| edited.log.chapter(self.in_base(id).cloned()))
                .as_ref(),
            None => self.in_base(id),
        }
    }

    pub fn chapters(&self) -> impl Iterator<Item = (ChapterId, &Record)> {
        self.chapter_ids().filter_map(|id| Some((id, self.chapter(id)?)))
    }

    pub fn seen(&self, chapter: ChapterId) -> Seen {
        self.log.seen(Some(chapter), "")
    }

    pub fn may_have_drills_due(&self, today: Day) -> bool {
        self.edited
            .values()
            .any(|edited| !due_lines(&edited.log, today).is_empty())
    }

    /// Only where the chapter still has a move to ask for.
    pub fn drills_due(&self, id: ChapterId, today: Day) -> usize {
        let Some(edited) = self.edited.get(&id) else { return 0 };
        let has_move = |line: &&str| {
            let record = self.chapter(id)?;
            let node = record
                .tree
                .find(&Edit::moves_of(line, record.start()?.setup().shape)?)?;
            record.tree.children(node).next()
        };
        due_lines(&edited.log, today).iter().filter_map(has_move).count()
    }

    /// `None` if it has no chapter left. It needs no base.
    pub fn head(&self, id: &StudyId) -> Option<Head> {
        let first = self.chapter_ids().next()?;
        let chapters = self.chapter_ids().count();
        let mut modes = if self.is_imported(first) {
            self.import.modes.clone()
        } else {
            Vec::new()
        };
        let authored = self.edited.keys().filter(|&&id| !self.is_imported(id) && self.has(id));
        modes.extend(authored.filter_map(|&id| Some(self.chapter(id)?.mode_key().to_owned())));
        modes.sort_unstable();
        modes.dedup();
        let own_cover = || Some(self.chapter(first)?.game()?.rewound(COVER_PLIES).to_string());
        Some(Head {
            id: id.clone(),
            name: self.name.clone(),
            chapters,
            modes,
            cover: if self.is_imported(first) {
                self.import.cover.clone()
            } else {
                own_cover()?
            },
            seen: self.log.seen(None, ""),
            is_whole: self.is_whole(),
        })
    }

    pub fn open(&self, id: ChapterId, wants_base: bool) -> Option<Opened> {
        if !self.has(id) || (self.is_imported(id) && self.in_base(id).is_none()) {
            return None;
        }
        let before = self.chapter_ids().take_while(|&other| other != id).last();
        let after = self.chapter_ids().skip_while(|&other| other != id).nth(1);
        Some(Opened {
            study_name: self.name.clone(),
            base: self.in_base(id).filter(|_| wants_base).cloned(),
            log: self
                .edited
                .get(&id)
                .map(|edited| edited.log.clone())
                .unwrap_or_default(),
            seen: self.seen(id),
            neighbours: [before, after],
        })
    }
}
