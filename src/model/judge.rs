//! The model, applied to one board.

use std::cell::OnceCell;

use super::board_facts::BoardFacts;
use super::cache::ChanceCache;
use super::features::{Income, TableFeatures};
use super::inputs::{context_inputs, pair_inputs};
use super::network::{Networks, PairSums, SeatOutputs, odds};
use super::pair_facts::PairFacts;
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
    networks: Networks<'a>,
    /// Whether each player's second village is a city.
    has_cities: bool,
    partners: PerCorner<OnceCell<Ranking>>,
    pairs: PerPair<(PairFacts, PairSums)>,
    cache: ChanceCache,
}

impl<'a> Judge<'a> {
    /// A judge for games of `players` on `facts` under `rules`, by the model for that game.
    pub fn new(facts: BoardFacts<'a>, players: usize, rules: Rules) -> Self {
        Self::by(Model::shipped(rules.expansion), facts, players, rules)
    }

    /// The same, by any `model`. It judges as if its own game were played.
    pub fn by(model: &'a Model, facts: BoardFacts<'a>, players: usize, rules: Rules) -> Self {
        Self {
            networks: model.weights.at(&TableFeatures::new(&facts, players, rules).to_array()),
            facts,
            rules,
            has_cities: model.expansion.is_some(),
            partners: PerCorner::default(),
            pairs: PerPair::default(),
            cache: ChanceCache::new(),
        }
    }

    /// The second villages that could go with `first`, ranked by the quick network.
    pub fn partners(&self, first: Corner) -> &Ranking {
        self.partners[first].get_or_init(|| {
            let geometry = self.facts.board.geometry();
            rank(&self.facts, geometry.corners() - geometry.with_neighbors(first), &|second| {
                let income = Income::new(&self.facts, [first, second], self.has_cities);
                pair_inputs(&self.facts, &income, |inputs| self.networks.quick_strength(inputs))
            })
        })
    }

    /// Each seat's chance to win after the finished draft `end`: the softmax of their strengths.
    pub fn win_chances(&self, end: &Draft) -> [f32; 6] {
        self.cache.get_or_judge(end, || {
            let mut all = self.strengths(end);
            let chances = &mut all[..end.players()];
            let strongest = chances.iter().fold(f32::MIN, |most, &it| most.max(it));
            chances.iter_mut().for_each(|chance| *chance = odds(strongest - *chance));
            let sum: f32 = chances.iter().sum();
            chances.iter_mut().for_each(|chance| *chance /= sum);
            all
        })
    }

    fn strengths(&self, end: &Draft) -> [f32; 6] {
        let (of_a, players) = (self.pair(end.pair(Seat::A)), end.players());
        let (mut pairs, mut sums) = ([&of_a.0; 6], [&of_a.1; 6]);
        for &seat in &end.seats()[1..] {
            let known = self.pair(end.pair(seat));
            (pairs[seat.index()], sums[seat.index()]) = (&known.0, &known.1);
        }
        let mut seats = [SeatOutputs::default(); 6];
        context_inputs(&self.facts, end, &pairs[..players], &mut |seat, context| {
            seats[seat] = self.networks.see_context(sums[seat], context);
        });
        self.networks.strengths(&seats[..players])
    }

    fn pair(&self, villages: [Corner; 2]) -> &(PairFacts, PairSums) {
        self.pairs.get_or_init(villages, || {
            let pair =
                PairFacts::new(&self.facts, Income::new(&self.facts, villages, self.has_cities));
            let pace = pair.pace.to_array();
            let sums =
                pair_inputs(&self.facts, &pair.income, |it| self.networks.see_pair(it, &pace));
            (pair, sums)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Expansion, Opponents, Production, Setup};

    /// The chances after one draft for four on the rule book's board.
    fn chances(rules: Rules) -> [f32; 6] {
        let setup = Setup::beginners();
        let board = Board::new(&setup.hexes, &setup.harbors).unwrap();
        let production = Production::new(&board);
        let end = Draft::new(board.geometry(), 4, &[31, 44, 28, 45, 14, 12, 46, 38]).unwrap();
        Judge::new(BoardFacts::new(&board, &production), 4, rules).win_chances(&end)
    }

    #[test]
    fn in_cities_and_knights_the_richer_corner_belongs_under_the_city() {
        let setup = Setup::beginners();
        let board = Board::new(&setup.hexes, &setup.harbors).unwrap();
        let production = Production::new(&board);
        let rules = Rules::usual(Some(Expansion::CitiesAndKnights));
        let judge = Judge::new(BoardFacts::new(&board, &production), 2, rules);
        let (rich, poor) = (31, 3);
        assert!(production.at(Corner(rich)).total >= production.at(Corner(poor)).total + 6);
        let chance = |[village, city]: [u8; 2]| {
            judge.win_chances(&Draft::new(board.geometry(), 2, &[village, 44, 13, city]).unwrap())
                [0]
        };
        assert!(chance([poor, rich]) > chance([rich, poor]) + 0.05);
    }

    #[test]
    fn opponents_who_are_not_known_are_judged_as_a_mixture_of_both_kinds() {
        let [unknown, casual, strong] = [None, Some(Opponents::Casual), Some(Opponents::Strong)]
            .map(|opponents| chances(Rules { opponents, ..Rules::default() }));
        assert!((0..4).any(|seat| (casual[seat] - strong[seat]).abs() > 0.02));
        // Five in eight tables of four are casual.
        for seat in 0..4 {
            let mixture = 0.625 * casual[seat] + 0.375 * strong[seat];
            assert!((unknown[seat] - mixture).abs() < 0.02, "{unknown:?}, {casual:?}, {strong:?}");
        }
    }
}
