//! The frame around the open screen.

use std::rc::Rc;

use gloo::utils::window;
use throughline_core::html::{Dialog, art, buttons, dom, group, heading, loading, maybe, notices};
use throughline_core::ui::{Button, Render};
use throughline_core::{t, text};
use yew::prelude::*;

use crate::browser::platform;
use crate::view::{Loading, View};

#[derive(Properties)]
pub struct RootProps {
    pub view: Rc<View>,
}

/// The runtime hands over a view only when it has to be drawn.
impl PartialEq for RootProps {
    fn eq(&self, other: &RootProps) -> bool {
        Rc::ptr_eq(&self.view, &other.view)
    }
}

#[component]
pub fn Root(RootProps { view }: &RootProps) -> Html {
    use_effect_with(view.keeps_awake, |&is_wanted| platform::keep_awake(is_wanted));
    let name = view.screen.name;
    // The first screen is simply there; later ones arrive.
    let first = use_mut_ref(|| Some(name));
    first.borrow_mut().take_if(|first| *first != name);
    let class = first.borrow().is_none().then_some("arriving");
    let has_opened = use_mut_ref(|| false);
    use_effect_with(name, move |_| {
        if has_opened.replace(true) {
            start_at_heading();
        }
    });
    let key = if view.screen.restarts_with_title {
        format!("{name} {} {}", view.title, text::language().tag)
    } else {
        name.into()
    };
    html! {
        <div class={classes!("frame", (!view.tabs.is_empty()).then_some("has-tabs"))}>
            { sections(&view.sections) }
            <><main {key} {class} data-screen={name}>{ view.screen.content.render() }</main></>
            { tabs(&view.tabs) }
            { notices(&view.notices) }
            <Dialog view={view.sheet.clone()} />
        </div>
    }
}

impl Render for Loading {
    fn render(self: Rc<Self>) -> Html {
        group(
            "div",
            "page",
            [group("div", "spoken", [heading(&t!("shell-loading"))]), loading()],
        )
    }
}

/// Does for a new screen what the browser does for a new page.
fn start_at_heading() {
    dom::focus("h1");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn tabs(tabs: &[Button]) -> Html {
    html! {
        if !tabs.is_empty() {
            <nav class="tabs" aria-label={t!("navigation")}>
                { art("logo", "logo") }
                { buttons("tab", tabs) }
            </nav>
        }
    }
}

fn sections(all: &[Button]) -> Html {
    maybe(
        (!all.is_empty())
            .then(|| html! { <nav class="sections" aria-label={t!("tab-you")}>{ buttons("section-link", all) }</nav> }),
    )
}
