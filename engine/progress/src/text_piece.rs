//! A text that grows, kept as the pieces that were added to it. Two devices that add different pieces to one text make
//! two texts, and neither is lost.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{Entry, hash, hash_on};

const KIND: &str = "leg/";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextPiece {
    v: u32,
    /// The hash of all the text before it.
    after: u64,
    text: String,
}

impl TextPiece {
    pub fn is_kind_of(key: &str) -> bool {
        key.starts_with(KIND)
    }

    /// `None` for one that this build cannot read.
    pub(crate) fn read(value: &str) -> Option<TextPiece> {
        serde_json::from_str(value)
            .ok()
            .filter(|text_piece: &TextPiece| text_piece.v == VERSION)
    }

    /// The piece that makes `whole` from the longest of the texts already kept that it begins with. `None` if it is kept.
    pub fn completing<'a>(whole: &str, kept: impl Iterator<Item = &'a str> + Clone) -> Option<TextPiece> {
        let before = kept
            .clone()
            .filter(|text| whole.starts_with(text))
            .max_by_key(|text| text.len())
            .unwrap_or("");
        let text_piece = TextPiece {
            v: VERSION,
            after: hash(before.as_bytes()),
            text: whole[before.len()..].to_owned(),
        };
        kept.into_iter()
            .all(|text| !text.starts_with(whole))
            .then_some(text_piece)
    }

    pub fn entry(&self) -> Entry {
        let value = serde_json::to_string(self).expect("a piece is plain data");
        Entry::Fact {
            key: format!("{KIND}{:016x}", hash(value.as_bytes())),
            value,
        }
    }

    /// From pieces as they are stored: every text that no other goes on from, in order.
    pub fn join<'a>(values: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let mut following: IndexMap<u64, Vec<String>> = IndexMap::new();
        for text_piece in values.into_iter().filter_map(TextPiece::read) {
            following.entry(text_piece.after).or_default().push(text_piece.text);
        }
        let mut open = vec![(hash(b""), String::new())];
        let mut texts = Vec::new();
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
        serde_json::to_string(&TextPiece::completing(whole, kept.iter().copied()).unwrap()).unwrap()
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
            "not a piece".to_owned(),
        ];
        for _ in 0..values.len() {
            assert_eq!(TextPiece::join(values.iter().map(String::as_str)), ["abcd", "abxy"]);
            values.rotate_left(1);
        }
        assert_eq!(TextPiece::completing("abc", ["abcd"].into_iter()), None);
        assert_eq!(TextPiece::completing("abcd", ["abc"].into_iter()).unwrap().text, "d");
    }
}
