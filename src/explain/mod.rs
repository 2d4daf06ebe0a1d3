//! Why a corner ranks where it does.

mod explainer;
mod grade;
mod merit;
mod reason;

pub use explainer::Explainer;
pub use grade::Grade;
pub use reason::Reason;
