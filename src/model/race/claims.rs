//! Each player's chance to get each site near them.
//!
//! A player claims a site the more strongly, the more it appeals to them beside their best one and the
//! sooner they can pay for it. Their chance is their share of the claims on the site and on its
//! neighbours. Claims are whole numbers, so that their sums are the same however the board is turned.

use wide::f32x8;

use super::{Bitboard, CELLS, RaceStart};
use crate::model::features::features;

/// Only sites that take one or two new roads are claimed. Arrays of two are for those in turn.
const NEAR: usize = 2;
/// No more sites than this are so near to one player.
const MOST_SITES: usize = 20;
/// How much a site appeals to a player, and how much of its worth is left when they get there.
const APPEAL: [f32; NEAR] = [1.0, 0.35];
const DISCOUNT: [f32; NEAR] = [1.0, 0.66];
/// The strongest claim. Six of them fit in 16 bits.
const FULL_CLAIM: f32 = 8000.0;
/// How much an opponent's claim counts against ours. They have other sites to go for.
const OPPOSITION: f32 = 0.3;
/// Shares are summed as whole multiples of one over this.
const STEPS: f32 = 256.0;

features! {
    /// What the near sites offer. Each counts by its distance and by the chance to get it.
    pub struct ClaimFeatures {
        /// The worth of the three best sites that could all be built on.
        best_sites: [f32; 3];
        /// The most that any one site brings, in the order of `PairFacts::gains`.
        in_reach: [f32; 8];
        /// How soon we can pay for the best site.
        best_site_pace: f32;
        /// How many sites we can expect to get.
        sites_won: f32;
        /// The chance to get the site that we claim most strongly.
        target_chance: f32;
    }
}

#[derive(Clone, Copy, Default)]
struct Claim {
    cell: u8,
    /// The roads that it takes, less one.
    distance: u8,
    strength: u16,
}

impl Claim {
    #[inline(always)]
    fn cell(self) -> usize {
        usize::from(self.cell) % CELLS
    }

    #[inline(always)]
    fn distance(self) -> usize {
        usize::from(self.distance) % NEAR
    }
}

pub struct Claims {
    /// Each seat's claims, and how many it has.
    by_seat: [([Claim; MOST_SITES], usize); 6],
    /// The strength of all claims on each cell.
    totals: [u16; CELLS],
}

impl Claims {
    pub fn new(start: &RaceStart) -> Self {
        let mut all =
            Self { by_seat: [([Claim::default(); MOST_SITES], 0); 6], totals: [0; CELLS] };
        for (player, (claims, count)) in start.players().iter().zip(&mut all.by_seat) {
            let (mut appeals, mut top, next) = ([0.0; MOST_SITES], 1.0f32, player.ring(1));
            (player.within[NEAR] & start.free).each(|cell| {
                let distance = u8::from(!next.meets(Bitboard::of(cell)));
                let claim = Claim { cell: cell as u8, distance, strength: 0 };
                let appeal = APPEAL[claim.distance()] * player.pair.sites[cell].worth() as f32;
                (claims[*count], appeals[*count]) = (claim, appeal);
                top = if appeal > top { appeal } else { top };
                *count += 1;
            });
            for (claim, &appeal) in claims[..*count].iter_mut().zip(&appeals) {
                let (liking, pace) = (appeal / top, player.pair.village_pace[claim.distance()]);
                let strength = (liking * liking) * (liking * liking) * (pace * pace * pace);
                claim.strength = 2 + (FULL_CLAIM * strength) as u16;
                all.totals[claim.cell()] += claim.strength;
            }
        }
        all
    }

    pub fn features(&self, start: &RaceStart, seat: usize) -> ClaimFeatures {
        let (pair, (claims, count)) = (start.players[seat].pair, &self.by_seat[seat]);
        let (claims, mut theirs) = (&claims[..*count], self.totals);
        for claim in claims {
            theirs[claim.cell()] -= claim.strength;
        }
        // For each claim, a key that is larger for a better site. It holds the worth to expect in its
        // upper half, then the site's tie-break, and last the claim's index.
        let mut keys = [0u32; MOST_SITES];
        let (mut in_reach, mut won, mut target) = (f32x8::ZERO, 0, 0);
        for (index, claim) in claims.iter().enumerate() {
            let (site, rank) = (&start.facts.sites[claim.cell()], pair.sites[claim.cell()]);
            let on =
                |blocker: usize| u32::from(theirs[usize::from(site.blockers[blocker]) % CELLS]);
            let (own, against) = (f32::from(claim.strength), on(0) + on(1) + on(2) + on(3));
            let chance = own / (own + OPPOSITION * against as f32);
            let share = DISCOUNT[claim.distance()] * chance;
            let steps = (STEPS * share) as u32;
            keys[index] = (steps * rank.worth()) << 16 | rank.tie_break() << 8 | index as u32;
            won += steps;
            in_reach = in_reach.fast_max(pair.gains(site) * f32x8::splat(share));
            target = target.max(u32::from(claim.strength) << 16 | (STEPS * chance) as u32);
        }

        let (mut best_sites, mut best_site_pace, mut blocked) = ([0.0; 3], 0.0, Bitboard::EMPTY);
        for place in 0..3 {
            let mut best = 0;
            for (claim, &key) in claims.iter().zip(&keys) {
                best = best.max(key * u32::from(!blocked.meets(Bitboard::of(claim.cell()))));
            }
            if best == 0 {
                break;
            }
            let claim = claims[best as usize & 255];
            blocked |= Bitboard::of(claim.cell()).with_neighbors();
            best_sites[place] = (best >> 16) as f32 / STEPS;
            if place == 0 {
                best_site_pace = pair.village_pace[claim.distance()];
            }
        }
        ClaimFeatures {
            best_sites,
            in_reach: in_reach.to_array(),
            best_site_pace,
            sites_won: won as f32 / STEPS,
            target_chance: (target & 0xffff) as f32 / STEPS,
        }
    }
}
