//! Where to point a starting road.

use crate::corner::{Corner, CornerSet, PerCorner, highest};
use crate::draft::Draft;
use crate::geometry::Geometry;
use crate::production::{Production, Yield};
use crate::resource::HarborKind;
use crate::seat::Seat;

/// What one more village on a corner that yields `site` adds to villages that yield `held`, in pips.
/// Resources that they lack count for more, and a harbour for what it saves.
#[inline]
pub fn site_worth(held: &Yield, site: &Yield) -> f32 {
    let gained = Yield { harbors: site.harbors & !held.harbors, ..*site };
    let mut worth = 0.0;
    for resource in 0..5 {
        let (have, more) = (f32::from(held.pips[resource]), f32::from(site.pips[resource]));
        worth += more * (0.8 + 1.6 / (2.0 + have));
        if gained.has_harbor(HarborKind::ALL[resource]) {
            worth += 0.45 * (have + more - 2.0).max(0.0);
        }
    }
    if gained.has_harbor(HarborKind::Any) {
        worth += 0.15 * f32::from(held.total + site.total);
    }
    worth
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
        let held = production.at(pair[0]) + production.at(pair[1]);
        let mut rivals = CornerSet::EMPTY;
        let mut beside_rivals = CornerSet::EMPTY;
        for &village in end.villages().iter().filter(|village| !pair.contains(village)) {
            rivals |= CornerSet::of(village);
            beside_rivals |= geometry.neighbors(village);
        }
        let worth = |site: Corner| {
            let contested = !(geometry.neighbors(site) & beside_rivals).is_empty();
            // The constant is the victory point, which even the poorest corner brings.
            (3.0 + site_worth(&held, &production.at(site))) * if contested { 0.7 } else { 1.0 }
        };
        for (sum, toward) in self.worth.iter_mut().zip(geometry.neighbors(self.village)) {
            let (mut best, mut all) = (0f32, 0.0);
            let mut count = |worth: f32| {
                best = best.max(worth);
                all += worth;
            };
            for near in geometry.neighbors(toward) - rivals - CornerSet::of(self.village) {
                if end.free().has(near) {
                    count(worth(near));
                }
                for far in geometry.neighbors(near) & end.free() {
                    count(0.45 * worth(far));
                }
            }
            *sum += best + 0.2 * (all - best);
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
    let end = draft.finish(seat, plan, |_, allowed| {
        *wanted.iter().find(|&&corner| allowed.has(corner)).expect("a draft never fills the board")
    });
    let mut roads = Roads::new(draft.geometry(), plan[plan.len() - 1]);
    roads.weigh(production, &end, seat);
    roads.best()
}
