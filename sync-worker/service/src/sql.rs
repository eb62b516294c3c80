//! The port to an object's SQLite database, and its migrations.

use serde::de::DeserializeOwned;
use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, FriendCode, GameCode, ModeKey, PlayerTag, TournamentId};

use crate::error::Result;
use crate::json::read;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    /// At most 2⁵³, since it passes through a JavaScript number.
    Number(u64),
    Text(String),
    Blob(Vec<u8>),
}

impl From<u64> for Value {
    fn from(number: u64) -> Value {
        Value::Number(number.min(1 << 52))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Value {
        Value::Text(text.clone())
    }
}

macro_rules! stored_as_text {
    ($($id:ty),*) => {$(
        impl From<&$id> for Value {
            fn from(id: &$id) -> Value {
                Value::Text(id.to_string())
            }
        }
    )*};
}

stored_as_text!(AccountId, FriendCode, GameCode, ModeKey, PlayerTag, TournamentId);

impl From<&[u8]> for Value {
    fn from(bytes: &[u8]) -> Value {
        Value::Blob(bytes.to_vec())
    }
}

pub struct Row(pub Vec<Value>);

impl Row {
    /// Null reads as 0.
    pub(crate) fn number(&self, column: usize) -> u64 {
        if let Some(&Value::Number(number)) = self.0.get(column) {
            number
        } else {
            0
        }
    }

    pub(crate) fn optional_text(&self, column: usize) -> Option<String> {
        if let Some(Value::Text(text)) = self.0.get(column) {
            Some(text.clone())
        } else {
            None
        }
    }

    pub(crate) fn text(&self, column: usize) -> String {
        self.optional_text(column).unwrap_or_default()
    }

    pub(crate) fn id<Id: From<String>>(&self, column: usize) -> Id {
        self.text(column).into()
    }

    pub(crate) fn blob(&self, column: usize) -> &[u8] {
        if let Some(Value::Blob(bytes)) = self.0.get(column) {
            bytes
        } else {
            &[]
        }
    }
}

pub trait Sql {
    /// Runs one statement. A failure is an [`ApiError::ServerFault`].
    fn query(&self, statement: &str, values: Vec<Value>) -> Result<Vec<Row>>;
}

/// `sql!(database, "… ? …", values…)` gives the statement's rows.
macro_rules! sql {
    ($database:expr, $statement:expr $(, $value:expr)* $(,)?) => {
        $database.query($statement, vec![$($crate::sql::Value::from($value)),*])
    };
}
pub(crate) use sql;

/// Each version's statements, oldest first. A released version is never edited: a change is a new one.
pub type Migrations = &'static [&'static [&'static str]];

/// 0 for a database that has never been written.
pub(crate) fn version(database: &dyn Sql) -> Result<u64> {
    if sql!(database, "SELECT 1 FROM sqlite_master WHERE name = 'schema_version'")?.is_empty() {
        return Ok(0);
    }
    Ok(sql!(database, "SELECT max(version) FROM schema_version")?
        .first()
        .map_or(0, |row| row.number(0)))
}

/// Refuses a database from a later release, which this one could only harm.
pub fn migrate(database: &dyn Sql, migrations: Migrations) -> Result<()> {
    let current = version(database)?;
    let due = migrations.get(current as usize..).ok_or(ApiError::ServerFault)?;
    for (statements, version) in due.iter().zip(current + 1..) {
        sql!(
            database,
            "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)"
        )?;
        for statement in *statements {
            sql!(database, statement)?;
        }
        sql!(database, "INSERT INTO schema_version VALUES (?)", version)?;
    }
    Ok(())
}

/// Drops every table that the migrations make, so that a new one cannot be forgotten. [`crate::Cleanup::Erase`] must follow.
pub(crate) fn drop_all(database: &dyn Sql, migrations: Migrations) -> Result<()> {
    let statements = migrations.iter().copied().flatten();
    let tables = statements.filter_map(|statement| statement.strip_prefix("CREATE TABLE ")?.split(' ').next());
    tables
        .chain(["schema_version"])
        .try_for_each(|table| sql!(database, &format!("DROP TABLE {table}")).map(drop))
}

/// The JSON in each row's first column.
pub(crate) fn values<T: DeserializeOwned>(rows: Result<Vec<Row>>) -> Result<Vec<T>> {
    rows?.iter().map(|row| read(&row.text(0))).collect()
}

/// The one value of an object that is stored whole. `None` if it has never been written, and then nothing is.
pub(crate) fn sole_value<T: DeserializeOwned>(
    database: &dyn Sql,
    migrations: Migrations,
    table: &str,
) -> Result<Option<T>> {
    match version(database)? as usize {
        0 => return Ok(None),
        current if current == migrations.len() => {}
        _ => migrate(database, migrations)?,
    }
    Ok(values(sql!(database, &format!("SELECT state FROM {table}")))?.pop())
}
