//! Corners, edges and hexes: which of them touch, and where each lies.

mod bit_set;
mod corner;
mod corner_list;
mod edge;
mod geometry;
mod layout;
pub mod spiral;

pub use corner::{Corner, CornerSet, MAX_CORNERS, PerCorner, PerPair, highest, ranked};
pub use corner_list::{CornerList, LIST_CAPACITY};
pub use edge::{Edge, EdgeSet};
pub use geometry::{Geometry, Hex, Point, Size};
pub use layout::{CornerLayout, HexLayout, Layout};
