//! The solo game: the journey, puzzles, lessons, the arcade and their rewards.

mod bookmark;
pub(crate) mod drill;
pub(crate) mod drilling;
mod honours;
pub(crate) mod library;
mod place;
mod quest;

use throughline_progress::Trail;
use throughline_solo::arcade::{Gauntlet, Run};
use throughline_solo::banter::Deck;
use throughline_solo::journey::RIVALS;

pub(crate) use library::Part;
pub use place::Place;
pub use quest::Quest;

use crate::message::Step;
use crate::nodespace::Page;
use crate::{App, Input, Preference, Route, play};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start(Quest),
    StartRush,
    /// The one that is going on, or else a new one.
    PlayGauntlet,
    NewRun,
    /// A run after one more choice.
    Climb(Trail),
    /// An item of the collection, by its kind and its name.
    Preview(Preference, &'static str),
    FetchAgain,
}

#[derive(Default)]
pub(crate) struct Solo {
    pub library: library::Library,
    pub sitting: Option<drilling::Sitting>,
    pub honours: honours::Honours,
    pub previewed: Option<(Preference, &'static str)>,
    /// The id of what the rival is saying.
    pub line: Option<String>,
    /// The game as the rival last saw it: its seed, its moves, and whether it was over.
    heard: Option<(u64, usize, bool)>,
    decks: [Deck; RIVALS.len()],
}

impl App {
    /// What the screen cannot be shown without.
    pub(crate) fn needed_parts(&self) -> &'static [Part] {
        match (&self.navigation.route, self.quest()) {
            (Route::Solo(Place::Journey), _) | (_, Some(Quest::Stage(_))) => {
                &[Part::Words, Part::Journey, Part::RivalWords]
            }
            (Route::Solo(Place::Puzzles), _) => &[Part::Words, Part::Puzzles, Part::Dailies],
            (Route::Solo(Place::Puzzle { .. } | Place::Rush), _) => &[Part::Words, Part::Puzzles],
            (Route::Solo(Place::Daily), _) => &[Part::Words, Part::Dailies],
            (Route::Solo(Place::Lessons | Place::Lesson { .. }), _) => &[Part::Words, Part::Lessons, Part::LessonWords],
            (Route::Nodespace(place), _) if matches!(place.page, Page::Chain | Page::Lock) => &[
                Part::Words,
                Part::DeckWords,
                Part::AnalystWords,
                Part::DoctrineWords,
                Part::Puzzles,
            ],
            (Route::Nodespace(_), _) => &[Part::Words, Part::DeckWords, Part::AnalystWords, Part::DoctrineWords],
            (Route::Online(_), _) => &[Part::Words, Part::OnlineWords, Part::SocialWords],
            (Route::Analysis(_), _) if self.online.live_game().is_some() => &[Part::OnlineWords],
            (Route::Analysis(_), _) => &[Part::StudyWords],
            (Route::Solo(_), _) | (_, Some(_)) => &[Part::Words],
            _ => &[],
        }
    }

    /// A solo page also waits for the store's answer, so that it never shows a new player's progress to an old one.
    pub(crate) fn is_solo_ready(&self) -> bool {
        let knows_progress = self.saving.overview.is_some() || self.saving.failure.is_some();
        self.solo.library.has(self.needed_parts())
            && (knows_progress
                || !matches!(
                    self.navigation.route,
                    Route::Solo(_) | Route::Nodespace(_) | Route::Online(_)
                ))
    }

    /// Sees every input, before the rest of the app does.
    pub(crate) fn hear_solo(&mut self, input: &Input, step: &mut Step) {
        let confirm_taps = Preference::ConfirmTaps.of(&self.saving.profile).to_owned();
        let is_rush = self.solo.sitting.as_ref().is_some_and(|sitting| sitting.rush.is_some());
        match input {
            Input::Solo(action) => self.act_solo(action, step),
            Input::Online => self.solo.library.try_again(),
            Input::Play(play::Action::Hint) if is_rush => {}
            Input::Play(action) => self
                .live_drill(step)
                .into_iter()
                .for_each(|drill| drill.act(*action, &confirm_taps, step)),
            Input::TypeMove(typed) => self
                .live_drill(step)
                .into_iter()
                .for_each(|drill| drill.type_move(typed, step)),
            _ => {}
        }
    }

    fn act_solo(&mut self, action: &Action, step: &mut Step) {
        // It must come after the last one even if that device's clock was ahead.
        let after = |last: Option<&Trail>| Trail {
            began: step.now.wall.max(last.map_or(0, |last| last.began + 1)),
            steps: String::new(),
        };
        match action {
            Action::Start(quest) => self.start_quest(quest, step),
            Action::StartRush => self.start_rush(step),
            Action::PlayGauntlet => {
                let gauntlet = self
                    .live_gauntlet()
                    .unwrap_or_else(|| Gauntlet(after(self.saving.career.gauntlet())));
                self.saving.record_deed(gauntlet.deed(), step);
                self.start_quest(&Quest::Gauntlet(gauntlet.0), step);
            }
            Action::NewRun => {
                self.saving
                    .record_deed(Run::replay(&after(self.saving.career.run())).deed(), step);
                self.navigation.close_sheet(step);
            }
            Action::Climb(trail) => self.saving.record_deed(Run::replay(trail).deed(), step),
            &Action::Preview(kind, name) => self.solo.previewed = Some((kind, name)),
            Action::FetchAgain => self.solo.library.try_again(),
        }
    }

    /// The starter build does this too, since a first win is on a first visit.
    pub(crate) fn settle_honours(&mut self, step: &mut Step) {
        let Solo { honours, library, .. } = &mut self.solo;
        if honours.has_news() {
            library.want(&[Part::Words], step);
        }
        honours.tick(library.has(&[Part::Words]), step);
    }

    pub(crate) fn settle_solo(&mut self, step: &mut Step) {
        self.drop_overtaken_games(step);
        self.solo.library.want(self.needed_parts(), step);
        match self.navigation.route.clone() {
            Route::Solo(place) if self.is_solo_ready() => self.settle_sitting(&place, step),
            Route::Solo(_) => {}
            _ => self.solo.sitting = None,
        }
        self.let_rival_speak();
    }
}
