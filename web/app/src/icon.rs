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
    Back "chevron-left",
    Bot "bot",
    Close "x",
    Copy "copy",
    Custom "sliders-horizontal",
    Discard "trash-2",
    Device "smartphone",
    Draw "handshake",
    First "chevron-first",
    Friends "users",
    Hint "lightbulb",
    History "history",
    Home "house",
    Import "upload",
    Install "download",
    Key "key-round",
    Last "chevron-last",
    Less "minus",
    Link "qr-code",
    Lock "lock",
    Modes "layout-grid",
    Next "chevron-right",
    Offline "cloud-off",
    Pause "pause",
    Picture "image",
    Play "play",
    Profile "user-round",
    Resign "flag",
    Restart "rotate-ccw",
    Review "search",
    Rules "circle-question-mark",
    Settings "settings",
    Share "share",
    Shield "shield-check",
    SignIn "log-in",
    SignOut "log-out",
    Swap "arrow-left-right",
    Sync "refresh-cw",
    Synced "cloud-check",
    Undo "undo-2",
    Update "sparkles",
    Warning "triangle-alert",
}

impl Icon {
    /// Whether it points along the line of reading, and so turns round in a right-to-left language.
    pub fn is_directed(self) -> bool {
        matches!(self, Icon::Back | Icon::Next | Icon::First | Icon::Last | Icon::Undo | Icon::SignIn | Icon::SignOut)
    }
}
