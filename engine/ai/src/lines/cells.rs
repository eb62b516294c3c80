//! A set of cells on a flat board.

/// More than any board has, and a power of two, so that a masked index needs no check.
pub(super) const CELLS: usize = 512;
const WORDS: usize = CELLS / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u64; WORDS]);

impl Cells {
    #[inline(always)]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn toggle(&mut self, cell: usize) {
        self.toggle_if(cell, true);
    }

    #[inline(always)]
    pub fn toggle_if(&mut self, cell: usize, condition: bool) {
        self.0[cell / 64 % WORDS] ^= u64::from(condition) << (cell % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn and(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn or(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut words = (0..WORDS).fold(0u32, |words, word| words | u32::from(self.0[word] != 0) << word);
        let (mut base, mut bits) = (0, 0u64);
        std::iter::from_fn(move || {
            if bits == 0 {
                let word = (words != 0).then(|| words.trailing_zeros() as usize)?;
                words &= words - 1;
                base = word * 64;
                bits = self.0[word % WORDS];
            }
            let cell = base + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(cell)
        })
    }
}

impl Extend<usize> for Cells {
    #[inline]
    fn extend<T: IntoIterator<Item = usize>>(&mut self, cells: T) {
        for cell in cells {
            self.0[cell / 64 % WORDS] |= 1 << (cell % 64);
        }
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<T: IntoIterator<Item = usize>>(cells: T) -> Cells {
        let mut set = Cells::default();
        set.extend(cells);
        set
    }
}
