//! What a casual player thinks each feature is worth. These values are written by hand and never tuned.
//! The keen player's learning starts from them.

use super::features::{FEATURES, Feature};
use crate::players::features::NO_LEAD;
use crate::players::network::{Units, Weights};

/// What one victory point adds to a player's log odds.
pub const POINT: f32 = 0.45;

/// The worth of a feature's `value`, in victory points.
fn worth(feature: Feature, kind: usize, value: u8) -> f32 {
    let (count, lead) = (f32::from(value), f32::from(value) - f32::from(NO_LEAD));
    let is_acting = |kinds_per_moment| kind >= kinds_per_moment;
    match feature {
        Feature::PointsShort => -count,
        Feature::AllIncome => 0.14 * count,
        // The first pips of any card are worth most, and those of brick least.
        Feature::Income => {
            0.05 * count.min(4.0) + [0.0, -0.02, 0.0, 0.02, 0.02, 0.04, 0.03, 0.02][kind] * count
        }
        Feature::BankIncome => 0.1 * count,
        Feature::Cities => 0.7 * count.min(1.0),
        Feature::PayingRolls => 0.06 * (30.0 - count) * kind as f32,
        Feature::SiteRoads => -[0.35, 0.1][kind] * count,
        Feature::SiteAppeal => 0.05 * count,
        Feature::TrailLength => 0.12 * count,
        Feature::TrailLead => 0.15 * lead.clamp(-3.0, 1.0),
        Feature::HasMerchant => -0.3 * count,
        Feature::Walls => 0.3 * count,
        Feature::Blocked => -0.04 * count,
        Feature::ProgressCards => 0.15 * count,
        Feature::Level => [0.0, 0.8, 1.6, 2.8, 4.0, 5.2][usize::from(value)],
        Feature::Metropolis => 0.3 * count,
        Feature::Strength => 0.35 * count + 0.15 * count.min(2.0),
        Feature::ActiveStrength => [0.2, 0.25, 0.3][kind] * count,
        Feature::DefenceLead => {
            0.1 * (1 + kind / 2) as f32 * (kind % 2) as f32 * (lead + 1.0).clamp(0.0, 2.0)
        }
        Feature::Danger => -[1.5, 2.5][kind] * count / 8.0,
        Feature::Shortfall => -0.1 * kind as f32 * count.min(1.0),
        Feature::Unarmed => -[0.2, 0.4, 0.6][kind] * count,
        Feature::Hand => 0.11 * count + 0.06 * count.min(2.0),
        Feature::Commodities => {
            if kind % 6 == 5 {
                0.11 * count
            } else {
                0.2 * count
            }
        }
        Feature::HandSize if !is_acting(1) => -0.2 * lead.clamp(0.0, 1.0) - 0.07 * lead.max(0.0),
        Feature::Missing => -0.15 * count.min(3.0),
        Feature::DefenceMissing => -[0.0, 0.1, 0.2][kind % 3] * count,
        _ => 0.0,
    }
}

/// Sets the first unit of `weights`, which counts as it is, to the rules of thumb.
pub fn apply_to(weights: &mut Weights) {
    weights.units[0].0[0] = 0.0;
    for (ramp, units) in FEATURES.ramps.iter().zip(&mut weights.units[1..]) {
        let (feature, kind) = ramp.feature;
        let [from, to] = ramp.knots.map(|value| worth(Feature::ALL[feature], kind, value));
        units.0[0] = POINT * (to - from);
    }
}

/// The rules of thumb alone.
pub fn weights() -> Weights {
    let mut weights =
        Weights { features: &FEATURES, units: vec![Units::ZERO; 1 + FEATURES.ramps.len()] };
    apply_to(&mut weights);
    weights
}
