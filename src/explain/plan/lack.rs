//! What an opening does not produce, and how it will get that.

use serde::Serialize;

use super::sites::Sites;
use crate::explain::income::{USEFUL_PIPS, is_worth_trading};
use crate::game::{HarborKind, Resource, Rules, Yield};
use crate::grid::{Corner, CornerSet};

/// A harbour is worth growing to when it buys this many cards in 36 rolls.
const HARBOR_SUPPLY: f32 = 2.5;

/// A resource that an opening does not produce.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Lack {
    /// The resource that is lacking.
    pub resource: Resource,
    /// The best way to get it.
    pub by: Source,
    /// The corner to build on for that, if any.
    pub corner: Option<Corner>,
    /// What to give for it, unless a village brings it.
    pub pay: Option<Resource>,
    /// How many of those a harbour or the bank asks for one.
    pub rate: Option<u8>,
}

impl Lack {
    fn by_village(resource: Resource, corner: Corner) -> Self {
        Self { resource, by: Source::Village, corner: Some(corner), pay: None, rate: None }
    }
}

/// A way to get a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// Building on a corner that produces it.
    Village,
    /// A harbour, held already or to be built on.
    Harbor,
    /// The other players.
    Trade,
    /// The bank, at four for one.
    Bank,
}

/// Every resource that the opening lacks. No corner that it names is next to another, or to the
/// `harbor_corner` that the plan is to reach.
pub fn all(sites: &Sites, harbor_corner: Option<Corner>, rules: Rules) -> Vec<Lack> {
    let mut planned: CornerSet = harbor_corner.into_iter().collect();
    let mut lacks = Vec::new();
    // Ore and wheat come last in the order of resources, and get the first choice of corners.
    for index in (0..5).rev().filter(|&index| sites.income.pips[index] == 0) {
        let lack = remedy(Resource::ALL[index], sites, planned, rules);
        planned |= lack.corner.into_iter().collect();
        lacks.insert(0, lack);
    }
    lacks
}

/// Lets a corner that the plan will `grow` to anyway mend what would otherwise be traded for, even
/// if an opponent is nearer to it.
pub fn mend_by_growth(lacks: &mut [Lack], sites: &Sites, grow: &[Corner]) {
    for lack in lacks.iter_mut().filter(|it| matches!(it.by, Source::Trade | Source::Bank)) {
        let produces =
            |&&it: &&Corner| sites.yield_at(it).pips[lack.resource as usize] >= USEFUL_PIPS;
        if let Some(&corner) = grow.iter().find(produces) {
            *lack = Lack::by_village(lack.resource, corner);
        }
    }
}

/// The first way to get `resource` that is open: a near corner, a better harbour that is `planned`
/// anyway, one that the opening has, another near one, and then the other players or the bank.
fn remedy(resource: Resource, sites: &Sites, planned: CornerSet, rules: Rules) -> Lack {
    let held = sites.income;
    let paying = |by, corner, (pay, rate, _): (Resource, u8, f32)| Lack {
        resource,
        by,
        corner,
        pay: Some(pay),
        rate: (by != Source::Trade).then_some(rate),
    };
    let now @ (_, rate, _) = exchange(held);
    let improves = |site: Yield| {
        let (_, new_rate, cards) = exchange(held + site);
        new_rate < rate && cards >= HARBOR_SUPPLY
    };
    let planned_harbor = planned.into_iter().find(|&corner| improves(sites.yield_at(corner)));
    if let Some(corner) =
        sites.best_near(planned, &|site| site.pips[resource as usize] >= USEFUL_PIPS)
    {
        Lack::by_village(resource, corner)
    } else if rate < 4 && planned_harbor.is_none() {
        paying(Source::Harbor, None, now)
    } else if let Some(corner) = planned_harbor.or_else(|| sites.best_near(planned, &improves)) {
        paying(Source::Harbor, Some(corner), exchange(held + sites.yield_at(corner)))
    } else {
        paying(if rules.trading == Some(false) { Source::Bank } else { Source::Trade }, None, now)
    }
}

/// The resource that buys the most, its rate, and the cards that it buys in 36 rolls. A 2:1 harbour
/// with little to trade there does not make its resource the one to pay with.
fn exchange(held: Yield) -> (Resource, u8, f32) {
    let rates = held.rates();
    let offer = |it: usize| {
        let is_thin = rates[it] == 2 && !is_worth_trading(&(HarborKind::ALL[it], held.pips[it]));
        let cards = f32::from(held.pips[it]) / f32::from(if is_thin { 4 } else { rates[it] });
        (Resource::ALL[it], rates[it], cards)
    };
    (1..5).map(offer).fold(offer(0), |best, it| if it.2 > best.2 { it } else { best })
}
