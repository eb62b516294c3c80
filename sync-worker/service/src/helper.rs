//! The work of a self-hosted server's helper processes, which keep it off the thread that runs the games.

use std::collections::BTreeMap;

use crate::error::Result;
use crate::json::read;
use crate::objects::{hasher, thinker};
use crate::settings::Settings;

/// An error is a sentence for the operator.
pub fn answer(path: &str, body: &str) -> std::result::Result<String, String> {
    let explain = |answer: Result<String>| answer.map_err(|error| format!("{path}: {error:?}"));
    match path {
        "hash" => explain(read(body).and_then(hasher::handle_request)),
        "think" => explain(read(body).and_then(thinker::handle_request)),
        "settings" => {
            let variables: BTreeMap<String, String> = serde_json::from_str(body).map_err(|error| error.to_string())?;
            Settings::read(|name| variables.get(name).cloned()).map(|_| String::new())
        }
        _ => Err(format!("a helper does not {path}")),
    }
}
