//! Cities, walls, improvements and metropolises, and what progress cards do to the board. Nothing here
//! is paid for.

use osadnici::Resource;
use osadnici::internal::{Corner, CornerSet, Edge, EdgeSet, Hex};

use super::progress::Track;
use super::public::Public;
use crate::game::cards::Cards;

pub const MAX_WALLS: usize = 3;
const METROPOLIS_POINTS: u8 = 2;

impl Public<'_> {
    /// The cities of `player` that are no metropolis.
    pub fn plain_cities(&self, player: usize) -> CornerSet {
        self.holdings[player].cities - self.estates[player].metropolises
    }

    /// Where `player` can build a city. One that lies on its side comes before any other.
    pub fn city_places(&self, player: usize) -> CornerSet {
        let toppled = self.estates[player].toppled;
        if toppled.is_empty() { self.tabletop.city_places(player) } else { toppled }
    }

    pub fn put_city(&mut self, player: usize, corner: Corner) {
        self.tabletop.put_city(player, corner);
        let estate = &mut self.estates[player];
        estate.toppled = estate.toppled - CornerSet::of(corner);
        for hex in self.tabletop.map.geometry.hexes_at(corner) {
            estate.cities_at[hex.index()] += 1;
        }
    }

    /// The city on `corner` becomes a village, and loses its wall.
    pub fn pillage(&mut self, player: usize, corner: Corner) {
        let (city, pips) = (CornerSet::of(corner), self.pips_at(corner));
        let (tabletop, estate) = (&mut self.tabletop, &mut self.estates[player]);
        if !tabletop.has_village_left(player) {
            estate.toppled |= city;
        }
        estate.walls = estate.walls - city;
        for hex in tabletop.map.geometry.hexes_at(corner) {
            estate.cities_at[hex.index()] -= 1;
            tabletop.claims[hex.index()][player] -= 1;
        }
        let own = &mut tabletop.holdings[player];
        (own.cities, own.villages) = (own.cities - city, own.villages | city);
        own.pips -= pips;
        own.building_points -= 1;
    }

    /// Where `player` can build a wall.
    pub fn wall_places(&self, player: usize) -> CornerSet {
        let walls = self.estates[player].walls;
        if walls.len() < MAX_WALLS {
            self.holdings[player].cities - walls
        } else {
            CornerSet::EMPTY
        }
    }

    pub fn metropolis_owner(&self, track: Track) -> Option<usize> {
        self.metropolises[track as usize].map(|(owner, _)| owner)
    }

    /// The level of `track` that `player` may buy next, if any. It takes a city, and from the level of
    /// the metropolis on a city that could hold that.
    pub fn next_level(&self, player: usize, track: Track) -> Option<u8> {
        let level = self.estates[player].level(track) + 1;
        let has_city = match level {
            ..Track::METROPOLIS_LEVEL => !self.holdings[player].cities.is_empty(),
            _ => {
                self.metropolis_owner(track) == Some(player)
                    || !self.plain_cities(player).is_empty()
            }
        };
        (has_city && level <= Track::TOP_LEVEL).then_some(level)
    }

    /// The level that brings the metropolis of `track` to somebody who does not have it, if any does.
    pub fn metropolis_level(&self, track: Track) -> Option<u8> {
        let holder = self.metropolis_owner(track).map(|owner| self.estates[owner].level(track));
        Some(holder.map_or(Track::METROPOLIS_LEVEL, |it| it + 1))
            .filter(|&it| it <= Track::TOP_LEVEL)
    }

    pub fn put_metropolis(&mut self, player: usize, track: Track, city: Corner) {
        if let Some((loser, old)) = self.metropolises[track as usize].replace((player, city)) {
            self.estates[loser].metropolises =
                self.estates[loser].metropolises - CornerSet::of(old);
            self.holdings[loser].other_points -= METROPOLIS_POINTS;
        }
        self.estates[player].metropolises |= CornerSet::of(city);
        self.holdings[player].other_points += METROPOLIS_POINTS;
    }

    /// The hexes that yield something and touch a building of `player`.
    pub fn hexes_of(&self, player: usize) -> impl Iterator<Item = Hex> {
        let touches = move |hex: Hex| self.claims[hex.index()][player] > 0;
        self.map.geometry.hexes().filter(move |&hex| touches(hex) && self.hex_pips(hex) > 0)
    }

    /// What Irrigation or Mining brings `player`: two cards for each of their hexes of `resource`, as
    /// far as the bank has them.
    pub fn double_harvest(&self, player: usize, resource: Resource) -> Cards {
        let hexes = self.hexes_of(player).filter(|&hex| self.map.board.resource(hex) == resource);
        let kind = resource as usize;
        Cards::of(kind, self.bank.count(kind).min(2 * hexes.count() as u8))
    }

    pub fn put_merchant(&mut self, player: usize, hex: Hex) {
        if let Some((loser, _)) = self.merchant.replace((player, hex)) {
            self.holdings[loser].other_points -= 1;
        }
        self.holdings[player].other_points += 1;
    }

    /// Whether an Inventor may move the token on `hex`.
    pub fn has_movable_token(&self, hex: Hex) -> bool {
        matches!(self.tokens[hex.index()], 3..=5 | 9..=11)
    }

    pub fn swap_tokens(&mut self, a: Hex, b: Hex) {
        let geometry = self.map.geometry;
        self.tokens.swap(a.index(), b.index());
        self.renumbered |= [a, b].into_iter().flat_map(|hex| geometry.corners_of(hex)).collect();
        for player in 0..self.players {
            let own = &self.holdings[player];
            let claims = own.villages.chain(own.cities).chain(own.cities);
            self.holdings[player].pips = claims.fold(Cards::NONE, |all, it| all + self.pips_at(it));
        }
    }

    pub fn road_owner(&self, edge: Edge) -> Option<usize> {
        (0..self.players).find(|&player| self.holdings[player].roads.has(edge))
    }

    /// The roads of `player` with an end at which they have no other road, building or knight.
    pub fn loose_roads(&self, player: usize) -> EdgeSet {
        let own = &self.holdings[player];
        let bare = own.network - own.villages - own.cities - own.knights;
        let roads = bare.map(|corner| self.map.geometry.edges_at(corner) & own.roads);
        roads.filter(|it| it.len() == 1).fold(EdgeSet::EMPTY, |all, it| all | it)
    }

    /// Takes a road off the board. The longest road is not awarded yet, since it may be laid again.
    pub fn remove_road(&mut self, player: usize, edge: Edge) {
        let geometry = self.map.geometry;
        self.roads = self.roads - EdgeSet::of(edge);
        let own = &mut self.holdings[player];
        own.roads = own.roads - EdgeSet::of(edge);
        own.network = own.roads.flat_map(|it| geometry.ends(it)).collect();
        own.network |= own.villages | own.cities;
        self.measure_trail(player);
    }
}
