//! The short names of games and players that people read and type.

/// A game's, a friend's or a bracket's code as the server writes it, however it was typed: groups of four in Crockford's base 32.
pub fn tidy_code<Code: From<String>>(typed: &str) -> Option<Code> {
    let signs = typed
        .chars()
        .filter(|&sign| sign != '-' && !sign.is_whitespace())
        .map(|sign| match sign.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        });
    let signs = Vec::from_iter(signs);
    let is_sound =
        matches!(signs.len(), 8 | 12) && signs.iter().all(|&sign| sign.is_ascii_alphanumeric() && sign != 'U');
    is_sound.then(|| Vec::from_iter(signs.chunks(4).map(String::from_iter)).join("-").into())
}

/// What tells one guest from another.
pub fn short_tag(tag: &str) -> String {
    tag.get(..4).unwrap_or_default().to_ascii_uppercase()
}
