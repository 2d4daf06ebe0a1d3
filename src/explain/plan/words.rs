//! A plan in English.

use super::{Growth, Lack, Plan, PlanKind, Source};
use crate::game::{HarborKind, Purchase, Resource};

pub fn english(plan: &Plan) -> String {
    let harbor = plan.harbor.map_or("", HarborKind::name);
    let mut text = match plan.kind {
        PlanKind::OreWheatSheep => "Ore, wheat and sheep: cities, cards and the army.".into(),
        PlanKind::Roads => "Roads: early villages and the longest road.".into(),
        PlanKind::Harbor => format!("Harbour: turn {harbor} into what is needed."),
        PlanKind::AllFive => "All five resources: build what the dice pay for.".into(),
        PlanKind::Balanced => "Balanced: villages and cities alike.".into(),
    };
    plan.lacks.iter().for_each(|it| text += &lack(it));
    text += match plan.build {
        Purchase::City => " Build a city first.",
        Purchase::Card => " Buy a development card first.",
        Purchase::Road | Purchase::Village => " Build a village first.",
    };
    text + &plan.grow.first().map_or(" There is little room to grow.".into(), growth)
}

fn lack(lack: &Lack) -> String {
    let (pay, rate) = (lack.pay.map_or("", Resource::name), lack.rate.unwrap_or(0));
    let way = match (lack.by, lack.corner.map(|corner| corner.number())) {
        (Source::Village, Some(corner)) => format!("settle on corner {corner}"),
        (_, Some(corner)) => format!("pay {rate} {pay} at the harbour on corner {corner}"),
        (Source::Trade, None) => format!("offer {pay} to the others"),
        (Source::Bank, None) => format!("pay {rate} {pay} to the bank"),
        (_, None) => format!("pay {rate} {pay} at the harbour"),
    };
    format!(" No {}: {way}.", lack.resource.name())
}

fn growth(growth: &Growth) -> String {
    let mut text = format!(" Grow to corner {}", growth.corner.number());
    for (place, racer) in growth.racers.iter().enumerate() {
        text += if place == 0 { ", in a race with " } else { " and " };
        text += racer.player.name();
    }
    text + "."
}
