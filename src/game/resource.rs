//! What hexes yield and what harbours trade.

use serde::Serialize;

/// What a hex yields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Resource {
    /// From a forest.
    Wood,
    /// From hills.
    Brick,
    /// From a pasture.
    Sheep,
    /// From fields.
    Wheat,
    /// From mountains.
    Ore,
    /// Nothing at all.
    Desert,
}

impl Resource {
    /// In the order of every per-resource array, which leaves the desert out.
    pub(crate) const ALL: [Self; 6] =
        [Self::Wood, Self::Brick, Self::Sheep, Self::Wheat, Self::Ore, Self::Desert];

    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        ["wood", "brick", "sheep", "wheat", "ore", "desert"][self as usize]
    }
}

/// What a harbour trades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HarborKind {
    /// Two wood for one card.
    Wood,
    /// Two brick for one card.
    Brick,
    /// Two sheep for one card.
    Sheep,
    /// Two wheat for one card.
    Wheat,
    /// Two ore for one card.
    Ore,
    /// Three of any one resource for one card.
    Any,
}

impl HarborKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Wood, Self::Brick, Self::Sheep, Self::Wheat, Self::Ore, Self::Any];

    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            _ => Resource::ALL[self as usize].name(),
        }
    }
}

/// The ways that two dice roll `number`; none for 0, which stands for no token.
pub const fn pips(number: u8) -> u8 {
    6u8.saturating_sub(number.abs_diff(7))
}
