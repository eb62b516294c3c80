//! The profile's markup.

use std::rc::Rc;

use throughline_core::html::{
    art, button, card, field_group, group, heading, line_chart, listing, maybe, meter, record_table, section, stats,
    sync_chip, text, tile, tiles,
};
use throughline_core::t;
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::profile::ProfileView;
use crate::trends::{ChartCard, MistakeView, Plot, Week};

impl Render for ProfileView {
    fn render(self: Rc<Self>) -> Html {
        profile(&self)
    }
}

fn profile(view: &ProfileView) -> Html {
    let title = maybe(view.title.as_ref().map(|title| text("p", "worn-title", title)));
    let words = group("div", "head-words", [heading(&view.name), title, sync_chip(&view.sync)]);
    html! {
        <div class="page">
            <header class="profile-head">{ art("avatar framed", view.avatar) }{ words }{ stats(&view.figures) }</header>
            { group("div", "tiles", [tile("", &view.rank), maybe(view.last_game.as_ref().map(|last| tile("", last)))]) }
            <div class="columns">
                <div class="column">
                    { group("div", "charts", view.charts.iter().map(chart)) }
                    { maybe(view.mistake.as_ref().map(mistake)) }
                </div>
                <div class="column">
                    { field_group(&view.identity) }
                    { group("div", "panel", [button("row-button", &view.account)]) }
                    { maybe((!view.online.is_empty()).then(|| section(t!("online"), tiles("tiles", &view.online)))) }
                    { listing(&view.records, |records| section(t!("records-title"), record_table(records))) }
                </div>
            </div>
        </div>
    }
}

fn chart(view: &ChartCard) -> Html {
    let week = |Week {
                    games,
                    heights: [all, won],
                    label,
                }: &Week| {
        html! {
            <span role="img" aria-label={label.clone()} style={format!("--games:{all};--won:{won}%")}>{ games }<i /></span>
        }
    };
    let plot = match &view.plot {
        Plot::Line(line) => line_chart(line, view.ends.clone()),
        Plot::Weeks(all) => {
            let ends = group("div", "chart-span", view.ends.iter().map(|end| text("bdi", "", end)));
            group("div", "bar-chart", [group("div", "bars", all.iter().map(week)), ends])
        }
        Plot::Empty(words, way) => group(
            "div",
            "no-chart",
            [text("p", "card-text", words), button("text-link", way)],
        ),
    };
    let head = group(
        "header",
        "",
        [
            text("h2", "card-title", &view.title),
            text("b", "chart-figure", &view.figure),
        ],
    );
    group("section", "panel chart", [head, plot])
}

fn mistake(view: &MistakeView) -> Html {
    let kinds = view
        .kinds
        .iter()
        .map(|(name, share)| group("li", "", [text("span", "", name), meter(share)]));
    html! {
        <section class="panel mistake">
            { text("h2", "card-text", t!("mistake-title")) }
            { text("p", "mistake-name", &view.name) }
            { text("p", "card-text", &view.advice) }
            { group("ul", "mistake-kinds", kinds) }
            { text("h3", "", t!("mistake-practice")) }
            { group("div", "positions", view.practice.iter().map(|one| card("position", one, Html::default()))) }
            { button("button", &view.study) }
        </section>
    }
}
