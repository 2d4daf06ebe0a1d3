//! Boards on which every seat has about the same chance.
//!
//! This is a local search over balanced boards. It varies one until the seats' forecasts lie close
//! together. A forecast is an average over many drafts, and the one draft in which all follow `best`
//! may still end unevenly, so the search then plays that draft too, and goes on unless it ends evenly.
//! Both checks cost milliseconds. So each step first scores several variations on the drafts of the
//! current board, which is cheap, and checks only the best of them.
//!
//! Against strong opponents, the chances that a review shows are those of the first seat's best
//! line. There that line takes the place of the draft by `best`, and must itself be fair.

use serde::Serialize;

use crate::game::{
    BalancedBoard, Board, Draft, Numbers, Opponents, Production, Rules, Seat, Setup,
};
use crate::grid::{Geometry, Size};
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::rng::Rng;
use crate::search::{Ends, Search, follow_best, likely_ends, mean_chances};

/// The widest gap between the best seat and the worst that counts as fair, by the forecast.
const FAIR_FORECAST_GAP: f32 = 0.02;
/// The same after a draft by `best`.
const FAIR_DRAFT_GAP: f32 = 0.06;
/// The same for the best line against strong opponents. No wider gap is shown as [`Fairness::Fair`].
const FAIR_STRONG_GAP: f32 = 0.03;
/// How many times its fair gap a draft is assumed to end with, as long as it has not been played.
const TYPICAL_UNFAIRNESS: f32 = 1.67;
/// How many forecasts the search may make, times the square of the players, as their cost grows.
const BUDGET: usize = 2_400;
/// A draft by `best` costs as much as so many forecasts.
const DRAFT_COST: usize = 8;
/// So many searches against strong opponents cost about as much as the whole budget.
const STRONG_SEARCHES: usize = 6;
/// The search starts from the best of so many boards.
const STARTING_BOARDS: usize = 6;
/// How many variations a step tries.
const VARIATIONS: usize = 6;
/// A step may widen the forecast's gap by this much, so that the search moves on.
const MAX_WIDENING: f32 = 0.006;

/// A verdict on how evenly a board treats the seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fairness {
    Fair,
    Passable,
    Unfair,
}

impl Fairness {
    /// The verdict for each seat's chance to win. It goes by whole percents, as they are shown, so
    /// that it agrees with a player's own subtraction.
    pub fn of(forecast: &[f64]) -> Self {
        let percents = forecast.iter().map(|chance| (100.0 * chance).round() as u8);
        match percents.clone().max().unwrap_or(0) - percents.min().unwrap_or(0) {
            ..=3 => Self::Fair,
            4..=7 => Self::Passable,
            8.. => Self::Unfair,
        }
    }
}

impl Setup {
    /// A random board that looks fair, and on which the seats' forecasts lie close together for
    /// these `players` and `rules`. Which board a seed gives may change when the model does.
    ///
    /// # Errors
    ///
    /// When the players do not fit the board, or a rule is impossible.
    pub fn fair(
        size: Size,
        numbers: Numbers,
        players: u8,
        rules: Rules,
        seed: u64,
    ) -> Result<Self, Problem> {
        let table =
            Table { empty: Draft::new(Geometry::of(size), players, &[])?, rules: rules.checked()? };
        let rng = &mut Rng::new(seed);
        let mut current = table.evaluate(BalancedBoard::random(size, numbers, rng));
        let mut fairest = (current.unfairness, current.board.clone());
        let (mut spent, budget) = (0, BUDGET / usize::from(players).pow(2));
        let draft_cost = if table.is_strong() { budget / STRONG_SEARCHES } else { DRAFT_COST };
        while spent < budget && fairest.0 > 1.0 {
            let next = table.evaluate(if spent < STARTING_BOARDS {
                BalancedBoard::random(size, numbers, rng)
            } else {
                table.best_variation(&current, rng)
            });
            spent += if next.drafted.is_some() { draft_cost } else { 1 };
            if next.unfairness < fairest.0 {
                fairest = (next.unfairness, next.board.clone());
            }
            if next.gap < current.gap.max(FAIR_FORECAST_GAP) + MAX_WIDENING {
                current = next;
            }
        }
        Ok(Self { players: Some(players), ..fairest.1.setup() })
    }
}

