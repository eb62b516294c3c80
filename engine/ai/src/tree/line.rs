//! The line that a search expects, read back from its table.

use super::table::Table;
use super::{Code, SearchPosition, Status};

/// The table's later moves were searched so little that they are guesswork.
const MOST_PLIES: usize = 20;

pub(super) fn principal_line(search_position: &mut dyn SearchPosition, table: &Table, first: Code) -> Vec<Code> {
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(code) = next.filter(|_| line.len() < MOST_PLIES) {
        line.push(code);
        search_position.make(code);
        next = remembered(search_position, table);
    }
    line.iter().rev().for_each(|&code| search_position.unmake(code));
    line
}

fn remembered(search_position: &mut dyn SearchPosition, table: &Table) -> Option<Code> {
    let status = Some(search_position.status()).filter(|status| !matches!(status, Status::Known(_)))?;
    let code = table.get(search_position.key())?.code;
    let mut listed = Vec::new();
    search_position.list(status, &mut listed);
    listed.iter().any(|listed| listed.code() == code).then_some(code)
}
