//! The profile's values that the app knows, and what each may hold.

use throughline_progress::Profile;

use crate::t;

pub const MAX_NAME_CHARS: usize = 40;
pub const AVATARS: [&str; 8] = ["fox", "owl", "cat", "frog", "bear", "rabbit", "whale", "bee"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// Player 0 is the device's owner; 1 to 3 are friends at the same device.
    Name(usize),
    Avatar,
    Scheme,
    ConfirmTaps,
    Coordinates,
    MoveNumbers,
}

impl Preference {
    pub fn key(self) -> &'static str {
        match self {
            Preference::Name(player) => ["name", "friend-1", "friend-2", "friend-3"][player],
            Preference::Avatar => "avatar",
            Preference::Scheme => "scheme",
            Preference::ConfirmTaps => "confirm-taps",
            Preference::Coordinates => "coordinates",
            Preference::MoveNumbers => "move-numbers",
        }
    }

    /// The default comes first. Free text has none.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Preference::Name(_) => &[],
            Preference::Avatar => &AVATARS,
            Preference::Scheme => &["system", "light", "dark"],
            Preference::ConfirmTaps => &["small", "always", "never"],
            Preference::Coordinates | Preference::MoveNumbers => &["off", "on"],
        }
    }

    /// A choice that this build does not know reads as the default, and stays stored.
    pub fn of(self, profile: &Profile) -> &str {
        let (stored, choices) = (profile.get(self.key()).unwrap_or_default(), self.choices());
        if choices.is_empty() || choices.contains(&stored) { stored } else { choices[0] }
    }

    pub fn is_on(self, profile: &Profile) -> bool {
        self.of(profile) == "on"
    }
}

/// One tidy line of bounded length.
pub(crate) fn tidy(text: &str) -> String {
    let line = text.trim().chars().filter(|character| !character.is_control());
    line.take(MAX_NAME_CHARS).collect()
}

pub(crate) fn player_name(profile: &Profile, player: usize) -> String {
    match Preference::Name(player).of(profile) {
        "" => default_name(player),
        name => name.to_owned(),
    }
}

pub(crate) fn default_name(player: usize) -> String {
    t!("player-numbered", number = player + 1)
}

/// Friends take the avatars that follow the owner's, so no two at a table match.
pub(crate) fn player_avatar(profile: &Profile, player: usize) -> &'static str {
    let own = AVATARS.iter().position(|&avatar| avatar == Preference::Avatar.of(profile)).unwrap_or_default();
    AVATARS[(own + player) % AVATARS.len()]
}
