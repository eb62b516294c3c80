//! The doctrine editor's fields, and its palette.

use std::ops::Range;

use throughline_core::html::{ViewProps, buttons, dom, flag, group, maybe, send, text};
use throughline_core::t;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::doctrine::editor::MAX_NAME_CHARS;
use crate::view::{Block, CodeView, Excerpt, PageView, Tried};
use crate::{CodeField, EditorAction, TextEdit};

const REVISION: &str = "data-revision";

pub fn name(name: &str) -> Html {
    let oninput = |event: InputEvent| {
        send(EditorAction::Rename(
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ))
    };
    html! {
        <label class="name-field">
            { t!("ns-doctrine-name") }
            <input
                class="text-input"
                value={name.to_owned()}
                maxlength={MAX_NAME_CHARS.to_string()}
                dir="auto"
                autocomplete="off"
                {oninput}
            />
        </label>
    }
}

pub fn verdict(class: &'static str, words: &str, is_fault: bool) -> Html {
    html! { <p {class} role="status" tabindex="0" data-fault={flag(is_fault)}>{ words }</p> }
}

pub fn excerpt(Excerpt([before, marked, after]): &Excerpt) -> Html {
    html! { <p class="excerpt" dir="ltr"><code>{ before }<mark>{ marked }</mark>{ after }</code></p> }
}

/// The field's text once more, unseen behind it, to put a mark under the part that is at fault.
fn underlay(view: &CodeView, node: NodeRef) -> Html {
    let parts = view.marked.clone().map(|Range { start, end }| {
        html! { <>{ &view.text[..start] }<mark>{ &view.text[start..end] }</mark>{ &view.text[end..] }{ "\n" }</> }
    });
    html! { <div class="underlay" dir="ltr" aria-hidden="true" ref={node}>{ parts }</div> }
}

fn scroll_together(field: &NodeRef, underlay: &NodeRef) {
    if let (Some(field), Some(underlay)) = (field.cast::<Element>(), underlay.cast::<Element>()) {
        underlay.set_scroll_top(field.scroll_top());
    }
}

pub fn tried(all: &[Tried]) -> Html {
    let entry = |Tried {
                     text: tried,
                     value,
                     remark,
                     has_failed,
                 }: &Tried| {
        let parts = [
            text("code", "", tried),
            text("samp", "", value),
            text("span", "", remark),
        ];
        html! { <p data-fault={flag(*has_failed)}>{ for parts }</p> }
    };
    html! { <div class="answers" role="log">{ for all.iter().map(entry) }</div> }
}

/// Gives the field the app's text, if that has been revised. A busy page draws late, so each key has to do this first: one that
/// landed in the old text would undo the revision.
fn catch_up(field: &HtmlTextAreaElement, kind: CodeField) -> Option<()> {
    let page = dom::latest_content()?.downcast::<PageView>()?;
    let code = page.blocks.iter().find_map(|block| match block {
        Block::Code(code) if code.kind == kind => Some(code),
        _ => None,
    })?;
    let revision = code.revision.0.to_string();
    let takes_focus = code.revision.1;
    if field.get_attribute(REVISION).as_ref() != Some(&revision) {
        field.set_attribute(REVISION, &revision).ok()?;
        field.set_value(&code.text);
        field.set_selection_range(code.caret as u32, code.caret as u32).ok()?;
        if takes_focus {
            field.focus().ok()?;
        }
    }
    Some(())
}

/// Tells the app what the field holds, and where its caret is.
fn report(field: &HtmlTextAreaElement, kind: CodeField) {
    let caret = field.selection_end().ok().flatten().unwrap_or_default();
    send(EditorAction::Write(
        kind,
        TextEdit::Typed(field.value(), caret as usize),
    ));
}

fn on_input(kind: CodeField) -> impl Fn(InputEvent) {
    move |event| {
        let field = event.target_unchecked_into();
        report(&field, kind);
        catch_up(&field, kind);
    }
}

fn on_caret<Happening: TargetCast>(kind: CodeField) -> impl Fn(Happening) {
    move |event| {
        let field = event.target_unchecked_into();
        catch_up(&field, kind);
        report(&field, kind);
    }
}

fn on_key(kind: CodeField) -> impl Fn(KeyboardEvent) {
    move |event| {
        catch_up(&event.target_unchecked_into(), kind);
        let action = kind.action_for_key(&event.key(), event.ctrl_key() || event.meta_key());
        let Some(action) = action.filter(|_| !event.shift_key() && !event.is_composing()) else {
            return;
        };
        event.prevent_default();
        send(action);
    }
}

/// The field keeps its own text between revisions, so that a phone's keyboard is never interrupted in a word.
#[component]
pub fn Code(ViewProps { view }: &ViewProps<CodeView>) -> Html {
    let field = use_node_ref();
    let strip = use_node_ref();
    let node = field.clone();
    let kind = view.kind;
    let is_editable = view.is_editable;
    use_effect_with((view.revision, kind), move |_| {
        _ = node.cast().and_then(|field| catch_up(&field, kind))
    });
    let node = strip.clone();
    use_effect_with(view.tokens.clone(), move |_| {
        if let Some(strip) = node.cast::<Element>() {
            strip.set_scroll_left(0);
        }
    });
    let under = use_node_ref();
    let pair = (field.clone(), under.clone());
    use_effect_with(view.marked.clone(), move |_| scroll_together(&pair.0, &pair.1));
    let pair = (field.clone(), under.clone());
    let onscroll = move |_| scroll_together(&pair.0, &pair.1);
    // A press on a button must not take the focus, or the keyboard would close.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    // Within the tap itself, since a phone opens its keyboard for no later focus.
    let node = field.clone();
    let onclick = move |_| _ = node.cast().and_then(|field| catch_up(&field, kind));
    let palette = html! {
        <div class="palette" dir="ltr" role="group" aria-label={t!("ns-palette")} {onmousedown}>
            { buttons("token bracket", &view.brackets) }
            <div class="tokens" ref={strip}>{ buttons("token", &view.tokens) }</div>
        </div>
    };
    let hint = view
        .hint
        .iter()
        .flat_map(|hint| [text("code", "", &hint.label), text("span", "", &hint.value)]);
    html! {
        <div class={if view.kind == CodeField::Source { "code source" } else { "code tried" }} {onclick}>
            { maybe(is_editable.then_some(palette)) }
            <div class="code-text">
                { underlay(view, under) }
                <textarea
                    ref={field}
                    dir="ltr"
                    aria-label={view.label.clone()}
                    readonly={!is_editable}
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    autocorrect="off"
                    oninput={on_input(kind)}
                    onkeyup={on_caret(kind)}
                    onclick={on_caret(kind)}
                    onselectionchange={on_caret(kind)}
                    onkeydown={on_key(kind)}
                    {onscroll}
                />
            </div>
            { maybe(is_editable.then(|| group("p", "code-hint", hint))) }
            { maybe(view.verdict.as_ref().map(|(words, is_fault)| verdict("code-verdict", words, *is_fault))) }
            { maybe(view.marked.clone().map(|marked| excerpt(&Excerpt::around(&view.text, marked)))) }
            <div class="code-tools" {onmousedown}>
                { maybe(is_editable.then(|| text("span", "", &view.caret_words))) }
                { buttons("button", &view.tools) }
            </div>
        </div>
    }
}
