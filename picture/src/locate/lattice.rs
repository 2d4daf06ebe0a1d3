//! From scattered hexes to the lattice that they lie on, and to the island within it.

use std::f32::consts::FRAC_PI_3;

use glam::{Vec2, vec2};
use osadnici::internal::{Geometry, Size};

use super::peaks::Peak;
use crate::plane::{Homography, Match, ROW, hex_centre};

/// How many cells the lattice reaches from its origin.
const REACH: i32 = 12;
const SIDE: usize = 2 * REACH as usize + 1;
/// How far a hex may be seen from its cell.
const SLACK: f32 = 0.28;
const SEEDS: usize = 24;

/// A board in a picture.
#[derive(Clone, Copy)]
pub struct Island {
    pub size: Size,
    pub homography: Homography,
    /// The strength of its hexes, summed.
    pub support: f32,
}

impl Island {
    pub fn geometry(&self) -> &'static Geometry {
        Geometry::of(self.size)
    }

    /// What decides between islands. A large one needs seven more clear hexes to beat a small one,
    /// since up to six of its cells can be harbours that look like land.
    pub fn merit(&self) -> f32 {
        self.support / if self.size == Size::Base { 19.0 } else { 25.5 }
    }

    /// The mean strength of its hexes.
    pub fn clarity(&self) -> f32 {
        self.support / self.geometry().hexes().len() as f32
    }
}

/// Tries each strong hex with each two of its neighbours as one triangle of the lattice.
pub fn search(hexes: &[Peak]) -> Option<Island> {
    let mut best: Option<Island> = None;
    for seed in hexes.iter().take(SEEDS) {
        let mut near: Vec<Vec2> = Vec::new();
        for other in hexes.iter().filter(|it| it.at != seed.at && it.strength > seed.strength / 3.0)
        {
            let distance = other.at.distance(seed.at);
            near.insert(near.partition_point(|it| it.distance(seed.at) < distance), other.at);
            near.truncate(4);
        }
        for (&a, &b) in near.iter().flat_map(|a| near.iter().map(move |b| (a, b))) {
            let angle = (a - seed.at).angle_to(b - seed.at);
            if (0.4..1.9).contains(&angle)
                && let Some(island) = grow([seed.at, a, b], hexes)
                && best.is_none_or(|best| island.merit() > best.merit())
            {
                best = Some(island);
            }
        }
    }
    best
}

fn grow([seed, a, b]: [Vec2; 3], hexes: &[Peak]) -> Option<Island> {
    let triangle = [(Vec2::ZERO, seed), (Vec2::X, a), (vec2(0.5, ROW), b)];
    let mut lattice =
        Homography::fit(&triangle.map(|(plane, seen)| Match { plane, seen, weight: 1.0 }))?;
    for radius in [1.1, 2.1, 3.1, 4.6, 6.1] {
        let mut matches = on_cells(lattice, hexes);
        matches.retain(|it| it.plane.length() < radius);
        lattice = Homography::fit(&matches)?;
    }
    Some(island_in(lattice, hexes))
}

/// The strongest hex in each cell that has one.
fn on_cells(lattice: Homography, hexes: &[Peak]) -> Vec<Match> {
    let back = lattice.inverse();
    let mut matches: Vec<Match> = Vec::new();
    for hex in hexes {
        let point = back.apply(hex.at);
        let plane = centre_of(cell_of(point));
        if plane.distance(point) < SLACK && matches.iter().all(|it| it.plane != plane) {
            matches.push(Match { plane, seen: hex.at, weight: hex.strength });
        }
    }
    matches
}

/// The size, turn and place at which a board covers the most land and the least else.
pub fn island_in(lattice: Homography, hexes: &[Peak]) -> Island {
    let index = |(q, r): (i32, i32)| {
        (q.abs().max(r.abs()) <= REACH).then(|| (r + REACH) as usize * SIDE + (q + REACH) as usize)
    };
    let mut strengths = [0.0; SIDE * SIDE];
    for it in on_cells(lattice, hexes) {
        if let Some(index) = index(cell_of(it.plane)) {
            strengths[index] = it.weight;
        }
    }
    let mut best = Island { size: Size::Base, homography: lattice, support: 0.0 };
    for (size, sixths) in
        [(Size::Base, 0.0), (Size::Extended, 0.0), (Size::Extended, 1.0), (Size::Extended, 2.0)]
    {
        let (geometry, angle) = (Geometry::of(size), sixths * FRAC_PI_3);
        let turned: Vec<Vec2> = geometry
            .hexes()
            .map(|hex| Vec2::from_angle(angle).rotate(hex_centre(geometry, hex)))
            .collect();
        let middle = turned[turned.len() / 2];
        let cells: Vec<_> = turned.iter().map(|&centre| cell_of(centre - middle)).collect();
        for (q, r) in (-4..=4).flat_map(|q| (-4..=4).map(move |r| (q, r))) {
            let covered = cells.iter().filter_map(|cell| index((cell.0 + q, cell.1 + r)));
            let island =
                Island { size, support: covered.map(|cell| strengths[cell]).sum(), ..best };
            if island.merit() > best.merit() {
                let homography = lattice.around(centre_of((q, r)) - middle, angle, 1.0);
                best = Island { homography, ..island };
            }
        }
    }
    best
}

/// From a point to the centre of its cell.
pub fn distance_to_cell(point: Vec2) -> f32 {
    point.distance(centre_of(cell_of(point)))
}

/// Axial coordinates: steps to the right, and down to the right.
fn cell_of(point: Vec2) -> (i32, i32) {
    let row = (point.y / ROW).round().clamp(-1e3, 1e3);
    ((point.x - row / 2.0).round().clamp(-1e3, 1e3) as i32, row as i32)
}

fn centre_of((q, r): (i32, i32)) -> Vec2 {
    vec2(q as f32 + r as f32 / 2.0, r as f32 * ROW)
}
