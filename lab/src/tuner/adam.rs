//! Steps of the weights, by Adam.

use osadnici::internal::Rng;

use super::record::Gradient;
use crate::players::features::{FeatureSet, Ramp};
use crate::players::network::{Units, WIDTH, Weights};

/// How slowly the running means of the gradient and of its square decay.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
/// Keeps the weights of rare features from taking steps as large as those of common ones.
const EPSILON: f32 = 0.02;

pub struct Adam {
    pub weights: Weights,
    /// The running means of each weight's gradient and of its square.
    means: Vec<[Units; 2]>,
    steps: i32,
}

/// Small weights, with every unit above zero and half of the units counting against a player.
pub fn random_weights(features: &'static FeatureSet, rng: &mut Rng) -> Weights {
    let mut small = || Units(std::array::from_fn(|_| (rng.below(2001) as f32 - 1000.0) * 6e-5));
    let mut weights: Vec<_> = (0..=features.ramps.len()).map(|_| small()).collect();
    weights[0] = Units(std::array::from_fn(|unit| [0.15, -0.15][unit % 2]));
    weights[1] = Units([0.5; WIDTH]);
    Weights { features, units: weights }
}

impl Adam {
    pub fn new(weights: Weights) -> Self {
        Self { means: vec![[Units::ZERO; 2]; weights.units.len()], weights, steps: 0 }
    }

    pub fn step(&mut self, gradient: &Gradient, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - BETA_2.powi(self.steps)).sqrt();
        let slopes =
            self.weights.features.ramps.iter().map(|Ramp { first_row, shares, .. }| {
                let mut sum = Units::ZERO;
                let rows = gradient.rows[*first_row..].iter().zip(shares);
                rows.filter(|it| *it.1 != 0.0).for_each(|(row, &share)| sum.add(row, share));
                sum
            });
        let all = std::iter::once(gradient.output).chain(slopes);
        for ((weights, [mean, square]), slope) in
            self.weights.units.iter_mut().zip(&mut self.means).zip(all)
        {
            for unit in 0..WIDTH {
                mean.0[unit] += (1.0 - BETA_1) * (slope.0[unit] - mean.0[unit]);
                square.0[unit] +=
                    (1.0 - BETA_2) * (slope.0[unit] * slope.0[unit] + 1e-12 - square.0[unit]);
                weights.0[unit] -= rate * mean.0[unit] / (square.0[unit].sqrt() + EPSILON);
            }
        }
    }
}
