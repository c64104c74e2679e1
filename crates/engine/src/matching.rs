//! Gives each of some pigeons a hole of its own, by augmenting paths.

use crate::bits::bits;

/// Pigeons and holes are numbered below 32.
pub(crate) struct Matching<'a, Holes> {
    /// The holes that are open to each pigeon, a bit each.
    options: &'a [Holes],
    /// The pigeon in each hole that is `taken`.
    owners: [u8; 32],
    taken: u32,
    /// The holes tried for the latest pigeon.
    tried: u32,
}

impl<'a, Holes: Copy + Into<u32>> Matching<'a, Holes> {
    #[inline]
    pub fn new(options: &'a [Holes]) -> Self {
        Self { options, owners: [0; 32], taken: 0, tried: 0 }
    }

    /// Finds `pigeon` a hole, moving others if need be. Returns false if there is none.
    #[inline]
    pub fn add(&mut self, pigeon: usize) -> bool {
        self.tried = 0;
        self.house(pigeon)
    }

    fn house(&mut self, pigeon: usize) -> bool {
        let options: u32 = self.options[pigeon].into();
        let free = options & !self.taken;
        loop {
            let untried = if free != 0 { free } else { options & !self.tried };
            if untried == 0 {
                return false;
            }
            let hole = untried.trailing_zeros() as usize;
            self.tried |= 1 << hole;
            if free != 0 || self.house(self.owners[hole].into()) {
                self.owners[hole] = pigeon as u8;
                self.taken |= 1 << hole;
                return true;
            }
        }
    }

    /// Each pigeon that has a hole, with that hole.
    #[inline]
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        bits(self.taken).map(|hole| (self.owners[hole].into(), hole))
    }

    /// Just after `pigeon` has found no hole: it and its rivals, and all the holes open to them.
    pub fn crowd(&self, pigeon: usize) -> (u32, u32) {
        (bits(self.tried).fold(1 << pigeon, |all, hole| all | 1 << self.owners[hole]), self.tried)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pigeon_moves_others_or_names_those_that_crowd_it_out() {
        let mut matching = Matching::new(&[0b011_u32, 0b100, 0b001, 0b010]);
        assert!((0..3).all(|pigeon| matching.add(pigeon)));
        assert!(matching.pairs().eq([(2, 0), (0, 1), (1, 2)]));
        assert!(!matching.add(3));
        assert_eq!(matching.crowd(3), (0b1101, 0b011));
    }
}
