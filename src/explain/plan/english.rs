//! A plan in English.

use super::{Growth, Improvement, KnightsPlan, Lack, Plan, PlanKind, Racer, Source};
use crate::explain::Commodities;
use crate::explain::english::{commodities, listed};
use crate::game::{HarborKind, Purchase, Resource};

pub fn say(plan: &Plan) -> String {
    let mut text = idea(plan);
    plan.lacks.iter().for_each(|it| text += &lack(it));
    let purchase = match plan.build {
        Purchase::City => "a city",
        Purchase::Card => "a development card",
        Purchase::Road | Purchase::Village => "a village",
    };
    text += &match plan.knights {
        Some(part) => knights(plan, &part) + &format!(" After the knight, save for {purchase}."),
        None => format!(" Save for {purchase} first."),
    };
    if plan.grow.is_empty() {
        text += " There is little room to grow.";
    }
    for (place, it) in plan.grow.iter().enumerate() {
        text += if place == 0 { " Grow to " } else { " Then to " };
        text += &growth(it);
    }
    text
}

fn idea(plan: &Plan) -> String {
    let harbor = plan.harbor.map_or("", HarborKind::name);
    match plan.kind {
        PlanKind::OreWheatSheep if plan.knights.is_some() => {
            "Ore, wheat and sheep: cities and knights.".into()
        }
        PlanKind::OreWheatSheep => {
            "Ore, wheat and sheep: cities, development cards and the largest army.".into()
        }
        PlanKind::Roads => "Roads: early villages and the longest road.".into(),
        PlanKind::Harbor => match plan.harbor_corner {
            Some(corner) => format!(
                "Harbour: first reach the {harbor} harbour on corner {corner}, then trade {harbor} 2:1."
            ),
            None => format!("Harbour: trade {harbor} 2:1 for what is needed."),
        },
        PlanKind::AllFive => "All five resources: build what the dice pay for.".into(),
        PlanKind::Balanced if plan.build == Purchase::City => {
            "Cities: upgrade before spreading out.".into()
        }
        PlanKind::Balanced => "Balanced: villages and cities alike.".into(),
    }
}

fn lack(lack: &Lack) -> String {
    let (pay, rate) = (lack.pay.map_or("", Resource::name), lack.rate.unwrap_or(0));
    let way = match (lack.by, lack.corner) {
        (Source::Village, Some(corner)) => format!("trade for it until corner {corner} is built"),
        (_, Some(corner)) => format!("reach the harbour on corner {corner} and pay {rate} {pay}"),
        (Source::Trade, None) => format!("offer {pay} to the others"),
        (Source::Bank, None) => format!("pay {rate} {pay} to the bank"),
        (_, None) => format!("pay {rate} {pay} at the harbour"),
    };
    format!(" No {}: {way}.", lack.resource.name())
}

fn knights(plan: &Plan, part: &KnightsPlan) -> String {
    let Commodities { paper, cloth, coin } = part.commodities;
    let (city, brought) = (plan.villages[1], commodities([paper, cloth, coin]));
    let improvement = match part.improvement {
        Some(Improvement::Science) => "go for science",
        Some(Improvement::Trade) => "go for trade",
        Some(Improvement::Politics) => "go for politics",
        None => "improvements must be traded for",
    };
    let knight = match (100.0 * part.knight_chance).round() as u8 {
        100 => "The starting cards pay for an active knight.".into(),
        percent => format!(
            "The starting cards do not pay for an active knight; without trades with the others, one is ready before the first attack in {percent}% of games."
        ),
    };
    format!(" The city on corner {city} brings {brought}, so {improvement}. {knight}")
}

fn growth(Growth { corner, roads, racers }: &Growth) -> String {
    let in_roads = |roads: u8| format!("{roads} road{}", if roads == 1 { "" } else { "s" });
    let mut text = format!("corner {corner}, {} away", in_roads(*roads));
    let racer = |it: &Racer| format!("{} ({})", it.player.name(), in_roads(it.roads));
    let racers: Vec<_> = racers.iter().map(racer).collect();
    if !racers.is_empty() {
        text += ", in a race with ";
        text += &listed(&racers.iter().map(String::as_str).collect::<Vec<_>>(), "and");
    }
    text + "."
}
