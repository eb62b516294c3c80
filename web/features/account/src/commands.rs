//! Commands about the account, and what came of the last.

use throughline_core::{Context, Effect, Input, Recipient, Step, t};
use throughline_protocol::account::{BackupError, ClientError, Command, Details, Outcome};
use throughline_protocol::api::RecoveryCodes;
use throughline_protocol::limits::MAX_BACKUP_BYTES;
use throughline_protocol::store::Request;

use crate::{AccountSheet, Form};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Form),
    /// The form's fields as they were filled in, in order.
    Submit(Form, Vec<String>),
    NewLink,
    SyncNow,
    Download,
    ExportBackup,
    ChooseBackup,
    ShowCodes,
    SaveCodes,
    AskToPersist,
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Feature("account"), action)
    }
}

#[derive(Default)]
pub(crate) struct Commands {
    /// How the last one ended.
    pub result: Option<Result<Outcome, ClientError>>,
    /// The latest that this page has made. They can be shown again for as long as it lasts, and are stored nowhere.
    pub recovery_codes: Option<RecoveryCodes>,
    pub details: Option<Details>,
    /// Of the backup that was last chosen.
    pub file_name: String,
    /// One that was scanned.
    pub link_code: Option<String>,
}

impl Commands {
    pub fn act(&mut self, action: Action, cx: &mut Context) {
        // What a killed tab left unsaved belongs to this account, not to the next one.
        cx.store.send_unsaved(&mut cx.step);
        match action {
            Action::Open(form) => {
                self.result = None;
                cx.open_sheet(AccountSheet::Form(form));
            }
            Action::Submit(form, values) => self.run(form.command(values, cx.store.personal_rows()), cx),
            Action::NewLink => self.run(Command::NewLink, cx),
            Action::SyncNow => cx.account.schedule.want_now(),
            Action::Download => self.run(Command::Download, cx),
            Action::ExportBackup => self.run(Command::ExportBackup, cx),
            Action::ChooseBackup => cx.step.emit(Effect::ChooseBackup),
            Action::ShowCodes => {
                self.result = self.recovery_codes.clone().map(|codes| Ok(Outcome::Codes(codes)));
                cx.open_sheet(AccountSheet::Result);
            }
            Action::SaveCodes => {
                if let Some(codes) = &self.recovery_codes {
                    let heading = t!("codes-file-heading", name = &codes.name);
                    offer_file(
                        &mut cx.step,
                        "recovery-codes",
                        "txt",
                        format!("{heading}\n\n{}\n", codes.codes.join("\n")),
                    );
                }
            }
            Action::AskToPersist => cx.account.persistence.ask_unless_granted(&mut cx.step),
        }
    }

    pub fn import_backup(&mut self, name: &str, size: u64, url: &str, cx: &mut Context) {
        self.file_name = name.to_owned();
        if size > MAX_BACKUP_BYTES as u64 {
            self.finish(Err(ClientError::Backup(BackupError::TooLarge)), cx);
        } else {
            self.run(Command::ImportBackup { url: url.to_owned() }, cx);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if !cx.account.is_busy {
            cx.account.is_busy = true;
            self.result = None;
            cx.step.emit(Effect::Store(Request::Account(command)));
        }
    }

    pub fn finish(&mut self, result: Result<Outcome, ClientError>, cx: &mut Context) {
        cx.account.is_busy = false;
        cx.account.schedule.after_command();
        let is_in_form = matches!(cx.navigation.sheet(), Some(AccountSheet::Form(_)));
        match result {
            Ok(Outcome::Backup(text)) => return offer_file(&mut cx.step, "backup", "json", text),
            Ok(Outcome::Download(text)) => return offer_file(&mut cx.step, "data", "json", text),
            Err(ClientError::Unsynced(changes)) => {
                self.result = None;
                return cx.open_sheet(AccountSheet::Form(Form::Discard(changes)));
            }
            Ok(Outcome::DeviceSignedOut) if is_in_form => cx.close_sheet(),
            // The form stays open, with what was typed and the reason.
            Err(_) if is_in_form => {}
            _ => cx.open_sheet(AccountSheet::Result),
        }
        match &result {
            Ok(Outcome::Codes(codes)) => self.recovery_codes = Some(codes.clone()),
            Ok(Outcome::SignedOut | Outcome::KeptAsGuest | Outcome::Deleted | Outcome::Merged { .. }) => {
                self.details = None;
                self.recovery_codes = None;
            }
            _ => {}
        }
        self.result = Some(result);
    }
}

fn offer_file(step: &mut Step, kind: &str, ending: &str, text: String) {
    step.emit(Effect::SaveFile {
        name: format!("throughline-{kind}-{}.{ending}", step.now.date),
        bytes: text.into(),
    });
}
