//! The parts that all screens are made of, as plain values. The `html` module draws them.

mod button;
mod chart;
mod field;
mod page;
mod placeholder;
mod preference_fields;
mod sheet;
mod stats;
mod status;
mod tile;
mod widget;

pub use button::{Button, Tone};
pub use chart::LineChart;
pub use field::{Control, Field, Group};
pub use page::{Block, BlockPage};
pub use placeholder::{Listing, Placeholder, listing};
pub use preference_fields::{graphics_field, name_field, preference_choices};
pub use sheet::{CodesView, NoticeView, Paragraph, SheetView};
pub use stats::{RecordRow, RecordTable, Stat, rank_tile};
pub use status::{InstallCard, SyncStatus, account_row, ask_to_install, install_card, install_guide, sync_status};
pub use tile::{Card, Meter, Pips, Thumbnail, Tile};
pub use widget::{Render, Widget};
