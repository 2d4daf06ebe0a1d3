//! The chances of the finished drafts that were judged lately. A search meets many of them again.

use std::cell::Cell;

use crate::game::Draft;

/// The cache is direct-mapped: it has 2 to this power of slots, and a draft replaces what its slot held.
const SLOT_BITS: u32 = 11;

/// The villages and their roads. No draft has only zeros.
type Key = [u16; 12];

pub struct ChanceCache(Vec<Cell<(Key, [f32; 6])>>);

impl ChanceCache {
    pub fn new() -> Self {
        Self(vec![Cell::default(); 1 << SLOT_BITS])
    }

    /// The chances of `end`, from `judge` unless they are remembered.
    #[inline]
    pub fn get_or_judge(&self, end: &Draft, judge: impl FnOnce() -> [f32; 6]) -> [f32; 6] {
        let (mut key, mut hash) = (Key::default(), 0u32);
        for (turn, (part, &village)) in key.iter_mut().zip(end.villages()).enumerate() {
            let road = end.road(turn).unwrap_or(village);
            *part = u16::from_le_bytes([village.number(), road.number()]);
            hash = (hash.rotate_left(5) ^ u32::from(*part)).wrapping_mul(0x9e37_79b9);
        }
        let slot = &self.0[(hash >> (32 - SLOT_BITS)) as usize];
        if slot.get().0 != key {
            slot.set((key, judge()));
        }
        slot.get().1
    }
}
