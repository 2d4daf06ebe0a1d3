//! What every player's pieces say about their strength. It is public, so a table's experts share one.

use osadnici::internal::{CornerSet, EdgeSet, Hex};

use super::economy::{ECONOMY_ROWS, Economy};
use super::features::Feature;
use crate::game::Public;
use crate::players::features::{Row, TopTwo, joined};
use crate::players::network::{Network, Units};
use crate::players::sites::{Frontiers, ReachableSites, ends, frontier, harbor_worth};

const SITE_ROWS: usize = 14;
const RACE_ROWS: usize = 14;
pub const SEAT_ROWS: usize = ECONOMY_ROWS + SITE_ROWS + RACE_ROWS;

/// One player's part of the evaluation.
#[derive(Clone, Copy)]
pub struct SeatEvaluation {
    /// The sum of all the rows below.
    pub sums: Units,
    pub economy: Economy,
    pub sites: ReachableSites,
    economy_rows: [Row; ECONOMY_ROWS],
    site_rows: [Row; SITE_ROWS],
    race_rows: [Row; RACE_ROWS],
    /// The most knights that an opponent may have, with half of their hidden cards.
    pub rival_army: u8,
    building_points: u8,
    /// Whether the rings of the sites are out of date, though the best sites still hold.
    is_stale: bool,
}

impl SeatEvaluation {
    fn find_sites(
        &mut self,
        public: &Public,
        seat: usize,
        frontiers: &Frontiers,
        network: &Network,
    ) {
        self.sites = ReachableSites::new(public, seat, self.economy.pip_worth, frontiers);
        let rows = site_rows(&self.sites, public, seat);
        network.update_sums(&mut self.sums, &self.site_rows, &rows);
        (self.site_rows, self.is_stale) = (rows, false);
    }

    pub fn rows(&self) -> [Row; SEAT_ROWS] {
        joined(&[&self.economy_rows, &self.site_rows, &self.race_rows])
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
}

impl<'a> Evaluation<'a> {
    /// An evaluation of an empty table. Row 0 is all zeros.
    pub fn new(network: &'a Network) -> Self {
        let standing = SeatEvaluation {
            sums: Units::ZERO,
            economy: Economy::default(),
            sites: ReachableSites::default(),
            economy_rows: [0; _],
            site_rows: [0; _],
            race_rows: [0; _],
            rival_army: 0,
            building_points: 0,
            is_stale: false,
        };
        Self {
            network,
            seats: [standing; 6],
            frontiers: Frontiers::default(),
            changes: 0,
            roads: EdgeSet::EMPTY,
            buildings: CornerSet::EMPTY,
        }
    }

    /// Catches up with `public`, working out again only what its new pieces can have changed.
    pub fn update(&mut self, public: &Public) {
        if self.changes != public.changes {
            self.catch_up(public);
        }
        if self.seats[public.mover()].is_stale {
            self.seats[public.mover()].find_sites(
                public,
                public.mover(),
                &self.frontiers,
                self.network,
            );
        }
    }

