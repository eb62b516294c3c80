//! The account's forms, and the sheets that say what came of them.

use throughline_protocol::account::{Outcome, Trouble};
use throughline_protocol::api::Refusal;
use throughline_protocol::limits::{LINK_CODE_MINUTES, NAME_CHARS, PASSWORD_CHARS};

use super::{Button, Passage, SheetView, Tone};
use crate::account::{Action, Blank, Form};
use crate::{App, Icon, Input, Route, t, text};

#[derive(Clone, Debug, PartialEq)]
pub struct FormView {
    pub form: Form,
    pub blanks: Vec<BlankView>,
    pub error: Option<String>,
    /// While it is disabled, the form is being sent.
    pub submit: Button,
    pub other_way: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlankView {
    pub label: String,
    pub hint: Option<String>,
    /// The HTML input's `type` and `autocomplete`.
    pub kind: (&'static str, &'static str),
    pub initial: String,
}

/// Secrets to copy down.
#[derive(Clone, Debug, PartialEq)]
pub struct CodesView {
    pub codes: Vec<String>,
    /// An SVG path, and the side of its square.
    pub qr: Option<(String, u32)>,
}

fn sheet(title: String, text: String, buttons: Vec<Button>) -> SheetView {
    SheetView {
        title,
        passages: vec![Passage {
            icon: None,
            heading: None,
            text,
        }],
        buttons,
        ..SheetView::default()
    }
}

pub(super) fn form(app: &App, form: &Form) -> SheetView {
    let name = app.membership().and_then(|membership| membership.name.clone());
    let (title, text, submit, tone) = match form {
        Form::Register => ("form-register", "form-register-text", "form-register", Tone::Primary),
        Form::SignIn => ("form-sign-in", "form-sign-in-text", "form-sign-in", Tone::Primary),
        Form::UseLink => ("form-use-link", "form-use-link-text", "form-link", Tone::Primary),
        Form::Recover => ("form-recover", "form-recover-text", "form-sign-in", Tone::Primary),
        Form::ChangePassword => (
            "form-change-password",
            "form-change-password-text",
            "form-save",
            Tone::Primary,
        ),
        Form::RenewCodes => (
            "form-renew-codes",
            "form-renew-codes-text",
            "form-make-codes",
            Tone::Primary,
        ),
        Form::SignOutDevice(_) => (
            "form-sign-out-device",
            "form-sign-out-device-text",
            "form-sign-out",
            Tone::Danger,
        ),
        Form::KeepAsGuest
            if app
                .membership()
                .is_some_and(|own| own.is_signed_in && !own.is_left_behind) =>
        {
            ("account-stop", "form-stop-text", "account-stop", Tone::Danger)
        }
        Form::KeepAsGuest => ("account-keep", "form-keep-text", "form-keep", Tone::Primary),
        Form::SignOut if app.membership().is_some_and(|membership| !membership.is_signed_in) => {
            ("account-remove", "form-remove-text", "form-remove", Tone::Danger)
        }
        Form::SignOut => ("form-sign-out", "form-sign-out-text", "form-sign-out", Tone::Danger),
        Form::Discard(_) => ("form-discard", "form-discard-text", "form-discard-submit", Tone::Danger),
        Form::Delete | Form::DeleteUnnamed => ("form-delete", "form-delete-text", "form-delete", Tone::Danger),
    };
    let link = if let Route::Account { link } = &app.navigation.route {
        link.clone()
    } else {
        None
    };
    let blank = |&blank: &Blank| {
        let limits = |id, range: std::ops::RangeInclusive<usize>| t!(id, min = *range.start(), max = *range.end());
        let (label, hint, kind, initial) = match blank {
            Blank::Name => {
                let hint = (*form == Form::Register).then(|| limits("blank-name-hint", NAME_CHARS));
                ("blank-name", hint, ("text", "username"), name.clone())
            }
            Blank::Password => ("blank-password", None, ("password", "current-password"), None),
            Blank::NewPassword => {
                let label = if *form == Form::Register {
                    "blank-password"
                } else {
                    "blank-new-password"
                };
                (
                    label,
                    Some(limits("blank-password-hint", PASSWORD_CHARS)),
                    ("password", "new-password"),
                    None,
                )
            }
            Blank::LinkCode => ("blank-link-code", None, ("text", "one-time-code"), link.clone()),
            Blank::RecoveryCode => ("blank-recovery-code", None, ("text", "one-time-code"), None),
        };
        BlankView {
            label: t!(label),
            hint,
            kind,
            initial: initial.unwrap_or_default(),
        }
    };
    let error = app
        .account
        .result
        .as_ref()
        .and_then(|result| result.as_ref().err())
        .map(|&trouble| match (trouble, form) {
            (Trouble::Refused(Refusal::WrongCredentials), Form::SignIn) => t!("trouble-wrong-sign-in"),
            (Trouble::Refused(Refusal::WrongCredentials), Form::UseLink) => t!("trouble-wrong-link"),
            (Trouble::Refused(Refusal::WrongCredentials), Form::Recover) => t!("trouble-wrong-recovery"),
            _ => text::trouble(trouble),
        });
    let is_busy = app.account.is_busy;
    let leaves_account = matches!(
        form,
        Form::SignIn | Form::UseLink | Form::Recover | Form::SignOut | Form::KeepAsGuest
    );
    let is_in_game = (leaves_account || matches!(form, Form::Delete | Form::DeleteUnnamed)) && app.is_playing_online();
    let label = match super::account::status(app) {
        status if is_busy && status.percent.is_some() => status.button.label,
        _ => t!(if is_busy { "form-working" } else { submit }),
    };
    let view = FormView {
        form: form.clone(),
        blanks: form.blanks().iter().map(blank).collect(),
        error: is_in_game.then(|| t!("online-in-game")).or(error),
        submit: Button::new(label, Input::Account(Action::Submit(form.clone(), Vec::new())))
            .tone(tone)
            .enabled(!is_busy && !is_in_game),
        other_way: match form {
            Form::SignIn => Some(Button::new(
                t!("form-forgot"),
                Input::Account(Action::Open(Form::Recover)),
            )),
            Form::Delete | Form::DeleteUnnamed | Form::Discard(_) => {
                Some(Button::new(t!("form-export-first"), Input::Account(Action::ExportBackup)).enabled(!is_busy))
            }
            _ => None,
        },
    };
    let changes = if let Form::Discard(changes) = form { *changes } else { 0 };
    let cancel = Button::new(t!("action-keep"), Input::CloseSheet).enabled(!is_busy);
    let mut sheet = SheetView {
        form: Some(view),
        ..sheet(t!(title), t!(text, count = changes), vec![cancel])
    };
    let is_rated = matches!(&app.account.details, Some(Ok(details)) if details.ratings > 0) || app.online.was_rated();
    if is_rated && name.is_none() && leaves_account {
        sheet.passages.push(Passage {
            icon: Some(Icon::Warning),
            heading: None,
            text: t!("online-rated-warning"),
        });
    }
    sheet
}

pub(super) fn result(app: &App) -> Option<SheetView> {
    let done = Button::new(t!("action-done"), Input::CloseSheet).tone(Tone::Primary);
    let plain = |title, text| sheet(t!(title), text, vec![done.clone()]);
    Some(match app.account.result.as_ref()? {
        Ok(Outcome::Merged {
            arrived,
            brought,
            is_complete,
        }) => {
            let id = if *is_complete {
                "merged-text"
            } else {
                "merged-partly-text"
            };
            plain("merged-title", t!(id, arrived = *arrived, brought = *brought))
        }
        Ok(Outcome::Codes(codes)) => {
            let save = Button::new(t!("codes-save"), Input::Account(Action::SaveCodes)).icon(Icon::Install);
            let view = sheet(t!("codes-title"), t!("codes-text"), vec![save, done]);
            SheetView {
                codes: Some(CodesView {
                    codes: codes.codes.clone(),
                    qr: None,
                }),
                needs_answer: true,
                ..view
            }
        }
        Ok(Outcome::Link { code, qr, qr_side }) => SheetView {
            codes: Some(CodesView {
                codes: vec![code.clone()],
                qr: Some((qr.clone(), *qr_side)),
            }),
            ..plain("account-link", t!("link-text", minutes = LINK_CODE_MINUTES))
        },
        Ok(Outcome::PasswordChanged) => plain("password-changed-title", t!("password-changed-text")),
        Ok(Outcome::SignedOut | Outcome::DeviceSignedOut) => plain("signed-out-title", t!("signed-out-text")),
        Ok(Outcome::KeptAsGuest) => plain("account-guest", t!("kept-text")),
        Ok(Outcome::Deleted) => plain("deleted-title", t!("deleted-text")),
        Ok(Outcome::Imported { arrived }) => plain("imported-title", t!("imported-text", arrived = *arrived)),
        Ok(Outcome::Backup(_) | Outcome::Download(_)) => return None,
        Err(trouble @ Trouble::Backup(_)) => {
            let file = text::isolated(&app.account.file_name);
            plain(
                "import-failed-title",
                t!("import-failed-text", file = file, trouble = text::trouble(*trouble)),
            )
        }
        Err(Trouble::Refused(Refusal::WrongCredentials)) => plain("trouble-title", t!("trouble-wrong-details")),
        Err(trouble) => plain("trouble-title", text::trouble(*trouble)),
    })
}
