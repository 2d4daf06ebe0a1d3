//! The roads that are worth trying.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use super::sites::ReachableSites;
use crate::game::Tabletop;
use crate::game::building::SHORTEST_TITLE;

/// The most roads that are laid at once for the longest road.
pub const LONGEST_RUN: usize = 4;

/// The first road toward each of the best two sites that need one and toward `aim`, and those that block.
pub fn promising<'a>(
    tabletop: &Tabletop,
    sites_of: impl Fn(usize) -> &'a ReachableSites,
    seat: usize,
    aim: Option<Corner>,
) -> EdgeSet {
    let (sites, mut roads) = (sites_of(seat), blocks(tabletop, &sites_of, seat));
    for site in sites.best.iter().flatten().filter(|site| site.roads > 0).take(2) {
        roads |= sites.route(tabletop, seat, site.corner, site.roads)[1];
    }
    roads | aim.and_then(|aim| sites.route_to(tabletop, seat, aim)).unwrap_or_default()[1]
}

/// Whether `seat` comes near the longest road with `budget` more roads, and has no safe lead.
pub fn competes_for_title(tabletop: &Tabletop, seat: usize, budget: u8) -> bool {
    let others = tabletop.others(seat).map(|it| tabletop.holdings[it].trail.length + 1);
    let (needed, own) = (others.fold(SHORTEST_TITLE, u8::max), &tabletop.holdings[seat]);
    own.roads.len() as u8 + budget + 1 >= needed && own.trail.length < needed + 2
}

/// For one new road, two and so on up to `budget`, those that make the longest trail, if it is longer
/// than with fewer. They may start at any loose end, and may join two groups of roads.
pub fn lengthenings(tabletop: &Tabletop, seat: usize, budget: u8) -> [Option<Run>; LONGEST_RUN] {
    let own = &tabletop.holdings[seat];
    let mut walk = Walk {
        tabletop,
        own: own.roads,
        barriers: tabletop.barriers(seat),
        budget: usize::from(budget).min(LONGEST_RUN),
        best: [None; _],
    };
    let is_loose = |&it: &Corner| (tabletop.map.geometry.edges_at(it) & own.roads).len() == 1;
    let starts: CornerSet = own.network.filter(is_loose).chain(own.trail.ends).collect();
    for start in starts {
        for way in tabletop.map.ways(start).iter().filter(|way| own.roads.has(way.edge)) {
            walk.on(way.to, EdgeSet::of(way.edge), 1, 0);
        }
    }
    let mut record = own.trail.length;
    walk.best.map(|run| run.filter(|run| run.length > record).inspect(|run| record = run.length))
}

/// New roads, and the trail that they make.
#[derive(Clone, Copy)]
pub struct Run {
    pub roads: EdgeSet,
    pub length: u8,
    /// Its length first, and then the room at its end.
    rank: u8,
}

struct Walk<'a> {
    tabletop: &'a Tabletop<'a>,
    own: EdgeSet,
    barriers: CornerSet,
    budget: usize,
    best: [Option<Run>; LONGEST_RUN],
}

impl Walk<'_> {
    /// Goes on from `corner`, after `length` roads of which `laid` are new.
    fn on(&mut self, corner: Corner, used: EdgeSet, length: u8, laid: usize) {
        let (tabletop, is_barred) = (self.tabletop, self.barriers.has(corner));
        if laid > 0 && self.best[laid - 1].is_none_or(|best| best.length <= length) {
            let open = (tabletop.map.geometry.edges_at(corner) - tabletop.roads - used).len() as u8;
            let room = if is_barred { 0 } else { open + 2 * u8::from(tabletop.free.has(corner)) };
            let rank = 8 * length + room;
            if self.best[laid - 1].is_none_or(|best| best.rank < rank) {
                self.best[laid - 1] = Some(Run { roads: used - self.own, length, rank });
            }
        }
        let closed = if laid < self.budget {
            tabletop.roads - self.own
        } else {
            tabletop.map.geometry.edges() - self.own
        };
        let onward = tabletop.map.geometry.edges_at(corner) - used - closed;
        if is_barred || onward.is_empty() {
            return;
        }
        for way in tabletop.map.ways(corner).iter().filter(|way| onward.has(way.edge)) {
            let laid = laid + usize::from(!self.own.has(way.edge));
            self.on(way.to, used | EdgeSet::of(way.edge), length + 1, laid);
        }
    }
}

/// The roads of `seat` that would take a step of an opponent's way to their best site, or the way on
/// from the longest road.
fn blocks<'a>(
    tabletop: &Tabletop,
    sites_of: impl Fn(usize) -> &'a ReachableSites,
    seat: usize,
) -> EdgeSet {
    let ways = tabletop.others(seat).map(|other| sites_of(other).way);
    let mut theirs = ways.fold(EdgeSet::EMPTY, |all, way| all | way);
    if let Some(holder) = tabletop.longest_road.filter(|&holder| holder != seat) {
        for end in tabletop.holdings[holder].trail.ends {
            theirs |= tabletop.map.geometry.edges_at(end);
        }
    }
    theirs.filter(|&edge| tabletop.admits_road(seat, edge)).collect()
}
