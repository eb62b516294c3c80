//! The screens, and the frame around them.

mod account;
mod blocks;
mod game;
mod game_parts;
mod home;
mod import;
mod move_entry;
mod moves;
mod new_game;
mod nodespace;
mod online;
mod pages;
mod solo;
mod study;

use std::rc::Rc;

use gloo::utils::{document, window};
use throughline_app::view::{Button, Screen, View};
use throughline_app::{IS_WHOLE, Icon, Input, Sheet, t, text};
use yew::prelude::*;

use crate::browser::page;
use crate::parts::button::{buttons, pressable};
use crate::parts::card::{loading, message};
use crate::parts::notices::notices;
use crate::parts::sheet::Sheet as Dialog;
use crate::parts::{art, group, heading, icon, text};
use crate::platform;

#[derive(Properties, PartialEq)]
pub struct RootProps {
    pub view: Rc<View>,
}

#[component]
pub fn Root(RootProps { view }: &RootProps) -> Html {
    use_effect_with(view.title.clone(), |title| document().set_title(title));
    use_effect_with(view.dress.clone(), |attributes| page::dress(attributes));
    use_effect_with(view.keeps_awake, |&is_wanted| platform::keep_awake(is_wanted));
    let (name, screen) = match &view.screen {
        Screen::Home(view) => ("home", home::home(view)),
        Screen::Modes(shelves) => ("modes", pages::modes(shelves)),
        Screen::NewGame(view) => ("new-game", new_game::new_game(view)),
        Screen::Play(view) => ("play", game::play(view)),
        Screen::Replay(view) if IS_WHOLE => ("replay", study::study(view)),
        Screen::Import(view) => ("import", html! { <import::Import view={Rc::clone(view)} /> }),
        Screen::History(view) => ("history", pages::history(view)),
        Screen::Profile(view) => ("profile", pages::profile(view)),
        Screen::Settings(view) => ("settings", pages::settings(view)),
        Screen::Account(view) if IS_WHOLE => ("account", account::account(view)),
        Screen::Solo(view) if IS_WHOLE => solo::screen(view),
        Screen::Nodespace(view) if IS_WHOLE => nodespace::screen(view),
        Screen::Account(_) | Screen::Replay(_) | Screen::Solo(_) | Screen::Nodespace(_) | Screen::Waiting => (
            "waiting",
            group(
                "div",
                "page",
                [group("div", "spoken", [heading(&view.title)]), loading()],
            ),
        ),
        Screen::Message(view) => ("message", group("div", "page", [message(view, heading(&view.title))])),
    };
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
    // A new key gives a new board, whose cursor starts at its own centre and whose labels are read afresh.
    let key = if matches!(view.screen, Screen::Play(_) | Screen::Replay(_)) {
        format!("{name} {} {}", view.title, text::language().tag)
    } else {
        name.into()
    };
    html! {
        <div class={classes!("frame", (!view.tabs.is_empty()).then_some("has-tabs"))}>
            <><main {key} {class} data-screen={name}>{ screen }</main></>
            { tabs(&view.tabs) }
            { notices(&view.notices) }
            <Dialog view={view.sheet.clone()} />
        </div>
    }
}

/// Does for a new screen what the browser does for a new page.
fn start_at_heading() {
    page::focus("h1");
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

/// The top of a screen that hides the tabs: the way back, what this is, and its rules.
fn top_bar(title: &str, subtitle: &str) -> Html {
    let icon_button = |symbol, label: String, input| {
        pressable(
            "icon-button".into(),
            Some(&input),
            None,
            [icon(symbol), text("span", "label", label)].into_iter().collect(),
        )
    };
    html! {
        <header class="top-bar">
            { icon_button(Icon::Back, t!("action-back"), Input::Leave) }
            { group("div", "top-bar-title", [heading(title), text("p", "", subtitle)]) }
            { icon_button(Icon::Rules, t!("action-rules"), Input::OpenSheet(Sheet::Rules)) }
        </header>
    }
}
