//! The game screen.

use std::rc::Rc;

use throughline_core::html::{ViewProps, art, buttons, fitted, group, maybe, pips, pressable, spot, text};
use throughline_core::t;
use throughline_core::ui::Render;
use yew::prelude::*;

use super::{Moves, entry, pressing_by_key, stage, status, tools, top_bar};
use crate::html::clock::Clock;
use crate::html::parts::FocusKeeper;
use crate::html::result::{earnings, insight};
use crate::view::{AcrossView, ResultView};
use crate::{GameView, PlayerView};

impl Render for GameView {
    fn render(self: Rc<Self>) -> Html {
        game(&self)
    }
}

fn game(view: &GameView) -> Html {
    let opponent = Rc::new(view.opponent.clone());
    let owner = Rc::new(view.owner.clone());
    let far_tools = view.across.iter().flat_map(|across| &across.tools);
    let keyed = Vec::from_iter(view.tools.iter().chain(far_tools).flatten().cloned());
    let states = [
        view.board.result.map(|_| "over"),
        view.is_led.then_some("led"),
        view.across.as_ref().map(|_| "facing"),
    ];
    let status = status(
        &view.narration,
        &view.headline,
        &view.detail,
        view.is_error.then_some(view.error_count),
    );
    html! {
        <div class={classes!("game", "match", states.to_vec())} onkeydown={pressing_by_key(keyed)}>
            { top_bar(&view.title, &view.subtitle) }
            <FocusKeeper is_over={view.board.result.is_some()} tool_count={view.tools.as_ref().map_or(0, Vec::len)} />
            <div class="seat-above">
                <Player view={opponent} />
                { maybe(view.speech.as_deref().map(speech)) }
                { maybe(view.across.as_ref().map(|own| across(view, own))) }
            </div>
            { stage(&view.title, &view.board) }
            <div class="seat-below"><Player view={owner} /></div>
            { report(view.result.as_ref(), status) }
            <span class="spoken" aria-live="assertive">{ &view.alarm }</span>
            { maybe(view.tools.as_deref().map(tools)) }
            <Moves moves={view.moves.clone()} />
            { group("div", "controls", [entry(view.entry.as_ref()), buttons("control", &view.controls)]) }
        </div>
    }
}

/// The status, which the result's card is drawn around.
fn report(result: Option<&ResultView>, status: Html) -> Html {
    let parts = [
        maybe(result.map(|result| spot(result.spot))),
        status,
        maybe(result.map(insight)),
    ];
    group("div", "report", [group("div", "report-card", parts)])
}

/// Its words are spoken once, from the other side.
fn across(whole: &GameView, view: &AcrossView) -> Html {
    let status = html! {
        <div class="status" aria-hidden="true">
            { fitted("p", "status-headline", &whole.headline) }
            { text("p", "status-detail", &whole.detail) }
        </div>
    };
    html! {
        <div class="across" role="group" aria-label={whole.opponent.name.clone()}>
            { report(view.result.as_ref(), status) }
            { maybe(view.tools.as_deref().map(tools)) }
            { group("div", "controls", [buttons("control", &view.controls)]) }
        </div>
    }
}

/// A new line is a new element, which pops up and is spoken.
fn speech(line: &str) -> Html {
    let bubble = (!line.is_empty()).then(|| html! { <p class="bubble" key={line}>{ line }</p> });
    html! { <div class="speech" aria-live="polite">{ maybe(bubble) }</div> }
}

#[component]
fn Player(ViewProps { view }: &ViewProps<PlayerView>) -> Html {
    let states = [
        (view.is_on_turn, "on-turn"),
        (view.is_thinking, "thinking"),
        (view.has_won, "winner"),
    ];
    let tally = (!view.tally.is_empty()).then(|| text("b", "tally", &view.tally));
    let name = match &view.link {
        Some(link) => pressable("player-name".into(), Some(link), None, fitted("bdi", "", &view.name)),
        None => fitted("bdi", "player-name", &view.name),
    };
    let note = match &view.earnings {
        Some(own) => earnings(own, maybe(tally)),
        None => group("span", "player-note", [maybe(tally), text("span", "", &view.note)]),
    };
    html! {
        <div class={classes!("player", states.map(|(is_set, name)| is_set.then_some(name)).to_vec())}>
            { art(if view.is_framed { "avatar framed" } else { "avatar" }, &view.avatar) }
            { group("span", "player-words", [name, note]) }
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
