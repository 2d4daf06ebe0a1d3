//! Edges, and sets of them as bits.

use super::bit_set::{BitSet, Member};

/// A place for a road, between two neighbouring corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(pub(super) u8);

impl Edge {
    /// Its number, for indexing.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Member for Edge {
    #[inline]
    fn bit(self) -> u8 {
        self.0
    }

    #[inline]
    fn from_bit(bit: u8) -> Self {
        Self(bit)
    }
}

/// A set of edges. The large board has 109.
pub type EdgeSet = BitSet<Edge>;
