//! What each hex looks like by itself.

use glam::Vec2;

use crate::locate::Found;
use crate::nets::{Image, Light, TERRAIN, TOKENS, chance, cheapest, costs, levelled};
use crate::plane::hex_centres;
use crate::view::View;

pub const NUMBERS: [u8; 10] = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
/// The token network's outputs after the numbers.
const NO_TOKEN: usize = 10;
const UPRIGHT: usize = 11;
/// Above this unclarity the tokens are read in a mirror too, which must leave only this share of it.
const MAYBE_MIRRORED: f32 = 0.03;
const CLEARER_IF_MIRRORED: f32 = 0.8;
/// The zoom of each look at a token. Those after the first two are for tokens in doubt.
const ZOOMS: [f32; 10] = [1.0, 0.93, 1.07, 0.97, 0.88, 1.03, 0.95, 1.12, 0.91, 1.0];

/// The cost of each thing that a hex may be.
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
        is_legible(&self.token)
    }
}

fn is_legible(token: &[f32; 11]) -> bool {
    token[..NO_TOKEN].iter().any(|&cost| chance(cost) > 0.6)
}

/// What the hexes of a board look like.
pub struct Looks<'a> {
    /// Flipped back, if the picture is mirrored.
    pub view: View<'a>,
    pub light: Light,
    pub hexes: Vec<Evidence>,
}

pub fn gather<'a>(mut view: View<'a>, found: &Found) -> Looks<'a> {
    let centres = hex_centres(found.island.geometry());
    let places_in = |view: View| -> Vec<Vec2> {
        centres.iter().map(|&centre| found.token_place(view.homography, centre)).collect()
    };
    let mut numbers = tokens(view, &places_in(view));
    // Mirrored digits are hard to read, and the network has seen none.
    if unclarity(&numbers) > MAYBE_MIRRORED {
        let flipped = tokens(view.mirrored(), &places_in(view.mirrored()));
        if unclarity(&flipped) < unclarity(&numbers) * CLEARER_IF_MIRRORED {
            (view, numbers) = (view.mirrored(), flipped);
        }
    }
    let crops: Vec<Image> = centres.iter().map(|&at| view.crop(&TERRAIN, at, 0.0, 1.0)).collect();
    let light = Light::of(&crops);
    let evidence = |((&centre, place), token)| {
        if !view.shows(place, 0.0) {
            return Evidence::NONE;
        }
        let look =
            |angle| TERRAIN.run(light.with_relative(view.crop(&TERRAIN, centre, angle, 1.0)));
        Evidence { terrain: costs(&[0.0, 2.094, 4.189].map(look)), token }
    };
    let hexes = centres.iter().zip(places_in(view)).zip(numbers).map(evidence).collect();
    Looks { view, light, hexes }
}

/// The mean cost of the tokens' likeliest readings. No single token counts for much.
fn unclarity(tokens: &[[f32; 11]]) -> f32 {
    let each = tokens.iter().map(|token| token[cheapest(token)].min(0.3));
    each.sum::<f32>() / tokens.len() as f32
}

/// How many of these places have a number that can be read.
pub fn count_numbers(view: View, places: &[Vec2]) -> usize {
    tokens(view, places).iter().filter(|token| is_legible(token)).count()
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
            let likeliest = chance(so_far[cheapest(&so_far)]);
            if nth >= 2 && likeliest > 0.995 || nth >= 4 && likeliest > 0.99 {
                break;
            }
            looks.push(look(at, step * nth as f32, zoom));
        }
        costs(&looks)
    };
    firsts.into_iter().zip(places).map(read).collect()
}
