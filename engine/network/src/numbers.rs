//! A file of weights, which is little-endian 16-bit numbers and nothing else.

use crate::lanes::Block;

/// Gives a file's numbers in order. What the file lacks is 0.
pub struct Numbers<'a>(&'a [u8]);

impl<'a> Numbers<'a> {
    pub fn new(file: &'a [u8]) -> Numbers<'a> {
        Numbers(file)
    }

    pub fn one(&mut self) -> i16 {
        let Some((&pair, rest)) = self.0.split_first_chunk() else {
            return 0;
        };
        self.0 = rest;
        i16::from_le_bytes(pair)
    }

    pub(crate) fn blocks<const N: usize>(&mut self) -> [Block; N] {
        std::array::from_fn(|_| Block(std::array::from_fn(|_| self.one())))
    }

    pub(crate) fn rows<const N: usize>(&mut self, count: usize) -> Vec<[Block; N]> {
        (0..count).map(|_| self.blocks()).collect()
    }
}
