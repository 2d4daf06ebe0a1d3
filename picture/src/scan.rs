//! From a picture to all that was read in it.

use glam::Vec2;
use osadnici::internal::harbor_on;
use osadnici::{Harbor, HarborKind, Size, Tile};
use serde::Serialize;

use crate::evidence::{Evidence, gather};
use crate::harbors::{Sighting, harbors};
use crate::locate::{Found, locate, pinned};
use crate::nets::View;
use crate::picture::Picture;
use crate::pieces::{Piece, pieces};
use crate::plane::ROW;
use crate::weigh::weigh;

/// The edges in a hex's width. `geometry` measures in edges.
const EDGES: f32 = 2.0 * ROW;
/// With more harbours of unsure kind than this, the board has none.
const MOST_UNSURE: usize = 2;

/// What a picture shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scan {
    /// The likeliest board.
    pub board: SeenBoard,
    /// The paths that a person should check.
    pub doubts: Vec<String>,
    /// The settlements.
    pub pieces: Vec<Piece>,
    /// From the units of `geometry` to the picture's pixels, row by row.
    pub homography: [f32; 9],
    /// Every harbour, or none if their places are unsure.
    pub harbor_places: Vec<HarborPlace>,
}

/// A board as far as it was read.
#[derive(Serialize)]
pub struct SeenBoard {
    /// In reading order.
    pub hexes: Vec<Tile>,
    /// Empty unless nearly all were read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub harbors: Vec<Harbor>,
}

/// Where a harbour lies.
#[derive(Serialize)]
pub struct HarborPlace {
    /// The two corners that it serves, the lower first.
    pub corners: [u8; 2],
    /// What it trades, if that is sure.
    pub kind: Option<HarborKind>,
    /// Where its sign stands, in the units of `geometry`.
    pub sign: [f32; 2],
}

/// Finds the board and reads it. `None` without a board of either size whose numbers can be read.
pub fn scan(picture: &Picture) -> Option<Scan> {
    let found = locate(picture).filter(|found| !found.is_part_of_more())?;
    let view = View { picture, homography: found.island.homography };
    let evidence = gather(view, &found);
    is_legible(&evidence).then(|| read(view, &found, &evidence))
}

fn is_legible(evidence: &[Evidence]) -> bool {
    evidence.iter().filter(|hex| hex.is_legible()).count() * 3 > evidence.len()
}

/// Reads the board whose top left, top right, bottom left and bottom right hexes lie near the pixels
/// `pins`. `None` if they cross or mirror it.
pub fn scan_pinned(picture: &Picture, size: Size, pins: [[f32; 2]; 4]) -> Option<Scan> {
    let found = pinned(picture, size, pins.map(Vec2::from))?;
    let view = View { picture, homography: found.island.homography };
    Some(read(view, &found, &gather(view, &found)))
}

fn read(view: View, found: &Found, evidence: &[Evidence]) -> Scan {
    let geometry = found.island.geometry();
    let (verdicts, sightings) = (weigh(geometry, evidence), harbors(view, geometry));
    let mut doubts = Vec::new();
    for (hex, verdict) in verdicts.iter().enumerate() {
        let doubts_resource = verdict.doubts_resource || !is_legible(evidence);
        doubts.extend(doubts_resource.then(|| format!("hexes[{hex}].resource")));
        doubts.extend(verdict.doubts_number.then(|| format!("hexes[{hex}].number")));
    }
    let unsure = sightings.iter().filter(|it| !it.is_sure).count();
    let kept = if unsure <= MOST_UNSURE { &sightings[..] } else { &[] };
    doubts.extend((1..=MOST_UNSURE).contains(&unsure).then(|| "harbors".to_owned()));

    let harbor = |it: &Sighting| harbor_on(it.likeliest, it.ends);
    let place = |it: &Sighting| HarborPlace {
        corners: harbor(it).corners,
        kind: it.is_sure.then_some(it.likeliest),
        sign: (it.sign * EDGES).into(),
    };
    Scan {
        board: SeenBoard {
            hexes: verdicts.iter().map(|verdict| verdict.tile).collect(),
            harbors: kept.iter().map(harbor).collect(),
        },
        doubts,
        pieces: pieces(view, geometry),
        homography: view
            .homography
            .around(Vec2::ZERO, 0.0, 1.0 / EDGES)
            .0
            .transpose()
            .to_cols_array(),
        harbor_places: sightings.iter().map(place).collect(),
    }
}
