//! What the model sees of a board and of one player's two villages.
//!
//! No feature depends on a corner's number, so none changes when the board is turned or mirrored.
//! A change here, or in `context.rs`, `room.rs`, `choices.rs` or `needs.rs`, needs new weights.

use wide::f32x4;

use super::board_facts::BoardFacts;
use crate::game::Resource::{Brick, Ore, Sheep, Wheat, Wood};
use crate::game::{HarborKind, Purchase, Yield, pips};
use crate::grid::{Corner, Size};

/// How many features a board has.
pub const BOARD: usize = 12;
/// How many features a pair of villages has.
pub const PAIR: usize = 64;

#[inline]
pub(super) fn flag(on: bool) -> f32 {
    f32::from(u8::from(on))
}

/// The board's pips by resource, the number of players, its size, and whether it has harbours.
pub fn board(facts: &BoardFacts, players: usize) -> [f32; BOARD] {
    let geometry = facts.board.geometry();
    let mut out = [0.0; BOARD];
    for (out, pips) in out.iter_mut().zip(facts.production.board) {
        *out = f32::from(pips) / geometry.hexes().len() as f32;
    }
    out[3 + players] = 1.0;
    out[10] = flag(geometry.size() == Size::Extended);
    out[11] = flag(facts.board.harbors().next().is_some());
    out
}

/// What two villages have, whatever the others do.
pub fn pair(facts: &BoardFacts, [first, second]: [Corner; 2]) -> [f32; PAIR] {
    let (yields, around) = (
        [facts.production.at(first), facts.production.at(second)],
        [facts.around(first), facts.around(second)],
    );
    let both = yields[0] + yields[1];
    let total = f32::from(both.total);

    // What the robber takes on each hex, and which resources come with each number.
    let (mut exposure, mut by_number) = ([0u8; 32], [0u8; 16]);
    let (mut worst, mut lumpiness, mut covered) = ([0u8; 5], 0u16, 0);
    let (mut road_rolls, mut city_rolls) = (0, 0);
    for here in around {
        for hex in &here.hexes {
            let exposed = &mut exposure[usize::from(hex.index & 31)];
            lumpiness += u16::from(hex.pips * (hex.pips + 2 * *exposed));
            *exposed += hex.pips;
            let worst = &mut worst[usize::from(hex.resource)];
            *worst = (*worst).max(*exposed);
            let rolled = &mut by_number[usize::from(hex.number & 15)];
            let (before, after) = (*rolled, *rolled | 1 << hex.resource);
            let completes = |kinds: u8| u8::from(before & kinds != kinds && after & kinds == kinds);
            covered += u8::from(before == 0) * pips(hex.number);
            road_rolls += completes(1 << Wood as u8 | 1 << Brick as u8) * hex.pips;
            city_rolls += completes(1 << Ore as u8 | 1 << Wheat as u8) * hex.pips;
            *rolled = after;
        }
    }

    let mut out = [0.0; PAIR];
    let harbors_near = (around[0].harbors_near | around[1].harbors_near) & !both.harbors;
    let mut tradable_near = 0;
    let first_city = &yields[usize::from(yields[1].total > yields[0].total)];
    for resource in 0..5 {
        let pips = f32::from(both.pips[resource]);
        out[resource] = pips;
        out[5 + resource] = pips.sqrt();
        out[10 + resource] = flag(pips > 0.0);
        out[15 + resource] = pips - f32::from(worst[resource]);
        out[20 + resource] = f32::from(both.harbors >> resource & 1) * pips;
        out[25 + resource] = yields[1].cards[resource].into();
        out[54 + resource] = both.cards[resource].into();
        out[59 + resource] = first_city.pips[resource].into();
        tradable_near = tradable_near.max((harbors_near >> resource & 1) * both.pips[resource]);
    }
    let [wood, brick, sheep, wheat, ore] = both.pips;
    let starts = |resource| yields[1].resources >> resource as u8 & 1 == 1;
    let apart = |ring: usize| around[0].rings[ring].has(second);
    let general_harbor = flag(both.has_harbor(HarborKind::Any));
    out[50..54].copy_from_slice(&buying_power(&both).to_array());
    out[30..50].copy_from_slice(&[
        // Combinations.
        wood.min(brick).into(),
        wood.min(brick).min(sheep).min(wheat).into(),
        (2 * ore).min(3 * wheat).into(),
        ore.min(wheat).min(sheep).into(),
        road_rolls.into(),
        city_rolls.into(),
        // The spread of numbers, and the robber.
        both.numbers.count_ones() as f32,
        covered.into(),
        worst.into_iter().fold(0, u8::max).into(),
        f32::from(lumpiness).sqrt(),
        // Harbours.
        general_harbor,
        general_harbor * total,
        (harbors_near >> HarborKind::Any as u8).into(),
        tradable_near.into(),
        // The first purchases.
        flag(starts(Wood) && starts(Brick)),
        flag(starts(Sheep) && starts(Wheat) && starts(Ore)),
        first_city.total.into(),
        // Room, and whether one road could join the two.
        (around[0].rings[1] | around[1].rings[1]).len() as f32,
        flag(apart(1)),
        flag(apart(2) || apart(3)),
    ]);
    out
}

/// How many times in 36 rolls `villages` pay for each of four things, trading what they do not need:
/// a village with its road, a city, a development card, and a typical mix of them all.
fn buying_power(villages: &Yield) -> f32x4 {
    const TYPICAL_MIX: [f32; 5] = [0.8, 0.8, 0.8, 1.3, 1.3];
    let prices: [[f32; 4]; 5] = std::array::from_fn(|resource| {
        let of = |purchase: Purchase| f32::from(purchase.price()[resource]);
        let village = of(Purchase::Road) + of(Purchase::Village);
        [village, of(Purchase::City), of(Purchase::Card), TYPICAL_MIX[resource]]
    });
    let rates = villages.rates();
    // Newton's method: find the resources that run short, and balance them against the rest.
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
    times
}
