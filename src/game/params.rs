//! Who asks, and by which criterion.

use serde::Serialize;

use super::Seat;

/// How corners are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Criterion {
    /// Criterion 1: the most land hexes, the desert included.
    Hexes,
    /// Criterion 2: the most different resources.
    Resources,
    /// Criterion 3: the most different numbers.
    Numbers,
    /// The most pips.
    Production,
    /// The best chance to win, as estimated from simulated games.
    #[default]
    Best,
}

impl Criterion {
    /// Every criterion. The first three are also known as 1, 2 and 3.
    pub const ALL: &[Self] =
        &[Self::Hexes, Self::Resources, Self::Numbers, Self::Production, Self::Best];

    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        ["hexes", "resources", "numbers", "production", "best"][self as usize]
    }
}

/// The question to ask of a board. What is left out comes from the board or its link, or else is
/// the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Params {
    /// How many play: 2 to 4 on 19 hexes, 2 to 6 on 30. Four by default.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub players: Option<u8>,
    /// Who we are. By default whoever places next, or A when the draft is over.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub player: Option<Seat>,
    /// How many players place before our first village: another way to say `player`.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub played_before: Option<u8>,
    /// How to rank the corners.
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Criterion | 1 | 2 | 3"))]
    pub criterion: Option<Criterion>,
}
