//! The rules that differ from table to table.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::problem::{Cause, Problem};

/// The rules of the table. Start from [`Rules::usual`], or from the default, which is the usual
/// base game, and change fields.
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
    /// How well the other players pick and play, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Opponents | null"))]
    pub opponents: Option<Opponents>,
    /// The expansion that is played. The base game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Expansion | null"))]
    pub expansion: Option<Expansion>,
}

/// How well the other players pick and play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opponents {
    /// They pick by dots and taste, and play simply.
    Casual,
    /// They pick as well as we do, and play well.
    Strong,
}

impl Opponents {
    pub(crate) const ALL: [Self; 2] = [Self::Casual, Self::Strong];

    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        ["casual", "strong"][self as usize]
    }
}

/// An expansion that is played on the board of the base game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Expansion {
    /// Cities & Knights: each player's second village is a city, and 13 points usually win.
    CitiesAndKnights,
}

impl Expansion {
    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::CitiesAndKnights => "cities-and-knights",
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::usual(None)
    }
}

impl Rules {
    /// As one against one is usually played online.
    pub(crate) const DUEL: Self = Self {
        trading: Some(false),
        points: 15,
        friendly_robber: true,
        discard_over: 9,
        opponents: Some(Opponents::Strong),
        ..Self::usual(None)
    };
    pub(crate) const POINTS: RangeInclusive<u8> = 10..=15;
    pub(crate) const DISCARD_OVER: RangeInclusive<u8> = 7..=9;

    /// The rules as printed: 10 points win the base game, and 13 win Cities & Knights.
    pub const fn usual(expansion: Option<Expansion>) -> Self {
        Self {
            trading: None,
            points: if expansion.is_some() { 13 } else { 10 },
            friendly_robber: false,
            discard_over: 7,
            opponents: None,
            expansion,
        }
    }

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
