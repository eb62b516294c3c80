//! The library's screens, in a pretend browser.

mod library;
