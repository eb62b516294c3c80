//! Values. None owns anything that it could loop back to, and a list knows its own depth and size, so that dropping, comparing
//! and printing one are all bounded.

use std::fmt::{self, Write};
use std::rc::Rc;

use throughline_territory::{Action, Node};

use crate::ErrorKind;
use crate::error::Outcome;
use crate::reader::Form;
use crate::vocabulary::{Type, Word};

const MAX_SHOWN_BYTES: usize = 600;

#[derive(Clone, Debug)]
pub(crate) enum Value<'a> {
    Number(f64),
    Boolean(bool),
    Keyword(&'a str),
    List(Rc<List<'a>>),
    Builtin(&'static Word),
    Closure(Rc<Closure<'a>>),
}

#[derive(Debug, Default)]
pub(crate) struct List<'a> {
    pub items: Vec<Value<'a>>,
    pub depth: usize,
    /// Counting the items of the lists in it, however often each appears.
    pub size: usize,
}

#[derive(Debug)]
pub(crate) struct Closure<'a> {
    pub name: &'a str,
    pub parameters: &'a [Form<'a>],
    pub body: &'a [Form<'a>],
    pub scope: crate::eval::Scope,
}

impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Value::Number(one), Value::Number(other)) => one == other,
            (Value::Boolean(one), Value::Boolean(other)) => one == other,
            (Value::Keyword(one), Value::Keyword(other)) => one.eq_ignore_ascii_case(other),
            (Value::List(one), Value::List(other)) => one.items == other.items,
            _ => false,
        }
    }
}

impl<'a> Value<'a> {
    pub fn nothing() -> Value<'a> {
        Value::List(Rc::default())
    }

    pub fn is_true(&self) -> bool {
        !matches!(self, Value::Boolean(false)) && !matches!(self, Value::List(list) if list.items.is_empty())
    }

    pub fn size(&self) -> usize {
        if let Value::List(list) = self { 1 + list.size } else { 1 }
    }

    pub fn mismatch<T>(&self, wanted: Type) -> Outcome<T> {
        Err(ErrorKind::Expected(wanted, self.in_brief()).into())
    }

    /// As an error quotes it.
    pub fn in_brief(&self) -> String {
        self.shown().chars().take(40).collect()
    }

    pub fn number(&self) -> Outcome<f64> {
        if let Value::Number(number) = *self {
            Ok(number)
        } else {
            self.mismatch(Type::Number)
        }
    }

    pub fn items(&self) -> Outcome<&[Value<'a>]> {
        if let Value::List(list) = self {
            Ok(&list.items)
        } else {
            self.mismatch(Type::List)
        }
    }

    /// The one of these whose word it is.
    pub fn choice<T: Copy>(
        &self,
        wanted: Type,
        choices: impl IntoIterator<Item = T>,
        word: impl Fn(T) -> &'static str,
    ) -> Outcome<T> {
        choices
            .into_iter()
            .find(|&own| *self == Value::Keyword(word(own)))
            .map_or_else(|| self.mismatch(wanted), Ok)
    }

    /// Cut short if it is long.
    pub fn shown(&self) -> String {
        let mut text = String::new();
        if self.write(&mut text).is_err() {
            text.push('…');
        }
        text
    }

    fn write(&self, text: &mut String) -> fmt::Result {
        match self {
            _ if text.len() > MAX_SHOWN_BYTES => Err(fmt::Error),
            Value::Number(number) if number.abs() < 1e15 => write!(text, "{}", (number * 1e6).round() / 1e6 + 0.0),
            Value::Number(number) => write!(text, "{number:e}"),
            Value::Boolean(is_so) => write!(text, "{is_so}"),
            Value::Keyword(word) => write!(text, ":{word}"),
            Value::Builtin(word) => write!(text, "#{}", word.name),
            Value::Closure(closure) => write!(text, "#{}", closure.name),
            Value::List(list) => {
                text.push('(');
                for (index, item) in list.items.iter().enumerate() {
                    text.extend((index > 0).then_some(' '));
                    item.write(text)?;
                }
                text.write_char(')')
            }
        }
    }
}

impl From<Node> for Value<'_> {
    fn from(node: Node) -> Self {
        Value::Keyword(node.name())
    }
}

/// A move's words: its verb, and its node if it has one.
pub(crate) fn words_of<'a>(action: Action) -> Vec<Value<'a>> {
    match action {
        Action::On(verb, node) => vec![Value::Keyword(verb.word()), node.into()],
        Action::Scout => vec![Value::Keyword("scout")],
        Action::Wait => vec![Value::Keyword("wait")],
        Action::Resign => vec![Value::Keyword("resign")],
    }
}
