//! The admin page's words. Each catalog has one `key = text` to a line, with `{}` for each figure in order.

use std::fmt::Display;

const CATALOGS: [(&str, &str); 5] = [
    ("en", include_str!("words/en.txt")),
    ("de", include_str!("words/de.txt")),
    ("es", include_str!("words/es.txt")),
    ("fr", include_str!("words/fr.txt")),
    ("fa", include_str!("words/fa.txt")),
];

pub(super) struct Words {
    pub language: &'static str,
    catalog: &'static str,
}

fn entries(catalog: &str) -> impl Iterator<Item = (&str, &str)> {
    catalog.lines().filter_map(|line| line.split_once(" = "))
}

impl Words {
    /// From `Accept-Language`, which browsers write with the most wanted first.
    pub fn for_header(header: &str) -> Words {
        let wanted = |range: &str| {
            CATALOGS
                .into_iter()
                .find(|(tag, _)| range.trim().split(['-', ';']).next() == Some(tag))
        };
        let (language, catalog) = header.split(',').find_map(wanted).unwrap_or(CATALOGS[0]);
        Words { language, catalog }
    }

    pub fn get(&self, key: &str) -> &'static str {
        entries(self.catalog)
            .find(|&(own, _)| own == key)
            .map_or("", |(_, text)| text)
    }

    pub fn with(&self, key: &str, figures: &[impl Display]) -> String {
        figures.iter().fold(self.get(key).to_owned(), |text, figure| {
            text.replacen("{}", &figure.to_string(), 1)
        })
    }
}

#[test]
fn every_language_has_the_same_keys_and_figures() {
    let shape = |catalog| Vec::from_iter(entries(catalog).map(|(key, text)| (key, text.matches("{}").count())));
    for (language, catalog) in CATALOGS {
        assert_eq!(shape(catalog), shape(CATALOGS[0].1), "{language}");
    }
}
