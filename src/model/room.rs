//! What the model sees of the corners that a player may settle next, and of who contests them.
//!
//! This is the search's hottest code. What depends only on the player's own villages is worked out
//! once, with the corners in order of worth, so that the best of any set is its lowest bit.

use wide::i16x8;

use super::board_facts::BoardFacts;
use super::needs::Needs;
use crate::bits::ones;
use crate::game::{HarborKind, special_harbors};
use crate::grid::{Corner, CornerList, CornerSet, PLACES};

/// The rough chance, in 16ths, of getting a corner within our reach: when it is near us and near no
/// opponent; near both; far from us and out of every opponent's reach; far from both; near an opponent alone.
const CHANCES: [u8; 5] = [16, 10, 8, 6, 3];

/// The corners two edges from somebody's villages, and those three edges away.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub near: CornerSet,
    pub far: CornerSet,
}

/// The corners within reach of two villages, the most wanted first. Two villages have at most 12
/// that are near and 18 that are far. The entry after the last place stands for no corner.
pub struct Sites {
    pub reach: Reach,
    /// The corners four edges away.
    beyond: CornerSet,
    list: CornerList,
    /// The places that are near each village.
    near: [u32; 2],
    corners: [Corner; PLACES + 1],
    worths: [f32; PLACES + 1],
    /// Its pips of each resource, whether it brings a 3:1 harbour, and the pips for its 2:1 harbour.
    gains: [i16x8; PLACES + 1],
}

/// How much room a player has. The fields are those of `ContextFeatures`.
#[derive(Default)]
pub struct Room {
    pub best_sites: [f32; 3],
    pub pips_to_come: [f32; 5],
    /// In the order of a site's gains.
    pub in_reach: [f32; 7],
    pub site_counts: [f32; 3],
    pub best_near_each: [f32; 2],
    pub free_four_edges_away: f32,
    pub far_sites_ours: f32,
}

impl Sites {
    pub fn new(facts: &BoardFacts, pair: [Corner; 2]) -> Self {
        let [a, b] = pair.map(|village| facts.around(village));
        let ring = |edges: usize| a.rings[edges - 1] | b.rings[edges - 1];
        let taken = a.itself | b.itself | ring(1);
        let reach = Reach { near: ring(2) - taken, far: ring(3) - ring(2) - taken };
        let needs = Needs::new(facts.production.with(pair[0], Some(pair[1])));
        let key = |corner: Corner| {
            let worth = needs.worth(&facts.production.at(corner));
            u64::from(worth.to_bits()) << 32
                | u64::from(facts.around(corner).precedence) << 8
                | u64::from(corner.number())
        };
        let mut keys = Vec::with_capacity(PLACES);
        keys.extend((reach.near | reach.far).map(key));
        keys.sort_unstable();

        let mut corners = [Corner::default(); PLACES + 1];
        let (mut worths, mut gains) = ([0.0; PLACES + 1], [i16x8::ZERO; PLACES + 1]);
        for (place, &key) in keys.iter().rev().enumerate() {
            (corners[place], worths[place]) =
                (Corner(key as u8), f32::from_bits((key >> 32) as u32));
            let site = facts.production.at(corners[place]);
            let gained = site.harbors & !needs.held.harbors;
            let general = gained >> HarborKind::Any as u8;
            let special = special_harbors(gained).map(|it| needs.held.pips[it] + site.pips[it]);
            let [wood, brick, sheep, wheat, ore] = site.pips;
            let gain = [wood, brick, sheep, wheat, ore, general, special.fold(0, u8::max), 0];
            gains[place] = i16x8::from_array(gain.map(i16::from));
        }
        let list = CornerList::new(corners.into_iter().take(keys.len()));
        let near = [list.among(a.rings[1]), list.among(b.rings[1])];
        let beyond = ring(4) - ring(3) - ring(2);
        Self { reach, beyond, list, near, corners, worths, gains }
    }

    /// The room that is left when the corners in `free` are, and the others reach `opponents`.
    pub fn room(&self, facts: &BoardFacts, free: CornerSet, opponents: Reach) -> Room {
        let (mut open, theirs) = (self.list.among(free), self.list.among(opponents.near));
        let (near, their_far) =
            (open & (self.near[0] | self.near[1]), self.list.among(opponents.far));
        let far = open & !near;
        let by_chance = [
            near & !theirs,
            near & theirs,
            far & !theirs & !their_far,
            far & !theirs & their_far,
            far & theirs,
        ];
        // The best place in `set`, as its worth times its odds, its chance and its place, packed so that
        // the better of two is the larger number.
        let best = |set: u32, kinds: usize| {
            (0..kinds).fold(0, |best, kind| {
                let place = (by_chance[kind] & set).trailing_zeros();
                let worth = f32::from(CHANCES[kind]) / 16.0 * self.worths[place as usize];
                let key = u64::from(worth.to_bits()) << 32 | u64::from(CHANCES[kind]) << 8;
                u64::max(best, key | u64::from(place))
            })
        };
        let worth = |key: u64| f32::from_bits((key >> 32) as u32);

        let mut room = Room::default();
        let mut access = i16x8::ZERO;
        for (set, chance) in by_chance.into_iter().zip(CHANCES) {
            for place in ones(set) {
                access = access.max(self.gains[place] * i16x8::splat(chance.into()));
            }
        }
        for (out, access) in room.in_reach.iter_mut().zip(access.to_array()) {
            *out = f32::from(access) / 16.0;
        }

        // The three best corners that could all be built on, and what they would yield.
        for (rank, share) in [1.0, 0.6, 0.3].into_iter().enumerate() {
            let key = best(open, 5);
            let (place, odds) =
                (usize::from(key as u8).min(PLACES), f32::from((key >> 8) as u8) / 16.0);
            open &= !self.list.among(facts.board.geometry().with_neighbors(self.corners[place]));
            room.best_sites[rank] = worth(key);
            for (out, &pips) in room.pips_to_come.iter_mut().zip(self.gains[place].as_array()) {
                *out += share * odds * f32::from(pips);
            }
        }

        let (first, second) = (best(self.near[0], 2), best(self.near[1], 2));
        let count = |set: u32| set.count_ones() as f32;
        Room {
            site_counts: [count(by_chance[0]), count(by_chance[1]), count(far)],
            best_near_each: [worth(first.min(second)), worth(first.max(second))],
            free_four_edges_away: (self.beyond & free).len() as f32,
            far_sites_ours: count(far & !theirs),
            ..room
        }
    }
}
