//! Messages that float over the screen.

use yew::prelude::*;

use super::{button, group, icon, maybe, text};
use crate::ui::NoticeView;

const SHORT_CHARS: usize = 60;

pub fn notices(views: &[NoticeView]) -> Html {
    let notice = |view: &NoticeView| {
        let is_long = view.action.is_some() && view.text.chars().count() > SHORT_CHARS;
        html! {
            <div class="notice" role="alert" data-long={is_long.then_some("")} key={view.text.as_str()}>
                { icon(view.icon) }
                { text("p", "", &view.text) }
                { maybe(view.action.as_ref().map(|action| button("button", action))) }
                { button("icon-button", &view.dismiss) }
            </div>
        }
    };
    group("div", "notices", views.iter().map(notice))
}
