//! What each corner yields.

use std::ops::Add;

use super::{Board, HarborKind, Resource};
use crate::bits::set_bits;
use crate::grid::{Corner, PerCorner};

/// What a village yields, or several together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Yield {
    /// Pips by resource.
    pub pips: [u8; 5],
    /// Producing hexes by resource. For a second village, these are the starting cards.
    pub cards: [u8; 5],
    /// Pips in all.
    pub total: u8,
    /// Land hexes, deserts included.
    pub hexes: u8,
    /// A bit for each resource that it touches.
    pub resources: u8,
    /// A bit for each kind of harbour that serves it.
    pub harbors: u8,
    /// A bit for each number that it touches.
    pub numbers: u16,
}

impl Yield {
    /// Whether a harbour of this kind serves it.
    #[inline]
    pub fn has_harbor(&self, kind: HarborKind) -> bool {
        self.harbors >> kind as u8 & 1 == 1
    }

    /// How many cards of each resource the bank asks for one, given its harbours.
    #[inline]
    pub fn rates(&self) -> [u8; 5] {
        let general = 4 - u8::from(self.has_harbor(HarborKind::Any));
        std::array::from_fn(|resource| if self.harbors >> resource & 1 == 1 { 2 } else { general })
    }
}

/// The resources of the 2:1 harbours among these bits of [`Yield::harbors`].
#[inline]
pub fn two_to_one_harbors(harbors: u8) -> impl Iterator<Item = usize> {
    set_bits((harbors & 0b11111).into())
}

impl Add for Yield {
    type Output = Self;

    #[inline]
    fn add(mut self, other: Self) -> Self {
        for resource in 0..5 {
            self.pips[resource] += other.pips[resource];
            self.cards[resource] += other.cards[resource];
        }
        self.total += other.total;
        self.hexes += other.hexes;
        self.resources |= other.resources;
        self.harbors |= other.harbors;
        self.numbers |= other.numbers;
        self
    }
}

/// The yield of every corner of a board.
#[derive(Clone, Debug)]
pub struct Production {
    corners: PerCorner<Yield>,
    /// The pips of the whole board, by resource.
    pub board: [u8; 5],
}

impl Production {
    /// Counts the pips of `board`.
    pub fn new(board: &Board) -> Self {
        let geometry = board.geometry();
        let mut production = Self { corners: PerCorner::default(), board: [0; 5] };
        for hex in geometry.hexes() {
            let mut own = Yield { hexes: 1, ..Yield::default() };
            if board.resource(hex) != Resource::Desert {
                let resource = board.resource(hex) as usize;
                own.total = board.pips(hex);
                own.pips[resource] = own.total;
                own.cards[resource] = 1;
                own.resources = 1 << resource;
                own.numbers = 1 << board.number(hex);
                production.board[resource] += own.total;
            }
            for corner in geometry.corners_of(hex) {
                production.corners[corner] = production.corners[corner] + own;
            }
        }
        for (kind, edge) in board.harbors() {
            for corner in edge {
                production.corners[corner].harbors |= 1 << kind as u8;
            }
        }
        production
    }

    /// What a village on `corner` yields.
    #[inline]
    pub fn at(&self, corner: Corner) -> Yield {
        self.corners[corner]
    }

    /// What a village on `corner` yields together with the one on `other`, if there is one.
    #[inline]
    pub fn with(&self, corner: Corner, other: Option<Corner>) -> Yield {
        other.map_or(self.at(corner), |other| self.at(corner) + self.at(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Setup, Tile};

    #[test]
    fn twin_hexes_at_one_corner_both_count() {
        let mut hexes = Setup::beginners().hexes;
        hexes[0] = Tile { resource: Resource::Ore, number: Some(6) };
        hexes[1] = hexes[0];
        let corner = Production::new(&Board::new(&hexes, &[]).unwrap()).at(Corner(8));
        assert_eq!(
            (corner.pips, corner.cards, corner.total),
            ([0, 5, 0, 0, 10], [0, 1, 0, 0, 2], 15)
        );
    }

    #[test]
    fn a_harbor_serves_its_two_corners_and_no_others() {
        let setup = Setup::beginners();
        let board = Board::new(&setup.hexes, &setup.harbors).unwrap();
        let production = Production::new(&board);
        let served = |kind| -> Vec<u8> {
            let corners = board.geometry().corners();
            corners
                .filter(|&corner| production.at(corner).has_harbor(kind))
                .map(Corner::number)
                .collect()
        };
        let expected: [&[u8]; 6] =
            [&[11, 16], &[33, 38], &[42, 46], &[1, 5], &[10, 15], &[0, 3, 26, 32, 47, 49, 51, 52]];
        assert_eq!(HarborKind::ALL.map(served), expected);
    }
}
