//! Figures and tables.

use yew::prelude::*;

use super::{group, maybe, text};
use crate::ui::{RecordRow, RecordTable, Stat};

pub fn stats(all: &[Stat]) -> Html {
    let figure = |figure: &Stat| {
        group(
            "div",
            "figure",
            [text("dt", "", &figure.label), text("dd", "", &figure.value)],
        )
    };
    group("dl", "figures", all.iter().map(figure))
}

pub fn record_table(
    RecordTable {
        caption,
        corner,
        columns,
        rows,
    }: &RecordTable,
) -> Html {
    let row = |first: Html, tag, cells: &[String]| {
        group(
            "tr",
            "",
            [first].into_iter().chain(cells.iter().map(|cell| text(tag, "", cell))),
        )
    };
    let record = |record: &RecordRow| row(html! { <th scope="row">{ &record.name }</th> }, "td", &record.counts);
    html! {
        <div class="panel">
            <table class="records">
                { maybe(caption.as_ref().map(|caption| text("caption", "field-hint", caption))) }
                { group("thead", "", [row(text("th", "", corner), "th", columns)]) }
                { group("tbody", "", rows.iter().map(record)) }
            </table>
        </div>
    }
}
