//! A rough worth for the corners that a player could grow to. It predicts which corners the simulated
//! players go for, and the network learns what those are really worth.

use crate::game::{HarborKind, Yield, two_to_one_harbors};

/// How much each resource is wanted: wood, brick, sheep, wheat, ore.
const TASTE: [f32; 5] = [0.94, 0.96, 0.94, 1.08, 1.08];
/// The worth of the victory point, which even the poorest corner brings.
const POINT: f32 = 1.0;

/// What a player's villages need of the next one.
pub struct Needs {
    /// What one more pip of each resource is worth: more when they have little of it.
    per_pip: [f32; 5],
    held: Yield,
}

impl Needs {
    /// The needs of villages that yield `held`.
    #[inline]
    pub fn new(held: Yield) -> Self {
        let per_pip = |it: usize| TASTE[it] * (0.7 + 5.0 / (2.0 + f32::from(held.pips[it])));
        Self { per_pip: std::array::from_fn(per_pip), held }
    }

    /// What a village that yields `site` would add, in pips.
    #[inline]
    pub fn worth(&self, site: &Yield) -> f32 {
        let mut worth = if site.harbors == 0 { POINT } else { POINT + self.harbor_worth(site) };
        for resource in 0..5 {
            worth += self.per_pip[resource] * f32::from(site.pips[resource]);
        }
        worth
    }

    /// What the harbours at `site` would save, in pips.
    fn harbor_worth(&self, site: &Yield) -> f32 {
        let (held, gained) = (&self.held, site.harbors & !self.held.harbors);
        let mut worth =
            0.15 * f32::from((gained >> HarborKind::Any as u8) * (held.total + site.total));
        for resource in two_to_one_harbors(gained) {
            worth +=
                0.45 * f32::from((held.pips[resource] + site.pips[resource]).saturating_sub(2));
        }
        worth
    }
}
