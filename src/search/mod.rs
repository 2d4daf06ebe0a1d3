//! Looking ahead through the rest of the draft, to rank corners and roads by the chance to win.
//!
//! [`Search`] ranks the corners. It scores each by one of three methods: `sampling` when the
//! opponents are casual or not known, and against strong ones `max_n`, or `duel` for two players.

mod candidate;
mod duel;
mod forecast;
mod list;
mod lookahead;
mod max_n;
mod policy;
mod reserved;
mod road;
mod sampling;
mod stages;

pub use candidate::Candidate;
pub use forecast::{Ends, follow_best, forecast, likely_ends, mean_chances};
pub use list::PROBABLY_FREE;
pub use lookahead::Search;
pub use policy::PickPolicy;
pub use road::{UsualRoads, chance_with_road, quick_line};
