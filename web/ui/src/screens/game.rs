//! The two screens built around a board: playing, and replaying.

use std::rc::Rc;

use throughline_app::view::board::BoardView;
use throughline_app::view::{Button, MoveView, PlayView, PlayerView, ReplayView};
use throughline_app::{Input, t};
use web_sys::Element;
use yew::prelude::*;

use super::top_bar;
use crate::parts::board::Board;
use crate::parts::button::{buttons, pressable};
use crate::parts::clock::Clock;
use crate::parts::{ViewProps, art, group, text};
use crate::runtime::send;

pub fn play(view: &Rc<PlayView>) -> Html {
    let [opponent, owner] = view.players.clone();
    let tools = view.tools.clone().unwrap_or_default();
    html! {
        <div class={classes!("game", view.board.result.map(|_| "over"))} onkeydown={pressing_by_key(tools)}>
            { top_bar(&view.title, &view.subtitle) }
            <div class="seat-above"><Player view={opponent} /></div>
            { stage(&view.title, &view.board) }
            <div class="seat-below"><Player view={owner} /></div>
            { status(&view.narration, &view.headline, &view.detail, view.is_refusal) }
            if let Some(tools) = &view.tools {
                <div class="tools" role="group" aria-label={t!("tools-label")}>{ buttons("tool", tools) }</div>
            }
            <Moves moves={view.moves.clone()} replay={None} />
            { group("div", "controls", [buttons("control", &view.controls)]) }
        </div>
    }
}

pub fn replay(view: &Rc<ReplayView>) -> Html {
    html! {
        <div class="game replay">
            { top_bar(&view.title, &view.subtitle) }
            { stage(&view.title, &view.board) }
            { status("", &view.headline, &view.detail, false) }
            <Moves moves={view.moves.clone()} replay={Some(Rc::clone(view))} />
            { group("div", "controls", [buttons("control", &view.controls)]) }
        </div>
    }
}

fn pressing_by_key(tools: Vec<Button>) -> impl Fn(KeyboardEvent) {
    move |event| {
        let key = Some(event.key().to_ascii_lowercase()).filter(|_| !event.ctrl_key() && !event.meta_key());
        let tool = tools.iter().find(|tool| tool.key.is_some() && tool.key == key.as_deref());
        tool.and_then(|tool| tool.input.clone()).into_iter().for_each(send);
    }
}

fn stage(title: &str, board: &Rc<BoardView>) -> Html {
    let size = board.layout.size;
    html! {
        <div class="stage" style={format!("--w:{};--h:{}", size.x, size.y)}>
            <Board key={format!("{:?}", board.layout.shape)} view={Rc::clone(board)} label={t!("board-label", mode = title)} />
        </div>
    }
}

fn status(narration: &str, headline: &str, detail: &str, is_refusal: bool) -> Html {
    html! {
        <div class="status" role="status">
            { text("span", "spoken", format!("{narration} ")) }
            { text("p", "status-headline", format!("{headline} ")) }
            { text("p", if is_refusal { "status-detail refusal" } else { "status-detail" }, detail) }
        </div>
    }
}

#[component]
fn Player(ViewProps { view }: &ViewProps<PlayerView>) -> Html {
    let states = [(view.is_on_turn, "on-turn"), (view.is_thinking, "thinking"), (view.has_won, "winner")];
    html! {
        <div class={classes!("player", states.map(|(is_set, name)| is_set.then_some(name)).to_vec())}>
            { art("avatar", &view.avatar) }
            { group("span", "player-words", [text("bdi", "player-name", &view.name), text("span", "player-note", &view.note)]) }
            { view.mark.as_ref().map(|mark| art("player-mark", mark)) }
            if let Some((wins, label)) = &view.score {
                <span class="score" role="img" aria-label={label.clone()}>{ wins }</span>
            }
            if let Some(clock) = view.clock {
                <Clock view={clock} label={t!("clock-label", name = &view.name)} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MovesProps {
    moves: Rc<[MoveView]>,
    /// In a replay, each move jumps to its position.
    replay: Option<Rc<ReplayView>>,
}

#[component]
fn Moves(MovesProps { moves, replay }: &MovesProps) -> Html {
    let list = use_node_ref();
    use_effect_with((list.clone(), Rc::clone(moves)), |(list, _)| scroll_to_current(list).unwrap_or_default());
    let item = |(view, number): (&MoveView, usize)| {
        let input: Option<Input> = replay.as_ref().map(|replay| replay.jump_to(number));
        let content = [text("span", "move-number", number.to_string()), text("span", "", &view.word)];
        let content = match &input {
            Some(input) => pressable("move".into(), Some(input), Some(view.is_current), content.into_iter().collect()),
            None => group("span", "move", content),
        };
        group("li", if view.is_current { "current" } else { "" }, [content])
    };
    html! {
        <section class="moves" aria-label={t!("moves-title")}>
            { text("h2", "section-title", t!("moves-title")) }
            if moves.is_empty() {
                { text("p", "field-hint", t!("moves-none")) }
            }
            <ol ref={list} tabindex={(replay.is_none() && !moves.is_empty()).then_some("0")}>
                { for moves.iter().zip(1..).map(item) }
            </ol>
        </section>
    }
}

/// Scrolls only the list: `scrollIntoView` could move the board too.
fn scroll_to_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<Element>()?;
    let current = list.query_selector(".current").ok()??;
    let (outer, inner) = (list.get_bounding_client_rect(), current.get_bounding_client_rect());
    let across = inner.x() + inner.width() / 2.0 - outer.x() - outer.width() / 2.0;
    let down = inner.y() + inner.height() / 2.0 - outer.y() - outer.height() / 2.0;
    list.scroll_by_with_x_and_y(across, down);
    Some(())
}
