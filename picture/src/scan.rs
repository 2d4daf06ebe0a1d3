//! From a picture to all that was read in it.

use glam::Vec2;
use osadnici::internal::harbor_on;
use osadnici::{Harbor, Size, Tile};
use serde::Serialize;

use crate::harbors::{SeenHarbor, harbors};
use crate::hexes::evidence::gather;
use crate::hexes::weigh;
use crate::locate::{Found, locate, pinned};
use crate::picture::Picture;
use crate::pieces::{Piece, pieces};
use crate::plane::ROW;
use crate::refusal::{self, Refusal};
use crate::view::View;

/// The edges in a hex's width. `geometry` measures in edges.
const EDGES: f32 = 2.0 * ROW;

/// What a picture shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scan {
    /// The likeliest board.
    pub board: SeenBoard,
    /// The paths that a person should check.
    pub doubts: Vec<String>,
    /// The settlements and cities.
    pub pieces: Vec<Piece>,
    /// From the units of `geometry` to the picture's pixels, row by row.
    pub homography: [f32; 9],
    /// One for each of the board's harbours.
    pub harbor_signs: Vec<HarborSign>,
}

/// A board as far as it was read.
#[derive(Serialize)]
pub struct SeenBoard {
    /// In reading order.
    pub hexes: Vec<Tile>,
    /// In the order of the coast. Empty if hardly any was seen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub harbors: Vec<Harbor>,
}

/// What more is known of a harbour.
#[derive(Serialize)]
pub struct HarborSign {
    /// Where its sign stands, in the units of `geometry`.
    pub place: [f32; 2],
    /// Whether both its edge and its kind are sure.
    pub sure: bool,
}

/// Finds the board and reads it.
pub fn scan(picture: &Picture) -> Result<Scan, Refusal> {
    read(picture, &locate(picture).ok_or(Refusal::NotFound)?)
}

/// Reads the board whose top left, top right, bottom left and bottom right hexes lie near the pixels
/// `pins`.
pub fn scan_pinned(picture: &Picture, size: Size, pins: [[f32; 2]; 4]) -> Result<Scan, Refusal> {
    read(picture, &pinned(picture, size, pins.map(Vec2::from)).ok_or(Refusal::BadPins)?)
}

fn read(picture: &Picture, found: &Found) -> Result<Scan, Refusal> {
    let geometry = found.island.geometry();
    let looks = gather(View { picture, homography: found.island.homography }, found);
    let hexes = weigh(geometry, &looks.hexes);
    refusal::check(found, &looks, &hexes)?;
    let harbors = harbors(looks.view, geometry);
    let pieces = pieces(looks.view, looks.light, geometry);

    let mut doubts = Vec::new();
    for (index, hex) in hexes.iter().enumerate() {
        doubts.extend(hex.doubts_resource.then(|| format!("hexes[{index}].resource")));
        doubts.extend(hex.doubts_number.then(|| format!("hexes[{index}].number")));
    }
    if harbors.is_empty() || harbors.iter().any(|harbor| !harbor.sure) {
        doubts.push("harbors".to_owned());
    }
    doubts.extend(pieces.may_lack_one.then(|| "pieces".to_owned()));
    doubts.extend(pieces.doubted.iter().map(|index| format!("pieces[{index}]")));

    let harbor = |it: &SeenHarbor| harbor_on(it.kind, geometry.coast()[it.edge]);
    let sign = |it: &SeenHarbor| HarborSign { place: (it.sign * EDGES).into(), sure: it.sure };
    let in_edges = looks.view.homography.around(Vec2::ZERO, 0.0, 1.0 / EDGES);
    Ok(Scan {
        board: SeenBoard {
            hexes: hexes.iter().map(|hex| hex.tile).collect(),
            harbors: harbors.iter().map(harbor).collect(),
        },
        doubts,
        pieces: pieces.seen,
        homography: in_edges.0.transpose().to_cols_array(),
        harbor_signs: harbors.iter().map(sign).collect(),
    })
}
