//! The icons in use, by their names in the Lucide set. The build puts exactly these in one sprite.

macro_rules! icons {
    ($($icon:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Icon {
            $($icon,)*
        }

        impl Icon {
            pub const NAMES: &[&str] = &[$($name,)*];

            pub fn name(self) -> &'static str {
                Icon::NAMES[self as usize]
            }
        }
    };
}

icons! {
    Add "plus",
    Arcade "joystick",
    Back "chevron-left",
    Bell "bell",
    Block "ban",
    Bomb "bomb",
    Bookmark "bookmark",
    Bot "bot",
    Branch "git-branch",
    Calendar "calendar-days",
    Camera "camera",
    Chapter "book-open",
    Chart "chart-column",
    Check "check",
    Climb "mountain",
    Close "x",
    Comment "message-square-text",
    Compass "compass",
    Copy "copy",
    Crown "crown",
    Custom "sliders-horizontal",
    Device "smartphone",
    Discard "trash-2",
    Draw "handshake",
    Elite "skull",
    Emote "message-circle",
    EndTurn "skip-forward",
    Engine "cpu",
    Eye "eye",
    Facing "arrow-down-up",
    Fight "swords",
    First "chevron-first",
    Flame "flame",
    Flip "flip-horizontal-2",
    Friends "users",
    Gem "gem",
    Heart "heart",
    Hint "lightbulb",
    History "history",
    Hourglass "hourglass",
    Hum "audio-waveform",
    Import "upload",
    Influence "radio",
    Install "download",
    Journey "map",
    Kettle "coffee",
    Key "key-round",
    Keyboard "keyboard",
    Last "chevron-last",
    Less "minus",
    Lesson "graduation-cap",
    Library "library-big",
    Link "qr-code",
    List "list",
    Lock "lock",
    Mail "mail",
    Modes "layout-grid",
    Moon "moon",
    More "ellipsis",
    Mute "bell-off",
    Network "waypoints",
    Next "chevron-right",
    Offline "cloud-off",
    Online "globe",
    Pause "pause",
    Pencil "pencil",
    Picture "image",
    Play "play",
    Pop "arrow-down-from-line",
    Profile "user-round",
    Promote "arrow-up",
    Puzzle "puzzle",
    Resign "flag",
    Rest "tent",
    Restart "rotate-ccw",
    Review "search",
    Rotate "rotate-cw",
    Route "route",
    Rules "circle-question-mark",
    Rush "zap",
    Scout "radar",
    Send "send-horizontal",
    Settings "settings",
    Shapes "shapes",
    Share "share",
    Shield "shield-check",
    SignIn "log-in",
    SignOut "log-out",
    Sprout "sprout",
    Star "star",
    Step "circle",
    Swap "arrow-left-right",
    Sync "refresh-cw",
    Synced "cloud-check",
    Timer "timer",
    Tools "wrench",
    Trophy "trophy",
    Undo "undo-2",
    Update "sparkles",
    Wall "brick-wall",
    Wardrobe "shirt",
    Warning "triangle-alert",
    Zoom "zoom-in",
}

impl Icon {
    /// Whether it points along the line of reading, and so turns round in a right-to-left language.
    pub fn is_directed(self) -> bool {
        matches!(
            self,
            Icon::Back | Icon::Next | Icon::First | Icon::Last | Icon::Undo | Icon::Send | Icon::SignIn | Icon::SignOut
        )
    }
}
