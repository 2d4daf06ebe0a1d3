//! A small neural network: features in, then 32 and 16 rectified units, and out comes a strength.
//!
//! Every sum runs in a fixed order and nothing is fused, so all platforms get the same bits.

use std::ops::Add;

use wide::f32x16;

use super::table::TableFeatures;

/// The sums of the 32 units of the first layer.
#[derive(Clone, Copy)]
pub struct Sums([f32x16; 2]);

impl Add for Sums {
    type Output = Self;

    fn add(self, Self([low, high]): Self) -> Self {
        Self([self.0[0] + low, self.0[1] + high])
    }
}

impl Sums {
    pub const ZERO: Self = Self([f32x16::ZERO; 2]);

    /// These sums with `features` added in, each by its row of `weights`.
    #[inline(never)]
    fn with(self, features: &[f32], weights: &[Sums]) -> Self {
        let Self([mut low, mut high]) = self;
        for (&feature, Self(row)) in features.iter().zip(weights) {
            let feature = f32x16::splat(feature);
            low += feature * row[0];
            high += feature * row[1];
        }
        Self([low, high])
    }
}

/// A network's weights. The rows of `table` and `top` start with the biases.
pub struct Weights {
    table: Vec<Sums>,
    seat: Vec<Sums>,
    hidden: Vec<f32x16>,
    /// The table also sets the biases of the second layer, and how much each of its units counts.
    /// That lets a rule change what a feature is worth, at no cost to the search.
    top: Vec<Sums>,
}

impl Weights {
    /// The weights for a seat with so many `features`, from the `next` blocks of a weights file.
    pub fn read(next: &mut dyn FnMut() -> Option<f32x16>, features: usize) -> Option<Self> {
        let mut rows = |count| -> Option<Vec<Sums>> {
            (0..count).map(|_| Some(Sums([next()?, next()?]))).collect()
        };
        Some(Self {
            table: rows(1 + TableFeatures::COUNT)?,
            seat: rows(features)?,
            hidden: rows(16)?.iter().flat_map(|row| row.0).collect(),
            top: rows(1 + TableFeatures::COUNT)?,
        })
    }

    /// The network for one table.
    pub fn at(&self, table: &[f32]) -> Network<'_> {
        let [start, Sums([hidden_bias, output])] =
            [&self.table, &self.top].map(|rows| rows[0].with(table, &rows[1..]));
        Network { weights: self, start, hidden_bias, output }
    }
}

/// A network that has seen its table. It takes a seat's features in two parts, so that a search can
/// reuse the sums of the first.
pub struct Network<'a> {
    weights: &'a Weights,
    /// The sums before any of a seat's features.
    pub start: Sums,
    hidden_bias: f32x16,
    output: f32x16,
}

impl Network<'_> {
    /// Adds the first of a seat's features, or all of them.
    pub fn see(&self, sums: Sums, features: &[f32]) -> Sums {
        sums.with(features, &self.weights.seat)
    }

    /// Adds the last of a seat's features.
    pub fn see_rest(&self, sums: Sums, features: &[f32]) -> Sums {
        let rows = &self.weights.seat;
        sums.with(features, &rows[rows.len() - features.len()..])
    }

    pub fn strength(&self, Sums([low, high]): Sums) -> f32 {
        let (low, high) =
            (low.fast_max(f32x16::ZERO).to_array(), high.fast_max(f32x16::ZERO).to_array());
        let (mut from_low, mut from_high) = (self.hidden_bias, f32x16::ZERO);
        let rows = &self.weights.hidden[..32];
        for unit in 0..16 {
            from_low += f32x16::splat(low[unit]) * rows[unit];
            from_high += f32x16::splat(high[unit]) * rows[16 + unit];
        }
        ((from_low + from_high).fast_max(f32x16::ZERO) * self.output).to_array().iter().sum()
    }
}

/// How much rarer something is when its logarithm is lower by `gap`. Never 0, so that it can divide.
pub fn odds(gap: f32) -> f32 {
    libm::expf(-gap.min(60.0))
}
