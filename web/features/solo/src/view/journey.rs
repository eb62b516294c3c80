//! The journey's map, and a stage's briefing.

use throughline_core::ui::{Block, Button, Meter, Paragraph, Pips, SheetView, Thumbnail, Tile, Tone};
use throughline_core::{Context, Icon, Input, SoloGame, t, text};
use throughline_game::names;
use throughline_game::view::stars;
use throughline_solo::Rule;
use throughline_solo::journey::{Feat, Journey, RIVALS, Stage};

use crate::action::unfinished;
use crate::content::find_stage;
use crate::{Action, SoloSheet};

#[derive(Clone, Debug, PartialEq)]
pub struct Chapters(pub Vec<ChapterView>);

#[derive(Clone, Debug, PartialEq)]
pub struct ChapterView {
    pub rival: &'static str,
    pub title: String,
    pub subtitle: String,
    /// The rival's habit or, while the chapter is closed, what opens it.
    pub text: String,
    /// Its stars, once it is open.
    pub stars: Option<String>,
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

pub(crate) fn name(stage: &Stage) -> String {
    t!(&format!("stage-{}", stage.id))
}

fn rival_name(chapter: usize) -> String {
    t!(&format!("rival-{}", RIVALS[chapter]))
}

fn mode(stage: &Stage) -> String {
    t!(&format!("mode-{}", stage.encounter.setup.mode.key))
}

fn briefing_input(stage: &Stage) -> Input {
    Input::open_sheet(SoloSheet::Stage(stage.id.clone()))
}

pub(crate) fn page(cx: &Context) -> Option<Vec<Block>> {
    let journey = cx.content.get::<Journey>()?;
    let career = &cx.store.career;
    let mut hero = match journey.next(career) {
        Some(stage) => {
            let text = t!("game-summary", mode = mode(stage), opponent = rival_name(stage.chapter));
            Tile::new(
                Thumbnail::Art(stage.rival()),
                t!("journey-next", stage = name(stage)),
                text,
            )
            .leading_to(briefing_input(stage))
        }
        None => Tile::new(Thumbnail::Spot("won"), t!("journey-done"), t!("journey-done-text")),
    };
    let earned = journey.0.iter().map(|stage| career.stars(&stage.id)).sum();
    let total = 3 * journey.0.len() as u32;
    hero.meter = Some(Meter {
        label: t!("journey-stars", stars = earned, total = total),
        ..Meter::new(earned, total)
    });
    Some(vec![
        Block::Hero(hero),
        Block::custom(Chapters(
            journey.chapters().map(|stages| chapter(cx, journey, stages)).collect(),
        )),
    ])
}

fn chapter(cx: &Context, journey: &Journey, stages: &[Stage]) -> ChapterView {
    let career = &cx.store.career;
    let first = &stages[0];
    let is_open = journey.is_open(first, career);
    let next = journey.next(career);
    let view = |stage: &Stage| StageView {
        number: t!("number", number = stage.place + 1),
        name: name(stage),
        mode: if stage.is_boss() { t!("room-boss") } else { mode(stage) },
        input: journey.is_open(stage, career).then(|| briefing_input(stage)),
        stars: stars(career.stars(&stage.id)),
        is_boss: stage.is_boss(),
        is_next: next.is_some_and(|next| next.id == stage.id),
    };
    let style = first
        .encounter
        .style
        .map(|style| t!(&format!("style-{}", style.word())));
    ChapterView {
        rival: first.rival(),
        title: t!(&format!("world-{}", first.rival())),
        subtitle: text::dotted(
            [rival_name(first.chapter), names::level_name(first.encounter.level)]
                .into_iter()
                .chain(style),
        ),
        text: if is_open {
            t!(&format!("habit-{}", first.rival()))
        } else {
            t!("journey-closed", rival = rival_name(first.chapter.saturating_sub(1)))
        },
        stars: is_open.then(|| {
            let earned: u32 = stages.iter().map(|stage| career.stars(&stage.id)).sum();
            t!("journey-stars", stars = earned, total = 3 * stages.len())
        }),
        stages: stages.iter().filter(|_| is_open).map(view).collect(),
    }
}

/// What each star asks for.
pub(crate) fn goals(stage: &Stage) -> [String; 3] {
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
pub(crate) fn terms(stage: &Stage) -> Vec<Paragraph> {
    let limit = stage
        .encounter
        .rule
        .map_or(0, |(Rule::Race(count) | Rule::Strikes(count))| count);
    let rule = stage
        .is_boss()
        .then(|| (Icon::Crown, t!(&format!("boss-{}", stage.rival()), limit = limit)));
    let all = rule.into_iter().chain(goals(stage).map(|goal| (Icon::Star, goal)));
    all.map(|(icon, text)| Paragraph {
        icon: Some(icon),
        heading: None,
        text,
    })
    .collect()
}

pub(crate) fn briefing(cx: &Context, id: &str) -> Option<SheetView> {
    let stage = find_stage(cx, id)?;
    let journey = cx.content.get::<Journey>()?;
    let encounter = &stage.encounter;
    let solo_game = SoloGame::Stage(stage.id.clone());
    let opener = if encounter.setup.turn == encounter.seat {
        t!("twist-you-open")
    } else {
        t!("stage-opens", rival = rival_name(stage.chapter))
    };
    let about = text::dotted([mode(stage), names::measurements(&encounter.setup), opener]);
    let mut paragraphs = vec![Paragraph {
        icon: None,
        heading: Some(about),
        text: t!(&format!("stage-{id}-tip")),
    }];
    paragraphs.extend(terms(stage));
    let label = t!(if unfinished(cx, &solo_game).is_some() {
        "solo-resume"
    } else {
        "action-play"
    });
    let start = Button::new(label, Input::from(Action::Start(solo_game)))
        .icon(Icon::Play)
        .tone(Tone::Primary);
    let buttons = vec![
        Button::new(t!("action-keep"), Input::CloseSheet),
        start.enabled(journey.is_open(stage, &cx.store.career)),
    ];
    Some(SheetView {
        title: name(stage),
        paragraphs,
        buttons,
        ..SheetView::default()
    })
}
