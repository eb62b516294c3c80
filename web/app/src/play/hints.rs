//! The hints of one turn. The first ask shows wins, threats and forks, and the second the engine's own move.

use throughline_protocol::study::{Hints, News};

use crate::study::errand::Errand;

#[derive(Default)]
pub(crate) struct Hinting {
    pub asks: u8,
    pub hints: Option<Hints>,
    suggestion: Option<String>,
    pub errand: Errand,
}

impl Hinting {
    pub fn hear(&mut self, job: u32, news: Vec<News>) {
        for news in self.errand.accept(job, news) {
            match news {
                News::Hints(hints) => self.hints = Some(hints),
                News::Suggestion(word) => self.suggestion = Some(word),
                _ => {}
            }
        }
    }

    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref().filter(|_| self.asks > 1)
    }

    pub fn clear(&mut self) {
        (self.asks, self.hints, self.suggestion) = Default::default();
    }
}
