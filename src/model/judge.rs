//! The model, applied to one board.

use std::cell::OnceCell;

use super::board_facts::BoardFacts;
use super::context::{FinishedDraft, KnownPairs};
use super::network::{Sums, odds};
use super::pair::PairFeatures;
use super::table::TableFeatures;
use super::weights::Model;
use crate::game::{Draft, Rules};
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
    /// The rules of the table.
    pub rules: Rules,
    pub(crate) model: &'a Model,
    quick: Sums,
    pub(super) full: Sums,
    pub(crate) road: Sums,
    partners: PerCorner<OnceCell<Ranking>>,
    pairs: PerPair<Sums>,
    pairs_known: KnownPairs,
}

impl<'a> Judge<'a> {
    /// A judge for games of `players` on `facts` under `rules`.
    pub fn new(facts: BoardFacts<'a>, players: usize, rules: Rules) -> Self {
        let (model, table) = (Model::shipped(), TableFeatures::new(&facts, players).to_array());
        let [quick, full, road] =
            [&model.quick, &model.full, &model.road].map(|it| it.see_table(&table));
        Self {
            facts,
            rules,
            model,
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
            let (geometry, network) = (self.facts.board.geometry(), &self.model.quick);
            rank(&self.facts, geometry.corners() - geometry.with_neighbors(first), &|second| {
                network.strength(
                    network.see(
                        self.quick,
                        &PairFeatures::new(&self.facts, [first, second]).to_array(),
                    ),
                )
            })
        })
    }

    /// The finished draft `end`, as the model sees it.
    pub fn finished<'b>(&'b self, end: &'b Draft) -> FinishedDraft<'b> {
        FinishedDraft::new(&self.facts, &self.pairs_known, end)
    }

    /// Each seat's chance to win after the finished draft `end`.
    pub fn win_chances(&self, end: &Draft) -> [f32; 6] {
        let (finished, network) = (self.finished(end), &self.model.full);
        let mut all = [0.0; 6];
        let chances = &mut all[..end.players()];
        let mut strongest = f32::MIN;
        for (strength, &seat) in chances.iter_mut().zip(end.seats()) {
            let pair = end.pair(seat);
            let sums = self.pairs.get_or_init(pair, || {
                network.see(self.full, &PairFeatures::new(&self.facts, pair).to_array())
            });
            *strength =
                network.strength(network.see_rest(*sums, &finished.features(seat).to_array()));
            strongest = strongest.max(*strength);
        }
        chances.iter_mut().for_each(|chance| *chance = odds(strongest - *chance));
        let sum: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= sum);
        all
    }
}
