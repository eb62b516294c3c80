//! The calendar's markup.

use std::rc::Rc;

use throughline_core::html::{button, group, pressable, text};
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::view::{CalendarDay, CalendarView};

impl Render for CalendarView {
    fn render(self: Rc<Self>) -> Html {
        html! {
            <section class="calendar">
                <header>
                    { button("icon-button", &self.earlier) }
                    <h2 aria-live="polite">{ &self.month }</h2>
                    { button("icon-button", &self.later) }
                </header>
                <div class="weekdays" aria-hidden="true">{ for self.weekdays.iter().map(|initial| text("span", "", initial)) }</div>
                <div class="dates" style={format!("--first:{}", self.first_weekday + 1)}>{ for self.days.iter().map(day) }</div>
                { text("p", "solo-text", &self.note) }
            </section>
        }
    }
}

fn day(view: &CalendarDay) -> Html {
    let Some(input) = &view.input else {
        return text("span", "date future", &view.number);
    };
    let marks = view
        .solved
        .map(|is_solved| group("i", if is_solved { "solved" } else { "" }, []));
    let content = [
        text("span", "", &view.number),
        group("span", "date-marks", marks),
        text("span", "spoken", format!(" {}", view.label)),
    ];
    let class = classes!(
        "date",
        view.has_kept_streak.then_some("kept"),
        view.is_today.then_some("current")
    );
    pressable(class, Some(input), None, content.into_iter().collect())
}
