//! The account's forms, and the sheets that say what came of them.

use throughline_core::ui::{Button, CodesView, Paragraph, SheetView, Tone, Widget, sync_status};
use throughline_core::{Context, Icon, Input, summary, t, text};
use throughline_protocol::account::{ClientError, Outcome};
use throughline_protocol::api::ApiError;
use throughline_protocol::ladder::Record;
use throughline_protocol::limits::{LINK_CODE_MINUTES, NAME_CHARS, PASSWORD_CHARS};

use crate::commands::Commands;
use crate::{Action, Form, FormField};

#[derive(Clone, Debug, PartialEq)]
pub struct FormView {
    pub form: Form,
    pub fields: Vec<FormFieldView>,
    pub error: Option<String>,
    /// While it is disabled, the form is being sent.
    pub submit: Button,
    pub other_way: Option<Button>,
    pub cancel: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FormFieldView {
    pub label: String,
    pub hint: Option<String>,
    /// The HTML input's `type` and `autocomplete`.
    pub kind: (&'static str, &'static str),
    pub initial: String,
}

fn sheet(title: String, text: String, buttons: Vec<Button>) -> SheetView {
    SheetView {
        title,
        paragraphs: vec![Paragraph::plain(text)],
        buttons,
        ..SheetView::default()
    }
}

pub(crate) fn form(cx: &Context, commands: &Commands, form: &Form) -> SheetView {
    let name = cx.store.membership().and_then(|membership| membership.name.clone());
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
            if cx
                .store
                .membership()
                .is_some_and(|own| own.is_signed_in && !own.is_left_behind) =>
        {
            ("account-stop", "form-stop-text", "account-stop", Tone::Danger)
        }
        Form::KeepAsGuest => ("account-keep", "form-keep-text", "form-keep", Tone::Primary),
        Form::SignOut if cx.store.membership().is_some_and(|membership| !membership.is_signed_in) => {
            ("account-remove", "form-remove-text", "form-remove", Tone::Danger)
        }
        Form::SignOut => ("form-sign-out", "form-sign-out-text", "form-sign-out", Tone::Danger),
        Form::Discard(_) => ("form-discard", "form-discard-text", "form-discard-submit", Tone::Danger),
        Form::Delete | Form::DeleteUnnamed => ("form-delete", "form-delete-text", "form-delete", Tone::Danger),
    };

    let field = |&field: &FormField| {
        let limits = |id, range: std::ops::RangeInclusive<usize>| t!(id, min = *range.start(), max = *range.end());
        let (label, hint, kind, initial) = match field {
            FormField::Name => {
                let hint = (*form == Form::Register).then(|| limits("blank-name-hint", NAME_CHARS));
                ("blank-name", hint, ("text", "username"), name.clone())
            }
            FormField::Password => ("blank-password", None, ("password", "current-password"), None),
            FormField::NewPassword => {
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
            FormField::LinkCode => (
                "blank-link-code",
                None,
                ("text", "one-time-code"),
                commands.link_code.clone(),
            ),
            FormField::RecoveryCode => ("blank-recovery-code", None, ("text", "one-time-code"), None),
        };
        FormFieldView {
            label: t!(label),
            hint,
            kind,
            initial: initial.unwrap_or_default(),
        }
    };
    let error = commands
        .result
        .as_ref()
        .and_then(|result| result.as_ref().err())
        .map(|&error| match (error, form) {
            (ClientError::Refused(ApiError::WrongCredentials), Form::SignIn) => t!("client-error-wrong-sign-in"),
            (ClientError::Refused(ApiError::WrongCredentials), Form::UseLink) => t!("client-error-wrong-link"),
            (ClientError::Refused(ApiError::WrongCredentials), Form::Recover) => t!("client-error-wrong-recovery"),
            _ => text::client_error(error),
        });
    let is_busy = cx.account.is_busy;
    let leaves_account = matches!(
        form,
        Form::SignIn | Form::UseLink | Form::Recover | Form::SignOut | Form::KeepAsGuest
    );
    let is_in_game =
        (leaves_account || matches!(form, Form::Delete | Form::DeleteUnnamed)) && summary::live_game(cx).is_some();
    let label = match sync_status(cx) {
        status if is_busy && status.percent.is_some() => status.button.label,
        _ => t!(if is_busy { "form-working" } else { submit }),
    };
    let view = FormView {
        form: form.clone(),
        cancel: Button::new(t!("action-keep"), Input::CloseSheet).enabled(!is_busy),
        fields: form.fields().iter().map(field).collect(),
        error: is_in_game.then(|| t!("online-in-game")).or(error),
        submit: Button::new(label, Input::from(Action::Submit(form.clone(), Vec::new())))
            .tone(tone)
            .enabled(!is_busy && !is_in_game),
        other_way: match form {
            Form::SignIn => Some(Button::new(t!("form-forgot"), Input::from(Action::Open(Form::Recover)))),
            Form::Delete | Form::DeleteUnnamed | Form::Discard(_) => {
                Some(Button::new(t!("form-export-first"), Input::from(Action::ExportBackup)).enabled(!is_busy))
            }
            _ => None,
        },
    };
    let changes = if let Form::Discard(changes) = form { *changes } else { 0 };

    let mut sheet = SheetView {
        form: Some(Widget::new(view)),
        ..sheet(t!(title), t!(text, count = changes), Vec::new())
    };
    let is_rated = matches!(&commands.details, Some(Ok(details)) if details.ratings > 0) || was_rated(cx);
    if is_rated && name.is_none() && leaves_account {
        sheet.paragraphs.push(Paragraph {
            icon: Some(Icon::Warning),
            heading: None,
            text: t!("online-rated-warning"),
        });
    }
    sheet
}

pub(crate) fn result(commands: &Commands) -> Option<SheetView> {
    let done = Button::new(t!("action-done"), Input::CloseSheet).tone(Tone::Primary);
    let plain = |title, text| sheet(t!(title), text, vec![done.clone()]);
    Some(match commands.result.as_ref()? {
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
            let save = Button::new(t!("codes-save"), Input::from(Action::SaveCodes)).icon(Icon::Install);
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
        Err(error @ ClientError::Backup(_)) => {
            let file = text::isolated(&commands.file_name);
            plain(
                "import-failed-title",
                t!("import-failed-text", file = file, error = text::client_error(*error)),
            )
        }
        Err(ClientError::Refused(ApiError::WrongCredentials)) => {
            plain("client-error-title", t!("client-error-wrong-details"))
        }
        Err(error) => plain("client-error-title", text::client_error(*error)),
    })
}

/// As last seen online.
fn was_rated(cx: &Context) -> bool {
    let record = cx.store.local.get_json::<Record>(summary::ONLINE_RECORD);
    record.is_some_and(|record| !record.standings.is_empty())
}
