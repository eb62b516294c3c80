//! Playing a game on this device, against a friend or a bot.

mod callout;
mod controller;
mod draft;
mod hints;
mod session;
pub(crate) mod typed;

pub(crate) use callout::Callout;
pub use controller::Action;
pub(crate) use controller::{Bot, Controller, LOW_TIME_MS, Latest};
pub(crate) use draft::{Draft, target};
pub use draft::{Pointer, Tool};
pub(crate) use hints::Hinting;
pub(crate) use session::{Party, Remote, Session, Terms};
