//! The languages, and which one is in use.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its catalog is `static/i18n/TAG.ftl`.
    pub tag: &'static str,
    /// In itself, so that anyone can find their own.
    pub name: &'static str,
    pub is_right_to_left: bool,
}

/// English comes first, and is built in. The others are fetched when they are wanted.
pub const LANGUAGES: [Language; 8] = [
    Language {
        tag: "en",
        name: "English",
        is_right_to_left: false,
    },
    Language {
        tag: "es",
        name: "Español",
        is_right_to_left: false,
    },
    Language {
        tag: "fr",
        name: "Français",
        is_right_to_left: false,
    },
    Language {
        tag: "de",
        name: "Deutsch",
        is_right_to_left: false,
    },
    Language {
        tag: "fa",
        name: "فارسی",
        is_right_to_left: true,
    },
    Language {
        tag: "zh",
        name: "简体中文",
        is_right_to_left: false,
    },
    Language {
        tag: "ja",
        name: "日本語",
        is_right_to_left: false,
    },
    Language {
        tag: "vi",
        name: "Tiếng Việt",
        is_right_to_left: false,
    },
];

impl Language {
    /// Any region of a language will do.
    pub fn matching(tag: &str) -> Option<Language> {
        let primary = tag.split(['-', '_']).next()?;
        LANGUAGES
            .into_iter()
            .find(|language| language.tag.eq_ignore_ascii_case(primary))
    }

    pub fn direction(self) -> &'static str {
        if self.is_right_to_left { "rtl" } else { "ltr" }
    }
}
