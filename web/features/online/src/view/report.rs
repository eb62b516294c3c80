//! Reporting a player.

use throughline_core::ui::{Block, Button, Control, Field, Tone};
use throughline_core::{Input, t};
use throughline_protocol::api;
use throughline_protocol::social::{PlayerRef, Relationship, ReportReason};

use super::blocks::entry;
use super::forms::choice;
use super::{EntryView, ViewContext, friends, name_of, sheets};
use crate::{Address, EntryKind};

pub(crate) fn title(cx: &ViewContext) -> String {
    match cx.screen.player(&cx.screen.address.whom()) {
        Some(player) => t!("report-whom", name = name_of(Some(&player))),
        None => t!("report"),
    }
}

pub(crate) fn is_sent(cx: &ViewContext) -> bool {
    let answers = &cx.online.answers;
    answers.has_asked::<api::Report>()
        && !answers.is_waiting_for::<api::Report>()
        && answers.error_with::<api::Report>().is_none()
}

/// A report keeps nobody away, so a block is offered after it.
pub(crate) fn block_offer(cx: &ViewContext, whom: &PlayerRef) -> Option<Button> {
    let is_blocked = cx
        .screen
        .player(whom)
        .is_some_and(|player| friends::tie_to(cx, &player.tag) == Relationship::Blocked);
    (!is_blocked).then(|| sheets::block(whom))
}

pub(crate) fn form(cx: &ViewContext, address: &Address) -> Vec<Block> {
    let answers = &cx.online.answers;
    let chosen = address.complaint();
    let is_waiting = answers.is_waiting_for::<api::Report>();
    if is_sent(cx) {
        let done = Button::new(t!("action-done"), Input::Leave).tone(Tone::Primary);
        return vec![
            Block::Status(t!("report-sent"), None),
            Block::Text(t!("report-sent-text")),
            Block::Buttons(block_offer(cx, &address.whom()).into_iter().chain([done]).collect()),
        ];
    }
    let complaints = ReportReason::ALL.map(|own| {
        choice(
            t!(&format!("complaint-{}", own.word())),
            Address {
                choice: own.word().to_owned(),
                ..address.clone()
            },
            Some(own) == chosen,
        )
    });
    let label = t!("report-details");
    let submit = t!("report-send");
    let can_submit = chosen.is_some() && !is_waiting;
    vec![
        Block::Fields(vec![Field::new(t!("report-why"), Control::Chips(complaints.into()))]),
        entry(EntryView {
            kind: EntryKind::Report,
            label,
            submit,
            can_submit,
            error: None,
        }),
        Block::Text(t!("report-help")),
    ]
}
