//! The analysis board's markup.

mod keys;
mod panels;
mod tree;

use std::rc::Rc;

use throughline_board::BoardView;
use throughline_core::html::{buttons, group, maybe};
use throughline_core::t;
use throughline_core::ui::{Button, Render};
use throughline_game::html::{entry, stage, status, tools, top_bar};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::view::AnalysisView;

impl Render for AnalysisView {
    fn render(self: Rc<Self>) -> Html {
        analysis(&self)
    }
}

fn analysis(view: &Rc<AnalysisView>) -> Html {
    let comments = view
        .comments
        .iter()
        .map(|text| html! { <p class="comment" dir="auto">{ text }</p> });
    let has_line = !view.controls.is_empty();
    html! {
        <div class="game replay">
            <keys::Keys view={Rc::clone(view)} />
            { top_bar(&view.title, &view.subtitle) }
            <div class="deck">
                <Window board={Rc::clone(&view.board)} name={view.board_name.clone()} is_zoomed={view.is_zoomed} />
                { panels::bar(view.engine.as_ref()) }
                { group("div", "controls", [entry(view.entry.as_ref()), buttons("control", &view.controls)]) }
            </div>
            { status("", &view.headline, &view.detail, None) }
            { maybe(view.tools.as_deref().map(tools)) }
            <div class="notes">
                <div class="switches">
                    { shelf("shelf", t!("study-actions"), &view.actions) }
                    { shelf("shelf icons", t!("study-panels"), &view.panels) }
                    <Opened is_open={!view.more.is_empty()}>{ shelf("shelf", t!("study-more"), &view.more) }</Opened>
                    <Opened is_open={view.engine.is_some()}>{ maybe(view.engine.as_ref().map(panels::engine)) }</Opened>
                    <Opened is_open={view.explorer.is_some()}>{ maybe(view.explorer.as_ref().map(panels::explorer)) }</Opened>
                    { maybe(view.review.as_ref().map(|review| panels::review(view, review))) }
                </div>
                <div class="notation">
                    { maybe((has_line && view.review.is_none()).then(|| panels::timeline(view, &[]))) }
                    { group("div", "comments", comments) }
                    { shelf("shelf icons", t!("notes-tools"), &view.note_tools) }
                    <tree::Tree view={Rc::clone(&view.tree)} />
                    { shelf("shelf", t!("library-title"), &view.study) }
                </div>
            </div>
        </div>
    }
}

fn shelf(class: &'static str, label: String, all: &[Button]) -> Html {
    maybe(
        (!all.is_empty())
            .then(|| html! { <div {class} role="group" aria-label={label}>{ buttons("tool", all) }</div> }),
    )
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    is_open: bool,
    children: Html,
}

/// A panel comes into view as it opens. On a small phone it would otherwise open unseen.
#[component]
fn Opened(OpenedProps { is_open, children }: &OpenedProps) -> Html {
    let panel = use_node_ref();
    use_effect_with((panel.clone(), *is_open), |(panel, is_open)| {
        if let Some(panel) = panel.cast::<Element>().filter(|_| *is_open) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            panel.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html! { <div ref={panel} hidden={!is_open}>{ children.clone() }</div> }
}

#[derive(Properties)]
struct WindowProps {
    board: Rc<BoardView>,
    name: String,
    is_zoomed: bool,
}

/// The board is drawn whenever the screen is, as it would be without a window around it.
impl PartialEq for WindowProps {
    fn eq(&self, _: &WindowProps) -> bool {
        false
    }
}

/// The board, which can be panned once it is zoomed. Zooming keeps the last move in the middle.
#[component]
fn Window(WindowProps { board, name, is_zoomed }: &WindowProps) -> Html {
    let window = use_node_ref();
    use_effect_with((window.clone(), *is_zoomed), |(window, _)| {
        window.cast().and_then(centre);
    });
    let size = board.layout.size;
    html! {
        <div ref={window} class={classes!("window", is_zoomed.then_some("zoomed"))} style={format!("--w:{};--h:{}", size.x, size.y)}>
            { stage(name, board) }
        </div>
    }
}

fn centre(window: Element) -> Option<()> {
    let subject = window.query_selector(".last").ok()?.or(window.first_element_child())?;
    scroll_to_middle(&window, &subject);
    Some(())
}

/// Scrolls only this box: `scrollIntoView` could move the whole page too.
fn scroll_to_middle(frame: &Element, subject: &Element) {
    let (outer, inner) = (frame.get_bounding_client_rect(), subject.get_bounding_client_rect());
    let across = inner.x() + inner.width() / 2.0 - outer.x() - outer.width() / 2.0;
    let down = inner.y() + inner.height() / 2.0 - outer.y() - outer.height() / 2.0;
    frame.scroll_by_with_x_and_y(across, down);
}
