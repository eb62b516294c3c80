//! The app's messages, on any screen.

use yew::prelude::*;

use super::{button, group, icon, maybe};
use crate::ui::NoticeView;

pub fn notices(views: &[NoticeView]) -> Html {
    let notice = |view: &NoticeView| {
        html! {
            <div class="notice" role="alert" key={view.text.as_str()}>
                { icon(view.icon) }
                <p tabindex="0">{ &view.text }</p>
                { maybe(view.action.as_ref().map(|action| button("button", action))) }
                { button("icon-button", &view.dismiss) }
            </div>
        }
    };
    group("div", "notices", views.iter().map(notice))
}
