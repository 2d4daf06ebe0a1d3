//! A board as people write it down, with public fields and not yet checked.

use serde::Serialize;

use crate::game::{HarborKind, Resource};
use crate::grid::Corner;

/// A board and the villages on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "Board"))]
pub struct Setup {
    /// The 19 or 30 hexes, in reading order.
    #[cfg_attr(test, schemars(length(min = 19, max = 30)))]
    #[cfg_attr(test, schemars(extend("not" = {"minItems": 20, "maxItems": 29})))]
    pub hexes: Vec<Tile>,
    /// The harbours, if any.
    #[serde(default)]
    pub harbors: Vec<Harbor>,
    /// Corner numbers in the order that they were built on, which gives their owners.
    #[serde(default)]
    #[cfg_attr(test, schemars(length(max = 12), inner(range(max = 79))))]
    pub villages: Vec<u8>,
    /// How many play: 2 to 4 on 19 hexes, 2 to 6 on 30. Four when not given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(range(min = 2, max = 6)))]
    pub players: Option<u8>,
}

/// What lies on a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Tile {
    /// What it yields.
    pub resource: Resource,
    /// Its token: 2 to 12, never 7. The desert has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("enum" = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12, null])))]
    pub number: Option<u8>,
}

/// A harbour on a coastal edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Harbor {
    /// What it trades.
    pub kind: HarborKind,
    /// The two corners that it serves.
    #[cfg_attr(test, schemars(inner(range(max = 79))))]
    pub corners: [u8; 2],
}

impl Harbor {
    /// A harbour on `edge`, with the lower corner first.
    pub(crate) fn on(kind: HarborKind, [a, b]: [Corner; 2]) -> Self {
        Self { kind, corners: [a.min(b).number(), a.max(b).number()] }
    }
}