    fn catch_up(&mut self, public: &Public) {
        let (geometry, network) = (public.map.geometry, self.network);
        let (roads, villages) = (public.roads - self.roads, public.buildings - self.buildings);
        let touched = villages | ends(public, roads);
        // The corners that may have been ruled out, or have become more or less contested.
        let mut affected = touched | geometry.neighbors_of_any(villages);
        for seat in 0..public.players {
            let (old, own) = (self.frontiers[seat][1], public.holdings[seat].network);
            if !((old | own) & touched).is_empty() {
                self.frontiers[seat] = frontier(public, seat);
                affected |= (old - self.frontiers[seat][1]) | (self.frontiers[seat][1] - old);
            }
        }
        let races = Races::new(public);
        for (seat, standing) in self.seats[..public.players].iter_mut().enumerate() {
            let own = &public.holdings[seat];
            let has_built = standing.building_points != own.building_points;
            if has_built {
                standing.building_points = own.building_points;
                standing.economy = Economy::new(public, seat);
                let rows = standing.economy.rows(public, seat);
                network.update_sums(&mut standing.sums, &standing.economy_rows, &rows);
                standing.economy_rows = rows;
            }
            let has_grown = !(own.roads & roads).is_empty();
            if has_built || has_grown || !(standing.sites.corners_needed & affected).is_empty() {
                standing.find_sites(public, seat, &self.frontiers, network);
            } else {
                standing.is_stale |= !(standing.sites.reach() & affected).is_empty();
            }
            let rows = races.rows(public, seat);
            network.update_sums(&mut standing.sums, &standing.race_rows, &rows);
            standing.race_rows = rows;
            standing.rival_army = races.armies.besides(army_guess(public, seat));
        }
        (self.changes, self.roads, self.buildings) =
            (public.changes, public.roads, public.buildings);
    }
}

fn site_rows(sites: &ReachableSites, public: &Public, seat: usize) -> [Row; SITE_ROWS] {
    let roads =
        |rank: usize| Feature::SiteRoads.row_of(rank, sites.best[rank].map_or(4, |it| it.roads));
    let worth = |rank: usize| {
        Feature::SiteWorth.row_of(rank, sites.best[rank].map_or(0, |it| (it.worth + 5) / 10) as u8)
    };
    let contest = |rank: usize| {
        Feature::SiteContest.row_of(rank, sites.best[rank].map_or(0, |it| it.contest))
    };
    let best = sites.best[0].map(|site| site.corner);
    let there = best.map(|corner| public.map.pips(corner)).unwrap_or_default();
    let pips = |it| Feature::SitePips.row_of(it, there.count(it));
    let harbor = best.map_or(0, |corner| (harbor_worth(public, seat, corner) + 5) / 10);
    [
        roads(0),
        roads(1),
        roads(2),
        worth(0),
        worth(1),
        worth(2),
        contest(0),
        contest(1),
        pips(0),
        pips(1),
        pips(2),
        pips(3),
        pips(4),
        Feature::SiteHarbor.row(harbor as u8),
    ]
}

fn army_guess(public: &Public, seat: usize) -> u8 {
    public.knights_played[seat] + public.face_down[seat].div_ceil(2)
}

/// The rows for what the robber would take from `seat` on `hex`.
pub fn blocked_rows(public: &Public, seat: usize, hex: Option<Hex>) -> [Row; 2] {
    let pips = hex.map_or(0, |hex| public.blocked_pips(hex, seat));
    let resource =
        hex.filter(|_| pips > 0).map_or(0, |hex| public.map.board.resource(hex) as usize);
    [Feature::Blocked.row_of(resource, pips), Feature::AllBlocked.row(pips)]
}

/// How the races for points and titles stand.
struct Races {
    points: TopTwo,
    trails: TopTwo,
    knights: TopTwo,
    armies: TopTwo,
}

impl Races {
    fn new(public: &Public) -> Self {
        let (seats, holdings) = (0..public.players, &public.holdings[..public.players]);
        Self {
            points: TopTwo::of(seats.clone().map(|seat| public.shown_points(seat))),
            trails: TopTwo::of(holdings.iter().map(|own| own.trail.length)),
            knights: TopTwo::of(seats.clone().map(|seat| public.knights_played[seat])),
            armies: TopTwo::of(seats.map(|seat| army_guess(public, seat))),
        }
    }

    fn rows(&self, public: &Public, seat: usize) -> [Row; RACE_ROWS] {
        let (own, heads) = (&public.holdings[seat], public.road_heads(seat));
        let is_open = |end| {
            u8::from(
                heads.has(end) & !(public.map.geometry.edges_at(end) - public.roads).is_empty(),
            )
        };
        let [road, army] = [public.longest_road, public.largest_army].map(|it| it == Some(seat));
        let [blocked, all_blocked] = blocked_rows(public, seat, public.robber);
        [
            Feature::Spared
                .row(u8::from(public.rules.friendly_robber) + u8::from(public.is_spared(seat))),
            Feature::Roads.row(own.roads.len() as u8),
            Feature::TrailLength.row(own.trail.length),
            Feature::TrailLead.row_of(road.into(), self.trails.lead(own.trail.length)),
            Feature::OpenEnds.row(is_open(own.trail.ends[0]) + is_open(own.trail.ends[1])),
            Feature::HasLongestRoad.row(road),
            Feature::HasLargestArmy.row(army),
            Feature::Knights.row(public.knights_played[seat]),
            Feature::ArmyLead.row_of(army.into(), self.knights.lead(public.knights_played[seat])),
            Feature::PointLead.row(self.points.lead(public.shown_points(seat))),
            Feature::Stage.row(public.rules.points.saturating_sub(self.points.0)),
            Feature::Deck.row(public.deck),
            blocked,
            all_blocked,
        ]
    }
}
