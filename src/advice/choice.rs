//! One entry of a ranked list.

use serde::Serialize;

use crate::explain::{LinePick, Reason, rounded};
use crate::game::Seat;
use crate::grid::Corner;
use crate::search::Candidate;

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
    /// The corner to settle on that this road leads to, if one is free within three more roads.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub leads_to: Option<Corner>,
    /// Why it ranks here.
    pub reasons: Vec<Reason>,
    /// For `best`: the chance, from 0 to 1, that it is still free when that turn comes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub still_free: Option<f64>,
    /// For the leading options of `best`: the likeliest rest of the draft if we take this corner.
    /// It has each village that is not yet on the board, ours included, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub line: Option<Vec<LinePick>>,
    /// For the options that have a `line`: each seat's chance to win if we take this corner, A
    /// first. They add up to 1, and ours equals `score`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub chances: Option<Vec<f64>>,
}

/// Each seat's chance if `seat` takes `candidate`, rounded as scores are. The likeliest of the other
/// seats takes up the rounding, so that they add up to 1.
pub fn rounded_chances(candidate: &Candidate, seat: Seat) -> Vec<f64> {
    let mut chances: Vec<_> = candidate.chances.map(rounded)[..candidate.line.players()].into();
    let others = (0..chances.len()).filter(|&other| other != seat.index());
    let likeliest = others.max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    let (likeliest, sum) = (likeliest.expect("two or more play"), chances.iter().sum::<f64>());
    chances[likeliest] = rounded((chances[likeliest] + 1.0 - sum) as f32);
    chances
}
