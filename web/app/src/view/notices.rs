//! Messages that float over any screen.

use throughline_protocol::store::Failure;

use super::{Button, Tone, online, solo};
use crate::{App, IS_WHOLE, Icon, Input, Notice, t};

#[derive(Clone, Debug, PartialEq)]
pub struct NoticeView {
    pub icon: Icon,
    pub text: String,
    pub action: Option<Button>,
    pub dismiss: Button,
}

pub(super) fn view(app: &App, is_timed: bool) -> Vec<NoticeView> {
    let cannot_save = app.saving.failure.map(|failure| match failure {
        Failure::Full => t!("notice-storage-full"),
        _ if app.store_health.has_given_up() => t!("notice-storage-stopped"),
        Failure::Blocked | Failure::Overtaken => t!("notice-storage-blocked"),
    });
    let is_in_game = is_timed
        || app
            .controller
            .as_ref()
            .is_some_and(|controller| controller.session.is_under_way())
        || (IS_WHOLE && app.online.table.as_ref().is_some_and(|table| table.is_live()));
    let texts = [
        (Notice::CannotSave, cannot_save),
        (
            Notice::Damage,
            app.saving
                .untold_damage()
                .map(|count| t!("notice-damage", count = count)),
        ),
        (Notice::Language, app.speech.has_failed.then(|| t!("notice-language"))),
        (
            Notice::Copied,
            app.copied.map(|(is_copied, _)| {
                t!(if is_copied {
                    "notice-copied"
                } else {
                    "notice-not-shared"
                })
            }),
        ),
        (Notice::Honours, solo::honours_notice(app)),
        (
            Notice::Update,
            (app.has_update && !is_in_game).then(|| t!("notice-update")),
        ),
    ];
    let shown = texts.into_iter().filter(|(notice, _)| !app.dismissed.contains(notice));
    shown
        .filter_map(|(notice, text)| {
            let action = match notice {
                Notice::Update => Some(("action-update", Input::AcceptUpdate)),
                Notice::CannotSave => Some(("action-retry", Input::SaveAgain)),
                _ => None,
            };
            Some(NoticeView {
                icon: match notice {
                    Notice::Update => Icon::Update,
                    Notice::Honours => Icon::Trophy,
                    Notice::Copied if app.copied.is_some_and(|(is_copied, _)| is_copied) => Icon::Copy,
                    _ => Icon::Warning,
                },
                text: text?,
                action: action.map(|(id, input)| Button::new(t!(id), input).tone(Tone::Primary)),
                dismiss: Button::new(t!("action-dismiss"), Input::Dismiss(notice)).icon(Icon::Close),
            })
        })
        .chain(IS_WHOLE.then(|| online::toast(app)).flatten())
        .collect()
}
