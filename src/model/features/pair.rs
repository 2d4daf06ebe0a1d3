//! What the model sees of one player's two villages, whatever the others do.

use std::array::from_fn;

use super::income::{Income, buying_power};
use super::{features, flag, floats};
use crate::game::Resource::{Brick, Ore, Sheep, Wheat, Wood};
use crate::game::{HarborKind, Resource, pips};
use crate::model::board_facts::{BoardFacts, ProducingHex};

features! {
    /// Two villages. An array of five is by resource.
    pub struct PairFeatures {
        pips: [f32; 5];
        root_of_pips: [f32; 5];
        has: [f32; 5];
        /// The pips on the resource's best hex, which the robber could block.
        most_exposed: [f32; 5];
        pips_with_own_harbor: [f32; 5];
        starting_cards: [f32; 5];
        /// The pips of the scarcest resource that each thing needs.
        pips_for_roads: f32;
        pips_for_villages: f32;
        pips_for_cities: f32;
        pips_for_cards: f32;
        /// Of 36 rolls, those that bring wood and brick together, and ore and wheat.
        road_rolls: f32;
        city_rolls: f32;
        numbers: f32;
        /// Of 36 rolls, those that bring anything.
        paying_rolls: f32;
        /// The most pips on one hex.
        best_hex: f32;
        /// The root of the sum of the squares of the pips on each hex: high when few hexes bring most.
        concentration: f32;
        has_general_harbor: f32;
        pips_with_general_harbor: f32;
        /// Near means two edges away.
        general_harbor_near: f32;
        pips_for_harbor_near: f32;
        starts_with_road: f32;
        /// Sheep, wheat and ore buy a development card, or an active knight in Cities & Knights.
        starts_with_card: f32;
        corners_near: f32;
        two_edges_apart: f32;
        three_or_four_edges_apart: f32;
        buying_power: [f32; 4];
        hexes: [f32; 5];
        /// The pips of the village that should be the next city: the richer, or the only one.
        next_city_pips: [f32; 5];
    }
}

impl PairFeatures {
    pub fn new(facts: &BoardFacts, income: &Income) -> Self {
        let (Income { villages: [first, second], both, hand, .. }, spread) =
            (*income, Spread::new(&income.hexes(facts)));
        let around = [facts.around(first), facts.around(second)];
        let harbors_near = (around[0].harbors_near | around[1].harbors_near) & !both.harbors;
        let served = |harbors: u8| -> [u8; 5] { from_fn(|it| (harbors >> it & 1) * both.pips[it]) };
        let (pips, [wood, brick, sheep, wheat, ore]) = (floats(both.pips), both.pips);
        let starts = |resource: Resource| hand[resource as usize] > 0;
        let apart = |edges: usize| around[0].rings[edges - 1].has(second);
        let has_general_harbor = flag(both.has_harbor(HarborKind::Any));
        Self {
            pips,
            root_of_pips: from_fn(|it| pips[it].sqrt()),
            has: from_fn(|it| flag(pips[it] > 0.0)),
            most_exposed: floats(spread.most_exposed),
            pips_with_own_harbor: floats(served(both.harbors)),
            starting_cards: floats(hand),
            pips_for_roads: wood.min(brick).into(),
            pips_for_villages: wood.min(brick).min(sheep).min(wheat).into(),
            pips_for_cities: (2 * ore).min(3 * wheat).into(),
            pips_for_cards: ore.min(wheat).min(sheep).into(),
            road_rolls: spread.road_rolls.into(),
            city_rolls: spread.city_rolls.into(),
            numbers: both.numbers.count_ones() as f32,
            paying_rolls: spread.paying_rolls.into(),
            best_hex: spread.most_exposed.into_iter().fold(0, u8::max).into(),
            concentration: f32::from(spread.squares).sqrt(),
            has_general_harbor,
            pips_with_general_harbor: has_general_harbor * f32::from(both.total),
            general_harbor_near: (harbors_near >> HarborKind::Any as u8).into(),
            pips_for_harbor_near: served(harbors_near).into_iter().fold(0, u8::max).into(),
            starts_with_road: flag(starts(Wood) && starts(Brick)),
            starts_with_card: flag(starts(Sheep) && starts(Wheat) && starts(Ore)),
            corners_near: (around[0].rings[1] | around[1].rings[1]).len() as f32,
            two_edges_apart: flag(apart(2)),
            three_or_four_edges_apart: flag(apart(3) || apart(4)),
            buying_power: buying_power(&both),
            hexes: floats(both.cards),
            next_city_pips: floats(income.next_city(facts).pips),
        }
    }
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
    fn new(hexes: &[ProducingHex; 6]) -> Self {
        // For each number, a bit for each resource that it brings.
        let (mut spread, mut by_number) = (Self::default(), [0u8; 16]);
        for hex in hexes.iter().take_while(|hex| hex.pips > 0) {
            spread.squares += u16::from(hex.pips) * u16::from(hex.pips);
            let most = &mut spread.most_exposed[usize::from(hex.resource)];
            *most = (*most).max(hex.pips);
            let (brought, rolls) = (&mut by_number[usize::from(hex.number & 15)], pips(hex.number));
            let (before, after) = (*brought, *brought | 1 << hex.resource);
            let completes = |kinds: u8| u8::from(before & kinds != kinds && after & kinds == kinds);
            spread.paying_rolls += u8::from(before == 0) * rolls;
            spread.road_rolls += completes(1 << Wood as u8 | 1 << Brick as u8) * rolls;
            spread.city_rolls += completes(1 << Ore as u8 | 1 << Wheat as u8) * rolls;
            *brought = after;
        }
        spread
    }
}
