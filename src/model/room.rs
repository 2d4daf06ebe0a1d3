//! The race for the free corners: who is how many roads from each, and who is likely to get it.
//!
//! This is the search's hottest code. The chances are rough. They only pick out and weigh the
//! corners that the model is shown, and the model learns what those are really worth.

use wide::f32x8;

use super::board_facts::BoardFacts;
use super::sites::{Site, Sites};
use crate::bits::ones;
use crate::game::{Draft, Seat};
use crate::grid::{MAX_CORNERS, PLACES};

/// By distance: three roads, two, one or two since the starting road is not known, and one.
/// How hard a player pushes for a corner, and how much of its worth is left by the time they get there.
const PUSH: [u16; 4] = [1, 3, 6, 11];
const LEFT: [f32; 4] = [0.42, 0.68, 0.86, 1.0];
/// How much an opponent's claim counts against ours. They have other corners to go for.
const OPPOSITION: f32 = 0.6;

/// How hard the players push for each corner, all together. The last entry stands for no corner.
pub struct Claims([u16; MAX_CORNERS + 1]);

impl Claims {
    pub fn new() -> Self {
        Self([0; MAX_CORNERS + 1])
    }

    /// Those on `site` and next to it, since a village there takes it just as surely.
    #[inline]
    fn around(&self, site: &Site) -> u32 {
        let at = |place: usize| u32::from(self.0[usize::from(site.spoilers[place])]);
        at(0) + at(1) + at(2) + at(3)
    }
}

/// One player in the race. Sets of sites are bits, as in [`Sites`].
#[derive(Clone, Copy, Default)]
pub struct Racer {
    /// The free sites within two roads, and the best two beyond.
    wanted: u32,
    /// The sites that are at most two roads away, perhaps one, and surely one.
    within: [u32; 3],
    /// For each village, the sites on its road's side, or on any while that is not known.
    ahead: [u32; 2],
}

/// What the race leaves a player. `ContextFeatures` describes the fields.
#[derive(Default)]
pub struct Room {
    pub best_sites: [f32; 3],
    /// These two are in the order of a site's gains.
    pub to_come: f32x8,
    pub in_reach: f32x8,
    pub first_site_chance: f32,
    pub first_site_pace: f32,
    pub best_next_site: f32,
    pub best_ahead: [f32; 2],
    pub sites_won: f32,
    pub sites_lost: f32,
}

impl Racer {
    /// `seat` of the finished draft `end`, who adds to the `claims`.
    #[inline]
    pub fn new(
        facts: &BoardFacts,
        end: &Draft,
        seat: Seat,
        sites: &Sites,
        claims: &mut Claims,
    ) -> Self {
        let (mut two, mut perhaps, mut one) = (sites.near[0] | sites.near[1], 0, 0);
        let (mut ahead, turns) = (sites.within_reach, end.turns(seat));
        for village in 0..2 {
            let Some(toward) = end.road(turns[village]) else {
                perhaps |= sites.near[village];
                continue;
            };
            let rings = &facts.around(toward).rings;
            ahead[village] = sites.list.among(rings[0] | rings[1]);
            one |= ahead[village] & sites.near[village];
            two |= ahead[village];
        }
        let free = sites.list.among(end.free());
        let without_best = |set: u32| set & set.wrapping_sub(1);
        let wanted = free & !without_best(without_best(free & !two));
        let racer = Self { wanted, within: [two, perhaps | one, one], ahead };
        for place in ones(wanted) {
            let site = &sites.by_place[place];
            claims.0[site.corner.index()] += PUSH[racer.nearness(place)] * site.zeal;
        }
        racer
    }

    /// The index into [`PUSH`] and [`LEFT`].
    #[inline]
    fn nearness(&self, place: usize) -> usize {
        let [two, perhaps, one] = self.within;
        ((two >> place & 1) + (perhaps >> place & 1) + (one >> place & 1)) as usize
    }

    /// The room that this player has on its `sites`, given everybody's `claims`.
    #[inline]
    pub fn room(&self, facts: &BoardFacts, sites: &Sites, claims: &Claims) -> Room {
        let mut theirs = Claims(claims.0);
        for place in ones(self.wanted) {
            let site = &sites.by_place[place];
            theirs.0[site.corner.index()] -= PUSH[self.nearness(place)] * site.zeal;
        }
        // By place: the share of its worth to expect, and that worth packed with the place, so that
        // the better is the larger.
        let (mut room, mut outlooks) = (Room::default(), [(0.0, 0); PLACES]);
        let (mut best, mut next, mut ahead) = (0, 0, [0; 2]);
        for place in ones(self.wanted) {
            let (site, nearness) = (&sites.by_place[place], self.nearness(place));
            let claim = f32::from(PUSH[nearness] * site.zeal);
            let share = LEFT[nearness] * claim / (claim + OPPOSITION * theirs.around(site) as f32);
            let key = (share * site.worth).to_bits() & !31 | (31 - place as u32);
            outlooks[place] = (share, key);
            room.sites_won += share;
            room.sites_lost += LEFT[nearness] - share;
            room.in_reach = room.in_reach.fast_max(site.gains * f32x8::splat(share));
            let among = |set: u32| key * (set >> place & 1);
            (best, next) = (best.max(key), next.max(among(self.within[1])));
            ahead = [ahead[0].max(among(self.ahead[0])), ahead[1].max(among(self.ahead[1]))];
        }
        let worth = |key: u32| f32::from_bits(key & !31);
        room.best_next_site = worth(next);
        room.best_ahead = [worth(ahead[0].min(ahead[1])), worth(ahead[0].max(ahead[1]))];

        // The three best sites that could all be built on, and what they would yield.
        let mut open = self.wanted;
        for rank in 0..3 {
            if open == 0 {
                break;
            }
            if rank > 0 {
                best = ones(open).fold(0, |best, place| outlooks[place].1.max(best));
            }
            let place = 31 - (best & 31) as usize;
            let (site, share) = (&sites.by_place[place], outlooks[place].0);
            open &= !sites.list.among(facts.board.geometry().with_neighbors(site.corner));
            room.best_sites[rank] = worth(best);
            room.to_come += site.gains * f32x8::splat([1.0, 0.6, 0.3][rank] * share);
            if rank == 0 {
                room.first_site_chance = share / LEFT[self.nearness(place)];
                room.first_site_pace = sites.pace[usize::from(self.nearness(place) < 2)];
            }
        }
        room
    }
}
