//! What one player's buildings produce, and so what more production is worth to them.

use std::array::from_fn;

use osadnici::internal::{Corner, pips};

use super::features::Feature;
use crate::cities_and_knights::game::moves::{ACTIVATION, KNIGHT};
use crate::cities_and_knights::game::{Public, Track};
use crate::game::cards::{CITY, Cards, KINDS, VILLAGE};
use crate::players::features::{Row, joined};
use crate::players::sites::TWELFTHS_PER_CARD;

pub const ECONOMY_ROWS: usize = 28;

/// What one more pip of a resource is worth, in tenths, by the pips that a player has of it.
const PIP_WORTH: [u8; 11] = [13, 12, 11, 10, 9, 9, 8, 8, 8, 7, 7];
/// What a city adds for each pip of each resource, in tenths.
const CITY_WORTH: Cards = Cards::new([13, 7, 12, 11, 11]);

/// What a city on `corner` yields beyond a village, in tenths of a pip.
pub fn city_worth(public: &Public, corner: Corner) -> u8 {
    public.pips_at(corner).weighted(CITY_WORTH)
}

#[derive(Clone, Copy, Default)]
pub struct Economy {
    /// The cards drawn in 36 rolls.
    pub income: Cards,
    pub rates: Cards,
    /// The cards that all income would fetch from the bank.
    pub bank_income: f32,
    /// What one more pip of each resource is worth, in tenths.
    pub pip_worth: Cards,
    /// How hard a card of each resource is to come by, from 1 to 15.
    pub effort: Cards,
}

impl Economy {
    pub fn new(public: &Public, seat: usize) -> Self {
        let (income, rates) = (public.income(seat), public.lasting_rates(seat));
        let fetched =
            |it| u16::from(income.count(it)) * TWELFTHS_PER_CARD[usize::from(rates.count(it))];
        let bank_income = f32::from((0..KINDS).map(fetched).sum::<u16>()) / 12.0;
        let pip_worth = from_fn(|it| {
            let for_cities = 2 * u8::from(CITY.count(it) > 0);
            PIP_WORTH[usize::from(income.count(it)).min(10)]
                + for_cities
                + u8::from(rates.count(it) == 2)
        });
        let effort =
            |pips| (24.0 / (f32::from(pips) + 0.3 * bank_income) + 0.5).clamp(1.0, 15.0) as u8;
        let effort = Cards::new(income.counts().map(effort));
        Self { income, rates, bank_income, pip_worth: Cards::new(pip_worth), effort }
    }

    pub fn rows(&self, public: &Public, seat: usize) -> [Row; ECONOMY_ROWS] {
        let (own, estate) = (&public.holdings[seat], &public.estates[seat]);
        let hexes = (own.villages | own.cities).flat_map(|it| public.map.geometry.hexes_at(it));
        let numbers = hexes.fold(0u16, |all, hex| all | 1 << public.tokens[hex.index()]);
        let paying: u8 = (2..=12).map(|it| pips(it) * u8::from(numbers >> it & 1 == 1)).sum();
        let best_city =
            public.city_places(seat).map(|it| city_worth(public, it)).max().unwrap_or(0);
        let income: [Row; KINDS] = from_fn(|it| Feature::Income.row_of(it, self.income.count(it)));
        let harbors: [Row; 5] = from_fn(|it| {
            let is_cheap = self.rates.count(it) == 2;
            Feature::HarborPips.row_of(it, u8::from(is_cheap) * (1 + self.income.count(it)))
        });
        let commodities = self.income.commodities().total();
        let rest = [
            Feature::Bias.row(1),
            Feature::Players.row(public.players as u8),
            Feature::PointsToWin.row(public.rules.points),
            Feature::Trading.row(public.allows_trading()),
            Feature::AllIncome.row(self.income.total()),
            Feature::CheapCommodities.row(u8::from(estate.has_power(Track::Trade)) * commodities),
            Feature::GenericHarbor.row(own.has_generic_harbor),
            Feature::BankIncome.row((self.bank_income + 0.5) as u8),
            Feature::Villages.row(own.villages.len() as u8),
            Feature::Cities.row(own.cities.len() as u8),
            Feature::PayingRolls.row_of(estate.has_power(Track::Science).into(), paying),
            Feature::CityWorth.row(best_city / 10),
        ];
        let prices = [CITY, VILLAGE, KNIGHT + ACTIVATION];
        let efforts: [Row; 3] =
            from_fn(|it| Feature::Effort.row_of(it, prices[it].weighted(self.effort)));
        joined(&[&income, &harbors, &rest, &efforts])
    }
}
