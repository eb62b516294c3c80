//! Adapters to the browser. They decide nothing.

pub mod audio;
pub mod content;
pub mod double_tap;
pub mod downloads;
pub mod early_keys;
pub mod events;
pub mod files;
pub mod first_screen;
pub mod history;
pub mod install;
mod js;
pub mod language;
pub mod local;
pub mod offline;
pub mod page;
pub mod platform;
pub mod records;
pub mod socket;
pub mod time;
pub mod workers;
