//! Help with typing on a phone: the likely next tokens, and brackets that stay balanced.

use throughline_territory::Nodes;

use crate::Location;
pub use crate::likely::Token;
use crate::likely::{CARET, frames, likely};
use crate::reader::{ends_token, tokens};
use crate::vocabulary::Word;

/// Text, and a caret in it, in bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub text: String,
    pub caret: usize,
}

impl Draft {
    /// From a text field, whose caret counts UTF-16 units.
    pub fn new(text: String, units: usize) -> Draft {
        let mut passed = 0;
        let caret = text
            .char_indices()
            .find(|(_, sign)| (passed >= units, passed += sign.len_utf16()).0)
            .map_or(text.len(), |(index, _)| index);
        Draft { text, caret }
    }

    pub fn caret_units(&self) -> usize {
        self.text[..self.caret].encode_utf16().count()
    }

    /// The caret's line and column.
    pub fn location(&self) -> Location {
        let before = &self.text[..self.caret];
        let column = before.chars().rev().take_while(|&sign| sign != '\n').count();
        Location {
            line: before.matches('\n').count() as u32 + 1,
            column: column as u32 + 1,
            is_tried: false,
        }
    }

    pub fn go_to(&mut self, location: Location) {
        let start: usize = self
            .text
            .split_inclusive('\n')
            .take(location.line.saturating_sub(1) as usize)
            .map(str::len)
            .sum();
        let passed = self.text[start..]
            .chars()
            .take(location.column.saturating_sub(1) as usize);
        self.caret = start + passed.map(char::len_utf8).sum::<usize>();
    }

    fn is_in_comment(&self) -> bool {
        self.text[..self.caret]
            .rsplit('\n')
            .next()
            .is_some_and(|line| line.contains(';'))
    }

    /// The text before the token that is being typed, and that token so far.
    fn split(&self) -> (&str, &str) {
        let before = &self.text[..self.caret];
        before.split_at(before.trim_end_matches(|sign| !ends_token(sign)).len())
    }

    /// The word whose call the caret is in.
    pub fn enclosing_word(&self) -> Option<&'static Word> {
        frames(&self.text[..self.caret])
            .iter()
            .skip(1)
            .rev()
            .find_map(|frame| Word::named(frame.items.first()?))
    }

    /// The likeliest first. At the top level of a doctrine they are definitions, and of something `tried`, questions.
    pub fn suggestions(&self, is_tried: bool, nodes: Nodes) -> Vec<Token> {
        let (before, typed) = self.split();
        if self.is_in_comment() {
            Vec::new()
        } else {
            likely(&self.text, before, typed, is_tried, nodes)
        }
    }

    fn splice(&mut self, start: usize, insertion: &str) {
        let gap = match self.text[..start].chars().next_back() {
            // A definition at the top level ends its line, and has a blank one before it.
            Some(')') if insertion.ends_with('\n') => "\n\n",
            Some(last) if last != '(' && !last.is_whitespace() => " ",
            _ => "",
        };
        let insertion = format!("{gap}{insertion}");
        self.text
            .replace_range(start..self.caret, &insertion.replace(CARET, ""));
        self.caret = start + insertion.find(CARET).unwrap_or(insertion.len());
    }

    /// It takes the place of the token that is being typed.
    pub fn insert(&mut self, insertion: &str) {
        self.splice(self.split().0.len(), insertion);
    }

    pub fn open_bracket(&mut self) {
        self.splice(self.caret, "(|)");
    }

    /// Moves past the bracket that closes the list at the caret, and adds that bracket if it is missing.
    pub fn close_bracket(&mut self) {
        let kept = self.text[..self.caret].trim_end_matches(' ').len();
        if self.text[self.caret..].starts_with(')') {
            self.text.replace_range(kept..self.caret, "");
            self.caret = kept;
        }
        let rest = &self.text[self.caret..];
        let mut depth = 0;
        let closing = tokens(rest).map(|(token, _)| token).find(|&token| {
            depth += i32::from(token == "(") - i32::from(token == ")");
            depth < 0
        });
        match closing.map(|token| token.as_ptr().addr() - rest.as_ptr().addr()) {
            Some(offset) => self.caret += offset + 1,
            None if frames(&self.text[..self.caret]).len() > 1 => {
                self.text.insert(self.caret, ')');
                self.caret += 1;
            }
            None => {}
        }
    }

    /// Takes what a field now holds. A lone new `(` gets its partner, a `)` typed before one passes over it, deleting the first of an
    /// empty pair deletes both, and a new line is indented.
    pub fn follow(&mut self, mut typed: Draft) {
        let old = std::mem::take(self);
        let is_code = !typed.is_in_comment();
        let (before, after) = old.text.split_at(old.caret);
        let added = typed.text[..typed.caret]
            .strip_prefix(before)
            .filter(|_| &typed.text[typed.caret..] == after && is_code);
        let is_unpairing =
            before.strip_suffix('(') == Some(&typed.text[..typed.caret]) && &typed.text[typed.caret..] == after;
        match added {
            Some("(")
                if after
                    .chars()
                    .next()
                    .is_none_or(|next| next == ')' || next.is_whitespace()) =>
            {
                typed.text.insert(typed.caret, ')')
            }
            Some(")") if after.starts_with(')') && crate::reader::read(&old.text, false).is_ok() => {
                _ = typed.text.remove(typed.caret)
            }
            Some("\n") => {
                let indent = "  ".repeat(frames(before).len() - 1);
                typed.text.insert_str(typed.caret, &indent);
                typed.caret += indent.len();
            }
            _ if is_unpairing && after.starts_with(')') => _ = typed.text.remove(typed.caret),
            _ => {}
        }
        *self = typed;
    }
}
