//! The weights file: a header, then each network's weights as little-endian 16-bit multiples of
//! [`STEP`]. `lab/train/` writes it.

use std::sync::LazyLock;

use wide::f32x16;

use super::context::ContextFeatures;
use super::network::Weights;
use super::pair::PairFeatures;
use super::table::TableFeatures;

const STEP: f32 = 1.0 / 1024.0;

/// The networks of one weights file.
pub struct Model {
    /// Judges two villages alone, to choose among corners while the draft is still open.
    pub quick: Weights,
    /// Judges them among the others' villages. A strength is the logarithm of the odds to win, up
    /// to a constant.
    pub full: Weights,
}

impl Model {
    /// What a weights file starts with: a fingerprint of the names of the features, in their order.
    pub const HEADER: [u8; 8] =
        fingerprint(&[TableFeatures::NAMES, PairFeatures::NAMES, ContextFeatures::NAMES]);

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
            quick: Weights::read(next, PairFeatures::COUNT)?,
            full: Weights::read(next, PairFeatures::COUNT + ContextFeatures::COUNT)?,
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

    /// Each line of `recorded.txt` has a table's features and a seat's, then the strengths that the
    /// trainer's quick and full networks gave them before their weights were rounded.
    #[test]
    fn the_networks_agree_with_the_trainer() {
        let (model, lines) = (Model::shipped(), include_str!("recorded.txt").lines());
        assert!(lines.clone().count() >= 5);
        for line in lines {
            let numbers: Vec<f32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
            let (table, rest) = numbers.split_at(TableFeatures::COUNT);
            let (pair, rest) = rest.split_at(PairFeatures::COUNT);
            let (context, recorded) = rest.split_at(ContextFeatures::COUNT);
            let (quick, full) = (model.quick.at(table), model.full.at(table));
            let quick = quick.strength(quick.see(quick.start, pair));
            let full = full.strength(full.see_rest(full.see(full.start, pair), context));
            let agree = (quick - recorded[0]).abs() < 0.03 && (full - recorded[1]).abs() < 0.03;
            assert!(agree, "{quick} and {full}, not {recorded:?}");
        }
    }

    #[test]
    fn a_file_of_the_wrong_length_is_refused() {
        assert!(Model::read(&FILE[..FILE.len() - 32]).is_none());
        assert!(Model::read(&[FILE, &[0; 32]].concat()).is_none());
        assert!(Model::read(&[FILE, &[0]].concat()).is_none());
    }
}
