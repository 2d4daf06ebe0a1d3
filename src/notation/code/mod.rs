//! The one-line board code, and the links that carry it.

pub mod link;
pub mod partial;
pub mod read;
mod scan;
mod write;
