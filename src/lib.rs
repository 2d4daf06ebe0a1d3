//! An advisor for the opening of the board game Catan.
//!
//! Give [`advise`] a board and the villages on it. It says where to build the first village, and
//! ranks the corners for the second.
//!
//! ```
//! use osadnici::{Criterion, Input, Params, Setup, advise};
//!
//! let board = Input::from(Setup::beginners()); // or `text.parse()?`, for JSON, a code or a link
//! let params = Params { criterion: Some(Criterion::Resources), ..Params::default() };
//! let advice = advise(&board, &params)?;
//! assert_eq!(advice.first.number(), 31);
//! assert_eq!(advice.second[0].number(), 44);
//! # Ok::<(), osadnici::Problem>(())
//! ```
#![warn(missing_docs)]

// A module imports only from the groups above its own.
mod corner;
mod details;
mod resource;
mod rng;
mod seat;

mod geometry;
mod params;
mod problem;
mod setup;

mod board;
mod kit;
mod layout;
mod spiral;

mod deal;
mod draft;
mod production;
mod unusual;

mod criteria;
mod position;
mod road;

mod reason;

mod choice;

mod advice;
mod read;

#[cfg(feature = "wasm")]
mod wasm;

pub use advice::{Advice, Options, advise};
pub use choice::Choice;
pub use corner::Corner;
pub use deal::Numbers;
pub use details::{Detail, Details};
pub use geometry::Size;
pub use layout::{CornerLayout, HexLayout, Layout};
pub use params::{Criterion, Params};
pub use position::Input;
pub use problem::Problem;
pub use reason::Reason;
pub use resource::{HarborKind, Resource};
pub use seat::Seat;
pub use setup::{Harbor, Setup, Tile};
