//! A shard of the index for finding players by how their names begin. An entry is only a pointer to an inbox.

use serde::{Deserialize, Serialize};

use crate::object::write;
use crate::sql::{Migrations, Sql, migrate, sql, version};
use crate::{Kind, Obeyed, Object, Result};

const MIGRATIONS: Migrations =
    &[&["CREATE TABLE names (key TEXT NOT NULL, account TEXT NOT NULL, PRIMARY KEY (key, account))"]];
const MOST_FOUND: u64 = 12;

/// Each `key` is a name's, from [`crate::names::key`].
#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Put {
        key: String,
        account: String,
    },
    Remove {
        key: String,
        account: String,
    },
    /// A deleted account. The order outlasts it, so it does not carry its name.
    Forget {
        account: String,
    },
    /// Answered with accounts, in the order of their names.
    Find {
        prefix: String,
    },
    /// Answered with the accounts that are shown under exactly this name.
    Bearers {
        key: String,
    },
}

/// By the first letter, which every prefix has.
pub(crate) fn shard(key: &str) -> Object {
    Object::shard(Kind::Roster, &String::from_iter(key.chars().take(1)))
}

pub(crate) fn obey(database: &dyn Sql, order: Order) -> Result<Obeyed> {
    if version(database)? == 0 && !matches!(order, Order::Put { .. }) {
        return write(&Vec::<String>::new()).map(Obeyed::from);
    }
    let needs_scrub = matches!(order, Order::Remove { .. } | Order::Forget { .. });
    migrate(database, MIGRATIONS)?;
    let rows = match order {
        Order::Put { key, account } => sql!(database, "INSERT OR IGNORE INTO names VALUES (?, ?)", &key, &account),
        Order::Remove { key, account } => {
            sql!(
                database,
                "DELETE FROM names WHERE key = ? AND account = ?",
                &key,
                &account
            )
        }
        Order::Forget { account } => sql!(database, "DELETE FROM names WHERE account = ?", &account),
        Order::Bearers { key } => sql!(database, "SELECT account FROM names WHERE key = ?", &key),
        Order::Find { prefix } => {
            let find = "SELECT account FROM names WHERE key >= ? AND key < ? ORDER BY key LIMIT ?";
            sql!(database, find, &prefix, &format!("{prefix}{}", char::MAX), MOST_FOUND)
        }
    };
    let accounts = Vec::from_iter(rows?.iter().map(|row| row.text(0)));
    Ok(Obeyed::scrubbing(write(&accounts)?, needs_scrub))
}
