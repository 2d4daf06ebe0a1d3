//! The reasons in English.

use super::reason::{Aspect, Fact};
use crate::game::{HarborKind, Purchase, Resource};

pub fn say(fact: &Fact) -> String {
    const TOGETHER: &str = " with the first village";
    match *fact {
        Fact::Hexes { count } => counted(count, "land hex", "land hexes"),
        Fact::Resources { count } => counted(count, "resource", "different resources"),
        Fact::Numbers { count } => counted(count, "number", "different numbers"),
        Fact::Pips { count } => counted(count, "pip", "pips"),
        Fact::HexesTogether { count } => say(&Fact::Hexes { count }) + TOGETHER,
        Fact::ResourcesTogether { count } => say(&Fact::Resources { count }) + TOGETHER,
        Fact::NumbersTogether { count } => say(&Fact::Numbers { count }) + TOGETHER,
        Fact::PipsTogether { count } => say(&Fact::Pips { count }) + TOGETHER,

        Fact::ScarceResource { resource, .. } => {
            format!("The best {0} on a board short of {0}", resource.name())
        }
        Fact::BestResource { resource, pips, left } => format!(
            "The last strong {}: {pips} pips, and the best corner left has {left}",
            resource.name()
        ),
        Fact::MostPips { pips } => format!("No free corner yields more: {pips} cards in 36 rolls"),
        Fact::AllResources {} => "Completes all five resources".into(),
        Fact::AddsResources { ref resources } => {
            format!("Adds {}, which the first village lacks", listed(resources, " and "))
        }
        Fact::CityPair { ore, wheat } => {
            format!("{ore} pips of ore and {wheat} of wheat, for cities and cards")
        }
        Fact::RoadPair { wood, brick } => {
            format!("{wood} pips of wood and {brick} of brick, for roads and villages")
        }
        Fact::Harbor { kind, pips } => {
            format!("On the {} harbour, with {pips} pips to trade there", harbor(kind))
        }
        Fact::HarborPair { kind, pips, corner } => {
            format!("{} once corner {corner} is built", say(&Fact::Harbor { kind, pips }))
        }
        Fact::StartingCards { buys: Purchase::Road } => "Its starting cards pay for a road".into(),
        Fact::StartingCards { .. } => "Its starting cards pay for a development card".into(),
        Fact::Partner { corner, percent } => {
            format!("Goes with corner {corner}, which it gets in {percent}% of simulated drafts")
        }
        Fact::Room { corner, percent } => {
            format!(
                "Its road leads to corner {corner}, left free by {percent}% of simulated drafts"
            )
        }
        Fact::Blocks { player, corner } => {
            format!("Denies {} corner {corner}, their favourite second village", player.name())
        }

        Fact::Outproduces { than, pips, theirs } => {
            format!("Yields more than corner {than}: {pips} cards in 36 rolls against {theirs}")
        }
        Fact::Covers { than, ref resources } => format!(
            "Makes an opening with {}, which one with corner {than} would lack",
            listed(resources, " and ")
        ),
        Fact::StrongerIn { than, resource, pips, theirs } => format!(
            "Has more of the {} that the opening needs than corner {than}: {pips} pips against {theirs}",
            resource.name()
        ),
        Fact::WiderNumbers { than, rolls, theirs } => format!(
            "Makes an opening that pays on {rolls} rolls in 36, against {theirs} with corner {than}"
        ),
        Fact::BetterSecond { than, corner, pips, theirs } => format!(
            "Goes with a richer second village than corner {than} does: corner {corner}, with {pips} pips against {theirs}"
        ),
        Fact::HarborNear { kind, pips, corner } => format!(
            "Makes more of the {} harbour on corner {corner}, with {pips} pips to trade there",
            harbor(kind)
        ),
        Fact::MoreRoom { than, corner } => {
            format!("Leaves more room to grow than corner {than}, above all to corner {corner}")
        }
        Fact::Safer { than, pips, theirs } => format!(
            "The robber blocks at most {pips} pips of the opening, against {theirs} with corner {than}"
        ),
        Fact::BetterStart { than, ref cards } => {
            format!("Starts with more useful cards than corner {than}: {}", listed(cards, " and "))
        }
        Fact::Denies { than, player } => {
            format!("Leaves {} a weaker opening than corner {than} does", player.name())
        }
        Fact::AheadIn { than, topic } => format!("Ahead of corner {than} in {}", aspect(topic)),
        Fact::Level { than } => format!("Little sets it apart from corner {than}"),

        Fact::Lacks { ref resources } => {
            format!("No {}, which the leading corner has", listed(resources, " or "))
        }
        Fact::FewerPips { behind, .. } => format!("{behind} pips fewer than the leading corner"),
        Fact::LessResource { resource, behind } => {
            format!("{behind} pips less {} than the leading corner", resource.name())
        }
        Fact::BehindIn { topic } => format!("Behind the leading corner in {}", aspect(topic)),
    }
}

fn counted(count: u8, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Such as "wood, brick and ore".
fn listed(resources: &[Resource], last_joint: &str) -> String {
    let mut text = String::new();
    for (place, resource) in (1..).zip(resources) {
        text += match place {
            1 => "",
            _ if place == resources.len() => last_joint,
            _ => ", ",
        };
        text += resource.name();
    }
    text
}

fn harbor(kind: HarborKind) -> &'static str {
    if kind == HarborKind::Any { "3:1" } else { kind.name() }
}

fn aspect(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::Production => "what it yields",
        Aspect::Mix => "the mix of resources",
        Aspect::Numbers => "the spread of numbers",
        Aspect::Second => "the second village to expect",
        Aspect::Harbor => "access to harbours",
        Aspect::Room => "room to grow",
        Aspect::Robber => "safety from the robber",
        Aspect::StartingCards => "starting cards",
        Aspect::Denies => "what it leaves to the others",
    }
}
