//! The game screen, and the parts that the analysis board shares with it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use throughline_app::t;
use throughline_app::view::board::BoardView;
use throughline_app::view::{Button, PlayView, PlayerView};
use yew::prelude::*;

use super::move_entry::{self, entry};
use super::moves::Moves;
use super::top_bar;
use crate::browser::page;
use crate::parts::board::Board;
use crate::parts::button::buttons;
use crate::parts::clock::Clock;
use crate::parts::tile::pips;
use crate::parts::{ViewProps, art, group, maybe, text};
use crate::runtime::send;

pub fn play(view: &Rc<PlayView>) -> Html {
    let [opponent, owner] = view.players.clone();
    let keyed = view.tools.clone().unwrap_or_default();
    html! {
        <div class={classes!("game", view.board.result.map(|_| "over"))} onkeydown={pressing_by_key(keyed)}>
            { top_bar(&view.title, &view.subtitle) }
            <FocusKeeper is_over={view.board.result.is_some()} tool_count={view.tools.as_ref().map_or(0, Vec::len)} />
            <div class="seat-above"><Player view={opponent} />{ maybe(view.speech.as_deref().map(speech)) }</div>
            { stage(&view.title, &view.board) }
            <div class="seat-below"><Player view={owner} /></div>
            { status(&view.narration, &view.headline, &view.detail, view.is_refusal.then_some(view.refusals)) }
            <span class="spoken" aria-live="assertive">{ &view.alarm }</span>
            { maybe(view.tools.as_deref().map(tools)) }
            <Moves moves={view.moves.clone()} replay={None} />
            { group("div", "controls", [entry(view.entry.as_ref()), buttons("control", &view.controls)]) }
        </div>
    }
}

/// A new line is a new element, which pops up and is spoken.
fn speech(line: &str) -> Html {
    let bubble = (!line.is_empty()).then(|| html! { <p class="bubble" key={line}>{ line }</p> });
    html! { <div class="speech" aria-live="polite">{ maybe(bubble) }</div> }
}

pub(super) fn tools(all: &[Button]) -> Html {
    html! { <div class="tools" role="group" aria-label={t!("tools-label")}>{ buttons("tool", all) }</div> }
}

#[derive(Properties, PartialEq)]
pub(super) struct FocusProps {
    pub is_over: bool,
    pub tool_count: usize,
}

/// The controls are replaced when a game ends or begins, and a decision's buttons go once it is made. A focus among
/// them moves on to what comes next.
#[component]
pub(super) fn FocusKeeper(props: &FocusProps) -> Html {
    let has_opened = use_mut_ref(|| false);
    use_effect_with((props.is_over, props.tool_count), move |&(is_over, _)| {
        if has_opened.replace(true) {
            // After any closing sheet has given the focus back.
            Timeout::new(0, move || {
                if document()
                    .active_element()
                    .is_none_or(|focused| focused.matches("body, .control, .tool").unwrap_or(true))
                {
                    page::focus(if is_over { ".control.primary" } else { ".cell[tabindex='0']" });
                }
            })
            .forget();
        }
    });
    Html::default()
}

pub(super) fn pressing_by_key(tools: Vec<Button>) -> impl Fn(KeyboardEvent) {
    move |event| {
        let is_for_game = !event.ctrl_key() && !event.meta_key() && !move_entry::has_focus();
        let key = Some(event.key().to_ascii_lowercase()).filter(|_| is_for_game);
        let tool = tools.iter().find(|tool| tool.key.is_some() && tool.key == key.as_deref());
        tool.and_then(|tool| tool.input.clone()).into_iter().for_each(send);
    }
}

pub(super) fn stage(title: &str, board: &Rc<BoardView>) -> Html {
    let size = board.layout.size;
    html! {
        <div class="stage" style={format!("--w:{};--h:{}", size.x, size.y)}>
            <Board key={format!("{:?}", board.layout.shape)} view={Rc::clone(board)} label={t!("board-label", mode = title)} />
        </div>
    }
}

pub(super) fn status(narration: &str, headline: &str, detail: &str, refusal: Option<u32>) -> Html {
    // A new key makes a new element, which is spoken even if its words are the same.
    let (key, class) = (refusal.unwrap_or(0), classes!("status-detail", refusal.map(|_| "refusal")));
    html! {
        <div class="status" role="status">
            { text("span", "spoken", format!("{narration} ")) }
            { text("p", "status-headline", format!("{headline} ")) }
            <><p {key} {class}>{ detail }</p></>
        </div>
    }
}

#[component]
fn Player(ViewProps { view }: &ViewProps<PlayerView>) -> Html {
    let states = [(view.is_on_turn, "on-turn"), (view.is_thinking, "thinking"), (view.has_won, "winner")];
    let tally = (!view.tally.is_empty()).then(|| text("b", "tally", &view.tally));
    let note = group("span", "player-note", [maybe(tally), text("span", "", &view.note)]);
    html! {
        <div class={classes!("player", states.map(|(is_set, name)| is_set.then_some(name)).to_vec())}>
            { art(if view.is_framed { "avatar framed" } else { "avatar" }, &view.avatar) }
            { group("span", "player-words", [text("bdi", "player-name", &view.name), note]) }
            { maybe(view.pips.as_ref().map(pips)) }
            <>{ maybe(view.callout.as_ref().map(|callout| html! { <span class="callout" key={callout.as_str()}>{ callout }</span> })) }</>
            { maybe(view.mark.as_ref().map(|mark| art("player-mark", mark))) }
            if let Some((wins, label)) = &view.score {
                <span class="score" role="img" aria-label={label.clone()}>{ t!("number", number = wins) }</span>
            }
            if let Some(clock) = view.clock {
                <Clock view={clock} label={view.clock_label.clone()} />
            }
        </div>
    }
}
