//! The questions that the library answers.

mod advise;
mod best;
mod choice;
mod plans;
mod practice;
mod review;

pub use advise::{Advice, Options, advise};
pub use choice::Choice;
pub use practice::opponent_pick;
pub use review::{Pick, Review, review};
