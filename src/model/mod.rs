//! What a draft is worth: the features that the networks see, and the networks.

mod board_facts;
mod context;
pub mod features;
mod judge;
mod needs;
mod network;
mod road_choices;
mod room;

pub use board_facts::BoardFacts;
pub use context::{CONTEXT, FinishedDraft, KnownPairs};
pub use judge::{Judge, Ranking, rank};
pub use needs::Needs;
pub use network::{MODEL, odds};
pub use road_choices::{FORK, ROAD, RoadChoices};
