//! Name, avatar and preferences: values that any device may change, of which the latest wins.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::Entry;

/// Ordered by stamp, and by value on a tie, so that every device picks the same winner.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamped {
    /// A hybrid clock: the time in milliseconds, or one past the latest stamp seen if the device's clock is behind it.
    pub stamp: u64,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile(IndexMap<String, Stamped>);

impl Profile {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|stamped| stamped.value.as_str())
    }

    /// Changes a value, and returns the entry that saves the change.
    pub fn set(&mut self, key: &str, value: &str, now: u64) -> Entry {
        let stamp = self
            .0
            .values()
            .map(|seen| seen.stamp.saturating_add(1))
            .fold(now, u64::max);
        let value = Stamped {
            stamp,
            value: value.to_owned(),
        };
        self.offer(key, &value);
        Entry::Setting {
            key: key.to_owned(),
            value,
        }
    }

    /// Takes the value if it is later than the one held, and says whether it was.
    pub fn offer(&mut self, key: &str, value: &Stamped) -> bool {
        let is_later = self.0.get(key).is_none_or(|held| value > held);
        if is_later {
            self.0.insert(key.to_owned(), value.clone());
        }
        is_later
    }

    pub fn merge(&mut self, other: &Profile) {
        for (key, value) in &other.0 {
            self.offer(key, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_made_after_seeing_another_wins_even_with_a_slow_clock() {
        let mut fast = Profile::default();
        let mut slow = Profile::default();
        fast.set("name", "first", 9_000);
        slow.merge(&fast);
        slow.set("name", "second", 10);
        fast.merge(&slow);
        assert_eq!((fast.get("name"), &fast), (Some("second"), &slow));
    }
}
