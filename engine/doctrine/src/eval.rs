//! The evaluator, and its three meters: steps, depth and cells.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::error::{Outcome, Stop};
use crate::reader::{Form, Shape};
use crate::value::{Closure, List, Value};
use crate::vocabulary::{Family, Type, WORDS, Word};
use crate::world::World;
use crate::{ErrorKind, MAX_CELLS, MAX_DEPTH, MAX_NESTING, MAX_STEPS};

/// The latest binding that is in view. `None` is the top level.
pub(crate) type Scope = Option<usize>;

/// Looking through this many bindings is a step.
const BINDINGS_A_STEP: usize = 8;

struct Binding<'a> {
    name: &'a str,
    value: Value<'a>,
    outer: Scope,
}

pub(crate) struct Machine<'a> {
    pub world: World<'a>,
    pub globals: BTreeMap<&'a str, Value<'a>>,
    /// Each took a step to make, which bounds them. Keeping all in one place means that no chain of closures is dropped by recursion.
    bindings: Vec<Binding<'a>>,
    steps: usize,
    cells: usize,
    depth: usize,
}

enum Next<'a> {
    Done(Value<'a>),
    /// A form in tail position.
    Form(&'a Form<'a>, Scope),
}

impl<'a> Machine<'a> {
    pub fn new(world: World<'a>) -> Machine<'a> {
        let words = WORDS
            .iter()
            .filter(|word| word.family != Family::Form)
            .map(|word| (word.name, Value::Builtin(word)));
        let constants =
            [("true", true), ("false", false), ("else", true)].map(|(name, is_so)| (name, Value::Boolean(is_so)));
        Machine {
            world,
            globals: words.chain(constants).collect(),
            bindings: Vec::new(),
            steps: 0,
            cells: 0,
            depth: 0,
        }
    }

    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            Err(ErrorKind::Steps.into())
        } else {
            Ok(())
        }
    }

    /// Counts as it collects, so that nothing too large is ever made.
    pub fn list(&mut self, items: impl IntoIterator<Item = Value<'a>>) -> Outcome<Value<'a>> {
        let mut list = List {
            depth: 1,
            ..List::default()
        };
        for item in items {
            let depth = if let Value::List(inner) = &item {
                inner.depth + 1
            } else {
                1
            };
            self.cells += 1;
            list.size += item.size();
            list.depth = list.depth.max(depth);
            if self.cells.max(list.size) > MAX_CELLS {
                return Err(ErrorKind::Memory.into());
            }
            list.items.push(item);
        }
        if list.depth > MAX_NESTING {
            Err(ErrorKind::TooNested.into())
        } else {
            Ok(Value::List(list.into()))
        }
    }

    fn bind(&mut self, name: &'a str, value: Value<'a>, outer: Scope) -> Outcome<Scope> {
        self.spend(1)?;
        self.bindings.push(Binding { name, value, outer });
        Ok(Some(self.bindings.len() - 1))
    }

    fn slot(&mut self, name: &str, scope: Scope) -> Outcome<&mut Value<'a>> {
        let mut passed = 0;
        let mut chain = std::iter::successors(scope, |&index| self.bindings[index].outer).inspect(|_| passed += 1);
        let local = chain.find(|&index| self.bindings[index].name == name);
        self.spend(passed / BINDINGS_A_STEP)?;
        match local {
            Some(index) => Ok(&mut self.bindings[index].value),
            None => self
                .globals
                .get_mut(name)
                .ok_or_else(|| ErrorKind::Unknown(name.to_owned()).into()),
        }
    }

    fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.depth += 1;
        let result = if self.depth > MAX_DEPTH {
            Err(ErrorKind::Depth.into())
        } else {
            work(self)
        };
        self.depth -= 1;
        result
    }

    pub fn eval(&mut self, mut form: &'a Form<'a>, mut scope: Scope) -> Outcome<Value<'a>> {
        self.deeper(|machine| {
            loop {
                match machine.step(form, scope).map_err(|stop| stop.at(form.location))? {
                    Next::Done(value) => return Ok(value),
                    Next::Form(tail, inner) => (form, scope) = (tail, inner),
                }
            }
        })
    }

    pub fn call(&mut self, function: &Value<'a>, arguments: &[Value<'a>]) -> Outcome<Value<'a>> {
        self.spend(1)?;
        self.deeper(|machine| match machine.apply(function, arguments)? {
            Next::Done(value) => Ok(value),
            Next::Form(tail, scope) => machine.eval(tail, scope),
        })
    }

    fn step(&mut self, form: &'a Form<'a>, scope: Scope) -> Outcome<Next<'a>> {
        self.spend(1)?;
        Ok(Next::Done(match &form.shape {
            &Shape::Number(number) => Value::Number(number),
            Shape::Keyword(word) => Value::Keyword(word),
            Shape::Name(name) => self.slot(name, scope)?.clone(),
            Shape::List(items) => match items.split_first() {
                None => Value::nothing(),
                Some((head, rest)) if let Some(next) = self.special(head.name(), rest, scope)? => return Ok(next),
                Some((head, rest)) => {
                    let function = self.eval(head, scope)?;
                    let arguments = rest
                        .iter()
                        .map(|item| self.eval(item, scope))
                        .collect::<Outcome<Vec<_>>>()?;
                    return self.apply(&function, &arguments).map_err(|stop| match function {
                        Value::Builtin(_) => at_argument(stop, rest, &arguments),
                        _ => stop,
                    });
                }
            },
        }))
    }

    fn apply(&mut self, function: &Value<'a>, arguments: &[Value<'a>]) -> Outcome<Next<'a>> {
        let (name, takes, repeats) = match function {
            Value::Builtin(word) => (word.name, word.takes.len(), word.repeats),
            Value::Closure(closure) => (closure.name, closure.parameters.len(), false),
            other => return other.mismatch(Type::Function),
        };
        match function {
            _ if arguments.len() != takes && !(repeats && arguments.len() + 1 >= takes) => Err(ErrorKind::Arity {
                name: name.to_owned(),
                takes: takes - usize::from(repeats),
                given: arguments.len(),
            }
            .into()),
            Value::Closure(closure) => {
                let mut scope = closure.scope;
                for (parameter, argument) in closure.parameters.iter().zip(arguments) {
                    scope = self.bind(parameter.name().unwrap_or_default(), argument.clone(), scope)?;
                }
                self.body(closure.body, scope)
            }
            Value::Builtin(Word {
                family: Family::Query, ..
            }) => self.query(name, arguments).map(Next::Done),
            Value::Builtin(Word {
                family: Family::Command,
                ..
            }) => self.command(name, arguments).map(Next::Done),
            _ => self.plain(name, arguments).map(Next::Done),
        }
    }

    /// A definition in it is in view for the rest of it, and for itself.
    fn body(&mut self, forms: &'a [Form<'a>], mut scope: Scope) -> Outcome<Next<'a>> {
        let Some((last, earlier)) = forms.split_last() else {
            return Ok(Next::Done(Value::nothing()));
        };
        for form in earlier {
            match form.items().and_then(<[_]>::split_first) {
                Some((head, rest)) if head.name() == Some("define") => {
                    let name = defined_name(rest).ok_or_else(|| Stop::from(bad("define")).at(form.location))?;
                    scope = self.bind(name, Value::nothing(), scope)?;
                    *self.slot(name, scope)? = self
                        .definition(name, rest, scope)
                        .map_err(|stop| stop.at(form.location))?;
                }
                _ => drop(self.eval(form, scope)?),
            }
        }
        Ok(Next::Form(last, scope))
    }

    fn closure(
        &mut self,
        name: &'a str,
        parameters: &'a [Form<'a>],
        body: &'a [Form<'a>],
        scope: Scope,
    ) -> Outcome<Value<'a>> {
        self.spend(parameters.len())?;
        if body.is_empty() {
            return Err(ErrorKind::NoBody(name.to_owned()).into());
        }
        if parameters.iter().any(|parameter| parameter.name().is_none()) {
            return Err(bad(if name == "lambda" { name } else { "define" }).into());
        }
        Ok(Value::Closure(Rc::new(Closure {
            name,
            parameters,
            body,
            scope,
        })))
    }

    fn definition(&mut self, name: &'a str, rest: &'a [Form<'a>], scope: Scope) -> Outcome<Value<'a>> {
        match rest {
            [head, body @ ..] if let Some([_, parameters @ ..]) = head.items() => {
                self.closure(name, parameters, body, scope)
            }
            [_, value] => self.eval(value, scope),
            _ => Err(bad("define").into()),
        }
    }

    /// `None` if the head is no special form.
    fn special(&mut self, head: Option<&'a str>, rest: &'a [Form<'a>], scope: Scope) -> Outcome<Option<Next<'a>>> {
        let Some(head) = head else { return Ok(None) };
        Ok(Some(match (head, rest) {
            ("if", [test, then, otherwise @ ..]) if otherwise.len() < 2 => {
                match (self.eval(test, scope)?.is_true(), otherwise.first()) {
                    (true, _) => Next::Form(then, scope),
                    (false, otherwise) => otherwise.map_or(Next::Done(Value::Boolean(false)), |otherwise| {
                        Next::Form(otherwise, scope)
                    }),
                }
            }
            ("cond", clauses) => self.cond(clauses, scope)?,
            ("let", [pairs, body @ ..]) if !body.is_empty() => {
                let mut inner = scope;
                for pair in pairs.items().ok_or_else(|| bad(head))? {
                    let Some([name, value]) = pair.items() else {
                        return Err(bad(head).into());
                    };
                    let value = self.eval(value, inner)?;
                    inner = self.bind(name.name().ok_or_else(|| bad(head))?, value, inner)?;
                }
                self.body(body, inner)?
            }
            ("lambda", [parameters, body @ ..]) => {
                Next::Done(self.closure(head, parameters.items().ok_or_else(|| bad(head))?, body, scope)?)
            }
            ("define", _) if let Some(name) = defined_name(rest) => {
                let value = self.definition(name, rest, scope)?;
                self.globals.insert(name, value.clone());
                Next::Done(value)
            }
            ("set!", [name, value]) if let Some(name) = name.name() => {
                let value = self.eval(value, scope)?;
                *self.slot(name, scope)? = value.clone();
                Next::Done(value)
            }
            ("do", forms) => self.body(forms, scope)?,
            ("and" | "or", []) => Next::Done(Value::Boolean(head == "and")),
            ("and" | "or", [earlier @ .., last]) => {
                for form in earlier {
                    let value = self.eval(form, scope)?;
                    if value.is_true() == (head == "or") {
                        return Ok(Some(Next::Done(value)));
                    }
                }
                Next::Form(last, scope)
            }
            ("if" | "let" | "lambda" | "define" | "set!", _) => return Err(bad(head).into()),
            _ => return Ok(None),
        }))
    }

    fn cond(&mut self, clauses: &'a [Form<'a>], scope: Scope) -> Outcome<Next<'a>> {
        for clause in clauses {
            let (test, body) = clause
                .items()
                .and_then(<[_]>::split_first)
                .filter(|(_, body)| !body.is_empty())
                .ok_or_else(|| bad("cond"))?;
            if self.eval(test, scope)?.is_true() {
                return self.body(body, scope);
            }
        }
        Ok(Next::Done(Value::Boolean(false)))
    }
}

/// A value of the wrong type is the fault of the argument that gave it.
fn at_argument(stop: Stop, forms: &[Form], arguments: &[Value]) -> Stop {
    if let Stop::Error(error) = &stop
        && let ErrorKind::Expected(_, found) = &error.kind
        && let Some(index) = arguments.iter().position(|argument| argument.in_brief() == *found)
    {
        return stop.at(forms[index].location);
    }
    stop
}

fn bad(form: &str) -> ErrorKind {
    ErrorKind::BadForm(form.to_owned())
}

/// From what follows `define`.
fn defined_name<'a>(rest: &[Form<'a>]) -> Option<&'a str> {
    let head = rest.first()?;
    head.name().or_else(|| head.items()?.first()?.name())
}
