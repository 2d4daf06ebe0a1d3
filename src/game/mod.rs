//! The game as it lies on the table: the box, a checked board, the draft and what corners yield.

mod board;
mod criteria;
mod deal;
mod draft;
mod kit;
mod params;
mod partial;
mod position;
mod prices;
mod production;
mod race;
mod resource;
mod rules;
mod seat;

pub use board::{Board, Harbor, Setup, Tile, check_hex_count};
pub use criteria::FixedCriterion;
pub use deal::{BalancedBoard, Numbers};
pub use draft::Draft;
pub use kit::Kit;
pub use params::{Criterion, Params};
pub use partial::{HarborSlot, PartialBoard, PieceOrder, SeenPiece};
pub use position::{Input, Position};
pub use prices::Purchase;
pub use production::{Production, Yield, two_to_one_harbors};
pub use race::Race;
pub use resource::{HarborKind, Resource, pips};
pub use rules::{Expansion, Opponents, Rules};
pub use seat::Seat;
