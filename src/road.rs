//! Where to point a starting road.

use crate::corner::{Corner, CornerSet, PerCorner, highest};
use crate::draft::Draft;
use crate::geometry::Geometry;
use crate::production::{Production, Yield, special_harbors};
use crate::resource::HarborKind;
use crate::seat::Seat;

/// The worth of a corner that is hardly worth a road.
const POOR_SITE: f32 = 5.0;

/// What a player's villages need of the next one.
pub struct Needs {
    /// What one more pip of each resource is worth: more when they have little of it.
    per_pip: [f32; 5],
    held: Yield,
}

impl Needs {
    /// The needs of villages that yield `held`.
    #[inline]
    pub fn new(held: &Yield) -> Self {
        Self { per_pip: held.pips.map(|pips| 0.8 + 1.6 / (2.0 + f32::from(pips))), held: *held }
    }

    /// What a village that yields `site` would add, in pips. A harbour counts for what it saves.
    #[inline]
    pub fn worth(&self, site: &Yield) -> f32 {
        // The victory point, which even the poorest corner brings.
        let mut worth = 3.0;
        for resource in 0..5 {
            worth += self.per_pip[resource] * f32::from(site.pips[resource]);
        }
        let gained = site.harbors & !self.held.harbors;
        for resource in special_harbors(gained) {
            worth += 0.45
                * f32::from((self.held.pips[resource] + site.pips[resource]).saturating_sub(2));
        }
        worth + 0.15 * f32::from((gained >> HarborKind::Any as u8) * (self.held.total + site.total))
    }
}

/// Weighs the roads from one village over the ways that the draft may end.
#[derive(Clone, Debug)]
pub struct Roads {
    geometry: &'static Geometry,
    village: Corner,
    worth: [f32; 3],
}

impl Roads {
    /// The roads from `village`, none of them weighed yet.
    pub fn new(geometry: &'static Geometry, village: Corner) -> Self {
        Self { geometry, village, worth: [0.0; 3] }
    }

    /// Adds what each road leads to in the finished draft `end`, in which `seat` has the village.
    pub fn weigh(&mut self, production: &Production, end: &Draft, seat: Seat) {
        let geometry = self.geometry;
        let pair = end.pair(seat);
        let needs = Needs::new(&production.with(pair[0], Some(pair[1])));
        let rivals: CornerSet =
            end.villages().iter().copied().filter(|it| !pair.contains(it)).collect();
        let worth = |site: Corner| needs.worth(&production.at(site));
        // In simulated games with random roads, what counts is the best corner one road further,
        // by how much it beats a poor one. It counts no less when a rival wants it too.
        for (sum, toward) in self.worth.iter_mut().zip(geometry.neighbors(self.village)) {
            let ahead = geometry.neighbors(toward) - rivals - CornerSet::of(self.village);
            let beyond = ahead.fold(ahead, |all, corner| all | geometry.neighbors(corner));
            let best = (ahead & end.free()).map(|site| worth(site) - POOR_SITE).fold(0.0, f32::max);
            *sum += best + 0.1 * (beyond & end.free()).map(worth).sum::<f32>();
        }
    }

    /// The neighbouring corner that the most promising road leads to.
    pub fn best(&self) -> Corner {
        let mut worth = PerCorner::<f32>::default();
        let ends = self.geometry.neighbors(self.village);
        for (toward, &sum) in ends.zip(&self.worth) {
            worth[toward] = sum;
        }
        highest(ends, |toward| worth[toward]).expect("every corner has neighbours")
    }
}

/// The road for the last village of `plan`, supposing that the rest of the draft goes to the
/// corners that come first in `wanted`.
pub fn quick_road(
    production: &Production,
    draft: &Draft,
    seat: Seat,
    plan: &[Corner],
    wanted: &[Corner],
) -> Corner {
    let end = draft.play_on(seat, plan, 2 * draft.players(), |_, allowed| {
        *wanted.iter().find(|&&corner| allowed.has(corner)).expect("a draft never fills the board")
    });
    let mut roads = Roads::new(draft.geometry(), plan[plan.len() - 1]);
    roads.weigh(production, &end, seat);
    roads.best()
}
