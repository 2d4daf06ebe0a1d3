//! What an opening does not produce, and how it will get that.

use serde::Serialize;

use super::growth::Sites;
use crate::game::{Resource, Rules, Yield};
use crate::grid::{Corner, CornerSet};

/// With fewer pips than this, a new village does not mend a lack.
const SUPPLY: u8 = 2;
/// A harbour is worth growing to when it buys this many cards in 36 rolls.
const HARBOR_SUPPLY: f32 = 2.5;

/// A resource that an opening does not produce.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Lack {
    /// Which.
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

/// Everything that villages which yield `held` lack. The corners named can all be built on, and
/// so can those that are `planned` already.
pub fn all(held: Yield, sites: &Sites, mut planned: CornerSet, rules: Rules) -> Vec<Lack> {
    let mut lacks = Vec::new();
    // Ore and wheat come last in the order of resources, and get the first choice of corners.
    for index in (0..5).rev().filter(|&index| held.pips[index] == 0) {
        let lack = remedy(Resource::ALL[index], held, sites, planned, rules);
        planned |= lack.corner.into_iter().collect();
        lacks.insert(0, lack);
    }
    lacks
}

fn remedy(
    resource: Resource,
    held: Yield,
    sites: &Sites,
    planned: CornerSet,
    rules: Rules,
) -> Lack {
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
    if let Some(corner) = sites.best(planned, &|site| site.pips[resource as usize] >= SUPPLY) {
        Lack { resource, by: Source::Village, corner: Some(corner), pay: None, rate: None }
    } else if rate < 4 {
        paying(Source::Harbor, None, now)
    } else if let Some(corner) = sites.best(planned, &improves) {
        paying(Source::Harbor, Some(corner), exchange(held + sites.yield_at(corner)))
    } else {
        paying(if rules.trading == Some(false) { Source::Bank } else { Source::Trade }, None, now)
    }
}

/// The resource that buys the most, its rate, and the cards that it buys in 36 rolls.
fn exchange(held: Yield) -> (Resource, u8, f32) {
    let rates = held.rates();
    let offer =
        |it: usize| (Resource::ALL[it], rates[it], f32::from(held.pips[it]) / f32::from(rates[it]));
    (1..5).map(offer).fold(offer(0), |best, it| if it.2 > best.2 { it } else { best })
}
