//! Playing a game on this device, against a friend or a bot.

mod controller;
mod draft;
mod session;

pub use controller::Action;
pub(crate) use controller::{Bot, Controller};
pub(crate) use draft::{Draft, target};
pub use draft::{Pointer, Tool};
pub(crate) use session::{Party, Session};
