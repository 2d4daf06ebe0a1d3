//! What one player's buildings produce, and so what more production is worth to them.

use std::array::from_fn;

use osadnici::internal::{Corner, pips};

use super::features::Feature;
use crate::game::Public;
use crate::game::cards::{CARD, CITY, Cards, VILLAGE};
use crate::players::features::Row;
use crate::players::sites::TWELFTHS_PER_CARD;

pub const ECONOMY_ROWS: usize = 25;

/// What one more pip of a resource is worth, in tenths, by the pips that a player has of it.
const PIP_WORTH: [u8; 11] = [14, 13, 12, 11, 10, 9, 9, 8, 8, 8, 7];

#[derive(Clone, Copy, Default)]
pub struct Economy {
    /// What one more pip of each resource is worth, in tenths.
    pub pip_worth: Cards,
    /// How hard a card of each resource is to come by, from 1 to 15.
    pub effort: Cards,
    /// The village that would gain most as a city.
    pub best_city: Option<Corner>,
}

impl Economy {
    pub fn new(public: &Public, seat: usize) -> Self {
        let own = &public.holdings[seat];
        let (pips, income) = (own.pips.counts(), bank_income(public, seat));
        let pip_worth = Cards::new(from_fn(|it| {
            let for_cities = u8::from(CITY.count(it) > 0);
            PIP_WORTH[usize::from(pips[it]).min(10)] + for_cities + u8::from(own.rates[it] == 2)
        }));
        let effort =
            pips.map(|it| (24.0 / (f32::from(it) + 0.35 * income) + 0.5).clamp(1.0, 15.0) as u8);
        let cities = public.city_places(seat);
        let best_city = cities.max_by_key(|&it| public.map.pips(it).weighted(pip_worth));
        Self { pip_worth, effort: Cards::new(effort), best_city }
    }

    /// What the hexes at `corner` are worth, in tenths of a pip.
    pub fn worth(&self, public: &Public, corner: Corner) -> u16 {
        public.map.pips(corner).weighted(self.pip_worth).into()
    }

    pub fn rows(&self, public: &Public, seat: usize) -> [Row; ECONOMY_ROWS] {
        let (own, map) = (&public.holdings[seat], public.map);
        let (mut numbers, mut exposure) = (0, 0);
        for corner in own.villages | own.cities {
            numbers |= map.production.at(corner).numbers;
            for &hex in map.geometry.hexes_at(corner) {
                exposure = exposure.max(public.blocked_pips(hex, seat));
            }
        }
        let paying: u8 = (2..=12).map(|it| pips(it) * u8::from(numbers >> it & 1 == 1)).sum();
        let city_worth = self.best_city.map_or(0, |corner| self.worth(public, corner) / 10);
        let produced = |it| Feature::Pips.row_of(it, own.pips.count(it));
        let shipped = |it: usize| {
            Feature::HarborPips.row_of(it, u8::from(own.rates[it] == 2) * (1 + own.pips.count(it)))
        };
        [
            Feature::Bias.row(1),
            Feature::Players.row(public.players as u8),
            Feature::PointsToWin.row(public.rules.points),
            Feature::Trading.row(public.allows_trading()),
            produced(0),
            produced(1),
            produced(2),
            produced(3),
            produced(4),
            Feature::AllPips.row(own.pips.total()),
            shipped(0),
            shipped(1),
            shipped(2),
            shipped(3),
            shipped(4),
            Feature::GeneralHarbor.row(own.rates.contains(&3)),
            Feature::BankIncome.row((bank_income(public, seat) + 0.5) as u8),
            Feature::Villages.row(own.villages.len() as u8),
            Feature::Cities.row(own.cities.len() as u8),
            Feature::PayingRolls.row(paying),
            Feature::Exposure.row(exposure),
            Feature::CityWorth.row(city_worth as u8),
            Feature::Effort.row_of(0, CITY.weighted(self.effort)),
            Feature::Effort.row_of(1, VILLAGE.weighted(self.effort)),
            Feature::Effort.row_of(2, CARD.weighted(self.effort)),
        ]
    }
}

/// The cards that all production would fetch from the bank in 36 rolls.
fn bank_income(public: &Public, seat: usize) -> f32 {
    let own = &public.holdings[seat];
    let fetched =
        |it| u16::from(own.pips.count(it)) * TWELFTHS_PER_CARD[usize::from(own.rates[it])];
    f32::from((0..5).map(fetched).sum::<u16>()) / 12.0
}
