//! Where a player's roads could go.

use osadnici::internal::{Corner, CornerSet, Edge, EdgeSet};

use crate::game::Public;
use crate::game::building::SHORTEST_TITLE;

/// Nobody plans further ahead than this many roads.
const FURTHEST: u8 = 4;

/// Some roads still to be laid.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub roads: u8,
    /// The one to lay next, unless there are none.
    pub first: Option<Edge>,
}

impl Route {
    const NONE: Self = Self { roads: 0, first: None };

    fn then(self, edge: Edge) -> Self {
        Self { roads: self.roads + 1, first: self.first.or(Some(edge)) }
    }
}

/// Fills `sites` with the nearer free corners that `player` can reach, each by a shortest route.
pub fn find_sites(game: &Public, player: usize, sites: &mut Vec<(Corner, Route)>) {
    let heads = game.road_heads(player);
    let mut seen = heads | game.buildings;
    let mut furthest = FURTHEST.min(game.roads_left(player));
    sites.clear();
    sites.extend(heads.map(|corner| (corner, Route::NONE)));
    let mut next = 0;
    while let Some(&(corner, route)) = sites.get(next) {
        next += 1;
        if game.free.has(corner) {
            furthest = furthest.min(route.roads + 2);
        }
        for &way in game.map.ways(corner) {
            if route.roads < furthest && !game.roads.has(way.edge) && !seen.has(way.to) {
                seen |= CornerSet::of(way.to);
                sites.push((way.to, route.then(way.edge)));
            }
        }
    }
    sites.retain(|&(corner, _)| game.free.has(corner));
}

/// The fewest roads that win `player` the longest road, or that put it out of a close rival's reach.
pub fn to_longest_road(game: &Public, player: usize) -> Option<Route> {
    let trail = game.holdings[player].trail;
    let rival = game.others(player).map(|other| game.holdings[other].trail.length).max()?;
    let lead = if game.longest_road == Some(player) { 2 } else { 1 };
    let needed = (rival + lead)
        .max(SHORTEST_TITLE)
        .checked_sub(trail.length)
        .filter(|&needed| needed > 0)?;
    let mut search = Lengthening {
        game,
        own: game.holdings[player].roads,
        barriers: game.barriers(player),
        budget: FURTHEST.min(game.roads_left(player)),
        best: None,
    };
    for end in trail.ends {
        search.from(end, trail.edges, needed, Route::NONE);
    }
    search.best
}

struct Lengthening<'a> {
    game: &'a Public<'a>,
    own: EdgeSet,
    barriers: CornerSet,
    budget: u8,
    best: Option<Route>,
}

impl Lengthening<'_> {
    fn from(&mut self, end: Corner, used: EdgeSet, needed: u8, route: Route) {
        if needed == 0 {
            (self.best, self.budget) = (Some(route), route.roads.saturating_sub(1));
            return;
        }
        if self.barriers.has(end) {
            return;
        }
        for &way in self.game.map.ways(end).iter().filter(|way| !used.has(way.edge)) {
            let longer = match (self.own.has(way.edge), self.game.roads.has(way.edge)) {
                (true, _) => route,
                (false, false) => route.then(way.edge),
                (false, true) => continue,
            };
            if longer.roads <= self.budget {
                self.from(way.to, used | EdgeSet::of(way.edge), needed - 1, longer);
            }
        }
    }
}
