//! Reads a Catan board from a photo or a screenshot. docs/pictures.md describes the method.

mod assign;
mod evidence;
mod harbors;
mod heat;
mod lattice;
mod locate;
mod net;
mod nets;
mod picture;
mod pieces;
mod plane;
mod scan;
#[cfg(feature = "wasm")]
mod wasm;
mod weigh;

pub use picture::Picture;
pub use pieces::Piece;
pub use scan::{HarborPlace, Scan, SeenBoard, scan, scan_pinned};
