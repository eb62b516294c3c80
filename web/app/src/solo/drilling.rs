//! Which drill is on the board, and what solving it earns: puzzles, the daily puzzle, Puzzle Rush and lessons.

use serde::{Deserialize, Serialize};
use throughline_progress::{Attempt, Day, Deed};
use throughline_solo::puzzle::{RUSH_MISSES, RUSH_MS};

use super::Place;
use super::drill::{Beat, Drill, News, Task};
use crate::message::Step;
use crate::sound::Cue;
use crate::{App, Now};

/// How long a solved position stays in a Rush.
const SOLVED_MS: u64 = 700;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rush {
    /// By the steady clock, which begins again at a reload.
    #[serde(skip)]
    pub ends_at: u64,
    ends_at_wall: u64,
    pub score: u32,
    pub misses: u32,
    /// Before this one.
    pub best: u32,
    /// The id of the puzzle at hand and the way that it is turned, until it is solved or missed.
    pub rung: Option<(String, usize)>,
    #[serde(skip)]
    next_at: Option<u64>,
}

impl Rush {
    pub fn resumed(self, now: &Now) -> Rush {
        Rush {
            ends_at: now.steady + self.ends_at_wall.saturating_sub(now.wall).min(RUSH_MS),
            ..self
        }
    }
}

/// What is being solved at one address.
pub(crate) struct Sitting {
    pub place: Place,
    /// When it began, which is the daily puzzle's day even if midnight has passed.
    pub day: Day,
    /// `None` if the address names nothing, and before and after a Rush.
    pub drill: Option<Drill>,
    pub rush: Option<Rush>,
    seen_on: Day,
}

impl Sitting {
    pub fn new(place: Place, day: Day, drill: Option<Drill>) -> Sitting {
        Sitting {
            place,
            day,
            drill,
            rush: None,
            seen_on: day,
        }
    }
}

impl App {
    pub(super) fn open_drill(&self, place: &Place, day: Day) -> Option<Drill> {
        let library = &self.solo.library;
        match place {
            Place::Puzzle { id, .. } => Some(Drill::new(Task::Puzzle(library.pack.as_ref()?.find(id)?.open()?))),
            Place::Lesson { id, step } => {
                let lesson = library.lessons.iter().find(|lesson| lesson.id == *id)?;
                Some(Drill::new(Task::Exercise(
                    lesson.exercises.get(step.checked_sub(1)?)?.clone(),
                )))
            }
            Place::Daily => {
                let (is_solved, mistakes) = self.saving.career.daily(day);
                let mut drill = Drill::new(Task::Puzzle(library.dailies.as_ref()?.on(day)?));
                drill.mistakes = mistakes;
                if is_solved {
                    drill.skip_to_end();
                }
                Some(drill)
            }
            _ => None,
        }
    }

    pub(super) fn settle_sitting(&mut self, place: &Place, step: &mut Step) {
        let today = self.today;
        let mut kept = self.solo.sitting.take().filter(|sitting| sitting.place == *place);
        kept.take_if(|sitting| {
            // Midnight does not take a puzzle from under the player's hands.
            let is_idle =
                |drill: &Drill| drill.beat == Beat::Solved || (drill.game == *drill.start() && drill.mistakes == 0);
            let is_midnight = std::mem::replace(&mut sitting.seen_on, today) != today;
            is_midnight
                && *place == Place::Daily
                && sitting
                    .drill
                    .iter()
                    .all(|drill| is_idle(drill) && drill.news.is_empty())
        });
        let mut sitting = kept
            .or_else(|| self.bookmarked_sitting(place, step))
            .unwrap_or_else(|| Sitting::new(place.clone(), today, self.open_drill(place, today)));
        self.drive_sitting(&mut sitting, step);
        self.bookmark(&sitting, step);
        self.solo.sitting = Some(sitting);
    }

    fn drive_sitting(&mut self, sitting: &mut Sitting, step: &mut Step) {
        let Some(drill) = &mut sitting.drill else { return };
        drill.tick(sitting.rush.is_some(), step);
        self.cues.append(&mut drill.cues);
        let news = std::mem::take(&mut drill.news);
        for is_solved in news
            .iter()
            .filter(|&&news| news != News::Reset)
            .map(|&news| news == News::Solved)
        {
            self.deeds_of(sitting, is_solved)
                .into_iter()
                .for_each(|deed| self.saving.record_deed(deed, step));
        }
        self.drive_rush(sitting, &news, step);
    }

