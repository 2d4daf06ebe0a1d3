//! The weights file: a header, then each network's weights as little-endian 16-bit multiples of
//! [`STEP`]. `lab/train/` writes it.

use std::sync::LazyLock;

use wide::f32x16;

use super::context::ContextFeatures;
use super::network::Network;
use super::pair::PairFeatures;
use super::road_choices::{RoadFeatures, VillageFeatures};
use super::table::TableFeatures;

const STEP: f32 = 1.0 / 1024.0;

/// The networks of one weights file.
pub struct Model {
    /// Judges two villages alone, to choose among corners while the draft is still open.
    pub quick: Network,
    /// Judges them among the others' villages. A strength is the logarithm of the odds to win, up
    /// to a constant.
    pub full: Network,
    /// Judges one road against the others from the same village.
    pub road: Network,
}

impl Model {
    /// What a weights file starts with: a fingerprint of the names of the features, in their order.
    pub const HEADER: [u8; 8] = fingerprint(&[
        TableFeatures::NAMES,
        PairFeatures::NAMES,
        ContextFeatures::NAMES,
        VillageFeatures::NAMES,
        RoadFeatures::NAMES,
    ]);

    /// The model in `file`, unless that was fitted to other features or has the wrong length.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (blocks, rest) = file.strip_prefix(&Self::HEADER)?.as_chunks::<32>();
        let mut blocks = blocks.iter();
        let next = &mut || {
            let bytes = blocks.next()?.as_chunks().0;
            let weight = |lane| f32::from(i16::from_le_bytes(bytes[lane])) * STEP;
            Some(f32x16::from_array(std::array::from_fn(weight)))
        };
        let model = Self {
            quick: Network::read(next, PairFeatures::COUNT)?,
            full: Network::read(next, PairFeatures::COUNT + ContextFeatures::COUNT)?,
            road: Network::read(next, VillageFeatures::COUNT + RoadFeatures::COUNT)?,
        };
        (blocks.next().is_none() && rest.is_empty()).then_some(model)
    }

    /// The model that ships.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
            Model::read(include_bytes!("weights.bin")).expect("the weights fit the features")
        });
        &SHIPPED
    }
}

/// FNV-1a, spelt out so that the compiler runs it and the names do not ship. Spaces do not count.
const fn fingerprint(mut groups: &[&str]) -> [u8; 8] {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    while let [names, later @ ..] = groups {
        let mut bytes = names.as_bytes();
        while let [byte, rest @ ..] = bytes {
            if !byte.is_ascii_whitespace() {
                hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
            }
            bytes = rest;
        }
        groups = later;
    }
    hash.to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &[u8] = include_bytes!("weights.bin");

    #[test]
    fn weights_for_other_features_are_refused() {
        assert!(Model::read(FILE).is_some());
        let reordered = fingerprint(&[PairFeatures::NAMES, TableFeatures::NAMES]);
        assert_ne!(reordered, fingerprint(&[TableFeatures::NAMES, PairFeatures::NAMES]));
        assert!(Model::read(&[&reordered, &FILE[8..]].concat()).is_none());
    }

    #[test]
    fn a_file_of_the_wrong_length_is_refused() {
        assert!(Model::read(&FILE[..FILE.len() - 32]).is_none());
        assert!(Model::read(&[FILE, &[0; 32]].concat()).is_none());
        assert!(Model::read(&[FILE, &[0]].concat()).is_none());
    }
}
