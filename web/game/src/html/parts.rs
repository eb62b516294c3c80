//! What games, puzzles and the analysis board have in common.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use throughline_board::BoardView;
use throughline_board::html::Board;
use throughline_core::html::{buttons, dom, fitted, group, heading, icon, pressable, send, text};
use throughline_core::ui::Button;
use throughline_core::{Icon, Input, t};
use yew::prelude::*;

use super::move_entry;
use crate::GameSheet;

pub fn tools(all: &[Button]) -> Html {
    html! { <div class="tools" role="group" aria-label={t!("tools-label")}>{ buttons("tool", all) }</div> }
}

#[derive(Properties, PartialEq)]
pub struct FocusProps {
    pub is_over: bool,
    pub tool_count: usize,
}

/// The controls are replaced when a game ends or begins, and a decision's buttons go once it is made. A focus among
/// them moves on to what comes next.
#[component]
pub fn FocusKeeper(props: &FocusProps) -> Html {
    let has_opened = use_mut_ref(|| false);
    use_effect_with((props.is_over, props.tool_count), move |&(is_over, _)| {
        if has_opened.replace(true) {
            // After any closing sheet has given the focus back.
            Timeout::new(0, move || {
                if document()
                    .active_element()
                    .is_none_or(|focused| focused.matches("body, .control, .tool").unwrap_or(true))
                {
                    dom::focus(if is_over {
                        ".control.primary"
                    } else {
                        ".cell[tabindex='0']"
                    });
                }
            })
            .forget();
        }
    });
    Html::default()
}

pub fn pressing_by_key(tools: Vec<Button>) -> impl Fn(KeyboardEvent) {
    move |event| {
        let is_for_game = !event.ctrl_key() && !event.meta_key() && !move_entry::has_focus();
        let key = Some(event.key().to_ascii_lowercase()).filter(|_| is_for_game);
        let tool = tools
            .iter()
            .find(|tool| tool.key.is_some() && tool.key == key.as_deref());
        if let Some(input) = tool.and_then(|tool| tool.input.clone()) {
            send(input);
        }
    }
}

pub fn stage(title: &str, board: &Rc<BoardView>) -> Html {
    let size = board.layout.size;
    html! {
        <div class="stage" style={format!("--w:{};--h:{}", size.x, size.y)}>
            <Board
                key={format!("{:?}{:?}", board.layout.shape, board.layout.orientation)}
                view={Rc::clone(board)}
                label={t!("board-label", mode = title)}
            />
        </div>
    }
}

pub fn status(narration: &str, headline: &str, detail: &str, move_error: Option<u32>) -> Html {
    // A new key makes a new element, which is spoken even if its words are the same.
    let key = move_error.unwrap_or(0);
    let class = classes!("status-detail", move_error.map(|_| "refusal"));
    html! {
        <div class="status" role="status">
            { text("span", "spoken", format!("{narration} ")) }
            { fitted("p", "status-headline", &format!("{headline} ")) }
            <><p {key} {class}>{ detail }</p></>
        </div>
    }
}

/// The top of a screen that hides the tabs: the way back, what this is, and its rules.
pub fn top_bar(title: &str, subtitle: &str) -> Html {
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
            { icon_button(Icon::Rules, t!("action-rules"), Input::open_sheet(GameSheet::Rules)) }
        </header>
    }
}
