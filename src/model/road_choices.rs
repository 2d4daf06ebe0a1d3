//! What the model sees of the two or three roads that a village can start.

use super::board_facts::BoardFacts;
use super::features::flag;
use super::needs::Needs;
use crate::game::{Draft, Seat, Yield};
use crate::grid::{Corner, CornerSet, highest};

/// How many features a village has, whichever way its road points.
pub const FORK: usize = 7;
/// How many features one of its roads has.
pub const ROAD: usize = 19;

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
    pub fn features(&self) -> [f32; FORK] {
        let [wood, brick, sheep, wheat, ore] = self.needs.held.pips.map(f32::from);
        let best = |village| self.total(self.best(self.facts.around(village).rings[1]));
        [wood, brick, sheep, wheat, ore, best(self.village), best(self.twin)]
    }

    /// What lies one, two and three roads beyond the road to `toward`.
    pub fn road(&self, toward: Corner) -> [f32; ROAD] {
        let (geometry, free) = (self.end.geometry(), self.end.free());
        let step = |from: CornerSet, back: CornerSet| {
            geometry.neighbors_of_any(from) - self.villages - back
        };
        let ahead = geometry.neighbors(toward) - self.villages;
        let beyond = step(ahead, self.facts.around(toward).itself);
        let further = step(beyond, ahead);
        let (near, far) = (self.best(ahead), self.best(beyond));
        let site = near.last().map_or(Yield::default(), |it| self.facts.production.at(it));
        let [wood, brick, sheep, wheat, ore] = site.pips.map(f32::from);
        let meets = |a: CornerSet, b: CornerSet| flag(!(a & b).is_empty());
        [
            // The best corner at the end of the next road.
            meets(near, free),
            self.total(near),
            self.needs.harbor_worth(&site),
            wood,
            brick,
            sheep,
            wheat,
            ore,
            (site.resources & !self.needs.held.resources).count_ones() as f32,
            meets(near, self.contested),
            meets(near, self.facts.around(self.twin).rings[1]),
            // What else the way opens.
            self.total((ahead & free) - near),
            self.total(far),
            meets(far, self.contested),
            (beyond & free).len() as f32,
            (further & free).len() as f32,
            // Whether it runs into somebody's village, or along the coast.
            (geometry.neighbors(toward) & self.villages).len() as f32,
            beyond.len() as f32,
            further.len() as f32,
        ]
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
