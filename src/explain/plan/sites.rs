//! Where a player can put the next villages, and who races them there.

use serde::Serialize;

use crate::explain::income::income;
use crate::game::{Draft, Production, Race, Rules, Seat, Yield};
use crate::grid::{Corner, CornerSet, PerCorner, highest, ranked};
use crate::model::Needs;

/// A plan names this many corners, and more only for its harbour and for what it lacks.
const NAMED: usize = 2;
/// A corner is near if it takes at most this many roads, and no opponent needs fewer.
const NEAR_ROADS: u8 = 2;
/// No plan looks further than this many roads.
const MOST_ROADS: u8 = 3;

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

/// The corners that one player could settle on after a finished draft.
pub struct Sites<'a> {
    production: &'a Production,
    end: &'a Draft,
    seat: Seat,
    /// What the player's two villages bring in.
    pub income: Yield,
    /// The race among the villages that are certain, which is the one that a plan reports.
    race: Race,
    /// For the first village and the second: the free corners to which no way is shorter than that
    /// through its starting road.
    along: [CornerSet; 2],
    /// The corners that the plan may name, and the near ones among them.
    open: CornerSet,
    near: CornerSet,
    /// A rough worth of each corner within reach, less for each road that it takes and each racer.
    appeal: PerCorner<f32>,
}

impl<'a> Sites<'a> {
    /// For `seat` after the finished draft `end`. Its villages outside `certain` are a forecast: they
    /// take up room and sway the choice, but are not named as racers.
    ///
    /// The plan keeps to the corners along the starting roads. It looks elsewhere too only if there
    /// are none, or if none is near and `are_roads_laid`, so that the roads were not our advice.
    pub fn new(
        production: &'a Production,
        rules: Rules,
        end: &'a Draft,
        seat: Seat,
        certain: CornerSet,
        are_roads_laid: bool,
    ) -> Self {
        let income = income(production, rules, end.pair(seat));
        let needs = Needs::new(income);
        let [race, expected] = [certain, end.geometry().corners()].map(|it| Race::new(end, it));
        let (mut open, mut near) = (CornerSet::EMPTY, CornerSet::EMPTY);
        let mut appeal = PerCorner::default();
        for corner in end.free() {
            let Some(roads) = expected.roads(seat, corner) else { continue };
            let (mut fewest_roads, mut chance) = (roads, 1.0);
            for (_, their_roads) in expected.others(seat, corner, roads) {
                fewest_roads = fewest_roads.min(their_roads);
                chance *= if their_roads < roads { 0.3 } else { 0.75 };
            }
            // The pips around it break ties in a way that does not depend on how the board is turned.
            let around = end.geometry().neighbors(corner).map(|it| production.at(it).total);
            let worth =
                needs.worth(&production.at(corner)) + f32::from(around.sum::<u8>()) / 4096.0;
            appeal[corner] = worth * chance / f32::from(1 + roads);
            let is_long_shot = roads > fewest_roads + 1 || roads == MOST_ROADS && chance < 1.0;
            if !is_long_shot && race.roads(seat, corner) == Some(roads) {
                open |= CornerSet::of(corner);
                if roads <= NEAR_ROADS && roads == fewest_roads {
                    near |= CornerSet::of(corner);
                }
            }
        }

        let (mut along, villages) =
            ([CornerSet::EMPTY; 2], end.villages().iter().copied().collect());
        for (road, turn) in end.turns(seat).into_iter().enumerate() {
            for (roads, corners) in (1..).zip(corners_ahead(end, turn, villages)) {
                along[road] |= corners.filter(|&it| race.roads(seat, it) == Some(roads)).collect();
            }
        }
        let along_any = along[0] | along[1];
        if !(along_any & if are_roads_laid { near } else { open }).is_empty() {
            (open, near) = (open & along_any, near & along_any);
        }
        Self { production, end, seat, income, race, along, open, near, appeal }
    }

