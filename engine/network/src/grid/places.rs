//! A square board with a margin, so that every cell has eight neighbours.

/// Room for a board of 20, and a power of two, so that a masked index needs no check.
pub(super) const PLACES: usize = 512;
/// From a row to the next. It is the same on every board, so that a neighbour's address is a constant away.
pub(super) const STRIDE: usize = 21;
const WORDS: usize = PLACES / 64;

/// A set of places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Places([u64; WORDS]);

impl Places {
    #[inline(always)]
    pub fn set(&mut self, place: usize, is_in: bool) {
        let word = &mut self.0[place / 64 % WORDS];
        *word = *word & !(1 << (place % 64)) | u64::from(is_in) << (place % 64);
    }

    /// These, and those that lie this far before or after one of them.
    #[inline(always)]
    fn widened(self, step: usize) -> Places {
        let mut widened = self;
        for word in 0..WORDS {
            let before = if word > 0 { self.0[word - 1] } else { 0 };
            let after = if word + 1 < WORDS { self.0[word + 1] } else { 0 };
            widened.0[word] |=
                self.0[word] << step | self.0[word] >> step | before >> (64 - step) | after << (64 - step);
        }
        widened
    }

    /// Those of `others` that are among these or touch one.
    #[inline(always)]
    pub fn surroundings_in(self, others: &Places) -> Places {
        let mut touched = self.widened(1).widened(STRIDE);
        for word in 0..WORDS {
            touched.0[word] &= others.0[word];
        }
        touched
    }

    #[inline(always)]
    pub fn without(mut self, others: &Places) -> Places {
        for word in 0..WORDS {
            self.0[word] &= !others.0[word];
        }
        self
    }

    #[inline(always)]
    pub fn list(self, room: &mut [u16; PLACES]) -> &[u16] {
        let mut count = 0;
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                room[count % PLACES] = (64 * word) as u16 + bits.trailing_zeros() as u16;
                bits &= bits - 1;
                count += 1;
            }
        }
        &room[..count]
    }
}
