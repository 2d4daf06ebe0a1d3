//! The corners that two villages could grow to, and how soon they can pay for it.
//!
//! All of it depends only on the player's own villages, so the search works it out once for a pair.

use std::array::from_fn;

use wide::{f32x4, f32x8};

use super::board_facts::BoardFacts;
use super::needs::Needs;
use crate::game::{HarborKind, Purchase, Yield, special_harbors};
use crate::grid::{Corner, CornerList, CornerSet, PLACES};

/// A corner within reach.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub corner: Corner,
    /// What a village there would add, in pips.
    pub worth: f32,
    /// How keen the player is on it, by its worth and their pace. Whole numbers add up the same in any order.
    pub zeal: u16,
    /// See [`Surroundings::spoilers`](super::board_facts::Surroundings::spoilers).
    pub spoilers: [u8; 4],
    /// Its pips of each resource, whether it brings a 3:1 harbour, the pips for its 2:1 harbour, and
    /// how many resources it brings that are new.
    pub gains: f32x8,
}

/// The corners two or three edges from two villages, of which there are at most 30. Each has a
/// place, the most wanted first, and a set of them is a `u32` with a bit for each place.
pub struct Sites {
    pub list: CornerList,
    pub by_place: [Site; PLACES],
    /// The places that are two edges from each village, and those that are two or three.
    pub near: [u32; 2],
    pub within_reach: [u32; 2],
    /// The corners four edges away.
    pub beyond: CornerSet,
    /// How soon the villages pay for a village after one road, one after two roads, a city and a
    /// development card: 1 means at once, and a half after 16 rolls.
    pub pace: [f32; 4],
}

impl Sites {
    pub fn new(facts: &BoardFacts, pair: [Corner; 2]) -> Self {
        let [a, b] = pair.map(|village| facts.around(village));
        let ring = |edges: usize| a.rings[edges - 1] | b.rings[edges - 1];
        let needs = Needs::new(facts.production.with(pair[0], Some(pair[1])));
        let key = |corner: Corner| {
            let worth = needs.worth(&facts.production.at(corner));
            u64::from(worth.to_bits()) << 32
                | u64::from(facts.around(corner).precedence) << 8
                | u64::from(corner.number())
        };
        let mut keys = Vec::with_capacity(PLACES);
        keys.extend(((ring(2) | ring(3)) - a.itself - b.itself - ring(1)).map(key));
        keys.sort_unstable();

        let pace = pace(&needs.held, facts.production.at(pair[1]).cards);
        let mut by_place = [Site::default(); PLACES];
        for (site, &key) in by_place.iter_mut().zip(keys.iter().rev()) {
            let (corner, worth) = (Corner(key as u8), f32::from_bits((key >> 32) as u32));
            let gains = gains(&needs.held, &facts.production.at(corner));
            let (zeal, spoilers) =
                (1 + (4.0 * pace[0] * worth) as u16, facts.around(corner).spoilers);
            *site = Site { corner, worth, zeal, spoilers, gains };
        }
        let list = CornerList::new(by_place[..keys.len()].iter().map(|site| site.corner));
        Self {
            list,
            by_place,
            near: [a, b].map(|it| list.among(it.rings[1])),
            within_reach: [a, b].map(|it| list.among(it.rings[1] | it.rings[2])),
            beyond: ring(4) - ring(3) - ring(2),
            pace,
        }
    }
}

fn gains(held: &Yield, site: &Yield) -> f32x8 {
    let harbors = site.harbors & !held.harbors;
    let general = harbors >> HarborKind::Any as u8;
    let special = special_harbors(harbors).map(|it| held.pips[it] + site.pips[it]).fold(0, u8::max);
    let new = (site.resources & !held.resources).count_ones() as u8;
    let [wood, brick, sheep, wheat, ore] = site.pips;
    f32x8::from_array([wood, brick, sheep, wheat, ore, general, special, new].map(f32::from))
}

/// See [`Sites::pace`]. The villages start with `cards`, and trade what they do not need.
fn pace(villages: &Yield, cards: [u8; 5]) -> [f32; 4] {
    let short: [f32x4; 5] = from_fn(|resource| {
        let of = |purchase: Purchase| f32::from(purchase.price()[resource]);
        let (road, village) = (of(Purchase::Road), of(Purchase::Village));
        f32x4::from([road + village, 2.0 * road + village, of(Purchase::City), of(Purchase::Card)])
            - f32x4::splat(cards[resource].into())
    });
    let rates = villages.rates();
    // Newton's method: find the resources that run short, and balance them against the rest.
    let mut rolls = f32x4::splat(16.0);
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
    (f32x4::splat(16.0) / (f32x4::splat(16.0) + rolls)).to_array()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pace_counts_starting_cards_and_trades() {
        let even = Yield { pips: [4, 4, 4, 4, 4], ..Yield::default() };
        assert_eq!(pace(&even, [0, 0, 1, 1, 1])[3], 1.0, "a card is paid at once");
        // Twelve sheep, at one in every three rolls, buy the three cards that are missing.
        let sheep = Yield { pips: [0, 0, 12, 0, 0], ..Yield::default() };
        assert!((pace(&sheep, [0, 0, 0, 2, 0])[2] - 16.0 / (16.0 + 36.0)).abs() < 0.01);
    }
}
