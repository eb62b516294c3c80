//! A shard of the index for finding players by how their names begin. An entry is only a pointer to an inbox.

use crate::error::Result;
use crate::json::write;
use crate::object::Handled;
use crate::requests::roster::RosterRequest;
use crate::sql::{Migrations, Sql, migrate, sql, version};

const MIGRATIONS: Migrations =
    &[&["CREATE TABLE names (key TEXT NOT NULL, account TEXT NOT NULL, PRIMARY KEY (key, account))"]];
const MOST_FOUND: u64 = 12;

pub(super) fn handle_request(database: &dyn Sql, request: RosterRequest) -> Result<Handled> {
    if version(database)? == 0 && !matches!(request, RosterRequest::Put { .. }) {
        return write(&Vec::<String>::new()).map(Handled::from);
    }
    let needs_scrub = matches!(request, RosterRequest::Remove { .. } | RosterRequest::Forget { .. });
    migrate(database, MIGRATIONS)?;
    let rows = match request {
        RosterRequest::Put { key, account } => {
            sql!(database, "INSERT OR IGNORE INTO names VALUES (?, ?)", &key, &account)
        }
        RosterRequest::Remove { key, account } => {
            sql!(
                database,
                "DELETE FROM names WHERE key = ? AND account = ?",
                &key,
                &account
            )
        }
        RosterRequest::Forget { account } => sql!(database, "DELETE FROM names WHERE account = ?", &account),
        RosterRequest::Bearers { key } => sql!(database, "SELECT account FROM names WHERE key = ?", &key),
        RosterRequest::Find { prefix } => {
            let find = "SELECT account FROM names WHERE key >= ? AND key < ? ORDER BY key LIMIT ?";
            sql!(database, find, &prefix, &format!("{prefix}{}", char::MAX), MOST_FOUND)
        }
    };
    let accounts = Vec::from_iter(rows?.iter().map(|row| row.text(0)));
    Ok(Handled::scrubbing(write(&accounts)?, needs_scrub))
}
