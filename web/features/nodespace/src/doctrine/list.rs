//! The player's doctrines, and the built-in ones.

use throughline_core::{Context, Step, t, text};
use throughline_doctrine::BUILT_IN;
use throughline_progress::{Doctrine, Edit};

use crate::doctrine::autopilot::Choice;
use crate::doctrine::editor::MAX_NAME_CHARS;
use crate::doctrine::labels as doctrine_labels;
use crate::labels::named;

#[derive(Default)]
pub(crate) struct DoctrineList {
    /// The store's, with the edits that it is yet to confirm. The oldest first.
    pub own: Vec<Doctrine>,
    /// It is read again only for a new overview, since between a save's confirmation and that, neither holds the edit.
    pub(crate) is_current: bool,
    last_stamp: u64,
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

impl DoctrineList {
    pub fn find(&self, key: &str) -> Option<Doctrine> {
        self.own
            .iter()
            .find(|own| own.id == key)
            .cloned()
            .or_else(|| built_in().find(|own| own.id == key))
    }

    pub(crate) fn refresh(&mut self, cx: &Context) {
        if std::mem::replace(&mut self.is_current, true) {
            return;
        }
        let stored = cx.store.overview.iter().flat_map(|overview| &overview.doctrines);
        self.own = stored.filter_map(|json| serde_json::from_str(json).ok()).collect();
        let mut edits = Vec::from_iter(cx.store.unconfirmed().filter_map(Edit::of));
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

    pub(crate) fn record(&mut self, edit: Edit, cx: &mut Context) {
        cx.store.record(edit.entry(), &mut cx.step);
        self.put(edit.after);
    }

    /// Returns its key.
    pub fn add_blank(&mut self, cx: &mut Context) -> String {
        let name = self.free_name(1, |number| t!("ns-doctrine-untitled", number = number));
        self.add(name, String::new(), cx)
    }

    pub fn add_copy(&mut self, key: &str, cx: &mut Context) -> Option<String> {
        let original = self.find(key)?;
        let name = doctrine_labels::name(&original);
        // A copy of a copy takes the next number, and not a second one.
        let stem = name
            .rsplit_once(' ')
            .filter(|(_, last)| last.chars().all(char::is_numeric))
            .map_or(name.as_str(), |(stem, _)| stem);
        let copy = self.free_name(2, |number| {
            let suffix = format!(" {}", text::local_digits(&number.to_string()));
            stem.chars()
                .take(MAX_NAME_CHARS - suffix.chars().count())
                .chain(suffix.chars())
                .collect()
        });
        Some(self.add(copy, original.source, cx))
    }

    /// The first of these names, by number, that no doctrine has.
    fn free_name(&self, first: u32, numbered: impl Fn(u32) -> String) -> String {
        let mut names = (first..u32::MAX).map(numbered);
        names
            .find(|name| self.own.iter().all(|own| own.name != *name))
            .unwrap_or_default()
    }

    /// It becomes the chosen one.
    fn add(&mut self, name: String, source: String, cx: &mut Context) -> String {
        let stamp = self.stamp(&mut cx.step);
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
            cx,
        );
        Choice {
            key: stamp.to_string(),
            ..Choice::read(cx)
        }
        .save(cx);
        stamp.to_string()
    }

    /// A number that is later than the last, and that no other device will come to.
    pub fn stamp(&mut self, step: &mut Step) -> u64 {
        let drawn = step.now.wall * 1_000 + u64::from(step.rng.below(1_000));
        self.last_stamp = drawn.max(self.last_stamp + 1);
        self.last_stamp
    }
}
