//! What a player can pay for, now and in time.

use crate::game::View;
use crate::game::cards::Cards;

/// Dice are uneven and trades come in whole lots, so saving by trade wastes about this many cards.
const LEFTOVER: f32 = 2.2;

/// A player's hand, income and rates.
pub struct Purse {
    pub hand: Cards,
    rates: [u8; 5],
    /// Cards in each round, by resource, less half of what the robber blocks.
    income: [f32; 5],
    /// The part of a wanted card that each spare card brings.
    exchange: [f32; 5],
}

impl Purse {
    pub fn new(view: &View) -> Self {
        let (own, board) = (&view.holdings[view.seat], &view.map.board);
        let mut pips = own.pips.counts().map(f32::from);
        if let Some(hex) = view.robber.filter(|&hex| board.pips(hex) > 0) {
            let blocked = view.blocked_pips(hex, view.seat);
            pips[board.resource(hex) as usize] -= 0.5 * f32::from(blocked);
        }
        let rolls = view.players as f32 / 36.0;
        Self {
            hand: view.own.hand,
            rates: own.rates,
            income: pips.map(|pips| pips * rolls + 0.005),
            exchange: own.rates.map(|rate| 1.0 / f32::from(rate)),
        }
    }

    /// About how many rounds it takes to save up `cost`.
    pub fn rounds_to(&self, cost: Cards) -> f32 {
        if self.hand.beyond(cost).cards_bought(self.rates) >= cost.beyond(self.hand).total() {
            return 0.0;
        }
        let balance: [f32; 5] =
            std::array::from_fn(|it| f32::from(self.hand.count(it)) - f32::from(cost.count(it)));
        let waits: [f32; 5] = std::array::from_fn(|it| (-balance[it] / self.income[it]).max(0.0));
        let slowest = waits.into_iter().fold(0.0, f32::max);
        let by_dice = slowest + 0.3 * (waits.iter().sum::<f32>() - slowest);
        // Newton's method, on the worth of the spare cards less the missing ones.
        let mut by_trade = 0f32;
        for _ in 0..3 {
            let (mut worth, mut growth) = (-LEFTOVER, 0.0);
            for it in 0..5 {
                let cards = balance[it] + self.income[it] * by_trade;
                let rate = if cards < 0.0 { 1.0 } else { self.exchange[it] };
                worth += cards * rate;
                growth += self.income[it] * rate;
            }
            by_trade = (by_trade - worth / growth).max(0.0);
        }
        by_dice.min(by_trade).max(0.3)
    }
}
