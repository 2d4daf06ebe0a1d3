//! A small neural network.
//!
//! Every sum runs in a fixed order and nothing is fused, so all platforms get the same bits.

use std::ops::Add;

use wide::f32x16;

use super::table::TableFeatures;

/// The sums of the 32 units of a network's first layer.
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
    #[inline]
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

/// Features in, then 32 and 16 rectified units, and out comes a strength. The first layer takes its
/// features in three groups, so that a search can reuse the sums of those that stay the same: the
/// table, the villages that are judged, and what lies around them.
pub struct Network {
    bias: Sums,
    table: Vec<Sums>,
    /// The rows for the villages, then those for what lies around them.
    own: Vec<Sums>,
    hidden_bias: f32x16,
    hidden: Vec<f32x16>,
    output: f32x16,
}

impl Network {
    /// The network for `own` features besides the table's, from the `next` blocks of a weights file.
    pub fn read(next: &mut dyn FnMut() -> Option<f32x16>, own: usize) -> Option<Self> {
        let mut rows = |count| -> Option<Vec<Sums>> {
            (0..count).map(|_| Some(Sums([next()?, next()?]))).collect()
        };
        Some(Self {
            bias: rows(1)?[0],
            table: rows(TableFeatures::COUNT)?,
            own: rows(own)?,
            hidden_bias: next()?,
            hidden: (0..32).map(|_| next()).collect::<Option<_>>()?,
            output: next()?,
        })
    }

    pub fn see_table(&self, features: &[f32]) -> Sums {
        self.bias.with(features, &self.table)
    }

    /// Adds the first of the features that follow the table's, or all of them.
    pub fn see(&self, sums: Sums, features: &[f32]) -> Sums {
        sums.with(features, &self.own)
    }

    /// Adds the last of the features.
    pub fn see_rest(&self, sums: Sums, features: &[f32]) -> Sums {
        sums.with(features, &self.own[self.own.len() - features.len()..])
    }

    pub fn strength(&self, Sums([low, high]): Sums) -> f32 {
        let (low, high) =
            (low.fast_max(f32x16::ZERO).to_array(), high.fast_max(f32x16::ZERO).to_array());
        let (mut from_low, mut from_high) = (self.hidden_bias, f32x16::ZERO);
        let rows = &self.hidden[..32];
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
