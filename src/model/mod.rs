//! What a draft is worth: the features that the networks see, the networks, and their weights.

mod account;
mod board_facts;
mod context;
mod features;
mod judge;
mod memory;
mod needs;
mod network;
mod pair;
mod robber;
mod room;
mod sites;
mod table;
mod weights;

pub use board_facts::BoardFacts;
pub use context::{ContextFeatures, PairFacts, contexts};
pub use features::Topic;
pub use judge::{Judge, Ranking, rank};
pub use needs::Needs;
pub use network::odds;
pub use pair::PairFeatures;
pub use table::TableFeatures;
pub use weights::Model;
