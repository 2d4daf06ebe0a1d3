//! Which kind of plan suits an opening, and what to buy first.
//!
//! Each choice has a linear score, fitted to how simulated players fared when told to follow it.

mod scores;

use serde::Serialize;

use crate::game::{HarborKind, Purchase, Rules, Yield};

/// How many facts about an opening a score weighs.
const FACTS: usize = 17;
/// A 2:1 harbour makes a plan only with this many pips of its resource.
const HARBOR_PIPS: u8 = 7;
/// A plan that is named after resources needs this many pips of each that it builds with.
const LEAST_PIPS: u8 = 3;

/// A kind of opening, as players name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlanKind {
    /// Cities, development cards and the largest army.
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

/// The heart of a plan.
pub struct Strategy {
    pub kind: PlanKind,
    pub harbor: Option<HarborKind>,
    pub build: Purchase,
    /// What the scores weighed, as [`Self::FACT_NAMES`] lists them.
    pub facts: [u8; FACTS],
    /// The harbour that a plan could turn on, even if another plan is better.
    pub possible_harbor: Option<HarborKind>,
}

impl Strategy {
    /// The plans that have a score. With all five resources, the first is called by that name.
    pub const KINDS: [PlanKind; 4] =
        [PlanKind::Balanced, PlanKind::OreWheatSheep, PlanKind::Roads, PlanKind::Harbor];
    /// The first purchases that have a score.
    pub const BUILDS: [Purchase; 3] = [Purchase::Village, Purchase::City, Purchase::Card];
    pub const FACT_NAMES: [&str; FACTS] = [
        "one",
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

    /// For villages that yield `held` and start with `cards`. `near` are the corners that they can
    /// grow to, the most promising first.
    pub fn new(held: Yield, cards: [u8; 5], near: &[Yield], rules: Rules) -> Self {
        let [wood, brick, sheep, wheat, ore] = held.pips;
        let shipped = |kind: HarborKind| {
            let sites = near.iter().map(|&site| held + site).chain([held]);
            let mut served = sites.filter(|all| all.has_harbor(kind));
            served.next_back().map_or(0, |all| all.pips[kind as usize])
        };
        let harbors = HarborKind::ALL[..5].iter().map(|&kind| (kind, shipped(kind)));
        let harbor = harbors.filter(|it| it.1 >= HARBOR_PIPS).max_by_key(|it| it.1);
        let toward = |purchase: Purchase| {
            purchase.price().into_iter().zip(cards).map(|(price, held)| price.min(held)).sum()
        };
        let facts = [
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
        let [cities, roads] = [wheat.min(ore), wood.min(brick)].map(|pips| pips >= LEAST_PIPS);
        // Nobody calls an opening balanced that has what roads take, and not what cities do.
        let fits = [cities || !roads, cities, roads, harbor.is_some()];
        let kind = match Self::KINDS[best(&scores::KINDS, &fits, facts)] {
            PlanKind::Balanced if held.resources == 0b11111 => PlanKind::AllFive,
            kind => kind,
        };
        let possible_harbor = harbor.map(|it| it.0);
        Self {
            kind,
            harbor: possible_harbor.filter(|_| kind == PlanKind::Harbor),
            build: Self::BUILDS[best(&scores::BUILDS, &[!near.is_empty(), true, true], facts)],
            facts,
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
        let race = crate::game::Race::new(end, end.villages().iter().copied().collect());
        let near = super::growth::Sites::new(production, end, &race, seat).yields();
        let [first, second] = end.pair(seat);
        Self::new(production.with(first, Some(second)), production.at(second).cards, &near, rules)
    }
}

/// The choice with the highest score, of those that fit. Of equal ones, the first.
fn best(scores: &[[i16; FACTS]], fits: &[bool], facts: [u8; FACTS]) -> usize {
    let score = |&choice: &usize| -> i32 {
        let terms = scores[choice].iter().zip(facts);
        terms.map(|(&weight, fact)| i32::from(weight) * i32::from(fact)).sum()
    };
    (0..scores.len()).rev().filter(|&choice| fits[choice]).max_by_key(score).unwrap_or(0)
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
    }
}
