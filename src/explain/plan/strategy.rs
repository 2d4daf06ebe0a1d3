//! Which kind of plan suits an opening, and what to buy first.
//!
//! A choice is open only to an opening that has the resources for it. In the base game, the open
//! choice with the highest linear score is advised; the scores are fitted to how simulated players
//! fared when told to follow each. Cities & Knights goes by plain counts.

use serde::Serialize;

use super::scores;
use crate::explain::income::USEFUL_PIPS;
use crate::game::{HarborKind, Purchase, Rules, Yield};

/// How many counts of an opening a score weighs.
const COUNTS: usize = 17;
/// A 2:1 harbour makes a plan only if the two villages bring this many pips of its resource.
const HARBOR_PIPS: u8 = 7;
/// In Cities & Knights, a harbour that must first be reached takes this many.
const RICH_HARBOR_PIPS: u8 = 10;
/// A plan of cities needs this many pips of wheat and of ore, and one of roads of wood and of brick.
const LEAST_PIPS: u8 = 3;

/// A kind of opening, as players name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlanKind {
    /// Cities, development cards and the largest army. In Cities & Knights: cities and knights.
    OreWheatSheep,
    /// Early villages and the longest road.
    Roads,
    /// Much of one resource, and its harbour.
    Harbor,
    /// Some of every resource, so whatever the dice pay for.
    AllFive,
    /// Villages and cities alike, without all five resources.
    Balanced,
}

/// The kind of a plan and its first purchase.
pub struct Strategy {
    pub kind: PlanKind,
    pub harbor: Option<HarborKind>,
    pub build: Purchase,
    /// What the scores weighed, as [`Self::COUNT_NAMES`] lists them.
    pub counts: [u8; COUNTS],
    /// The harbour that a plan could turn on, even if another plan is better.
    pub possible_harbor: Option<HarborKind>,
}

impl Strategy {
    /// The plans that have a score. With all five resources, the first is called by that name.
    pub const KINDS: [PlanKind; 4] =
        [PlanKind::Balanced, PlanKind::OreWheatSheep, PlanKind::Roads, PlanKind::Harbor];
    /// The first purchases that have a score.
    pub const BUILDS: [Purchase; 3] = [Purchase::Village, Purchase::City, Purchase::Card];
    pub const COUNT_NAMES: [&str; COUNTS] = [
        "the constant 1",
        "pips of wood",
        "of brick",
        "of sheep",
        "of wheat",
        "of ore",
        "the fewer of wood and brick",
        "the fewer of wheat and ore",
        "the fewest of sheep, wheat and ore",
        "pips at the best corner to grow to",
        "corners to grow to, up to four",
        "pips for the harbour",
        "starting cards toward a village",
        "toward a city",
        "toward a development card",
        "whether the table trades: 0 no, 1 not known, 2 yes",
        "points to win beyond ten",
    ];

    /// For villages that bring in `held` and start with `cards`. `near` are the corners that they can
    /// grow to, the most appealing first.
    pub fn new(held: Yield, cards: [u8; 5], near: &[Yield], rules: Rules) -> Self {
        let [wood, brick, sheep, wheat, ore] = held.pips;
        // One card of a village's price can be traded for, which is how most openings mend a lack.
        let can_settle = !near.is_empty() && cards_to_trade_for(held, Purchase::Village) <= 1;
        // The pips of a harbour's resource, counting those of the corner that has the harbour.
        let to_trade = |kind: HarborKind| {
            let reached = near.iter().filter(|_| can_settle).map(|&site| held + site);
            let served = std::iter::once(held).chain(reached).find(|all| all.has_harbor(kind))?;
            (held.pips[kind as usize] >= HARBOR_PIPS).then_some((kind, served.pips[kind as usize]))
        };
        let harbor =
            HarborKind::ALL[..5].iter().filter_map(|&it| to_trade(it)).max_by_key(|it| it.1);
        let toward = |purchase: Purchase| {
            purchase.price().into_iter().zip(cards).map(|(price, held)| price.min(held)).sum()
        };
        let counts = [
            1,
            wood,
            brick,
            sheep,
            wheat,
            ore,
            wood.min(brick),
            wheat.min(ore),
            sheep.min(wheat).min(ore),
            near.first().map_or(0, |site| site.total),
            near.len().min(4) as u8,
            harbor.map_or(0, |it| it.1),
            toward(Purchase::Village),
            toward(Purchase::City),
            toward(Purchase::Card),
            rules.trading.map_or(1, |trading| 2 * u8::from(trading)),
            rules.points - 10,
        ];
        let possible_harbor = harbor.map(|it| it.0);
        let is_fitted = rules.expansion.is_none();

        let has_cities = wheat.min(ore) >= LEAST_PIPS;
        let has_roads = wood.min(brick) >= LEAST_PIPS && can_settle;
        // An opening with what roads take, and without what cities take, is not called balanced.
        let open = [
            has_cities || !has_roads,
            has_cities && sheep >= USEFUL_PIPS,
            has_roads,
            harbor.is_some(),
        ];
        let kind = if is_fitted {
            best(&Self::KINDS, &scores::KINDS, &open, counts).unwrap_or(PlanKind::Balanced)
        } else {
            kind_by_counts(held, open, possible_harbor)
        };

        let must_settle = match kind {
            PlanKind::Roads => true,
            PlanKind::Harbor => possible_harbor.is_some_and(|it| !held.has_harbor(it)),
            _ => false,
        };
        let can_upgrade = wheat.min(ore) >= USEFUL_PIPS && !must_settle;
        let open = [can_settle, can_upgrade, can_upgrade && sheep >= USEFUL_PIPS];
        let fitted = best(&Self::BUILDS, &scores::BUILDS, &open, counts).filter(|_| is_fitted);
        let build = fitted.unwrap_or_else(|| match open {
            [true, false, _] => Purchase::Village,
            [false, true, _] => Purchase::City,
            _ if near.is_empty() => Purchase::City,
            _ => sooner_purchase(held, cards),
        });

        let has_all_five = kind == PlanKind::Balanced && held.resources == 0b11111;
        Self {
            kind: if has_all_five { PlanKind::AllFive } else { kind },
            harbor: possible_harbor.filter(|_| kind == PlanKind::Harbor),
            build,
            counts,
            possible_harbor,
        }
    }

