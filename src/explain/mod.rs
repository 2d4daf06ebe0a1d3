//! Why a corner ranks where it does, and how to play the opening.

mod explainer;
mod grade;
mod merit;
mod plan;
mod reason;

pub use explainer::Explainer;
pub use grade::Grade;
pub use plan::{Growth, Lack, Pips, Plan, PlanKind, Racer, Source, Strategy};
pub use reason::Reason;
