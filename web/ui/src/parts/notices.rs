//! Messages that float over the screen.

use throughline_app::view::NoticeView;
use yew::prelude::*;

use super::button::button;
use super::{group, icon, maybe, text};

pub fn notices(views: &[NoticeView]) -> Html {
    let notice = |view: &NoticeView| {
        html! {
            <div class="notice" role="alert" key={view.text.as_str()}>
                { icon(view.icon) }
                { text("p", "", &view.text) }
                { maybe(view.action.as_ref().map(|action| button("button", action))) }
                { button("icon-button", &view.dismiss) }
            </div>
        }
    };
    group("div", "notices", views.iter().map(notice))
}
