//! The board of a contract in play, and its keys.

use gloo::utils::document;
use throughline_core::html::{button, buttons, dom, group, heading, icon, maybe, meter, pips, send, sending, text};
use throughline_core::ui::Pips;
use throughline_core::{Icon, Input, t};
use throughline_territory::Node;
use web_sys::Element;
use yew::prelude::*;

use super::{analyst, blocks, facts, map};
use crate::html::code::verdict;
use crate::view::{BoardView, GoalView, PaneView};
use crate::{BoardAction, Command, Pane, Stroke};

const SELECTED: &str = ".node[aria-current=true]";

pub fn board(view: &BoardView) -> Html {
    let pool = |(name, actions): &(String, Pips)| group("div", "pool", [text("span", "", name), pips(actions)]);
    let title = group(
        "div",
        "deck-title",
        [heading(&view.title), text("p", "", &view.subtitle)],
    );
    let selection = [
        text("strong", "", &view.selection[0]),
        text("p", "", &view.selection[1]),
        buttons("button", &view.acts),
    ];
    // Each piece is its own element, so that a screen reader says only the new ones.
    let log = view
        .log
        .iter()
        .enumerate()
        .map(|(index, piece)| html! { <span key={format!("{index} {piece}")}>{ piece }</span> });
    let voice = match &view.lesson {
        Some(lesson) => html! { <p class="analyst lesson" role="status">{ lesson }</p> },
        None => analyst(&view.remark),
    };
    html! {
        <div class="deck deck-board" tabindex="-1" data-state={view.state} onkeydown={on_key(true)} onkeyup={on_key(false)}>
            <Focus cursor={view.map.cursor} pane={view.pane.as_ref().map(|pane| pane.pane)} state={view.state} is_over={view.is_over} />
            { group("header", "deck-bar", [back_button(), title, facts("readings", std::slice::from_ref(&view.turn))]) }
            { group("div", "pools", [pool(&view.pools[0]), meter(&view.balance), pool(&view.pools[1])]) }
            { goal(&view.goal) }
            { group("div", if view.pane.is_some() { "deck-stage covered" } else { "deck-stage" }, [map::map(&view.map)]) }
            { maybe(view.pane.as_ref().map(pane)) }
            { group("div", "turns", view.turns.iter().map(|turn| text("p", "", turn))) }
            <div class="log" role="log" tabindex="0" aria-label={t!("ns-log")}>{ log.collect::<Html>() }</div>
            { maybe(view.doctrine.as_ref().map(|(words, is_fault)| verdict("advice", words, *is_fault))) }
            { voice }
            { group("div", "selection", selection) }
            { group("div", "deck-controls", [buttons("control", &view.controls)]) }
        </div>
    }
}

fn goal(view: &GoalView) -> Html {
    html! {
        <div class="goal" data-goal={view.state} role="group" aria-label={t!("ns-meter")}>
            { group("div", "goal-meters", view.meters.iter().map(meter)) }
            { text("p", "", &view.status) }
            { maybe(view.held.as_ref().map(pips)) }
        </div>
    }
}

fn back_button() -> Html {
    let on = |stroke: Stroke| Input::from(BoardAction::Press(Command::Back, stroke));
    html! {
        <button
            type="button"
            class="icon-button"
            onclick={sending(on(Stroke::Tap))}
            onpointerdown={sending(on(Stroke::Down))}
            onpointerup={sending(on(Stroke::Cancel))}
            onpointerleave={sending(on(Stroke::Cancel))}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            { icon(Icon::Back) }
            { text("span", "label", t!("action-back")) }
        </button>
    }
}

fn pane(view: &PaneView) -> Html {
    let head = html! { <><h2 tabindex="-1">{ &view.title }</h2>{ button("icon-button", &view.close) }</> };
    let class = classes!("pane", (view.pane == Pane::Doctrine).then_some("under-map"));
    html! {
        <><section {class} key={view.pane as u8} tabindex="0" aria-label={view.title.clone()}>
            { group("div", "pane-head", [head]) }
            { blocks(&view.blocks) }
        </section></>
    }
}

fn is_within(element: Option<Element>, selector: &str) -> bool {
    element.and_then(|element| element.closest(selector).ok()?).is_some()
}

fn on_key(is_down: bool) -> impl Fn(KeyboardEvent) {
    move |event| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let Some(command) = Command::for_key(&event.key(), &event.code()).filter(|_| is_plain) else {
            return;
        };
        // A button keeps its own Enter, and a pane its arrows for scrolling.
        let is_taken = match command {
            Command::Commit => is_within(event.target_dyn_into(), "button, a, .pane"),
            Command::Move(_) => is_within(event.target_dyn_into(), ".pane"),
            _ => false,
        };
        if is_taken {
            return;
        }
        event.prevent_default();
        let Some(stroke) = command.stroke(is_down, event.repeat()) else {
            return;
        };
        // Otherwise the next Enter would press whichever button was last clicked.
        dom::focus(SELECTED);
        send(BoardAction::Press(command, stroke));
    }
}

#[derive(Properties, PartialEq)]
struct FocusProps {
    cursor: Option<Node>,
    pane: Option<Pane>,
    state: &'static str,
    is_over: bool,
}

/// The focus goes into a pane that opens and back to the map when it closes, and on the map it follows the cursor.
#[component]
fn Focus(
    &FocusProps {
        cursor,
        pane,
        state,
        is_over,
    }: &FocusProps,
) -> Html {
    use_effect_with(pane, |pane| {
        dom::focus(if pane.is_some() { ".pane h2" } else { SELECTED })
    });
    use_effect_with((cursor, state), move |_| {
        let focused = document().active_element();
        match (
            is_within(focused.clone(), ".deck, dialog"),
            is_within(focused, ".node, h1"),
        ) {
            (true, false) => {}
            _ if is_over => dom::focus(".selection .primary"),
            _ => dom::focus(if pane.is_some() { ".pane h2" } else { SELECTED }),
        }
    });
    Html::default()
}
