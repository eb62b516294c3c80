//! When a move that was missed in a drill is asked for again.

use indexmap::IndexMap;
use throughline_progress::Day;

use crate::edit::goes_on_from;
use crate::{Change, Log};

/// After a miss, and then after each right answer that was due. After the last, the move counts as known.
const DAYS_BETWEEN: [u32; 4] = [1, 3, 7, 21];

/// The lines of one chapter after which the player is to be asked by this day.
pub fn due_lines(log: &Log, today: Day) -> Vec<&str> {
    // How many right answers each has had since it was missed, and when it is next due.
    let mut asked: IndexMap<&str, (usize, u32)> = IndexMap::new();
    for edit in log.standing() {
        let line = edit.line.as_str();
        match (&edit.change, asked.get(line).copied()) {
            (Change::Drill { day, is_right: false }, _) => {
                _ = asked.insert(line, (0, day.0.saturating_add(DAYS_BETWEEN[0])))
            }
            (Change::Drill { day, .. }, Some((right, due))) if due <= day.0 => {
                let next = DAYS_BETWEEN
                    .get(right + 1)
                    .map_or(u32::MAX, |&days| day.0.saturating_add(days));
                asked.insert(line, (right + 1, next));
            }
            (Change::Delete { .. }, _) => asked.retain(|own, _| !goes_on_from(own, line)),
            _ => {}
        }
    }
    asked
        .into_iter()
        .filter(|&(_, (_, due))| due <= today.0)
        .map(|(line, _)| line)
        .collect()
}
