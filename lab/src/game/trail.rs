//! The longest road.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use super::map::Map;

/// A walk along one player's roads that uses none of them twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trail {
    pub length: u8,
    pub ends: [Corner; 2],
    pub edges: EdgeSet,
}

/// The longest trail along `roads`, whose corners are `network`. It may end at one of the `barriers`,
/// but never passes through.
pub fn longest(map: &Map, roads: EdgeSet, network: CornerSet, barriers: CornerSet) -> Trail {
    let mut best = Trail::default();
    for start in network {
        extend(
            map,
            roads,
            barriers,
            Trail { length: 0, ends: [start; 2], edges: EdgeSet::EMPTY },
            &mut best,
        );
    }
    best
}

fn extend(map: &Map, roads: EdgeSet, barriers: CornerSet, trail: Trail, best: &mut Trail) {
    if trail.length > best.length {
        *best = trail;
    }
    let [start, end] = trail.ends;
    if trail.length > 0 && barriers.has(end) {
        return;
    }
    for way in map.ways(end).iter().filter(|way| (roads - trail.edges).has(way.edge)) {
        let longer = Trail {
            length: trail.length + 1,
            ends: [start, way.to],
            edges: trail.edges | EdgeSet::of(way.edge),
        };
        extend(map, roads, barriers, longer, best);
    }
}
