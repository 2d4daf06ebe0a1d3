//! What two villages bring in, and how soon that pays for things.

use std::array::from_fn;

use wide::f32x4;

use super::features;
use crate::game::Resource::{Brick, Ore, Sheep, Wheat, Wood};
use crate::game::{HarborKind, Purchase, Yield, pips};
use crate::grid::Corner;
use crate::model::board_facts::{BoardFacts, ProducingHex};

/// A wait of this many rolls has a pace of one half.
const TYPICAL_WAIT: f32 = 16.0;

/// The cards that one player's opening brings.
#[derive(Clone, Copy)]
pub struct Income {
    pub villages: [Corner; 2],
    /// Whether the second is a city, as in Cities & Knights.
    pub has_city: bool,
    /// The resources of both. A city's brick and wheat count twice.
    pub both: Yield,
    /// The city's pips of paper, cloth and coin.
    pub commodities: [u8; 3],
    /// The starting cards.
    pub hand: [u8; 5],
}

impl Income {
    pub fn new(facts: &BoardFacts, villages: [Corner; 2], has_city: bool) -> Self {
        let second = facts.production.at(villages[1]);
        let (mut both, mut commodities) = (facts.production.at(villages[0]) + second, [0; 3]);
        if has_city {
            for resource in [Brick as usize, Wheat as usize] {
                both.pips[resource] += second.pips[resource];
                both.total += second.pips[resource];
            }
            commodities = [Wood, Sheep, Ore].map(|resource| second.pips[resource as usize]);
        }
        Self { villages, has_city, both, commodities, hand: second.cards }
    }

    /// The yield of the village that should be the next city: the richer, or the only one.
    pub fn next_city(&self, facts: &BoardFacts) -> Yield {
        let [first, second] = self.villages.map(|village| facts.production.at(village));
        if self.has_city || first.total >= second.total { first } else { second }
    }

    /// The producing hexes, each once, filled up with barren ones that lie off the board. Their pips
    /// count all the cards that are drawn there: two for a city, or for two villages.
    pub fn hexes(&self, facts: &BoardFacts) -> [ProducingHex; 6] {
        let (mut hexes, mut count) = ([ProducingHex::BARREN; 6], 0);
        for (village, cards) in self.villages.into_iter().zip([1, 1 + u8::from(self.has_city)]) {
            for hex in &facts.around(village).hexes {
                let slot =
                    hexes[..count].iter().position(|it| it.index == hex.index).unwrap_or(count);
                let cards = hexes[slot].cards + cards;
                hexes[slot] = ProducingHex { cards, pips: cards * hex.pips, ..*hex };
                count = count.max(slot + 1);
            }
        }
        hexes
    }
}

features! {
    /// How soon two villages pay for things. Only the full network sees these.
    pub struct PaceFeatures {
        /// From the starting hand: a village after one, two and three roads.
        first_village: [f32; 3];
        /// From an empty hand: a village after no road, and after two.
        later_village: [f32; 2];
        /// From the starting hand: a road, a city, a development card, and a city and a village.
        first_purchase: [f32; 4];
        /// As `buying_power`, once the richer village is a city.
        power_with_city: [f32; 4];
        /// As `buying_power`, with a 3:1 harbour.
        power_with_harbor: [f32; 4];
        /// The standard deviation of the cards that a roll brings.
        income_spread: f32;
    }
}

impl PaceFeatures {
    /// `first` and `later` are the rolls that villages take, as in `PairFacts`.
    pub fn new(
        facts: &BoardFacts,
        income: &Income,
        hexes: &[ProducingHex; 6],
        first: f32x4,
        later: f32x4,
    ) -> Self {
        let prices = from_fn(|resource| {
            let of = |purchase: Purchase| f32::from(purchase.price()[resource]);
            let both = of(Purchase::City) + of(Purchase::Road) + of(Purchase::Village);
            f32x4::from([of(Purchase::Road), of(Purchase::City), of(Purchase::Card), both])
        });
        let with_harbor =
            Yield { harbors: income.both.harbors | 1 << HarborKind::Any as u8, ..income.both };
        let mut by_number = [0.0; 16];
        hexes.iter().for_each(|hex| by_number[usize::from(hex.number & 15)] += f32::from(hex.pips));
        let squares = (2..=12).map(|it| by_number[it] * by_number[it] / f32::from(pips(it as u8)));
        let ([one, two, three, _], [at_hand, _, further, _]) = (pace(first), pace(later));
        Self {
            first_village: [one, two, three],
            later_village: [at_hand, further],
            first_purchase: pace(rolls_to_pay(&income.both, income.hand, prices)),
            power_with_city: buying_power(&(income.both + income.next_city(facts))),
            power_with_harbor: buying_power(&with_harbor),
            income_spread: (squares.sum::<f32>() / 36.0).sqrt(),
        }
    }
}

