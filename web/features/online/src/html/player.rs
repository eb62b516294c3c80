//! The markup of a player's page.

use std::rc::Rc;

use throughline_core::html::{art, dom, group, line_chart, text};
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
        group(
            "div",
            "panel rating-chart",
            [line_chart(&self.line, self.span.map(dom::local_time))],
        )
    }
}
