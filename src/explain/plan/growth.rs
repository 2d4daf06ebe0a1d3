//! Where a player can put the next villages, and who races them there.

use serde::Serialize;

use crate::game::{Draft, Production, Race, Seat, Yield};
use crate::grid::{Corner, CornerSet, PerCorner, highest, ranked};
use crate::model::Needs;

/// A plan names this many corners, and more only for its harbour and what it lacks.
const NAMED: usize = 2;

/// A corner to grow to.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Growth {
    /// Its number.
    pub corner: Corner,
    /// How many roads it takes besides the starting ones.
    pub roads: u8,
    /// The opponents who need no more roads than that.
    pub racers: Vec<Racer>,
}

/// An opponent in the race to a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Racer {
    /// Who it is.
    pub player: Seat,
    /// How many roads they need. A starting road that is not known counts as leading there.
    pub roads: u8,
}

/// The free corners that one player can reach, unless an opponent gets there first.
pub struct Sites<'a> {
    production: &'a Production,
    end: &'a Draft,
    corners: CornerSet,
    ways: PerCorner<Growth>,
    needs: Needs,
}

impl<'a> Sites<'a> {
    pub fn new(production: &'a Production, end: &'a Draft, race: &Race, seat: Seat) -> Self {
        let (mut corners, mut ways) = (CornerSet::EMPTY, PerCorner::default());
        for corner in end.free() {
            let Some(roads) = race.roads(seat, corner) else { continue };
            let racers = race.others(seat, corner, roads);
            let racers: Vec<_> = racers.map(|(player, roads)| Racer { player, roads }).collect();
            if racers.iter().all(|racer| racer.roads + 1 >= roads) {
                corners |= CornerSet::of(corner);
                ways[corner] = Growth { corner, roads, racers };
            }
        }
        let [first, second] = end.pair(seat);
        let needs = Needs::new(production.with(first, Some(second)));
        Self { production, end, corners, ways, needs }
    }

    /// A corner's worth, less for each road that it takes and for each racer.
    fn promise(&self, corner: Corner) -> f32 {
        let Growth { roads, racers, .. } = &self.ways[corner];
        let risk = |racer: &Racer| if racer.roads < *roads { 0.3 } else { 0.75 };
        let odds: f32 = racers.iter().map(risk).product();
        self.needs.worth(&self.production.at(corner)) * odds / f32::from(1 + roads)
    }

    /// Those within two roads, to which no opponent is nearer.
    fn near(&self) -> CornerSet {
        let is_near = |&corner: &Corner| {
            let Growth { roads, racers, .. } = &self.ways[corner];
            *roads <= 2 && racers.iter().all(|racer| racer.roads == *roads)
        };
        self.corners.filter(is_near).collect()
    }

    pub fn yield_at(&self, corner: Corner) -> Yield {
        self.production.at(corner)
    }

    /// What the near corners yield, the most promising first.
    pub fn yields(&self) -> Vec<Yield> {
        let near = ranked(self.near(), &|corner| self.promise(corner));
        near.into_iter().map(|corner| self.production.at(corner)).collect()
    }

    /// The most promising near corner that is `wanted`, and leaves those `planned` free.
    pub fn best(&self, planned: CornerSet, wanted: &dyn Fn(Yield) -> bool) -> Option<Corner> {
        let open = self.near() - self.end.geometry().neighbors_of_any(planned);
        highest(open.filter(|&it| wanted(self.production.at(it))), |it| self.promise(it))
    }

    /// The corners that are `needed`, and the best others that can be built on as well.
    pub fn growth(&self, needed: CornerSet) -> Vec<Growth> {
        let (geometry, mut chosen) = (self.end.geometry(), needed);
        while chosen.len() < NAMED {
            let open = self.corners - chosen - geometry.neighbors_of_any(chosen);
            let Some(corner) = highest(open, |corner| self.promise(corner)) else { break };
            chosen |= CornerSet::of(corner);
        }
        let order = ranked(chosen, &|corner| self.promise(corner));
        order.into_iter().map(|corner| self.ways[corner].clone()).collect()
    }
}
