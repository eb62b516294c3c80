//! Anonymous usage counts and crash reports. Both have so narrow a form that nothing of a player's can travel in them.

use throughline_rules::Mode;

pub const MAX_CRASHES: usize = 10;
pub const MAX_COUNT: u32 = 1_000;
const MAX_PLACE_BYTES: usize = 120;

pub const LAUNCH: &str = "launch";
pub const SCREENS: [&str; 11] = [
    "home",
    "play",
    "analysis",
    "import",
    "library",
    "solo",
    "nodespace",
    "online",
    "history",
    "account",
    "settings",
];

/// `launch`, `screen/NAME` or `game/MODE`.
pub fn is_countable(name: &str) -> bool {
    match name.split_once('/') {
        Some(("screen", screen)) => SCREENS.contains(&screen),
        Some(("game", mode)) => Mode::by_key(mode).is_some(),
        _ => name == LAUNCH,
    }
}

/// Where a panic was, as `src/file.rs:LINE` under its crate's folder. What it said is left out, since that may quote the player.
pub fn crash_place(panic: &str) -> Option<String> {
    let mut parts = panic.strip_prefix("panicked at ")?.split(':');
    let path = parts.next()?;
    let line = parts.next()?;
    let folder = path
        .rfind("/src/")
        .map_or(0, |source| path[..source].rfind('/').map_or(0, |slash| slash + 1));
    Some(format!("{}:{line}", &path[folder..])).filter(|place| is_crash_place(place))
}

/// A place in the source, or the name of a worker that died.
pub fn is_crash_place(place: &str) -> bool {
    let is_path = |path: &str| {
        path.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"/._-".contains(&byte))
    };
    let is_source = place
        .split_once(".rs:")
        .is_some_and(|(path, line)| is_path(path) && line.parse::<u32>().is_ok());
    place.len() <= MAX_PLACE_BYTES && (is_source || ["bot", "store"].contains(&place))
}

#[cfg(test)]
mod tests {
    use super::crash_place;

    #[test]
    fn a_crash_is_known_by_its_place_alone() {
        for (panic, place) in [
            (
                "panicked at web/app/src/view/play.rs:12:5:\nno player called Ada",
                Some("app/src/view/play.rs:12"),
            ),
            (
                "panicked at /home/ada/src/crates/yew-0.23.0/src/dom.rs:7:1:\n",
                Some("yew-0.23.0/src/dom.rs:7"),
            ),
            ("panicked at account?link=7K3M.rs:1:1", None),
            ("Ada", None),
        ] {
            assert_eq!(crash_place(panic).as_deref(), place);
        }
    }
}
