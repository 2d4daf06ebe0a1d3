//! A short list of corners, laid out so that a few SIMD instructions tell which of them are in a set.
//! The search asks this of each player's favourite corners and the set of free ones.

use wide::u8x16;

use super::{Corner, CornerSet};

/// The most corners in a list.
pub const LIST_CAPACITY: usize = 32;

/// Corners in an order. Each is stored as the byte of a [`CornerSet`] that holds it, and the bit in
/// that byte, so one shuffle of the set's bytes fetches sixteen corners at once.
#[derive(Clone, Copy, Default)]
pub struct CornerList {
    bytes: [u8x16; 2],
    bits: [u8x16; 2],
}

impl CornerList {
    /// The list of `corners`, of which there are at most [`LIST_CAPACITY`].
    pub fn new(corners: impl Iterator<Item = Corner>) -> Self {
        let mut list = Self::default();
        for (place, corner) in corners.enumerate() {
            list.bytes[place / 16].as_mut_array()[place % 16] = corner.number() >> 3;
            list.bits[place / 16].as_mut_array()[place % 16] = 1 << (corner.number() & 7);
        }
        list
    }

    /// A mask in which bit `i` is set if the corner at place `i` of the list is in `set`.
    #[inline]
    pub fn among(&self, set: CornerSet) -> u32 {
        let set = u8x16::from_array(set.bytes());
        let outside = |half: usize| {
            (set.shuffle(self.bytes[half]) & self.bits[half]).simd_eq(u8x16::ZERO).to_bitmask()
        };
        !(outside(0) | outside(1) << 16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::set_bits;

    #[test]
    fn only_the_places_of_members_are_set() {
        let list = CornerList::new((0..20).map(|place| Corner(79 - 4 * place)));
        let set = [79, 63, 15, 3, 0, 64].map(Corner).into_iter().collect();
        assert_eq!(set_bits(list.among(set)).collect::<Vec<_>>(), [0, 4, 16, 19]);
        assert_eq!(list.among(CornerSet::up_to(80)), (1 << 20) - 1);
    }
}
