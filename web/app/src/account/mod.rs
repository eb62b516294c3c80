//! The account and backups, as the page sees them. The store worker does the work.

mod form;
mod schedule;

use throughline_protocol::account::{BackupFault, Command, Details, Outcome, Trouble};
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
    SaveCodes,
    AskToPersist,
    /// The browser's answer: whether it will keep the site's storage.
    Persists(bool),
}

#[derive(Default)]
pub(crate) struct Account {
    pub schedule: Schedule,
    /// Whether a command is under way. Only one runs at a time.
    pub is_busy: bool,
    /// How the last command ended. Codes live only here, so they do not outlast the page.
    pub result: Option<Result<Outcome, Trouble>>,
    pub details: Option<Details>,
    pub file_name: String,
    /// `None` if the browser has not said.
    pub persists: Option<bool>,
    pub has_asked_to_persist: bool,
}

impl Account {
    pub fn act(&mut self, action: Action, navigation: &mut Navigation, step: &mut Step) {
        let command = match action {
            Action::Open(form) => {
                self.result = None;
                return navigation.open_sheet(Sheet::Form(form), step);
            }
            Action::Submit(form, values) => form.command(values),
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
            Action::SaveCodes => {
                if let Some(Ok(Outcome::Codes(codes))) = &self.result {
                    let heading = crate::t!("codes-file-heading", name = &codes.name);
                    offer_file(step, "recovery-codes", "txt", format!("{heading}\n\n{}\n", codes.codes.join("\n")));
                }
                return;
            }
            Action::AskToPersist => {
                self.has_asked_to_persist = true;
                return step.ask(Effect::Persist);
            }
            Action::Persists(persists) => return self.persists = Some(persists),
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
        if matches!(result, Ok(Outcome::SignedOut | Outcome::Deleted | Outcome::Merged { .. })) {
            self.details = None;
        }
        self.result = Some(result).filter(|result| !matches!(result, Err(Trouble::Unsynced(_))));
    }
}

fn offer_file(step: &mut Step, kind: &str, ending: &str, text: String) {
    step.ask(Effect::SaveFile { name: format!("throughline-{kind}-{}.{ending}", step.now.date), text });
}
