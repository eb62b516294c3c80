//! The language in use.

use throughline_core::text::{self, LANGUAGES, Language};
use throughline_core::{Effect, Step};

/// Keeps the catalog in step with the player's choice, or with the device until there is one.
#[derive(Default)]
pub(crate) struct Locale {
    pub device_tags: Vec<String>,
    /// The language last wanted, whether or not its catalog has come.
    wanted: Option<Language>,
    pub has_failed: bool,
}

impl Locale {
    pub fn tick(&mut self, chosen: &str, step: &mut Step) {
        let mut tags = [chosen].into_iter().chain(self.device_tags.iter().map(String::as_str));
        let wanted = tags.find_map(Language::matching).unwrap_or(LANGUAGES[0]);
        if self.wanted.replace(wanted) == Some(wanted) {
            return;
        }
        self.has_failed = false;
        if wanted == LANGUAGES[0] {
            text::set_language(wanted, "");
        } else if wanted != text::language() {
            step.emit(Effect::FetchCatalog(wanted));
        }
    }

    /// A catalog that comes late, for a language that is no longer wanted, is dropped.
    pub fn receive(&mut self, language: Language, catalog: Option<&str>) {
        if self.wanted == Some(language) {
            self.has_failed = !catalog.is_some_and(|catalog| text::set_language(language, catalog));
        }
    }

    pub fn try_again(&mut self) {
        if self.has_failed {
            self.wanted = None;
        }
    }
}
