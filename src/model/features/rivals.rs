//! What the model sees of the other players' production: who else has each resource and each number,
//! whom the robber will visit, and the order of turns.

use std::array::from_fn;

use super::features;
use super::robber::{PerHex, robber_odds};
use crate::model::pair_facts::PairFacts;

features! {
    /// A player among the others. An array of five is by resource.
    pub struct RivalFeatures {
        /// The mean opponent's.
        their_pips: [f32; 5];
        /// The most pips that an opponent has for roads, and for development cards.
        their_roads: f32;
        their_army: f32;
        turn_order: f32;
        /// Our pips times the pips that their number brings the mean opponent.
        shared_luck: f32;
        /// Our pips times the opponents' pips on the same hex.
        pips_in_company: f32;
        /// Our pips, by the odds that the robber is on their hex.
        pips_blocked: [f32; 5];
        /// The same as shares of each resource's pips, summed.
        share_blocked: f32;
        /// Our pips, by the odds that the robber is on their hex while we lead.
        pips_blocked_in_lead: [f32; 5];
        share_blocked_in_lead: f32;
        /// Our pips, each by the share of the opponents who are not on its hex and so may block it.
        pips_open_to_robber: f32;
        /// Our pips on our best hex that the mean opponent is not on, and on the next best.
        best_blocks: [f32; 2];
        /// Our pips on the hexes that no opponent shares.
        pips_alone: f32;
    }
}

/// Totals over all the players of a finished draft.
pub struct Rivals<'a> {
    pairs: &'a [&'a PairFacts],
    pips: [u16; 5],
    /// By hex: a bit for each seat that is on it, and the pips of them all.
    seats_on: [u8; 32],
    pips_on: [u8; 32],
    /// The cards that each number brings.
    payout: [u8; 16],
    robber_odds: PerHex,
}

impl<'a> Rivals<'a> {
    /// `pairs` are by seat.
    pub fn new(pairs: &'a [&'a PairFacts]) -> Self {
        let (mut pips, mut seats_on, mut pips_on, mut payout) =
            ([0; 5], [0u8; 32], [0; 32], [0; 16]);
        for (seat, pair) in pairs.iter().enumerate() {
            pips = from_fn(|it| pips[it] + u16::from(pair.income.both.pips[it]));
            for hex in &pair.hexes {
                seats_on[usize::from(hex.index & 31)] |= 1 << seat;
                pips_on[usize::from(hex.index & 31)] += hex.pips;
                payout[usize::from(hex.number & 15)] += hex.pips;
            }
        }
        Self { pairs, pips, seats_on, pips_on, payout, robber_odds: robber_odds(pairs) }
    }

    pub fn features(&self, seat: usize) -> RivalFeatures {
        let (own, players) = (self.pairs[seat], self.pairs.len());
        let (pips, per_opponent) = (own.income.both.pips, 1.0 / (players - 1) as f32);
        let (mut their_roads, mut their_army) = (0, 0);
        for (other, pair) in self.pairs.iter().enumerate() {
            let ([wood, brick, sheep, wheat, ore], counts) =
                (pair.income.both.pips, u8::from(other != seat));
            their_roads = their_roads.max(counts * wood.min(brick));
            their_army = their_army.max(counts * sheep.min(wheat).min(ore));
        }
        // Whole numbers, so that their sums are the same in any order of the hexes.
        let (mut alone, mut company, mut shared_luck, mut open) = (0, 0, 0, 0);
        let (mut blocked, mut in_lead, mut all_odds) = ([0u32; 5], [0u32; 5], 1);
        for hex in &own.hexes {
            let (index, resource, ours) =
                (usize::from(hex.index & 31), usize::from(hex.resource), u32::from(hex.pips));
            let all = u32::from(self.pips_on[index]);
            let outsiders = players as u32 - self.seats_on[index].count_ones();
            alone += u32::from(all == ours) * ours;
            company += (all - ours) * ours;
            shared_luck +=
                u32::from(self.payout[usize::from(hex.number & 15)]) * u32::from(hex.cards);
            open += outsiders * ours;
            blocked[resource] += (4096.0 * self.robber_odds.at(hex.index)) as u32 * ours;
            // The others block a leader where that costs the leader most, and a third player less.
            let odds = outsiders * (all + ours).pow(3);
            in_lead[resource] += odds * ours;
            all_odds += odds;
        }
        let blocked: [f32; 5] = from_fn(|it| blocked[it] as f32 / 4096.0);
        let in_lead: [f32; 5] = from_fn(|it| in_lead[it] as f32 / all_odds as f32);
        // Losing a resource hurts the more, the less there is of it elsewhere.
        let share = |lost: [f32; 5]| (0..5).map(|it| lost[it] / f32::from(1 + pips[it])).sum();
        RivalFeatures {
            their_pips: from_fn(|it| f32::from(self.pips[it] - u16::from(pips[it])) * per_opponent),
            their_roads: their_roads.into(),
            their_army: their_army.into(),
            turn_order: seat as f32 * per_opponent,
            shared_luck: shared_luck as f32 / players as f32,
            pips_in_company: company as f32,
            pips_blocked: blocked,
            share_blocked: share(blocked),
            pips_blocked_in_lead: in_lead,
            share_blocked_in_lead: share(in_lead),
            pips_open_to_robber: open as f32 * per_opponent,
            best_blocks: self.best_blocks(seat).map(|sum| f32::from(sum) * per_opponent),
            pips_alone: alone as f32,
        }
    }

    /// The pips of `seat` on its two best hexes that an opponent is not on, summed over the opponents.
    #[inline(always)]
    fn best_blocks(&self, seat: usize) -> [u8; 2] {
        let mut sums = [0; 2];
        // No hex of `seat` is open to itself, so it adds nothing.
        for robber in 0..self.pairs.len() {
            let (mut best, mut next) = (0, 0);
            for hex in &self.pairs[seat].hexes {
                let open = hex.pips * (!self.seats_on[usize::from(hex.index & 31)] >> robber & 1);
                (best, next) = (best.max(open), next.max(best.min(open)));
            }
            sums = [sums[0] + best, sums[1] + next];
        }
        sums
    }
}
