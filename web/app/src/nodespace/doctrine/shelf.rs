//! The player's doctrines, and the built-in ones.

use throughline_doctrine::BUILT_IN;
use throughline_progress::{Doctrine, Edit};

use crate::message::Step;
use crate::nodespace::words::named;
use crate::saving::Saving;

#[derive(Default)]
pub(crate) struct Shelf {
    /// The store's, with the edits that it is yet to confirm. The oldest first.
    pub own: Vec<Doctrine>,
    /// It is read again only for a new overview, since between a save's confirmation and that, neither holds the edit.
    pub(super) is_current: bool,
    pub(super) last_stamp: u64,
    pub(super) last_opened: String,
}

pub(crate) fn built_in() -> impl Iterator<Item = Doctrine> {
    let doctrine = |(key, source): (&str, &str)| Doctrine {
        id: key.into(),
        name: named("example", key),
        source: source.into(),
        is_deleted: false,
    };
    BUILT_IN.into_iter().map(doctrine)
}

pub(crate) fn is_built_in(key: &str) -> bool {
    BUILT_IN.iter().any(|&(own, _)| own == key)
}

impl Shelf {
    pub fn find(&self, key: &str) -> Option<Doctrine> {
        self.own
            .iter()
            .find(|own| own.id == key)
            .cloned()
            .or_else(|| built_in().find(|own| own.id == key))
    }

    pub(super) fn refresh(&mut self, saving: &Saving) {
        if std::mem::replace(&mut self.is_current, true) {
            return;
        }
        let stored = saving.overview.iter().flat_map(|overview| &overview.doctrines);
        self.own = stored.filter_map(|json| serde_json::from_str(json).ok()).collect();
        let mut edits = Vec::from_iter(saving.unconfirmed().filter_map(Edit::of));
        while let Some(first) = (0..edits.len()).min_by_key(|&index| (edits[index].writer, edits[index].number)) {
            self.put(edits.swap_remove(first).after);
        }
    }

    fn put(&mut self, doctrine: Doctrine) {
        match self.own.iter_mut().find(|own| own.id == doctrine.id) {
            Some(own) => *own = doctrine,
            None => self.own.push(doctrine),
        }
        self.own.retain(|own| !own.is_deleted);
    }

    pub(super) fn record(&mut self, edit: Edit, saving: &mut Saving, step: &mut Step) {
        saving.record(edit.entry(), step);
        self.put(edit.after);
    }

    pub(super) fn add(&mut self, stamp: u64, name: String, source: String, saving: &mut Saving, step: &mut Step) {
        let after = Doctrine {
            id: stamp.to_string(),
            name,
            source,
            is_deleted: false,
        };
        self.record(
            Edit {
                writer: stamp,
                number: 1,
                before: Doctrine::default(),
                after,
            },
            saving,
            step,
        );
    }
}
