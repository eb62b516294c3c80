//! The ways to mark a small board, where turns and mirrors of one count as the same.

use std::sync::LazyLock;

pub(super) const PATTERNS: usize = 2_862;

/// By a small board's number in base 3.
pub(super) static PATTERN_OF: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let moved = |number: usize, from: [u32; 9]| -> usize {
        (0..9)
            .zip(from)
            .map(|(to, from)| number / 3usize.pow(from) % 3 * 3usize.pow(to))
            .sum()
    };
    let mut patterns = vec![u16::MAX; 3usize.pow(9)];
    let mut count = 0;
    for mut number in 0..patterns.len() {
        if patterns[number] != u16::MAX {
            continue;
        }
        for _ in 0..4 {
            number = moved(number, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
            patterns[number] = count;
            patterns[moved(number, [2, 1, 0, 5, 4, 3, 8, 7, 6])] = count;
        }
        count += 1;
    }
    debug_assert_eq!(usize::from(count), PATTERNS);
    patterns
});
