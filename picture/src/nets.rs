//! The six networks, and how each is shown a part of the board. train/losses.py scales colours alike.

use std::sync::LazyLock;

use glam::Vec2;

use crate::net::{Image, Net};
use crate::picture::Picture;
use crate::plane::Homography;

macro_rules! net {
    ($name:literal, $side:literal, $span:literal) => {
        LazyLock::new(|| {
            Net::load(include_bytes!(concat!("../weights/", $name, ".bin")), $side, $span)
        })
    };
}

/// Heat maps of hexes, corners and tokens, on a picture of any size.
pub static FINDER: LazyLock<Net> = net!("finder", 96, 0.0);
pub static TOKENS: LazyLock<Net> = net!("tokens", 40, 0.44);
pub static TERRAIN: LazyLock<Net> = net!("terrain", 24, 0.96);
pub static PIECES: LazyLock<Net> = net!("pieces", 24, 0.62);
pub static COAST: LazyLock<Net> = net!("coast", 40, 1.3);
pub static SIGNS: LazyLock<Net> = net!("signs", 40, 0.42);

/// A board's plane in a picture.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub picture: &'a Picture,
    pub homography: Homography,
}

impl View<'_> {
    /// The crop that `net` expects around `centre`, turned by `angle` and widened by `zoom`.
    pub fn crop(self, net: &Net, centre: Vec2, angle: f32, zoom: f32) -> Image {
        let unit = net.span * zoom / net.side as f32;
        self.picture.cut(self.homography.around(centre, angle, unit), net.side, net.side)
    }

    /// The angle of a crop whose top is the picture's.
    pub fn upright(self) -> f32 {
        -self.homography.angle_at(Vec2::ZERO)
    }

    pub fn shows(self, point: Vec2) -> bool {
        self.picture.shows(self.homography.apply(point))
    }
}

pub fn plain(mut image: Image) -> Image {
    image.values.iter_mut().for_each(|value| *value = *value / 64.0 - 2.0);
    image
}

/// With the same brightness and contrast in any light.
pub fn levelled(mut image: Image) -> Image {
    let (mean, spread) = mean_and_spread(&image.values);
    image.values.iter_mut().for_each(|value| *value = (*value - mean) / spread);
    image
}

/// The spread is never so small that dividing by it blows up noise.
pub fn mean_and_spread(values: &[f32]) -> (f32, f32) {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let squares = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>();
    (mean, (squares / values.len() as f32).sqrt() + 4.0)
}

/// What several looks at one thing say of its first `N` outputs, as minus the log of each one's chance.
pub fn costs<const N: usize>(looks: &[Image]) -> [f32; N] {
    let mean = |i| looks.iter().map(|look| look.values[i]).sum::<f32>() / looks.len() as f32;
    let logits: [f32; N] = std::array::from_fn(mean);
    let top = logits.into_iter().fold(f32::MIN, f32::max);
    let total = top + logits.iter().map(|logit| (logit - top).exp()).sum::<f32>().ln();
    logits.map(|logit| total - logit)
}

pub fn chance(cost: f32) -> f32 {
    (-cost).exp()
}

/// The index of the least cost.
pub fn cheapest(costs: &[f32]) -> usize {
    (0..costs.len()).fold(0, |best, i| if costs[i] < costs[best] { i } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_network_is_the_one_expected_and_answers_as_in_training() {
        let colors = "red blue orange white green brown black purple pink yellow none";
        for (name, net, channels, outputs) in [
            ("finder", &FINDER, 3, "hex corner token"),
            ("tokens", &TOKENS, 3, "2 3 4 5 6 8 9 10 11 12 none upright"),
            ("terrain", &TERRAIN, 6, "wood brick sheep wheat ore desert"),
            ("pieces", &PIECES, 3, colors),
            ("coast", &COAST, 3, "harbor x y"),
            ("signs", &SIGNS, 3, "wood brick sheep wheat ore any none x y"),
        ] {
            let file = std::fs::read(format!("weights/{name}.bin")).unwrap();
            let header = format!("{name} {} {}: {outputs}\n", net.side, net.span);
            assert!(file.starts_with(header.as_bytes()), "{header}");

            let pattern =
                (0..net.side * net.side * channels).map(|i| (i * 37 % 101) as f32 / 50.0 - 1.0);
            let said = net.run(Image {
                width: net.side,
                height: net.side,
                channels,
                values: pattern.collect(),
            });
            let expected = file[file.len() - 4 * said.channels..].as_chunks().0;
            for (said, &expected) in said.values.iter().zip(expected) {
                assert!((said - f32::from_le_bytes(expected)).abs() < 1e-3, "{name}");
            }
        }
    }
}
