//! A board, indexed for play.

use osadnici::internal::{Board, Corner, Geometry, Hex, PerCorner, Production};

/// One of the ways out of a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub from: Corner,
    pub to: Corner,
    /// The edge's bit in a set of edges.
    pub edge: u128,
}

pub struct Map {
    pub board: Board,
    pub production: Production,
    pub geometry: &'static Geometry,
    ways: PerCorner<Vec<Way>>,
    by_number: [Vec<Hex>; 13],
}

impl Map {
    pub fn new(board: Board) -> Self {
        let geometry = board.geometry();
        let mut ways = PerCorner::<Vec<Way>>::default();
        let mut edge = 1;
        for from in geometry.corners() {
            for to in geometry.neighbors(from).filter(|&to| to > from) {
                ways[from].push(Way { from, to, edge });
                ways[to].push(Way { from: to, to: from, edge });
                edge <<= 1;
            }
        }
        let by_number = std::array::from_fn(|number| {
            geometry.hexes().filter(|&hex| usize::from(board.number(hex)) == number).collect()
        });
        Self { production: Production::new(&board), board, geometry, ways, by_number }
    }

    pub fn ways(&self, from: Corner) -> &[Way] {
        &self.ways[from]
    }

    pub fn way(&self, from: Corner, to: Corner) -> Way {
        *self.ways[from].iter().find(|way| way.to == to).expect("a road joins neighbours")
    }

    /// The hexes that carry `number`; for 0, the deserts.
    pub fn numbered(&self, number: u8) -> &[Hex] {
        &self.by_number[usize::from(number)]
    }
}
