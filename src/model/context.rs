//! What the model sees of a player among the others, once the draft is over: room to grow, who else
//! has each resource, who shares the robber's attention, and turn order.

use std::array::from_fn;

use wide::f32x16;

use super::board_facts::{BoardFacts, ProducingHex};
use super::features::flag;
use super::room::{Reach, Sites};
use crate::game::{Draft, Seat};
use crate::grid::{Corner, PerPair};

/// How many features a player's context has.
pub const CONTEXT: usize = 42;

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
    pub fn features(&self, seat: Seat) -> [f32; CONTEXT] {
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
        let (own, mut out) = (self.pairs[seat.index()], [0.0; CONTEXT]);
        let room = own.sites.room(self.facts, self.end.free(), opponents);
        out[..19].copy_from_slice(&room.nearby);
        out[38..].copy_from_slice(&room.outlook);

        let (mut alone, mut company, mut lure, mut shared_luck) = (0, 0, 0, 0);
        for hex in &own.hexes {
            let crowd = self.crowd[usize::from(hex.index & 31)];
            alone += u8::from(crowd == 1) * hex.pips;
            company += (crowd - 1) * hex.pips;
            lure = lure.max(crowd * hex.pips);
            out[32 + usize::from(hex.resource & 7)] +=
                at(&self.danger, hex.index) * f32::from(hex.pips);
            shared_luck += u16::from(self.payout[usize::from(hex.number & 15)] * hex.pips);
        }
        let others = (self.end.players() - 1) as f32;
        for resource in 0..5 {
            out[19 + resource] = f32::from(their_pips[resource]) / others;
            // Losing a resource hurts the more, the less there is of it elsewhere.
            out[37] += out[32 + resource] / f32::from(1 + own.pips[resource]);
        }
        out[24..32].copy_from_slice(&[
            their_roads.into(),
            their_army.into(),
            alone.into(),
            company.into(),
            lure.into(),
            seat.index() as f32 / others,
            flag(seat == Seat::A),
            f32::from(shared_luck) / self.end.players() as f32,
        ]);
        out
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
