//! The model, applied to one board.

use std::cell::OnceCell;

use super::board_facts::BoardFacts;
use super::context::{ContextFeatures, PairFacts, contexts};
use super::memory::Memory;
use super::network::{Network, Sums, odds};
use super::pair::PairFeatures;
use super::table::TableFeatures;
use super::weights::Model;
use crate::game::{Draft, Rules, Seat};
use crate::grid::{Corner, CornerSet, PerCorner, PerPair, ranked};

/// Corners from the most wanted down, each with its strength.
pub type Ranking = Vec<(Corner, f32)>;

/// Ranks `corners` by `strength`, which it asks once for each.
pub fn rank(facts: &BoardFacts, corners: CornerSet, strength: &dyn Fn(Corner) -> f32) -> Ranking {
    let mut strengths = PerCorner::default();
    for corner in corners {
        strengths[corner] = facts.tie_broken(corner, strength(corner));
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
    quick: Network<'a>,
    pub(super) full: Network<'a>,
    partners: PerCorner<OnceCell<Ranking>>,
    /// With the sums of the full network once it has seen the pair.
    pairs: PerPair<(PairFacts, Sums)>,
    memory: Memory,
}

impl<'a> Judge<'a> {
    /// A judge for games of `players` on `facts` under `rules`.
    pub fn new(facts: BoardFacts<'a>, players: usize, rules: Rules) -> Self {
        Self::by(Model::shipped(), facts, players, rules)
    }

    /// The same, by any `model`.
    pub fn by(model: &'a Model, facts: BoardFacts<'a>, players: usize, rules: Rules) -> Self {
        let table = TableFeatures::new(&facts, players, rules).to_array();
        Self {
            facts,
            rules,
            quick: model.quick.at(&table),
            full: model.full.at(&table),
            partners: PerCorner::default(),
            pairs: PerPair::default(),
            memory: Memory::new(),
        }
    }

    /// The second villages that could go with `first`, by the strength of the two alone.
    pub fn partners(&self, first: Corner) -> &Ranking {
        self.partners[first].get_or_init(|| {
            let geometry = self.facts.board.geometry();
            rank(&self.facts, geometry.corners() - geometry.with_neighbors(first), &|second| {
                self.quick.strength(self.see_pair(&self.quick, [first, second]))
            })
        })
    }

    /// Each seat's chance to win after the finished draft `end`.
    pub fn win_chances(&self, end: &Draft) -> [f32; 6] {
        self.memory.recall(end, || {
            let (mut all, mut strongest) = ([0.0; 6], f32::MIN);
            self.contexts(end, &mut |seat, context| {
                let sums = self.full.see_rest(self.pair(end, seat).1, &context.to_array());
                all[seat.index()] = self.full.strength(sums);
                strongest = strongest.max(all[seat.index()]);
            });
            let chances = &mut all[..end.players()];
            chances.iter_mut().for_each(|chance| *chance = odds(strongest - *chance));
            let sum: f32 = chances.iter().sum();
            chances.iter_mut().for_each(|chance| *chance /= sum);
            all
        })
    }

    /// Hands the context of each seat of the finished draft `end` to `each`.
    pub(super) fn contexts(&self, end: &Draft, each: &mut dyn FnMut(Seat, &ContextFeatures)) {
        let mut pairs = [&self.pair(end, Seat::A).0; 6];
        for &seat in &end.seats()[1..] {
            pairs[seat.index()] = &self.pair(end, seat).0;
        }
        contexts(&self.facts, end, &pairs[..end.players()], each);
    }

    fn pair(&self, end: &Draft, seat: Seat) -> &(PairFacts, Sums) {
        let pair = end.pair(seat);
        let measure = || (PairFacts::new(&self.facts, pair), self.see_pair(&self.full, pair));
        self.pairs.get_or_init(pair, measure)
    }

    fn see_pair(&self, network: &Network, pair: [Corner; 2]) -> Sums {
        network.see(network.start, &PairFeatures::new(&self.facts, pair).to_array())
    }
}
