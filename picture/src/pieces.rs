//! The settlements on the board, and their roads.

use glam::Vec2;
use osadnici::internal::{Corner, CornerSet, Geometry};
use serde::Serialize;

use crate::nets::{PIECES, View, chance, cheapest, costs, plain};
use crate::plane::corner_place;

/// In the order of the network's outputs, which end with one for no piece.
pub const COLORS: [&str; 10] =
    ["red", "blue", "orange", "white", "green", "brown", "black", "purple", "pink", "yellow"];
const NO_PIECE: usize = COLORS.len();

/// A settlement seen in a picture.
#[derive(Serialize)]
pub struct Piece {
    /// Where it stands.
    pub corner: u8,
    /// A word such as `red`.
    pub color: &'static str,
    /// The corner that its road leads to, if one was seen.
    pub road: Option<u8>,
}

/// By corner. Of two on neighbouring corners, only the clearer counts.
pub fn pieces(view: View, geometry: &Geometry) -> Vec<Piece> {
    let place = |corner| corner_place(geometry, corner);
    let seen: Vec<_> =
        geometry.corners().map(|corner| look(view, place(corner), view.upright())).collect();
    let absence = |corner: Corner| chance(seen[corner.index()][NO_PIECE]);
    let stands = |&corner: &Corner| {
        let mut neighbors: CornerSet = geometry.neighbors(corner);
        absence(corner) < 0.25 && neighbors.all(|other| absence(other) > absence(corner))
    };
    let piece = |corner: Corner| {
        let color = cheapest(&seen[corner.index()][..NO_PIECE]);
        let ends: Vec<Corner> = geometry.neighbors(corner).collect();
        let road_cost = |&end: &Corner| {
            let (from, to) = (place(corner), place(end));
            look(view, from.midpoint(to), (to - from).to_angle())[color]
        };
        let roads: Vec<f32> = ends.iter().map(road_cost).collect();
        let best = cheapest(&roads);
        let road = (chance(roads[best]) > 0.2).then(|| ends[best].number());
        Piece { corner: corner.number(), color: COLORS[color], road }
    };
    geometry.corners().filter(stands).map(piece).collect()
}

fn look(view: View, at: Vec2, angle: f32) -> [f32; NO_PIECE + 1] {
    costs(&[0.96, 1.04].map(|zoom| PIECES.run(plain(view.crop(&PIECES, at, angle, zoom)))))
}
