//! One account: its credentials, its devices and its log of changes.

mod access;
mod log;
mod online;

use serde::{Deserialize, Serialize};
use throughline_protocol::api::{self, Refusal};
use throughline_protocol::live::Finished;

use crate::object::write;
use crate::password::Hashed;
use crate::sql::{Migrations, Sql, drop_all, migrate, sql, version};
use crate::{Cleanup, Obeyed, Object, Result};
pub(crate) use access::{Listings, NewDevice, Proof};
pub(crate) use log::stored_size;
pub(crate) use online::{Results, Vitals, Whereabouts};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE account (
        id TEXT PRIMARY KEY, created_at INTEGER NOT NULL,
        name TEXT, name_key TEXT, password_recipe TEXT, password_hash TEXT,
        link_hash TEXT, link_expires_at INTEGER)",
        "CREATE TABLE devices (
        id TEXT PRIMARY KEY, token_hash TEXT NOT NULL, label TEXT NOT NULL,
        signed_in_at INTEGER NOT NULL, seen_at INTEGER NOT NULL)",
        "CREATE TABLE recovery_codes (hash TEXT PRIMARY KEY)",
        "CREATE TABLE changes (
        seq INTEGER PRIMARY KEY, doc TEXT NOT NULL, hash BLOB NOT NULL, device TEXT NOT NULL,
        size INTEGER NOT NULL, bytes BLOB NOT NULL, UNIQUE (doc, hash))",
        "CREATE TABLE documents (id TEXT PRIMARY KEY, digest BLOB NOT NULL, size INTEGER NOT NULL)",
    ],
    &[
        "ALTER TABLE account ADD COLUMN engagement TEXT",
        "ALTER TABLE account ADD COLUMN may_be_rated INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE results (seq INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, finished TEXT NOT NULL)",
    ],
    &["CREATE TABLE former (tag TEXT PRIMARY KEY)"],
    &[
        "ALTER TABLE account ADD COLUMN is_left_behind INTEGER NOT NULL DEFAULT 0",
        "UPDATE account SET is_left_behind = 1 WHERE name IS NULL AND (SELECT count(*) FROM devices) = 1
        AND EXISTS (SELECT 1 FROM changes WHERE device NOT IN (SELECT id FROM devices))",
    ],
];

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Create {
        id: String,
        device: NewDevice,
    },
    /// How the password was hashed, if the account bears this name.
    Recipe {
        name_key: String,
    },
    /// Answered with the account's name.
    Admit {
        proof: Proof,
        device: NewDevice,
        holding: Option<api::Holding>,
    },
    /// Spends nothing. It comes before the new password is hashed, so that a wrong code costs no hash.
    CheckRecoveryCode {
        name_key: String,
        hash: String,
    },
    /// The gateway has checked that this is wanted. Answered with the directory entries that it leaves behind.
    Erase,
    /// From a match.
    Report(Box<Finished>),
    /// The opponent with this tag has deleted their account.
    Former(String),
    /// From the inbox. Answered with its [`Vitals`], if it exists.
    Vouch,
    /// For a moderator: its latest results.
    History,
    /// From the device whose token has this hash.
    Own(String, OwnOrder),
}

/// A `password` here is its hash by the account's own recipe.
#[derive(Serialize, Deserialize)]
pub(crate) enum OwnOrder {
    Describe {
        quota_bytes: u64,
    },
    Recipe,
    Register {
        name: String,
        name_key: String,
        password: Hashed,
        code_hashes: Vec<String>,
    },
    CheckPassword {
        password: String,
    },
    /// Signs out every other device.
    ChangePassword {
        password: String,
        new_password: Hashed,
    },
    RenewCodes {
        password: String,
        code_hashes: Vec<String>,
    },
    /// These two are answered with the directory entries that they leave behind.
    OfferLink {
        hash: String,
        expires_at: u64,
    },
    SignOut {
        device: Option<String>,
    },
    Sync {
        call: api::Sync,
        quota_bytes: u64,
    },
    ListDigests,
    ReadDocument(api::ReadDocument),
    Whereabouts,
    Engage {
        from: Option<Object>,
        to: Object,
        is_ranked: bool,
    },
    Results {
        cursor: u64,
    },
}

pub(crate) fn obey(database: &dyn Sql, order: Order, now: u64) -> Result<Obeyed> {
    let is_forgetting = matches!(order, Order::Former(_));
    // The inbox asks after a deletion, in case the erasure of the file was cut short.
    let may_end_account = matches!(
        order,
        Order::Erase | Order::Vouch | Order::Own(_, OwnOrder::SignOut { .. })
    );
    let answer = carry_out(database, order, now)?;
    if may_end_account && version(database)? == 0 {
        return Ok(Obeyed {
            answer,
            cleanup: Some(Cleanup::Erase),
        });
    }
    Ok(Obeyed::scrubbing(answer, is_forgetting))
}

