//! The questions that the library answers.

mod advise;
mod best;
mod choice;
mod counted;
mod daily;
mod fair;
mod plans;
mod practice;
mod review;
mod shortlist;
mod why_not;

pub use advise::{Advice, Options, advise, advise_for_likeliest};
pub use choice::Choice;
pub use daily::puzzle;
pub use fair::Fairness;
pub use practice::opponent_pick;
pub use review::{Pick, Review, best_road, forecast_of, grade_pick, review};
pub use shortlist::{Shortlist, Standing};
pub use why_not::why_not;
