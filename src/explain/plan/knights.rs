//! What a plan adds in Cities & Knights.

use serde::Serialize;

use crate::explain::{Commodities, Explainer};
use crate::grid::Corner;

/// The part of a plan that only Cities & Knights has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct KnightsPlan {
    /// What the city brings in 36 rolls besides resources.
    pub commodities: Commodities,
    /// The chance, from 0 to 1, of an active knight before the barbarians first attack, without
    /// trades between players. It is 1 only if the starting hand pays for one.
    pub knight_chance: f64,
    /// The improvement whose commodity the city brings most of, if it brings any.
    pub improvement: Option<Improvement>,
}

/// A track of city improvements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Improvement {
    /// Paid in paper.
    Science,
    /// Paid in cloth.
    Trade,
    /// Paid in coin.
    Politics,
}

impl KnightsPlan {
    /// For a settlement and a city on `villages`.
    pub(super) fn new(explainer: &Explainer, villages @ [_, city]: [Corner; 2]) -> Self {
        let commodities = Commodities::of(explainer.production.at(city));
        // Of equal ones the last is taken: science has the most useful power at level 3, then trade.
        let tracks = [
            (Improvement::Politics, commodities.coin),
            (Improvement::Trade, commodities.cloth),
            (Improvement::Science, commodities.paper),
        ];
        let richest = tracks.into_iter().filter(|it| it.1 > 0).max_by_key(|it| it.1);
        Self {
            commodities,
            knight_chance: f64::from(explainer.knight_percent(villages)) / 100.0,
            improvement: richest.map(|(improvement, _)| improvement),
        }
    }
}
