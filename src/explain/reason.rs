//! Every reason for a corner's rank, with its details. `docs/reasons.md` says when each is given.
// The details have the names that they have in JSON.
#![allow(non_snake_case)]

use serde::Serialize;

use super::english;
use crate::details::{Detail, Details, IntoDetail, codes};
use crate::game::{FixedCriterion, HarborKind, Purchase, Resource, Seat, Yield};
use crate::grid::Corner;

/// One reason for a corner's rank.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reason {
    /// The kind of reason. Later releases may add more.
    pub code: &'static str,
    /// The reason in English.
    pub text: String,
    /// What a program needs to say it in another language.
    pub details: Details,
}

codes! {
    /// The `code` of a reason, with the `details` that go with it.
    #[derive(Clone, PartialEq)]
    pub enum ReasonKind {
        // Plain counts.
        "hexes" => Hexes { count: u8 },
        "resources" => Resources { count: u8 },
        "numbers" => Numbers { count: u8 },
        "pips" => Pips { count: u8 },
        "hexes-together" => HexesTogether { count: u8 },
        "resources-together" => ResourcesTogether { count: u8 },
        "numbers-together" => NumbersTogether { count: u8 },
        "pips-together" => PipsTogether { count: u8 },

        // What stands out in a list.
        "scarce-resource" => ScarceResource { resource: Resource, pips: u8, boardPips: u8 },
        "best-resource" => BestResource { resource: Resource, pips: u8, left: u8 },
        "takes-from" => TakesFrom { player: Seat, resource: Resource, pips: u8, left: u8 },
        "most-pips" => MostPips { pips: u8 },
        "all-resources" => AllResources {},
        "adds-resources" => AddsResources { resources: Vec<Resource> },
        "city-pair" => CityPair { ore: u8, wheat: u8 },
        "road-pair" => RoadPair { wood: u8, brick: u8 },
        "harbor" => Harbor { kind: HarborKind, pips: u8 },
        "starting-cards" => StartingCards { buys: Purchase as "'road' | 'card'" },

        // What follows in its line.
        "likely-second" => LikelySecond { corner: Corner, pips: u8, lacks: Vec<Resource> },
        "second-cards" => SecondCards { corner: Corner, cards: Vec<Resource> },
        "harbor-pair" => HarborPair { kind: HarborKind, pips: u8, corner: Corner },
        "second-harbor" => SecondHarbor { kind: HarborKind, pips: u8, corner: Corner },
        "harbor-near" => HarborNear { kind: HarborKind, pips: u8, corner: Corner },
        "next-corner" => NextCorner { corner: Corner, pips: u8 },

        // Where it is ahead of the corner `than`.
        "outproduces" => Outproduces { than: Corner, pips: u8, theirs: u8 },
        "covers" => Covers { than: Corner, resources: Vec<Resource> },
        "stronger-in" => StrongerIn { than: Corner, resource: Resource, pips: u8, theirs: u8 },

        // Where it falls short.
        "without" => Without { resources: Vec<Resource> },
        "fewer-pips" => FewerPips { pips: u8, behind: u8 },
        "less-resource" => LessResource { resource: Resource, behind: u8 },

        // Cities & Knights.
        "commodities" => Commodities { paper: u8, cloth: u8, coin: u8 },
        "second-commodities" => SecondCommodities { corner: Corner, paper: u8, cloth: u8, coin: u8 },
        "knight-in-hand" => KnightInHand {},
        "knight-in-time" => KnightInTime { percent: u8 },
    }
}

impl ReasonKind {
    /// The count of `what` at one village, or at two `together`.
    pub(super) fn count(what: FixedCriterion, villages: Yield, together: bool) -> Self {
        let count = what.of(villages);
        match (what, together) {
            (FixedCriterion::Hexes, false) => Self::Hexes { count },
            (FixedCriterion::Resources, false) => Self::Resources { count },
            (FixedCriterion::Numbers, false) => Self::Numbers { count },
            (FixedCriterion::Pips, false) => Self::Pips { count },
            (FixedCriterion::Hexes, true) => Self::HexesTogether { count },
            (FixedCriterion::Resources, true) => Self::ResourcesTogether { count },
            (FixedCriterion::Numbers, true) => Self::NumbersTogether { count },
            (FixedCriterion::Pips, true) => Self::PipsTogether { count },
        }
    }
}

impl Reason {
    /// With `second_is_city`, the text is in the terms of Cities & Knights.
    pub(super) fn new(kind: ReasonKind, second_is_city: bool) -> Self {
        let text = english::say(&kind, second_is_city);
        let (code, details) = kind.into_parts();
        Self { code, text, details }
    }

    /// The count of `what` at one village, or at two `together`. It is the same in every game.
    pub(crate) fn count(what: FixedCriterion, villages: Yield, together: bool) -> Self {
        Self::new(ReasonKind::count(what, villages, together), false)
    }
}

macro_rules! detail_by {
    ($method:ident: $($type:ty),*) => {$(
        impl IntoDetail for $type {
            fn into_detail(self) -> Detail {
                self.$method().into()
            }
        }
    )*};
}

detail_by!(name: HarborKind, Purchase, Resource, Seat);
detail_by!(number: Corner);

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_every_code_with_its_details() {
        let manual = include_str!("../../docs/reasons.md");
        crate::details::assert_documented(manual, super::ReasonKind::ALL);
    }
}
