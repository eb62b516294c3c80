//! The account and backups, as the page sees them. The store worker does the work.

mod form;
pub mod persistence;
mod schedule;

use throughline_protocol::account::{BackupFault, Command, Details, Outcome, Trouble};
use throughline_protocol::api::RecoveryCodes;
use throughline_protocol::limits::MAX_BACKUP_BYTES;
use throughline_protocol::store::Request;

use crate::message::Step;
use crate::navigation::Navigation;
use crate::{Effect, Sheet};
pub use form::{Blank, Form};
pub(crate) use schedule::Schedule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Form),
    /// The form's blanks as they were filled in, in order.
    Submit(Form, Vec<String>),
    NewLink,
    SyncNow,
    Download,
    ExportBackup,
    ChooseBackup,
    /// `url` is an object URL.
    ImportBackup {
        name: String,
        size: u64,
        url: String,
    },
    ShowCodes,
    SaveCodes,
}

#[derive(Default)]
pub(crate) struct Account {
    pub schedule: Schedule,
    /// Whether a command is under way. Only one runs at a time.
    pub is_busy: bool,
    /// How the last command ended.
    pub result: Option<Result<Outcome, Trouble>>,
    /// The latest that this page has made. They can be shown again for as long as it lasts, and are stored nowhere.
    pub recovery_codes: Option<RecoveryCodes>,
    pub details: Option<Details>,
    pub file_name: String,
    pub persistence: persistence::Persistence,
}

impl Account {
    /// `rows` are what a sign-out puts away.
    pub fn act(&mut self, action: Action, rows: Vec<(String, String)>, navigation: &mut Navigation, step: &mut Step) {
        let command = match action {
            Action::Open(form) => {
                self.result = None;
                return navigation.open_sheet(Sheet::Form(form), step);
            }
            Action::Submit(form, values) => form.command(values, rows),
            Action::NewLink => Command::NewLink,
            Action::SyncNow => return self.schedule.want_now(),
            Action::Download => Command::Download,
            Action::ExportBackup => Command::ExportBackup,
            Action::ChooseBackup => return step.ask(Effect::ChooseFile),
            Action::ImportBackup { name, size, url } => {
                self.file_name = name;
                if size > MAX_BACKUP_BYTES as u64 {
                    return self.hear(Err(Trouble::Backup(BackupFault::TooLarge)), navigation, step);
                }
                Command::ImportBackup { url }
            }
            Action::ShowCodes => {
                self.result = self.recovery_codes.clone().map(|codes| Ok(Outcome::Codes(codes)));
                return navigation.open_sheet(Sheet::Result, step);
            }
            Action::SaveCodes => {
                if let Some(codes) = &self.recovery_codes {
                    let heading = crate::t!("codes-file-heading", name = &codes.name);
                    offer_file(
                        step,
                        "recovery-codes",
                        "txt",
                        format!("{heading}\n\n{}\n", codes.codes.join("\n")),
                    );
                }
                return;
            }
        };
        if !std::mem::replace(&mut self.is_busy, true) {
            self.result = None;
            step.ask(Effect::Store(Request::Account(command)));
        }
    }

    pub fn hear(&mut self, result: Result<Outcome, Trouble>, navigation: &mut Navigation, step: &mut Step) {
        self.is_busy = false;
        self.schedule.after_command();
        let is_in_form = matches!(navigation.place.sheet, Some(Sheet::Form(_)));
        match result {
            Ok(Outcome::Backup(text)) => return offer_file(step, "backup", "json", text),
            Ok(Outcome::Download(text)) => return offer_file(step, "data", "json", text),
            Ok(Outcome::DeviceSignedOut) if is_in_form => navigation.close_sheet(step),
            Err(Trouble::Unsynced(changes)) => navigation.open_sheet(Sheet::Form(Form::Discard(changes)), step),
            // The form stays open, with what was typed and the reason.
            Err(_) if is_in_form => {}
            _ => navigation.open_sheet(Sheet::Result, step),
        }
        match &result {
            Ok(Outcome::Codes(codes)) => self.recovery_codes = Some(codes.clone()),
            Ok(Outcome::SignedOut | Outcome::KeptAsGuest | Outcome::Deleted | Outcome::Merged { .. }) => {
                self.details = None;
                self.recovery_codes = None;
            }
            _ => {}
        }
        self.result = Some(result).filter(|result| !matches!(result, Err(Trouble::Unsynced(_))));
    }
}

fn offer_file(step: &mut Step, kind: &str, ending: &str, text: String) {
    step.ask(Effect::SaveFile {
        name: format!("throughline-{kind}-{}.{ending}", step.now.date),
        text,
    });
}
