//! The journey's map, and a stage's briefing.

use throughline_solo::Rule;
use throughline_solo::journey::{Feat, Journey, RIVALS, Stage};

use super::{Block, dotted, stars};
use crate::solo::{Action, Quest};
use crate::view::{Button, Emblem, Meter, Passage, Pips, SheetView, Tile, Tone, names};
use crate::{App, Icon, Input, Sheet, t};

#[derive(Clone, Debug, PartialEq)]
pub struct ChapterView {
    pub rival: &'static str,
    pub title: String,
    pub subtitle: String,
    /// The rival's habit or, while the chapter is closed, what opens it.
    pub text: String,
    /// Empty while it is closed.
    pub stages: Vec<StageView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StageView {
    pub number: String,
    pub name: String,
    pub mode: String,
    /// `None` while it is closed.
    pub input: Option<Input>,
    pub stars: Pips,
    pub is_boss: bool,
    pub is_next: bool,
}

impl StageView {
    /// Shown in place of the number.
    pub fn badge(&self) -> Option<Icon> {
        if self.input.is_none() {
            Some(Icon::Lock)
        } else {
            self.is_boss.then_some(Icon::Crown)
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.stars.filled > 0
    }
}

pub(super) fn name(stage: &Stage) -> String {
    t!(&format!("stage-{}", stage.id))
}

fn rival_name(chapter: usize) -> String {
    t!(&format!("rival-{}", RIVALS[chapter]))
}

fn mode(stage: &Stage) -> String {
    t!(&format!("mode-{}", stage.bout.setup.mode.key))
}

fn briefing_input(stage: &Stage) -> Input {
    Input::OpenSheet(Sheet::Stage(stage.id.clone()))
}

pub(super) fn page(app: &App) -> Option<Vec<Block>> {
    let (journey, career) = (app.solo.library.journey.as_ref()?, &app.saving.career);
    let mut hero = match journey.next(career) {
        Some(stage) => {
            let text = t!("game-summary", mode = mode(stage), opponent = rival_name(stage.chapter));
            Tile::new(
                Emblem::Art(stage.rival()),
                t!("journey-next", stage = name(stage)),
                text,
            )
            .leading(briefing_input(stage))
        }
        None => super::icon_tile(Icon::Trophy, t!("journey-done"), t!("journey-done-text")),
    };
    let (earned, total) = (
        journey.0.iter().map(|stage| career.stars(&stage.id)).sum(),
        3 * journey.0.len() as u32,
    );
    hero.meter = Some(Meter {
        label: t!("journey-stars", stars = earned, total = total),
        ..Meter::new(earned, total)
    });
    Some(vec![
        Block::Hero(hero),
        Block::Chapters(journey.chapters().map(|stages| chapter(app, journey, stages)).collect()),
    ])
}

fn chapter(app: &App, journey: &Journey, stages: &[Stage]) -> ChapterView {
    let (career, first) = (&app.saving.career, &stages[0]);
    let (is_open, next) = (journey.is_open(first, career), journey.next(career));
    let view = |stage: &Stage| StageView {
        number: t!("number", number = stage.place + 1),
        name: name(stage),
        mode: if stage.is_boss() { t!("room-boss") } else { mode(stage) },
        input: journey.is_open(stage, career).then(|| briefing_input(stage)),
        stars: stars(career.stars(&stage.id)),
        is_boss: stage.is_boss(),
        is_next: next.is_some_and(|next| next.id == stage.id),
    };
    let style = first.bout.style.map(|style| t!(&format!("style-{}", style.word())));
    ChapterView {
        rival: first.rival(),
        title: t!(&format!("world-{}", first.rival())),
        subtitle: dotted(
            [rival_name(first.chapter), names::level_name(first.bout.level)]
                .into_iter()
                .chain(style),
        ),
        text: match is_open {
            true => t!(&format!("habit-{}", first.rival())),
            false => t!("journey-closed", rival = rival_name(first.chapter.saturating_sub(1))),
        },
        stages: stages.iter().filter(|_| is_open).map(view).collect(),
    }
}

/// What each star asks for.
pub(super) fn goals(stage: &Stage) -> [String; 3] {
    let feat = match stage.feat {
        Feat::Fast(moves) => t!("goal-within", moves = moves),
        Feat::Fork => t!("goal-fork"),
        Feat::Unaided => t!("goal-unaided"),
        Feat::Untouched => t!("goal-untouched"),
        Feat::Captures(pairs) => t!("goal-captures", pairs = pairs),
    };
    [t!("goal-win"), t!("goal-within", moves = stage.par), feat]
}

/// A boss's own rule, and the goals.
pub(super) fn terms(stage: &Stage) -> Vec<Passage> {
    let limit = stage
        .bout
        .rule
        .map_or(0, |(Rule::Race(count) | Rule::Strikes(count))| count);
    let rule = stage
        .is_boss()
        .then(|| (Icon::Crown, t!(&format!("boss-{}", stage.rival()), limit = limit)));
    let all = rule.into_iter().chain(goals(stage).map(|goal| (Icon::Star, goal)));
    all.map(|(icon, text)| Passage {
        icon: Some(icon),
        heading: None,
        text,
    })
    .collect()
}

pub(in crate::view) fn briefing(app: &App, id: &str) -> Option<SheetView> {
    let (stage, journey) = (app.stage(id)?, app.solo.library.journey.as_ref()?);
    let (bout, quest) = (&stage.bout, Quest::Stage(stage.id.clone()));
    let opener = if bout.setup.turn == bout.seat {
        t!("twist-you-open")
    } else {
        t!("stage-opens", rival = rival_name(stage.chapter))
    };
    let about = dotted([mode(stage), names::measurements(&bout.setup), opener]);
    let mut passages = vec![Passage {
        icon: None,
        heading: Some(about),
        text: t!(&format!("stage-{id}-tip")),
    }];
    passages.extend(terms(stage));
    let label = t!(if app.unfinished(&quest).is_some() {
        "solo-resume"
    } else {
        "action-play"
    });
    let start = Button::new(label, Input::Solo(Action::Start(quest)))
        .icon(Icon::Play)
        .tone(Tone::Primary);
    let buttons = vec![
        Button::new(t!("action-keep"), Input::CloseSheet),
        start.enabled(journey.is_open(stage, &app.saving.career)),
    ];
    Some(SheetView {
        title: name(stage),
        passages,
        buttons,
        ..SheetView::default()
    })
}
