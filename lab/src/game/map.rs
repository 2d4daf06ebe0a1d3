//! A board, indexed for play.

use osadnici::internal::{Board, Corner, Edge, Geometry, Hex, PerCorner, Production};

use super::cards::Cards;

/// One of the ways out of a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Way {
    pub to: Corner,
    pub edge: Edge,
}

#[derive(Debug)]
pub struct Map {
    pub board: Board,
    pub production: Production,
    pub geometry: &'static Geometry,
    /// The ways out of each corner, and whether there are two or three.
    ways: PerCorner<([Way; 3], u8)>,
    pips: PerCorner<Cards>,
    by_number: [Vec<Hex>; 13],
}

impl Map {
    pub fn new(board: Board) -> Self {
        let (geometry, production) = (board.geometry(), Production::new(&board));
        let mut ways = PerCorner::<([Way; 3], u8)>::default();
        for edge in geometry.edges() {
            let [a, b] = geometry.ends(edge);
            for (from, to) in [(a, b), (b, a)] {
                let (ways, count) = &mut ways[from];
                ways[usize::from(*count)] = Way { to, edge };
                *count += 1;
            }
        }
        let mut pips = PerCorner::default();
        for corner in geometry.corners() {
            pips[corner] = Cards::new(production.at(corner).pips);
        }
        let by_number = std::array::from_fn(|number| {
            geometry.hexes().filter(|&hex| usize::from(board.number(hex)) == number).collect()
        });
        Self { production, board, geometry, ways, pips, by_number }
    }

    pub fn ways(&self, from: Corner) -> &[Way] {
        let (ways, count) = &self.ways[from];
        &ways[..usize::from(*count)]
    }

    /// The cards that a village on `corner` draws in 36 rolls.
    pub fn pips(&self, corner: Corner) -> Cards {
        self.pips[corner]
    }

    /// The hexes that carry `number`; for 0, the deserts.
    pub fn numbered(&self, number: u8) -> &[Hex] {
        &self.by_number[usize::from(number)]
    }
}
