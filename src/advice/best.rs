//! The ranked lists of `best`.

use super::Choice;
use crate::explain::{Explainer, rounded};
use crate::grid::Corner;
use crate::search::{Line, Search};

/// The ranked corners: for the second village when `first` is given, else for the first.
pub fn choices(search: &Search, first: Option<Corner>) -> Vec<Choice> {
    let (lines, still_free) = (search.lines(first), search.still_free(first));
    let (production, explainer) =
        (search.judge.facts.production, Explainer::new(search, first, &lines));
    let choice = |(rank, line): (usize, &Line)| Choice {
        corner: line.corner,
        score: rounded(line.chance),
        pips: production.at(line.corner).total,
        road: line.road,
        reasons: explainer.reasons(rank, line.road),
        still_free: Some(rounded(still_free[line.corner])),
    };
    lines.iter().enumerate().map(choice).collect()
}