    fn deeds_of(&self, sitting: &Sitting, is_solved: bool) -> Vec<Deed> {
        let mistakes = sitting.drill.as_ref().map_or(0, |drill| drill.mistakes);
        let attempt = if !is_solved {
            Attempt::Missed
        } else if mistakes > 0 {
            Attempt::Mended
        } else {
            Attempt::Clean
        };
        let puzzle = sitting.drill.as_ref().and_then(Drill::puzzle);
        let mut deeds = Vec::from_iter(puzzle.map(|puzzle| Deed::Puzzle {
            id: puzzle.id.clone(),
            attempt,
            moves: puzzle.moves(),
        }));
        match &sitting.place {
            Place::Daily => {
                deeds.push(Deed::Daily {
                    day: sitting.day,
                    is_solved,
                    mistakes,
                });
                deeds.extend((is_solved && sitting.day < self.today).then_some(Deed::LateDaily { day: self.today }));
            }
            Place::Lesson { id, step } if is_solved && !self.saving.career.has_learnt(id) => {
                let lesson = self.solo.library.lessons.iter().find(|own| own.id == *id);
                let mut steps = 1..=lesson.map_or(0, |lesson| lesson.exercises.len());
                deeds.push(
                    match steps.all(|other| other == *step || self.saving.career.has_solved_step(id, other)) {
                        true => Deed::Lesson { id: id.clone() },
                        false => Deed::LessonStep {
                            id: id.clone(),
                            step: *step,
                        },
                    },
                );
            }
            _ => {}
        }
        // Kept as it grows, so that a Rush that is cut short still counts.
        deeds.extend(
            sitting
                .rush
                .iter()
                .filter(|_| is_solved)
                .map(|rush| Deed::Rush { score: rush.score + 1 }),
        );
        deeds
    }

    pub(super) fn start_rush(&mut self, step: &mut Step) {
        let (ends_at_wall, best) = (step.now.wall + RUSH_MS, self.saving.career.best_rush());
        let rush = Rush {
            ends_at: 0,
            ends_at_wall,
            score: 0,
            misses: 0,
            best,
            rung: None,
            next_at: None,
        };
        self.solo.sitting = Some(self.rush_sitting(rush.resumed(step.now)));
    }

    pub(super) fn rush_sitting(&mut self, mut rush: Rush) -> Sitting {
        let drill = self.rung(&mut rush);
        Sitting {
            rush: Some(rush),
            ..Sitting::new(Place::Rush, self.today, drill)
        }
    }

    /// The puzzle at hand, drawn now if there is none.
    fn rung(&mut self, rush: &mut Rush) -> Option<Drill> {
        let pack = self.solo.library.pack.as_ref().filter(|_| rush.misses < RUSH_MISSES)?;
        if rush.rung.is_none() {
            let listed = pack.rung((rush.score + rush.misses) as usize, &mut self.rng)?;
            rush.rung = Some((listed.id.clone(), self.rng.next_u32() as usize));
        }
        let (id, way) = rush.rung.as_ref()?;
        Some(Drill::new(Task::Puzzle(pack.find(id)?.open()?.turned(*way)?)))
    }

    fn drive_rush(&mut self, sitting: &mut Sitting, news: &[News], step: &mut Step) {
        let (Some(rush), now) = (&mut sitting.rush, step.now.steady) else {
            return;
        };
        for news in news {
            match news {
                News::Solved => (rush.score, rush.rung, rush.next_at) = (rush.score + 1, None, Some(now + SOLVED_MS)),
                News::Mistake | News::Hint => (rush.misses, rush.rung) = (rush.misses + 1, None),
                News::Reset => rush.next_at = Some(now),
            }
        }
        if rush.next_at.take_if(|&mut time| time <= now).is_some() {
            sitting.drill = self.rung(rush);
        }
        if sitting.drill.is_none() || rush.ends_at <= now {
            sitting.drill = None;
            self.cues
                .push(if rush.score > rush.best { Cue::Won } else { Cue::Drawn });
        } else {
            step.wake_at(rush.next_at.unwrap_or(rush.ends_at).min(rush.ends_at));
        }
    }

    /// The drill that a move would go to. A Rush takes none after its time.
    pub(super) fn live_drill(&mut self, step: &Step) -> Option<&mut Drill> {
        let sitting = self
            .solo
            .sitting
            .as_mut()
            .filter(|sitting| sitting.rush.as_ref().is_none_or(|rush| step.now.steady < rush.ends_at));
        sitting
            .and_then(|sitting| sitting.drill.as_mut())
            .or(self.deck.lock.as_mut().map(|lock| &mut lock.drill))
    }
}
