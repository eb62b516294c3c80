//! What several screens say of the account and the device.

use serde::{Deserialize, Serialize};
use throughline_protocol::account::{ClientError, Membership};

use super::{Button, Paragraph, SheetView, Tone};
use crate::{Context, Effect, Icon, Input, Install, Route, t};

#[derive(Clone, Debug, PartialEq)]
pub struct SyncStatus {
    /// `saved`, `syncing`, `synced` or `problem`.
    pub state: &'static str,
    pub button: Button,
    /// From 0 to 100, during a long sync.
    pub percent: Option<u64>,
}

pub fn sync_status(cx: &Context) -> SyncStatus {
    let schedule = &cx.account.schedule;
    let percent = schedule
        .progress
        .map(|(done, left)| done * 100 / done.saturating_add(left).max(1));
    let is_behind = cx.store.overview.as_ref().is_some_and(|overview| overview.unsynced > 0);
    let (state, icon, id) = match (cx.store.membership(), schedule.error) {
        _ if cx.store.failure.is_some() => ("problem", Icon::Warning, "status-cannot-save"),
        _ if percent.is_some() => ("syncing", Icon::Sync, "status-progress"),
        (None, _) => ("saved", Icon::Device, "status-saved"),
        (
            Some(Membership {
                is_signed_in: false, ..
            }),
            _,
        ) => ("problem", Icon::Warning, "status-signed-out"),
        (
            Some(Membership {
                is_left_behind: true, ..
            }),
            _,
        ) => ("problem", Icon::Warning, "status-left-behind"),
        _ if schedule.is_paced() => ("syncing", Icon::Sync, "status-syncing"),
        (_, Some(ClientError::Offline)) => ("saved", Icon::Offline, "status-offline"),
        (_, Some(_)) => ("problem", Icon::Warning, "status-problem"),
        _ if schedule.is_syncing() || is_behind || !schedule.is_confirmed() => {
            ("syncing", Icon::Sync, "status-syncing")
        }
        _ => ("synced", Icon::Synced, "status-synced"),
    };
    let label = t!(id, percent = percent.unwrap_or_default());
    SyncStatus {
        state,
        percent,
        button: Button::new(label, Input::Go(Route::account())).icon(icon),
    }
}

/// The row that leads to the account screen.
pub fn account_row() -> Button {
    Button::new(t!("account-title"), Input::Go(Route::account()))
        .icon(Icon::Synced)
        .detail(t!("account-entrance"))
}

#[derive(Clone, Debug, PartialEq)]
pub struct InstallCard {
    pub title: String,
    pub text: String,
    pub button: Button,
}

pub fn install_card(cx: &Context) -> Option<InstallCard> {
    let label = match cx.device.install {
        Install::No => return None,
        Install::ByPrompt => t!("install-action"),
        Install::ByShareMenu => t!("install-how"),
    };
    let button = Button::new(label, Input::AskToInstall)
        .icon(Icon::Install)
        .tone(Tone::Primary);
    Some(InstallCard {
        title: t!("install-title"),
        text: t!("install-text"),
        button,
    })
}

#[derive(PartialEq, Serialize, Deserialize)]
enum InstallSheet {
    InstallGuide,
}

/// Shows the browser's own prompt or, where it has none, the steps.
pub fn ask_to_install(cx: &mut Context) {
    if cx.device.install == Install::ByPrompt {
        cx.step.emit(Effect::PromptInstall);
    } else {
        cx.open_sheet(InstallSheet::InstallGuide);
    }
}

/// If that is the sheet that is open.
pub fn install_guide(cx: &Context) -> Option<SheetView> {
    let InstallSheet::InstallGuide = cx.navigation.sheet()?;
    let steps = [
        (Icon::Share, "install-step-share"),
        (Icon::Add, "install-step-add"),
        (Icon::Warning, "install-step-note"),
    ];
    let paragraphs = steps.map(|(icon, id)| Paragraph {
        icon: Some(icon),
        heading: None,
        text: t!(id),
    });
    Some(SheetView::explanation(t!("install-title"), paragraphs.into()))
}
