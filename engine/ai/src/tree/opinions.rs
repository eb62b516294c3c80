//! What a large network has said of positions. Deepening meets most positions again and again, and asking the network is
//! most of a node's cost.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{Candidate, scatter};
use crate::memory::{Memory, Spare};
use crate::score::Score;
use crate::shared::SharedTable;

/// 4 MB.
const MOST_SLOTS: usize = 1 << 16;
const WORDS: usize = 8;
/// Two to a word, after the key and the rest of an opinion.
pub(super) const FAVOURITES: usize = 2 * (WORDS - 2);

// A slot's key is stored XORed with its other words, so that a slot which two threads wrote half each matches no position.
thread_local! {
    static SHELF: Cell<Spare<WORDS>> = Cell::default();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Opinion {
    pub estimate: Score,
    /// Whether the quick look for a run of threats has been made, and found none.
    pub is_calm: bool,
    /// How many of `favourites` there are: none until the moves have been listed.
    count: u8,
    favourites: [Candidate; FAVOURITES],
    /// How far the best move that is left out lies below the best of all. `None` if no move is left out.
    pub gap_to_rest: Option<u16>,
}

impl Opinion {
    pub fn new(estimate: Score) -> Opinion {
        Opinion {
            estimate,
            ..Opinion::default()
        }
    }

    pub fn favourites(&self) -> &[Candidate] {
        &self.favourites[..usize::from(self.count)]
    }

    /// Keeps the best of a position's moves, and brings those to the front.
    pub fn keep_favourites(&mut self, moves: &mut [Candidate]) {
        let count = moves.len().min(FAVOURITES);
        self.gap_to_rest = (moves.len() > count).then(|| {
            let (kept, best_of_rest, _) = moves.select_nth_unstable_by(count, |one, other| other.cmp(one));
            let top = kept.iter().max().map_or(0, |best| best.policy());
            (top - best_of_rest.policy()).min(i16::MAX.into()) as u16
        });
        self.count = count as u8;
        self.favourites[..count].copy_from_slice(&moves[..count]);
    }

    fn pack(&self) -> [u64; WORDS - 1] {
        let gap = self.gap_to_rest.map_or(0, |gap| gap + 1);
        let flags = u16::from(self.count) << 1 | u16::from(self.is_calm);
        let mut words = [bytemuck::cast([self.estimate as u16, gap, flags, 0]); WORDS - 1];
        words[1..].copy_from_slice(&bytemuck::cast::<_, [u64; WORDS - 2]>(
            self.favourites.map(|kept| kept.0),
        ));
        words
    }

    fn unpack([first, favourites @ ..]: [u64; WORDS - 1]) -> Opinion {
        let [estimate, gap, flags, _]: [u16; 4] = bytemuck::cast(first);
        Opinion {
            estimate: (estimate as i16).into(),
            is_calm: flags & 1 == 1,
            count: (flags >> 1) as u8,
            favourites: bytemuck::cast::<_, [i32; FAVOURITES]>(favourites).map(Candidate),
            gap_to_rest: gap.checked_sub(1),
        }
    }
}

pub(crate) struct Opinions {
    memory: Arc<Memory<WORDS>>,
    mask: usize,
    /// Makes what earlier searches left match no position.
    salt: u64,
}

impl Opinions {
    pub fn for_nodes(nodes: u64, shared: Option<&SharedTable>) -> Opinions {
        let nodes = shared.map_or(nodes, |shared| shared.0.nodes);
        let slots = ((nodes / 2).clamp(256, MOST_SLOTS as u64) as usize).next_power_of_two();
        let borrow = || Arc::new(Memory::borrow(&SHELF, slots, MOST_SLOTS, u64::MAX));
        let memory = shared.map_or_else(borrow, |shared| shared.0.for_opinions.get_or_init(borrow).clone());
        Opinions {
            salt: scatter(!memory.generation),
            memory,
            mask: slots - 1,
        }
    }

    #[inline(always)]
    fn seal(&self, key: u64, words: &[u64; WORDS - 1]) -> u64 {
        words.iter().fold(key ^ self.salt, |seal, word| seal ^ word)
    }

    /// Starts a slot on its way from memory, so that other work is done in the wait.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        std::hint::black_box(self.memory.buckets[key as usize & self.mask][0].load(Relaxed));
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Opinion> {
        let slot = &self.memory.buckets[key as usize & self.mask];
        let [seal, words @ ..] = slot.each_ref().map(|word| word.load(Relaxed));
        (seal == self.seal(key, &words)).then(|| Opinion::unpack(words))
    }

    #[inline]
    pub(super) fn put(&self, key: u64, opinion: &Opinion) {
        let words = opinion.pack();
        let [seal, rest @ ..] = &self.memory.buckets[key as usize & self.mask];
        seal.store(self.seal(key, &words), Relaxed);
        for (stored, word) in rest.iter().zip(words) {
            stored.store(word, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::Code;

    #[test]
    fn an_opinion_keeps_the_best_moves_and_is_found_only_by_its_key_and_its_own_search() {
        let mut moves =
            Vec::from_iter((0..40).map(|cell| Candidate::new(Code::place(cell), cell as i32 * 7 % 40 - 30)));
        let mut opinion = Opinion::new(-123);
        opinion.is_calm = true;
        opinion.keep_favourites(&mut moves);
        let mut policies = Vec::from_iter(opinion.favourites().iter().map(|kept| kept.policy()));
        policies.sort_unstable();
        assert_eq!((policies, opinion.gap_to_rest), (Vec::from_iter(-2..10), Some(12)));

        let opinions = Opinions::for_nodes(0, None);
        opinions.put(5, &opinion);
        assert_eq!([5, 5 + 256].map(|key| opinions.get(key)), [Some(opinion), None]);
        drop(opinions);
        assert_eq!(Opinions::for_nodes(0, None).get(5), None);
    }
}