    /// For `seat` after the finished draft `end`.
    #[cfg(feature = "internal")]
    pub fn of(
        production: &crate::game::Production,
        rules: Rules,
        end: &crate::game::Draft,
        seat: crate::game::Seat,
    ) -> Self {
        let sites = super::Sites::new(production, rules, end, seat, end.geometry().corners(), true);
        Self::new(sites.income, production.at(end.pair(seat)[1]).cards, &sites.near_yields(), rules)
    }
}

/// The one of `choices` with the highest score, of those that are `open`. Of equal ones, the first.
fn best<T: Copy>(
    choices: &[T],
    scores: &[[i16; COUNTS]],
    open: &[bool],
    counts: [u8; COUNTS],
) -> Option<T> {
    let score = |&choice: &usize| -> i32 {
        let terms = scores[choice].iter().zip(counts);
        terms.map(|(&weight, count)| i32::from(weight) * i32::from(count)).sum()
    };
    (0..choices.len()).rev().filter(|&choice| open[choice]).max_by_key(score).map(|it| choices[it])
}

/// Of the kinds that are `open`, in the order of [`Strategy::KINDS`]: the harbour if it is held or has
/// plenty to trade, else the one that is named after the larger half of `held`.
fn kind_by_counts(
    held: Yield,
    [balanced, ore_wheat_sheep, roads, _]: [bool; 4],
    harbor: Option<HarborKind>,
) -> PlanKind {
    let [wood, brick, _, wheat, ore] = held.pips;
    if harbor.is_some_and(|it| held.has_harbor(it) || held.pips[it as usize] >= RICH_HARBOR_PIPS) {
        PlanKind::Harbor
    } else if ore_wheat_sheep && wheat + ore > wood + brick {
        PlanKind::OreWheatSheep
    } else if roads && (wood + brick > wheat + ore || !balanced) {
        PlanKind::Roads
    } else {
        PlanKind::Balanced
    }
}

/// How many cards of the price of `purchase` are of resources that `held` does not produce.
fn cards_to_trade_for(held: Yield, purchase: Purchase) -> u8 {
    (0..5).filter(|&it| held.pips[it] == 0).map(|it| purchase.price()[it]).sum()
}

/// A village with one road, or a city: whichever `held` and the starting `cards` pay for in fewer
/// rolls on average, if spare cards go to the bank at four for one.
fn sooner_purchase(held: Yield, cards: [u8; 5]) -> Purchase {
    let with_road =
        std::array::from_fn(|it| Purchase::Village.price()[it] + Purchase::Road.price()[it]);
    // Everything is counted in 36ths of a card.
    let is_paid = |price: [u8; 5], rolls: i32| {
        let spare = |it: usize| {
            rolls * i32::from(held.pips[it]) + 36 * (i32::from(cards[it]) - i32::from(price[it]))
        };
        (0..5).map(|it| spare(it).min(spare(it) / 4)).sum::<i32>() >= 0
    };
    let rolls = |price| (0..200).find(|&rolls| is_paid(price, rolls)).unwrap_or(200);
    if rolls(with_road) <= rolls(Purchase::City.price()) {
        Purchase::Village
    } else {
        Purchase::City
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(
        pips: [u8; 5],
        harbors: u8,
        cards: [u8; 5],
    ) -> (PlanKind, Option<HarborKind>, Purchase) {
        let resources = (0..5).map(|it| u8::from(pips[it] > 0) << it).sum();
        let held = Yield { pips, harbors, resources, ..Yield::default() };
        let near = [Yield { total: 7, ..Yield::default() }; 2];
        let Strategy { kind, harbor, build, .. } =
            Strategy::new(held, cards, &near, Rules::default());
        (kind, harbor, build)
    }

    #[test]
    fn the_openings_that_players_name_get_those_plans() {
        let cities = advice([0, 0, 3, 8, 10], 0, [0, 0, 0, 1, 2]);
        assert_eq!(cities, (PlanKind::OreWheatSheep, None, Purchase::City));
        let roads = advice([8, 7, 3, 3, 0], 0, [1, 1, 1, 0, 0]);
        assert_eq!(roads, (PlanKind::Roads, None, Purchase::Village));
        let (kind, harbor, _) =
            advice([2, 0, 12, 3, 1], 1 << HarborKind::Sheep as u8, [0, 0, 2, 0, 0]);
        assert_eq!((kind, harbor), (PlanKind::Harbor, Some(HarborKind::Sheep)));
    }

    #[test]
    fn no_plan_is_named_after_a_resource_that_is_lacking() {
        assert_eq!(advice([0, 6, 8, 7, 0], 0, [0, 1, 1, 1, 0]).0, PlanKind::Balanced);
        let without_sheep = advice([2, 0, 0, 8, 10], 0, [0, 0, 0, 1, 2]);
        assert_eq!(without_sheep, (PlanKind::Balanced, None, Purchase::City));
    }
}
