//! What is drawn beneath the cells and above them. None of it is spoken: the cells' labels say the same.

use throughline_rules::{Mark, SmallBoard};
use yew::prelude::*;

use crate::{BoardView, Burst, Point, SmallBoardView, Stroke, StrokeKind};

const PARTICLES: usize = 7;

pub fn place(point: Point) -> String {
    format!("--x:{};--y:{}", point.x, point.y)
}

pub fn beneath(view: &BoardView) -> Html {
    let coordinates = view.layout.coordinates().into_iter();
    html! {
        <span class="layer" aria-hidden="true">
            { for view.small_boards.iter().map(|small| small_board("small-board", small)) }
            { for coordinates.map(|(point, name)| html! { <span class="coordinate" style={place(point)}>{ name }</span> }) }
            { strokes(view, |kind| matches!(kind, StrokeKind::Ruling | StrokeKind::Star)) }
        </span>
    }
}

pub fn above(view: &BoardView) -> Html {
    let closed = view
        .small_boards
        .iter()
        .enumerate()
        .filter(|(_, small)| small.state != SmallBoard::Open);
    let cover = |(index, small): (usize, _)| html! { <key={index}>{ small_board("small-board-cover", small) }</> };
    html! {
        <>
            <span class="layer middle" aria-hidden="true">
                { strokes(view, |kind| matches!(kind, StrokeKind::Link(_) | StrokeKind::Guide | StrokeKind::Crosshair)) }
            </span>
            <span class="layer top" aria-hidden="true">
                { closed.map(cover).collect::<Html>() }
                { strokes(view, |kind| kind == StrokeKind::Win) }
            </span>
            if !view.bursts.is_empty() {
                <span class="layer sparks" aria-hidden="true">{ view.bursts.iter().map(burst).collect::<Html>() }</span>
            }
        </>
    }
}

/// Turning each particle by the golden angle spreads them evenly, however few are shown.
fn burst(view: &Burst) -> Html {
    let seed = (view.centre.x + 3 * view.centre.y) as usize;
    let particle = |index: usize| {
        let style = format!(
            "--turn:{}deg;--reach:{}",
            (seed + index * 137) % 360,
            3 + (seed + index * 3) % 5
        );
        html! { <span class="particle" {style} /> }
    };
    let style = format!("{};--delay:{}ms", place(view.centre), view.delay_ms);
    html! { <span class="burst" key={style.clone()} style={style.clone()}>{ for (0..PARTICLES).map(particle) }</span> }
}

fn small_board(class: &'static str, view: &SmallBoardView) -> Html {
    let winner = if let SmallBoard::Won(mark) = view.state {
        Some(mark.word())
    } else {
        None
    };
    html! { <span class={classes!(class, view.is_live.then_some("live"))} data-winner={winner} style={place(view.corner)} /> }
}

/// Neighbouring strokes of one kind share a path, except winning lines, each of which draws itself.
fn strokes(view: &BoardView, is_wanted: fn(StrokeKind) -> bool) -> Html {
    let runs = view
        .strokes
        .chunk_by(|one, next| one.kind == next.kind && one.kind != StrokeKind::Win);
    let paths: Vec<Html> = runs.filter(|run| is_wanted(run[0].kind)).map(path).collect();
    html! {
        if !paths.is_empty() {
            <svg class="strokes" viewBox={format!("0 0 {} {}", view.layout.size.x, view.layout.size.y)}>{ paths }</svg>
        }
    }
}

fn path(strokes: &[Stroke]) -> Html {
    let class = match strokes[0].kind {
        StrokeKind::Ruling => "ruling",
        StrokeKind::Star => "star",
        StrokeKind::Link(Mark::X) => "link link-x",
        StrokeKind::Link(Mark::O) => "link link-o",
        StrokeKind::Guide => "guide",
        StrokeKind::Crosshair => "crosshair",
        StrokeKind::Win => "win",
    };
    let segment = |Stroke { from, to, .. }: &Stroke| format!("M{} {}L{} {}", from.x, from.y, to.x, to.y);
    let length = (strokes[0].kind == StrokeKind::Win).then_some("1");
    html! { <path {class} d={strokes.iter().map(segment).collect::<String>()} pathLength={length} /> }
}
