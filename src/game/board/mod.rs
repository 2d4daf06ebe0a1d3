//! A checked board: hexes, numbers and harbours.

mod setup;
pub mod unusual;

use super::{HarborKind, Resource, pips};
use crate::grid::{Corner, Geometry, Hex, Size};
use crate::problem::{Cause, Problem};
pub use setup::{Harbor, Setup, Tile};

/// A board that could lie on a table.
#[derive(Clone, Debug)]
pub struct Board {
    geometry: &'static Geometry,
    tiles: Vec<Tile>,
    /// The harbour, if any, on each edge of the coast.
    harbors: Vec<Option<HarborKind>>,
}

impl Board {
    /// Checks `hexes` and `harbors`, and refuses what is impossible.
    pub fn new(hexes: &[Tile], harbors: &[Harbor]) -> Result<Self, Problem> {
        let geometry = Geometry::of(check_hex_count(hexes.len())?);
        let mut board =
            Self { geometry, tiles: Vec::new(), harbors: vec![None; geometry.coast().len()] };
        for (index, &tile) in hexes.iter().enumerate() {
            board.tiles.push(check_tile(tile, index)?);
        }
        for (index, harbor) in harbors.iter().enumerate() {
            board.add_harbor(harbor, &format!("harbors[{index}].corners"))?;
        }
        Ok(board)
    }

    fn add_harbor(&mut self, harbor: &Harbor, path: &str) -> Result<(), Problem> {
        let [a, b] = harbor.corners;
        let ends = [check_corner(self.geometry, a, path)?, check_corner(self.geometry, b, path)?];
        let coast = self.geometry.coast();
        let corners = harbor.corners;
        let (cause, fault) =
            match coast.iter().position(|&[from, to]| [from, to] == ends || [to, from] == ends) {
                Some(edge) if self.harbors[edge].is_none() => {
                    self.harbors[edge] = Some(harbor.kind);
                    return Ok(());
                }
                Some(_) => (
                    Cause::HarborTwice { corners },
                    "already have a harbour; remove one of the two",
                ),
                None if self.geometry.neighbors(ends[0]).has(ends[1]) => (
                    Cause::InlandHarbor { corners },
                    "are joined by an inland edge; a harbour lies on the coast",
                ),
                None => (
                    Cause::HarborNotOnEdge { corners },
                    "are not neighbours; give the two ends of one coastal edge",
                ),
            };
        Err(cause.at(path, &format!("corners {a} and {b} {fault}")))
    }

    /// The grid of hexes, corners and edges.
    #[inline]
    pub fn geometry(&self) -> &'static Geometry {
        self.geometry
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// What `hex` yields.
    #[inline]
    pub fn resource(&self, hex: Hex) -> Resource {
        self.tiles[hex.index()].resource
    }

    /// The token on `hex`, or 0 on a desert.
    #[inline]
    pub fn number(&self, hex: Hex) -> u8 {
        self.tiles[hex.index()].number.unwrap_or(0)
    }

    /// The ways that two dice roll the token on `hex`.
    #[inline]
    pub fn pips(&self, hex: Hex) -> u8 {
        pips(self.number(hex))
    }

    /// Each harbour with its edge, clockwise from the top left.
    pub fn harbors(&self) -> impl Iterator<Item = (HarborKind, [Corner; 2])> {
        self.harbors
            .iter()
            .zip(self.geometry.coast())
            .filter_map(|(kind, &edge)| Some(((*kind)?, edge)))
    }

    /// Two hexes that touch and both carry a 6 or an 8, if there are any.
    pub fn touching_reds(&self) -> Option<[Hex; 2]> {
        let is_red = |&hex: &Hex| matches!(self.number(hex), 6 | 8);
        let mut reds = self.geometry.hexes().filter(is_red);
        reds.find_map(|hex| Some([hex, self.geometry.around(hex).find(is_red)?]))
    }
}

/// The board that has `count` hexes, or an error when neither has.
pub fn check_hex_count(count: usize) -> Result<Size, Problem> {
    Size::of(count).ok_or_else(|| {
        let message = format!("a board has 19 or 30 hexes, but this one has {count}");
        Cause::HexCount { found: count.into() }.at("hexes", &message)
    })
}

fn check_tile(tile: Tile, index: usize) -> Result<Tile, Problem> {
    let (cause, message) = match (tile.resource, tile.number) {
        (Resource::Desert, None | Some(0 | 7)) => return Ok(Tile { number: None, ..tile }),
        (Resource::Desert, Some(found)) => (
            Cause::NumberedDesert { found },
            format!("the desert has no token; remove the {found}"),
        ),
        (_, Some(2..=6 | 8..=12)) => return Ok(tile),
        (_, Some(found)) => (
            Cause::BadNumber { found: found.into() },
            format!("{found} is not a token; use 2-6 or 8-12"),
        ),
        (resource, None) => (
            Cause::MissingNumber { resource: resource.name() },
            format!("this {} hex needs a number: 2-6 or 8-12", resource.name()),
        ),
    };
    Err(cause.at(&format!("hexes[{index}].number"), &message))
}

/// The corner with this number, or an error at `path` when the board has none.
pub fn check_corner(geometry: &Geometry, number: u8, path: &str) -> Result<Corner, Problem> {
    geometry.corner(number).ok_or_else(|| {
        let max = geometry.corners().len() - 1;
        let message = format!("{number} is not a corner of this board; use 0 to {max}");
        Cause::BadCorner { found: number.into(), max }.at(path, &message)
    })
}
