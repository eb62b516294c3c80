//! The account screen, and the small status that leads to it.

use throughline_protocol::account::{Membership, Trouble};
use throughline_protocol::api::Device;

use super::{Button, Tone};
use crate::account::{Action, Form, persistence};
use crate::{App, Icon, Input, Route, t, text};

#[derive(Clone, Debug, PartialEq)]
pub struct SyncStatus {
    /// `saved`, `syncing`, `synced` or `problem`.
    pub state: &'static str,
    pub button: Button,
    /// From 0 to 100, during a long sync.
    pub percent: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AccountView {
    /// Until the store has answered, it is not known whose device this is.
    pub is_loading: bool,
    pub heading: String,
    pub status: SyncStatus,
    pub explanation: String,
    pub main_actions: Vec<Button>,
    pub devices: Vec<DeviceView>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DeviceView {
    pub label: String,
    /// `None` for this device.
    pub seen_at: Option<u64>,
    pub sign_out: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: String,
    pub rows: Vec<Button>,
}

pub(super) fn status(app: &App) -> SyncStatus {
    let schedule = &app.account.schedule;
    let percent = schedule
        .progress
        .map(|(done, left)| done * 100 / done.saturating_add(left).max(1));
    let is_behind = app
        .saving
        .overview
        .as_ref()
        .is_some_and(|overview| overview.unsynced > 0);
    let (state, icon, id) = match (app.membership(), schedule.trouble) {
        _ if app.saving.failure.is_some() => ("problem", Icon::Warning, "status-cannot-save"),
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
        (_, Some(Trouble::Offline)) => ("saved", Icon::Offline, "status-offline"),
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
        button: Button::new(label, Input::Go(Route::Account { link: None })).icon(icon),
    }
}

/// The row that leads here from other screens.
pub(super) fn entrance() -> Button {
    Button::new(t!("account-title"), Input::Go(Route::Account { link: None }))
        .icon(Icon::Synced)
        .detail(t!("account-entrance"))
}

pub(super) fn view(app: &App) -> AccountView {
    let account = &app.account;
    let is_ready = !account.is_busy && app.saving.overview.is_some();
    let act = |id, icon, action| Button::new(t!(id), Input::Account(action)).icon(icon).enabled(is_ready);
    let open = |id, icon, form| act(id, icon, Action::Open(form));
    let name = app.membership().and_then(|membership| membership.name.as_deref());
    let is_signed_in = app.membership().is_some_and(|membership| membership.is_signed_in);
    let details = account
        .details
        .as_ref()
        .and_then(|details| details.as_ref().ok())
        .filter(|_| is_signed_in);

    let link = act("account-link", Icon::Link, Action::NewLink).detail(t!("account-link-detail"));
    let use_link = open("form-use-link", Icon::Key, Form::UseLink).detail(t!("account-use-link-detail"));
    let sign_in = open("form-sign-in", Icon::SignIn, Form::SignIn);
    let register = open("form-register", Icon::Profile, Form::Register).tone(Tone::Primary);
    let download = act("account-download", Icon::Install, Action::Download);
    let delete = |form| open("form-delete", Icon::Discard, form).tone(Tone::Danger);
    let export = act("backup-export", Icon::Install, Action::ExportBackup);
    // However a device has lost its account, it has the same three ways on.
    let ways_on = vec![
        sign_in.clone().tone(Tone::Primary),
        open("account-keep", Icon::Device, Form::KeepAsGuest),
        export.clone(),
    ];
    let start_again = register.clone().tone(Tone::Plain).detail(t!("form-register-text"));
    let is_left_behind = app.membership().is_some_and(|membership| membership.is_left_behind);
    let (explanation, main_actions, linking, managing) = match (name, is_signed_in) {
        _ if app.membership().is_none() => (
            "account-guest-text",
            vec![register, sign_in],
            vec![link, use_link],
            Vec::new(),
        ),
        (None, false) => (
            "account-unlinked-text",
            ways_on,
            vec![link, use_link],
            vec![start_again],
        ),
        (None, true) if is_left_behind => {
            let managing = vec![start_again, download, delete(Form::DeleteUnnamed)];
            ("account-left-behind-text", ways_on, vec![link, use_link], managing)
        }
        (None, true) => {
            let stop = open("account-stop", Icon::SignOut, Form::KeepAsGuest);
            let managing = vec![download, stop, delete(Form::DeleteUnnamed)];
            (
                "account-unnamed-text",
                vec![register, sign_in],
                vec![link, use_link],
                managing,
            )
        }
        (Some(_), false) => {
            let remove = open("account-remove", Icon::SignOut, Form::SignOut).tone(Tone::Danger);
            (
                "account-signed-out-text",
                ways_on,
                vec![use_link],
                vec![start_again, remove],
            )
        }
        (Some(_), true) => {
            let codes = open("form-renew-codes", Icon::Key, Form::RenewCodes);
            let managing = vec![
                open("form-change-password", Icon::Lock, Form::ChangePassword),
                Button {
                    detail: details.map(|own| t!("account-codes-left", count = own.recovery_codes_left)),
                    ..codes
                },
                download,
                open("form-sign-out", Icon::SignOut, Form::SignOut),
                delete(Form::Delete),
            ];
            let mut main_actions = vec![act("account-sync-now", Icon::Sync, Action::SyncNow)];
            if account.recovery_codes.is_some() {
                main_actions.push(act("account-show-codes", Icon::Key, Action::ShowCodes));
            }
            ("account-named-text", main_actions, vec![link], managing)
        }
    };
    let backups = vec![
        export.detail(t!("backup-export-detail")),
        act("backup-import", Icon::Import, Action::ChooseBackup).detail(t!("backup-import-detail")),
        persistence(app),
    ];
    let sections = [
        ("account-linking", linking),
        ("account-managing", managing),
        ("backup-title", backups),
    ];
    let device = |device: &Device| DeviceView {
        label: if device.label.is_empty() {
            t!("device-unknown")
        } else {
            device.label.clone()
        },
        seen_at: (!device.is_this).then_some(device.seen_at),
        sign_out: (!device.is_this).then(|| Button {
            icon: None,
            ..open("form-sign-out", Icon::SignOut, Form::SignOutDevice(device.id.clone()))
        }),
    };
    let trouble = account.schedule.trouble.filter(|_| is_signed_in);
    AccountView {
        is_loading: app.saving.overview.is_none() && app.saving.failure.is_none(),
        heading: name.map_or_else(|| t!("account-guest"), str::to_owned),
        status: status(app),
        explanation: match trouble {
            Some(_) if account.schedule.is_paced() => t!("account-paced-text"),
            Some(trouble) => t!("account-will-retry", trouble = text::trouble(trouble)),
            None => t!(explanation),
        },
        main_actions,
        devices: details
            .iter()
            .flat_map(|details| &details.devices)
            .map(device)
            .collect(),
        sections: sections
            .into_iter()
            .filter(|(_, rows)| !rows.is_empty())
            .map(|(id, rows)| Section { title: t!(id), rows })
            .collect(),
    }
}

fn persistence(app: &App) -> Button {
    let (label, detail) = match (
        app.account.persistence.is_granted,
        app.account.persistence.was_refused(),
    ) {
        (Some(true), _) => ("persist-on", "persist-on-detail"),
        (_, true) => ("persist-ask", "persist-refused-detail"),
        (_, false) => ("persist-ask", "persist-ask-detail"),
    };
    Button::new(t!(label), Input::Persistence(persistence::Action::Ask))
        .icon(Icon::Shield)
        .detail(t!(detail))
}