    pub fn yield_at(&self, corner: Corner) -> Yield {
        self.production.at(corner)
    }

    /// What the near corners yield, the most appealing first.
    pub fn near_yields(&self) -> Vec<Yield> {
        let near = ranked(self.near, &|corner| self.appeal[corner]);
        near.into_iter().map(|corner| self.yield_at(corner)).collect()
    }

    /// The most appealing near corner that is `wanted`, and leaves those that are `planned` free.
    pub fn best_near(&self, planned: CornerSet, wanted: &dyn Fn(Yield) -> bool) -> Option<Corner> {
        let near = self.near - self.end.geometry().neighbors_of_any(planned);
        self.best(near.filter(|&it| wanted(self.yield_at(it))).collect())
    }

    /// The corners to grow to, the most appealing first: those that are `needed`, one along each
    /// starting road, and at least two. None is next to another.
    pub fn choose(&self, needed: CornerSet) -> Vec<Corner> {
        let mut chosen = needed;
        loop {
            let left = self.open - chosen - self.end.geometry().neighbors_of_any(chosen);
            let unused_roads = self.along.iter().filter(|&&it| (it & chosen).is_empty());
            let along_unused = unused_roads.fold(CornerSet::EMPTY, |all, &it| all | it) & left;
            let any_other = || self.best(left).filter(|_| chosen.len() < NAMED);
            match self.best(along_unused).or_else(any_other) {
                Some(corner) => chosen |= CornerSet::of(corner),
                None => return ranked(chosen, &|corner| self.appeal[corner]),
            }
        }
    }

    /// Where starting road number `road`, 0 or 1, leads: to one of the corners `planned` if it can.
    pub fn goal(&self, road: usize, planned: &[Corner]) -> Option<Corner> {
        let planned = planned.iter().copied().find(|&corner| self.along[road].has(corner));
        planned.or_else(|| self.best(self.along[road]))
    }

    /// The way to one of the corners that [`Self::choose`] gave.
    pub fn growth(&self, corner: Corner) -> Growth {
        let roads = self.race.roads(self.seat, corner).expect("an open corner is within reach");
        let racers = self.race.others(self.seat, corner, roads);
        Growth {
            corner,
            roads,
            racers: racers.map(|(player, roads)| Racer { player, roads }).collect(),
        }
    }

    fn best(&self, corners: CornerSet) -> Option<Corner> {
        highest(corners, |corner| self.appeal[corner])
    }
}

/// The corner with the most pips for each road that the starting road of `turn` leads towards: of
/// those that `end` leaves free, or if there is none, of those that the `certain` villages do.
pub fn richest_ahead(
    production: &Production,
    end: &Draft,
    turn: usize,
    certain: CornerSet,
) -> Option<Corner> {
    [end.villages().iter().copied().collect(), certain].into_iter().find_map(|villages| {
        let ahead = corners_ahead(end, turn, villages);
        let roads = |corner| 1 + ahead.iter().take_while(|it| !it.has(corner)).count();
        let worth =
            |corner| f32::from(2 + production.at(corner).total) / (1 + roads(corner)) as f32;
        highest(ahead.into_iter().flatten(), worth)
    })
}

/// The corners that lie one, two and three roads beyond the starting road of `turn`, and that these
/// `villages` leave free. Those to which another road from that village would be a shorter start are
/// left out. A road that is not known may lead either way.
fn corners_ahead(
    end: &Draft,
    turn: usize,
    villages: CornerSet,
) -> [CornerSet; MOST_ROADS as usize] {
    let geometry = end.geometry();
    let too_close = geometry.neighbors_of_any(villages);
    let mut any_way = geometry.neighbors(end.villages()[turn]);
    let mut this_way = end.road(turn).map_or(any_way, CornerSet::of);
    std::array::from_fn(|_| {
        this_way = geometry.neighbors_of_any(this_way) - villages - any_way;
        any_way |= geometry.neighbors_of_any(any_way) - villages;
        this_way - too_close
    })
}
