//! The journey's chapters, and a run's map.

use std::rc::Rc;

use throughline_core::html::{art, group, icon, maybe, pips, pressable, text};
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::view::{ChapterView, Chapters, MapView, RoomView, StageView};

impl Render for Chapters {
    fn render(self: Rc<Self>) -> Html {
        group("div", "chapters", self.0.iter().map(chapter))
    }
}

fn chapter(view: &ChapterView) -> Html {
    let words = group(
        "div",
        "card-words",
        [text("h2", "", &view.title), text("p", "card-text", &view.subtitle)],
    );
    let stages = (!view.stages.is_empty()).then(|| group("ol", "trail", view.stages.iter().map(stage)));
    html! {
        <section class={classes!("chapter", view.stages.is_empty().then_some("closed"))} data-world={view.rival}>
            { group("div", "chapter-scene", []) }
            { group("header", "chapter-head", [art("avatar", view.rival), words]) }
            { text("p", "solo-text", &view.text) }
            { maybe(stages) }
        </section>
    }
}

fn stage(view: &StageView) -> Html {
    let badge = view.badge().map_or_else(|| text("span", "", &view.number), icon);
    let content = [
        group("span", "stop-badge", [badge]),
        group(
            "span",
            "stop-words",
            [
                text("span", "stop-name", &view.name),
                text("span", "card-text", &view.mode),
                pips(&view.stars),
            ],
        ),
    ];
    let states = [
        (view.is_next, "next"),
        (view.is_cleared(), "cleared"),
        (view.is_boss, "boss"),
    ];
    let class = classes!("stop", states.map(|(is_set, name)| is_set.then_some(name)).to_vec());
    group(
        "li",
        "",
        [pressable(
            class,
            view.input.as_ref(),
            None,
            content.into_iter().collect(),
        )],
    )
}

impl Render for MapView {
    fn render(self: Rc<Self>) -> Html {
        run(&self)
    }
}

fn run(view: &MapView) -> Html {
    let paths = |are_taken: bool| -> String {
        let ends = view.paths.iter().filter(|&&(_, is_taken)| is_taken == are_taken);
        ends.map(|([[x, y], [to_x, to_y]], _)| format!("M{x} {y}L{to_x} {to_y}"))
            .collect()
    };
    html! {
        <div class="run-map" role="group" aria-label={view.label.clone()}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path class="way" d={paths(false)} />
                <path class="way taken" d={paths(true)} />
            </svg>
            { view.rooms.iter().map(room).collect::<Html>() }
        </div>
    }
}

fn room(view: &RoomView) -> Html {
    let content: Html = [icon(view.icon), text("span", "spoken", &view.label)]
        .into_iter()
        .collect();
    let style = format!("left:{}%;top:{}%", view.at[0], view.at[1]);
    html! {
        <span class="room" data-room={view.kind} data-state={view.state} title={view.label.clone()} {style}>
            { if view.input.is_some() { pressable(Classes::new(), view.input.as_ref(), None, content) } else { content } }
        </span>
    }
}
