//! Why a corner ranks where it does.

mod explainer;
mod merit;
mod reason;

pub use explainer::Explainer;
pub use reason::Reason;
