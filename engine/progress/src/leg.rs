//! A text that grows, kept as the pieces that were added to it. Two devices that add different pieces to one text make
//! two texts, and neither is lost.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{Entry, hash, hash_on};

const KIND: &str = "leg/";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    v: u32,
    /// The hash of all the text before it.
    after: u64,
    text: String,
}

impl Leg {
    pub fn is_kind_of(key: &str) -> bool {
        key.starts_with(KIND)
    }

    /// `None` for one that this build cannot read.
    pub(crate) fn read(value: &str) -> Option<Leg> {
        serde_json::from_str(value).ok().filter(|leg: &Leg| leg.v == VERSION)
    }

    /// The piece that makes `whole` from the longest of the texts already kept that it begins with. `None` if it is kept.
    pub fn completing<'a>(whole: &str, kept: impl Iterator<Item = &'a str> + Clone) -> Option<Leg> {
        let before = kept
            .clone()
            .filter(|text| whole.starts_with(text))
            .max_by_key(|text| text.len())
            .unwrap_or("");
        let leg = Leg {
            v: VERSION,
            after: hash(before.as_bytes()),
            text: whole[before.len()..].to_owned(),
        };
        kept.into_iter().all(|text| !text.starts_with(whole)).then_some(leg)
    }

    pub fn entry(&self) -> Entry {
        let value = serde_json::to_string(self).expect("a leg is plain data");
        Entry::Fact {
            key: format!("{KIND}{:016x}", hash(value.as_bytes())),
            value,
        }
    }

    /// From legs as they are stored: every text that no other goes on from, in order.
    pub fn join<'a>(values: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let mut following: IndexMap<u64, Vec<String>> = IndexMap::new();
        for leg in values.into_iter().filter_map(Leg::read) {
            following.entry(leg.after).or_default().push(leg.text);
        }
        let (mut open, mut texts) = (vec![(hash(b""), String::new())], Vec::new());
        while let Some((sum, text)) = open.pop() {
            match following.swap_remove(&sum) {
                Some(pieces) => open.extend(
                    pieces
                        .iter()
                        .map(|piece| (hash_on(sum, piece.as_bytes()), text.clone() + piece)),
                ),
                None => texts.push(text),
            }
        }
        texts.sort_unstable_by(|one, other| other.cmp(one));
        texts.dedup_by(|shorter, longer| longer.starts_with(shorter.as_str()));
        texts.into_iter().rev().filter(|text| !text.is_empty()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(whole: &str, kept: &[&str]) -> String {
        serde_json::to_string(&Leg::completing(whole, kept.iter().copied()).unwrap()).unwrap()
    }

    #[test]
    fn pieces_join_in_any_order_and_a_fork_keeps_both_texts() {
        let mut values = [
            stored("ab", &[]),
            stored("abc", &["ab"]),
            stored("abcd", &["ab", "abc"]),
            stored("abx", &["ab"]),
            // A device that no longer knows the earlier pieces writes the whole text.
            stored("abxy", &["abcd"]),
            stored("abc", &[]),
            stored("orphan", &["orph"]),
            "not a leg".to_owned(),
        ];
        for _ in 0..values.len() {
            assert_eq!(Leg::join(values.iter().map(String::as_str)), ["abcd", "abxy"]);
            values.rotate_left(1);
        }
        assert_eq!(Leg::completing("abc", ["abcd"].into_iter()), None);
        assert_eq!(Leg::completing("abcd", ["abc"].into_iter()).unwrap().text, "d");
    }
}
