//! The six networks, and how colours are scaled for them. train/losses.py scales them alike.
//!
//! A *cost* is minus the natural logarithm of a chance, so the costs of independent things add up.

mod network;

use std::sync::LazyLock;

pub use network::{Image, Net};

macro_rules! net {
    ($name:literal, $side:literal, $span:literal) => {
        LazyLock::new(|| {
            Net::load(include_bytes!(concat!("../../weights/", $name, ".bin")), $side, $span)
        })
    };
}

/// Heat maps of hexes, corners and tokens, on a picture of any size.
pub static FINDER: LazyLock<Net> = net!("finder", 96, 0.0);
pub static TOKENS: LazyLock<Net> = net!("tokens", 40, 0.44);
pub static TERRAIN: LazyLock<Net> = net!("terrain", 24, 0.96);
pub static PIECES: LazyLock<Net> = net!("pieces", 32, 0.72);
pub static COAST: LazyLock<Net> = net!("coast", 40, 1.3);
pub static SIGNS: LazyLock<Net> = net!("signs", 40, 0.42);

/// The mean and the spread of red, green and blue over a board's land. Every board has much the same
/// mix of terrain, so this tells of the light.
#[derive(Clone, Copy)]
pub struct Light([(f32, f32); 3]);

impl Light {
    pub fn of(hexes: &[Image]) -> Self {
        Self([0, 1, 2].map(|color| {
            let values = hexes.iter().flat_map(|hex| hex.values[color..].iter().step_by(3));
            mean_and_spread(&values.copied().collect::<Vec<_>>())
        }))
    }

    /// The crop with each colour twice: as it is, and relative to the board, where the light hardly
    /// matters.
    pub fn with_relative(self, crop: Image) -> Image {
        let both = |pixel: &[f32; 3]| {
            let relative = [0, 1, 2].map(|i| (pixel[i] - self.0[i].0) / self.0[i].1);
            pixel.map(scaled).into_iter().chain(relative)
        };
        let values = crop.values.as_chunks().0.iter().flat_map(both).collect();
        Image { channels: 6, values, ..crop }
    }
}

/// From 0 to 255, to about -2 to 2.
fn scaled(value: f32) -> f32 {
    value / 64.0 - 2.0
}

pub fn plain(mut image: Image) -> Image {
    image.values.iter_mut().for_each(|value| *value = scaled(*value));
    image
}

/// With the same brightness and contrast in any light.
pub fn levelled(mut image: Image) -> Image {
    let (mean, spread) = mean_and_spread(&image.values);
    image.values.iter_mut().for_each(|value| *value = (*value - mean) / spread);
    image
}

/// The spread is never so small that dividing by it blows up noise.
fn mean_and_spread(values: &[f32]) -> (f32, f32) {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let squares = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>();
    (mean, (squares / values.len() as f32).sqrt() + 4.0)
}

/// The costs of the first `N` outputs: the softmax of their mean over several looks at one thing.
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
        let colors = "red blue orange white green brown black purple pink yellow none city";
        for (name, net, channels, outputs) in [
            ("finder", &FINDER, 3, "hex corner token"),
            ("tokens", &TOKENS, 3, "2 3 4 5 6 8 9 10 11 12 none upright"),
            ("terrain", &TERRAIN, 6, "wood brick sheep wheat ore desert"),
            ("pieces", &PIECES, 6, colors),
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
