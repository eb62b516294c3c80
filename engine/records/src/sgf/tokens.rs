//! SGF's brackets and properties.

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One of a property's values, still escaped. A name that means nothing here is empty.
    Value(&'static str, &'a str),
    /// The text from a character that has no place there.
    Junk(&'a str),
}

const NAMES: [&str; 27] = [
    "B", "W", "C", "LB", "N", "GC", "CR", "TR", "SQ", "MA", "AB", "AW", "AE", "PL", "GM", "FF", "SZ", "RU", "RE", "PB",
    "PW", "EV", "DT", "GN", "XS", "XM", "XG",
];

/// They end with the text, or where a value is never closed.
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    name: &'static str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, name: "" }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.rest = self.rest.trim_start();
        while let length @ 1.. = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count() {
            self.name = known(&self.rest[..length]);
            self.rest = self.rest[length..].trim_start();
        }
        let text = self.rest;
        let (token, length) = match text.chars().next()? {
            '(' => (Token::Open, 1),
            ')' => (Token::Close, 1),
            ';' => (Token::Node, 1),
            '[' => {
                let end = value_end(text)?;
                (Token::Value(self.name, &text[1..end]), end + 1)
            }
            other => (Token::Junk(text), other.len_utf8()),
        };
        self.rest = &text[length..];
        Some(token)
    }
}

/// Old files spell names out, as in AddBlack, and then only the capitals count.
fn known(name: &str) -> &'static str {
    let letters = || {
        name.bytes()
            .filter(|letter| name.len() <= 2 || letter.is_ascii_uppercase())
    };
    let is_it = |known: &&str| letters().map(|letter| letter.to_ascii_uppercase()).eq(known.bytes());
    NAMES.into_iter().find(is_it).unwrap_or_default()
}

fn value_end(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    loop {
        match bytes.next()? {
            (at, b']') => return Some(at),
            (_, b'\\') => drop(bytes.next()),
            _ => {}
        }
    }
}

/// A backslash keeps the character after it, but takes a line break away.
pub(super) fn unescaped(value: &str) -> String {
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
            _ => text.push(character),
        }
    }
    text.trim().to_owned()
}
