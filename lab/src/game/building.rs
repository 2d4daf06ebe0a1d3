//! Where pieces may go and what they change. Nothing here is paid for.

use osadnici::HarborKind;
use osadnici::internal::{Corner, CornerSet, Edge, EdgeSet, Hex, Yield};

use super::tabletop::Tabletop;
use super::trail::Walker;

pub const MAX_ROADS: usize = 15;
pub const MAX_VILLAGES: usize = 5;
pub const MAX_CITIES: usize = 4;
/// The longest road takes at least this many.
pub const SHORTEST_TITLE: u8 = 5;

/// The bank's `rates`, once the harbours at `site` serve us too.
pub fn rates_with(rates: [u8; 5], site: &Yield) -> [u8; 5] {
    let there = site.rates();
    std::array::from_fn(|resource| rates[resource].min(there[resource]))
}

impl Tabletop<'_> {
    /// The buildings and knights of everybody but `player`, at which that player's roads stop.
    pub fn barriers(&self, player: usize) -> CornerSet {
        let own = &self.holdings[player];
        (self.buildings | self.knights) - (own.villages | own.cities | own.knights)
    }

    /// The corners from which `player` can lay a road.
    pub fn road_heads(&self, player: usize) -> CornerSet {
        self.holdings[player].network - self.barriers(player)
    }

    pub fn roads_left(&self, player: usize) -> u8 {
        (MAX_ROADS - self.holdings[player].roads.len()) as u8
    }

    /// Where `player` can lay a road.
    pub fn road_places(&self, player: usize) -> EdgeSet {
        let heads = self.road_heads(player).filter(|_| self.roads_left(player) > 0);
        heads.fold(EdgeSet::EMPTY, |all, head| all | self.map.geometry.edges_at(head)) - self.roads
    }

    pub fn admits_road(&self, player: usize, edge: Edge) -> bool {
        let heads = self.road_heads(player);
        self.roads_left(player) > 0
            && (self.map.geometry.edges() - self.roads).has(edge)
            && self.map.geometry.ends(edge).iter().any(|&end| heads.has(end))
    }

    pub fn has_village_left(&self, player: usize) -> bool {
        self.holdings[player].villages.len() < MAX_VILLAGES
    }

    /// The corners where the distance rule allows a village, and no knight stands.
    pub fn open_sites(&self) -> CornerSet {
        self.free - self.knights
    }

    /// Where `player` can build a village.
    pub fn village_places(&self, player: usize) -> CornerSet {
        let places = self.holdings[player].network & self.open_sites();
        if self.has_village_left(player) { places } else { CornerSet::EMPTY }
    }

    /// Where `player` can build a city.
    pub fn city_places(&self, player: usize) -> CornerSet {
        let own = &self.holdings[player];
        if own.cities.len() < MAX_CITIES { own.villages } else { CornerSet::EMPTY }
    }

    pub fn put_road(&mut self, player: usize, edge: Edge) {
        self.changes += 1;
        self.roads |= EdgeSet::of(edge);
        self.holdings[player].roads |= EdgeSet::of(edge);
        self.holdings[player].network |= self.map.geometry.ends(edge).into_iter().collect();
        let trail = self.walker(player).through(edge);
        if trail.length > self.holdings[player].trail.length {
            self.holdings[player].trail = trail;
            self.award_longest_road();
        }
    }

    pub fn put_village(&mut self, player: usize, corner: Corner) {
        self.free = self.free - self.map.geometry.with_neighbors(corner);
        self.buildings |= CornerSet::of(corner);
        let (own, site) = (&mut self.holdings[player], self.map.production.at(corner));
        own.villages |= CornerSet::of(corner);
        own.rates = rates_with(own.rates, &site);
        own.has_generic_harbor |= site.has_harbor(HarborKind::Any);
        self.claim(player, corner);
        if self.measure_trails_through(corner, player) {
            self.award_longest_road();
        }
    }

    /// Measures the trail of whichever opponent has roads through `corner`, after a piece of `player`
    /// has come there or left. It tells whether there is such an opponent.
    pub fn measure_trails_through(&mut self, corner: Corner, player: usize) -> bool {
        let edges = self.map.geometry.edges_at(corner);
        let crossing = self.others(player).find(|&it| (self.holdings[it].roads & edges).len() > 1);
        crossing.inspect(|&other| self.measure_trail(other)).is_some()
    }

    pub fn measure_trail(&mut self, player: usize) {
        self.holdings[player].trail = self.walker(player).longest();
    }

    pub fn put_city(&mut self, player: usize, corner: Corner) {
        let own = &mut self.holdings[player];
        own.villages = own.villages - CornerSet::of(corner);
        own.cities |= CornerSet::of(corner);
        self.claim(player, corner);
    }

    pub fn put_robber(&mut self, hex: Hex) {
        self.changes += 1;
        self.robber = Some(hex);
    }

    fn claim(&mut self, player: usize, corner: Corner) {
        self.changes += 1;
        for hex in self.map.geometry.hexes_at(corner) {
            self.claims[hex.index()][player] += 1;
        }
        let pips = self.pips_at(corner);
        self.holdings[player].pips += pips;
        self.holdings[player].building_points += 1;
    }

    fn walker(&self, player: usize) -> Walker<'_> {
        Walker {
            map: self.map,
            roads: self.holdings[player].roads,
            barriers: self.barriers(player),
        }
    }

    /// The holder keeps the title in a tie. When their road is cut and others tie, nobody has it.
    pub fn award_longest_road(&mut self) {
        let record = self.holdings.iter().map(|own| own.trail.length).fold(SHORTEST_TITLE, u8::max);
        let has_record = |&player: &usize| self.holdings[player].trail.length == record;
        let mut leaders = (0..self.players).filter(has_record);
        let sole_leader = leaders.next().filter(|_| leaders.next().is_none());
        self.longest_road = self.longest_road.filter(has_record).or(sole_leader);
    }
}
