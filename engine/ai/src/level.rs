//! What tells the six levels apart. A weaker level looks less far and is less choosy; none blunders on purpose.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Plies looked ahead.
    pub horizon: u8,
    /// Whether forced replies are followed past the horizon.
    pub follows_threats: bool,
    /// A move this close to the best one's score is good enough.
    pub margin: i32,
    pub nodes: u64,
}

const LEVELS: [Level; 6] = [
    Level { horizon: 1, follows_threats: false, margin: 120, nodes: 1_000 },
    Level { horizon: 2, follows_threats: false, margin: 50, nodes: 3_000 },
    Level { horizon: 3, follows_threats: true, margin: 24, nodes: 8_000 },
    Level { horizon: 5, follows_threats: true, margin: 10, nodes: 25_000 },
    Level { horizon: 9, follows_threats: true, margin: 4, nodes: 80_000 },
    Level { horizon: 50, follows_threats: true, margin: 2, nodes: 400_000 },
];

impl Level {
    /// From 1, Beginner, to 6, Master.
    pub fn numbered(number: u8) -> Option<Level> {
        LEVELS.get(usize::from(number).checked_sub(1)?).copied()
    }
}
