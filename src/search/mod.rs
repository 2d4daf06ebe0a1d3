//! Playing the draft on: how the opponents pick, the look-ahead, and where to point a road.

mod forecast;
mod line;
mod lookahead;
mod opponents;
mod road;

pub use forecast::{Ends, follow_best, forecast, likely_ends, mean_chances};
pub use line::Line;
pub use lookahead::Search;
pub use opponents::Opponents;
pub use road::{UsualRoads, chance_with_road, quick_road};
