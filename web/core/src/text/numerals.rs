//! How a language writes whole numbers. Its catalog says, so no locale data is needed.

const ASCII: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/// Four digits read well enough without a separator, and Spanish wants none.
const LEAST_GROUPED_DIGITS: usize = 5;

pub(super) struct Numerals {
    digits: [char; 10],
    thousands: String,
}

impl Default for Numerals {
    fn default() -> Numerals {
        Numerals {
            digits: ASCII,
            thousands: ",".to_owned(),
        }
    }
}

fn recoded(text: &str, from: &[char; 10], to: &[char; 10]) -> String {
    text.chars()
        .map(|character| {
            from.iter()
                .position(|&digit| digit == character)
                .map_or(character, |value| to[value])
        })
        .collect()
}

impl Numerals {
    pub fn new(digits: &str, thousands: String) -> Numerals {
        Numerals {
            digits: digits.chars().collect::<Vec<char>>().try_into().unwrap_or(ASCII),
            thousands,
        }
    }

    pub fn whole(&self, number: i64) -> String {
        let mut text = number.to_string();
        let end = text.len();
        let digits = text.len() - usize::from(number < 0);
        if digits >= LEAST_GROUPED_DIGITS {
            for place in (3..digits).step_by(3) {
                text.insert_str(end - place, &self.thousands);
            }
        }
        self.local(&text)
    }

    pub fn local(&self, text: &str) -> String {
        recoded(text, &ASCII, &self.digits)
    }

    pub fn ascii(&self, text: &str) -> String {
        recoded(text, &self.digits, &ASCII)
    }
}
