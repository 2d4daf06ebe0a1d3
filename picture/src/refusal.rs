//! Tells a board of ours from what only looks like one: a map with more land or sea, or a carpet.

use glam::{Vec2, Vec3};
use osadnici::Resource;
use osadnici::internal::{Geometry, Kit};
use serde::Serialize;

use crate::hexes::SeenHex;
use crate::hexes::evidence::{Looks, count_numbers};
use crate::locate::Found;
use crate::plane::{hex_centres, offshore};
use crate::view::View;

/// So many numbers across the sea make a larger map. Fewer may be spare tokens on the table.
const NUMBERS_OVERSEAS: usize = 3;
/// By how much a hex of sea is bluer than any hex with a number.
const BLUER_THAN_LAND: f32 = 0.2;
/// So many deserts more than the box holds are no table's own idea.
const EXTRA_DESERTS: usize = 3;

/// Why a picture gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// It shows no island of 19 or 30 hexes with numbers.
    NotFound,
    /// It shows more land, or sea between the hexes, as in Seafarers.
    OtherMap,
    /// Most of the hexes are in doubt.
    Unclear,
    /// The four points cross, or mirror the board.
    BadPins,
}

pub fn check(found: &Found, looks: &Looks, hexes: &[SeenHex]) -> Result<(), Refusal> {
    let geometry = found.island.geometry();
    let legible = looks.hexes.iter().filter(|hex| hex.is_legible()).count();
    if legible * 3 <= hexes.len() {
        return Err(Refusal::NotFound);
    }
    let view = View { homography: found.island.homography, ..looks.view };
    if found.has_adjoining_land()
        || has_inland_sea(geometry, looks)
        || count_numbers(view, &found.tokens_overseas()) >= NUMBERS_OVERSEAS
    {
        return Err(Refusal::OtherMap);
    }
    let deserts = hexes.iter().filter(|hex| hex.tile.resource == Resource::Desert).count();
    let usual_deserts = usize::from(Kit::of(geometry.size()).tiles[Resource::Desert as usize]);
    let in_doubt = hexes.iter().filter(|hex| hex.is_in_doubt()).count();
    if in_doubt * 2 > hexes.len() || deserts >= usual_deserts + EXTRA_DESERTS {
        return Err(Refusal::Unclear);
    }
    Ok(())
}

/// Whether a hex without a number is bluer than any that has one, and more like the sea outside.
/// Both are judged within the picture, so that the light does not matter.
fn has_inland_sea(geometry: &Geometry, Looks { view, hexes, .. }: &Looks) -> bool {
    let quantile = |places: &mut dyn Iterator<Item = Vec2>, percent: usize| {
        let seen = places.filter(|&place| view.shows(place, 0.1));
        let mut values: Vec<f32> = seen.map(|place| blueness(view.color(place, 0.12))).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() * percent / 100).copied()
    };
    let coast = &mut (0..geometry.coast().len()).map(|edge| offshore(geometry, edge, 0.45).0);
    // Harbours and their signs may cover more than half of the coast.
    let Some(sea) = quantile(coast, 80) else { return false };
    let (mut land, mut bare) = (f32::MIN, f32::MIN);
    for (centre, hex) in hex_centres(geometry).into_iter().zip(hexes) {
        // Around the token or the robber, and within the border.
        let ring = &mut (0..9).map(|step| centre + Vec2::from_angle(step as f32 * 0.7) * 0.31);
        let bluest = if hex.is_legible() { &mut land } else { &mut bare };
        *bluest = bluest.max(quantile(ring, 50).unwrap_or(f32::MIN));
    }
    bare > land + BLUER_THAN_LAND && sea > land && bare > land.midpoint(sea)
}

/// The log of the ratio of blue to red, which a change of light shifts alike for all colours.
fn blueness(color: Vec3) -> f32 {
    ((color.z + 20.0) / (color.x + 20.0)).ln()
}
