//! The learned strength of one player. A softmax over the table's strengths gives the chances to win.
//!
//! The rows of a player's features add up to one hidden layer. Most moves change few features, so
//! the sums are kept, and only the rows that changed are added and taken away, as in the efficiently
//! updatable networks (NNUE) of chess engines.

use std::array::from_fn;

use super::features::{FeatureSet, Ramp, Row};

pub const WIDTH: usize = 32;

/// One number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Units(pub [f32; WIDTH]);

impl Units {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: f32) {
        for unit in 0..WIDTH {
            self.0[unit] += times * other.0[unit];
        }
    }
}

/// What is learned: the output's weights, and then those of each ramp of the features.
#[derive(Clone)]
pub struct Weights {
    pub features: &'static FeatureSet,
    pub units: Vec<Units>,
}

impl Weights {
    /// The first line of a weights file, which names the features that it was learned for.
    fn header(features: &FeatureSet) -> String {
        let shapes = features.shapes.iter();
        let shapes =
            shapes.map(|it| format!("{} {} {} {:?}", it.name, it.kinds, it.usual, it.knots));
        format!("{WIDTH} units; {}\n", shapes.collect::<Vec<_>>().join("; "))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.units.iter().flat_map(|units| units.0).flat_map(f32::to_le_bytes);
        Self::header(self.features).bytes().chain(numbers).collect()
    }

    pub fn from_bytes(features: &'static FeatureSet, bytes: &[u8]) -> Result<Self, &'static str> {
        let numbers = (bytes.strip_prefix(Self::header(features).as_bytes()))
            .filter(|numbers| numbers.len() == 4 * WIDTH * (1 + features.ramps.len()))
            .ok_or("these weights were learned for other features; run `lab tune`")?;
        let (numbers, _) = numbers.as_chunks::<4>();
        let units = |row: &[[u8; 4]]| Units(from_fn(|unit| f32::from_le_bytes(row[unit])));
        Ok(Self { features, units: numbers.chunks(WIDTH).map(units).collect() })
    }
}

/// The slots in which two lists of rows differ.
#[inline(always)]
pub fn differences<const N: usize>(a: &[Row; N], b: &[Row; N]) -> impl Iterator<Item = usize> {
    // One bit for each slot, without a branch for each, which would often be mispredicted.
    let mut differing = 0u128;
    for (chunk, (a, b)) in a.chunks(32).zip(b.chunks(32)).enumerate() {
        let bits = (0..a.len()).fold(0, |bits, slot| bits | u32::from(a[slot] != b[slot]) << slot);
        differing |= u128::from(bits) << (32 * chunk);
    }
    std::iter::from_fn(move || {
        let slot = (differing != 0).then_some(differing.trailing_zeros() as usize);
        differing &= differing.wrapping_sub(1);
        slot
    })
}

pub struct Network {
    rows: Vec<Units>,
    pub output: Units,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let mut rows = vec![Units::ZERO; weights.features.rows];
        for (Ramp { first_row, shares, .. }, slope) in
            weights.features.ramps.iter().zip(&weights.units[1..])
        {
            for (row, &share) in rows[*first_row..].iter_mut().zip(shares).filter(|it| *it.1 != 0.0)
            {
                row.add(slope, share);
            }
        }
        Self { rows, output: weights.units[0] }
    }

    #[inline(always)]
    pub fn plus<const N: usize>(&self, mut sums: Units, rows: &[Row; N]) -> Units {
        for &row in rows {
            sums.add(&self.rows[usize::from(row)], 1.0);
        }
        sums
    }

    #[inline(always)]
    pub fn swap(&self, sums: &mut Units, old: Row, new: Row) {
        sums.add(&self.rows[usize::from(new)], 1.0);
        sums.add(&self.rows[usize::from(old)], -1.0);
    }

    /// Turns the `sums` of the rows `old` into those of the rows `new`.
    #[inline(always)]
    pub fn update_sums<const N: usize>(&self, sums: &mut Units, old: &[Row; N], new: &[Row; N]) {
        let mut updated = *sums;
        for slot in differences(old, new) {
            self.swap(&mut updated, old[slot], new[slot]);
        }
        *sums = updated;
    }

    /// Each unit counts by its square while it is above zero. The first also counts as it is.
    #[inline(always)]
    pub fn strength(&self, sums: &Units) -> f32 {
        let parts = self.weighted_squares(sums);
        let halves: [f32; 4] = from_fn(|lane| parts[lane] + parts[lane + 4]);
        sums.0[0] + ((halves[0] + halves[2]) + (halves[1] + halves[3]))
    }

    /// Where this is inlined, the compiler adds two numbers at a time instead of eight.
    #[inline(never)]
    fn weighted_squares(&self, sums: &Units) -> [f32; 8] {
        let mut parts = [0.0; 8];
        for (sums, weights) in sums.0.chunks_exact(8).zip(self.output.0.chunks_exact(8)) {
            for lane in 0..8 {
                let unit = if sums[lane] > 0.0 { sums[lane] } else { 0.0 };
                parts[lane] += weights[lane] * unit * unit;
            }
        }
        parts
    }
}
