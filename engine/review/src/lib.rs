//! What the engine's findings about a game come to. Nothing here searches, so the page and the command can both use it.
//!
//! Each function takes a game and its findings, one for each move and in order.

mod accuracy;
mod appraisal;
mod reason;
mod tactic;
mod turning;

pub use accuracy::accuracy;
pub use appraisal::appraise;
pub use reason::Reason;
pub use tactic::Tactic;
pub use turning::{TurningPoint, main_turning_point, turning_points};
