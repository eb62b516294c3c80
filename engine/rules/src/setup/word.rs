//! The setup word of a game line, such as `pente,size=19,opening=pro`.

use std::fmt;
use std::str::FromStr;

use super::{MAX_CHARGES, Setup, check_rectangle};
use crate::error::excerpt;
use crate::notation::{cell_name, parse_cell, parse_number};
use crate::{Cell, Family, Mode, Opening, Seat, SetupError, Shape};

/// In printing order. `size` must be read first, since it gives cell names their meaning.
pub(super) const OPTIONS: [&str; 11] = [
    "size", "run", "opening", "exact", "rocks", "x", "o", "turn", "bombs", "walls", "captures",
];

impl Setup {
    /// Builds a checked setup from a mode key and `(option, value)` pairs in any order, all in lower case.
    pub fn from_options(key: &str, given: &[(&str, &str)]) -> Result<Setup, SetupError> {
        let mut setup = Setup::new(Mode::by_key(key).ok_or_else(|| SetupError::UnknownMode(excerpt(key)))?);
        if let Some((name, _)) = given.iter().find(|(name, _)| !Setup::is_option(name)) {
            return Err(SetupError::UnknownOption(excerpt(name)));
        }
        for option in OPTIONS {
            let mut values = given.iter().filter(|(name, _)| *name == option);
            let Some((_, value)) = values.next() else { continue };
            if values.next().is_some() {
                return Err(SetupError::Repeated(option));
            }
            if !setup.takes(option) {
                return Err(setup.not_taken(option));
            }
            setup.read(option, value).ok_or_else(|| SetupError::BadValue {
                option,
                value: excerpt(value),
            })?;
            // The cells that follow are read on this board, so it is checked first.
            match option {
                "size" if !value.contains('x') => setup.check_size()?,
                "size" if setup.mode.takes.rectangles => check_rectangle(setup.shape)?,
                "size" => return Err(setup.not_taken(&format!("size={value}"))),
                _ => {}
            }
        }
        setup.board()?;
        Ok(setup)
    }

    pub fn is_option(name: &str) -> bool {
        OPTIONS.contains(&name)
    }

    /// The options that differ from the mode's defaults, as they are printed.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, String)> {
        OPTIONS
            .into_iter()
            .filter(|option| self.differs(option))
            .map(|option| (option, self.written(option)))
    }

    pub(super) fn takes(&self, option: &str) -> bool {
        let takes = &self.mode.takes;
        match option {
            "size" => takes.min_size.is_some(),
            "run" => takes.run,
            "exact" => takes.exact,
            "rocks" => takes.rocks,
            "x" | "o" => takes.starting_marks,
            "turn" => takes.turn,
            "bombs" | "walls" => takes.charges,
            "captures" => self.mode.family == Family::Pente,
            _ => true,
        }
    }

    pub(super) fn differs(&self, option: &str) -> bool {
        let mode = self.mode;
        match option {
            "size" => self.shape != mode.shape,
            "run" => self.run != mode.run,
            "opening" => self.opening != mode.opening,
            "exact" => self.exact != mode.exact,
            "rocks" => !self.rocks.is_empty(),
            "x" => !self.marks[0].is_empty(),
            "o" => !self.marks[1].is_empty(),
            "turn" => self.turn != Seat::One,
            "bombs" => self.bombs != [mode.charges; 2],
            "captures" => self.captures != [0; 2],
            _ => self.walls != [mode.charges; 2],
        }
    }

    fn read(&mut self, option: &str, value: &str) -> Option<()> {
        let shape = self.shape;
        let cells = || {
            value
                .split('+')
                .map(|name| parse_cell(shape, name).ok())
                .collect::<Option<Vec<Cell>>>()
        };
        // A number too large to store is still too large afterwards, and is refused with its range.
        let number = |text| parse_number(text).map(|number| number.min(i32::from(MAX_CHARGES) + 1) as u8);
        let pair = || {
            value
                .split_once('+')
                .and_then(|(first, second)| Some([number(first)?, number(second)?]))
        };
        match option {
            "size" => {
                let (width, height) = value.split_once('x').unwrap_or((value, value));
                self.shape = Shape::rectangle(number(width)?, number(height)?);
            }
            "run" => self.run = number(value)?,
            "opening" => self.opening = Opening::ALL.into_iter().find(|opening| opening.word() == value)?,
            "exact" => self.exact = value.parse().ok()?,
            "rocks" => self.rocks = cells()?,
            "x" => self.marks[0] = cells()?,
            "o" => self.marks[1] = cells()?,
            "turn" => self.turn = Seat::from_word(value)?,
            "bombs" => self.bombs = pair()?,
            "captures" => self.captures = pair()?,
            _ => self.walls = pair()?,
        }
        Some(())
    }

    fn written(&self, option: &str) -> String {
        let cells = |cells: &[Cell]| {
            cells
                .iter()
                .map(|&cell| cell_name(self.shape, cell))
                .collect::<Vec<_>>()
                .join("+")
        };
        match option {
            "size" if self.shape.width == self.shape.height => self.shape.width.to_string(),
            "size" => format!("{}x{}", self.shape.width, self.shape.height),
            "run" => self.run.to_string(),
            "opening" => self.opening.word().to_owned(),
            "exact" => self.exact.to_string(),
            "rocks" => cells(&self.rocks),
            "x" => cells(&self.marks[0]),
            "o" => cells(&self.marks[1]),
            "turn" => self.turn.number().to_string(),
            "bombs" => format!("{}+{}", self.bombs[0], self.bombs[1]),
            "captures" => format!("{}+{}", self.captures[0], self.captures[1]),
            _ => format!("{}+{}", self.walls[0], self.walls[1]),
        }
    }
}

impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(word: &str) -> Result<Setup, SetupError> {
        let word = word.to_ascii_lowercase();
        let mut parts = word.split(',');
        let key = parts.next().unwrap_or_default();
        let given: Vec<_> = parts.map(|part| part.split_once('=').unwrap_or((part, ""))).collect();
        Setup::from_options(key, &given)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.mode.key)?;
        self.options()
            .try_for_each(|(option, value)| write!(out, ",{option}={value}"))
    }
}
