//! The content and words of analysis, the solo game, Nodespace and online play, fetched when a screen first needs them.

use throughline_solo::journey::Journey;
use throughline_solo::lesson::{self, Lesson};
use throughline_solo::puzzle::{Dailies, Pack};

use crate::message::Step;
use crate::{Effect, IS_WHOLE, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Words,
    RivalWords,
    LessonWords,
    DeckWords,
    AnalystWords,
    DoctrineWords,
    OnlineWords,
    SocialWords,
    StudyWords,
    Journey,
    Puzzles,
    Lessons,
    Dailies,
}

impl Part {
    const ALL: [Part; 13] = [
        Part::Words,
        Part::RivalWords,
        Part::LessonWords,
        Part::DeckWords,
        Part::AnalystWords,
        Part::DoctrineWords,
        Part::OnlineWords,
        Part::SocialWords,
        Part::StudyWords,
        Part::Journey,
        Part::Puzzles,
        Part::Lessons,
        Part::Dailies,
    ];

    fn name(self) -> &'static str {
        [
            "solo",
            "rivals",
            "lessons",
            "nodespace",
            "analyst",
            "doctrine",
            "online",
            "social",
            "study",
            "journey",
            "puzzles",
            "lessons",
            "dailies",
        ][self as usize]
    }

    fn path(self) -> String {
        match self {
            Part::Journey | Part::Puzzles | Part::Lessons | Part::Dailies => format!("content/{}.txt", self.name()),
            _ => format!("i18n/{}/{}.ftl", self.name(), text::language().tag),
        }
    }
}

#[derive(Default)]
pub(crate) struct Library {
    pub journey: Option<Journey>,
    pub pack: Option<Pack>,
    pub dailies: Option<Dailies>,
    pub lessons: Vec<Lesson>,
    /// By part: the file that was last asked for and, once it has been answered, whether it could be read.
    files: [(String, Option<bool>); Part::ALL.len()],
}

impl Library {
    pub fn want(&mut self, parts: &[Part], step: &mut Step) {
        for &part in parts {
            let (path, file) = (part.path(), &mut self.files[part as usize]);
            if file.0 != path {
                *file = (path.clone(), None);
                step.ask(Effect::Fetch(path));
            }
        }
    }

    pub fn has(&self, parts: &[Part]) -> bool {
        parts
            .iter()
            .all(|&part| self.files[part as usize] == (part.path(), Some(true)))
    }

    pub fn has_failed(&self, parts: &[Part]) -> bool {
        parts.iter().any(|&part| self.files[part as usize].1 == Some(false))
    }

    pub fn try_again(&mut self) {
        self.files
            .iter_mut()
            .filter(|(_, was_read)| *was_read == Some(false))
            .for_each(|file| *file = Default::default());
    }

    pub fn hear(&mut self, path: &str, text: Option<&str>) {
        if let Some(part) = Part::ALL
            .into_iter()
            .find(|&part| part.path() == path && self.files[part as usize].0 == path)
        {
            self.files[part as usize].1 = Some(text.and_then(|text| self.read(part, text)).is_some());
        }
    }

    fn read(&mut self, part: Part, text: &str) -> Option<()> {
        match part {
            _ if !IS_WHOLE => text::supplement(part.name(), text)?,
            Part::Dailies => self.dailies = Some(Dailies::read(text)?),
            Part::Journey => self.journey = Some(Journey::read(text)?),
            Part::Puzzles => self.pack = Some(Pack::read(text)?),
            Part::Lessons => self.lessons = lesson::read(text)?,
            _ => text::supplement(part.name(), text)?,
        }
        Some(())
    }
}
