//! The words that know nothing of the game: arithmetic, comparison and lists.

use crate::ErrorKind;
use crate::error::Outcome;
use crate::eval::Machine;
use crate::value::Value;

const MOST_SAID: usize = 20;

impl<'a> Machine<'a> {
    /// The number of arguments has been checked.
    pub fn plain(&mut self, name: &str, arguments: &[Value<'a>]) -> Outcome<Value<'a>> {
        match (name, arguments) {
            ("=", [one, other]) => self
                .spend(one.size().min(other.size()))
                .map(|()| Value::Boolean(one == other)),
            ("not", [value]) => Ok(Value::Boolean(!value.is_true())),
            ("count", [list]) => Ok(Value::Number(list.items()?.len() as f64)),
            ("first", [list]) => Ok(list.items()?.first().ok_or(ErrorKind::EmptyList)?.clone()),
            ("rest", [list]) => self.list(list.items()?.iter().skip(1).cloned()),
            ("nth", [list, index]) => {
                let index = Some(index.number()?)
                    .filter(|&index| index >= 0.0)
                    .ok_or(ErrorKind::EmptyList)?;
                Ok(list.items()?.get(index as usize).ok_or(ErrorKind::EmptyList)?.clone())
            }
            ("list", items) => self.list(items.iter().cloned()),
            ("cons", [item, list]) => self.list([item].into_iter().chain(list.items()?).cloned()),
            ("append", lists) => self.list(
                lists
                    .iter()
                    .map(Value::items)
                    .collect::<Outcome<Vec<_>>>()?
                    .into_iter()
                    .flatten()
                    .cloned(),
            ),
            ("reverse", [list]) => self.list(list.items()?.iter().rev().cloned()),
            ("has?", [list, item]) => self
                .spend(list.size())
                .and_then(|()| Ok(Value::Boolean(list.items()?.contains(item)))),
            ("get", [pairs, key]) => {
                self.spend(pairs.size())?;
                let value = |pair: &Value<'a>| {
                    if let Ok([own, value]) = pair.items() {
                        (own == key).then(|| value.clone())
                    } else {
                        None
                    }
                };
                Ok(pairs.items()?.iter().find_map(value).unwrap_or(Value::Boolean(false)))
            }
            ("fold", [function, start, list]) => list
                .items()?
                .iter()
                .try_fold(start.clone(), |sum, item| self.call(function, &[sum, item.clone()])),
            ("map" | "filter" | "sort", [function, list]) => self.over(name, function, list.items()?),
            ("say", values) => {
                if self.world.said.len() < MOST_SAID {
                    self.world
                        .said
                        .push(Vec::from_iter(values.iter().take(MOST_SAID).map(Value::shown)).join(" "));
                }
                Ok(values.last().cloned().unwrap_or_else(Value::nothing))
            }
            _ => arithmetic(
                name,
                &arguments.iter().map(Value::number).collect::<Outcome<Vec<f64>>>()?,
            ),
        }
    }

    fn over(&mut self, name: &str, function: &Value<'a>, items: &[Value<'a>]) -> Outcome<Value<'a>> {
        let results = items
            .iter()
            .map(|item| self.call(function, std::slice::from_ref(item)))
            .collect::<Outcome<Vec<_>>>()?;
        match name {
            "map" => self.list(results),
            "filter" => self.list(
                items
                    .iter()
                    .zip(results)
                    .filter(|(_, result)| result.is_true())
                    .map(|(item, _)| item.clone()),
            ),
            _ => {
                let mut keyed = results
                    .iter()
                    .zip(items)
                    .map(|(key, item)| Ok((key.number()?, item)))
                    .collect::<Outcome<Vec<_>>>()?;
                keyed.sort_by(|one, other| one.0.total_cmp(&other.0));
                self.list(keyed.into_iter().map(|(_, item)| item.clone()))
            }
        }
    }
}

fn arithmetic<'a>(name: &str, numbers: &[f64]) -> Outcome<Value<'a>> {
    let number = match (name, numbers) {
        ("<", [one, other]) => return Ok(Value::Boolean(one < other)),
        (">", [one, other]) => return Ok(Value::Boolean(one > other)),
        ("<=", [one, other]) => return Ok(Value::Boolean(one <= other)),
        (">=", [one, other]) => return Ok(Value::Boolean(one >= other)),
        ("+", _) => numbers.iter().sum(),
        ("*", _) => numbers.iter().product(),
        ("-", [one]) => -one,
        ("-", [first, rest @ ..]) => first - rest.iter().sum::<f64>(),
        ("/", [one, other]) => one / other,
        ("mod", [one, other]) => one.rem_euclid(*other),
        ("min", _) => numbers.iter().copied().fold(f64::INFINITY, f64::min),
        ("max", _) => numbers.iter().copied().fold(f64::NEG_INFINITY, f64::max),
        _ => return Err(ErrorKind::Unknown(name.to_owned()).into()),
    };
    // Adding zero turns a negative zero into the usual one.
    if number.is_finite() {
        Ok(Value::Number(number + 0.0))
    } else {
        Err(ErrorKind::Arithmetic.into())
    }
}
