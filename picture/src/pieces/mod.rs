//! The settlements and cities on the board, and their roads.

mod players;

use std::array::from_fn;

use glam::Vec2;
use osadnici::internal::{Corner, CornerSet, Geometry, PieceOrder, SeenPiece};
use serde::Serialize;

use self::players::{COLORS, ColorCosts, choose};
use crate::nets::{Image, Light, PIECES, chance, cheapest, costs};
use crate::plane::corner_place;
use crate::view::View;

/// The network's outputs after the colours.
const NO_PIECE: usize = COLORS.len();
const CITY: usize = NO_PIECE + 1;
/// A place where any piece costs more than this is plainly empty. Only a place that is neither
/// so plainly empty nor so plainly taken gets more looks.
const EMPTY: f32 = 3.5;
/// A board on which every piece costs more than this is empty, and its edges get no look.
const FAINT: f32 = 1.5;
/// How much a road of its colour can speak for a settlement, and the lack of one against it.
const WITH_ROAD: f32 = 2.5;
const WITHOUT_ROAD: f32 = 2.5;
/// The most that a road's look counts in telling a settlement's colour.
const ROAD_COLOR: f32 = 4.0;
/// A smaller margin is a doubt.
const SURE: f32 = 2.5;
/// A road that costs less than this is plainly there.
const CLEAR_ROAD: f32 = -3.5;

/// A settlement or a city seen in a picture.
#[derive(Serialize)]
pub struct Piece {
    /// Where it stands.
    pub corner: u8,
    /// A word such as `red`.
    pub color: &'static str,
    /// The corner that its road leads to, if one was seen.
    pub road: Option<u8>,
    /// Whether it is a city.
    pub city: bool,
}

#[derive(Default)]
pub struct Pieces {
    /// By corner.
    pub seen: Vec<Piece>,
    /// The indices of those that may not be there, or may have another colour.
    pub doubted: Vec<usize>,
    pub may_lack_one: bool,
}

/// What a corner or an edge looks like.
#[derive(Clone, Copy)]
struct Look {
    /// Of a piece of each colour, against none.
    costs: ColorCosts,
    is_city: bool,
}

impl Look {
    const NOTHING: Self = Self { costs: [12.0; NO_PIECE], is_city: false };

    fn least(&self) -> f32 {
        self.costs[cheapest(&self.costs)]
    }
}

/// The looks of edges, each with its two ends.
struct Roads(Vec<([Corner; 2], Look)>);

pub fn pieces(view: View, light: Light, geometry: &'static Geometry) -> Pieces {
    let place = |corner| corner_place(geometry, corner);
    let look_at_corner = |corner| (corner, look(view, light, place(corner), view.upright()));
    let mut candidates: Vec<_> = geometry.corners().map(look_at_corner).collect();
    candidates.retain(|(_, look)| look.least() < EMPTY);
    if candidates.iter().all(|(_, look)| look.least() > FAINT) {
        return Pieces::default();
    }
    let look_at_edge = |[a, b]: [Corner; 2]| {
        ([a, b], look(view, light, place(a).midpoint(place(b)), (place(b) - place(a)).to_angle()))
    };
    // Roads far from any candidate matter only once the draft has plainly begun.
    let has_begun = candidates.iter().any(|(_, look)| look.least() < -FAINT);
    let matters =
        |ends: &[Corner; 2]| has_begun || candidates.iter().any(|it| ends.contains(&it.0));
    let edges = geometry.edges().map(|edge| geometry.ends(edge));
    let roads = Roads(edges.filter(matters).map(look_at_edge).collect());

    let corners: Vec<Corner> = candidates.iter().map(|it| it.0).collect();
    let costs: Vec<ColorCosts> = candidates.iter().map(|it| roads.support(it.0, &it.1)).collect();
    let touch = |a: usize, b: usize| geometry.neighbors(corners[a]).has(corners[b]);
    let mut pieces = Pieces::default();
    let mut owned = Vec::new();
    for ((corner, look), choice) in candidates.iter().zip(choose(&costs, &touch)) {
        let Some(color) = choice.color else {
            pieces.may_lack_one |= choice.margin < SURE;
            continue;
        };
        pieces.doubted.extend((choice.margin < SURE).then_some(pieces.seen.len()));
        let road = roads.best(*corner, color).filter(|road| road.1 < 0.0);
        owned.push(SeenPiece { corner: corner.number(), color: color as u8, city: look.is_city });
        pieces.seen.push(Piece {
            corner: corner.number(),
            color: COLORS[color],
            road: road.map(|road| road.0.number()),
            city: look.is_city,
        });
    }
    let built = corners.iter().filter(|it| owned.iter().any(|piece| piece.corner == it.number()));
    let built: CornerSet = built.copied().collect();
    let is_hidden = |corner| !view.shows(place(corner), 0.0);
    pieces.may_lack_one |= roads.has_one_apart_from(built)
        || PieceOrder::new(geometry, &owned, 2, &[]).is_none()
        || !owned.is_empty() && geometry.corners().any(is_hidden);
    pieces
}

