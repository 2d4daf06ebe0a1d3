//! Why a corner ranks where it does, and how to play the opening.

mod comparison;
mod english;
mod evidence;
mod explainer;
mod factors;
mod grade;
mod merit;
mod plan;
mod prospect;
mod reason;

pub use comparison::Comparison;
pub use explainer::Explainer;
pub use grade::{Grade, rounded};
pub use plan::{Growth, Lack, Pips, Plan, PlanKind, Racer, Source, Strategy};
pub use reason::{Fact, Reason};
