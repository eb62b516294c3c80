use throughline_app::t;
use throughline_app::view::{AccountView, DeviceView, Section, SyncStatus};
use yew::prelude::*;

use crate::browser::time;
use crate::parts::button::{button, buttons};
use crate::parts::card::loading;
use crate::parts::{group, heading, icon, maybe, text};

pub fn account(view: &AccountView) -> Html {
    if view.is_loading {
        return group("div", "page narrow", [heading(&t!("account-title")), loading()]);
    }
    let SyncStatus {
        state,
        button: status,
        percent,
    } = &view.status;
    let section = |section: &Section| {
        group(
            "section",
            "",
            [
                text("h2", "section-title", &section.title),
                group("div", "panel", [buttons("row-button", &section.rows)]),
            ],
        )
    };
    html! {
        <div class="page narrow">
            { heading(&t!("account-title")) }
            <section class="account-card">
                <h2 dir="auto">{ &view.heading }</h2>
                <p class="sync-status" role="status" data-sync={*state}>{ maybe(status.icon.map(icon)) }{ &status.label }</p>
                if let Some(percent) = percent {
                    <progress max="100" value={percent.to_string()} aria-label={status.label.clone()} />
                }
                { text("p", "card-text", &view.explanation) }
                { group("div", "sheet-buttons", [buttons("button", &view.main_actions)]) }
            </section>
            { view.sections.iter().map(section).collect::<Html>() }
            // Last, since it arrives late and must move no button.
            if !view.devices.is_empty() {
                <section>
                    { text("h2", "section-title", t!("account-devices")) }
                    { group("ul", "panel devices", view.devices.iter().map(device)) }
                </section>
            }
        </div>
    }
}

fn device(view: &DeviceView) -> Html {
    let seen = view.seen_at.map_or_else(
        || t!("device-this"),
        |wall| t!("device-seen", time = time::written(wall)),
    );
    let sign_out = maybe(view.sign_out.as_ref().map(|sign_out| button("text-link", sign_out)));
    group(
        "li",
        "field",
        [
            text("bdi", "field-label", &view.label),
            group("span", "", [sign_out]),
            text("span", "field-hint", seen),
        ],
    )
}

/// The small status that leads to the account screen.
pub fn sync_chip(status: &SyncStatus) -> Html {
    html! { <span class="sync-chip" data-sync={status.state}>{ button("sync-status", &status.button) }</span> }
}
