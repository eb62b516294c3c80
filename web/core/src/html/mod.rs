//! The design system's markup, shared by every screen.

mod button;
mod card;
mod chart;
pub mod dom;
mod elements;
mod field;
mod notices;
mod page;
mod sheet;
mod stats;
mod tile;

pub use button::{button, buttons, pressable};
pub use card::{card, install_card, listing, loading, mode_cards, sync_chip};
pub use chart::line_chart;
pub use dom::{send, sending};
pub use elements::{ViewProps, art, fitted, flag, group, heading, icon, maybe, picture, section, spot, text};
pub use field::{field, field_group};
pub use notices::notices;
pub use page::warning;
pub use sheet::Dialog;
pub use stats::{record_table, stats};
pub use tile::{meter, pips, tile, tiles};
