//! The account screen as plain values.

use throughline_core::ui::{Button, SyncStatus, Tone, sync_status};
use throughline_core::{Context, Icon, Input, t, text};
use throughline_protocol::api::Device;

use crate::commands::Commands;
use crate::{Action, Form};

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

pub(crate) fn view(cx: &Context, commands: &Commands) -> AccountView {
    let account = &cx.account;
    let is_ready = !account.is_busy && cx.store.overview.is_some();
    let act = |id, icon, action: Action| Button::new(t!(id), Input::from(action)).icon(icon).enabled(is_ready);
    let open = |id, icon, form| act(id, icon, Action::Open(form));
    let name = cx.store.membership().and_then(|membership| membership.name.as_deref());
    let is_signed_in = cx.store.membership().is_some_and(|membership| membership.is_signed_in);
    let details = commands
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
    let is_left_behind = cx
        .store
        .membership()
        .is_some_and(|membership| membership.is_left_behind);
    let (explanation, main_actions, linking, managing) = match (name, is_signed_in) {
        _ if cx.store.membership().is_none() => (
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
            if commands.recovery_codes.is_some() {
                main_actions.push(act("account-show-codes", Icon::Key, Action::ShowCodes));
            }
            ("account-named-text", main_actions, vec![link], managing)
        }
    };
    let backups = vec![
        export.detail(t!("backup-export-detail")),
        act("backup-import", Icon::Import, Action::ChooseBackup).detail(t!("backup-import-detail")),
        persistence(cx),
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
    let error = account.schedule.error.filter(|_| is_signed_in);
    AccountView {
        is_loading: !cx.store.has_answered(),
        heading: name.map_or_else(|| t!("account-guest"), str::to_owned),
        status: sync_status(cx),
        explanation: match error {
            Some(_) if account.schedule.is_paced() => t!("account-paced-text"),
            Some(error) => t!("account-will-retry", error = text::client_error(error)),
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

fn persistence(cx: &Context) -> Button {
    let (label, detail) = match (cx.account.persistence.is_granted, cx.account.persistence.was_refused()) {
        (Some(true), _) => ("persist-on", "persist-on-detail"),
        (_, true) => ("persist-ask", "persist-refused-detail"),
        (_, false) => ("persist-ask", "persist-ask-detail"),
    };
    Button::new(t!(label), Input::from(Action::AskToPersist))
        .icon(Icon::Shield)
        .detail(t!(detail))
}
