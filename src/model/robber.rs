//! Where the robber is likely to go.

use std::array::from_fn;

use wide::f32x16;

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

/// The rough odds that the robber comes to each hex, given the pips that each player has `exposed`
/// there. A player sends him where he blocks the most, and never to a hex of their own.
#[inline]
pub fn danger(exposed: &[&PerHex]) -> PerHex {
    let lures: [f32x16; 2] = from_fn(|half| {
        let blocked = exposed.iter().fold(f32x16::ZERO, |sum, it| sum + it.0[half]);
        blocked * blocked * blocked
    });
    let mut danger = [f32x16::ZERO; 2];
    for own in exposed {
        let open: [f32x16; 2] = from_fn(|half| lures[half] & own.0[half].simd_eq(f32x16::ZERO));
        // These are whole numbers, so their sum is exact in any order.
        let share = 1.0 / ((1.0 + (open[0] + open[1]).reduce_add()) * exposed.len() as f32);
        danger = from_fn(|half| danger[half] + f32x16::splat(share) * open[half]);
    }
    PerHex(danger)
}
