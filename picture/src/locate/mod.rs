//! Finds the board: roughly in the whole picture, then exactly in straightened views of it.

mod lattice;
mod peaks;

use std::f32::consts::TAU;

use glam::{Mat3, Vec2};
use osadnici::internal::{Geometry, Size};

use self::lattice::Island;
use self::peaks::{Peak, Peaks, peaks};
use crate::picture::Picture;
use crate::plane::{Homography, Match, corner_place, hex_centre};

/// The finder knows hexes of 16 to 45 pixels, so it sees the picture at the area of each of these
/// squares in turn, until the board is clear.
const SQUARES: [f32; 4] = [260.0, 440.0, 160.0, 700.0];
/// The pixels to a hex in a straightened view.
const STRAIGHT: f32 = 32.0;
const CLEAR: f32 = 0.6;
const FAINTEST: f32 = 0.35;

/// A board, and what the finder saw in the last look at it.
pub struct Found {
    pub island: Island,
    pub peaks: Peaks,
    /// The tokens seen anywhere in the picture.
    all_tokens: Vec<Peak>,
}

/// The likeliest board, turned by the least that makes its hexes point up.
pub fn locate(picture: &Picture) -> Option<Found> {
    let mut best: Option<Found> = None;
    for square in SQUARES {
        let unit = picture.size().element_product().sqrt() / square;
        let whole = Homography(Mat3::IDENTITY).around(picture.size() / 2.0, 0.0, unit);
        let seen = peaks(picture, whole, picture.size() / unit);
        let rough = lattice::search(&seen.hexes).filter(|it| it.clarity() > 0.15);
        if let Some((island, peaks)) = rough.and_then(|it| settle(picture, it))
            && best.as_ref().is_none_or(|best| island.merit() > best.island.merit())
        {
            best = Some(Found { island, peaks, all_tokens: seen.tokens });
        }
        if best.as_ref().is_some_and(|best| best.island.clarity() > CLEAR) {
            break;
        }
    }
    let mut found = best.filter(|best| best.island.clarity() > FAINTEST)?;
    let Island { size, homography, .. } = found.island;
    let step = TAU / if size == Size::Base { 6.0 } else { 2.0 };
    let turn = -(homography.angle_at(Vec2::ZERO) / step).round() * step;
    found.island.homography = homography.around(Vec2::ZERO, turn, 1.0);
    Some(found)
}

/// The board whose top and bottom rows end on the hexes at `pins`, or `None` if no view shows it so.
pub fn pinned(picture: &Picture, size: Size, pins: [Vec2; 4]) -> Option<Found> {
    let [a, b, d, c] = pins;
    if ![[a, b, c], [b, c, d], [c, d, a], [d, a, b]]
        .iter()
        .all(|[a, b, c]| (b - a).perp_dot(c - b) > 0.0)
    {
        return None;
    }
    let geometry = Geometry::of(size);
    let first = hex_centre(geometry, geometry.hexes().next()?);
    let ends = [first, first.with_x(-first.x), first.with_y(-first.y), -first];
    let matches = [0, 1, 2, 3].map(|i| Match { plane: ends[i], seen: pins[i], weight: 1.0 });
    let mut island = Island { size, homography: Homography::fit(&matches)?, support: 0.0 };
    for _ in 0..2 {
        island = snapped(island, &straightened(picture, island)).unwrap_or(island);
    }
    Some(Found { island, peaks: straightened(picture, island), all_tokens: Vec::new() })
}

/// Looks at the straightened island until it stays in place, three times at most. Each look may move
/// it by whole hexes, or change its size.
fn settle(picture: &Picture, mut island: Island) -> Option<(Island, Peaks)> {
    let mut last = None;
    for _ in 0..3 {
        let (before, peaks) = (island, straightened(picture, island));
        let middle = centres(island).nth(island.geometry().hexes().len() / 2)?;
        let lattice = island.homography.around(middle, 0.0, 1.0);
        island = snapped(lattice::island_in(lattice, &peaks.hexes), &peaks)?;
        last = Some((island, peaks));
        if island.size == before.size && drift(before, island) < 0.08 {
            break;
        }
    }
    last
}

