use rusqlite::Connection;
use throughline_protocol::api::ApiError;
use throughline_service::sql;

#[test]
fn migrations_run_once_in_order_and_a_newer_database_is_refused() {
    const FIRST: &[&str] = &["CREATE TABLE notes (text TEXT)", "INSERT INTO notes VALUES ('kept')"];
    const SECOND: &[&str] = &["ALTER TABLE notes ADD COLUMN author TEXT DEFAULT 'nobody'"];
    let database = Connection::open_in_memory().unwrap();
    for migrations in [&[FIRST][..], &[FIRST, SECOND], &[FIRST, SECOND]] {
        sql::migrate(&database, migrations).unwrap();
    }
    let notes: String = database
        .query_row("SELECT group_concat(text || author) FROM notes", [], |row| row.get(0))
        .unwrap();
    assert_eq!(notes, "keptnobody");
    assert_eq!(sql::migrate(&database, &[FIRST]), Err(ApiError::ServerFault));
}
