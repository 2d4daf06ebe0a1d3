//! Where pieces may go and what they change. Nothing here is paid for.

use osadnici::internal::{Corner, CornerSet, Edge, EdgeSet, Hex, Yield};

use super::cards::Development;
use super::public::Public;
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

impl Public<'_> {
    /// The buildings of everybody but `player`, at which that player's roads stop.
    pub fn barriers(&self, player: usize) -> CornerSet {
        self.buildings - self.holdings[player].villages - self.holdings[player].cities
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

    /// Where `player` can build a village.
    pub fn village_places(&self, player: usize) -> CornerSet {
        let places = self.holdings[player].network & self.free;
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
        let own = &mut self.holdings[player];
        own.villages |= CornerSet::of(corner);
        own.rates = rates_with(own.rates, &self.map.production.at(corner));
        self.claim(player, corner);
        for other in self.others(player) {
            if (self.holdings[other].roads & self.map.geometry.edges_at(corner)).len() > 1 {
                self.holdings[other].trail = self.walker(other).longest();
                self.award_longest_road();
            }
        }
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

    /// `player` takes the top card of the deck, face down.
    pub fn draw_card(&mut self, player: usize) {
        self.changes += 1;
        self.deck -= 1;
        self.holdings[player].developments += 1;
    }

    /// The active player turns `card` face up.
    pub fn reveal(&mut self, card: Development) {
        let needed = self.army_to_beat();
        let own = &mut self.holdings[self.active];
        self.changes += 1;
        self.played[card as usize] += 1;
        own.developments -= 1;
        own.knights += u8::from(card == Development::Knight);
        if own.knights >= needed {
            self.largest_army = Some(self.active);
        }
    }

    fn claim(&mut self, player: usize, corner: Corner) {
        self.changes += 1;
        for hex in self.map.geometry.hexes_at(corner) {
            self.claims[hex.index()][player] += 1;
        }
        self.holdings[player].pips += self.map.pips(corner);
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
    fn award_longest_road(&mut self) {
        let record = self.holdings.iter().map(|own| own.trail.length).fold(SHORTEST_TITLE, u8::max);
        let has_record = |&player: &usize| self.holdings[player].trail.length == record;
        let mut leaders = (0..self.players).filter(has_record);
        let sole_leader = leaders.next().filter(|_| leaders.next().is_none());
        self.longest_road = self.longest_road.filter(has_record).or(sole_leader);
    }
}
