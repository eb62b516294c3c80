//! The settings' markup.

use std::rc::Rc;

use throughline_core::html::{button, field_group, group, heading, install_card, maybe, section, text};
use throughline_core::t;
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::view::SettingsView;

impl Render for SettingsView {
    fn render(self: Rc<Self>) -> Html {
        settings(&self)
    }
}

fn settings(view: &SettingsView) -> Html {
    html! {
        <div class="page narrow">
            { heading(&t!("tab-settings")) }
            { for view.groups.iter().map(field_group) }
            { group("div", "panel", [button("row-button", &view.account)]) }
            { maybe(view.install.as_ref().map(install_card)) }
            { section(t!("group-about"), group("div", "panel about", view.about.iter().map(|line| text("p", "", line)))) }
        </div>
    }
}
