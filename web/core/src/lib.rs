//! What every screen is built on.
//!
//! A [`Feature`] opens a [`Screen`] for a [`Route`]. The screen changes its own state when a control sends it a
//! [`Message`], uses the services in its [`Context`], and asks for [`Effect`]s rather than touching the browser. It
//! describes itself with the plain values in [`ui`], so all but the `html` module is tested without a browser.

pub mod account;
mod content;
mod context;
mod effect;
mod event;
#[cfg(target_family = "wasm")]
pub mod html;
mod icon;
mod input;
mod links;
mod navigation;
mod options;
pub mod preferences;
mod route;
mod screen;
mod session;
mod solo_game;
pub mod sound;
pub mod store;
pub mod summary;
pub mod text;
pub mod ui;
mod value;
mod worker_job;

pub use content::{Asset, Content};
pub use context::{Context, Device, FormFactor, Install, Now, OpenedRecord, Step};
pub use effect::{Channel, Effect, PushCommand, Shared, SocketCommand};
pub use event::{PushEvent, ServiceEvent, SocketEvent};
pub use icon::Icon;
pub use input::{Input, Message, Recipient};
pub use navigation::{HistoryEntry, Navigation, Sheet};
pub use options::{DEFAULT_LEVEL, Edit, LEVELS, MatchOptions, named_boards};
pub use preferences::{AVATARS, MAX_NAME_CHARS, Preference};
pub use route::{Query, Route, RouteError};
pub use screen::{Activity, Attributes, Feature, Needs, Redraw, Screen, ScreenStatus, ScreenView};
pub use session::{Party, Remote, Session, SessionId};
pub use solo_game::{SoloGame, SoloTerms};
pub use worker_job::{JobStatus, WorkerJob, WorkerJobs};