/// How far any hex lies from the nearest one of `before`.
fn drift(before: Island, after: Island) -> f32 {
    let back = before.homography.inverse();
    let moved = centres(after).map(|centre| back.apply(after.homography.apply(centre)));
    moved.map(|point| distance_to_land(before, point)).fold(0.0, f32::max)
}

fn centres(island: Island) -> impl Iterator<Item = Vec2> {
    island.geometry().hexes().map(move |hex| hex_centre(island.geometry(), hex))
}

fn distance_to_land(island: Island, point: Vec2) -> f32 {
    centres(island).map(|centre| centre.distance(point)).fold(f32::MAX, f32::min)
}

/// Looks at the island and the ring of cells around it.
fn straightened(picture: &Picture, island: Island) -> Peaks {
    let reach = centres(island).fold(Vec2::ZERO, Vec2::max) + 1.5;
    peaks(
        picture,
        island.homography.around(Vec2::ZERO, 0.0, 1.0 / STRAIGHT),
        reach * 2.0 * STRAIGHT,
    )
}

/// Fits the island to the hexes and corners seen near its own, if they are many.
fn snapped(mut island: Island, peaks: &Peaks) -> Option<Island> {
    let geometry = island.geometry();
    for slack in [0.28, 0.2, 0.12] {
        let near = |peaks: &[Peak], plane: Vec2| {
            let peak = strongest_near(island.homography, peaks, plane, slack)?;
            Some(Match { plane, seen: peak.at, weight: peak.strength.powi(2) })
        };
        let mut matches: Vec<_> = centres(island).filter_map(|at| near(&peaks.hexes, at)).collect();
        matches.extend(
            geometry.corners().filter_map(|it| near(&peaks.corners, corner_place(geometry, it))),
        );
        if matches.len() < geometry.hexes().len() {
            return None;
        }
        island.homography = Homography::fit(&matches)?;
    }
    let seen =
        centres(island).filter_map(|at| strongest_near(island.homography, &peaks.hexes, at, 0.2));
    Some(Island { support: seen.map(|peak| peak.strength).sum(), ..island })
}

fn strongest_near(homography: Homography, peaks: &[Peak], point: Vec2, slack: f32) -> Option<Peak> {
    let back = homography.inverse();
    peaks.iter().copied().find(|peak| back.apply(peak.at).distance(point) < slack)
}

impl Found {
    /// Where the token of the hex at `centre` lies, or else that centre.
    pub fn token_place(&self, homography: Homography, centre: Vec2) -> Vec2 {
        let token = strongest_near(homography, &self.peaks.tokens, centre, 0.38);
        token.map_or(centre, |token| homography.inverse().apply(token.at))
    }

    /// What looks like a token in a cell of the lattice that lies across the sea from the island.
    pub fn tokens_overseas(&self) -> Vec<Vec2> {
        let back = self.island.homography.inverse();
        let origin = centres(self.island).next().unwrap_or_default();
        let is_overseas = |&place: &Vec2| {
            (1.5..4.5).contains(&distance_to_land(self.island, place))
                && lattice::distance_to_cell(place - origin) < 0.3
        };
        self.all_tokens.iter().map(|token| back.apply(token.at)).filter(is_overseas).collect()
    }

    /// Whether the land goes on beyond the island, as on a larger map. Harbours can look like land,
    /// but do not lie side by side.
    pub fn has_adjoining_land(&self) -> bool {
        let back = self.island.homography.inverse();
        let clear = self.peaks.hexes.iter().filter(|peak| peak.strength > CLEAR);
        let beyond: Vec<Vec2> = clear
            .map(|peak| back.apply(peak.at))
            .filter(|&place| (distance_to_land(self.island, place) - 1.0).abs() < 0.2)
            .collect();
        let joined = |a: &&Vec2| beyond.iter().any(|&b| (a.distance(b) - 1.0).abs() < 0.2);
        beyond.iter().filter(joined).count() >= 4
    }
}
