//! The smallest pieces of markup.

use std::rc::Rc;

use yew::prelude::*;

use crate::Icon;
use crate::ui::Widget;

/// The properties of a component that only draws one view.
#[derive(Properties, PartialEq)]
pub struct ViewProps<T: PartialEq> {
    pub view: Rc<T>,
}

pub fn icon(icon: Icon) -> Html {
    html! {
        <svg class={if icon.is_directed() { "icon directed" } else { "icon" }} aria-hidden="true">
            <@{"use"} href={format!("#icon-{}", icon.name())} />
        </svg>
    }
}

/// A picture that the art style supplies by name.
pub fn art(class: &'static str, name: &str) -> Html {
    html! { <span {class} data-art={name.to_owned()}></span> }
}

/// One of the art style's spot illustrations.
pub fn spot(name: &'static str) -> Html {
    html! { <span class="spot" data-spot={name}></span> }
}

/// One line of text that may hold a long name. The stylesheet shrinks it by its length.
pub fn fitted(tag: &'static str, class: &'static str, words: &str) -> Html {
    // Chinese and Japanese characters are twice as wide as letters.
    let width: usize = words
        .chars()
        .map(|character| if character > '\u{2e7f}' { 2 } else { 1 })
        .sum();
    html! { <@{tag} {class} style={format!("--letters:{}", width.max(1))}>{ words }</@> }
}

/// An element with a class and some text. One function for all of them keeps the wasm small.
pub fn text(tag: &'static str, class: &'static str, text: impl Into<String>) -> Html {
    html! { <@{tag} {class}>{ text.into() }</@> }
}

/// An element with a class and children.
pub fn group(tag: &'static str, class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    fn element(tag: &'static str, class: &'static str, children: Html) -> Html {
        html! { <@{tag} {class}>{ children }</@> }
    }
    element(tag, class, children.into_iter().collect())
}

/// A bare `Option` in `html!` changes the number of children, and Yew then reuses each earlier sibling's element for
/// its neighbour, under the player's finger. This keeps the place.
pub fn maybe(content: Option<Html>) -> Html {
    content.unwrap_or_default()
}

/// A screen's heading, which takes the focus when the screen opens.
pub fn heading(text: &str) -> Html {
    html! { <h1 tabindex="-1">{ text }</h1> }
}

pub fn flag(is_set: bool) -> &'static str {
    if is_set { "true" } else { "false" }
}

pub fn section(title: String, content: Html) -> Html {
    group("section", "", [text("h2", "section-title", title), content])
}

/// A small board.
pub fn picture(board: &Widget) -> Html {
    group("span", "card-picture", [board.render()])
}
