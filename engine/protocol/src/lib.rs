//! What travels: the edge worker's API, and the messages between the page and its workers. The API is JSON, and
//! must stay compatible. The messages are in the form of [`wire`].

pub mod account;
pub mod api;
pub mod bot;
pub mod change;
pub mod chat;
pub mod ids;
pub mod ladder;
pub mod limits;
pub mod live;
pub mod lobby;
pub mod player_page;
pub mod qr;
pub mod records;
pub mod social;
pub mod store;
pub mod study;
pub mod telemetry;
pub mod tournament;
pub mod wire;
