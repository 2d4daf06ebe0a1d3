//! Three small neural networks, and their weights.
//!
//! Every sum runs in a fixed order and nothing is fused, so all platforms get the same bits.

use std::sync::LazyLock;

use wide::f32x16;

use super::context::CONTEXT;
use super::features::{BOARD, PAIR};
use super::road_choices::{FORK, ROAD};

/// `weights.bin` holds little-endian 16-bit multiples of this. `lab/train.py` writes it.
const STEP: f32 = 1.0 / 1024.0;

/// The sums of the 32 units of a network's first layer.
#[derive(Clone, Copy)]
pub struct Sums([f32x16; 2]);

impl Sums {
    /// These sums with `features` added in, each by its row of `weights`.
    #[inline]
    fn with(self, features: &[f32], weights: &[Sums]) -> Self {
        debug_assert_eq!(features.len(), weights.len());
        let Self([mut low, mut high]) = self;
        for (&feature, Self(row)) in features.iter().zip(weights) {
            let feature = f32x16::splat(feature);
            low += feature * row[0];
            high += feature * row[1];
        }
        Self([low, high])
    }
}

/// Features in, then 32 and 16 rectified units, and out comes a strength. The first layer takes its
/// features in three groups, so that a search can reuse the sums of those that stay the same: the
/// board, the villages that are judged, and what lies around them.
pub struct Network {
    bias: Sums,
    board: Vec<Sums>,
    own: Vec<Sums>,
    context: Vec<Sums>,
    hidden_bias: f32x16,
    hidden: Vec<f32x16>,
    output: f32x16,
}

impl Network {
    fn read(next: &mut dyn FnMut() -> f32x16, own: usize, context: usize) -> Self {
        let mut rows =
            |count| -> Vec<Sums> { (0..count).map(|_| Sums([next(), next()])).collect() };
        Self {
            bias: rows(1)[0],
            board: rows(BOARD),
            own: rows(own),
            context: rows(context),
            hidden_bias: next(),
            hidden: (0..32).map(|_| next()).collect(),
            output: next(),
        }
    }

    pub fn see_board(&self, features: &[f32; BOARD]) -> Sums {
        self.bias.with(features, &self.board)
    }

    pub fn see_own(&self, sums: Sums, features: &[f32]) -> Sums {
        sums.with(features, &self.own)
    }

    pub fn see_context(&self, sums: Sums, features: &[f32]) -> Sums {
        sums.with(features, &self.context)
    }

    pub fn strength(&self, Sums([low, high]): Sums) -> f32 {
        let (low, high) =
            (low.fast_max(f32x16::ZERO).to_array(), high.fast_max(f32x16::ZERO).to_array());
        let (mut from_low, mut from_high) = (self.hidden_bias, f32x16::ZERO);
        let rows = &self.hidden[..32];
        for unit in 0..16 {
            from_low += f32x16::splat(low[unit]) * rows[unit];
            from_high += f32x16::splat(high[unit]) * rows[16 + unit];
        }
        ((from_low + from_high).fast_max(f32x16::ZERO) * self.output).to_array().iter().sum()
    }
}

/// The networks that ship.
pub struct Model {
    /// Judges two villages alone, to choose among corners while the draft is still open.
    pub quick: Network,
    /// Judges them among the others' villages. A strength is the logarithm of the odds to win, up
    /// to a constant.
    pub full: Network,
    /// Judges one road against the others from the same village.
    pub road: Network,
}

pub static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let mut blocks = include_bytes!("weights.bin").as_chunks::<32>().0.iter();
    let mut next = || {
        let bytes = blocks.next().expect("the weights fit the features").as_chunks().0;
        f32x16::from_array(std::array::from_fn(|lane| {
            f32::from(i16::from_le_bytes(bytes[lane])) * STEP
        }))
    };
    let model = Model {
        quick: Network::read(&mut next, PAIR, 0),
        full: Network::read(&mut next, PAIR, CONTEXT),
        road: Network::read(&mut next, FORK, ROAD),
    };
    assert!(blocks.next().is_none(), "the weights fit the features");
    model
});

/// How much rarer something is when its logarithm is lower by `gap`. Never 0, so that it can divide.
pub fn odds(gap: f32) -> f32 {
    libm::expf(-gap.min(60.0))
}
