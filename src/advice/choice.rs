//! One entry of a ranked list.

use serde::Serialize;

use crate::explain::Reason;
use crate::grid::Corner;

/// A corner that we could build on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Choice {
    /// Its number.
    pub corner: Corner,
    /// The criterion's value, of both villages together in the second list. For `best`, the chance
    /// to win, from 0 to 1. It never rises down a list.
    pub score: f64,
    /// The corner's own pips.
    pub pips: u8,
    /// The neighbouring corner to point its road at.
    pub road: Corner,
    /// Why it ranks here.
    pub reasons: Vec<Reason>,
    /// For `best`: the chance, from 0 to 1, that it is still free when that turn comes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub still_free: Option<f64>,
}
