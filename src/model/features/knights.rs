//! What the model sees in Cities & Knights alone: the city's commodities, and the first knight.

use std::array::from_fn;

use wide::f32x4;

use super::income::{Income, pace, rolls_to_pay};
use super::{features, flag, floats};
use crate::game::Resource::{Ore, Sheep, Wheat};
use crate::model::board_facts::BoardFacts;
use crate::model::pair_facts::PairFacts;

/// What recruiting and activating a knight takes, one card of each.
const KNIGHT: [usize; 3] = [Sheep as usize, Wheat as usize, Ore as usize];

features! {
    /// A village and a city. An array of three is for paper, cloth and coin.
    pub struct CityFeatures {
        commodities: [f32; 3];
        root_of_commodities: [f32; 3];
        has_commodity: [f32; 3];
        /// The most pips of one commodity, and of the next.
        best_commodities: [f32; 2];
        /// The most pips of one commodity once the village is a city too.
        best_commodity_with_two_cities: f32;
        /// The pips of the city's best hex for each commodity, which the robber could block.
        exposed_commodities: [f32; 3];
        /// How many of a knight's three cards the starting hand lacks.
        knight_cards_missing: f32;
        /// The chance that the dice alone bring those within 8 rolls, and within 14.
        knight_by_dice: [f32; 2];
        /// How soon the pair pays, with trades: for one active knight, for two, for one and a village
        /// with its road, and for one and a city.
        knight_pace: [f32; 4];
    }
}

impl CityFeatures {
    pub fn new(facts: &BoardFacts, income: &Income) -> Self {
        let ([paper, cloth, coin], pips) = (income.commodities, income.both.pips);
        let [village, _, sheep, _, ore] = facts.production.at(income.villages[0]).pips;
        let (most, least) = (paper.max(cloth).max(coin), paper.min(cloth).min(coin));
        let mut exposed = [0; 5];
        for hex in &facts.around(income.villages[1]).hexes {
            exposed[usize::from(hex.resource)] = hex.pips.max(exposed[usize::from(hex.resource)]);
        }
        let missing = KNIGHT.map(|resource| income.hand[resource] == 0);
        let prices = [
            [0.0, 0.0, 2.0, 0.0],
            [0.0, 0.0, 2.0, 0.0],
            [1.0, 2.0, 2.0, 1.0],
            [1.0, 2.0, 2.0, 3.0],
            [1.0, 2.0, 1.0, 4.0],
        ];
        let by_dice = |rolls: u8| -> f32 {
            let comes = |resource: usize| {
                let miss = 1.0 - f32::from(pips[resource].min(24)) / 36.0;
                1.0 - (0..rolls).fold(1.0, |never, _| never * miss)
            };
            KNIGHT.into_iter().zip(missing).filter(|it| it.1).map(|it| comes(it.0)).product()
        };
        let commodities = floats(income.commodities);
        Self {
            commodities,
            root_of_commodities: from_fn(|it| commodities[it].sqrt()),
            has_commodity: from_fn(|it| flag(commodities[it] > 0.0)),
            best_commodities: floats([most, paper + cloth + coin - most - least]),
            best_commodity_with_two_cities: (paper + village)
                .max(cloth + sheep)
                .max(coin + ore)
                .into(),
            exposed_commodities: floats([exposed[0], exposed[2], exposed[4]]),
            knight_cards_missing: missing.into_iter().map(flag).sum(),
            knight_by_dice: [by_dice(8), by_dice(14)],
            knight_pace: pace(rolls_to_pay(&income.both, income.hand, prices.map(f32x4::from))),
        }
    }

    /// A rough chance to have an active knight when the barbarians first land.
    pub fn readiness(&self) -> f32 {
        0.5 * (self.knight_by_dice[1] + self.knight_pace[0])
    }
}

features! {
    /// A player's city among the others'.
    pub struct CityRivalFeatures {
        /// The most pips of paper, cloth and coin that an opponent has. Only one gets each metropolis.
        their_best_commodities: [f32; 3];
        /// Our largest lead over those.
        commodity_lead: f32;
        /// The mean opponent's readiness for the first attack, and the lowest.
        their_readiness: [f32; 2];
    }
}

impl CityRivalFeatures {
    /// `pairs` are by seat.
    pub fn new(pairs: &[&PairFacts], seat: usize) -> Self {
        let (mut best, mut sum, mut lowest) = ([0u8; 3], 0.0, 1.0f32);
        for (_, other) in pairs.iter().enumerate().filter(|it| it.0 != seat) {
            best = from_fn(|it| best[it].max(other.income.commodities[it]));
            sum += other.readiness;
            lowest = lowest.min(other.readiness);
        }
        let own = pairs[seat].income.commodities;
        Self {
            their_best_commodities: floats(best),
            commodity_lead: (0..3)
                .fold(0, |lead, it| own[it].saturating_sub(best[it]).max(lead))
                .into(),
            their_readiness: [sum / (pairs.len() - 1) as f32, lowest],
        }
    }
}
