//! The cards that an opening brings in, by the rules of the game that is played.

use serde::Serialize;

use crate::bits::set_bits;
use crate::game::Resource::{Brick, Ore, Sheep, Wheat, Wood};
use crate::game::{HarborKind, Production, Resource, Rules, Yield, pips};
use crate::grid::Corner;

/// With fewer pips than this, a resource comes too seldom to be praised or planned on.
pub const USEFUL_PIPS: u8 = 2;

/// Pips by resource, which are also the cards to expect in 36 rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs)]
#[non_exhaustive]
pub struct Pips {
    pub wood: u8,
    pub brick: u8,
    pub sheep: u8,
    pub wheat: u8,
    pub ore: u8,
}

impl Pips {
    pub(super) fn of(villages: Yield) -> Self {
        let [wood, brick, sheep, wheat, ore] = villages.pips;
        Self { wood, brick, sheep, wheat, ore }
    }
}

/// The commodities that a city of Cities & Knights brings in 36 rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Commodities {
    /// From forests.
    pub paper: u8,
    /// From pastures.
    pub cloth: u8,
    /// From mountains.
    pub coin: u8,
}

impl Commodities {
    /// Those of a city on a corner that yields `site`.
    pub(super) fn of(site: Yield) -> Self {
        let [paper, cloth, coin] = [Wood, Sheep, Ore].map(|it| site.pips[it as usize]);
        Self { paper, cloth, coin }
    }
}

/// What a player's two villages bring in 36 rolls. In Cities & Knights the second is a city: its
/// brick and wheat count twice, and `total` includes its commodities.
pub fn income(production: &Production, rules: Rules, [first, second]: [Corner; 2]) -> Yield {
    let mut both = production.with(first, Some(second));
    if rules.expansion.is_some() {
        let city = production.at(second);
        both.total += city.total;
        for resource in [Brick, Wheat] {
            both.pips[resource as usize] += city.pips[resource as usize];
        }
    }
    both
}

/// The resources that pass `test`, which is given their index.
pub fn resources_where(test: &dyn Fn(usize) -> bool) -> Vec<Resource> {
    (0..5).filter(|&index| test(index)).map(|index| Resource::ALL[index]).collect()
}

/// The resources that `villages` do not produce.
pub fn lacking(villages: Yield) -> Vec<Resource> {
    resources_where(&|it| villages.pips[it] == 0)
}

/// The cards that a player starts with, if their second village yields `second`.
pub fn starting_hand(second: Yield) -> Vec<Resource> {
    let cards_of = |it: usize| std::iter::repeat_n(Resource::ALL[it], second.cards[it].into());
    (0..5).flat_map(cards_of).collect()
}

/// How many of the 36 rolls bring `villages` a card.
pub fn paying_rolls(villages: Yield) -> u8 {
    set_bits(villages.numbers.into()).map(|number| pips(number as u8)).sum()
}

/// The harbour that serves `site`, if any, and how much of `income` can be traded there.
pub fn harbor_trade(site: Yield, income: Yield) -> Option<(HarborKind, u8)> {
    let kind = HarborKind::ALL.into_iter().find(|&it| site.has_harbor(it))?;
    Some((kind, income.pips.get(kind as usize).copied().unwrap_or(income.total)))
}

/// Whether so many `pips` make a harbour of this kind worth a mention.
pub fn is_worth_trading(&(kind, pips): &(HarborKind, u8)) -> bool {
    pips >= if kind == HarborKind::Any { 14 } else { 5 }
}
