//! Choosing a turn: a script that scores actions, a planner that tries whole turns of it, and the opponent's characters.

mod concession;
mod opponent;
mod planner;
mod script;

use concession::concedes;
pub use opponent::{Forecast, answer, forecast, reply};
pub use planner::{Planner, value};
pub use script::{Priorities, playout};
