//! The weights files, one for each game. `lab/train/` writes them.
//!
//! A file has an eight-byte header and then each layer's rows, in the order of [`Weights::read`]. A
//! row of biases is 32-bit floats. Any other row is one such float, its scale, and then a signed byte
//! for each unit. All are little-endian.

use std::sync::LazyLock;

use super::inputs::{InputCounts, NAMES};
use super::network::Weights;
use crate::game::Expansion;

const BASE: &[u8] = include_bytes!("weights/base.bin");
const CITIES_AND_KNIGHTS: &[u8] = include_bytes!("weights/cities-and-knights.bin");

/// The networks for one game.
pub struct Model {
    /// The game: the base game if none.
    pub expansion: Option<Expansion>,
    pub(super) weights: Weights,
}

impl Model {
    /// What a weights file starts with: a fingerprint of the names of its game's features.
    pub const fn header(expansion: Option<Expansion>) -> [u8; 8] {
        const BASE: u64 = fingerprint(FNV_START, NAMES[0]);
        const CITIES_AND_KNIGHTS: u64 = fingerprint(BASE, NAMES[1]);
        (if expansion.is_some() { CITIES_AND_KNIGHTS } else { BASE }).to_le_bytes()
    }

    /// The model in `file`, unless that was fitted to other features or has the wrong length.
    pub fn read(file: &[u8], expansion: Option<Expansion>) -> Option<Self> {
        let mut reader = Reader(file.strip_prefix(&Self::header(expansion))?);
        let weights = Weights::read(&mut reader, InputCounts::of(expansion))?;
        reader.0.is_empty().then_some(Self { expansion, weights })
    }

    /// The model that ships for the base game, or for an `expansion`. Each is read on first use.
    pub fn shipped(expansion: Option<Expansion>) -> &'static Self {
        const UNFIT: &str = "the shipped weights fit the features";
        static MODELS: [LazyLock<Model>; 2] = [
            LazyLock::new(|| Model::read(BASE, None).expect(UNFIT)),
            LazyLock::new(|| {
                Model::read(CITIES_AND_KNIGHTS, Some(Expansion::CitiesAndKnights)).expect(UNFIT)
            }),
        ];
        match expansion {
            None => &MODELS[0],
            Some(Expansion::CitiesAndKnights) => &MODELS[1],
        }
    }
}

/// What is left of a weights file.
pub struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn float(&mut self) -> Option<f32> {
        Some(f32::from_le_bytes(*self.0.split_off(..4)?.first_chunk()?))
    }

    /// Fills `row` from floats.
    pub fn exact_row(&mut self, row: &mut [f32]) -> Option<()> {
        for weight in row {
            *weight = self.float()?;
        }
        Some(())
    }

    /// Fills `row` from a scale and bytes.
    pub fn rounded_row(&mut self, row: &mut [f32]) -> Option<()> {
        let (scale, bytes) = (self.float()?, self.0.split_off(..row.len())?);
        for (weight, &byte) in row.iter_mut().zip(bytes) {
            *weight = scale * f32::from(byte as i8);
        }
        Some(())
    }
}

const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;

/// `hash` continued over `groups` by FNV-1a. It is spelt out so that the compiler runs it and the names
/// do not ship. Spaces do not count.
const fn fingerprint(mut hash: u64, mut groups: &[&str]) -> u64 {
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
    hash
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNIGHTS: Option<Expansion> = Some(Expansion::CitiesAndKnights);

    #[test]
    fn weights_for_other_features_are_refused() {
        assert!(Model::read(BASE, None).is_some());
        assert!(Model::read(BASE, KNIGHTS).is_none());
        let mut reordered = NAMES[0].to_vec();
        reordered.swap(0, 1);
        let header = fingerprint(FNV_START, &reordered).to_le_bytes();
        assert!(Model::read(&[&header, &BASE[8..]].concat(), None).is_none());
    }

    #[test]
    fn a_file_of_the_wrong_length_is_refused() {
        assert!(Model::read(&BASE[..BASE.len() - 1], None).is_none());
        assert!(Model::read(&[BASE, &[0]].concat(), None).is_none());
    }

    /// Each line of a record has the features of a table of two and of its seats. It ends with the
    /// strengths that the trainer's networks gave them, before their weights were rounded: the quick
    /// one's, then the full one's.
    #[test]
    fn the_networks_agree_with_the_trainer() {
        let records = [
            (None, include_str!("weights/base.txt")),
            (KNIGHTS, include_str!("weights/cities-and-knights.txt")),
        ];
        for (expansion, record) in records {
            assert!(record.lines().count() >= 3);
            let counts = InputCounts::of(expansion);
            for line in record.lines() {
                let numbers: Vec<f32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
                let mut rest = numbers.as_slice();
                let mut next = |count| rest.split_off(..count).unwrap();
                let networks = Model::shipped(expansion).weights.at(next(counts.table));
                let seats = [(); 2].map(|()| {
                    let [pair, pace, context] =
                        [counts.pair, counts.pace, counts.context].map(&mut next);
                    let sums = networks.see_pair(&[pair], pace);
                    (networks.quick_strength(&[pair]), networks.see_context(&sums, &[context]))
                });
                let full = networks.strengths(&seats.map(|seat| seat.1));
                let found = [seats[0].0, seats[1].0, full[0], full[1]];
                let agree = found.iter().zip(rest).all(|(a, b)| (a - b).abs() < 0.04);
                assert!(agree && rest.len() == 4, "{found:?}, not {rest:?}");
            }
        }
    }
}
