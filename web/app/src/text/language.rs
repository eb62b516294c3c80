//! The languages, and which one is in use.

use crate::Effect;
use crate::message::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its catalog is `static/i18n/TAG.ftl`.
    pub tag: &'static str,
    /// In itself, so that anyone can find their own.
    pub name: &'static str,
    pub is_right_to_left: bool,
}

/// English comes first, and is built in. The others are fetched when they are wanted.
pub const LANGUAGES: [Language; 5] = [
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

/// Keeps the catalog in step with the player's choice, or with the device until there is one.
#[derive(Default)]
pub(crate) struct Speech {
    pub device_tags: Vec<String>,
    /// The language last wanted, whether or not its catalog has come.
    wanted: Option<Language>,
    pub has_failed: bool,
}

impl Speech {
    pub fn drive(&mut self, chosen: &str, step: &mut Step) {
        let mut tags = [chosen].into_iter().chain(self.device_tags.iter().map(String::as_str));
        let wanted = tags.find_map(Language::matching).unwrap_or(LANGUAGES[0]);
        if self.wanted.replace(wanted) == Some(wanted) {
            return;
        }
        self.has_failed = false;
        if wanted == LANGUAGES[0] {
            super::speak(wanted, "");
        } else if wanted != super::language() {
            step.ask(Effect::FetchCatalog(wanted));
        }
    }

    /// A catalog that comes late, for a language that is no longer wanted, is dropped.
    pub fn hear(&mut self, language: Language, catalog: Option<&str>) {
        if self.wanted == Some(language) {
            self.has_failed = !catalog.is_some_and(|catalog| super::speak(language, catalog));
        }
    }

    pub fn try_again(&mut self) {
        self.wanted = self.wanted.filter(|_| !self.has_failed);
    }
}