/// Waits of so many `rolls`, on a scale from 1 for at once down to 0 for never.
pub fn pace(rolls: f32x4) -> [f32; 4] {
    (f32x4::splat(TYPICAL_WAIT) / (f32x4::splat(TYPICAL_WAIT) + rolls)).to_array()
}

/// How many rolls `villages` take on average to pay each of four `prices`, which are by resource. They
/// start with `hand`, and trade what they do not need with the bank.
pub fn rolls_to_pay(villages: &Yield, hand: [u8; 5], prices: [f32x4; 5]) -> f32x4 {
    let short: [f32x4; 5] = from_fn(|it| prices[it] - f32x4::splat(hand[it].into()));
    let rates = villages.rates();
    // Newton's method: find the resources that run short, and balance them against the rest.
    let mut rolls = f32x4::splat(TYPICAL_WAIT);
    for _ in 0..3 {
        let (mut income, mut price) = (f32x4::splat(1e-3), f32x4::ZERO);
        for resource in 0..5 {
            let per_roll = f32x4::splat(f32::from(villages.pips[resource]) / 36.0);
            let worth = (per_roll * rolls)
                .simd_lt(short[resource])
                .select(f32x4::ONE, f32x4::splat(1.0 / f32::from(rates[resource])));
            income += worth * per_roll;
            price += worth * short[resource];
        }
        rolls = (price / income).fast_max(f32x4::ZERO);
    }
    rolls
}

/// How many times in 36 rolls `villages` pay for each of four things, trading what they do not need:
/// a village with its road, a city, a development card, and a typical mix of them all.
pub fn buying_power(villages: &Yield) -> [f32; 4] {
    const TYPICAL_MIX: [f32; 5] = [0.8, 0.8, 0.8, 1.3, 1.3];
    let prices: [[f32; 4]; 5] = from_fn(|resource| {
        let of = |purchase: Purchase| f32::from(purchase.price()[resource]);
        let village = of(Purchase::Road) + of(Purchase::Village);
        [village, of(Purchase::City), of(Purchase::Card), TYPICAL_MIX[resource]]
    });
    let rates = villages.rates();
    // Newton's method, as above.
    let mut times = f32x4::splat(f32::from(villages.total) / 3.0);
    for _ in 0..3 {
        let (mut income, mut price) = (f32x4::ZERO, f32x4::ZERO);
        for resource in 0..5 {
            let (pips, cost) =
                (f32x4::splat(villages.pips[resource].into()), f32x4::from(prices[resource]));
            let worth = pips
                .simd_lt(cost * times)
                .select(f32x4::ONE, f32x4::splat(1.0 / f32::from(rates[resource])));
            income += worth * pips;
            price += worth * cost;
        }
        times = income / price;
    }
    times.to_array()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Production, Resource, Setup, Tile};

    #[test]
    fn a_city_doubles_brick_and_wheat_and_adds_commodities_to_the_rest() {
        // Corner 0 touches only the first hex, and corner 2 only the third.
        let income = |second: Resource, has_city| {
            let mut hexes = Setup::beginners().hexes;
            hexes[0] = Tile { resource: Wheat, number: Some(2) };
            hexes[2] = Tile { resource: second, number: Some(5) };
            let board = Board::new(&hexes, &[]).unwrap();
            let production = Production::new(&board);
            let facts = BoardFacts::new(&board, &production);
            let income = Income::new(&facts, [Corner(0), Corner(2)], has_city);
            (income.both.pips, income.commodities, income.hand)
        };
        assert_eq!(income(Brick, false), ([0, 4, 0, 1, 0], [0, 0, 0], [0, 1, 0, 0, 0]));
        assert_eq!(income(Brick, true), ([0, 8, 0, 1, 0], [0, 0, 0], [0, 1, 0, 0, 0]));
        assert_eq!(income(Ore, true), ([0, 0, 0, 1, 4], [0, 0, 4], [0, 0, 0, 0, 1]));
    }

    #[test]
    fn the_wait_counts_starting_cards_and_trades() {
        let rolls = |pips, hand, purchase: Purchase| {
            let prices = purchase.price().map(|it| f32x4::splat(it.into()));
            rolls_to_pay(&Yield { pips, ..Yield::default() }, hand, prices).to_array()[0]
        };
        assert_eq!(rolls([4; 5], [0, 0, 1, 1, 1], Purchase::Card), 0.0, "the hand pays at once");
        // Twelve sheep, at one in every three rolls, buy the three ore that are missing.
        assert!((rolls([0, 0, 12, 0, 0], [0, 0, 0, 2, 0], Purchase::City) - 36.0).abs() < 0.5);
    }
}
