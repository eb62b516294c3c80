//! What updates overwrote, so that they can be taken back.

use super::places::PLACES;

/// Places and their old values lie apart, so that a value goes from register to memory in aligned stores.
pub(super) struct Journal<T> {
    places: Vec<u16>,
    values: Vec<T>,
    pub len: usize,
}

impl<T: Copy + Default> Journal<T> {
    pub fn with_capacity(entries: usize) -> Journal<T> {
        Journal {
            places: Vec::with_capacity(entries + PLACES),
            values: Vec::with_capacity(entries + PLACES),
            len: 0,
        }
    }

    /// Room for one update, which notes each place once at most.
    #[inline(always)]
    pub fn room(&mut self) -> (&mut [u16; PLACES], &mut [T; PLACES]) {
        if self.places.len() < self.len + PLACES {
            self.grow();
        }
        let places = self.places[self.len..].first_chunk_mut();
        places
            .zip(self.values[self.len..].first_chunk_mut())
            .expect("there is room now")
    }

    #[cold]
    fn grow(&mut self) {
        self.places.resize(self.len + PLACES, 0);
        self.values.resize(self.len + PLACES, T::default());
    }

    /// Writes back all that was noted after the first `len` entries.
    #[inline(always)]
    pub fn restore(&mut self, len: usize, plane: &mut [T; PLACES]) {
        for (&place, value) in self.places[len..self.len].iter().zip(&self.values[len..]) {
            plane[usize::from(place) % PLACES] = *value;
        }
        self.len = len;
    }
}
