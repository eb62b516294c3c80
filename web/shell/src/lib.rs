//! The page as a whole: the route table, the one open screen, and the services that outlast it.
//!
//! [`App`] takes an [`Event`] and returns effects, with no browser. In a browser, the `runtime` module feeds it events,
//! has the adapters in `browser` perform its effects, and draws its [`View`].

mod app;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(target_family = "wasm")]
mod drawing;
mod event;
#[cfg(target_family = "wasm")]
mod html;
mod registry;
mod router;
pub mod routes;
#[cfg(target_family = "wasm")]
mod runtime;
mod services;
mod tabs;
mod view;

pub use app::App;
pub use event::{Event, Notice, ShellAction};
pub use services::usage::CRASH_KEY;
pub use view::View;
