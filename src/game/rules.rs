//! The rules that differ from table to table.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::problem::{Cause, Problem};

/// The rules of the table. Start from the default, which is the usual game, and change fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// Whether the players trade with each other, if that is known.
    pub trading: Option<bool>,
    /// Points to win: 10 to 15.
    pub points: u8,
    /// Whether the robber must spare a player who shows two points or fewer.
    pub friendly_robber: bool,
    /// A seven halves a hand of more cards than this: 7 to 9.
    pub discard_over: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self { trading: None, points: 10, friendly_robber: false, discard_over: 7 }
    }
}

impl Rules {
    /// As one against one is usually played online.
    pub(crate) const DUEL: Self =
        Self { trading: Some(false), points: 15, friendly_robber: true, discard_over: 9 };
    pub(crate) const POINTS: RangeInclusive<u8> = 10..=15;
    pub(crate) const DISCARD_OVER: RangeInclusive<u8> = 7..=9;

    /// These rules, if we can advise under them.
    pub(crate) fn checked(self) -> Result<Self, Problem> {
        for (path, found, range) in [
            ("rules.points", self.points, Self::POINTS),
            ("rules.discardOver", self.discard_over, Self::DISCARD_OVER),
        ] {
            if !range.contains(&found) {
                let (min, max) = range.into_inner();
                let message = format!("{found} is not possible here; use {min} to {max}");
                return Err(Cause::BadRule { found: found.into(), min, max }.at(path, &message));
            }
        }
        Ok(self)
    }
}
