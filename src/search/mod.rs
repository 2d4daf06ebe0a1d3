//! Playing the draft on: how the opponents pick, the look-ahead, and where to point a road.

mod forecast;
mod lookahead;
mod opponents;
mod road;

pub use forecast::{forecast, rough_forecast};
pub use lookahead::{Line, Search};
pub use opponents::Opponents;
pub use road::{best_road, quick_road};
