//! One account: its credentials, its devices and its log of changes.

mod access;
mod career;
mod log;
mod online;

use throughline_protocol::api::{self, ApiError};

use crate::error::Result;
use crate::json::write;
use crate::object::{Cleanup, Handled};
use crate::requests::account::{AccountRequest, DeviceRequest, Listings};
use crate::sql::{Migrations, Row, Sql, drop_all, migrate, sql, version};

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
    &[career::TABLE],
];
/// The version that added the table of scores.
const WITH_SCORES: u64 = 5;

pub(super) fn handle_request(database: &dyn Sql, request: AccountRequest, now: u64) -> Result<Handled> {
    let is_forgetting = matches!(request, AccountRequest::Former(_));
    // The inbox asks after a deletion, in case the erasure of the file was cut short.
    let may_end_account = matches!(
        request,
        AccountRequest::Erase | AccountRequest::ReadInfo | AccountRequest::Own(_, DeviceRequest::SignOut { .. })
    );
    let answer = answer(database, request, now)?;
    if may_end_account && version(database)? == 0 {
        return Ok(Handled {
            answer,
            cleanup: Some(Cleanup::Erase),
        });
    }
    Ok(Handled::scrubbing(answer, is_forgetting))
}

fn answer(database: &dyn Sql, request: AccountRequest, now: u64) -> Result<String> {
    // Anyone can name an account that does not exist, and that must write nothing.
    let stored_version = version(database)?;
    if stored_version == 0 {
        match request {
            AccountRequest::Create { .. } => {}
            AccountRequest::HashParams { .. }
            | AccountRequest::Report(_)
            | AccountRequest::Former(_)
            | AccountRequest::ReadInfo
            | AccountRequest::History
            | AccountRequest::Career { .. } => {
                return write(&None::<()>);
            }
            AccountRequest::Erase => return write(&Listings::default()),
            AccountRequest::Admit { .. } | AccountRequest::CheckRecoveryCode { .. } => {
                return Err(ApiError::WrongCredentials);
            }
            AccountRequest::Own(..) => return Err(ApiError::SignedOut),
        }
    }
    migrate(database, MIGRATIONS)?;
    if stored_version < WITH_SCORES {
        online::results(database, 0)?
            .finished
            .iter()
            .try_for_each(|game| career::count(database, game))?;
    }
    match request {
        AccountRequest::Create { id, device } => {
            sql!(database, "INSERT INTO account (id, created_at) VALUES (?, ?)", &id, now)?;
            write(&access::add_device(database, &device, now)?)
        }
        AccountRequest::HashParams { name_key } => write(&access::recipe(database, Some(&name_key))?),
        AccountRequest::Admit { proof, device, holding } => {
            write(&access::admit(database, proof, &device, holding.as_ref(), now)?)
        }
        AccountRequest::CheckRecoveryCode { name_key, hash } => {
            write(&access::check_recovery_code(database, &name_key, &hash)?)
        }
        AccountRequest::Erase => write(&erase(database)?),
        AccountRequest::Report(finished) => write(&online::report(database, *finished)?),
        AccountRequest::Former(tag) => write(&online::mark_former(database, &tag)?),
        AccountRequest::ReadInfo => write(&online::info(database)?),
        AccountRequest::History => write(&online::results(database, 0)?.finished),
        AccountRequest::Career { viewer } => write(&career::read(database, viewer.as_ref())?),
        AccountRequest::Own(token_hash, request) => {
            handle_device_request(database, &access::authenticate(database, &token_hash, now)?, request)
        }
    }
}

fn handle_device_request(database: &dyn Sql, caller: &str, request: DeviceRequest) -> Result<String> {
    match request {
        DeviceRequest::Describe { quota_bytes } => write(&describe(database, caller, quota_bytes)?),
        DeviceRequest::HashParams => write(&access::recipe(database, None)?),
        DeviceRequest::Register {
            name,
            name_key,
            password,
            code_hashes,
        } => {
            if access::name(database)?.is_some() {
                return Err(ApiError::AlreadyNamed);
            }
            sql!(database, "UPDATE account SET name = ?, name_key = ?", &name, &name_key)?;
            access::set_password(database, &password)?;
            write(&access::set_codes(database, &code_hashes)?)
        }
        DeviceRequest::CheckPassword { password } => write(&access::require_password(database, &password)?),
        DeviceRequest::ChangePassword { password, new_password } => {
            access::require_password(database, &password)?;
            sql!(database, "DELETE FROM devices WHERE id != ?", caller)?;
            access::withdraw_link(database)?;
            write(&access::set_password(database, &new_password)?)
        }
        DeviceRequest::RenewCodes { password, code_hashes } => {
            access::require_password(database, &password)?;
            access::set_codes(database, &code_hashes)?;
            write(&access::name(database)?)
        }
        DeviceRequest::OfferLink { hash, expires_at } => {
            let withdrawn = access::withdraw_link(database)?;
            sql!(
                database,
                "UPDATE account SET link_hash = ?, link_expires_at = ?",
                &hash,
                expires_at
            )?;
            write(&withdrawn)
        }
        DeviceRequest::SignOut { device } => write(&sign_out(database, caller, device.as_deref().unwrap_or(caller))?),
        DeviceRequest::Sync { call, quota_bytes } => write(&log::sync(database, caller, &call, quota_bytes)?),
        DeviceRequest::ListDigests => write(&log::digests(database)?),
        DeviceRequest::ReadDocument(call) => write(&log::read_document(database, &call)?),
        DeviceRequest::CallerInfo => write(&online::caller_info(database, caller)?),
        DeviceRequest::Engage { from, to, is_ranked } => write(&online::engage(database, from, to, is_ranked)?),
        DeviceRequest::Results { cursor } => write(&online::results(database, cursor)?),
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
    let account = sql!(database, account)?.pop().ok_or(ApiError::SignedOut)?;
    let devices = sql!(
        database,
        "SELECT id, label, signed_in_at, seen_at FROM devices ORDER BY signed_in_at, id"
    )?;
    let device = |row: &Row| api::Device {
        id: row.id(0),
        label: row.text(1),
        signed_in_at: row.number(2),
        seen_at: row.number(3),
        is_this: row.text(0) == caller,
    };
    Ok(api::Account {
        id: account.id(0),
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
