//! The journey's map: a road through each rival's world, with a stop for each stage.

use std::rc::Rc;

use gloo::utils::document;
use throughline_core::html::{ViewProps, art, dom, group, icon, maybe, pips, pressable, text};
use throughline_core::ui::Render;
use throughline_solo::journey::STAGES_PER_CHAPTER;
use yew::prelude::*;

use crate::view::{ChapterView, Chapters, StageView};

/// How far across the road's band each stop lies, in percent.
const SWINGS: [u32; STAGES_PER_CHAPTER] = [20, 44, 80, 58, 20, 42, 78];

impl Render for Chapters {
    fn render(self: Rc<Self>) -> Html {
        html! { <Map view={self} /> }
    }
}

/// Past the first chapter, the map opens where the player stands.
#[component]
fn Map(ViewProps { view }: &ViewProps<Chapters>) -> Html {
    let is_far_down = view
        .0
        .iter()
        .skip(1)
        .flat_map(|chapter| &chapter.stages)
        .any(|stage| stage.is_next);
    use_effect_with((), move |()| {
        if is_far_down {
            dom::after_paint(|| {
                if let Ok(Some(next)) = document().query_selector(".stop.next") {
                    next.scroll_into_view();
                }
            });
        }
    });
    group("div", "chapters", view.0.iter().map(chapter))
}

fn chapter(view: &ChapterView) -> Html {
    let words = [
        text("h2", "", &view.title),
        text("p", "card-text", &view.subtitle),
        maybe(view.stars.as_ref().map(|stars| text("p", "chapter-stars", stars))),
    ];
    let trail = (!view.stages.is_empty()).then(|| {
        let stops = group("ol", "", view.stages.iter().zip(SWINGS).map(stop));
        group(
            "div",
            "trail",
            [road(&view.stages, true), road(&view.stages, false), stops],
        )
    });
    html! {
        <section class={classes!("chapter", view.stages.is_empty().then_some("closed"))} data-world={view.rival}>
            { group("div", "chapter-scene", []) }
            { group("header", "chapter-head", [art("avatar", view.rival), group("div", "card-words", words)]) }
            { text("p", "solo-text", &view.text) }
            { maybe(trail) }
        </section>
    }
}

/// It runs down a phone and across a wide screen, and the stylesheet shows one of the two. A stretch is paved once the stage
/// before it is cleared.
fn road(stages: &[StageView], runs_down: bool) -> Html {
    let point = |along: usize, across: u32| {
        if runs_down {
            format!("{across} {along}")
        } else {
            format!("{along} {across}")
        }
    };
    let stretch = |place: usize| {
        let (from, to, along) = (SWINGS[place], SWINGS[place + 1], 100 * place + 50);
        format!(
            "M{}C{} {} {}",
            point(along, from),
            point(along + 70, from),
            point(along + 30, to),
            point(along + 100, to)
        )
    };
    let places = || 0..stages.len() - 1;
    let whole: String = places().map(stretch).collect();
    let paved: String = places()
        .filter(|&place| stages[place].is_cleared())
        .map(stretch)
        .collect();
    html! {
        <svg
            class={if runs_down { "road down" } else { "road sideways" }}
            viewBox={format!("0 0 {}", point(100 * stages.len(), 100))}
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <path class="verge" d={whole.clone()} /><path class="track" d={whole} /><path class="paved" d={paved} />
        </svg>
    }
}

fn stop((view, swing): (&StageView, u32)) -> Html {
    let badge = view.badge().map_or_else(|| text("span", "", &view.number), icon);
    let words = [
        text("span", "stop-name", &view.name),
        text("span", "card-text", &view.mode),
        pips(&view.stars),
    ];
    let content = [group("span", "stop-badge", [badge]), group("span", "stop-words", words)];
    let states = [
        (view.is_next, "next"),
        (view.is_cleared(), "cleared"),
        (view.is_boss, "boss"),
        (swing > 50, "far"),
    ];
    let class = classes!("stop", states.map(|(is_set, name)| is_set.then_some(name)).to_vec());
    html! { <li style={format!("--swing:{swing}")}>{ pressable(class, view.input.as_ref(), None, content.into_iter().collect()) }</li> }
}
