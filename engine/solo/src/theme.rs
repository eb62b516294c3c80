//! What a puzzle is about.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The first move makes two threats at once.
    Fork,
    /// Every move threatens to win, three times or more.
    Chain,
    /// The first move threatens nothing.
    Quiet,
    FourThree,
    /// The win is in the cell just above the last block.
    Stack,
    Capture,
    Foul,
    /// Ultimate: the win runs through several small boards.
    Boards,
}

impl Theme {
    pub const ALL: [Theme; 8] = [
        Theme::Fork,
        Theme::Chain,
        Theme::Quiet,
        Theme::FourThree,
        Theme::Stack,
        Theme::Capture,
        Theme::Foul,
        Theme::Boards,
    ];

    /// As the pack and addresses have it.
    pub fn word(self) -> &'static str {
        [
            "fork",
            "chain",
            "quiet",
            "four-three",
            "stack",
            "capture",
            "foul",
            "boards",
        ][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.word() == word)
    }
}
