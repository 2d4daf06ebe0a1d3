//! Walks along one player's roads, of which the longest wins a title.

use osadnici::internal::{Corner, CornerSet, Edge, EdgeSet};

use super::map::Map;

/// A walk along one player's roads that uses none of them twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trail {
    pub length: u8,
    pub ends: [Corner; 2],
    pub edges: EdgeSet,
}

/// One player's roads. A trail may end at one of the `barriers`, but never passes through.
pub struct Walker<'a> {
    pub map: &'a Map,
    pub roads: EdgeSet,
    pub barriers: CornerSet,
}

impl Walker<'_> {
    pub fn longest(&self) -> Trail {
        let trails = self.roads.map(|edge| self.through(edge));
        trails.max_by_key(|trail| trail.length).unwrap_or_default()
    }

    /// The longest trail that uses `edge`.
    pub fn through(&self, edge: Edge) -> Trail {
        let [a, b] = self.map.geometry.ends(edge);
        let mut best = Trail::default();
        self.walk(a, self.roads - EdgeSet::of(edge), 1, &mut |start, unused, length| {
            self.walk(b, unused, length, &mut |end, unused, length| {
                if length > best.length {
                    best = Trail { length, ends: [start, end], edges: self.roads - unused };
                }
            });
        });
        best
    }

    /// Calls `arrive` at the end of every walk from `corner` that can go no further on `unused` roads.
    fn walk(
        &self,
        corner: Corner,
        unused: EdgeSet,
        length: u8,
        arrive: &mut impl FnMut(Corner, EdgeSet, u8),
    ) {
        let onward = unused & self.map.geometry.edges_at(corner);
        if onward.is_empty() || self.barriers.has(corner) {
            return arrive(corner, unused, length);
        }
        for way in self.map.ways(corner).iter().filter(|way| onward.has(way.edge)) {
            self.walk(way.to, unused - EdgeSet::of(way.edge), length + 1, arrive);
        }
    }
}
