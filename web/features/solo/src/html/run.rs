//! A run's map.

use std::rc::Rc;

use throughline_core::html::{icon, pressable, text};
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::view::{MapView, RoomView};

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
