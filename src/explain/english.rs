//! The reasons in English.

use super::reason::ReasonKind;
use crate::game::{HarborKind, Purchase, Resource};

/// With `second_is_city`, it speaks in the terms of Cities & Knights.
pub fn say(kind: &ReasonKind, second_is_city: bool) -> String {
    use ReasonKind::*;

    let together = |alone| say(&alone, second_is_city) + " with the first village";
    let second = if second_is_city { "the city" } else { "the second village" };
    // A city collects twice, so its cards are not the pips printed on the board.
    let income = if second_is_city { "cards in 36 rolls" } else { "pips" };
    match *kind {
        Hexes { count } => counted(count, "land hex", "land hexes"),
        Resources { count } => counted(count, "resource", "different resources"),
        Numbers { count } => counted(count, "number", "different numbers"),
        Pips { count } => counted(count, "pip", "pips"),
        HexesTogether { count } => together(Hexes { count }),
        ResourcesTogether { count } => together(Resources { count }),
        NumbersTogether { count } => together(Numbers { count }),
        PipsTogether { count } => together(Pips { count }),

        ScarceResource { resource, pips, boardPips: all } => format!(
            "No free corner has more of the scarce {}: {pips} of the board's {all} pips",
            resource.name()
        ),
        BestResource { resource, pips, left } => format!(
            "The last strong {}: {pips} pips, and the best corner left has {left}",
            resource.name()
        ),
        TakesFrom { player, resource, pips, left } => format!(
            "Takes the last strong {} from {}, who has none: {pips} pips, and the best left has {left}",
            resource.name(),
            player.name()
        ),
        MostPips { pips } => format!("No free corner has more pips: {pips}"),
        AllResources {} => "Completes all five resources".into(),
        AddsResources { ref resources } => {
            format!("Adds {}, which the first village lacks", named(resources, "and"))
        }
        CityPair { ore, wheat } => format!("Ore and wheat, for cities: {ore} and {wheat} {income}"),
        RoadPair { wood, brick } => {
            format!("Wood and brick, for roads and villages: {wood} and {brick} {income}")
        }
        Harbor { kind, pips } => {
            format!("On the {} harbour, with {pips} {income} to trade there", harbor(kind))
        }
        StartingCards { buys: Purchase::Road } => "Its starting cards pay for a road".into(),
        StartingCards { .. } => "Its starting cards pay for a development card".into(),

        LikelySecond { corner, pips, ref lacks } => {
            let mix = match lacks[..] {
                [] => "all five resources".into(),
                _ => format!("no {}", named(lacks, "or")),
            };
            format!("With {second} likely on corner {corner}: {pips} {income}, and {mix}")
        }
        SecondCards { corner, ref cards } => {
            format!("Leaves corner {corner} for second, to start with {}", named(cards, "and"))
        }
        HarborPair { kind, pips, corner } => {
            let on_harbor = say(&Harbor { kind, pips }, second_is_city);
            format!("{on_harbor} once {second} is on corner {corner}")
        }
        SecondHarbor { kind, pips, corner } => format!(
            "Feeds the {} harbour on corner {corner}, the likely second: {pips} {income} to trade there",
            harbor(kind)
        ),
        HarborNear { kind, pips, corner } => format!(
            "Its road leads to the {} harbour on corner {corner}, with {pips} {income} to trade there",
            harbor(kind)
        ),
        NextCorner { corner, pips } => format!(
            "Room to grow: corner {corner}, with {pips} pips, is one more road away and likely to stay free"
        ),

        Outproduces { than, pips, theirs } => {
            format!("More pips than corner {than}: {pips} against {theirs}")
        }
        Covers { than, ref resources } => format!(
            "Brings {}, which an opening with corner {than} would lack",
            named(resources, "and")
        ),
        StrongerIn { than, resource, pips, theirs } => {
            format!("More {} than corner {than}: {pips} pips against {theirs}", resource.name())
        }

        Without { ref resources } => {
            format!("Leaves the opening with no {}", named(resources, "or"))
        }
        FewerPips { behind, .. } => format!("{behind} pips fewer than the leading corner"),
        LessResource { resource, behind } => {
            format!("{behind} pips less {} than the leading corner", resource.name())
        }

        Commodities { paper, cloth, coin } => {
            format!("As a city it brings {}", commodities([paper, cloth, coin]))
        }
        SecondCommodities { corner, paper, cloth, coin } => {
            format!("A city on corner {corner} brings {}", commodities([paper, cloth, coin]))
        }
        KnightInHand {} => "Its starting cards pay for an active knight".into(),
        KnightInTime { percent } => {
            format!("An active knight before the first attack in {percent}% of games")
        }
    }
}

fn counted(count: u8, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Such as "wood, brick and ore", if `conjunction` is "and".
pub fn listed(words: &[&str], conjunction: &str) -> String {
    match words {
        [] => String::new(),
        [only] => (*only).into(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

fn named(resources: &[Resource], conjunction: &str) -> String {
    listed(&resources.iter().map(|it| it.name()).collect::<Vec<_>>(), conjunction)
}

/// Such as "5 paper and 4 coin in 36 rolls".
pub fn commodities(counts: [u8; 3]) -> String {
    let brought = counts.into_iter().zip(["paper", "cloth", "coin"]).filter(|it| it.0 > 0);
    let brought: Vec<_> = brought.map(|(count, name)| format!("{count} {name}")).collect();
    if brought.is_empty() {
        return "no commodities".into();
    }
    listed(&brought.iter().map(String::as_str).collect::<Vec<_>>(), "and") + " in 36 rolls"
}

fn harbor(kind: HarborKind) -> &'static str {
    if kind == HarborKind::Any { "3:1" } else { kind.name() }
}
