//! What each hex looks like by itself.

use glam::Vec2;

use crate::locate::{Found, strongest_near};
use crate::net::Image;
use crate::nets::{
    TERRAIN, TOKENS, View, chance, cheapest, costs, levelled, mean_and_spread, plain,
};
use crate::plane::hex_centre;

pub const NUMBERS: [u8; 10] = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
/// The token network's outputs after the numbers.
const NO_TOKEN: usize = 10;
const UPRIGHT: usize = 11;
/// The zoom of each look at a token. Those after the first four are for tokens in doubt.
const ZOOMS: [f32; 10] = [1.0, 0.93, 1.07, 0.97, 0.88, 1.03, 0.95, 1.12, 0.91, 1.0];

/// Costs are minus the log of a chance.
#[derive(Clone)]
pub struct Evidence {
    /// For each resource, the desert last.
    pub terrain: [f32; 6],
    /// For each of `NUMBERS`, and last for none to be seen.
    pub token: [f32; 11],
}

impl Evidence {
    /// Of a hex that lies outside the picture.
    pub const NONE: Self = Self {
        terrain: [0.0; 6],
        token: [20.0, 20.0, 20.0, 20.0, 20.0, 20.0, 20.0, 20.0, 20.0, 20.0, 0.0],
    };

    /// The chance that no number can be seen.
    pub fn blank(&self) -> f32 {
        chance(self.token[NO_TOKEN])
    }

    pub fn is_legible(&self) -> bool {
        self.token[..NO_TOKEN].iter().any(|&cost| chance(cost) > 0.6)
    }
}

pub fn gather(view: View, found: &Found) -> Vec<Evidence> {
    let geometry = found.island.geometry();
    let centres: Vec<Vec2> = geometry.hexes().map(|hex| hex_centre(geometry, hex)).collect();
    let place = |&centre: &Vec2| {
        let token = strongest_near(view.homography, &found.peaks.tokens, centre, 0.38);
        token.map_or(centre, |token| view.homography.inverse().apply(token.at))
    };
    let places: Vec<Vec2> = centres.iter().map(place).collect();
    let both = terrains(view, &centres).into_iter().zip(tokens(view, &places)).zip(&places);
    both.map(
        |((terrain, token), &at)| {
            if view.shows(at) { Evidence { terrain, token } } else { Evidence::NONE }
        },
    )
    .collect()
}

/// The network sees each colour twice: as it is, and against the whole board. Every board has much
/// the same mix of terrain, so the second does not depend on the light.
fn terrains(view: View, centres: &[Vec2]) -> Vec<[f32; 6]> {
    let turns = |&at: &Vec2| [0.0, 2.094, 4.189].map(|angle| view.crop(&TERRAIN, at, angle, 1.0));
    let crops: Vec<[Image; 3]> = centres.iter().map(turns).collect();
    let board = [0, 1, 2].map(|color| {
        let values = crops.iter().flat_map(|turns| turns[0].values[color..].iter().step_by(3));
        mean_and_spread(&values.copied().collect::<Vec<_>>())
    });
    let look = |crop: Image| {
        let against = |i: usize| (crop.values[i] - board[i % 3].0) / board[i % 3].1;
        let relative: Vec<f32> = (0..crop.values.len()).map(against).collect();
        let crop = plain(crop);
        let pixels = crop.values.chunks(3).zip(relative.chunks(3));
        let values =
            pixels.flat_map(|(own, relative)| own.iter().chain(relative)).copied().collect();
        TERRAIN.run(Image { channels: 6, values, ..crop })
    };
    crops.into_iter().map(|turns| costs(&turns.map(look))).collect()
}

/// Tokens are read at several turns, unless they all stand upright, as on a screen. There the turn
/// tells a 6 from a 9 even if neither is red.
fn tokens(view: View, places: &[Vec2]) -> Vec<[f32; 11]> {
    let look = |at, angle: f32, zoom| {
        TOKENS.run(levelled(view.crop(&TOKENS, at, view.upright() + angle, zoom)))
    };
    let firsts: Vec<Image> = places.iter().map(|&at| look(at, 0.0, ZOOMS[0])).collect();
    let upright =
        firsts.iter().filter(|said| said.values[UPRIGHT] > 0.0).count() * 3 > places.len() * 2;
    let step = if upright { 0.0 } else { 1.4 };
    let read = |(first, &at): (Image, &Vec2)| {
        let mut looks = vec![first];
        for (nth, &zoom) in ZOOMS.iter().enumerate().skip(1) {
            let so_far: [f32; 11] = costs(&looks);
            if nth >= 4 && chance(so_far[cheapest(&so_far)]) > 0.99 {
                break;
            }
            looks.push(look(at, step * nth as f32, zoom));
        }
        costs(&looks)
    };
    firsts.into_iter().zip(places).map(read).collect()
}
