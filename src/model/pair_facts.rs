//! What is known of one player's two villages whatever the others do. The search meets a pair in many
//! drafts, and works this out once.

use std::array::from_fn;

use wide::{f32x4, f32x8};

use super::board_facts::{BoardFacts, ProducingHex, Site};
use super::features::{CityFeatures, Income, PaceFeatures, PerHex, pace, rolls_to_pay};
use super::needs::Needs;
use super::race::{Bitboard, CELLS};
use crate::game::{HarborKind, Purchase};

/// How much a player wants a village on one corner, as a number that is larger for a better corner.
/// Its bytes are the worth, the corner's tie-break and its cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SiteRank(u32);

impl SiteRank {
    /// What the village would add, in quarters of a pip.
    #[inline(always)]
    pub fn worth(self) -> u32 {
        self.0 >> 16
    }

    #[inline(always)]
    pub fn tie_break(self) -> u32 {
        self.0 >> 8 & 255
    }

    #[inline(always)]
    pub fn cell(self) -> usize {
        self.0 as usize % CELLS
    }
}

pub struct PairFacts {
    pub income: Income,
    /// The pair's producing hexes, each once, filled up with barren ones that lie off the board. Their
    /// pips count all the cards that the pair draws there.
    pub hexes: [ProducingHex; 6],
    /// The same pips, by hex.
    pub exposed: PerHex,
    /// By cell.
    pub sites: [SiteRank; CELLS],
    /// How many rolls it takes to pay for a village that needs one to four roads, from the starting hand.
    pub rolls_to_first_village: [f32; 4],
    /// The same for none to three roads, from an empty hand.
    pub rolls_to_later_village: [f32; 4],
    /// [`pace`] of the first of those.
    pub village_pace: [f32; 4],
    pub pace: PaceFeatures,
    /// In Cities & Knights, [`CityFeatures::readiness`].
    pub readiness: f32,
    /// By the harbour of a site, what it is worth to this pair. See [`Self::gains`].
    harbor_gains: [f32x8; 8],
}

impl PairFacts {
    pub fn new(facts: &BoardFacts, income: Income) -> Self {
        let (hexes, held) = (income.hexes(facts), income.both);
        let mut exposed = [[0.0; 16]; 2];
        for hex in &hexes {
            exposed.as_flattened_mut()[usize::from(hex.index)] += f32::from(hex.pips);
        }
        let (needs, mut sites) = (Needs::new(held), [SiteRank::default(); CELLS]);
        for corner in facts.board.geometry().corners() {
            let (around, worth) = (facts.around(corner), needs.worth(&facts.production.at(corner)));
            let bytes = [around.cell, around.tie_break, (4.0 * worth) as u8, 0];
            sites[usize::from(around.cell)] = SiteRank(u32::from_le_bytes(bytes));
        }
        let village_with = |roads: [f32; 4]| -> [f32x4; 5] {
            from_fn(|resource| {
                let price = |it: Purchase| f32x4::splat(it.price()[resource].into());
                price(Purchase::Village) + f32x4::from(roads) * price(Purchase::Road)
            })
        };
        let first = rolls_to_pay(&held, income.hand, village_with([1.0, 2.0, 3.0, 4.0]));
        let later = rolls_to_pay(&held, [0; 5], village_with([0.0, 1.0, 2.0, 3.0]));
        let harbor_gains = from_fn(|kind| {
            let mut gains = [0.0; 8];
            if kind < 5 && held.harbors >> kind & 1 == 0 {
                gains[6] = f32::from(1 + held.pips[kind]);
            }
            if kind == HarborKind::Any as usize && !held.has_harbor(HarborKind::Any) {
                gains[5] = 1.0;
            }
            f32x8::from_array(gains)
        });
        Self {
            hexes,
            exposed: PerHex::new(exposed),
            sites,
            rolls_to_first_village: first.to_array(),
            rolls_to_later_village: later.to_array(),
            village_pace: pace(first),
            pace: PaceFeatures::new(facts, &income, &hexes, first, later),
            readiness: if income.has_city {
                CityFeatures::new(facts, &income).readiness()
            } else {
                0.0
            },
            harbor_gains,
            income,
        }
    }

    /// The best of `sites` for this pair. Its worth is 0 if there is none.
    #[inline(always)]
    pub fn best_site(&self, sites: Bitboard) -> SiteRank {
        let mut best = 0;
        sites.each(|cell| best = best.max(self.sites[cell].0));
        SiteRank(best)
    }

    /// What a village on `site` would bring: its pips of each resource, whether it is a first 3:1
    /// harbour, our pips for its 2:1 harbour, and how many resources it has that we lack.
    #[inline(always)]
    pub fn gains(&self, site: &Site) -> f32x8 {
        let new = (site.resources & !self.income.both.resources).count_ones() as f32;
        site.pips
            + self.harbor_gains[usize::from(site.harbor & 7)]
            + f32x8::splat(new) * f32x8::from_array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0])
    }
}
