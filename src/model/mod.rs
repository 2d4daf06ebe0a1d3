//! What a draft is worth: the features that the networks see, the networks, and their weights.

mod board_facts;
mod cache;
mod features;
mod inputs;
mod judge;
mod needs;
mod network;
mod pair_facts;
mod race;
mod weights;

pub use board_facts::BoardFacts;
pub use features::{Income, TableFeatures};
pub use inputs::{InputCounts, context_inputs, pair_inputs};
pub use judge::{Judge, Ranking, rank};
pub use needs::Needs;
pub use network::odds;
pub use pair_facts::PairFacts;
pub use weights::Model;
