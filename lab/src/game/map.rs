//! A board, indexed for play.

use osadnici::internal::{Board, Corner, Edge, Geometry, Hex, PerCorner, Production};

/// One of the ways out of a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub from: Corner,
    pub to: Corner,
    pub edge: Edge,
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
        for edge in geometry.edges() {
            let [from, to] = geometry.ends(edge);
            ways[from].push(Way { from, to, edge });
            ways[to].push(Way { from: to, to: from, edge });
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