impl Roads {
    /// The other end and the look of each edge at a corner.
    fn at(&self, corner: Corner) -> impl Iterator<Item = (Corner, &Look)> {
        let touching = self.0.iter().filter(move |(ends, _)| ends.contains(&corner));
        touching.map(move |([a, b], look)| (if *a == corner { *b } else { *a }, look))
    }

    /// The other end and the cost of the likeliest road of a colour at a corner.
    fn best(&self, corner: Corner, color: usize) -> Option<(Corner, f32)> {
        // A road that looks more like another colour is a little less this player's.
        let cost = |look: &Look| look.least().max(-ROAD_COLOR) + look.costs[color] - look.least();
        self.at(corner).map(|(end, look)| (end, cost(look))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The costs of a piece, given that nearly every piece of an opening has a road of its colour.
    fn support(&self, corner: Corner, look: &Look) -> ColorCosts {
        let road = |color| self.best(corner, color).map_or(0.0, |road| chance(road.1));
        let costs: ColorCosts = from_fn(|color| -(chance(WITHOUT_ROAD) + road(color)).ln());
        let too_much = (-WITH_ROAD - costs[cheapest(&costs)]).max(0.0);
        from_fn(|color| look.costs[color] + costs[color] + too_much)
    }

    /// Whether a clear road is joined to none of these corners, even through other roads.
    fn has_one_apart_from(&self, mut reached: CornerSet) -> bool {
        let mut apart: Vec<_> = self.0.iter().filter(|(_, look)| look.least() < -FAINT).collect();
        for _ in 0..apart.len() {
            apart.retain(|([a, b], _)| {
                let is_joined = reached.has(*a) || reached.has(*b);
                if is_joined {
                    reached |= CornerSet::from_iter([*a, *b]);
                }
                !is_joined
            });
        }
        apart.iter().any(|(_, look)| look.least() < CLEAR_ROAD)
    }
}

fn look(view: View, light: Light, at: Vec2, angle: f32) -> Look {
    if !view.shows(at, 0.06) {
        return Look::NOTHING;
    }
    let run = |zoom| PIECES.run(light.with_relative(view.crop(&PIECES, at, angle, zoom)));
    let mut looks = vec![run(1.0)];
    if judged(&looks).least().abs() < EMPTY {
        looks.extend([0.92, 1.08].map(run));
    }
    judged(&looks)
}

fn judged(looks: &[Image]) -> Look {
    let [colors @ .., none] = costs::<{ NO_PIECE + 1 }>(looks);
    let city = looks.iter().map(|look| look.values[CITY]).sum::<f32>() / looks.len() as f32;
    Look { costs: colors.map(|cost| cost - none), is_city: city > 1.0 }
}