fn carry_out(database: &dyn Sql, order: Order, now: u64) -> Result<String> {
    // Anyone can name an account that does not exist, and that must write nothing.
    if version(database)? == 0 {
        match order {
            Order::Create { .. } => {}
            Order::Recipe { .. } | Order::Report(_) | Order::Former(_) | Order::Vouch | Order::History => {
                return write(&None::<()>);
            }
            Order::Erase => return write(&Listings::default()),
            Order::Admit { .. } | Order::CheckRecoveryCode { .. } => return Err(Refusal::WrongCredentials),
            Order::Own(..) => return Err(Refusal::SignedOut),
        }
    }
    migrate(database, MIGRATIONS)?;
    match order {
        Order::Create { id, device } => {
            sql!(database, "INSERT INTO account (id, created_at) VALUES (?, ?)", &id, now)?;
            write(&access::add_device(database, &device, now)?)
        }
        Order::Recipe { name_key } => write(&access::recipe(database, Some(&name_key))?),
        Order::Admit { proof, device, holding } => {
            write(&access::admit(database, proof, &device, holding.as_ref(), now)?)
        }
        Order::CheckRecoveryCode { name_key, hash } => write(&access::check_recovery_code(database, &name_key, &hash)?),
        Order::Erase => write(&erase(database)?),
        Order::Report(finished) => write(&online::report(database, *finished)?),
        Order::Former(tag) => write(&online::mark_former(database, &tag)?),
        Order::Vouch => write(&online::vitals(database)?),
        Order::History => write(&online::results(database, 0)?.finished),
        Order::Own(token_hash, order) => obey_own(database, &access::authenticate(database, &token_hash, now)?, order),
    }
}

fn obey_own(database: &dyn Sql, caller: &str, order: OwnOrder) -> Result<String> {
    match order {
        OwnOrder::Describe { quota_bytes } => write(&describe(database, caller, quota_bytes)?),
        OwnOrder::Recipe => write(&access::recipe(database, None)?),
        OwnOrder::Register {
            name,
            name_key,
            password,
            code_hashes,
        } => {
            if access::name(database)?.is_some() {
                return Err(Refusal::AlreadyNamed);
            }
            sql!(database, "UPDATE account SET name = ?, name_key = ?", &name, &name_key)?;
            access::set_password(database, &password)?;
            write(&access::set_codes(database, &code_hashes)?)
        }
        OwnOrder::CheckPassword { password } => write(&access::require_password(database, &password)?),
        OwnOrder::ChangePassword { password, new_password } => {
            access::require_password(database, &password)?;
            sql!(database, "DELETE FROM devices WHERE id != ?", caller)?;
            access::withdraw_link(database)?;
            write(&access::set_password(database, &new_password)?)
        }
        OwnOrder::RenewCodes { password, code_hashes } => {
            access::require_password(database, &password)?;
            access::set_codes(database, &code_hashes)?;
            write(&access::name(database)?)
        }
        OwnOrder::OfferLink { hash, expires_at } => {
            let withdrawn = access::withdraw_link(database)?;
            sql!(
                database,
                "UPDATE account SET link_hash = ?, link_expires_at = ?",
                &hash,
                expires_at
            )?;
            write(&withdrawn)
        }
        OwnOrder::SignOut { device } => write(&sign_out(database, caller, device.as_deref().unwrap_or(caller))?),
        OwnOrder::Sync { call, quota_bytes } => write(&log::sync(database, caller, &call, quota_bytes)?),
        OwnOrder::ListDigests => write(&log::digests(database)?),
        OwnOrder::ReadDocument(call) => write(&log::read_document(database, &call)?),
        OwnOrder::Whereabouts => write(&online::whereabouts(database, caller)?),
        OwnOrder::Engage { from, to, is_ranked } => write(&online::engage(database, from, to, is_ranked)?),
        OwnOrder::Results { cursor } => write(&online::results(database, cursor)?),
    }
}

fn sign_out(database: &dyn Sql, caller: &str, device: &str) -> Result<Listings> {
    sql!(database, "DELETE FROM devices WHERE id = ?", device)?;
    if access::name(database)?.is_none() {
        match sql!(database, "SELECT 1 FROM devices")?.len() {
            // With no name and no device, nobody could ever reach the account again.
            0 => return erase(database),
            1 if device == caller => drop(sql!(database, "UPDATE account SET is_left_behind = 1")?),
            _ => {}
        }
    }
    // A device that is being thrown out must not come back in by a code that it made.
    access::withdraw_link(database)
}

fn describe(database: &dyn Sql, caller: &str, quota_bytes: u64) -> Result<api::Account> {
    let account = "SELECT id, name, created_at, (SELECT count(*) FROM recovery_codes) FROM account";
    let account = sql!(database, account)?.pop().ok_or(Refusal::SignedOut)?;
    let devices = sql!(
        database,
        "SELECT id, label, signed_in_at, seen_at FROM devices ORDER BY signed_in_at, id"
    )?;
    let device = |row: &crate::sql::Row| api::Device {
        id: row.text(0),
        label: row.text(1),
        signed_in_at: row.number(2),
        seen_at: row.number(3),
        is_this: row.text(0) == caller,
    };
    Ok(api::Account {
        id: account.text(0),
        name: account.optional_text(1),
        created_at: account.number(2),
        devices: devices.iter().map(device).collect(),
        recovery_codes_left: account.number(3) as u32,
        used_bytes: log::used_bytes(database)?,
        quota_bytes,
        ratings: 0,
    })
}

fn erase(database: &dyn Sql) -> Result<Listings> {
    let name_key = sql!(database, "SELECT name_key FROM account")?
        .first()
        .and_then(|row| row.optional_text(0));
    let listings = Listings {
        name_key,
        ..access::withdraw_link(database)?
    };
    drop_all(database, MIGRATIONS).map(|()| listings)
}
