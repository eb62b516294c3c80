//! The markup of a player's page.

use std::rc::Rc;

use throughline_core::html::{art, dom, group, text};
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::view::{PlayerHead, RatingChart};

impl Render for PlayerHead {
    fn render(self: Rc<Self>) -> Html {
        let lines = group("div", "", self.lines.iter().map(|line| text("p", "", line)));
        group("div", "player-head", [art("avatar", self.avatar), lines])
    }
}

impl Render for RatingChart {
    fn render(self: Rc<Self>) -> Html {
        let plot = html! {
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={self.label.clone()}>
                <polygon points={format!("0,100 {} 100,100", self.points)} />
                <polyline points={self.points.clone()} />
            </svg>
        };
        let scale = group(
            "div",
            "chart-scale",
            self.scale.iter().map(|rating| text("span", "", rating)),
        );
        let span = group(
            "div",
            "chart-span",
            self.span.map(|time| text("bdi", "", dom::local_time(time))),
        );
        group("div", "panel rating-chart", [scale, plot, span])
    }
}
