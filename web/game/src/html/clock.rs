//! A clock face. It ticks by itself, so that the board beside it is not redrawn.

use gloo::timers::callback::Interval;
use throughline_core::html::dom;
use yew::prelude::*;

use crate::view::ClockView;

const TICK_MS: u32 = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: ClockView,
    pub label: AttrValue,
}

#[component]
pub fn Clock(props: &Props) -> Html {
    let redraw = use_force_update();
    use_effect_with(props.view, move |&view| {
        let mut shown = String::new();
        let tick = move || {
            let face = view.face(dom::steady_time());
            if std::mem::replace(&mut shown, face) != shown {
                redraw.force_update();
            }
        };
        let ticking = view.is_running().then(|| Interval::new(TICK_MS, tick));
        || drop(ticking)
    });
    let view = props.view;
    let now = dom::steady_time();
    let class = classes!(
        "clock",
        view.is_running().then_some("running"),
        view.is_low(now).then_some("low")
    );
    html! { <span {class} role="timer" aria-label={&props.label}>{ view.face(now) }</span> }
}
