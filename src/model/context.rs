//! What the model sees of a player among the others, once the draft is over: room to grow, who else
//! has each resource, who shares the robber's attention, and turn order.

use std::array::from_fn;

use wide::f32x16;

use super::board_facts::{BoardFacts, ProducingHex};
use super::features::{features, flag};
use super::room::{Reach, Sites};
use crate::game::{Draft, Seat};
use crate::grid::{Corner, PerPair};

features! {
    /// A player among the others. An array of five is by resource.
    pub struct ContextFeatures {
        /// The worth of the three best corners to grow to, each times the chance of getting it.
        best_sites: [f32; 3] => Room, Flat;
        pips_to_come: [f32; 5] => Room, Flat;
        /// The most that any one corner offers, times the chance of getting it.
        pips_in_reach: [f32; 5] => Room, Flat;
        general_harbor_in_reach: f32 => Harbor, Flat;
        pips_for_harbor_in_reach: f32 => Harbor, Linear;
        /// Free corners: near and ours alone, near and contested, and far.
        site_counts: [f32; 3] => Room, Flat;
        both_villages_can_grow: f32 => Room, Flat;
        /// The mean opponent's.
        their_pips: [f32; 5] => Competition, Flat;
        /// The most pips that an opponent has for roads, and for development cards.
        their_roads: f32 => Competition, Flat;
        their_army: f32 => Competition, Flat;
        pips_on_hexes_alone: f32 => Robber, Linear;
        /// Pips times the other villages on their hex.
        pips_in_company: f32 => Robber, Linear;
        /// The most that the robber blocks, of everybody, on one of our hexes.
        lure: f32 => Robber, Linear;
        turn_order: f32 => Competition, Flat;
        rolls_first: f32 => Competition, Flat;
        /// Pips times the cards that their number brings the mean player.
        shared_luck: f32 => Numbers, Linear;
        pips_blocked: [f32; 5] => Robber, Linear;
        share_blocked: f32 => Robber, Flat;
        /// The best near corner of the village with the poorer one, and of the other village.
        best_near_each: [f32; 2] => Room, Flat;
        free_four_edges_away: f32 => Room, Flat;
        far_sites_ours: f32 => Room, Flat;
    }
}

/// A value for each hex, and two to spare.
type PerHex = [f32x16; 2];

fn at(values: &PerHex, hex: u8) -> f32 {
    values[usize::from(hex >> 4 & 1)].as_array()[usize::from(hex & 15)]
}

/// Two villages, with what is known of them whatever the others do.
struct PairFacts {
    pips: [u8; 5],
    /// Their producing hexes, filled up with barren ones that lie off the board.
    hexes: [ProducingHex; 6],
    /// The pips that the robber blocks on each hex.
    exposed: PerHex,
    sites: Sites,
}

impl PairFacts {
    fn new(facts: &BoardFacts, pair @ [first, second]: [Corner; 2]) -> Self {
        let (mut hexes, mut exposed) =
            ([ProducingHex { index: 31, ..ProducingHex::default() }; 6], [[0.0; 16]; 2]);
        let own = facts.around(first).hexes.iter().chain(&facts.around(second).hexes);
        for (slot, &hex) in hexes.iter_mut().zip(own) {
            *slot = hex;
            exposed.as_flattened_mut()[usize::from(hex.index)] += f32::from(hex.pips);
        }
        let (pips, sites) =
            (facts.production.with(first, Some(second)).pips, Sites::new(facts, pair));
        Self { pips, hexes, exposed: exposed.map(f32x16::from_array), sites }
    }
}

/// The pairs of villages that have been met on one board.
#[derive(Default)]
pub struct KnownPairs(PerPair<PairFacts>);

/// A finished draft, with what all its players' contexts share.
pub struct FinishedDraft<'a> {
    facts: &'a BoardFacts<'a>,
    end: &'a Draft,
    /// By seat. Beyond the last player, A's stands in.
    pairs: [&'a PairFacts; 6],
    /// How many villages stand on each hex.
    crowd: [u8; 32],
    /// How many cards each number brings the whole table.
    payout: [u8; 16],
    /// The rough odds that the robber comes to each hex.
    danger: PerHex,
}

