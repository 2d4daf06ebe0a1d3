//! Where the finder sees hexes, corners and tokens: the local maxima of its three heat maps.

use glam::{Vec2, vec2};

use crate::nets::{FINDER, plain};
use crate::picture::Picture;
use crate::plane::Homography;

/// The pixels to one cell of a heat map, each way.
const STRIDE: usize = 4;
const FAINTEST: f32 = 0.12;
const MOST_PEAKS: usize = 150;

/// Something seen at a pixel of the picture, with a strength from 0 to 1.
#[derive(Clone, Copy)]
pub struct Peak {
    pub at: Vec2,
    pub strength: f32,
}

/// Each list has its strongest first.
pub struct Peaks {
    pub hexes: Vec<Peak>,
    pub corners: Vec<Peak>,
    pub tokens: Vec<Peak>,
}

/// Looks at `size` pixels around the origin of `view`.
pub fn peaks(picture: &Picture, view: Homography, size: Vec2) -> Peaks {
    let [width, height] = size.to_array().map(|side| (side as usize / STRIDE + 1) * STRIDE);
    let mut maps = FINDER.run(plain(picture.cut(view, width, height)));
    maps.values.iter_mut().for_each(|logit| *logit = -(-*logit).exp().ln_1p());
    let centre = vec2(maps.width as f32, maps.height as f32) / 2.0;
    let [hexes, corners, tokens] = [0, 1, 2].map(|channel| {
        let log_heat = |x: usize, y: usize| maps.values[(y * maps.width + x) * 3 + channel];
        let mut found: Vec<Peak> = Vec::new();
        for y in 1..maps.height - 1 {
            for x in 1..maps.width - 1 {
                let top = log_heat(x, y);
                if top < FAINTEST.ln()
                    || (0..9).any(|i| log_heat(x + i % 3 - 1, y + i / 3 - 1) > top)
                {
                    continue;
                }
                // The log of a Gaussian is a parabola, whose top lies between the cells.
                let before = vec2(log_heat(x - 1, y), log_heat(x, y - 1));
                let after = vec2(log_heat(x + 1, y), log_heat(x, y + 1));
                let shift = (after - before) / (2.0 * (2.0 * top - before - after) + 1e-6);
                let cell = vec2(x as f32, y as f32) + 0.5 + shift;
                let strength = (top + shift.dot(after - before) / 4.0).exp().min(1.0);
                let rank = found.partition_point(|peak| peak.strength >= strength);
                found.insert(
                    rank,
                    Peak { at: view.apply((cell - centre) * STRIDE as f32), strength },
                );
                found.truncate(MOST_PEAKS);
            }
        }
        found
    });
    Peaks { hexes, corners, tokens }
}
