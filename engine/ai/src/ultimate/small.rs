//! What a 3×3 board offers each side, by table. A set of cells, or of small boards, is nine bits.

use std::sync::LazyLock;

pub(crate) const FULL: u16 = 0o777;
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// How close a side is to a small board: dead, untouched, begun, well begun, one winning cell, more, and won.
pub(super) const GRIPS: usize = 7;
pub(super) const RIPE: u8 = 4;
pub(super) const WON: u8 = 6;

/// By a side's cells: those that would finish a line, free or not.
pub(crate) static FINISHERS: [u16; 512] = {
    let mut finishers = [0; 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let lacking = LINES[index / 512] & !(index as u16 % 512);
        if lacking.count_ones() == 1 {
            finishers[index % 512] |= lacking;
        }
        index += 1;
    }
    finishers
};

#[inline(always)]
pub(crate) fn finishers(cells: u16) -> u16 {
    FINISHERS[usize::from(cells) % 512]
}

/// Gives each of nine bits four bits of room, so that sets of spots can be counted by adding them.
#[inline(always)]
pub(super) fn spread(spots: u16) -> u64 {
    static SPREAD: [u64; 512] = {
        let (mut spread, mut spots) = ([0; 512], 1);
        while spots < 512 {
            spread[spots] = spread[spots / 2] << 4 | (spots % 2) as u64;
            spots += 1;
        }
        spread
    };
    SPREAD[usize::from(spots) % 512]
}

pub(crate) fn has_line(cells: u16) -> bool {
    LINES.iter().any(|&line| line & !cells == 0)
}

pub(super) struct Grips {
    ternary: [u16; 512],
    grips: Vec<[u8; 2]>,
}

pub(super) static GRIP_TABLE: LazyLock<Grips> = LazyLock::new(|| {
    let ternary: [u16; 512] =
        std::array::from_fn(|cells| (0..9).map(|cell| (cells as u16 >> cell & 1) * 3u16.pow(cell)).sum());
    let mut grips = vec![[0; 2]; 3usize.pow(9)];
    for (x, o) in (0..=FULL).flat_map(|x| (0..=FULL).filter(move |o| x & o == 0).map(move |o| (x, o))) {
        grips[usize::from(ternary[usize::from(x)] + 2 * ternary[usize::from(o)])] = [grip(x, o), grip(o, x)];
    }
    Grips { ternary, grips }
});

impl Grips {
    #[inline(always)]
    pub fn of(&self, marks: [u16; 2]) -> [u8; 2] {
        self.grips[self.number(marks)]
    }

    /// A small board's marks as a number in base 3.
    #[inline(always)]
    pub fn number(&self, marks: [u16; 2]) -> usize {
        let [x, o] = marks.map(|cells| usize::from(self.ternary[usize::from(cells) % 512]));
        x + 2 * o
    }
}

fn grip(own: u16, other: u16) -> u8 {
    let open = || LINES.iter().filter(|&&line| line & other == 0);
    match (
        (finishers(own) & !other).count_ones(),
        open().filter(|&&line| line & own != 0).count(),
    ) {
        _ if has_line(own) => WON,
        _ if has_line(other) || open().next().is_none() => 0,
        (2.., _) => RIPE + 1,
        (1, _) => RIPE,
        (0, 3..) => 3,
        (0, 1..) => 2,
        (0, 0) => 1,
    }
}
