//! A pretend browser for native tests: tabs that share local storage, a disk, a server and the time.
//!
//! A test opens a [`Tab`] on a [`Device`], presses what the tab shows, and reads its view. The store, the server and the
//! engines behind it are the real ones.

mod controls;
mod device;
pub mod nodespace;
pub mod online;
mod play;
pub mod solo;
mod tab;
pub mod visited;

pub use controls::offered_inputs;
pub use device::{Device, Server};
pub use tab::Tab;
pub use throughline_shell::Event;
