//! The `best` criterion: the chance to win, from a learned model and a look-ahead through the draft.

// A module imports only from the lines above its own.
mod land;
mod lineup;
mod needs;

pub mod features;

pub mod fork;
mod room;

pub mod context;

mod model;

mod judge;

pub mod rivals;
mod road;

mod search;

mod merit;

mod explain;

pub use judge::Judge;
pub use land::Land;
pub use road::quick_road;
pub use search::Search;

use crate::choice::Choice;
use crate::corner::Corner;
use explain::Explainer;
use road::best_road;

/// A road is chosen over at most this many ways that the draft may end.
const ROAD_SAMPLES: usize = 48;

/// A chance as we report it. More digits would only be noise.
pub fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}

/// The ranked corners: for the second village when `first` is given, else for the first.
pub fn choices(search: &Search, first: Option<Corner>) -> Vec<Choice> {
    let (lines, still_free) = (search.lines(first), search.still_free(first));
    let (production, explainer) =
        (search.judge.land.production, Explainer::new(search, first, &lines));
    let choice = |(rank, line): (usize, &search::Line)| {
        let ends = &line.ends[..line.ends.len().min(ROAD_SAMPLES)];
        let road = best_road(search.judge, ends, search.seat, line.corner);
        Choice {
            corner: line.corner,
            score: rounded(line.chance),
            pips: production.at(line.corner).total,
            road,
            reasons: explainer.reasons(rank, road),
            still_free: Some(rounded(still_free[line.corner])),
        }
    };
    lines.iter().enumerate().map(choice).collect()
}
