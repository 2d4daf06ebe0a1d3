//! What the model sees of the two or three roads that a village can start.

use super::board_facts::BoardFacts;
use super::features::{features, flag};
use super::needs::Needs;
use crate::game::{Draft, Seat, Yield};
use crate::grid::{Corner, CornerSet, highest};

features! {
    /// A village, whichever way its road points.
    pub struct VillageFeatures {
        pips: [f32; 5];
        /// The worth of the best corner two edges from it, and from the owner's other village.
        best_near: f32;
        best_near_twin: f32;
    }
}

features! {
    /// One of its roads. The site is the best free corner at the end of the next road.
    pub struct RoadFeatures {
        has_site: f32;
        site_worth: f32;
        site_harbor_worth: f32;
        site_pips: [f32; 5];
        site_new_resources: f32;
        site_is_contested: f32;
        site_is_near_twin: f32;
        other_site_worth: f32;
        /// The best free corner a road further on.
        far_worth: f32;
        far_is_contested: f32;
        free_two_roads_on: f32;
        free_three_roads_on: f32;
        villages_in_the_way: f32;
        corners_two_roads_on: f32;
        corners_three_roads_on: f32;
    }
}

/// One village of a finished draft, and what lies beyond it.
pub struct RoadChoices<'a> {
    facts: &'a BoardFacts<'a>,
    end: &'a Draft,
    village: Corner,
    /// The owner's other village.
    twin: Corner,
    needs: Needs,
    villages: CornerSet,
    /// The corners two edges from an opponent's village.
    contested: CornerSet,
}

impl<'a> RoadChoices<'a> {
    /// Looks at `village`, which `seat` has in the finished draft `end`.
    pub fn new(facts: &'a BoardFacts, end: &'a Draft, seat: Seat, village: Corner) -> Self {
        let pair = end.pair(seat);
        let twin = pair[usize::from(pair[0] == village)];
        let (mut villages, mut contested) = (CornerSet::EMPTY, CornerSet::EMPTY);
        for &other in end.villages() {
            villages |= facts.around(other).itself;
            if other != village && other != twin {
                contested |= facts.around(other).rings[1];
            }
        }
        let needs = Needs::new(facts.production.with(village, Some(twin)));
        Self { facts, end, village, twin, needs, villages, contested }
    }

    /// The owner's pips, and the best corner that one road brings within reach of each village.
    pub fn features(&self) -> VillageFeatures {
        let best = |village| self.total(self.best(self.facts.around(village).rings[1]));
        VillageFeatures {
            pips: self.needs.held.pips.map(f32::from),
            best_near: best(self.village),
            best_near_twin: best(self.twin),
        }
    }

    /// What lies one, two and three roads beyond the road to `toward`.
    pub fn road(&self, toward: Corner) -> RoadFeatures {
        let (geometry, free) = (self.end.geometry(), self.end.free());
        let step = |from: CornerSet, back: CornerSet| {
            geometry.neighbors_of_any(from) - self.villages - back
        };
        let ahead = geometry.neighbors(toward) - self.villages;
        let beyond = step(ahead, self.facts.around(toward).itself);
        let further = step(beyond, ahead);
        let (near, far) = (self.best(ahead), self.best(beyond));
        let site = near.last().map_or(Yield::default(), |it| self.facts.production.at(it));
        let meets = |a: CornerSet, b: CornerSet| flag(!(a & b).is_empty());
        RoadFeatures {
            has_site: meets(near, free),
            site_worth: self.total(near),
            site_harbor_worth: self.needs.harbor_worth(&site),
            site_pips: site.pips.map(f32::from),
            site_new_resources: (site.resources & !self.needs.held.resources).count_ones() as f32,
            site_is_contested: meets(near, self.contested),
            site_is_near_twin: meets(near, self.facts.around(self.twin).rings[1]),
            other_site_worth: self.total((ahead & free) - near),
            far_worth: self.total(far),
            far_is_contested: meets(far, self.contested),
            free_two_roads_on: (beyond & free).len() as f32,
            free_three_roads_on: (further & free).len() as f32,
            villages_in_the_way: (geometry.neighbors(toward) & self.villages).len() as f32,
            corners_two_roads_on: beyond.len() as f32,
            corners_three_roads_on: further.len() as f32,
        }
    }

    fn worth(&self, corner: Corner) -> f32 {
        self.needs.worth(&self.facts.production.at(corner))
    }

    fn total(&self, corners: CornerSet) -> f32 {
        corners.map(|corner| self.worth(corner)).sum()
    }

    /// The best free one of `corners` alone, or none.
    fn best(&self, corners: CornerSet) -> CornerSet {
        highest(corners & self.end.free(), |corner| self.worth(corner))
            .map_or(CornerSet::EMPTY, |corner| self.facts.around(corner).itself)
    }
}
