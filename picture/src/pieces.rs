//! The settlements on the board, and their roads.

use glam::Vec2;
use osadnici::internal::{Corner, Geometry};
use serde::Serialize;

use crate::nets::{PIECES, View, chance, cheapest, costs, plain};
use crate::plane::corner_place;

/// In the order of the network's outputs, which end with one for no piece.
const COLORS: [&str; 10] =
    ["red", "blue", "orange", "white", "green", "brown", "black", "purple", "pink", "yellow"];
const NO_PIECE: usize = COLORS.len();
/// From these chances of no piece on, a corner counts as empty. Few settlements lack a road.
const UNSURE_WITH_ROAD: f32 = 0.1;
const UNSURE_ALONE: f32 = 0.02;
/// The cost of a settlement without a road.
const NO_ROAD: f32 = 1.5;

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
        absence(corner) < UNSURE_WITH_ROAD
            && geometry.neighbors(corner).all(|other| absence(other) > absence(corner))
    };
    let piece = |corner: Corner| {
        let own = &seen[corner.index()][..NO_PIECE];
        // A settlement and its road have one colour, so each helps to tell the other's.
        let roads = geometry.neighbors(corner).map(|end| {
            let (from, to) = (place(corner), place(end));
            let road = look(view, from.midpoint(to), (to - from).to_angle());
            let both: Vec<f32> = own.iter().zip(road).map(|(own, road)| own + road).collect();
            let color = cheapest(&both);
            (both[color], color, Some(end.number()))
        });
        let alone = (own[cheapest(own)] + NO_ROAD, cheapest(own), None);
        let (_, color, road) = roads.fold(alone, |best, it| if it.0 < best.0 { it } else { best });
        let piece = Piece { corner: corner.number(), color: COLORS[color], road };
        (road.is_some() || absence(corner) < UNSURE_ALONE).then_some(piece)
    };
    geometry.corners().filter(stands).filter_map(piece).collect()
}

fn look(view: View, at: Vec2, angle: f32) -> [f32; NO_PIECE + 1] {
    costs(&[0.96, 1.04].map(|zoom| PIECES.run(plain(view.crop(&PIECES, at, angle, zoom)))))
}