impl<'a> FinishedDraft<'a> {
    /// Looks at the finished draft `end`, and adds its pairs to those `known` on this `facts`.
    pub fn new(facts: &'a BoardFacts, known: &'a KnownPairs, end: &'a Draft) -> Self {
        let facts_of = |seat| {
            let pair = end.pair(seat);
            known.0.get_or_init(pair, || PairFacts::new(facts, pair))
        };
        let (mut pairs, mut crowd, mut payout) = ([facts_of(Seat::A); 6], [0; 32], [0; 16]);
        for (slot, &seat) in pairs.iter_mut().zip(end.seats()) {
            *slot = facts_of(seat);
            for hex in &slot.hexes {
                crowd[usize::from(hex.index & 31)] += 1;
                payout[usize::from(hex.number & 15)] += 1;
            }
        }
        let danger = danger(&pairs[..end.players()]);
        Self { facts, end, pairs, crowd, payout, danger }
    }

    /// The context of `seat`.
    pub fn features(&self, seat: Seat) -> ContextFeatures {
        let (mut opponents, mut their_pips) = (Reach::default(), [0u8; 5]);
        let (mut their_roads, mut their_army) = (0, 0);
        for (other, theirs) in self.pairs[..self.end.players()].iter().enumerate() {
            if other == seat.index() {
                continue;
            }
            opponents.near |= theirs.sites.reach.near;
            opponents.far |= theirs.sites.reach.far;
            let [wood, brick, sheep, wheat, ore] = theirs.pips;
            their_roads = their_roads.max(wood.min(brick));
            their_army = their_army.max(sheep.min(wheat).min(ore));
            their_pips = from_fn(|resource| their_pips[resource] + theirs.pips[resource]);
        }
        let own = self.pairs[seat.index()];
        let room = own.sites.room(self.facts, self.end.free(), opponents);
        let (mut alone, mut company, mut lure, mut shared_luck) = (0, 0, 0, 0);
        let mut blocked = [0.0; 5];
        for hex in &own.hexes {
            let crowd = self.crowd[usize::from(hex.index & 31)];
            alone += u8::from(crowd == 1) * hex.pips;
            company += (crowd - 1) * hex.pips;
            lure = lure.max(crowd * hex.pips);
            blocked[usize::from(hex.resource)] += at(&self.danger, hex.index) * f32::from(hex.pips);
            shared_luck += u16::from(self.payout[usize::from(hex.number & 15)] * hex.pips);
        }
        let others = (self.end.players() - 1) as f32;
        // Losing a resource hurts the more, the less there is of it elsewhere.
        let share_blocked = (0..5).map(|it| blocked[it] / f32::from(1 + own.pips[it])).sum();
        let [wood, brick, sheep, wheat, ore, general, special] = room.in_reach;
        ContextFeatures {
            best_sites: room.best_sites,
            pips_to_come: room.pips_to_come,
            pips_in_reach: [wood, brick, sheep, wheat, ore],
            general_harbor_in_reach: general,
            pips_for_harbor_in_reach: special,
            site_counts: room.site_counts,
            both_villages_can_grow: flag(room.best_near_each[0] > 0.0),
            their_pips: from_fn(|resource| f32::from(their_pips[resource]) / others),
            their_roads: their_roads.into(),
            their_army: their_army.into(),
            pips_on_hexes_alone: alone.into(),
            pips_in_company: company.into(),
            lure: lure.into(),
            turn_order: seat.index() as f32 / others,
            rolls_first: flag(seat == Seat::A),
            shared_luck: f32::from(shared_luck) / self.end.players() as f32,
            pips_blocked: blocked,
            share_blocked,
            best_near_each: room.best_near_each,
            free_four_edges_away: room.free_four_edges_away,
            far_sites_ours: room.far_sites_ours,
        }
    }
}

/// A player sends the robber where he blocks the most, and never to a hex of their own.
fn danger(pairs: &[&PairFacts]) -> PerHex {
    let lures: PerHex = from_fn(|half| {
        let blocked = pairs.iter().fold(f32x16::ZERO, |sum, it| sum + it.exposed[half]);
        blocked * blocked * blocked
    });
    let mut danger = [f32x16::ZERO; 2];
    for pair in pairs {
        let open: PerHex = from_fn(|half| lures[half] & pair.exposed[half].simd_eq(f32x16::ZERO));
        // These are whole numbers, so their sum is exact in any order.
        let share = 1.0 / ((1.0 + (open[0] + open[1]).reduce_add()) * pairs.len() as f32);
        danger = from_fn(|half| danger[half] + f32x16::splat(share) * open[half]);
    }
    danger
}
