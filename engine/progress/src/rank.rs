//! The player's level.

pub const TOP_RANK: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1.
    pub level: u32,
    /// The XP earned within this level, and what the whole of it takes. `None` at the top.
    pub progress: Option<(u32, u32)>,
}

impl Rank {
    pub fn xp_for(level: u32) -> u64 {
        let before = u64::from(level.saturating_sub(1));
        12 * before * before + 28 * before
    }

    pub fn of(xp: u64) -> Rank {
        let level = (1..=TOP_RANK).rfind(|&level| Rank::xp_for(level) <= xp).unwrap_or(1);
        let past = |total: u64| (total - Rank::xp_for(level)) as u32;
        Rank {
            level,
            progress: (level < TOP_RANK).then(|| (past(xp), past(Rank::xp_for(level + 1)))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_run_from_one_to_fifty() {
        let ranks = [0, 39, 40, 30_183, 30_184, u64::MAX]
            .map(Rank::of)
            .map(|rank| (rank.level, rank.progress));
        let expected = [
            (1, Some((0, 40))),
            (1, Some((39, 40))),
            (2, Some((0, 64))),
            (49, Some((1191, 1192))),
            (50, None),
            (50, None),
        ];
        assert_eq!(ranks, expected);
    }
}
