//! A shard of the indexes of names: by how they begin, and by how they look. An entry is only a pointer to an account.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::AccountId;

use crate::error::Result;
use crate::json::write;
use crate::object::Handled;
use crate::requests::directory::Holder;
use crate::requests::roster::{Look, RosterRequest};
use crate::sql::{Migrations, Sql, migrate, sql, version};

const MIGRATIONS: Migrations = &[
    &["CREATE TABLE names (key TEXT NOT NULL, account TEXT NOT NULL, PRIMARY KEY (key, account))"],
    &[
        "CREATE TABLE looks (look TEXT NOT NULL, account TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (look, account))",
    ],
];
const MOST_FOUND: u64 = 12;

pub(super) fn handle_request(database: &dyn Sql, request: RosterRequest, now: u64) -> Result<Handled> {
    if version(database)? == 0 && !matches!(request, RosterRequest::Put { .. } | RosterRequest::Reserve { .. }) {
        return write(&Vec::<String>::new()).map(Handled::from);
    }
    let needs_scrub = matches!(request, RosterRequest::Remove { .. } | RosterRequest::Forget { .. });
    migrate(database, MIGRATIONS)?;
    let rows = match request {
        RosterRequest::Put { key, account } => {
            sql!(database, "INSERT OR IGNORE INTO names VALUES (?, ?)", &key, &account)
        }
        RosterRequest::Remove { key, account } => sql!(
            database,
            "DELETE FROM names WHERE key = ? AND account = ?",
            &key,
            &account
        ),
        RosterRequest::Forget { account } => {
            sql!(database, "DELETE FROM looks WHERE account = ?", &account)?;
            sql!(database, "DELETE FROM names WHERE account = ?", &account)
        }
        RosterRequest::Bearers { key } => sql!(database, "SELECT account FROM names WHERE key = ?", &key),
        RosterRequest::Find { prefix } => {
            let find = "SELECT account FROM names WHERE key >= ? AND key < ? ORDER BY key LIMIT ?";
            sql!(database, find, &prefix, &format!("{prefix}{}", char::MAX), MOST_FOUND)
        }
        RosterRequest::LookAlikes(look) => return write(&look_alikes(database, &look)?).map(Handled::from),
        RosterRequest::Reserve { look, account, rivals } => {
            let is_new =
                |holder: &Holder| holder.account != account && is_missing_from(rivals.as_deref(), &holder.account);
            if look_alikes(database, &look)?.iter().any(is_new) {
                return Err(ApiError::NameTaken);
            }
            sql!(
                database,
                "INSERT OR REPLACE INTO looks VALUES (?, ?, ?)",
                &look.0,
                &account,
                now
            )
        }
        RosterRequest::Release { look, account } => sql!(
            database,
            "DELETE FROM looks WHERE look = ? AND account = ?",
            &look.0,
            &account
        ),
    };
    let accounts = Vec::from_iter(rows?.iter().map(|row| row.text(0)));
    Ok(Handled::scrubbing(write(&accounts)?, needs_scrub))
}

fn is_missing_from(accounts: Option<&[AccountId]>, account: &AccountId) -> bool {
    accounts.is_some_and(|accounts| !accounts.contains(account))
}

fn look_alikes(database: &dyn Sql, look: &Look) -> Result<Vec<Holder>> {
    let rows = sql!(database, "SELECT account, at FROM looks WHERE look = ?", &look.0)?;
    Ok(rows
        .iter()
        .map(|row| Holder {
            account: row.id(0),
            claimed_at: row.number(1),
        })
        .collect())
}
