//! The habits that a bot can have. Their names are here, beside the modes, so that a page need not load the bots.

/// A bot's habit.
///
/// ```
/// use throughline_rules::Style;
///
/// assert_eq!(Style::from_word("copycat"), Some(Style::Copycat));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Answers a move with its mirror image.
    Copycat,
    /// Spoils lines long before they threaten.
    Blocker,
    Centre,
    /// Always adds to its longest line.
    Rusher,
    /// Plays where its lines cross, and keeps its threats back.
    Trapper,
    /// Presses with threats, and says so once it has a forced win.
    Announcer,
}

impl Style {
    pub const ALL: [Style; 6] = [
        Style::Copycat,
        Style::Blocker,
        Style::Centre,
        Style::Rusher,
        Style::Trapper,
        Style::Announcer,
    ];

    pub fn word(self) -> &'static str {
        ["copycat", "blocker", "centre", "rusher", "trapper", "announcer"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Style> {
        Style::ALL.into_iter().find(|style| style.word() == word)
    }
}
