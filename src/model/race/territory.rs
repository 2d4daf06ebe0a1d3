//! The part of the board that each player reaches before anybody else (a Voronoi partition).

use std::array::from_fn;

use super::{Bitboard, FURTHEST, RaceStart};
use crate::model::features::features;

features! {
    /// A player's territory is the corners that they reach with fewer roads than anybody else. Its
    /// border is those that somebody else reaches with as many.
    pub struct TerritoryFeatures {
        /// The sites in the territory that take one, two, three and four roads.
        own_sites: [f32; 4];
        /// The sites outside it that take one, two and three roads.
        other_sites: [f32; 3];
        /// In the territory and on its border: the villages that fit, and all the corners.
        villages_that_fit: f32;
        size: f32;
        /// How near the two villages are to being joined there: 5 if they are, 0 if it takes five roads.
        villages_meet: f32;
    }
}

/// For each number of roads, the corners that at least one player reaches, and at least two.
pub struct Territories {
    once: [Bitboard; FURTHEST + 1],
    twice: [Bitboard; FURTHEST + 1],
}

impl Territories {
    pub fn new(start: &RaceStart) -> Self {
        let [mut once, mut twice] = [[Bitboard::EMPTY; FURTHEST + 1]; 2];
        for player in start.players() {
            for roads in 0..=FURTHEST {
                twice[roads] |= once[roads] & player.within[roads];
                once[roads] |= player.within[roads];
            }
        }
        Self { once, twice }
    }

    pub fn features(&self, start: &RaceStart, seat: usize) -> TerritoryFeatures {
        let (player, free) = (&start.players[seat], start.free);
        let (mut territory, mut with_border) = (Bitboard::EMPTY, player.within[0]);
        for roads in 1..=FURTHEST {
            territory |= player.ring(roads) - self.twice[roads];
            with_border |= player.ring(roads) - self.once[roads - 1];
        }
        let [mut reached, goal] = player.networks;
        let mut villages_meet = 0;
        for _ in 0..5 {
            villages_meet += u8::from(reached.meets(goal));
            reached |= reached.neighbors() & with_border;
        }
        let sites = |index: usize| player.ring(index + 1) & free;
        TerritoryFeatures {
            own_sites: from_fn(|index| (sites(index) & territory).len() as f32),
            other_sites: from_fn(|index| (sites(index) - territory).len() as f32),
            villages_that_fit: (with_border & free).villages_that_fit() as f32,
            size: with_border.len() as f32,
            villages_meet: villages_meet.into(),
        }
    }
}
