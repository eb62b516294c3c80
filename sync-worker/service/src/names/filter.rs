//! The word filter. Its library reads every digit as a letter and finds words inside others, which suits chat and not names.

use rustrict::{CensorStr, Type};

/// Given names and surnames that hold, or sound like, a rude English word.
const REAL_NAMES: &str = "arsen arsene arsenio ashit assad babcock bich cockburn cumming cummings dikshit dong dyke fagan \
    hancock hitchcock ignazio koon kuntal nazia nazib nazif nazih nazim nazir nazira phuc phuk pornchai sexton shital";

pub(super) fn is_rude(name: &str) -> bool {
    let mut words = Vec::from_iter(name.split([' ', '-', '_', '.']).filter(|word| !is_real_name(word)));
    // An initial does not go on from the name before it, as in "Ana L".
    if matches!(words[..], [.., before, last] if before.chars().count() > 1 && last.chars().count() == 1) {
        words.pop();
    }
    let text = Vec::from_iter(words.into_iter().map(without_numbers)).join(" ");
    text.is((Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER)
}

fn is_real_name(word: &str) -> bool {
    let word = word.trim_end_matches(|sign: char| sign.is_ascii_digit()).to_lowercase();
    let japanese_part = word.strip_prefix("fuku").or(word.strip_suffix("shita"));
    REAL_NAMES.split(' ').any(|name| name == word) || japanese_part.is_some_and(is_japanese_syllables)
}

/// The rest of Fukuda, or of Matsushita.
fn is_japanese_syllables(text: &str) -> bool {
    text.ends_with(['a', 'e', 'i', 'o', 'u']) && !text.is(Type::ANY)
}

/// Keeps the digits that may stand for letters, and parts the word at any that are just a number.
fn without_numbers(word: &str) -> String {
    let signs = Vec::from_iter(word.chars());
    let letters = |part: &[char]| part.iter().filter(|sign| sign.is_alphabetic()).count();
    let mut kept = String::new();
    let mut end = 0;
    for run in signs.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit()) {
        end += run.len();
        let may_be_letters = match (run, letters(&signs[end..])) {
            ([_], 0) => letters(&signs) > 2,
            ([_], _) => letters(&signs) > 1,
            ([one, other], 1) => one == other && letters(&signs) > 2,
            (_, following) => following > 1,
        };
        if !run[0].is_ascii_digit() || may_be_letters {
            kept.extend(run);
        } else {
            // The library reads across spaces, but not across a word.
            kept.push_str(" number ");
        }
    }
    kept
}
