//! Where the robber is likely to go.

use std::array::from_fn;

use wide::f32x16;

use crate::model::pair_facts::PairFacts;

/// A value for each hex, and two to spare.
#[derive(Clone, Copy)]
pub struct PerHex([f32x16; 2]);

impl PerHex {
    pub fn new(values: [[f32; 16]; 2]) -> Self {
        Self(values.map(f32x16::from_array))
    }

    #[inline]
    pub fn at(&self, hex: u8) -> f32 {
        self.0[usize::from(hex >> 4 & 1)].as_array()[usize::from(hex & 15)]
    }
}

/// The rough odds that the robber is on each hex. A player sends him to a hex in proportion to the cube
/// of the pips that he blocks there, and never to a hex of their own.
#[inline]
pub fn robber_odds(pairs: &[&PairFacts]) -> PerHex {
    let appeal: [f32x16; 2] = from_fn(|half| {
        let blocked = pairs.iter().fold(f32x16::ZERO, |sum, it| sum + it.exposed.0[half]);
        blocked * blocked * blocked
    });
    let mut odds = [f32x16::ZERO; 2];
    for own in pairs {
        let open: [f32x16; 2] =
            from_fn(|half| appeal[half] & own.exposed.0[half].simd_eq(f32x16::ZERO));
        // These are whole numbers, so their sum is exact in any order.
        let share = 1.0 / ((1.0 + (open[0] + open[1]).reduce_add()) * pairs.len() as f32);
        odds = from_fn(|half| odds[half] + f32x16::splat(share) * open[half]);
    }
    PerHex(odds)
}
