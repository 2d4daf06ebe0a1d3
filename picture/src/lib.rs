//! Reads a Catan board from a photo or a screenshot. docs/pictures.md describes the method.

mod assign;
mod harbors;
mod hexes;
mod locate;
mod nets;
mod picture;
mod pieces;
mod plane;
mod refusal;
mod scan;
mod view;
#[cfg(feature = "wasm")]
mod wasm;

pub use picture::Picture;
pub use pieces::Piece;
pub use refusal::Refusal;
pub use scan::{HarborSign, Scan, SeenBoard, scan, scan_pinned};
