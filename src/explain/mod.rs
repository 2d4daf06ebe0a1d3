//! What can be said of a corner and of an opening: reasons, plans, comparisons and grades.
//!
//! Nothing here asks the model. Every statement is a count on the board or in a finished draft, so
//! a player can check it, and `tests/reasons/` does.

mod barbarians;
mod differences;
mod english;
mod explainer;
mod grade;
mod income;
mod list;
mod opening;
mod plan;
mod reason;
mod strengths;

pub use explainer::Explainer;
pub use grade::{Grade, rounded};
pub use income::{Commodities, Pips};
pub use opening::{LinePick, Opening, rest_of_line};
pub use plan::{Growth, Improvement, KnightsPlan, Lack, Plan, PlanKind, Racer, Source, Strategy};
pub use reason::Reason;
