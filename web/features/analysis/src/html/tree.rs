//! The tree's markup.

use throughline_core::html::{ViewProps, art, maybe, pressable, text};
use throughline_core::t;
use throughline_protocol::study::Grade;
use web_sys::Element;
use yew::prelude::*;

use super::scroll_to_middle;
use crate::view::{MoveItem, TreeItem, TreeRow};

/// Further variations are not indented any more, or a phone would have no room left for them.
const MOST_INDENTS: usize = 6;

#[component]
pub fn Tree(ViewProps { view }: &ViewProps<Vec<TreeRow>>) -> Html {
    let tree = use_node_ref();
    use_effect_with((tree.clone(), view.clone()), |(tree, _)| {
        if let Some(tree) = tree.cast::<Element>()
            && let Ok(Some(current)) = tree.query_selector("[aria-pressed=true]")
        {
            scroll_to_middle(&tree, &current);
        }
    });
    let row = |row: &TreeRow| {
        let class = if row.depth == 0 {
            "tree-row"
        } else {
            "tree-row variation"
        };
        html! { <div {class} style={format!("--depth:{}", row.depth.min(MOST_INDENTS))}>{ for row.items.iter().map(item) }</div> }
    };
    html! {
        <section ref={tree} class="tree" aria-label={t!("moves-title")} hidden={view.is_empty()}>{ for view.iter().map(row) }</section>
    }
}

fn item(item: &TreeItem) -> Html {
    match item {
        TreeItem::Move(one) => tree_move(one),
        TreeItem::Comment(words) => html! { <span class="tree-comment" dir="auto">{ words }</span> },
        TreeItem::Fold(button) => {
            let spoken = text("span", "spoken", button.detail.clone().unwrap_or_default());
            let content = html! { <><span aria-hidden="true">{ &button.label }</span>{ spoken }</> };
            pressable("tree-fold".into(), button.input.as_ref(), None, content)
        }
        TreeItem::More => text("span", "tree-comment", "…"),
    }
}

fn tree_move(one: &MoveItem) -> Html {
    // As chess writes them.
    let sign = |grade: Grade| {
        let sign = match grade {
            Grade::Blunder => "??",
            Grade::Mistake | Grade::MissedWin => "?",
            Grade::Inaccuracy => "?!",
            Grade::Best | Grade::Good => return None,
        };
        Some(text("span", "move-sign", sign))
    };
    let content = [
        text("span", "move-number", t!("number", number = one.number)),
        maybe(one.art.as_deref().map(|name| art("art", name))),
        text("bdi", "", &one.word),
        maybe(one.grade.and_then(sign)),
    ];
    pressable(
        "move".into(),
        Some(&one.input),
        Some(one.is_current),
        content.into_iter().collect(),
    )
}
