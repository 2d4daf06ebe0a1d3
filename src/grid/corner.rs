//! Corners, and sets of them as bits.

use std::cell::OnceCell;
use std::fmt;
use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::bit_set::{BitSet, Member};

/// The number of corners on the largest board.
pub const MAX_CORNERS: usize = 80;

/// A place for a village, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Corner(pub(crate) u8);

impl Corner {
    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its number, for indexing.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Member for Corner {
    #[inline]
    fn bit(self) -> u8 {
        self.0
    }

    #[inline]
    fn from_bit(bit: u8) -> Self {
        Self(bit)
    }
}

/// A set of corners.
pub type CornerSet = BitSet<Corner>;

/// One value for each corner.
#[derive(Clone, Debug)]
pub struct PerCorner<T>([T; MAX_CORNERS]);

impl<T: Default> Default for PerCorner<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Corner> for PerCorner<T> {
    type Output = T;

    #[inline]
    fn index(&self, corner: Corner) -> &T {
        &self.0[corner.index()]
    }
}

impl<T> IndexMut<Corner> for PerCorner<T> {
    #[inline]
    fn index_mut(&mut self, corner: Corner) -> &mut T {
        &mut self.0[corner.index()]
    }
}

/// One value for each ordered pair of corners, made when it is first asked for.
pub struct PerPair<T>(PerCorner<OnceCell<Box<Row<T>>>>);

type Row<T> = PerCorner<OnceCell<Box<T>>>;

impl<T> Default for PerPair<T> {
    fn default() -> Self {
        Self(PerCorner::default())
    }
}

impl<T> PerPair<T> {
    #[inline]
    pub fn get_or_init(&self, [first, second]: [Corner; 2], make: impl FnOnce() -> T) -> &T {
        self.0[first].get_or_init(Box::default)[second].get_or_init(|| Box::new(make()))
    }
}

/// `corners` from the highest `value` down; of equal ones, the lower number comes first.
pub fn ranked(corners: CornerSet, value: &dyn Fn(Corner) -> f32) -> Vec<Corner> {
    // Integers sort faster than floats. The key is the value's bits, changed so that a higher value
    // gives a lower number, with the corner in the last byte.
    let key = |corner: Corner| {
        let bits = value(corner).to_bits();
        let falling = if bits >> 31 == 1 { bits } else { !bits & (u32::MAX >> 1) };
        u64::from(falling) << 8 | u64::from(corner.0)
    };
    let mut keys: Vec<u64> = corners.map(key).collect();
    keys.sort_unstable();
    keys.iter().map(|&key| Corner(key as u8)).collect()
}

/// The first of `corners` with the highest `value`.
#[inline]
pub fn highest(
    corners: impl IntoIterator<Item = Corner>,
    mut value: impl FnMut(Corner) -> f32,
) -> Option<Corner> {
    let mut best: Option<(Corner, f32)> = None;
    for corner in corners {
        let value = value(corner);
        if best.is_none_or(|(_, top)| value > top) {
            best = Some((corner, value));
        }
    }
    best.map(|(corner, _)| corner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranking_orders_negative_values_and_breaks_ties_by_number() {
        let values = [-2.0, 0.5, -0.25, 3.0, 0.5, 0.0];
        let order = ranked(CornerSet::up_to(6), &|corner| values[corner.index()]);
        assert_eq!(order, [3, 1, 4, 5, 2, 0].map(Corner));
    }

    #[test]
    fn sets_hold_corners_on_both_sides_of_bit_64() {
        let corners = [0, 63, 64, 79].map(Corner);
        let set: CornerSet = corners.into_iter().collect();
        assert_eq!(
            CornerSet::up_to(80).filter(|&corner| set.has(corner)).collect::<Vec<_>>(),
            corners
        );
    }
}
