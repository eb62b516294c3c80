//! Bytes to text. Most formats name no character set, and are in their author's.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector is slow, and has made up its mind long before this.
const SAMPLE_BYTES: usize = 100_000;
const VOTES: usize = 25;
/// One text alone may be a single character.
const TEXTS_FOR_A_VOTE: usize = 16;
/// Of a name, a date or a label.
const MOST_NAME_CHARS: usize = 200;

fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(2);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// That of most of these texts. A library is put together from many authors' files, and one stray text must not decide.
pub(crate) fn usual<'a>(texts: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let sample = Vec::from_iter(texts.filter(|text| !text.is_ascii()).take(VOTES * TEXTS_FOR_A_VOTE));
    let votes = Vec::from_iter(sample.chunks(TEXTS_FOR_A_VOTE).map(|texts| guess(&texts.join(&b'\n'))));
    let count = |encoding: &&Encoding| votes.iter().filter(|&vote| vote == encoding).count();
    votes.iter().copied().max_by_key(count).unwrap_or(UTF_8)
}

/// The one that an SGF file names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes
        .windows(3)
        .position(|window| window.eq_ignore_ascii_case(b"CA["))?
        + 3;
    Encoding::for_label(bytes[start..].split(|&byte| byte == b']').next()?)
}

/// Real SGF files say UTF-8 when they are not, and say otherwise when they are. So `CA` only chooses among the rest.
pub(crate) fn file_text(bytes: &[u8]) -> Cow<'_, str> {
    let guessed = guess(bytes);
    let declared = declared(bytes).filter(|&declared| declared != UTF_8 && guessed != UTF_8);
    declared.unwrap_or(guessed).decode(bytes).0
}

/// With one kind of line ending, and no invisible characters. The last of those is the mark with which DOS ends a file.
pub(crate) fn tidy(text: &str) -> String {
    let visible = text.replace(['\u{feff}', '\u{200b}', '\0', '\u{1a}'], "");
    visible.replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) fn is_binary(text: &str) -> bool {
    text.bytes()
        .any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace())
}

/// One line of a header. A question mark or a dash stands for what is not known.
pub(crate) fn name(text: &str) -> String {
    let is_unknown = text.chars().all(|character| "?-. ".contains(character));
    if is_unknown { String::new() } else { one_line(text) }
}

pub(crate) fn one_line(text: &str) -> String {
    let characters = text.trim().chars().take(MOST_NAME_CHARS);
    characters.map(|own| if own.is_control() { ' ' } else { own }).collect()
}
