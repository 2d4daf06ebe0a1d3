//! The fixed rankings, which never change.

use super::{Production, Yield};
use crate::grid::{Corner, CornerSet, ranked};

/// What a fixed criterion counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Hexes,
    Resources,
    Numbers,
    Pips,
}

impl Count {
    /// The value of one village, or of two together.
    pub fn of(self, villages: Yield) -> u8 {
        match self {
            Self::Hexes => villages.hexes,
            Self::Resources => villages.resources.count_ones() as u8,
            Self::Numbers => villages.numbers.count_ones() as u8,
            Self::Pips => villages.total,
        }
    }

    /// `corners` by their value together with `first`, then their own value, pips and number.
    pub fn rank(
        self,
        production: &Production,
        corners: CornerSet,
        first: Option<Corner>,
    ) -> Vec<Corner> {
        ranked(corners, &|corner| {
            let own = production.at(corner);
            let keys = [0, self.of(production.with(corner, first)), self.of(own), own.total];
            u32::from_be_bytes(keys) as f32
        })
    }
}
