//! The longest road.

use osadnici::internal::{Corner, CornerSet};

use super::map::Map;

/// A walk along one player's roads that uses none of them twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trail {
    pub length: u8,
    pub ends: [Corner; 2],
    pub edges: u128,
}

/// The longest trail along `roads`, whose corners are `network`. It may end at one of the `rivals`'
/// buildings, but never passes through.
pub fn longest(map: &Map, roads: u128, network: CornerSet, rivals: CornerSet) -> Trail {
    let mut best = Trail::default();
    for start in network {
        extend(map, roads, rivals, Trail { length: 0, ends: [start; 2], edges: 0 }, &mut best);
    }
    best
}

fn extend(map: &Map, roads: u128, rivals: CornerSet, trail: Trail, best: &mut Trail) {
    if trail.length > best.length {
        *best = trail;
    }
    let [start, end] = trail.ends;
    if trail.length > 0 && rivals.has(end) {
        return;
    }
    for way in map.ways(end).iter().filter(|way| way.edge & roads & !trail.edges != 0) {
        let longer = Trail {
            length: trail.length + 1,
            ends: [start, way.to],
            edges: trail.edges | way.edge,
        };
        extend(map, roads, rivals, longer, best);
    }
}
