//! The geometry as plain data, for people who draw their own board.

use serde::Serialize;

use super::{Corner, Geometry, Point, Size};

/// Where everything lies. An edge is 1 long, the origin is the board's centre, and y points down.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Layout {
    /// The hexes, in reading order.
    pub hexes: Vec<HexLayout>,
    /// The corners, by number.
    pub corners: Vec<CornerLayout>,
    /// The coastal edges, clockwise from the top left. Each runs clockwise too.
    pub coast: Vec<[Corner; 2]>,
}

/// Where a hex lies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HexLayout {
    /// Its centre, rightwards.
    pub x: f64,
    /// Its centre, downwards.
    pub y: f64,
    /// Its corners, clockwise from the top.
    pub corners: [Corner; 6],
}

/// Where a corner lies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CornerLayout {
    /// Its place, rightwards.
    pub x: f64,
    /// Its place, downwards.
    pub y: f64,
    /// The two or three corners one edge away.
    pub neighbors: Vec<Corner>,
    /// The one to three hexes that meet here.
    pub hexes: Vec<u8>,
}

impl Layout {
    /// The layout of one of the two boards.
    pub fn of(size: Size) -> Self {
        let geometry = Geometry::of(size);
        let scale = |(x, y): Point| (f64::from(x) * 0.75f64.sqrt(), f64::from(y) / 2.0);
        let hexes = geometry.hexes().map(|hex| {
            let (x, y) = scale(geometry.hex_point(hex));
            HexLayout { x, y, corners: geometry.corners_of(hex) }
        });
        let corners = geometry.corners().map(|corner| {
            let (x, y) = scale(geometry.corner_point(corner));
            let hexes = geometry.hexes_at(corner).iter().map(|hex| hex.index() as u8).collect();
            CornerLayout { x, y, neighbors: geometry.neighbors(corner).collect(), hexes }
        });
        Self {
            hexes: hexes.collect(),
            corners: corners.collect(),
            coast: geometry.coast().to_vec(),
        }
    }
}
