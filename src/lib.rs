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
mod bits;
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

mod reason;

mod choice;

mod best;

mod advice;
mod read;
mod review;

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
pub use review::{Pick, Review, review};
pub use seat::Seat;
pub use setup::{Harbor, Setup, Tile};

/// The core's insides, for `lab/` alone. They may change in any release.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::best::context::{CONTEXT, Holdings, Table};
    pub use crate::best::fork::{FORK, Fork, ROAD};
    pub use crate::best::rivals::Rivals;
    pub use crate::best::{Judge, Land, features, quick_road};
    pub use crate::board::Board;
    pub use crate::corner::{Corner, CornerSet, PerCorner, highest, ranked};
    pub use crate::draft::Draft;
    pub use crate::geometry::{Geometry, Hex};
    pub use crate::production::{Production, Yield};
    pub use crate::rng::Rng;
}
