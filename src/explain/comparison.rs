//! The answer to "why not here?".

use serde::Serialize;

use super::evidence::evidence;
use super::factors::gaps;
use super::grade::{Grade, rounded};
use super::prospect::Prospect;
use super::reason::{Aspect, Reason};
use crate::grid::Corner;
use crate::search::{Line, Search};

/// A smaller share of the chance to win is not worth a factor.
const NOTABLE: f32 = 0.003;

/// A corner beside the advised one.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub corner: Corner,
    pub score: f64,
    pub best: Corner,
    pub best_score: f64,
    pub grade: Grade,
    /// What most accounts for the gap, and then the most that speaks for `corner`: three at most.
    pub factors: Vec<Factor>,
}

/// One thing in which two corners differ.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Factor {
    pub topic: Aspect,
    /// Its share of the chance to win. Above 0 it favours the advised corner.
    pub gap: f64,
    /// Said of the corner that it favours.
    pub reason: Reason,
}

impl Comparison {
    /// Compares two lines with as many samples each, for the second village when `first` is given.
    pub fn new(search: &Search, first: Option<Corner>, best: &Line, asked: &Line) -> Self {
        let [ahead, behind] = [best, asked].map(|line| Prospect::new(search, first, line));
        let factor = |&(topic, gap): &(Aspect, f32)| {
            let [one, other] = if gap > 0.0 { [&ahead, &behind] } else { [&behind, &ahead] };
            Factor { topic, gap: rounded(gap), reason: evidence(search, topic, one, other).into() }
        };
        let gaps = gaps(search, &ahead, &behind, usize::MAX);
        let least = NOTABLE.max(gaps[0].1 / 5.0);
        let against = gaps.last().filter(|it| -it.1 >= least);
        let most = if against.is_some() { 2 } else { 3 };
        let factors = gaps.iter().take(most).filter(|it| it.1 >= least).chain(against);
        let best_score = rounded(best.chance);
        let score = rounded(asked.chance).min(best_score);
        Self {
            corner: asked.corner,
            score,
            best: best.corner,
            best_score,
            grade: Grade::of(best_score - score),
            factors: factors.map(factor).collect(),
        }
    }
}
