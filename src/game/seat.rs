//! Places at the table.

use serde::Serialize;

/// A player, named by their place in the draft: A places first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum Seat {
    A,
    B,
    C,
    D,
    E,
    F,
}

impl Seat {
    /// Every seat of the largest table, in the order of their first villages.
    pub const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// How many players place before this one.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its letter.
    pub const fn name(self) -> &'static str {
        ["A", "B", "C", "D", "E", "F"][self as usize]
    }
}
