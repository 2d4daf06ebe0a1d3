//! The settlements on the board, and their roads.

use std::array::from_fn;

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
/// The cost of supposing one more player, for two settlements that look nearly alike.
const ANOTHER_PLAYER: f32 = 3.0;

/// By colour.
type Costs = [f32; NO_PIECE];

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
        let own: Costs = from_fn(|color| seen[corner.index()][color]);
        // A settlement and its road have one colour, so each helps to tell the other's.
        let roads = geometry.neighbors(corner).map(|end| {
            let (from, to) = (place(corner), place(end));
            let road = look(view, from.midpoint(to), (to - from).to_angle());
            (from_fn(|color| own[color] + road[color]), Some(end.number()))
        });
        let alone = (own.map(|cost| cost + NO_ROAD), None);
        let (costs, road) =
            roads.fold(alone, |best, it| if least(&it.0) < least(&best.0) { it } else { best });
        (road.is_some() || absence(corner) < UNSURE_ALONE).then_some(((corner, road), costs))
    };
    let (found, costs): (Vec<_>, Vec<_>) =
        geometry.corners().filter(stands).filter_map(piece).unzip();
    let colored = found.into_iter().zip(colors(&costs));
    colored
        .map(|((at, road), color)| Piece { corner: at.number(), color: COLORS[color], road })
        .collect()
}

fn least(costs: &Costs) -> f32 {
    costs[cheapest(costs)]
}

/// Each settlement's colour. Once somebody has two, so may a player whose colour lies between two of
/// ours, such as magenta.
fn colors(costs: &[Costs]) -> Vec<usize> {
    let mut colors: Vec<_> = costs.iter().map(|costs| cheapest(costs)).collect();
    let is_lone = |colors: &[usize], piece: usize| {
        colors.iter().filter(|&&color| color == colors[piece]).count() == 1
    };
    if (0..costs.len()).all(|piece| is_lone(&colors, piece)) {
        return colors;
    }
    for (a, b) in (0..costs.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let both: Costs = from_fn(|color| costs[a][color] + costs[b][color]);
        let (color, extra) = (cheapest(&both), least(&both) - least(&costs[a]) - least(&costs[b]));
        let is_theirs = color == colors[a] || color == colors[b];
        if is_lone(&colors, a) && is_lone(&colors, b) && is_theirs && extra < ANOTHER_PLAYER {
            (colors[a], colors[b]) = (color, color);
        }
    }
    colors
}

fn look(view: View, at: Vec2, angle: f32) -> [f32; NO_PIECE + 1] {
    costs(&[0.96, 1.04].map(|zoom| PIECES.run(plain(view.crop(&PIECES, at, angle, zoom)))))
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: usize = 0;
    const PURPLE: usize = 7;
    const PINK: usize = 8;

    /// A piece of one colour, which could be `other` at this `cost`.
    fn piece(color: usize, other: usize, cost: f32) -> Costs {
        let mut costs = [12.0; NO_PIECE];
        (costs[other], costs[color]) = (cost, 0.0);
        costs
    }

    #[test]
    fn two_lone_pieces_that_look_alike_are_one_player_s_in_the_second_round() {
        let red = piece(RED, PINK, 9.0);
        let alike = [piece(PURPLE, PINK, 1.0), piece(PINK, PURPLE, 2.0)];
        assert_eq!(colors(&[red, red, alike[0], alike[1]]), [RED, RED, PINK, PINK]);
        assert_eq!(colors(&[red, alike[0], alike[1]]), [RED, PURPLE, PINK]);
        let clear = [piece(PURPLE, PINK, 6.0), piece(PINK, PURPLE, 6.0)];
        assert_eq!(colors(&[red, red, clear[0], clear[1]]), [RED, RED, PURPLE, PINK]);
    }
}
