//! The markup of the parts that only the forms for rooms and tournaments have.

use std::rc::Rc;

use js_sys::Date;
use throughline_core::html::{field, group, send, text};
use throughline_core::t;
use throughline_core::ui::Render;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::Action;
use crate::view::{Drawer, StartPicker};

impl Render for Drawer {
    fn render(self: Rc<Self>) -> Html {
        group(
            "details",
            "panel drawer",
            [
                text("summary", "", &self.title),
                group("div", "", self.fields.iter().map(field)),
            ],
        )
    }
}

impl Render for StartPicker {
    fn render(self: Rc<Self>) -> Html {
        let wall = self.starts_at as f64;
        let local = Date::new(&(wall - 60_000.0 * Date::new(&wall.into()).get_timezone_offset()).into());
        let value = String::from(local.to_iso_string().slice(0, "2027-01-01T12:00".len() as u32));
        let onchange = |event: Event| {
            let wall = Date::parse(&event.target_unchecked_into::<HtmlInputElement>().value());
            if wall >= 0.0 {
                send(Action::StartAt(wall as u64));
            }
        };
        let input = html! { <input class="text-input" type="datetime-local" {value} {onchange} /> };
        group(
            "div",
            "panel",
            [group(
                "label",
                "field stacked",
                [text("span", "field-label", t!("start-at")), input],
            )],
        )
    }
}
