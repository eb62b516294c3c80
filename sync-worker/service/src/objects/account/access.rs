//! Who may come in.

use throughline_protocol::api::{ApiError, HeldAccount};
use throughline_protocol::limits::MAX_DEVICES;

use crate::error::Result;
use crate::json::{read, write};
use crate::password::{HashParams, Hashed};
use crate::requests::account::{Listings, NewDevice, Proof};
use crate::sql::{Sql, sql};
use crate::{names, secret};

/// A device's "last seen" is this coarse, so that a quiet sync writes nothing.
const SEEN_STEP_MS: u64 = 5 * 60_000;

fn require(is_proved: bool) -> Result<()> {
    is_proved.then_some(()).ok_or(ApiError::WrongCredentials)
}

fn column(database: &dyn Sql, name: &str) -> Result<Option<String>> {
    Ok(sql!(database, &format!("SELECT {name} FROM account"))?
        .first()
        .and_then(|row| row.optional_text(0)))
}

fn holds(database: &dyn Sql, name: &str, value: &str) -> Result<bool> {
    Ok(column(database, name)?.is_some_and(|held| secret::are_equal(&held, value)))
}

pub fn name(database: &dyn Sql) -> Result<Option<String>> {
    column(database, "name")
}

pub fn recipe(database: &dyn Sql, if_named: Option<&str>) -> Result<Option<HashParams>> {
    let is_named = if_named.map_or(Ok(true), |key| holds(database, "name_key", key))?;
    column(database, "password_recipe")?
        .filter(|_| is_named)
        .map(|recipe| read(&recipe))
        .transpose()
}

/// The id of the device that holds this token.
pub fn authenticate(database: &dyn Sql, token_hash: &str, now: u64) -> Result<String> {
    let devices = sql!(database, "SELECT token_hash, id, seen_at FROM devices")?;
    let device = secret::find(devices, |row| row.text(0), token_hash).ok_or(ApiError::SignedOut)?;
    if now.abs_diff(device.number(2)) >= SEEN_STEP_MS {
        sql!(
            database,
            "UPDATE devices SET seen_at = ? WHERE id = ?",
            now,
            &device.text(1)
        )?;
    }
    Ok(device.text(1))
}

pub fn check_recovery_code(database: &dyn Sql, name_key: &str, hash: &str) -> Result<()> {
    let code = secret::find(
        sql!(database, "SELECT hash FROM recovery_codes")?,
        |row| row.text(0),
        hash,
    );
    require(holds(database, "name_key", name_key)? & code.is_some())
}

/// Names are unique and never change, so another account bears the same one only if the first has gone.
fn is_home_of(database: &dyn Sql, HeldAccount { account, name }: &HeldAccount) -> Result<bool> {
    Ok(holds(database, "id", account)? || holds(database, "name_key", &names::key(name))?)
}

/// A refusal undoes the whole transaction, so it spends no code.
pub fn admit(
    database: &dyn Sql,
    proof: Proof,
    device: &NewDevice,
    holding: Option<&HeldAccount>,
    now: u64,
) -> Result<Option<String>> {
    match proof {
        Proof::Password { name_key, hash } => {
            require(holds(database, "name_key", &name_key)? & holds(database, "password_hash", &hash)?)?;
        }
        Proof::Link { hash } => {
            let is_fresh = !sql!(database, "SELECT 1 FROM account WHERE link_expires_at > ?", now)?.is_empty();
            require(is_fresh & holds(database, "link_hash", &hash)?)?;
            withdraw_link(database)?;
        }
        Proof::Recovery {
            name_key,
            hash,
            new_password,
        } => {
            check_recovery_code(database, &name_key, &hash)?;
            sql!(database, "DELETE FROM recovery_codes WHERE hash = ?", &hash)?;
            sql!(database, "DELETE FROM devices")?;
            withdraw_link(database)?;
            set_password(database, &new_password)?;
        }
    }
    if let Some(holding) = holding
        && !is_home_of(database, holding)?
    {
        return Err(ApiError::OtherAccount);
    }
    add_device(database, device, now)?;
    sql!(database, "UPDATE account SET is_left_behind = 0 WHERE is_left_behind")?;
    name(database)
}

pub fn is_left_behind(database: &dyn Sql) -> Result<bool> {
    Ok(!sql!(database, "SELECT 1 FROM account WHERE is_left_behind AND name IS NULL")?.is_empty())
}

pub fn add_device(database: &dyn Sql, device: &NewDevice, now: u64) -> Result<()> {
    let make_room = "DELETE FROM devices WHERE id IN (SELECT id FROM devices ORDER BY seen_at DESC LIMIT -1 OFFSET ?)";
    sql!(database, make_room, MAX_DEVICES as u64 - 1)?;
    sql!(
        database,
        "INSERT INTO devices VALUES (?, ?, ?, ?, ?)",
        &device.id,
        &device.token_hash,
        &device.label,
        now,
        now
    )
    .map(drop)
}

pub fn require_password(database: &dyn Sql, hash: &str) -> Result<()> {
    require(holds(database, "password_hash", hash)?)
}

pub fn set_password(database: &dyn Sql, password: &Hashed) -> Result<()> {
    let recipe = write(&password.recipe)?;
    sql!(
        database,
        "UPDATE account SET password_recipe = ?, password_hash = ?",
        &recipe,
        &password.hash
    )
    .map(drop)
}

pub fn set_codes(database: &dyn Sql, hashes: &[String]) -> Result<()> {
    sql!(database, "DELETE FROM recovery_codes")?;
    hashes
        .iter()
        .try_for_each(|hash| sql!(database, "INSERT INTO recovery_codes VALUES (?)", hash).map(drop))
}

pub fn withdraw_link(database: &dyn Sql) -> Result<Listings> {
    let link_hash = column(database, "link_hash")?;
    sql!(database, "UPDATE account SET link_hash = NULL, link_expires_at = NULL")?;
    Ok(Listings {
        link_hash,
        ..Listings::default()
    })
}
