//! What things cost.

use serde::Serialize;

/// What cards can buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Purchase {
    /// A road.
    Road,
    /// A village.
    Village,
    /// A city in place of a village.
    City,
    /// A development card.
    Card,
}

impl Purchase {
    /// Its price in wood, brick, sheep, wheat and ore.
    pub const fn price(self) -> [u8; 5] {
        match self {
            Self::Road => [1, 1, 0, 0, 0],
            Self::Village => [1, 1, 1, 1, 0],
            Self::City => [0, 0, 0, 2, 3],
            Self::Card => [0, 0, 1, 1, 1],
        }
    }

    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        ["road", "village", "city", "card"][self as usize]
    }

    /// Whether a hand of `cards` pays for it.
    pub(crate) fn is_paid_by(self, cards: [u8; 5]) -> bool {
        self.price().iter().zip(cards).all(|(&price, held)| held >= price)
    }
}
