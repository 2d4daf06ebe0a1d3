//! What the model sees of one player's two villages, whatever the others do.

use std::array::from_fn;

use wide::f32x4;

use super::board_facts::BoardFacts;
use super::features::{features, flag};
use crate::game::Resource::{Brick, Ore, Sheep, Wheat, Wood};
use crate::game::{HarborKind, Purchase, Yield, pips};
use crate::grid::Corner;

features! {
    /// Two villages. An array of five is by resource.
    pub struct PairFeatures {
        pips: [f32; 5] => Mix, Linear;
        root_of_pips: [f32; 5] => Mix, Root;
        has: [f32; 5] => Mix, Flat;
        /// What is left while the robber sits on the resource's best hex.
        pips_when_robbed: [f32; 5] => Robber, Linear;
        pips_with_own_harbor: [f32; 5] => Harbor, Linear;
        starting_cards: [f32; 5] => StartingCards, Flat;
        /// The pips of the scarcest resource that each thing needs.
        pips_for_roads: f32 => Mix, Linear;
        pips_for_villages: f32 => Mix, Linear;
        pips_for_cities: f32 => Mix, Linear;
        pips_for_cards: f32 => Mix, Linear;
        /// The rolls that bring wood and brick together, and ore and wheat.
        road_rolls: f32 => Numbers, Linear;
        city_rolls: f32 => Numbers, Linear;
        numbers: f32 => Numbers, Flat;
        /// The rolls that bring anything.
        paying_rolls: f32 => Numbers, Linear;
        /// The most pips on one hex.
        most_exposed: f32 => Robber, Linear;
        /// The root of the sum of the squares of the pips on each hex.
        lumpiness: f32 => Robber, Linear;
        has_general_harbor: f32 => Harbor, Flat;
        pips_with_general_harbor: f32 => Harbor, Linear;
        /// Near means two edges away.
        general_harbor_near: f32 => Harbor, Flat;
        pips_for_harbor_near: f32 => Harbor, Linear;
        starts_with_road: f32 => StartingCards, Flat;
        starts_with_card: f32 => StartingCards, Flat;
        /// The richer village, which will be the first city.
        first_city_total: f32 => Production, Linear;
        corners_near: f32 => Room, Flat;
        two_edges_apart: f32 => Room, Flat;
        three_or_four_edges_apart: f32 => Room, Flat;
        buying_power: [f32; 4] => Mix, Linear;
        hexes: [f32; 5] => Mix, Flat;
        first_city_pips: [f32; 5] => Mix, Linear;
    }
}

impl PairFeatures {
    pub fn new(facts: &BoardFacts, pair @ [first, second]: [Corner; 2]) -> Self {
        let yields = [facts.production.at(first), facts.production.at(second)];
        let around = [facts.around(first), facts.around(second)];
        let (both, spread) = (yields[0] + yields[1], Spread::new(facts, pair));
        let harbors_near = (around[0].harbors_near | around[1].harbors_near) & !both.harbors;
        let served = |harbors: u8| -> [u8; 5] { from_fn(|it| (harbors >> it & 1) * both.pips[it]) };
        let first_city = &yields[usize::from(yields[1].total > yields[0].total)];
        let (pips, [wood, brick, sheep, wheat, ore]) = (floats(both.pips), both.pips);
        let starts = |resource| yields[1].resources >> resource as u8 & 1 == 1;
        let apart = |edges: usize| around[0].rings[edges - 1].has(second);
        let has_general_harbor = flag(both.has_harbor(HarborKind::Any));
        Self {
            pips,
            root_of_pips: from_fn(|it| pips[it].sqrt()),
            has: from_fn(|it| flag(pips[it] > 0.0)),
            pips_when_robbed: from_fn(|it| pips[it] - f32::from(spread.most_exposed[it])),
            pips_with_own_harbor: floats(served(both.harbors)),
            starting_cards: floats(yields[1].cards),
            pips_for_roads: wood.min(brick).into(),
            pips_for_villages: wood.min(brick).min(sheep).min(wheat).into(),
            pips_for_cities: (2 * ore).min(3 * wheat).into(),
            pips_for_cards: ore.min(wheat).min(sheep).into(),
            road_rolls: spread.road_rolls.into(),
            city_rolls: spread.city_rolls.into(),
            numbers: both.numbers.count_ones() as f32,
            paying_rolls: spread.paying_rolls.into(),
            most_exposed: spread.most_exposed.into_iter().fold(0, u8::max).into(),
            lumpiness: f32::from(spread.squares).sqrt(),
            has_general_harbor,
            pips_with_general_harbor: has_general_harbor * f32::from(both.total),
            general_harbor_near: (harbors_near >> HarborKind::Any as u8).into(),
            pips_for_harbor_near: served(harbors_near).into_iter().fold(0, u8::max).into(),
            starts_with_road: flag(starts(Wood) && starts(Brick)),
            starts_with_card: flag(starts(Sheep) && starts(Wheat) && starts(Ore)),
            first_city_total: first_city.total.into(),
            corners_near: (around[0].rings[1] | around[1].rings[1]).len() as f32,
            two_edges_apart: flag(apart(2)),
            three_or_four_edges_apart: flag(apart(3) || apart(4)),
            buying_power: buying_power(&both).to_array(),
            hexes: floats(both.cards),
            first_city_pips: floats(first_city.pips),
        }
    }
}

#[inline]
fn floats(counts: [u8; 5]) -> [f32; 5] {
    from_fn(|resource| counts[resource].into())
}

/// How the pips of two villages lie on hexes and numbers.
#[derive(Default)]
struct Spread {
    /// By resource, the most pips on one hex.
    most_exposed: [u8; 5],
    /// The sum of the squares of the pips on each hex.
    squares: u16,
    paying_rolls: u8,
    road_rolls: u8,
    city_rolls: u8,
}

impl Spread {
    #[inline]
    fn new(facts: &BoardFacts, pair: [Corner; 2]) -> Self {
        // The pips on each hex, and which resources come with each number.
        let (mut spread, mut exposure, mut by_number) = (Self::default(), [0u8; 32], [0u8; 16]);
        for village in pair {
            for hex in &facts.around(village).hexes {
                let exposed = &mut exposure[usize::from(hex.index & 31)];
                spread.squares += u16::from(hex.pips * (hex.pips + 2 * *exposed));
                *exposed += hex.pips;
                let most = &mut spread.most_exposed[usize::from(hex.resource)];
                *most = (*most).max(*exposed);
                let rolled = &mut by_number[usize::from(hex.number & 15)];
                let (before, after) = (*rolled, *rolled | 1 << hex.resource);
                let completes =
                    |kinds: u8| u8::from(before & kinds != kinds && after & kinds == kinds);
                spread.paying_rolls += u8::from(before == 0) * pips(hex.number);
                spread.road_rolls += completes(1 << Wood as u8 | 1 << Brick as u8) * hex.pips;
                spread.city_rolls += completes(1 << Ore as u8 | 1 << Wheat as u8) * hex.pips;
                *rolled = after;
            }
        }
        spread
    }
}

/// How many times in 36 rolls `villages` pay for each of four things, trading what they do not need:
/// a village with its road, a city, a development card, and a typical mix of them all.
fn buying_power(villages: &Yield) -> f32x4 {
    const TYPICAL_MIX: [f32; 5] = [0.8, 0.8, 0.8, 1.3, 1.3];
    let prices: [[f32; 4]; 5] = from_fn(|resource| {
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
