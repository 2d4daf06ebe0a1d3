//! Every reason for a corner's rank, with its details. `docs/reasons.md` says when each is given.
// The details have the names that they have in JSON.
#![allow(non_snake_case)]

use serde::Serialize;

use super::english;
use crate::details::{Detail, Details, IntoDetail, codes};
use crate::game::{Count, HarborKind, Purchase, Resource, Seat, Yield};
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

/// What a difference between two corners is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    Production,
    Mix,
    Numbers,
    Second,
    Harbor,
    Room,
    Robber,
    StartingCards,
    Denies,
}

impl Aspect {
    pub const ALL: [Self; 9] = {
        use Aspect::*;
        [Production, Mix, Numbers, Second, Harbor, Room, Robber, StartingCards, Denies]
    };

    const fn name(self) -> &'static str {
        [
            "production",
            "mix",
            "numbers",
            "second",
            "harbor",
            "room",
            "robber",
            "starting-cards",
            "denies",
        ][self as usize]
    }
}

codes! {
    /// The `code` of a reason, with the `details` that go with it.
    pub enum Fact {
        // The fixed criteria.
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
        "most-pips" => MostPips { pips: u8 },
        "all-resources" => AllResources {},
        "adds-resources" => AddsResources { resources: Vec<Resource> },
        "city-pair" => CityPair { ore: u8, wheat: u8 },
        "road-pair" => RoadPair { wood: u8, brick: u8 },
        "harbor" => Harbor { kind: HarborKind, pips: u8 },
        "harbor-pair" => HarborPair { kind: HarborKind, pips: u8, corner: Corner },
        "starting-cards" => StartingCards { buys: Purchase as "'road' | 'card'" },
        "partner" => Partner { corner: Corner, percent: u8 },
        "room" => Room { corner: Corner, percent: u8 },
        "blocks" => Blocks { player: Seat, corner: Corner },

        // Where it is ahead of the corner `than`.
        "outproduces" => Outproduces { than: Corner, pips: u8, theirs: u8 },
        "covers" => Covers { than: Corner, resources: Vec<Resource> },
        "stronger-in" => StrongerIn { than: Corner, resource: Resource, pips: u8, theirs: u8 },
        "wider-numbers" => WiderNumbers { than: Corner, rolls: u8, theirs: u8 },
        "better-second" => BetterSecond { than: Corner, corner: Corner, pips: u8, theirs: u8 },
        "harbor-near" => HarborNear { kind: HarborKind, pips: u8, corner: Corner },
        "more-room" => MoreRoom { than: Corner, corner: Corner },
        "safer" => Safer { than: Corner, pips: u8, theirs: u8 },
        "better-start" => BetterStart { than: Corner, cards: Vec<Resource> },
        "denies" => Denies { than: Corner, player: Seat },
        "ahead-in" => AheadIn { than: Corner, topic: Aspect },
        "level" => Level { than: Corner },

        // Where it is behind the leader of its list.
        "lacks" => Lacks { resources: Vec<Resource> },
        "fewer-pips" => FewerPips { pips: u8, behind: u8 },
        "less-resource" => LessResource { resource: Resource, behind: u8 },
        "behind-in" => BehindIn { topic: Aspect },
    }
}

impl Fact {
    /// What `count` finds at one village, or at two `together`.
    pub fn count(what: Count, villages: Yield, together: bool) -> Self {
        let count = what.of(villages);
        match (what, together) {
            (Count::Hexes, false) => Self::Hexes { count },
            (Count::Resources, false) => Self::Resources { count },
            (Count::Numbers, false) => Self::Numbers { count },
            (Count::Pips, false) => Self::Pips { count },
            (Count::Hexes, true) => Self::HexesTogether { count },
            (Count::Resources, true) => Self::ResourcesTogether { count },
            (Count::Numbers, true) => Self::NumbersTogether { count },
            (Count::Pips, true) => Self::PipsTogether { count },
        }
    }
}

impl From<Fact> for Reason {
    fn from(fact: Fact) -> Self {
        let text = english::say(&fact);
        let (code, details) = fact.into_parts();
        Self { code, text, details }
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

detail_by!(name: Aspect, HarborKind, Purchase, Resource, Seat);
detail_by!(number: Corner);

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_every_code_with_its_details() {
        crate::details::assert_documented(include_str!("../../docs/reasons.md"), super::Fact::ALL);
    }
}
