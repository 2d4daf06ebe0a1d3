//! A board half known, and what the box and the spiral imply about the rest.

mod frame;
mod order;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use self::order::{PieceOrder, SeenPiece};

use super::{Harbor, HarborKind, Kit, Resource, Setup, Tile};
use crate::grid::{Geometry, Size, spiral};

/// What somebody has said of a board so far. It holds facts alone: what follows from them is
/// worked out anew by [`Self::implied`], and so changes when one of them is corrected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PartialBoard {
    #[serde(skip)]
    size: Size,
    /// The resource of each hex, in reading order.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly (Resource | null)[]"))]
    tiles: Vec<Option<Resource>>,
    /// The token of each hex. A desert has none.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly (number | null)[]"))]
    numbers: Vec<Option<u8>>,
    /// The harbours, clockwise.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly HarborSlot[]"))]
    slots: Vec<HarborSlot>,
}

/// A harbour whose kind may not be known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HarborSlot {
    /// Its place on the coast.
    pub edge: usize,
    /// What it trades.
    pub kind: Option<HarborKind>,
}

impl PartialBoard {
    /// A board of which nothing is known, without harbours.
    pub fn blank(size: Size) -> Self {
        let hexes = Geometry::of(size).hexes().len();
        Self { size, tiles: vec![None; hexes], numbers: vec![None; hexes], slots: Vec::new() }
    }

    /// The grid of hexes, corners and edges.
    pub fn geometry(&self) -> &'static Geometry {
        Geometry::of(self.size)
    }

    /// The resource of each hex, in reading order.
    pub fn tiles(&self) -> &[Option<Resource>] {
        &self.tiles
    }

    /// The token of each hex, in reading order.
    pub fn numbers(&self) -> &[Option<u8>] {
        &self.numbers
    }

    /// The harbours, clockwise.
    pub fn slots(&self) -> &[HarborSlot] {
        &self.slots
    }

    /// Says all that is known of one hex. A number that cannot lie there counts as not known.
    pub fn set_hex(&mut self, hex: usize, tile: Option<Resource>, number: Option<u8>) {
        let tokens = Kit::of(self.size).tokens;
        self.tiles[hex] = tile;
        self.numbers[hex] =
            number.filter(|number| tile != Some(Resource::Desert) && tokens.contains(number));
    }

    /// Puts a harbour on the coast, in place of any that was on its edge.
    pub fn set_harbor(&mut self, slot: HarborSlot) {
        self.slots.retain(|other| other.edge != slot.edge);
        if slot.edge < self.geometry().coast().len() {
            let before = self.slots.iter().filter(|other| other.edge < slot.edge).count();
            self.slots.insert(before, slot);
        }
    }

    /// How many hexes of each resource are still in the box. An unusual board takes some below zero.
    pub fn tiles_left(&self) -> [i8; 6] {
        let mut left = Kit::of(self.size).tiles.map(u8::cast_signed);
        self.tiles.iter().flatten().for_each(|&tile| left[tile as usize] -= 1);
        left
    }

    /// How many tokens are still in the box, by their number.
    pub fn tokens_left(&self) -> [i8; 13] {
        let mut left = [0; 13];
        Kit::of(self.size).tokens.iter().for_each(|&token| left[usize::from(token)] += 1);
        self.numbers.iter().flatten().for_each(|&token| left[usize::from(token)] -= 1);
        left
    }

    /// How many harbours of each kind are still in the box.
    pub fn kinds_left(&self) -> [i8; 6] {
        let mut left = [0; 6];
        Kit::of(self.size).harbors.iter().for_each(|&(kind, _)| left[kind as usize] += 1);
        self.slots.iter().filter_map(|slot| slot.kind).for_each(|kind| left[kind as usize] -= 1);
        left
    }

    /// These facts, and all that elimination adds to them.
    pub fn implied(&self) -> Self {
        let mut board = self.clone();
        let hexes = 0..self.tiles.len();

        let gaps = self.tiles.iter().filter(|tile| tile.is_none()).count();
        let tile = forced(&self.tiles_left(), gaps).map(|index| Resource::ALL[index]);
        for hex in hexes.clone() {
            board.set_hex(hex, self.tiles[hex].or(tile), self.numbers[hex]);
        }

        let gaps = hexes.clone().filter(|&hex| board.lacks_number(hex)).count();
        let token = forced(&board.tokens_left(), gaps).map(|number| number as u8);
        for hex in hexes {
            board.set_hex(hex, board.tiles[hex], board.numbers[hex].or(token));
        }

        let gaps = self.slots.iter().filter(|slot| slot.kind.is_none()).count();
        let kind = forced(&self.kinds_left(), gaps).map(|index| HarborKind::ALL[index]);
        board.slots.iter_mut().for_each(|slot| slot.kind = slot.kind.or(kind));
        board
    }

    fn lacks_number(&self, hex: usize) -> bool {
        self.takes_number(hex) && self.numbers[hex].is_none()
    }

    /// Whether a token may lie on `hex`: on all but a desert.
    pub fn takes_number(&self, hex: usize) -> bool {
        self.tiles[hex] != Some(Resource::Desert)
    }

    /// The numbers of every lettered spiral that fits, with 0 on the deserts.
    pub fn spirals(&self) -> Vec<Vec<u8>> {
        let mut known = self.numbers.clone();
        for (number, &tile) in known.iter_mut().zip(&self.tiles) {
            *number = number.or((tile == Some(Resource::Desert)).then_some(0));
        }
        spiral::fitting(self.geometry(), Kit::of(self.size).tokens, &known)
    }

    /// The board, once nothing of it is left open.
    pub fn whole(&self) -> Option<Setup> {
        let mut setup = Setup::default();
        for (hex, &number) in self.numbers.iter().enumerate() {
            let resource = self.tiles[hex].filter(|_| !self.lacks_number(hex))?;
            setup.hexes.push(Tile { resource, number });
        }
        for slot in &self.slots {
            setup.harbors.push(Harbor::on(slot.kind?, self.geometry().coast()[slot.edge]));
        }
        Some(setup)
    }
}

/// The piece that must fill all the `gaps`, if it is the only one `left` and none was overdrawn.
fn forced(left: &[i8], gaps: usize) -> Option<usize> {
    let mut pieces = (0..left.len()).filter(|&piece| left[piece] != 0);
    pieces.next().filter(|&only| pieces.next().is_none() && left[only] == gaps as i8)
}
