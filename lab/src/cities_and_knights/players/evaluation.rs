//! What every player's pieces say about their strength. It is public, so the players of a table who
//! judge by one network share one evaluation.

use osadnici::internal::{CornerSet, EdgeSet};

use super::economy::{ECONOMY_ROWS, Economy};
use super::features::Feature;
use super::races::{RACE_ROWS, Races};
use crate::cities_and_knights::game::{Public, Track};
use crate::game::cards::Cards;
use crate::players::features::{Row, joined};
use crate::players::network::{Network, Units};
use crate::players::sites::{Frontiers, ReachableSites, ends, frontier};

const SITE_ROWS: usize = 6;
pub const SEAT_ROWS: usize = ECONOMY_ROWS + SITE_ROWS + RACE_ROWS;

/// One player's part of the evaluation.
#[derive(Clone, Copy)]
pub struct SeatEvaluation {
    /// The sum of all the rows below.
    pub sums: Units,
    pub economy: Economy,
    pub sites: ReachableSites,
    /// The levels that the player would have to activate to be safe from the barbarians.
    pub shortfall: u8,
    economy_rows: [Row; ECONOMY_ROWS],
    site_rows: [Row; SITE_ROWS],
    race_rows: [Row; RACE_ROWS],
    /// What the economy was worked out from: points in buildings, pips, rates, and the power of science.
    economy_key: (u8, Cards, Cards, bool),
    /// Whether the rings of the sites are out of date, though the best sites still hold.
    is_stale: bool,
}

impl SeatEvaluation {
    pub fn rows(&self) -> [Row; SEAT_ROWS] {
        joined(&[&self.economy_rows, &self.site_rows, &self.race_rows])
    }

    fn find_sites(
        &mut self,
        public: &Public,
        seat: usize,
        frontiers: &Frontiers,
        network: &Network,
    ) {
        self.sites = ReachableSites::new(public, seat, self.economy.pip_worth, frontiers);
        let [first, second, _] = self.sites.best;
        let appeal = u32::from(public.has_village_left(seat)) * self.sites.appeal() / 3_000;
        let rows = [
            Feature::SiteRoads.row_of(0, first.map_or(4, |it| it.roads)),
            Feature::SiteRoads.row_of(1, second.map_or(4, |it| it.roads)),
            Feature::SiteWorth.row_of(0, first.map_or(0, |it| (it.worth + 5) / 10) as u8),
            Feature::SiteWorth.row_of(1, second.map_or(0, |it| (it.worth + 5) / 10) as u8),
            Feature::SiteContest.row(first.map_or(0, |it| it.contest)),
            Feature::SiteAppeal.row(appeal as u8),
        ];
        network.update_sums(&mut self.sums, &self.site_rows, &rows);
        (self.site_rows, self.is_stale) = (rows, false);
    }
}

/// It follows one game, or one sequence of moves that is tried in it.
#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    pub network: &'a Network,
    pub seats: [SeatEvaluation; 6],
    frontiers: Frontiers,
    /// What the table was like at the last update.
    changes: u32,
    roads: EdgeSet,
    buildings: CornerSet,
    knights: [CornerSet; 6],
}

impl<'a> Evaluation<'a> {
    /// An evaluation of an empty table. Row 0 is all zeros.
    pub fn new(network: &'a Network) -> Self {
        let standing = SeatEvaluation {
            sums: Units::ZERO,
            economy: Economy::default(),
            sites: ReachableSites::default(),
            shortfall: 0,
            economy_rows: [0; _],
            site_rows: [0; _],
            race_rows: [0; _],
            economy_key: Default::default(),
            is_stale: false,
        };
        Self {
            network,
            seats: [standing; 6],
            frontiers: Frontiers::default(),
            changes: 0,
            roads: EdgeSet::EMPTY,
            buildings: CornerSet::EMPTY,
            knights: Default::default(),
        }
    }

    /// Catches up with `public`, working out again only what its changes can have touched.
    pub fn update(&mut self, public: &Public) {
        if self.changes != public.changes {
            self.changes = public.changes;
            self.update_economies_and_sites(public);
            self.update_races(public);
        }
        let (mover, standing) = (public.mover(), &mut self.seats[public.mover()]);
        if standing.is_stale {
            standing.find_sites(public, mover, &self.frontiers, self.network);
        }
    }

    fn update_economies_and_sites(&mut self, public: &Public) {
        let roads = (public.roads - self.roads) | (self.roads - public.roads);
        let villages = public.buildings - self.buildings;
        let mut touched = villages | ends(public, roads);
        for (known, own) in self.knights.iter_mut().zip(&public.holdings) {
            touched |= (*known - own.knights) | (own.knights - *known);
            *known = own.knights;
        }
        (self.roads, self.buildings) = (public.roads, public.buildings);
        // The corners that may have been ruled out, or have become more or less contested.
        let mut affected = touched | public.map.geometry.neighbors_of_any(villages);
        let mut has_new_frontier = [false; 6];
        for seat in 0..public.players {
            let [heads, near] = self.frontiers[seat];
            if !((near | public.holdings[seat].network) & touched).is_empty() {
                self.frontiers[seat] = frontier(public, seat);
                affected |= (near - self.frontiers[seat][1]) | (self.frontiers[seat][1] - near);
                has_new_frontier[seat] = [heads, near] != self.frontiers[seat];
            }
        }
        for (seat, standing) in self.seats[..public.players].iter_mut().enumerate() {
            let (own, has_aqueduct) =
                (&public.holdings[seat], public.estates[seat].has_power(Track::Science));
            let key = (own.building_points, own.pips, public.lasting_rates(seat), has_aqueduct);
            let has_built = std::mem::replace(&mut standing.economy_key, key) != key;
            if has_built {
                standing.economy = Economy::new(public, seat);
                let rows = standing.economy.rows(public, seat);
                self.network.update_sums(&mut standing.sums, &standing.economy_rows, &rows);
                standing.economy_rows = rows;
            }
            let has_grown = has_new_frontier[seat] || !(own.roads & roads).is_empty();
            if has_built || has_grown || !(standing.sites.corners_needed & affected).is_empty() {
                standing.find_sites(public, seat, &self.frontiers, self.network);
            } else {
                standing.is_stale |= !(standing.sites.reach() & affected & public.free).is_empty()
                    || !(standing.sites.reach() & (touched - own.knights)).is_empty();
            }
        }
    }

    fn update_races(&mut self, public: &Public) {
        let races = Races::new(public, |seat| &self.seats[seat].economy);
        for (seat, standing) in self.seats[..public.players].iter_mut().enumerate() {
            let rows = races.rows(public, seat);
            self.network.update_sums(&mut standing.sums, &standing.race_rows, &rows);
            (standing.race_rows, standing.shortfall) = (rows, races.shortfall(seat));
        }
    }
}
