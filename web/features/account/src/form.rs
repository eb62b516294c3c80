//! The account's forms: what each asks for, and the command that it makes.

use serde::{Deserialize, Serialize};
use throughline_protocol::account::Command;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Register,
    SignIn,
    UseLink,
    Recover,
    ChangePassword,
    RenewCodes,
    SignOutDevice(String),
    SignOut,
    /// Stops syncing, or leaves an account that has signed this device out.
    KeepAsGuest,
    /// Signs out although this many changes are unsynced.
    Discard(u32),
    Delete,
    /// An account with no name has no password to ask for.
    DeleteUnnamed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormField {
    Name,
    Password,
    NewPassword,
    LinkCode,
    RecoveryCode,
}

impl Form {
    pub(crate) fn fields(&self) -> &'static [FormField] {
        match self {
            Form::Register => &[FormField::Name, FormField::NewPassword],
            Form::SignIn => &[FormField::Name, FormField::Password],
            Form::UseLink => &[FormField::LinkCode],
            Form::Recover => &[FormField::Name, FormField::RecoveryCode, FormField::NewPassword],
            Form::ChangePassword => &[FormField::Password, FormField::NewPassword],
            Form::RenewCodes | Form::Delete => &[FormField::Password],
            Form::SignOutDevice(_) | Form::SignOut | Form::KeepAsGuest | Form::Discard(_) | Form::DeleteUnnamed => &[],
        }
    }

    /// `rows` are what a sign-out puts away.
    pub(crate) fn command(self, values: Vec<String>, rows: Vec<(String, String)>) -> Command {
        let mut values = values.into_iter();
        let mut next = || values.next().unwrap_or_default();
        match self {
            Form::Register => Command::Register {
                name: next(),
                password: next(),
            },
            Form::SignIn => Command::SignIn {
                name: next(),
                password: next(),
            },
            Form::UseLink => Command::UseLink { code: next() },
            Form::Recover => Command::Recover {
                name: next(),
                code: next(),
                password: next(),
            },
            Form::ChangePassword => Command::ChangePassword {
                password: next(),
                new_password: next(),
            },
            Form::RenewCodes => Command::RenewCodes { password: next() },
            Form::SignOutDevice(id) => Command::SignOutDevice(id),
            Form::SignOut => Command::SignOut { discards: false, rows },
            Form::Discard(_) => Command::SignOut { discards: true, rows },
            Form::KeepAsGuest => Command::KeepAsGuest,
            Form::Delete | Form::DeleteUnnamed => Command::Delete { password: next() },
        }
    }
}