/// A board, with how its drafts go.
struct Candidate {
    board: BalancedBoard,
    /// The gap in the forecast, and the drafts behind it.
    gap: f32,
    ends: Ends,
    /// The draft by `best`, if the forecast was close enough to play it.
    drafted: Option<Draft>,
    /// The gap that counts most, as a multiple of the widest fair one. At most 1 is fair.
    unfairness: f32,
}

/// Who plays, and by which rules.
struct Table {
    empty: Draft,
    rules: Rules,
}

impl Table {
    fn is_strong(&self) -> bool {
        self.rules.opponents == Some(Opponents::Strong)
    }

    fn with_judge<T>(&self, board: &BalancedBoard, ask: impl FnOnce(&Judge) -> T) -> T {
        let setup = board.setup();
        let board = Board::new(&setup.hexes, &setup.harbors).expect("a dealt board is possible");
        let production = Production::new(&board);
        ask(&Judge::new(BoardFacts::new(&board, &production), self.empty.players(), self.rules))
    }

    /// How far the best seat is ahead of the worst.
    fn gap(&self, chances: [f32; 6]) -> f32 {
        let seats = chances.into_iter().take(self.empty.players());
        seats.clone().fold(0.0, f32::max) - seats.fold(1.0, f32::min)
    }

    /// The gap after a draft by `best` that ends with `chances`, as a multiple of the widest fair one.
    fn unfairness_after_draft(&self, chances: [f32; 6]) -> f32 {
        self.gap(chances) / if self.is_strong() { FAIR_STRONG_GAP } else { FAIR_DRAFT_GAP }
    }

    /// The finished draft by `best`, and each seat's chance to win.
    fn draft_by_best(&self, judge: &Judge) -> (Draft, [f32; 6]) {
        if self.is_strong() {
            let best = &Search::new(judge, self.empty, Seat::A).ranked(None)[0];
            return (best.line, best.chances);
        }
        let end = follow_best(judge, self.empty);
        (end, judge.win_chances(&end))
    }

    fn evaluate(&self, board: BalancedBoard) -> Candidate {
        self.with_judge(&board, |judge| {
            let ends = likely_ends(judge, &self.empty);
            let gap = self.gap(mean_chances(judge, &ends));
            let played = (gap <= 1.15 * FAIR_FORECAST_GAP).then(|| self.draft_by_best(judge));
            let unfairness = match played.map(|(_, chances)| self.unfairness_after_draft(chances)) {
                Some(by_draft) if self.is_strong() => by_draft,
                by_draft => (gap / FAIR_FORECAST_GAP).max(by_draft.unwrap_or(TYPICAL_UNFAIRNESS)),
            };
            let drafted = played.map(|(end, _)| end);
            Candidate { board: board.clone(), gap, ends, drafted, unfairness }
        })
    }

    /// Of some variations of a board, the one on which its drafts would end most evenly.
    fn best_variation(&self, known: &Candidate, rng: &mut Rng) -> BalancedBoard {
        let guess = |judge: &Judge| {
            let drafted = known
                .drafted
                .map_or(0.0, |end| self.unfairness_after_draft(judge.win_chances(&end)));
            self.gap(mean_chances(judge, &known.ends)) / FAIR_FORECAST_GAP + 2.0 * drafted
        };
        let boards = (0..VARIATIONS).map(|_| known.board.varied(rng));
        let guessed = boards.map(|board| (self.with_judge(&board, guess), board));
        guessed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are variations").1
    }
}

#[cfg(test)]
mod tests {
    use super::Fairness;

    #[test]
    fn the_verdict_goes_by_the_gap_in_whole_percents() {
        assert_eq!(Fairness::of(&[0.2649, 0.2251, 0.255, 0.255]), Fairness::Fair);
        assert_eq!(Fairness::of(&[0.2651, 0.2349, 0.25, 0.25]), Fairness::Passable);
        assert_eq!(Fairness::of(&[0.37, 0.3, 0.33]), Fairness::Passable);
        assert_eq!(Fairness::of(&[0.54, 0.46]), Fairness::Unfair);
    }
}
