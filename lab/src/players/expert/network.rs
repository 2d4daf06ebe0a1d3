//! The learned strength of one player. A softmax over the table's strengths gives the chances to win.
//!
//! The rows of a player's features add up to one hidden layer. Most moves change few features, so
//! the sums are kept, and mended by the rows that changed.

use std::array::from_fn;
use std::sync::LazyLock;

use super::features::{ROWS, Row, SHAPES};

pub const WIDTH: usize = 32;

/// One number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Units(pub [f32; WIDTH]);

impl Units {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: f32) {
        for unit in 0..WIDTH {
            self.0[unit] += times * other.0[unit];
        }
    }
}

/// What is learned: the output's weights, and then each feature's slope from knot to knot.
#[derive(Clone)]
pub struct Weights(pub Vec<Units>);

/// One stretch from knot to knot: the first row of its feature, and each value's share of it.
pub type Ramp = (usize, Vec<f32>);

pub static RAMPS: LazyLock<Vec<Ramp>> = LazyLock::new(|| {
    let (mut ramps, mut first) = (Vec::new(), 0);
    for shape in SHAPES {
        for _ in 0..shape.kinds {
            for pair in shape.knots.windows(2) {
                let (from, to) = (f32::from(pair[0]), f32::from(pair[1]));
                let climb = |value: usize| ((value as f32 - from) / (to - from)).clamp(0.0, 1.0);
                let shares = (0..shape.values()).map(|it| climb(it) - climb(shape.usual.into()));
                ramps.push((first, shares.collect()));
            }
            first += shape.values();
        }
    }
    ramps
});

impl Weights {
    /// The first line of a weights file, which names the features that it was learned for.
    fn header() -> String {
        let shapes =
            SHAPES.iter().map(|it| format!("{} {} {} {:?}", it.name, it.kinds, it.usual, it.knots));
        format!("{WIDTH} units; {}\n", shapes.collect::<Vec<_>>().join("; "))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.0.iter().flat_map(|units| units.0).flat_map(f32::to_le_bytes);
        Self::header().bytes().chain(numbers).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, &'static str> {
        let numbers = (bytes.strip_prefix(Self::header().as_bytes()))
            .filter(|numbers| numbers.len() == 4 * WIDTH * (1 + RAMPS.len()))
            .ok_or("these weights were learned for other features; run `lab tune`")?;
        let (numbers, _) = numbers.as_chunks::<4>();
        let units = |row: &[[u8; 4]]| Units(from_fn(|unit| f32::from_le_bytes(row[unit])));
        Ok(Self(numbers.chunks(WIDTH).map(units).collect()))
    }
}

/// The slots in which two lists of rows differ.
#[inline(always)]
pub fn differences<const N: usize>(a: &[Row; N], b: &[Row; N]) -> impl Iterator<Item = usize> {
    // Without a branch for each slot, which would often be mispredicted.
    let (mut slots, mut count) = ([0u8; N], 0);
    for slot in 0..N {
        slots[count] = slot as u8;
        count += usize::from(a[slot] != b[slot]);
    }
    slots.into_iter().take(count).map(usize::from)
}

pub struct Network {
    rows: Box<[Units; ROWS]>,
    pub output: Units,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let mut rows = Box::new([Units::ZERO; ROWS]);
        for ((first, shares), slope) in RAMPS.iter().zip(&weights.0[1..]) {
            for (row, &share) in rows[*first..].iter_mut().zip(shares).filter(|it| *it.1 != 0.0) {
                row.add(slope, share);
            }
        }
        Self { rows, output: weights.0[0] }
    }

    /// The network in `weights.bin`.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> = LazyLock::new(|| {
            Network::new(&Weights::from_bytes(include_bytes!("weights.bin")).unwrap())
        });
        &TUNED
    }

    #[inline(always)]
    pub fn plus<const N: usize>(&self, mut sums: Units, rows: &[Row; N]) -> Units {
        for &row in rows {
            sums.add(&self.rows[usize::from(row)], 1.0);
        }
        sums
    }

    #[inline(always)]
    pub fn swap(&self, sums: &mut Units, old: Row, new: Row) {
        sums.add(&self.rows[usize::from(new)], 1.0);
        sums.add(&self.rows[usize::from(old)], -1.0);
    }

    /// Turns the `sums` of the rows `old` into those of the rows `new`.
    #[inline(always)]
    pub fn mend<const N: usize>(&self, sums: &mut Units, old: &[Row; N], new: &[Row; N]) {
        if old == new {
            return;
        }
        let mut mended = *sums;
        for slot in differences(old, new) {
            self.swap(&mut mended, old[slot], new[slot]);
        }
        *sums = mended;
    }

    /// Each unit counts by its square while it is above zero. The first also counts as it is.
    #[inline(always)]
    pub fn strength(&self, sums: &Units) -> f32 {
        let mut parts = [0.0; 8];
        for (sums, weights) in sums.0.chunks_exact(8).zip(self.output.0.chunks_exact(8)) {
            for lane in 0..8 {
                let unit = if sums[lane] > 0.0 { sums[lane] } else { 0.0 };
                parts[lane] += weights[lane] * unit * unit;
            }
        }
        let halves: [f32; 4] = from_fn(|lane| parts[lane] + parts[lane + 4]);
        sums.0[0] + ((halves[0] + halves[2]) + (halves[1] + halves[3]))
    }
}
