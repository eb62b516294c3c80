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

pub(super) fn view(app: &App) -> Vec<NoticeView> {
    let cannot_save = app.saving.failure.map(|failure| match failure {
        Failure::Full => t!("notice-storage-full"),
        Failure::Blocked | Failure::Overtaken => t!("notice-storage-blocked"),
    });
    let is_between_games = !app.controller.as_ref().is_some_and(|controller| controller.session.is_under_way());
    let texts = [
        (Notice::CannotSave, cannot_save),
        (Notice::Damage, app.saving.untold_damage().map(|count| t!("notice-damage", count = count))),
        (Notice::Language, app.speech.has_failed.then(|| t!("notice-language"))),
        (
            Notice::Copied,
            app.copied.map(|(is_copied, _)| t!(if is_copied { "notice-copied" } else { "notice-not-shared" })),
        ),
        (Notice::Honours, IS_WHOLE.then(|| solo::honours_notice(app)).flatten()),
        (Notice::Update, (app.has_update && is_between_games).then(|| t!("notice-update"))),
    ];
    let shown = texts.into_iter().filter(|(notice, _)| !app.dismissed.contains(notice));
    shown
        .filter_map(|(notice, text)| {
            let is_update = notice == Notice::Update;
            Some(NoticeView {
                icon: match notice {
                    Notice::Update => Icon::Update,
                    Notice::Honours => Icon::Trophy,
                    Notice::Copied if app.copied.is_some_and(|(is_copied, _)| is_copied) => Icon::Copy,
                    _ => Icon::Warning,
                },
                text: text?,
                action: is_update.then(|| Button::new(t!("action-update"), Input::AcceptUpdate).tone(Tone::Primary)),
                dismiss: Button::new(t!("action-dismiss"), Input::Dismiss(notice)).icon(Icon::Close),
            })
        })
        .chain(IS_WHOLE.then(|| online::toast(app)).flatten())
        .collect()
}
