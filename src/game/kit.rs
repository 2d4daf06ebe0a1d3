//! What comes in the box.

use super::Harbor;
use crate::game::HarborKind::{self, Any, Brick, Ore, Sheep, Wheat, Wood};
use crate::grid::{Geometry, Size};

/// The harbours of a random large board, each with its place on the coast. They are evenly spaced,
/// unlike those of the printed frame. A seed must always deal the same board, so they cannot change.
const DEALT_ON_EXTENDED: [(HarborKind, u8); 11] = [
    (Any, 0),
    (Wheat, 3),
    (Ore, 7),
    (Any, 10),
    (Sheep, 14),
    (Any, 17),
    (Sheep, 21),
    (Any, 24),
    (Brick, 28),
    (Any, 31),
    (Wood, 35),
];

/// The hexes, tokens, harbours and cards in the box.
pub struct Kit {
    size: Size,
    /// How many hexes there are of each resource, the desert last.
    pub tiles: [u8; 6],
    /// How many cards of each resource the bank has.
    pub bank: u8,
    /// The development cards: knights, points, road building, year of plenty and monopoly.
    pub deck: [u8; 5],
    /// The number tokens in letter order.
    pub tokens: &'static [u8],
    /// The harbours, each with its place on the coast in the usual frame.
    pub harbors: &'static [(HarborKind, u8)],
}

impl Kit {
    /// The kit for one of the two boards.
    pub const fn of(size: Size) -> Self {
        match size {
            Size::Base => Self {
                size,
                tiles: [4, 3, 4, 4, 3, 1],
                bank: 19,
                deck: [14, 5, 2, 2, 2],
                tokens: &[5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
                harbors: &[
                    (Any, 0),
                    (Wheat, 3),
                    (Ore, 7),
                    (Any, 10),
                    (Sheep, 13),
                    (Any, 17),
                    (Any, 20),
                    (Brick, 23),
                    (Wood, 27),
                ],
            },
            Size::Extended => Self {
                size,
                tiles: [6, 5, 6, 6, 5, 2],
                bank: 24,
                deck: [20, 5, 3, 3, 3],
                tokens: &[
                    2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9,
                    12, 3, 2, 6,
                ],
                // As thisisrandy/catan-randomizer has them. The printed frame has not been checked.
                harbors: &[
                    (Any, 0),
                    (Sheep, 3),
                    (Any, 7),
                    (Any, 12),
                    (Brick, 15),
                    (Sheep, 18),
                    (Wood, 21),
                    (Any, 24),
                    (Wheat, 27),
                    (Any, 30),
                    (Ore, 33),
                ],
            },
        }
    }

    /// The harbours of a dealt board, with the frame turned clockwise by `turn` sixths.
    pub fn frame(&self, turn: usize) -> Vec<Harbor> {
        let harbors = match self.size {
            Size::Base => self.harbors,
            Size::Extended => &DEALT_ON_EXTENDED,
        };
        let coast = Geometry::of(self.size).coast();
        let place = |&(kind, edge): &(HarborKind, u8)| {
            Harbor::on(kind, coast[(usize::from(edge) + turn * coast.len() / 6) % coast.len()])
        };
        harbors.iter().map(place).collect()
    }
}
