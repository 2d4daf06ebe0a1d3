//! Roads, villages, cities and the longest road.

use osadnici::internal::{Corner, CornerSet, EdgeSet, Yield};

use super::cards::{CITY, ROAD, VILLAGE};
use super::map::Way;
use super::{Game, MAX_CITIES, MAX_ROADS, MAX_VILLAGES, trail};

/// The longest road takes at least this many.
pub const SHORTEST_TITLE: u8 = 5;

/// The bank's `rates`, once the harbours at `site` serve us too.
pub fn rates_with(rates: [u8; 5], site: &Yield) -> [u8; 5] {
    let there = site.rates();
    std::array::from_fn(|resource| rates[resource].min(there[resource]))
}

impl Game<'_> {
    /// The buildings of everybody but `player`, at which that player's roads stop.
    pub fn barriers(&self, player: usize) -> CornerSet {
        self.buildings - self.players[player].villages - self.players[player].cities
    }

    /// The corners from which `player` can lay a road.
    pub fn road_heads(&self, player: usize) -> CornerSet {
        self.players[player].network - self.barriers(player)
    }

    pub fn roads_left(&self, player: usize) -> u8 {
        (MAX_ROADS - self.players[player].roads.len()) as u8
    }

    pub fn build_road(&mut self, player: usize, way: Way) {
        self.pay(player, ROAD);
        self.lay_road(player, way);
    }

    pub(super) fn lay_road(&mut self, player: usize, way: Way) {
        assert!(self.roads_left(player) > 0 && self.road_heads(player).has(way.from));
        self.put_road(player, way);
        self.note(
            player,
            format_args!("lays a road from {} to {}", way.from.number(), way.to.number()),
        );
    }

    pub(super) fn put_road(&mut self, player: usize, way: Way) {
        assert!(!self.roads.has(way.edge));
        self.roads |= EdgeSet::of(way.edge);
        self.players[player].roads |= EdgeSet::of(way.edge);
        self.players[player].network |= CornerSet::of(way.from) | CornerSet::of(way.to);
        self.measure_road(player);
    }

    pub fn build_village(&mut self, player: usize, corner: Corner) {
        assert!(
            self.players[player].network.has(corner)
                && self.players[player].villages.len() < MAX_VILLAGES
        );
        self.pay(player, VILLAGE);
        self.put_village(player, corner);
        self.note(player, format_args!("builds a village on {}", corner.number()));
    }

    pub(super) fn put_village(&mut self, player: usize, corner: Corner) {
        assert!(self.free.has(corner));
        self.free = self.free - self.map.geometry.with_neighbors(corner);
        self.buildings |= CornerSet::of(corner);
        let own = &mut self.players[player];
        own.villages |= CornerSet::of(corner);
        own.rates = rates_with(own.rates, &self.map.production.at(corner));
        self.claim(player, corner);
        for other in self.others(player) {
            if self.players[other].network.has(corner) {
                self.measure_road(other);
            }
        }
    }

    pub fn build_city(&mut self, player: usize, corner: Corner) {
        self.pay(player, CITY);
        let own = &mut self.players[player];
        assert!(own.villages.has(corner) && own.cities.len() < MAX_CITIES);
        own.villages = own.villages - CornerSet::of(corner);
        own.cities |= CornerSet::of(corner);
        self.claim(player, corner);
        self.note(player, format_args!("builds a city on {}", corner.number()));
    }

    fn claim(&mut self, player: usize, corner: Corner) {
        for hex in self.map.geometry.hexes_at(corner) {
            self.claims[hex.index()][player] += 1;
        }
        for (pips, more) in
            self.players[player].pips.iter_mut().zip(self.map.production.at(corner).pips)
        {
            *pips += more;
        }
    }

    /// The holder keeps the title in a tie. When their road is cut and others tie, nobody has it.
    fn measure_road(&mut self, player: usize) {
        let own = &self.players[player];
        self.players[player].trail =
            trail::longest(self.map, own.roads, own.network, self.barriers(player));
        let record = self.players.iter().map(|own| own.trail.length).fold(SHORTEST_TITLE, u8::max);
        let has_record = |&player: &usize| self.players[player].trail.length == record;
        let mut leaders = (0..self.players.len()).filter(has_record);
        let sole_leader = leaders.next().filter(|_| leaders.next().is_none());
        self.longest_road = self.longest_road.filter(has_record).or(sole_leader);
    }
}
