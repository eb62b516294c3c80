//! The profile's values that the app knows, and what each may hold.

use throughline_progress::Profile;
use throughline_territory::career::COLOURS;

use crate::t;
use crate::text::LANGUAGES;

pub const MAX_NAME_CHARS: usize = 40;
pub const AVATARS: [&str; 8] = ["fox", "owl", "cat", "frog", "bear", "rabbit", "whale", "bee"];
/// The item of each kind that needs no earning: the art style's own look, no frame and no title.
pub const PLAIN: &str = "plain";
const LANGUAGE_CHOICES: [&str; 1 + LANGUAGES.len()] = {
    let mut choices = ["device"; _];
    let mut index = 0;
    while index < LANGUAGES.len() {
        choices[index + 1] = LANGUAGES[index].tag;
        index += 1;
    }
    choices
};

const DECK_COLOURS: [&str; COLOURS.len()] = {
    let (mut choices, mut index) = ([""; _], 0);
    while index < COLOURS.len() {
        choices[index] = COLOURS[index].0;
        index += 1;
    }
    choices
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// Player 0 is the device's owner; 1 to 3 are friends at the same device.
    Name(usize),
    /// Whether others see the owner's name online. Consent is stored with the name that it is for, so it reads as `ask` for
    /// any other, such as one that was typed in a form or has come from another device.
    ShowName,
    Avatar,
    Scheme,
    ConfirmTaps,
    Coordinates,
    MoveNumbers,
    FoulPoints,
    Callouts,
    /// Whether the field for typing a move stays in view.
    MoveEntry,
    /// Whether friends at a tablet sit on opposite sides of it.
    FaceToFace,
    Art,
    Graphics,
    Language,
    Sounds,
    Music,
    Haptics,
    Loudness,
    Marks,
    Celebration,
    Line,
    Frame,
    Title,
    /// Nodespace's colour, and whether its first voice is heard.
    Deck,
    Hum,
    /// Whether an online opponent's emotes are shown.
    Emotes,
    /// Whether telemetry is sent.
    Usage,
}

impl Preference {
    /// The kinds of the collection.
    pub const WORN: [Preference; 5] = [
        Preference::Marks,
        Preference::Celebration,
        Preference::Line,
        Preference::Frame,
        Preference::Title,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Preference::Name(player) => ["name", "friend-1", "friend-2", "friend-3"][player],
            Preference::ShowName => "show-name",
            Preference::Avatar => "avatar",
            Preference::Scheme => "scheme",
            Preference::ConfirmTaps => "confirm-taps",
            Preference::Coordinates => "coordinates",
            Preference::MoveNumbers => "move-numbers",
            Preference::FoulPoints => "foul-points",
            Preference::Callouts => "callouts",
            Preference::MoveEntry => "move-entry",
            Preference::FaceToFace => "face-to-face",
            Preference::Art => "art",
            Preference::Graphics => "graphics",
            Preference::Language => "language",
            Preference::Sounds => "sounds",
            Preference::Music => "music",
            Preference::Haptics => "haptics",
            Preference::Loudness => "loudness",
            Preference::Marks => "marks",
            Preference::Celebration => "celebration",
            Preference::Line => "line",
            Preference::Frame => "frame",
            Preference::Title => "title",
            Preference::Deck => "deck",
            Preference::Hum => "hum",
            Preference::Emotes => "emotes",
            Preference::Usage => "usage",
        }
    }

    /// The default comes first. Free text has none.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Preference::Name(_) => &[],
            Preference::ShowName => &["ask", "on", "off"],
            Preference::Avatar => &AVATARS,
            Preference::Scheme => &["system", "light", "dark"],
            Preference::ConfirmTaps => &["small", "always", "never"],
            Preference::Coordinates | Preference::MoveNumbers | Preference::MoveEntry | Preference::Music => {
                &["off", "on"]
            }
            Preference::FoulPoints
            | Preference::Callouts
            | Preference::FaceToFace
            | Preference::Sounds
            | Preference::Haptics
            | Preference::Hum
            | Preference::Emotes
            | Preference::Usage => &["on", "off"],
            Preference::Deck => &DECK_COLOURS,
            Preference::Art => &["pastel", "tabletop", "neon", "paper", "ink", "chalk"],
            Preference::Graphics => &["high", "balanced", "low"],
            Preference::Language => &LANGUAGE_CHOICES,
            Preference::Loudness => &["70", "0", "10", "20", "30", "40", "50", "60", "80", "90", "100"],
            Preference::Marks => &[PLAIN, "candy", "chalk", "neon", "pixel", "garden", "gem"],
            Preference::Celebration => &[PLAIN, "confetti", "hearts", "stars", "bubbles", "petals", "fireworks"],
            Preference::Line => &[PLAIN, "dotted", "ribbon", "laser", "frost", "ember", "gold"],
            Preference::Frame => &[PLAIN, "rope", "bronze", "silver", "laurel", "gold", "stars"],
            Preference::Title => &[
                PLAIN,
                "puzzler",
                "scholar",
                "climber",
                "all-rounder",
                "veteran",
                "giant-killer",
                "stargazer",
                "legend",
            ],
        }
    }

    /// A choice that this build does not know reads as the default, and stays stored.
    pub fn of(self, profile: &Profile) -> &str {
        let stored = profile.get(self.key()).unwrap_or_default();
        let choices = self.choices();
        if self == Preference::ShowName
            && let Some(agreed) = stored.strip_prefix("on ")
        {
            let name = Preference::Name(0).of(profile);
            return if name.is_empty() || name == agreed { "on" } else { "ask" };
        }
        if choices.is_empty() || choices.contains(&stored) {
            stored
        } else {
            choices[0]
        }
    }

    pub fn is_on(self, profile: &Profile) -> bool {
        self.of(profile) == "on"
    }
}

/// One tidy line of bounded length.
pub fn tidy(text: &str) -> String {
    let line = text.trim().chars().filter(|character| !character.is_control());
    line.take(MAX_NAME_CHARS).collect()
}

pub fn player_name(profile: &Profile, player: usize) -> String {
    match Preference::Name(player).of(profile) {
        "" => default_name(player),
        name => name.to_owned(),
    }
}

pub fn default_name(player: usize) -> String {
    t!("player-numbered", number = player + 1)
}

/// Friends take the avatars that follow the owner's, so no two at a table match.
pub fn player_avatar(profile: &Profile, player: usize) -> &'static str {
    let own = AVATARS
        .iter()
        .position(|&avatar| avatar == Preference::Avatar.of(profile))
        .unwrap_or_default();
    AVATARS[(own + player) % AVATARS.len()]
}
