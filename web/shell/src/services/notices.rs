//! The shell's messages, which show on any screen.

use throughline_core::ui::{Button, NoticeView, Tone};
use throughline_core::{Activity, Context, Icon, Input, Step, t};
use throughline_protocol::store::StorageError;

use crate::event::{Notice, ShellAction};
use crate::services::locale::Locale;
use crate::services::rewards::Rewards;
use crate::services::store_health::StoreHealth;

const COPIED_MS: u64 = 4_000;

#[derive(Default)]
pub(crate) struct Notices {
    pub rewards: Rewards,
    /// Whether the last thing shared was copied or refused, and until when that is shown.
    copied: Option<(bool, u64)>,
    dismissed: Vec<Notice>,
}

impl Notices {
    pub fn show_copied(&mut self, is_copied: bool, step: &Step) {
        self.copied = Some((is_copied, step.now.steady + COPIED_MS));
    }

    pub fn dismiss(&mut self, notice: Notice, cx: &mut Context) {
        match notice {
            Notice::Copied => self.copied = None,
            Notice::Damage => cx.store.acknowledge_damage(&mut cx.step),
            Notice::Rewards => self.rewards.dismiss(),
            Notice::CannotSave | Notice::Language | Notice::Update => self.dismissed.push(notice),
        }
    }

    pub fn allow_again(&mut self, notice: Notice) {
        self.dismissed.retain(|&dismissed| dismissed != notice);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        match self.copied {
            Some((_, until)) if cx.step.now.steady < until => cx.step.wake_at(until),
            _ => self.copied = None,
        }
        self.rewards.tick(cx);
    }

    pub fn views(&self, activity: Activity, health: &StoreHealth, locale: &Locale, cx: &Context) -> Vec<NoticeView> {
        let mut views = Vec::new();
        let mut show = |notice: Notice, icon: Icon, text: String, action: Option<(&str, Input)>| {
            if !self.dismissed.contains(&notice) {
                let action = action.map(|(id, input)| Button::new(t!(id), input).tone(Tone::Primary));
                let dismiss =
                    Button::new(t!("action-dismiss"), Input::from(ShellAction::Dismiss(notice))).icon(Icon::Close);
                views.push(NoticeView {
                    icon,
                    text,
                    action,
                    dismiss,
                });
            }
        };
        if let Some(failure) = cx.store.failure {
            let text = match failure {
                StorageError::Full => t!("notice-storage-full"),
                _ if health.has_given_up() => t!("notice-storage-stopped"),
                StorageError::Blocked | StorageError::Overtaken => t!("notice-storage-blocked"),
            };
            show(
                Notice::CannotSave,
                Icon::Warning,
                text,
                Some(("action-retry", ShellAction::SaveAgain.into())),
            );
        }
        if let Some(count) = cx.store.untold_damage() {
            show(Notice::Damage, Icon::Warning, t!("notice-damage", count = count), None);
        }
        if locale.has_failed {
            show(Notice::Language, Icon::Warning, t!("notice-language"), None);
        }
        match self.copied {
            Some((true, _)) => show(Notice::Copied, Icon::Copy, t!("notice-copied"), None),
            Some((false, _)) => show(Notice::Copied, Icon::Warning, t!("notice-not-shared"), None),
            None => {}
        }
        if let Some(text) = self.rewards.announcement(cx) {
            show(Notice::Rewards, Icon::Trophy, text, None);
        }
        if cx.device.has_update && activity == Activity::Idle {
            show(
                Notice::Update,
                Icon::Update,
                t!("notice-update"),
                Some(("action-update", Input::AcceptUpdate)),
            );
        }
        views
    }
}
