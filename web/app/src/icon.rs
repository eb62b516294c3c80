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
    Custom "sliders-horizontal",
    Discard "trash-2",
    Done "check",
    Draw "handshake",
    First "chevron-first",
    Friends "users",
    History "history",
    Home "house",
    Install "download",
    Last "chevron-last",
    Less "minus",
    Modes "layout-grid",
    Next "chevron-right",
    Play "play",
    Profile "user-round",
    Resign "flag",
    Restart "rotate-ccw",
    Review "search",
    Rules "circle-question-mark",
    Settings "settings",
    Share "share",
    Swap "arrow-left-right",
    Undo "undo-2",
    Update "sparkles",
    Warning "triangle-alert",
}
