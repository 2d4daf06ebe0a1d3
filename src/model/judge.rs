//! The model, applied to one board.

use std::cell::OnceCell;

use super::board_facts::BoardFacts;
use super::context::{FinishedDraft, KnownPairs};
use super::features;
use super::network::{MODEL, Sums, odds};
use crate::game::Draft;
use crate::grid::{Corner, CornerSet, PerCorner, PerPair, ranked};

/// Far less than any real difference in strength, and more than any error of rounding.
const TIE_BREAK: f32 = 1e-5;

/// Corners from the most wanted down, each with its strength.
pub type Ranking = Vec<(Corner, f32)>;

/// Ranks `corners` by `strength`, which it asks once for each.
pub fn rank(facts: &BoardFacts, corners: CornerSet, strength: &dyn Fn(Corner) -> f32) -> Ranking {
    let mut strengths = PerCorner::default();
    for corner in corners {
        strengths[corner] =
            strength(corner) + TIE_BREAK * f32::from(facts.around(corner).precedence);
    }
    ranked(corners, &|corner| strengths[corner])
        .into_iter()
        .map(|corner| (corner, strengths[corner]))
        .collect()
}

/// Judges villages on one board, and remembers what it has worked out.
pub struct Judge<'a> {
    /// The board.
    pub facts: BoardFacts<'a>,
    quick: Sums,
    full: Sums,
    pub(crate) road: Sums,
    partners: PerCorner<OnceCell<Ranking>>,
    pairs: PerPair<Sums>,
    pairs_known: KnownPairs,
}

impl<'a> Judge<'a> {
    /// A judge for games of `players` on `facts`.
    pub fn new(facts: BoardFacts<'a>, players: usize) -> Self {
        let board = features::board(&facts, players);
        let [quick, full, road] =
            [&MODEL.quick, &MODEL.full, &MODEL.road].map(|it| it.see_board(&board));
        Self {
            facts,
            quick,
            full,
            road,
            partners: PerCorner::default(),
            pairs: PerPair::default(),
            pairs_known: KnownPairs::default(),
        }
    }

    /// The second villages that could go with `first`, by the strength of the two alone.
    pub fn partners(&self, first: Corner) -> &Ranking {
        self.partners[first].get_or_init(|| {
            let (geometry, network) = (self.facts.board.geometry(), &MODEL.quick);
            rank(&self.facts, geometry.corners() - geometry.with_neighbors(first), &|second| {
                network.strength(
                    network.see_own(self.quick, &features::pair(&self.facts, [first, second])),
                )
            })
        })
    }

    /// Each seat's chance to win after the finished draft `end`.
    pub fn win_chances(&self, end: &Draft) -> [f32; 6] {
        let (finished, network) =
            (FinishedDraft::new(&self.facts, &self.pairs_known, end), &MODEL.full);
        let mut all = [0.0; 6];
        let chances = &mut all[..end.players()];
        let mut strongest = f32::MIN;
        for (strength, &seat) in chances.iter_mut().zip(end.seats()) {
            let pair = end.pair(seat);
            let sums = self.pairs.get_or_init(pair, || {
                network.see_own(self.full, &features::pair(&self.facts, pair))
            });
            *strength = network.strength(network.see_context(*sums, &finished.features(seat)));
            strongest = strongest.max(*strength);
        }
        chances.iter_mut().for_each(|chance| *chance = odds(strongest - *chance));
        let sum: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= sum);
        all
    }
}
