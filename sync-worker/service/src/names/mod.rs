//! Account names, in any script.

mod filter;

use caseless::Caseless;
use throughline_protocol::api::ApiError;
use throughline_protocol::limits::NAME_CHARS;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::error::Result;

/// Persian and the Indic scripts need these to spell some words. They are shown, and not compared.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
const PUNCTUATION: [char; 5] = [' ', '-', '_', '.', '\''];
/// More marks than this on one letter only serve to spill over other text.
const MAX_STACKED_MARKS: usize = 4;

/// Letters and marks that draw nothing, with which one name could pass for another.
fn is_invisible(character: char) -> bool {
    matches!(u32::from(character), 0x34f | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0xfe00..=0xfe0f | 0xe0100..)
}

fn tidy(typed: &str) -> String {
    typed
        .nfkc()
        .collect::<String>()
        .replace('’', "'")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// What a name is compared by. This is part of the stored format.
pub fn key(typed: &str) -> String {
    let name = tidy(typed);
    let messages = name.chars().filter(|character| !JOINERS.contains(character));
    // Arabic and Persian keyboards give different code points for the same two letters.
    messages
        .nfd()
        .default_case_fold()
        .nfkc()
        .collect::<String>()
        .replace('ي', "ی")
        .replace('ك', "ک")
}

/// What names that look alike have in common: their skeleton by Unicode's UTS 39, in any case. This is part of the stored format.
pub fn look(typed: &str) -> String {
    let skeleton = |text: &str| String::from_iter(unicode_security::skeleton(text));
    // A capital I looks like an l, and a name is the same in either case.
    skeleton(&key(&skeleton(&tidy(typed)))).replace('i', "l")
}

/// Whether one name could be taken for the other. Readers tell "Tom" from "Torn", so plain ASCII only clashes with itself.
pub fn clash(one: &str, other: &str) -> bool {
    let keys = [key(one), key(other)];
    keys[0] == keys[1] || look(one) == look(other) && !keys.iter().all(|key| key.is_ascii())
}

/// The name as it will be shown, if it is allowed.
pub fn check(typed: &str) -> Result<String> {
    let name = tidy(typed);
    let is_allowed = |character: char| {
        let is_text = (character.is_alphanumeric() || is_combining_mark(character)) && !is_invisible(character);
        is_text || JOINERS.contains(&character) || PUNCTUATION.contains(&character)
    };
    let is_well_formed = NAME_CHARS.contains(&name.chars().count())
        && name.starts_with(|first: char| first.is_alphanumeric() && !is_combining_mark(first))
        && name.chars().all(is_allowed)
        && name
            .split(|character| !is_combining_mark(character))
            .all(|marks| marks.chars().count() <= MAX_STACKED_MARKS);
    if !is_well_formed {
        return Err(ApiError::BadName);
    }
    if filter::is_rude(&name) {
        Err(ApiError::RudeName)
    } else {
        Ok(name)
    }
}
