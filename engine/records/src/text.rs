//! From bytes to text. All that a record means is ASCII, so any other byte may be lost.

/// Character sets whose second bytes can look like SGF's `]` and `\`.
const TWO_BYTE_SETS: [&[u8]; 5] = [b"ca[gb", b"ca[big5", b"ca[shift", b"ca[sjis", b"ca[cp93"];

pub(crate) fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks::<2>().0.iter().copied().map(unit).collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => wide(u16::from_be_bytes),
        _ if str::from_utf8(bytes).is_err() && names_two_byte_set(bytes) => without_pairs(bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // The last is the mark with which DOS ends a file.
    text.replace('\r', "\n")
        .replace(['\u{feff}', '\u{200b}', '\0', '\u{1a}'], "")
}

fn names_two_byte_set(bytes: &[u8]) -> bool {
    TWO_BYTE_SETS.iter().any(|name| {
        bytes
            .windows(name.len())
            .any(|window| window.eq_ignore_ascii_case(name))
    })
}

fn without_pairs(bytes: &[u8]) -> String {
    let mut bytes = bytes.iter();
    std::iter::from_fn(|| {
        bytes.next().map(|&byte| {
            if byte.is_ascii() {
                Some(char::from(byte))
            } else {
                bytes.next().and(None)
            }
        })
    })
    .flatten()
    .collect()
}
