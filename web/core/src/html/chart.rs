//! A line chart's markup. The features that show one import `static/css/charts.css`.

use yew::prelude::*;

use super::{group, text};
use crate::ui::LineChart;

/// `ends` name its first point and its last.
pub fn line_chart(view: &LineChart, ends: [String; 2]) -> Html {
    let plot = html! {
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={view.label.clone()}>
            <polygon points={format!("0,100 {} 100,100", view.points)} />
            <polyline points={view.points.clone()} />
        </svg>
    };
    let scale = group(
        "div",
        "chart-scale",
        view.scale.iter().map(|value| text("span", "", value)),
    );
    let span = group("div", "chart-span", ends.map(|end| text("bdi", "", end)));
    group("div", "line-chart", [scale, plot, span])
}
