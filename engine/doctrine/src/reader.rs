//! From text to forms.

use std::ops::Range;

use crate::{ErrorKind, Location, MAX_NESTING, MAX_SOURCE_BYTES, ScriptError};

const MAX_TOKEN_CHARS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape<'a> {
    Number(f64),
    /// Without its colon.
    Keyword(&'a str),
    Name(&'a str),
    List(Vec<Form<'a>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form<'a> {
    pub shape: Shape<'a>,
    pub location: Location,
}

impl<'a> Form<'a> {
    pub(crate) fn name(&self) -> Option<&'a str> {
        if let Shape::Name(name) = self.shape {
            Some(name)
        } else {
            None
        }
    }

    pub(crate) fn items(&self) -> Option<&[Form<'a>]> {
        if let Shape::List(items) = &self.shape {
            Some(items)
        } else {
            None
        }
    }
}

/// A byte-order mark or a direction mark comes with pasted text, and means nothing.
fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
}

pub(crate) fn ends_token(sign: char) -> bool {
    is_blank(sign) || matches!(sign, '(' | ')' | ';')
}

/// Brackets and atoms, without the comments.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (&str, Location)> {
    let mut rest = text;
    let mut location = Location {
        line: 1,
        column: 1,
        is_tried: false,
    };
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let start = location;
            let length = match first {
                ';' => rest.find(['\n', '\r']).unwrap_or(rest.len()),
                _ if ends_token(first) => first.len_utf8(),
                _ => rest.find(ends_token).unwrap_or(rest.len()),
            };
            let token;
            (token, rest) = rest.split_at(length);
            (location.line, location.column) = if first == '\n' {
                (location.line + 1, 1)
            } else {
                (location.line, location.column + token.chars().count() as u32)
            };
            if first != ';' && !is_blank(first) {
                return Some((token, start));
            }
        }
    })
}

/// The bytes of the form that begins at a location. Of a bracket that is never closed, that is the bracket alone.
pub fn span(text: &str, location: Location) -> Option<Range<usize>> {
    let offset = |token: &str| token.as_ptr().addr() - text.as_ptr().addr();
    let mut rest = tokens(text).skip_while(|(_, own)| (own.line, own.column) != (location.line, location.column));
    let (first, _) = rest.next()?;
    let mut depth = 1;
    let closing = rest.take_while(|_| first == "(").find(|&(token, _)| {
        depth += i32::from(token == "(") - i32::from(token == ")");
        depth == 0
    });
    let last = closing.map_or(first, |(token, _)| token);
    Some(offset(first)..offset(last) + last.len())
}

fn atom(token: &str) -> Option<Shape<'_>> {
    let is_name = |name: &str| {
        !name.is_empty()
            && name
                .chars()
                .all(|sign| sign.is_alphanumeric() || "+-*/<>=?!_\u{200c}".contains(sign))
    };
    match token.strip_prefix(':') {
        _ if token.chars().count() > MAX_TOKEN_CHARS => None,
        Some(word) => is_name(word).then_some(Shape::Keyword(word)),
        None if token
            .trim_start_matches(['-', '+'])
            .starts_with(|sign: char| sign.is_ascii_digit() || sign == '.') =>
        {
            token
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
                .map(Shape::Number)
        }
        None => is_name(token).then_some(Shape::Name(token)),
    }
}

/// `is_tried` goes into every spot.
pub fn read(text: &str, is_tried: bool) -> Result<Vec<Form<'_>>, ScriptError> {
    if text.len() > MAX_SOURCE_BYTES {
        return Err(ErrorKind::TooLong.into());
    }
    let mut open = Vec::new();
    let mut items = Vec::new();
    for (token, location) in tokens(text).map(|(token, location)| (token, Location { is_tried, ..location })) {
        match token {
            "(" if open.len() == MAX_NESTING => return Err(ErrorKind::TooNested.at(location)),
            "(" => open.push((std::mem::take(&mut items), location)),
            ")" => {
                let (outer, location) = open.pop().ok_or(ErrorKind::Unopened.at(location))?;
                let shape = Shape::List(std::mem::replace(&mut items, outer));
                items.push(Form { shape, location });
            }
            _ => {
                let shape = atom(token)
                    .ok_or_else(|| ErrorKind::BadToken(token.chars().take(MAX_TOKEN_CHARS).collect()).at(location))?;
                items.push(Form { shape, location });
            }
        }
    }
    open.pop()
        .map_or(Ok(items), |(_, location)| Err(ErrorKind::Unclosed.at(location)))
}
