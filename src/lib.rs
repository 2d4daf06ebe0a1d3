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
#![cfg_attr(not(feature = "internal"), warn(missing_docs))]
// Some of the insides serve only the bindings, `lab/` or `picture/`. The build with all finds dead code.
#![cfg_attr(not(all(feature = "internal", feature = "wasm")), allow(dead_code, unused_imports))]

mod advice;
mod bits;
mod details;
mod explain;
mod game;
mod grid;
mod model;
mod notation;
mod problem;
mod rng;
mod search;
#[cfg(feature = "wasm")]
mod wasm;

pub use advice::{Advice, Choice, Options, Pick, Review, advise, review};
pub use details::{Detail, Details};
pub use explain::{
    Commodities, Growth, Improvement, KnightsPlan, Lack, LinePick, Pips, Plan, PlanKind, Racer,
    Reason, Source,
};
pub use game::{
    Criterion, Expansion, Harbor, HarborKind, Input, Numbers, Opponents, Params, Purchase,
    Resource, Rules, Seat, Setup, Tile,
};
pub use grid::{Corner, CornerLayout, HexLayout, Layout, Size};
pub use problem::Problem;

/// The core's insides, for `lab/` and `picture/` alone. They may change in any release.
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal {
    pub use crate::explain::*;
    pub use crate::game::*;
    pub use crate::grid::*;
    pub use crate::model::*;
    pub use crate::rng::Rng;
    pub use crate::search::*;

    // As members of public types, these would be public too.
    pub const RESOURCES: [Resource; 6] = Resource::ALL;
    pub const HARBOR_KINDS: [HarborKind; 6] = HarborKind::ALL;
    pub fn harbor_on(kind: HarborKind, edge: [Corner; 2]) -> Harbor {
        Harbor::on(kind, edge)
    }
}
