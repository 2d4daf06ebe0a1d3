//! The fixed rankings, which never change.

use super::{Production, Yield};
use crate::grid::{Corner, CornerSet, ranked};

/// A criterion that ranks corners by a simple count, named after what it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedCriterion {
    Hexes,
    Resources,
    Numbers,
    Pips,
}

impl FixedCriterion {
    /// The value of one village, or of two together.
    pub fn of(self, villages: Yield) -> u8 {
        match self {
            Self::Hexes => villages.hexes,
            Self::Resources => villages.resources.count_ones() as u8,
            Self::Numbers => villages.numbers.count_ones() as u8,
            Self::Pips => villages.total,
        }
    }

    /// `corners` from best to worst by their value together with `first`. Ties go by their own value,
    /// then their own pips, then the lower corner number.
    pub fn rank(
        self,
        production: &Production,
        corners: CornerSet,
        first: Option<Corner>,
    ) -> Vec<Corner> {
        ranked(corners, &|corner| {
            let own = production.at(corner);
            // Three bytes as one number compare in this order, and fit an f32 exactly.
            let keys = [0, self.of(production.with(corner, first)), self.of(own), own.total];
            u32::from_be_bytes(keys) as f32
        })
    }
}
